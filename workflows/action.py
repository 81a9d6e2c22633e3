"""The life of one deferred action."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy

from activities.actions import ActionActivities
from sayso.actions.states import State
from sayso.temporal import contract
from sayso.temporal.contract import ActionRef, Decision, Standing

_HEARTBEAT_TIMEOUT = timedelta(seconds=8)
"""How soon a dead worker's activity moves to another. Running it twice is safe: only a claim can send."""
_ACTIVITY_TIMEOUT = timedelta(days=1)
"""Above any tool's own timeout, which is enforced inside."""
_RETRY = RetryPolicy(initial_interval=timedelta(milliseconds=500), maximum_interval=timedelta(seconds=10))
"""For outages of the store. A call that was not sent sets its own delay and ends its own retries, by its `retry:`."""

_WAITS_FOR = {
    State.PENDING_APPROVAL: "a person to approve or reject it in the inbox",
    State.QUEUED: "its turn: the record or the upstream is busy, or the action is held",
    State.EXECUTING: "the process that claimed it to record an answer",
    State.UNKNOWN: "a person to say whether the call happened",
}


@workflow.defn(name=contract.WORKFLOW)
class ActionWorkflow:
    @workflow.init
    def __init__(self, standing: Standing) -> None:
        self._shown = standing.state
        self._signalled = False

    @workflow.run
    async def run(self, standing: Standing) -> Standing:
        while True:
            if standing.state != State.QUEUED or standing.due_at:
                await self._wait_for_decision(standing)
            standing = await self._act_on_row(standing.action_id)
            if State(standing.state).is_settled and not self._signalled:
                return standing
            if workflow.info().is_continue_as_new_suggested() and not self._signalled:
                workflow.continue_as_new(standing)

    @workflow.signal(name=contract.DECISION_SIGNAL, description="Read the action's row again, and act on it.")
    def decision(self, decision: Decision | None = None) -> None:
        self._signalled = True

    async def _wait_for_decision(self, standing: Standing) -> None:
        details = f"Waiting for {_WAITS_FOR.get(State(standing.state), 'a signal')}."
        timeout, timer = None, standing.timer or "next look"
        if standing.due_at is not None:
            due = datetime.fromtimestamp(standing.due_at, UTC)
            details += f" Its {timer} is at {due:%Y-%m-%d %H:%M:%S} UTC."
            timeout = max(due - workflow.now(), timedelta(milliseconds=100))
        workflow.set_current_details(details)
        with suppress(TimeoutError):
            await workflow.wait_condition(lambda: self._signalled, timeout=timeout, timeout_summary=timer)

    async def _act_on_row(self, action_id: str) -> Standing:
        self._signalled = False
        workflow.set_current_details("Acting on the recorded decision: checking the call, and sending it once.")
        standing = await workflow.execute_activity_method(
            ActionActivities.execute_mcp_call,
            ActionRef(action_id),
            start_to_close_timeout=_ACTIVITY_TIMEOUT,
            heartbeat_timeout=_HEARTBEAT_TIMEOUT,
            retry_policy=_RETRY,
            summary="Check, send once and record",
        )
        # Not before the activity too, as Temporal would write to its search index first, and so delay the call.
        if standing.state != self._shown:
            self._shown = standing.state
            workflow.upsert_search_attributes([contract.STATE.value_set(standing.state)])
        workflow.set_current_details(f"The action is {standing.state}.")
        return standing
