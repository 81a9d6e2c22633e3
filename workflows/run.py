"""The life of one hosted run, and the firing of a schedule. A run's messages are in the store, not in its history."""

from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy

with workflow.unsafe.imports_passed_through():
    from sayso.core.temporal import contract
    from sayso.core.temporal.contract import Activity, AgentRef, RunSnapshot

_HEARTBEAT_TIMEOUT = timedelta(seconds=8)
"""How soon a dead worker's turn moves to another. Taking it again is safe: each call has an idempotency key."""
_TURN_TIMEOUT = timedelta(hours=6)
"""This is above the model's and the tools' own timeouts, which are enforced inside."""
_RETRY = RetryPolicy(initial_interval=timedelta(seconds=2), maximum_interval=timedelta(seconds=30))

_WAITS_FOR = {"waiting_for_approval": "the verdict on its calls", "paused": "a person to resume it"}


@workflow.defn(name=contract.RUN_WORKFLOW)
class RunWorkflow:
    def __init__(self) -> None:
        self._woken = False

    @workflow.run
    async def run(self, run: RunSnapshot) -> RunSnapshot:
        while True:
            run = await self._take_turn(run)
            if run.has_ended:
                return run
            if run.state in _WAITS_FOR:
                workflow.set_current_details(f"Waiting for {_WAITS_FOR[run.state]}.")
                await workflow.wait_condition(lambda: self._woken)
            if workflow.info().is_continue_as_new_suggested():
                workflow.continue_as_new(run)

    @workflow.signal(name=contract.WAKE_SIGNAL, description="Read the run's row again, and act on it.")
    def wake(self) -> None:
        self._woken = True

    async def _take_turn(self, before: RunSnapshot) -> RunSnapshot:
        self._woken = False
        workflow.set_current_details("Deciding what to do next, and making those calls through the gate.")
        after: RunSnapshot = await workflow.execute_activity(
            Activity.TAKE_TURN,
            before,
            result_type=RunSnapshot,
            start_to_close_timeout=_TURN_TIMEOUT,
            heartbeat_timeout=_HEARTBEAT_TIMEOUT,
            retry_policy=_RETRY,
            summary="Take a turn",
        )
        if after.state != before.state:
            workflow.upsert_search_attributes([contract.STATE.value_set(after.state)])
        workflow.set_current_details(f"The run is {after.state}.")
        return after


@workflow.defn(name=contract.TRIGGER_WORKFLOW)
class TriggerWorkflow:
    @workflow.run
    async def run(self, agent: AgentRef) -> str | None:
        """Returns the id of the run that it started, if it started one."""
        run_id: str | None = await workflow.execute_activity(
            Activity.START_SCHEDULED_RUN,
            AgentRef(agent.agent_id, workflow.info().workflow_start_time.timestamp()),
            start_to_close_timeout=timedelta(minutes=1),
            heartbeat_timeout=_HEARTBEAT_TIMEOUT,
            retry_policy=_RETRY,
            summary="Start a run, if one is due and the last has ended",
        )
        return run_id
