"""Whom an item is for, and who may decide it."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import ColumnElement, Text, false, func, or_, select, type_coerce
from sqlalchemy.orm import InstrumentedAttribute, Session

from sayso.base.clock import now
from sayso.base.errors import Forbidden
from sayso.core.caller import Caller
from sayso.core.identity import library
from sayso.core.identity.library import Team
from sayso.core.states import Status
from sayso.core.tables import Absence, Action
from sayso.core.transitions import Changes
from sayso.policy.review import ANYONE, Review, folded

View = Literal["mine", "teams", "all"]


def route(tx: Session, action: Action, review: Review) -> Changes:
    """Whoever was added by escalation or reassignment stays, unless the policy now names other reviewers."""
    reviewers = action.reviewers if review.reviewers == action.review.reviewers else review.reviewers
    target = action.target_user_id
    if target and review.reviewers and not is_among(tx, action.tenant, target, reviewers or ()):
        target = None
    relieved = action.relieved if review == action.review else None
    special = None if review == ANYONE else review
    return {"special_review": special, "reviewers": reviewers, "relieved": relieved, "target_user_id": target}


def teams_of(tx: Session, tenant: str, name: str) -> list[str]:
    return [team.name for team in library.entries(tx, tenant, Team) if name.casefold() in folded(team.body["members"])]


def is_among(tx: Session, tenant: str, name: str, reviewers: Iterable[str]) -> bool:
    return bool(folded(reviewers) & folded([name, *teams_of(tx, tenant, name)]))


def undecided_for(tx: Session, tenant: str, name: str) -> list[str]:
    """The ids of the items that still need someone, and are routed, assigned or due to be escalated to this name."""
    columns = (Action.seq, Action.id, Action.reviewers, Action.target_user_id, Action.special_review)
    needs_someone = (Action.status == Status.PENDING, Action.attention_since.is_not(None))
    found = {
        seq: id
        for condition in needs_someone
        for seq, id, reviewers, target, review in tx.execute(select(*columns).filter_by(tenant=tenant).where(condition))
        if name.casefold() in folded([*(reviewers or ()), target or "", *(review or ANYONE).escalate_to])
    }
    return [found[seq] for seq in sorted(found)]


def renamed(action: Action, old: str, new: str) -> Changes:
    """Has the item follow a team to its new name."""

    def follow(names: list[str] | None) -> list[str] | None:
        return names and list(dict.fromkeys(new if name.casefold() == old.casefold() else name for name in names))

    review, target = action.special_review, action.target_user_id
    if review:
        update = {"reviewers": follow(review.reviewers), "escalate_to": follow(review.escalate_to)}
        review = review.model_copy(update=update)
    target = new if target and target.casefold() == old.casefold() else target
    return {"special_review": review, "reviewers": follow(action.reviewers), "target_user_id": target}


def stands_in_for(tx: Session, person: Caller) -> list[str]:
    away = select(Absence.name).filter_by(tenant=person.tenant, delegate=person.name).where(Absence.until > now())
    return list(tx.scalars(away.order_by(Absence.name)))


def authorize_reviewer(tx: Session, person: Caller, action: Action) -> list[str]:
    """The names in which the person may decide this: their own, and those of people they stand in for."""
    if action.review.reviewers is None or person.is_admin:
        return [person.name]
    named = action.reviewers or []
    found = [name for name in (person.name, *stands_in_for(tx, person)) if is_among(tx, person.tenant, name, named)]
    if not found:
        raise Forbidden(f"This item is for {' or '.join(named)} to decide. An admin can reassign it.")
    return found


def in_view(tx: Session, person: Caller, view: View) -> list[ColumnElement[bool]]:
    if view == "all":
        return []
    names = [person.name, *stands_in_for(tx, person)]
    if view == "teams":
        names = [team for name in names for team in teams_of(tx, person.tenant, name)]
    named = (_lists(Action.reviewers, name) & ~_lists(Action.relieved, name) for name in names)
    assigned = func.lower(Action.target_user_id).in_([func.lower(name) for name in names])
    return [or_(false(), assigned, *named)]


def _lists(column: InstrumentedAttribute[list[str] | None], name: str) -> ColumnElement[bool]:
    return func.coalesce(type_coerce(column, Text), "").icontains(f"\n{name}\n", autoescape=True)
