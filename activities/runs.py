from datetime import UTC, datetime

from sqlalchemy import select
from sqlalchemy.orm import Session
from temporalio import activity

from activities.guarding import guarded
from sayso.apps.runs.advance import advance
from sayso.apps.runs.control import start_scheduled
from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.base.errors import RowMissing
from sayso.core.tables import Agent
from sayso.core.temporal.contract import AgentRef, RunSnapshot
from sayso.runtime import Runtime


class RunActivities:
    def __init__(self, rt: Runtime) -> None:
        self._rt = rt

    @activity.defn
    async def take_turn(self, standing: RunSnapshot) -> RunSnapshot:
        await self._require_row(Run, standing.run_id)
        state = await guarded(f"run {standing.run_id}", advance(self._rt, standing.run_id, activity.info().attempt))
        return RunSnapshot(standing.run_id, state.value)

    @activity.defn
    async def start_scheduled_run(self, ref: AgentRef) -> str | None:
        await self._require_row(Agent, ref.agent_id)
        fired_at = now() if ref.fired_at is None else datetime.fromtimestamp(ref.fired_at, UTC)
        return await guarded(f"the schedule of agent {ref.agent_id}", start_scheduled(self._rt, ref.agent_id, fired_at))

    async def _require_row(self, table: type[Run | Agent], id: str) -> None:
        def look(tx: Session) -> None:
            if not tx.scalar(select(table.id).filter_by(id=id)):
                raise RowMissing(id)

        await guarded(f"{table.__name__.lower()} {id}", self._rt.db.read_inline(look))
