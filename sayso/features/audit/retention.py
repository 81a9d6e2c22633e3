"""Removes contents when their time has come."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, or_
from sqlalchemy.orm import Session

from sayso.base.background import Loop
from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.core.policies import LivePolicy
from sayso.core.redacted_fields import fields_to_redact, versions_of
from sayso.core.repeats import WINDOW
from sayso.core.repository import lock, update_where
from sayso.core.states import Kind, State, Status
from sayso.core.tables import Action, Redaction
from sayso.core.trail import reads as trail
from sayso.db.database import Database
from sayso.features.audit import reads
from sayso.features.audit.chain import Tampered
from sayso.features.audit.coverage import Coverage, coverages, is_current, restart_if_changed
from sayso.features.audit.redaction import redact, settled_matching
from sayso.features.audit.sealing import seal
from sayso.features.audit.traces import clear_if_due, empty_journal
from sayso.policy.model import Policy

log = logging.getLogger(__name__)

_REMOVE_SECONDS = 300
_CAN_STILL_RUN = (State.FAILED, State.STALE, State.EXPIRED)


@dataclass(frozen=True)
class OtherContents:
    """Contents that an app keeps beside the actions, and that can repeat theirs."""

    due: Callable[[Session, timedelta | None], Sequence[tuple[Any, ...]]]
    """Given the retention period, it returns the keys of some that should go."""
    empty: Callable[..., None]
    """It is called with a transaction and the parts of one key."""


@dataclass(frozen=True)
class Retention:
    db: Database
    policies: LivePolicy
    period: timedelta | None
    others: Sequence[OtherContents]

    def loop(self) -> Loop:
        seconds = min(_REMOVE_SECONDS, max(self.period.total_seconds(), 1)) if self.period else _REMOVE_SECONDS
        return Loop.every(seconds, self.remove_due, "removing old contents")

    async def remove_due(self) -> None:
        db, policy, removed = self.db, self.policies.current, False
        if self.period:
            # A note or a late answer can arrive after the rest has gone.
            has_contents = (Action.redaction != Redaction.ALL) | Action.notes.is_not(None) | Action.answer.is_not(None)
            removed |= await _remove(db, _remove_contents, Action.settled_at < now() - self.period, has_contents)
        for coverage in coverages(policy):
            await restart_if_changed(db, coverage)
            removed |= await _remove(db, partial(_remove_fields, policy, coverage), *_no_longer_needed(coverage))
        removed |= await self._remove_from_trails(policy)
        if removed:
            await asyncio.to_thread(empty_journal, db)
        await asyncio.to_thread(clear_if_due, db)
        for other in self.others:
            while due := await db.read(other.due, self.period):
                for key in due:
                    await db.write(other.empty, *key)
                await asyncio.to_thread(empty_journal, db)

    async def _remove_from_trails(self, policy: Policy) -> bool:
        db, oldest = self.db, reads.oldest_kept(self.period)
        if removed := await db.read(trail.has_older, oldest):
            await db.write(trail.expire_older, oldest)
        while due := await db.read(reads.due_for_redaction, policy):
            await db.write(reads.apply_policy, policy, due)
            removed = True
        return removed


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
    redact(tx, action_id, None, scheduled=True)
    update_where(tx, {"policy_redacted": True}, Action.id == action_id)


def _remove_fields(policy: Policy, coverage: Coverage, tx: Session, action_id: str) -> None:
    if is_current(tx, coverage):
        action = lock(tx, action_id)
        if fields := fields_to_redact(policy, action, versions_of(tx, action)):
            redact(tx, action_id, fields, scheduled=True)
        update_where(tx, {"policy_redacted": True}, Action.id == action_id)


async def _remove(db: Database, remove: Callable[[Session, str], None], *conditions: ColumnElement[bool]) -> bool:
    """Returns whether any action matched."""
    seq = 0
    while page := await db.read(settled_matching, seq, *conditions):
        seq = page[-1][0]
        await seal(db)
        for _, action_id in page:
            try:
                await db.write(remove, action_id)
            except (Conflict, Tampered) as error:
                log.warning("%s", error)
    return seq > 0
