"""The safety net: a plain loop that finds whatever a dead process or a lost signal left behind."""

import asyncio
from collections.abc import Sequence
from itertools import count, islice

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.orm import Session

from sayso.actions.states import State
from sayso.actions.transitions import schedule_sweep
from sayso.background import every
from sayso.clock import now
from sayso.execution import claims
from sayso.execution.wake import wake
from sayso.runtime import Runtime
from sayso.store.database import rows
from sayso.store.tables import Action

_IS_DUE = Action.sweep_at <= bindparam("now", callable_=now)
_ANY_DUE = select(Action.seq).where(_IS_DUE).limit(1)
_BATCH = 16
_DUE = (
    select(Action)
    .where(_IS_DUE)
    .order_by(Action.sweep_at)
    .limit(_BATCH)
    .with_for_update(key_share=True, skip_locked=True)
)
_IN_INBOX = Action.execution_status == State.PENDING_APPROVAL


async def keep_sweeping(rt: Runtime) -> None:
    # Two loops, so that a Temporal that hangs cannot keep a lapsed claim from showing as `unknown`.
    seconds = rt.settings.sweep_interval.total_seconds()
    await asyncio.gather(
        every(seconds, lambda: lapse_claims(rt), "the sweep for lapsed claims"),
        every(seconds, lambda: wake_due(rt), "the sweep for waiting actions"),
    )


async def lapse_claims(rt: Runtime) -> None:
    for action_id in await rt.db.read(claims.lapsed):
        rt.background.spawn(wake(rt, await rt.db.write(claims.lapse, action_id)))


async def wake_due(rt: Runtime) -> None:
    """Items in the inbox have only timers to wait for, so a flood of them is woken slowly, and behind all others."""
    for which, most_batches in ((~_IN_INBOX, None), (_IN_INBOX, 2)):
        for _ in islice(count(), most_batches):
            if not await rt.db.look(rows, _ANY_DUE.where(which)):
                break
            if not any(await asyncio.gather(*(wake(rt, action) for action in await rt.db.write(_adopt, which)))):
                break


def _adopt(tx: Session, which: ColumnElement[bool]) -> Sequence[Action]:
    """Some that are due, and that nobody else has locked. An automatic call that is still queued gets a workflow."""
    due = tx.scalars(_DUE.where(which)).all()
    for action in due:
        if not action.deferred and action.execution_status is State.QUEUED:
            action.deferred = action.outlived_request = True
        schedule_sweep(action)
    return due
