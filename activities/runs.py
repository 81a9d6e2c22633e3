from datetime import UTC, datetime

from sqlalchemy import select
from sqlalchemy.orm import Session
from temporalio import activity

from activities.guarding import guarded
from sayso.apps.runs.advance import Runner
from sayso.apps.runs.control import RunControl
from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.base.errors import RowMissing
from sayso.core.tables import Agent
from sayso.core.temporal.contract import Activity, AgentRef, RunSnapshot
from sayso.db.database import Database


class RunActivities:
    def __init__(self, db: Database, runner: Runner, control: RunControl) -> None:
        self._db, self._runner, self._control = db, runner, control

    @activity.defn(name=Activity.TAKE_TURN)
    async def take_turn(self, run: RunSnapshot) -> RunSnapshot:
        await self._require_row(Run, run.run_id)
        state = await guarded(f"run {run.run_id}", self._runner.advance(run.run_id, activity.info().attempt))
        return RunSnapshot(run.run_id, state.value)

    @activity.defn(name=Activity.START_SCHEDULED_RUN)
    async def start_scheduled_run(self, ref: AgentRef) -> str | None:
        await self._require_row(Agent, ref.agent_id)
        fired_at = now() if ref.fired_at is None else datetime.fromtimestamp(ref.fired_at, UTC)
        return await guarded(
            f"the schedule of agent {ref.agent_id}", self._control.start_scheduled(ref.agent_id, fired_at)
        )

    async def _require_row(self, table: type[Run | Agent], id: str) -> None:
        def check(tx: Session) -> None:
            if not tx.scalar(select(table.id).filter_by(id=id)):
                raise RowMissing(id)

        await guarded(f"{table.__name__.lower()} {id}", self._db.read_inline(check))
