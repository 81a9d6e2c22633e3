"""Calls on one record take turns, from the pre-check's read until the write can no longer land."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, delete, func, select, update
from sqlalchemy.orm import Session

from sayso.actions.transitions import may_land_until
from sayso.clock import now
from sayso.errors import Invalid
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import ActionType, Policy, ToolName
from sayso.store.database import serialise
from sayso.store.tables import Action, Turn
from sayso.values import digest


def record_of(policy: Policy, action: Action, spec: ActionType) -> str | None:
    if spec.record:
        try:
            upstream, name = ToolName.parse(action.tool or "").upstream, evaluate(spec.record, args=action.arguments)
        except Unevaluable as error:
            raise Invalid(f"The policy cannot tell which record this call changes: {error}.") from None
    elif action.baseline:
        target = action.baseline.target
        upstream, name = ToolName.parse(target.tool).upstream, [target.tool, target.arguments]
    else:
        return None
    # Tenants that share an upstream's address share its records, whatever their credentials.
    own = policy.override(upstream, action.tenant)
    return digest(upstream, action.tenant if own and (own.url or own.base_url or own.command) else None, name)


def take(tx: Session, action: Action, records: Sequence[str], claim_id: str, until: datetime) -> bool:
    """All or none. An action may take over from its own earlier attempt, which can then no longer claim."""
    serialise(tx, *(f"turn {record}" for record in records))
    query = select(Turn).where(Turn.record.in_(records)).order_by(Turn.record).with_for_update()
    found = {turn.record: turn for turn in tx.scalars(query)}
    if any(turn.action_id != action.id and turn.held_until > now() for turn in found.values()):
        return False
    for record in records:
        tx.add(turn := found.get(record) or Turn(record=record, held_until=until))
        turn.action_id, turn.claim_id, turn.held_until = action.id, claim_id, max(until, turn.held_until)
    return True


def extend(tx: Session, action: Action, claim_id: str) -> int:
    """Hold the turns for as long as the action's attempts can land. Returns how many this attempt still has."""
    held = update(Turn).where(_own(action, claim_id)).values(held_until=may_land_until(action))
    return len(tx.scalars(held.returning(Turn.record)).all())


def still_held(tx: Session, action: Action, claim_id: str) -> int:
    own = select(func.count()).select_from(Turn).filter_by(action_id=action.id, claim_id=claim_id)
    return tx.execute(own.where(Turn.held_until > now())).scalar_one()


def release(tx: Session, action: Action, claim_id: str) -> None:
    """Give the turn up, unless an attempt that got no answer can still land."""
    if (until := may_land_until(action)) and until > now():
        extend(tx, action, claim_id)
    else:
        tx.execute(delete(Turn).where(_own(action, claim_id)))


def _own(action: Action, claim_id: str) -> ColumnElement[bool]:
    """Locked in the order that `take` locks them."""
    own = select(Turn.record).filter_by(action_id=action.id, claim_id=claim_id).order_by(Turn.record)
    return Turn.record.in_(own.with_for_update().correlate(None))
