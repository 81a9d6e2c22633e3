"""Telling a run's workflow to look at its row. The row's `sweep_at` is the reminder in case that fails."""

import logging
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session
from temporalio.service import RPCError

from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.base.errors import Unavailable
from sayso.core.outbox import Outbox
from sayso.core.tables import Principal
from sayso.core.temporal.driver import Driver
from sayso.core.transitions import WAKE_WITHIN
from sayso.db.database import Database

log = logging.getLogger(__name__)

_SOONEST, _LATEST = timedelta(seconds=30), timedelta(hours=1)


def due_soon() -> datetime:
    return now() + WAKE_WITHIN


class RunWaker:
    def __init__(self, db: Database, driver: Driver) -> None:
        self._db, self._driver = db, driver

    async def wake(self, run: Run) -> bool:
        """Returns False if the workflow could not be told. The sweep then tells it later."""
        try:
            agent_name = await self._db.read(lambda tx: tx.get_one(Principal, run.agent_id).name)
            await self._driver.wake_run(run, agent_name)
            await self._db.write(_mark_woken, run)
        except (RPCError, Unavailable) as error:
            log.info("run %s: its workflow will be woken later: %s", run.id, error)
            return False
        return True

    async def wake_due(self) -> None:
        await _DUE.drain(self._db, self.wake)


def _lease(tx: Session, ids: Sequence[str]) -> Sequence[Run]:
    return tx.scalars(update(Run).where(Run.id.in_(ids)).values(sweep_at=due_soon()).returning(Run)).all()


_DUE = Outbox(select(Run.id), Run.sweep_at, _lease, batch=16)


def mark_all_due(tx: Session) -> None:
    """Every run that is under way has a reminder. One that is locked is being moved, and so needs none sooner."""
    later = select(Run.seq).where(Run.sweep_at > now()).with_for_update(key_share=True, skip_locked=True)
    tx.execute(update(Run).where(Run.seq.in_(later)).values(sweep_at=now()))


def _mark_woken(tx: Session, seen: Run) -> None:
    """A reminder that was set after `seen` was read stays. A run under way is looked at ever more rarely."""
    later = None if seen.ended_at else now() + min(max(now() - seen.created_at, _SOONEST), _LATEST)
    tx.execute(update(Run).filter_by(id=seen.id, sweep_at=seen.sweep_at).values(sweep_at=later))
