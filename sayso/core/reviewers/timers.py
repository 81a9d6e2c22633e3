"""Reminders and escalation. They add people and urgency, and never decide anything."""

from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.events import log
from sayso.core.repository import lock, update_action
from sayso.core.states import Urgency
from sayso.core.tables import Action
from sayso.core.transitions import Changes
from sayso.policy.review import folded


def remind(tx: Session, action_id: str) -> Action:
    action = lock(tx, action_id)
    if action.remind_at and action.remind_at <= now():
        log.append(tx, update_action(tx, action, _next_reminder(action)), "reminded")
    return action


def escalate(tx: Session, action_id: str) -> Action:
    action = lock(tx, action_id)
    if action.escalate_at and action.escalate_at <= now():
        to = action.review.escalate_to
        changes: Changes = {"reviewers": list(dict.fromkeys([*(action.reviewers or ()), *to])), "urgency": Urgency.HIGH}
        changes["relieved"] = [name for name in action.relieved or () if name.casefold() not in folded(to)] or None
        update_action(tx, action, changes | {"escalate_at": None} | _next_reminder(action))
        log.append(tx, action, "escalated", to=to)
    return action


def _next_reminder(action: Action) -> Changes:
    every = action.review.remind_every
    return {"remind_at": now() + every if every else None}
