"""The safety net: a plain loop that finds whatever a dead process or a lost signal left behind."""

import asyncio

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.actions.states import State
from sayso.actions.transitions import lock, schedule_sweep
from sayso.background import every
from sayso.clock import now
from sayso.execution import claims
from sayso.execution.wake import wake
from sayso.runtime import Runtime
from sayso.store.tables import Action

_DUE = select(Action.id).where(Action.sweep_at <= bindparam("now")).order_by(Action.sweep_at).limit(16)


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
    async def adopt_and_wake(action_id: str) -> bool:
        action = await rt.db.write(_adopt, action_id)
        return action is None or await wake(rt, action)

    while due := await rt.db.read(_due):
        if not any(await asyncio.gather(*map(adopt_and_wake, due))):
            return


def _due(tx: Session) -> list[str]:
    return list(tx.scalars(_DUE, {"now": now()}))


def _adopt(tx: Session, action_id: str) -> Action | None:
    """None if another worker was quicker. An automatic call that is still queued is handed to a workflow."""
    action = lock(tx, action_id)
    if action.sweep_at is None or action.sweep_at > now():
        return None
    if not action.deferred and action.execution_status is State.QUEUED:
        action.deferred = action.outlived_request = True
    schedule_sweep(action)
    return action
