from datetime import UTC, datetime

from sqlalchemy import select
from temporalio import activity
from temporalio.exceptions import ApplicationError

from activities.guarding import guarded
from sayso.clock import now
from sayso.runs.advance import advance
from sayso.runs.control import start_scheduled
from sayso.runtime import Runtime
from sayso.store.tables import Agent, Run
from sayso.temporal.contract import AgentRef, RunStanding


class RunActivities:
    def __init__(self, rt: Runtime) -> None:
        self._rt = rt

    @activity.defn
    async def take_turn(self, standing: RunStanding) -> RunStanding:
        await self._require_row(Run, standing.run_id)
        state = await guarded(f"run {standing.run_id}", advance(self._rt, standing.run_id, activity.info().attempt))
        return RunStanding(standing.run_id, state.value)

    @activity.defn
    async def start_scheduled_run(self, ref: AgentRef) -> str | None:
        await self._require_row(Agent, ref.agent_id)
        fired_at = now() if ref.fired_at is None else datetime.fromtimestamp(ref.fired_at, UTC)
        return await guarded(f"the schedule of agent {ref.agent_id}", start_scheduled(self._rt, ref.agent_id, fired_at))

    async def _require_row(self, table: type[Run | Agent], id: str) -> None:
        what = f"{table.__name__.lower()} {id}"
        if not await guarded(what, self._rt.db.look(lambda tx: tx.scalar(select(table.id).filter_by(id=id)))):
            raise ApplicationError(
                f"The {what} is not in the database. It may have been restored from an earlier backup, or this worker "
                "may share a task queue with another database's.",
                type="RowMissing",
                non_retryable=True,
            )
