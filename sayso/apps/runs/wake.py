"""Telling a run's workflow to look at its row. The row's `sweep_at` is the reminder in case that fails."""

import logging
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session
from temporalio.service import RPCError

from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.base.errors import Unavailable
from sayso.core.tables import Principal
from sayso.core.transitions import WAKE_WITHIN
from sayso.runtime import Runtime

log = logging.getLogger(__name__)

_SOONEST, _LATEST = timedelta(seconds=30), timedelta(hours=1)
_DUE = select(Run).where(Run.sweep_at <= bindparam("now")).order_by(Run.sweep_at).limit(100)


def due_soon() -> datetime:
    return now() + WAKE_WITHIN


async def wake_run(rt: Runtime, run: Run) -> bool:
    try:
        agent_name = await rt.db.read(lambda tx: tx.get_one(Principal, run.agent_id).name)
        await rt.driver.wake_run(run, agent_name)
        await rt.db.write(_mark_woken, run)
    except (RPCError, Unavailable) as error:
        log.info("run %s: its workflow will be woken later: %s", run.id, error)
        return False
    return True


async def wake_due_runs(rt: Runtime) -> None:
    for run in await rt.db.read(lambda tx: tx.scalars(_DUE, {"now": now()}).all()):
        if not await wake_run(rt, run):
            return


def mark_all_due(tx: Session) -> None:
    """Every run that is under way has a reminder. One that is locked is being moved, and so needs none sooner."""
    later = select(Run.seq).where(Run.sweep_at > now()).with_for_update(key_share=True, skip_locked=True)
    tx.execute(update(Run).where(Run.seq.in_(later)).values(sweep_at=now()))


def _mark_woken(tx: Session, seen: Run) -> None:
    """A reminder that was set after `seen` was read stays. A run under way is looked at ever more rarely."""
    later = None if seen.ended_at else now() + min(max(now() - seen.created_at, _SOONEST), _LATEST)
    tx.execute(update(Run).filter_by(id=seen.id, sweep_at=seen.sweep_at).values(sweep_at=later))
