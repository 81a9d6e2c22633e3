from temporalio import activity

from activities.guarding import guarded
from sayso.runs.advance import advance
from sayso.runs.control import start_scheduled
from sayso.runtime import Runtime
from sayso.temporal.contract import AgentRef, RunStanding


class RunActivities:
    def __init__(self, rt: Runtime) -> None:
        self._rt = rt

    @activity.defn
    async def take_turn(self, standing: RunStanding) -> RunStanding:
        state = await guarded(f"run {standing.run_id}", advance(self._rt, standing.run_id, activity.info().attempt))
        return RunStanding(standing.run_id, state.value)

    @activity.defn
    async def start_scheduled_run(self, ref: AgentRef) -> str | None:
        """A Schedule puts the time in each workflow's id, which makes that the key of this firing."""
        starting = start_scheduled(self._rt, ref.agent_id, activity.info().workflow_id or "")
        return await guarded(f"the schedule of agent {ref.agent_id}", starting)
