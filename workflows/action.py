"""The life of one deferred action: wait for a person, then check the call and send it once."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, CancelledError

with workflow.unsafe.imports_passed_through():
    from sayso.core.temporal import contract
    from sayso.core.temporal.contract import ActionRef, ActionSnapshot, Activity, Decision, Timer

_HEARTBEAT_TIMEOUT = timedelta(seconds=8)
"""How soon a dead worker's activity moves to another. Running it twice is safe: only a claim can send."""
_ACTIVITY_TIMEOUT = timedelta(days=1)
"""This is above any tool's own timeout, which is enforced inside the activity."""
_THROUGH_OUTAGES = RetryPolicy(initial_interval=timedelta(milliseconds=500), maximum_interval=timedelta(seconds=10))
_FIRST_PAUSE, _LONGEST_PAUSE = timedelta(milliseconds=500), timedelta(minutes=1)

_ON_TIMER = {
    Timer.REMINDER: Activity.REMIND,
    Timer.ESCALATION: Activity.ESCALATE,
    Timer.EXPIRY: Activity.EXPIRE,
    Timer.VERIFICATION: Activity.VERIFY,
    Timer.LEASE: Activity.READ,
}
_WAITS_FOR = {
    "pending_approval": "a person to approve or reject it in the inbox",
    "queued": "its turn: the record or the upstream is busy, or the action is held",
    "executing": "the process that claimed it to record an answer",
    "unknown": "a person to say whether the call happened",
}
_WAITS_FOR_CALLER = {"queued": "its agent to claim it", "executing": "its agent to report how it ended"}


@workflow.defn(name=contract.WORKFLOW)
class ActionWorkflow:
    @workflow.init
    def __init__(self, action: ActionSnapshot) -> None:
        self._shown, self._pause = action.state, _FIRST_PAUSE
        self._signal: Decision | None = None

    @workflow.run
    async def run(self, action: ActionSnapshot) -> ActionSnapshot:
        if action.retry is None:
            action = await self._replay_first_release(action)
        while not action.has_ended or self._signal:
            if action.is_ready_to_send:
                action = await self._send(action)
            elif decision := await self._wait_for_decision(action):
                action = await self._follow(action, decision)
            elif due := _ON_TIMER.get(Timer(action.timer or Timer.NEXT_LOOK)):
                action = await self._take_step(due, action)
            else:
                action = replace(action, due_at=None, timer=None)  # It is time for another attempt.
            self._show(action)
            if workflow.info().is_continue_as_new_suggested() and not (self._signal or action.has_ended):
                workflow.continue_as_new(action)
        return action

    @workflow.signal(name=contract.DECISION_SIGNAL, description="Read the action's row again, and act on it.")
    def decision(self, decision: Decision | None = None) -> None:
        self._signal = decision or Decision()

    async def _wait_for_decision(self, action: ActionSnapshot) -> Decision | None:
        """Returns None if the action's timer comes first."""
        waits_for = _WAITS_FOR | (_WAITS_FOR_CALLER if action.run_by_caller else {})
        details = f"Waiting for {waits_for.get(action.state, 'a signal')}."
        timeout, timer = None, action.timer or Timer.NEXT_LOOK
        if action.due_at is not None:
            due = datetime.fromtimestamp(action.due_at, UTC)
            details += f" Its {timer} is at {due:%Y-%m-%d %H:%M:%S} UTC."
            timeout = max(due - workflow.now(), timedelta(milliseconds=100))
        workflow.set_current_details(details)
        with suppress(TimeoutError):
            await workflow.wait_condition(lambda: bool(self._signal), timeout=timeout, timeout_summary=timer)
        return self._signal

    async def _follow(self, action: ActionSnapshot, decision: Decision) -> ActionSnapshot:
        """A signal decides nothing. One that tells of an approval only saves a read, as the send checks the row."""
        if decision.action and decision.action.is_ready_to_send and decision.action.action_id == action.action_id:
            return decision.action
        return await self._take_step(Activity.READ, action)

    async def _send(self, action: ActionSnapshot) -> ActionSnapshot:
        """Judge the call again, pre-check it and send it once, under its type's `retry`."""
        workflow.set_current_details(f"It was {action.decision}. Checking the call, and sending it once.")
        policy = action.retry.policy() if action.retry else _THROUGH_OUTAGES
        try:
            return await self._take_step(Activity.EXECUTE, action, policy)
        except ActivityError as error:
            if isinstance(error.cause, CancelledError):
                raise
            if isinstance(cause := error.cause, ApplicationError) and cause.non_retryable:
                if not cause.details:
                    raise
                return ActionSnapshot.from_json(cause.details[0])
        # Lost workers or outages of the store used up the attempts. The row knows how many were really made.
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        await workflow.sleep(self._pause, summary="pause after a lost worker")
        return await self._take_step(Activity.READ, action)

    async def _take_step(
        self, activity: Activity, action: ActionSnapshot, retry_policy: RetryPolicy = _THROUGH_OUTAGES
    ) -> ActionSnapshot:
        self._signal = None
        try:
            snapshot: ActionSnapshot = await workflow.execute_activity(
                activity,
                ActionRef(action.action_id),
                result_type=ActionSnapshot,
                start_to_close_timeout=_ACTIVITY_TIMEOUT,
                heartbeat_timeout=_HEARTBEAT_TIMEOUT,
                retry_policy=retry_policy,
                summary=f"Check and send once: {action.decision}" if activity is Activity.EXECUTE else None,
            )
            return snapshot
        finally:
            # A signal that came during the step may be older than its result, so it only asks for another read.
            self._signal = self._signal and Decision()

    def _show(self, action: ActionSnapshot) -> None:
        workflow.set_current_details(action.in_words())
        if action.state != self._shown:
            self._shown = action.state
            workflow.upsert_search_attributes([contract.STATE.value_set(action.state)])

    async def _replay_first_release(self, action: ActionSnapshot) -> ActionSnapshot:
        """In 0.1.0 every wake ran `execute_mcp_call`. Such a workflow joins the story above when it is next woken."""
        for wake in count():
            if not action.is_ready_to_send:
                await self._wait_for_decision(action)
            if workflow.patched(f"named-steps-{wake}"):
                return await self._take_step(Activity.READ, action)
            self._show(action := await self._send(replace(action, retry=None)))
            if action.has_ended and not self._signal:
                break
        return action
