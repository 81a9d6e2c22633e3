"""The safety net, which finds whatever a dead process or a lost signal left behind."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.claims import Claims, lapsed
from sayso.core.ports import Waker
from sayso.core.repository import lock, update_action
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.transitions import handing_over, next_sweep
from sayso.db.database import Database
from sayso.db.statements import rows

_DUE = select(Action.id).where(Action.sweep_at <= bindparam("now", callable_=now)).order_by(Action.sweep_at).limit(16)
_IN_INBOX, _OTHERS = (
    _DUE.where(Action.execution_status == State.PENDING_APPROVAL),
    _DUE.where(Action.execution_status != State.PENDING_APPROVAL),
)
_INBOX_BATCHES = 2


class Sweep:
    def __init__(self, db: Database, claims: Claims, waker: Waker) -> None:
        self._db, self._claims, self._waker = db, claims, waker

    async def lapse_claims(self) -> None:
        for action_id in await self._db.read_inline(lapsed):
            self._waker.wake_soon(await self._db.write(self._claims.lapse, action_id))

    async def wake_due(self) -> None:
        """Items in the inbox have only timers to wait for, so a flood of them is woken slowly and last."""
        while await self._wake(_OTHERS):
            pass
        for _ in range(_INBOX_BATCHES):
            await self._wake(_IN_INBOX)

    async def _wake(self, due: Select[str]) -> bool:
        if not await self._db.read_inline(rows, due):
            return False
        return any(await asyncio.gather(*map(self._waker.wake, await self._db.write(_adopt, due))))


def _adopt(tx: Session, due: Select[str]) -> Sequence[Action]:
    """Takes some that nobody else has locked. An automatic call that is still queued gets a workflow."""
    adopted = [lock(tx, id) for id in tx.scalars(due.with_for_update(key_share=True, skip_locked=True)).all()]
    for action in adopted:
        abandoned = not action.deferred and action.execution_status is State.QUEUED
        later = {"sweep_at": next_sweep(action.execution_status, action.deferred, now())}
        update_action(tx, action, handing_over(now()) if abandoned else later)
    return adopted
