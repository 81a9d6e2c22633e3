"""Approvals of one revision. Each person counts once, in any letter case, and together with their delegate."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden
from sayso.core.caller import Caller
from sayso.core.reviewers.routing import authorize_reviewer
from sayso.core.tables import Absence, Action, Agent
from sayso.policy.review import folded


def cast(tx: Session, person: Caller, action: Action) -> dict[str, str]:
    """Returns the voters with this person among them."""
    if person.name.casefold() in folded(action.voters):
        return action.voters
    names = authorize_reviewer(tx, person, action)
    if not action.review.owner_may_approve:
        owner = tx.get_one(Agent, action.agent_id).created_by
        names = [name for name in names if not is_owner(name, owner)]
        if is_owner(person.name, owner) or not names:
            raise Forbidden(f"{owner} owns {action.agent_name}, and the policy has someone else approve this.")
    if not (free := [name for name in names if name.casefold() not in folded(action.voters.values())]):
        raise Conflict(f"This has already been approved in the name of {names[0]}. Someone else must approve it too.")
    if partner := _partner_among_voters(tx, person, action):
        raise Conflict(
            f"{partner} has approved this, and one of you stands in for the other, so you count as one. "
            "Someone else must approve it too."
        )
    return action.voters | {person.name: free[0]}


def _partner_among_voters(tx: Session, person: Caller, action: Action) -> str | None:
    if not action.voters:
        return None
    away = select(Absence.name, Absence.delegate).filter_by(tenant=person.tenant).where(Absence.until > now())
    pairs = [folded(pair) for pair in tx.execute(away)]
    return next((voter for voter in action.voters if folded([voter, person.name]) in pairs), None)


def is_owner(name: str, owner: str | None) -> bool:
    return owner is not None and name.casefold() == owner.casefold()


def missing(action: Action) -> int:
    return max(action.review.approvals - len(action.voters), 0)
