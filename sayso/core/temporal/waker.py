"""Waking the workflows of deferred actions, through Temporal."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta

from sqlalchemy.orm import Session
from temporalio.exceptions import WorkflowAlreadyStartedError
from temporalio.service import RPCError

from sayso.base.background import Background
from sayso.base.clock import now
from sayso.base.errors import RowMissing, Unavailable
from sayso.core.policies import LivePolicy
from sayso.core.repository import load, lock, update_action
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.temporal.driver import Driver
from sayso.core.temporal.snapshots import snapshot_of
from sayso.core.transitions import is_overdue
from sayso.db.database import Database

log = logging.getLogger(__name__)

_SOONEST, _LATEST = timedelta(seconds=5), timedelta(hours=1)
_SOONEST_IN_INBOX = timedelta(minutes=10)
"""A decision starts the workflow again if need be, so one that is lost meanwhile only delays a reminder."""
_START_SECONDS = 1
"""How long the agent's answer waits for a workflow to start. The action is already safe in the store."""
_STARTS_AT_ONCE, _STARTS_A_SECOND = 30, 5


class TemporalWaker:
    def __init__(
        self,
        db: Database,
        driver: Driver,
        policies: LivePolicy,
        background: Background,
        link_to: Callable[[str], str],
    ) -> None:
        """`link_to` gives an item's address."""
        self._db, self._driver, self._policies, self._background = db, driver, policies, background
        self._link_to = link_to
        self.before_rerun: list[Callable[[Action], Awaitable[None]]] = []
        """These are told of an open action whose workflow has already ended."""
        self._starts_booked_until: dict[str, float] = {}

    async def wake(self, action: Action) -> bool:
        if not action.deferred:
            return True
        try:
            if action.execution_status.is_settled:
                await self._driver.signal_if_running(snapshot_of(action, self._policies.current))
            else:
                action = await self._start_or_signal(action)
            await self._db.write(_mark_woken, action)
        except (RPCError, Unavailable, RowMissing) as error:
            log.info("action %s: its workflow will be woken later: %s", action.id, error)
            return False
        return True

    def wake_soon(self, action: Action) -> None:
        self._background.spawn(self.wake(action))

    async def start(self, actions: Sequence[Action]) -> None:
        waiting = [action for action in actions if action.execution_status is State.PENDING_APPROVAL]
        if starts := [self._background.spawn(self.wake(one)) for one in waiting if self._may_start_for(one.agent_id)]:
            await asyncio.wait(starts, timeout=_START_SECONDS)

    def _may_start_for(self, agent_id: str) -> bool:
        """Temporal's queue is first come, first served, so a backlog of starts would delay every approved call."""
        moment = time.monotonic()
        booked = max(self._starts_booked_until.get(agent_id, 0), moment) + 1 / _STARTS_A_SECOND
        if allowed := booked <= moment + _STARTS_AT_ONCE / _STARTS_A_SECOND:
            self._starts_booked_until[agent_id] = booked
        return allowed

    async def _start_or_signal(self, action: Action) -> Action:
        news = action.version > max(action.woken_version, 1)
        due = action.execution_status is State.QUEUED or is_overdue(action, now())
        link, policy = self._link_to(action.id), self._policies.current
        try:
            await self._driver.start(action, snapshot_of(action, policy), link, signal=news or due)
        except WorkflowAlreadyStartedError:
            for tell in self.before_rerun:
                await tell(action)
            if not (action := await self._db.read(load, action.id)).execution_status.is_settled:
                await self._driver.start(action, snapshot_of(action, policy), link, signal=True, again=True)
        return action


def _mark_woken(tx: Session, seen: Action) -> None:
    action = lock(tx, seen.id)
    if (action.version, action.held) == (seen.version, seen.held):
        update_action(tx, action, {"woken_version": seen.version, "sweep_at": _next_sweep(seen)})
    elif seen.execution_status is not State.QUEUED:
        # This may have started a run that waits for what has already happened.
        update_action(tx, action, {"woken_version": 0, "sweep_at": now()})


def _next_sweep(action: Action) -> datetime | None:
    """An unsettled action is checked ever more rarely, in case its workflow was terminated or lost."""
    if action.execution_status.is_settled:
        return None
    soonest = _SOONEST_IN_INBOX if action.execution_status is State.PENDING_APPROVAL else _SOONEST
    later = now() + min(max(now() - action.updated_at, soonest), _LATEST)
    if action.expires_at and action.expires_at > now():
        return min(later, action.expires_at + _SOONEST)
    return later
