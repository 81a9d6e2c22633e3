"""What each step of the lifecycle changes in an action. These are pure functions, which the repository applies."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sayso.core.states import DONE, REWORDINGS, Kind, State, Status, Step, Urgency, next_state
from sayso.core.tables import Action
from sayso.core.tables.actions import Caution

Changes = dict[str, Any]
"""New values for some of an action's attributes."""

WAKE_WITHIN = timedelta(seconds=2)
"""Whoever moves a deferred action wakes its workflow. After this long the sweep assumes that they could not."""
HAND_OVER_AFTER = timedelta(seconds=15)
"""After this long without a step, the process that took an automatic call is presumed dead."""

_TROUBLE = {State.FAILED, State.STALE, State.UNKNOWN}
_LAPSES = {State.EXPIRED, State.DENIED}
"""These need attention too, when they end an action that was cleared to run."""
_AS_VERDICT = {State.REJECTED: Status.REJECTED, State.EXPIRED: Status.EXPIRED, State.CANCELLED: Status.CANCELLED}


@dataclass(frozen=True)
class Transition:
    changes: Changes
    event: Step


def take_step(action: Action, step: Step, at: datetime) -> Transition:
    """Raises `Conflict` if the table has no such step from the action's state."""
    before = action.execution_status
    after = next_state(before, step, may_have_landed=bool(action.unanswered))
    # An `unknown` waits for a person and a reopened action for a verdict, so each needs a workflow.
    deferred = action.deferred or after in (State.UNKNOWN, State.PENDING_APPROVAL)
    changes: Changes = {
        "execution_status": after,
        "version": action.version + 1,
        "held": None,
        "updated_at": at,
        "settled_at": at if after.is_settled else None,
        "deferred": deferred,
        "sweep_at": next_sweep(after, deferred, at),
    }
    if step is Step.EXECUTED and not action.administrative:
        changes["sweep_at"] = None  # Its workflow sent it, or else reads the row again when the lease ends.
    if after is not State.EXECUTING:
        changes |= {"lease_until": None, "question": None}
    if after is not State.QUEUED:
        changes["retry_at"] = None
    if after in DONE or after is State.PENDING_APPROVAL or step is Step.RETRIED:
        changes |= {"error": None, "failure": None}
    if step in (Step.APPROVED, Step.RETRIED):
        changes["attempts"] = 0
    if step is Step.APPROVED:
        changes |= warning(action, "restored", None) | {"current": None}
    if before is not after or step is Step.VOTES_CLEARED:
        changes |= timers(action, after, at)
    return Transition(changes | _inbox_item(action, after, step, at), step)


def next_sweep(state: State, deferred: bool, at: datetime) -> datetime | None:
    if deferred:
        return at + WAKE_WITHIN
    return at + HAND_OVER_AFTER if state is State.QUEUED else None


def handing_over(at: datetime) -> Changes:
    """A workflow takes over an automatic call, so its agent may not hear how it ends."""
    return {"deferred": True, "outlived_request": True, "sweep_at": at + WAKE_WITHIN}


def timers(action: Action, state: State, at: datetime) -> Changes:
    review, waits = action.review, state is State.PENDING_APPROVAL
    return {
        "remind_at": at + review.remind_every if waits and review.remind_every else None,
        "escalate_at": at + review.escalate_after if waits and review.escalate_after else None,
    }


def warning(action: Action, about: Caution, message: str | None) -> Changes:
    """Sets the action's warning of this kind, or with None takes it away."""
    others = {kind: text for kind, text in (action.warnings or {}).items() if kind != about}
    return {"warnings": (others | {about: message} if message else others) or None}


def asking_for_attention(at: datetime) -> Changes:
    """An automatic call enters the inbox, as a notice that stays under Attention until someone deals with it."""
    notice = {"kind": Kind.INFORMATIONAL, "status": Status.PENDING, "urgency": Urgency.HIGH}
    return notice | {"decided_by": None, "decided_at": None, "attention_since": at}


def is_overdue(action: Action, at: datetime) -> bool:
    unsent = action.execution_status in (State.PENDING_APPROVAL, State.QUEUED)
    return unsent and action.expires_at is not None and action.expires_at <= at


def may_land_until(action: Action) -> datetime | None:
    """The last moment at which an unanswered attempt can still take effect."""
    return datetime.fromtimestamp(max(action.unanswered.values()), UTC) if action.unanswered else None


def _inbox_item(action: Action, after: State, step: Step, at: datetime) -> Changes:
    before = action.execution_status
    troubled = after in _TROUBLE or (before is State.QUEUED and after in _LAPSES)
    if action.run_by_caller and after in (State.FAILED, State.STALE) and not step.startswith("resolved"):
        troubled = False  # Its agent was there, and a command that fails is part of its everyday work.
    item: Changes = {"attention_since": at if action.kind and troubled else None}
    if after is State.PENDING_APPROVAL:
        item |= {"revision": action.revision + 1, "voters": {}, "kind": Kind.DECISIONAL, "status": Status.PENDING}
        item |= {"decided_by": None, "decided_at": None, "current": None}
        if step not in REWORDINGS:
            item["urgency"] = Urgency.MEDIUM if action.draft else Urgency.HIGH
    elif before is State.PENDING_APPROVAL:
        # The only other way out is a late success, which leaves nothing to decide.
        item["status"] = Status.APPROVED if step is Step.APPROVED else _AS_VERDICT.get(after, Status.CANCELLED)
    elif action.kind is not Kind.DECISIONAL:
        unheard = action.deferred or action.outlived_request
        if after is State.UNKNOWN or (troubled and unheard and step is not Step.RESOLVED_NOT_HAPPENED):
            item |= asking_for_attention(at)
        elif after in DONE and action.fyi and action.kind is None:
            item |= {"kind": Kind.INFORMATIONAL, "status": Status.PENDING}
    return item
