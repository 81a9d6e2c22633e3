"""Calls on one record take turns, from the pre-check's read until the write can no longer land."""

from datetime import datetime

from sqlalchemy import delete, update
from sqlalchemy.orm import Session

from sayso.actions.transitions import may_land_until
from sayso.clock import now
from sayso.store.database import serialise
from sayso.store.tables import Action, Turn


def take(tx: Session, action: Action, record: str, claim_id: str, until: datetime) -> bool:
    """An action may take over from its own earlier attempt, which can then no longer claim."""
    serialise(tx, f"turn {record}")
    turn = tx.get(Turn, record, with_for_update=True)
    if turn is None:
        tx.add(Turn(record=record, action_id=action.id, claim_id=claim_id, held_until=until))
    elif turn.action_id == action.id or turn.held_until <= now():
        turn.action_id, turn.claim_id, turn.held_until = action.id, claim_id, max(until, turn.held_until)
    else:
        return False
    return True


def extend(tx: Session, action: Action, claim_id: str) -> bool:
    """Hold the turn for as long as the action's attempts can land. False if this attempt no longer has it."""
    held = update(Turn).filter_by(action_id=action.id, claim_id=claim_id).values(held_until=may_land_until(action))
    return tx.scalar(held.returning(Turn.record)) is not None


def release(tx: Session, action: Action, claim_id: str) -> None:
    """Give the turn up, unless an attempt that got no answer can still land."""
    if (until := may_land_until(action)) and until > now():
        extend(tx, action, claim_id)
    else:
        tx.execute(delete(Turn).filter_by(action_id=action.id, claim_id=claim_id))
