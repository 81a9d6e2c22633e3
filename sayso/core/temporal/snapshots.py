"""What a workflow is told of its action: states, codes and times, and never any contents."""

from datetime import datetime, timedelta

from sayso.base.clock import now
from sayso.core.states import Failure, Kind, State, Status
from sayso.core.tables import Action
from sayso.core.temporal.contract import ActionSnapshot, RetryPlan, Timer
from sayso.core.transitions import may_land_until
from sayso.policy.gate import how_to_run
from sayso.policy.model import ActionType, Policy, Retry

_VERIFY_FOR = timedelta(hours=1)
"""How long `verify` goes on after an attempt can no longer land. The upstream that lost the answer may be down."""
_SOONEST, _LONGEST_YIELD = timedelta(milliseconds=200), timedelta(seconds=30)
_LEASE_LOOK = timedelta(seconds=2)
"""A lease that has run out is the sweep's to end, so the workflow does not look again at once."""
_VERDICTS = {
    Status.REJECTED: "rejected by a person",
    Status.EXPIRED: "not decided in time",
    Status.CANCELLED: "withdrawn",
}
_REPORTED_WITHIN = timedelta(seconds=1)


def snapshot_of(action: Action, policy: Policy, *, just_tried: bool = False) -> ActionSnapshot:
    """`just_tried` says that an action which is still queued, with nothing else to wait for, found its record busy."""
    timers = [(at.timestamp(), timer) for timer, at in _timers(action, policy, just_tried).items() if at]
    due_at, timer = min(timers) if timers else (None, None)
    known = policy.actions.get(action.action_type or "")
    retry = known.retry if known else Retry()
    intervals = retry.initial_interval.total_seconds(), retry.maximum_interval.total_seconds()
    return ActionSnapshot(
        action_id=action.id,
        state=action.execution_status.value,
        due_at=due_at,
        timer=timer,
        decision=_decision(action),
        pre_check=_pre_check(action),
        attempts=action.attempts,
        failure=action.failure,
        retry=RetryPlan(retry.maximum_attempts, min(intervals), retry.backoff_coefficient, intervals[1]),
        run_by_caller=action.run_by_caller,
    )


def type_of(action: Action, policy: Policy) -> ActionType:
    return how_to_run(policy, action.call) or ActionType(tool=action.tool)


def _timers(action: Action, policy: Policy, just_tried: bool) -> dict[Timer, datetime | None]:
    age, expiry = now() - action.updated_at, {Timer.EXPIRY: action.expires_at}
    match action.execution_status:
        case State.PENDING_APPROVAL:
            return expiry | {Timer.ESCALATION: action.escalate_at, Timer.REMINDER: action.remind_at}
        case State.QUEUED if action.held or action.run_by_caller:  # Whoever ends the hold, or claims it, has it woken.
            return expiry
        # A short backoff can be over before the attempt that set it has been reported.
        case State.QUEUED if action.retry_at and (action.retry_at > now() or (just_tried and age < _REPORTED_WITHIN)):
            return expiry | {Timer.NEXT_ATTEMPT: action.retry_at}
        case State.QUEUED if just_tried:
            return expiry | {Timer.NEXT_LOOK: now() + min(max(age / 10, _SOONEST), _LONGEST_YIELD)}
        case State.EXECUTING if action.lease_until:
            return {Timer.LEASE: max(action.lease_until, now() + _LEASE_LOOK)}
        case State.UNKNOWN if type_of(action, policy).verify:
            due = now() + max(age, _SOONEST)  # Each wait is as long as all before it.
            return {
                Timer.VERIFICATION: due if due <= (may_land_until(action) or action.updated_at) + _VERIFY_FOR else None
            }
    return {}


def _decision(action: Action) -> str:
    if action.kind is not Kind.DECISIONAL:
        return "cleared by a standing approval" if action.standing_id else "cleared by the policy"
    if action.status is Status.APPROVED:
        who = f"{len(action.voters)} people" if len(action.voters) > 1 else "a person"
        return f"{'approved' if action.original_arguments is None else 'edited and approved'} by {who}"
    return _VERDICTS.get(action.status or Status.PENDING, "not decided yet")


def _pre_check(action: Action) -> str:
    if action.baseline is None and not action.guarded:
        return "none"
    if action.current or action.execution_status is State.STALE:
        return "the record had changed"
    if action.failure is Failure.PRE_CHECK_FAILED:
        return "could not be read"
    return "passed" if action.claim_id or action.execution_status is State.GENERATED else "not run"
