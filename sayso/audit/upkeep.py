"""The worker's part: sealing new events, and removing contents when their time has come."""

import asyncio
import logging
from collections.abc import Collection

from sqlalchemy import ColumnElement, update
from sqlalchemy.orm import Session

from sayso.actions.repeats import WINDOW
from sayso.actions.states import Kind, State, Status
from sayso.audit import chain
from sayso.audit.chain import Tampered
from sayso.audit.redaction import redact, settled_matching
from sayso.audit.traces import clear_if_due, empty_journal
from sayso.background import every
from sayso.clock import now
from sayso.conversations import redaction as conversations
from sayso.errors import Conflict
from sayso.events.log import PAGE_WITH_DATA, has_unplaced, place
from sayso.runs import redaction as runs
from sayso.runtime import Runtime
from sayso.store.tables import Action, Redaction, Run

log = logging.getLogger(__name__)

_SEAL_SECONDS, _REMOVE_SECONDS = 1, 300
_CAN_STILL_RUN = (State.FAILED, State.STALE, State.EXPIRED)


async def keep_up(rt: Runtime) -> None:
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
        removed |= await _remove(rt, None, Action.settled_at < now() - retention, has_contents)
    for name, spec in rt.policy.actions.items():
        if spec.redact:
            # An agent may still ask what became of its call, and a person may still retry, reopen or read it.
            ended = Action.settled_at < now() - WINDOW
            unread = Action.kind.is_not_distinct_from(Kind.CONTENT) & (Action.status == Status.PENDING)
            wanted = Action.execution_status.in_(_CAN_STILL_RUN) | unread
            given_up = ~wanted | (Action.settled_at < now() - spec.expires_after)
            its_own = (Action.action_type == name) & ~Action.policy_redacted
            removed |= await _remove(rt, spec.redact, its_own, ended, given_up)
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


async def _remove(rt: Runtime, fields: Collection[str] | None, *conditions: ColumnElement[bool]) -> bool:
    """Returns whether any action matched."""

    def remove(tx: Session, action_id: str) -> None:
        redact(tx, action_id, fields)
        tx.execute(update(Action).filter_by(id=action_id).values(policy_redacted=True))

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
