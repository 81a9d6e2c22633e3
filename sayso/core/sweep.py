"""The safety net, which finds whatever a dead process or a lost signal left behind."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.claims import Claims, lapsed
from sayso.core.outbox import Outbox
from sayso.core.ports import Waker
from sayso.core.repository import lock, update_action
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.transitions import handing_over, next_sweep
from sayso.db.database import Database

_BATCH, _INBOX_BATCHES = 16, 2


class Sweep:
    def __init__(self, db: Database, claims: Claims, waker: Waker) -> None:
        self._db, self._claims, self._waker = db, claims, waker

    async def lapse_claims(self) -> None:
        for action_id in await self._db.read_inline(lapsed):
            self._waker.wake_soon(await self._db.write(self._claims.lapse, action_id))

    async def wake_due(self) -> None:
        """Items in the inbox have only timers to wait for, so a flood of them is woken slowly and last."""
        await _OTHERS.drain(self._db, self._waker.wake)
        await _IN_INBOX.drain(self._db, self._waker.wake, batches=_INBOX_BATCHES)


def _adopt(tx: Session, ids: Sequence[str]) -> Sequence[Action]:
    """Puts off the next sweep of each action. An automatic call that is still queued gets a workflow."""
    adopted = [lock(tx, id) for id in ids]
    for action in adopted:
        abandoned = not action.deferred and action.execution_status is State.QUEUED
        later = {"sweep_at": next_sweep(action.execution_status, action.deferred, now())}
        update_action(tx, action, handing_over(now()) if abandoned else later)
    return adopted


_WAITS = Action.execution_status == State.PENDING_APPROVAL
_IN_INBOX = Outbox(select(Action.id).where(_WAITS), Action.sweep_at, _adopt, _BATCH)
_OTHERS = Outbox(select(Action.id).where(~_WAITS), Action.sweep_at, _adopt, _BATCH)
