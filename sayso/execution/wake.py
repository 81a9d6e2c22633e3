"""Telling an action's workflow to look at its row. The row's `sweep_at` is the reminder in case that fails."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session
from temporalio.exceptions import WorkflowAlreadyStartedError
from temporalio.service import RPCError

from sayso.actions import groups
from sayso.actions.states import State
from sayso.actions.transitions import is_overdue
from sayso.clock import now
from sayso.errors import Unavailable
from sayso.runtime import Runtime
from sayso.store.tables import Action

log = logging.getLogger(__name__)

_SOONEST, _LATEST = timedelta(seconds=5), timedelta(hours=1)
_SOONEST_IN_INBOX = timedelta(minutes=10)
"""A decision starts the workflow again if need be, so one that is lost meanwhile only delays a reminder."""
_ROW = update(Action).where(Action.id == bindparam("action"))
_AS_SEEN = _ROW.where(Action.version == bindparam("seen"), Action.held.is_not_distinct_from(bindparam("seen_held")))


async def wake(rt: Runtime, action: Action) -> bool:
    """False if Temporal could not be told. The sweep then tries again, so the action is delayed and not lost."""
    if not action.deferred:
        return True
    try:
        if action.execution_status.is_settled:
            await rt.driver.signal_if_running(action)
        else:
            news = action.version > max(action.woken_version, 1)
            due = action.execution_status is State.QUEUED or is_overdue(action)
            try:
                await rt.driver.start(action, signal=news or due)
            except WorkflowAlreadyStartedError:
                if not (action := await rt.checkpoints.ended_before(action)).execution_status.is_settled:
                    await rt.driver.start(action, signal=True, again=True)
        await rt.db.write(_mark_woken, action)
    except (RPCError, Unavailable) as error:
        log.info("action %s: its workflow will be woken later: %s", action.id, error)
        return False
    return True


async def wake_next(rt: Runtime, settled: Action) -> None:
    """The next member of its group, sooner than the sweep would."""
    with suppress(Unavailable):
        following = await rt.db.read(lambda tx: tx.scalar(groups.later(settled).limit(1)))
        if following and following.execution_status is State.QUEUED:
            await wake(rt, following)


def _mark_woken(tx: Session, seen: Action) -> None:
    row, connection = {"action": seen.id, "seen": seen.version, "seen_held": seen.held}, tx.connection()
    unchanged = connection.execute(_AS_SEEN, row | {"woken_version": seen.version, "sweep_at": _next_sweep(seen)})
    if not unchanged.rowcount and seen.execution_status is not State.QUEUED:
        # This may have started a run that waits for what has already happened.
        connection.execute(_ROW, {"action": seen.id, "woken_version": 0, "sweep_at": now()})


def _next_sweep(action: Action) -> datetime | None:
    """An unsettled action is looked at ever more rarely, in case its workflow was terminated or lost."""
    if action.execution_status.is_settled:
        return None
    soonest = _SOONEST_IN_INBOX if action.execution_status is State.PENDING_APPROVAL else _SOONEST
    later = now() + min(max(now() - action.updated_at, soonest), _LATEST)
    if action.expires_at and action.expires_at > now():
        return min(later, action.expires_at + _SOONEST)
    return later
