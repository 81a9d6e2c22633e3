"""The worker's part: sealing new events, and removing contents when their time has come."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from sqlalchemy import ColumnElement, or_
from sqlalchemy.orm import Session

from sayso.apps.conversations import redaction as conversations
from sayso.apps.runs import redaction as runs
from sayso.apps.runs.tables import Run
from sayso.base.background import every
from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.core.events.log import PAGE_WITH_DATA, has_unplaced, place
from sayso.core.repeats import WINDOW
from sayso.core.repository import lock, update_where
from sayso.core.states import Kind, State, Status
from sayso.core.tables import Action, Redaction
from sayso.features.audit import chain
from sayso.features.audit.chain import Tampered
from sayso.features.audit.coverage import Coverage, coverages, is_current, restart_if_changed
from sayso.features.audit.policy_fields import fields_to_redact, versions_of
from sayso.features.audit.redaction import redact, settled_matching
from sayso.features.audit.traces import clear_if_due, empty_journal
from sayso.policy.model import Policy
from sayso.runtime import Runtime

log = logging.getLogger(__name__)

_SEAL_SECONDS, _REMOVE_SECONDS = 1, 300
_CAN_STILL_RUN = (State.FAILED, State.STALE, State.EXPIRED)


async def run_audit_jobs(rt: Runtime) -> None:
    retention = rt.settings.retention.total_seconds() if rt.settings.retention else _REMOVE_SECONDS
    await asyncio.gather(
        every(_SEAL_SECONDS, lambda: seal(rt), "sealing the log"),
        every(min(_REMOVE_SECONDS, max(retention, 1)), lambda: remove_due(rt), "removing old contents"),
    )


async def seal(rt: Runtime) -> None:
    while True:
        if await rt.db.read(has_unplaced):
            await rt.db.write(place)
        reached, events = await rt.db.read(chain.unsealed)
        if events:
            await rt.db.write(chain.extend, reached, await asyncio.to_thread(chain.seals_for, reached, events))
        if len(events) < PAGE_WITH_DATA:
            return


async def remove_due(rt: Runtime) -> None:
    removed = False
    if retention := rt.settings.retention:
        # A note or a late answer can arrive after the rest has gone.
        has_contents = (Action.redaction != Redaction.ALL) | Action.notes.is_not(None) | Action.answer.is_not(None)
        removed |= await _remove(rt, _remove_contents, Action.settled_at < now() - retention, has_contents)
    policy = rt.policy
    for coverage in coverages(policy):
        await restart_if_changed(rt.db, coverage)
        removed |= await _remove(rt, partial(_remove_fields, policy, coverage), *_no_longer_needed(coverage))
    if removed:
        await asyncio.to_thread(empty_journal, rt.db)
    await asyncio.to_thread(clear_if_due, rt.db)
    await _empty_runs(rt, runs.QUOTES_REDACTED_ACTION)
    if retention:
        await _empty_runs(rt, Run.ended_at < now() - retention)
    while due := await rt.db.read(conversations.due, retention):
        for id, version in due:
            await rt.db.write(conversations.empty, id, version)
        await asyncio.to_thread(empty_journal, rt.db)


async def _empty_runs(rt: Runtime, condition: ColumnElement[bool]) -> None:
    while ids := await rt.db.read(runs.due, condition):
        await rt.db.write(runs.empty, ids)
        await asyncio.to_thread(empty_journal, rt.db)


def _no_longer_needed(coverage: Coverage) -> list[ColumnElement[bool]]:
    """An agent may still ask what became of its call, and a person may still retry, reopen or read it."""
    ended = Action.settled_at < now() - WINDOW
    unread = Action.kind.is_not_distinct_from(Kind.CONTENT) & (Action.status == Status.PENDING)
    wanted = Action.execution_status.in_(_CAN_STILL_RUN) | unread
    lifetimes = {name: spec.expires_after for name, spec in coverage.types.items()}
    too_old = [(Action.action_type == name) & (Action.settled_at < now() - span) for name, span in lifetimes.items()]
    given_up = or_(~wanted, *too_old, Action.settled_at < now() - max(lifetimes.values()))
    return [coverage.actions, ~Action.policy_redacted, ended, given_up]


def _remove_contents(tx: Session, action_id: str) -> None:
    redact(tx, action_id, None)
    update_where(tx, {"policy_redacted": True}, Action.id == action_id)


def _remove_fields(policy: Policy, coverage: Coverage, tx: Session, action_id: str) -> None:
    if is_current(tx, coverage):
        action = lock(tx, action_id)
        if fields := fields_to_redact(policy, action, versions_of(tx, action)):
            redact(tx, action_id, fields)
        update_where(tx, {"policy_redacted": True}, Action.id == action_id)


async def _remove(rt: Runtime, remove: Callable[[Session, str], None], *conditions: ColumnElement[bool]) -> bool:
    """Returns whether any action matched."""
    seq = 0
    while page := await rt.db.read(settled_matching, seq, *conditions):
        seq = page[-1][0]
        await seal(rt)
        for _, action_id in page:
            try:
                await rt.db.write(remove, action_id)
            except (Conflict, Tampered) as error:
                log.warning("%s", error)
    return seq > 0
