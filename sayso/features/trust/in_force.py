"""The suggestions that have been accepted, and have not ended."""

from sqlalchemy import ColumnElement, bindparam, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.db.statements import rows
from sayso.features.trust.tables import Suggestion
from sayso.policy.earned import Accepted

IN_FORCE = Suggestion.accepted_at.is_not(None) & Suggestion.ended_at.is_(None)
_OF_AGENT = select(*Suggestion.__table__.c).where(Suggestion.agent_id == bindparam("agent"), IN_FORCE)


def for_gate(tx: Session, agent_id: str, model: str | None, *, any_model: bool = False) -> list[Accepted]:
    """What one model earned lets no other's calls run. A denial is for them all."""
    found = rows(tx, _OF_AGENT, agent=agent_id)
    return [accepted_as(one) for one in found if one.denies or any_model or one.model == model]


def accepted_as(one: Suggestion) -> Accepted:
    assert one.condition, "only a guess that was tried can be accepted"
    return Accepted(
        one.id, one.action_type, one.denies, one.condition.when, one.tool, one.max_error or 0, one.delta or 0
    )


def allowing(tx: Session, agent_id: str, action_type: str) -> list[Suggestion]:
    own = select(Suggestion).filter_by(agent_id=agent_id, action_type=action_type, denies=False)
    return list(tx.scalars(own.where(IN_FORCE)))


def end(tx: Session, after: int, *conditions: ColumnElement[bool]) -> None:
    """`after` is the `seq` from which evidence is gathered anew."""
    tx.execute(update(Suggestion).where(IN_FORCE, *conditions).values(ended_at=now(), changed_after=after))
