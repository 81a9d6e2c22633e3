"""The activities of an action's workflow. Each has its own name in the history."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.guarding import guarded
from sayso.base.clock import now
from sayso.core.states import State
from sayso.core.steps import WorkflowSteps
from sayso.core.temporal.contract import ActionRef, ActionSnapshot, Activity, Timer

_AFTER_AN_OUTAGE = timedelta(seconds=1)
"""An outage of the store is not waited out at the pace that the type's `retry` sets for its upstream."""
_LONGEST_BACKOFF = timedelta(seconds=30)
"""A longer wait is left to a timer of the workflow, which hears signals meanwhile."""
_NOT_DONE: dict[str, tuple[str, str]] = {
    State.STALE: ("StaleRecord", "The pre-check found that the record had changed, so nothing was sent."),
    State.DENIED: ("Denied", "The policy no longer allows the call, so nothing was sent."),
    State.EXPIRED: ("Expired", "The action expired before it could be sent."),
    State.PENDING_APPROVAL: ("NeedsReview", "The action needs a person's approval, so nothing was sent."),
    State.FAILED: ("Failed", "The call failed. The item says why."),
    State.UNKNOWN: ("NoAnswer", "Nobody knows whether the call happened, so it is not sent again."),
}


class ActionActivities:
    def __init__(self, steps: WorkflowSteps) -> None:
        self._steps = steps

    def all(self) -> Sequence[Callable[..., Any]]:
        return [self.read, self.remind, self.escalate, self.expire, self.execute, self.verify]

    @activity.defn(name=Activity.READ)
    async def read(self, ref: ActionRef) -> ActionSnapshot:
        return await _take(self._steps.read, ref)

    @activity.defn(name=Activity.REMIND)
    async def remind(self, ref: ActionRef) -> ActionSnapshot:
        return await _take(self._steps.remind, ref)

    @activity.defn(name=Activity.ESCALATE)
    async def escalate(self, ref: ActionRef) -> ActionSnapshot:
        return await _take(self._steps.escalate, ref)

    @activity.defn(name=Activity.EXPIRE)
    async def expire(self, ref: ActionRef) -> ActionSnapshot:
        return await _take(self._steps.expire, ref)

    @activity.defn(name=Activity.VERIFY)
    async def verify(self, ref: ActionRef) -> ActionSnapshot:
        return await _take(self._steps.verify, ref)

    @activity.defn(name=Activity.EXECUTE)
    async def execute(self, ref: ActionRef) -> ActionSnapshot:
        """An attempt that was refused or went wrong fails with a typed code. Temporal retries only what is safe."""
        action = await guarded(f"action {ref.action_id}", self._steps.execute(ref.action_id), _AFTER_AN_OUTAGE)
        if action.timer == Timer.NEXT_ATTEMPT and action.due_at:
            delay = timedelta(seconds=max(action.due_at - now().timestamp(), 0.001))
            raise ApplicationError(
                f"Attempt {action.attempts} was not sent, or is safe to send again. The item says why.",
                action,
                type=action.failure,
                next_retry_delay=delay,
                non_retryable=delay > _LONGEST_BACKOFF,
                category=ApplicationErrorCategory.BENIGN,
            )
        if action.state in _NOT_DONE:
            code, message = _NOT_DONE[action.state]
            raise ApplicationError(
                message,
                action,
                type=action.failure if action.state == State.FAILED and action.failure else code,
                non_retryable=True,
                category=ApplicationErrorCategory.BENIGN,
            )
        return action


def _take(step: Callable[[str], Awaitable[ActionSnapshot]], ref: ActionRef) -> Awaitable[ActionSnapshot]:
    return guarded(f"action {ref.action_id}", step(ref.action_id))
