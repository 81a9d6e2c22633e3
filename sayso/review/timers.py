"""Reminders and escalation. They add people and urgency, and never decide anything."""

from sqlalchemy.orm import Session

from sayso.actions.states import State, Urgency
from sayso.actions.transitions import lock
from sayso.clock import now
from sayso.events import log
from sayso.store.tables import Action


def is_due(action: Action) -> bool:
    moments = (action.remind_at, action.escalate_at)
    return action.execution_status is State.PENDING_APPROVAL and any(at and at <= now() for at in moments)


def fire(tx: Session, action_id: str) -> Action:
    if not is_due(action := lock(tx, action_id)):
        return action
    review = action.review
    if action.escalate_at and action.escalate_at <= now():
        action.reviewers = list(dict.fromkeys([*(action.reviewers or ()), *review.escalate_to]))
        action.escalate_at, action.urgency = None, Urgency.HIGH
        log.append(tx, action, "escalated", to=review.escalate_to)
    else:
        log.append(tx, action, "reminded")
    action.remind_at = now() + review.remind_every if review.remind_every else None
    return action
