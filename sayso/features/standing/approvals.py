"""Standing approvals: a person's say-so, given ahead, for a number of one agent's calls of one type."""

from datetime import datetime, timedelta
from uuid import uuid4

from pydantic import ConfigDict, Field
from sqlalchemy import bindparam, or_, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Forbidden, Invalid, NotFound, shorten, suggest
from sayso.base.values import storable
from sayso.base.wire import Label, Strict, Wire
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.identity import records
from sayso.core.reviewers import routing, votes
from sayso.core.tables import Action, Agent
from sayso.features.standing.tables import StandingApproval
from sayso.policy.grant import Autonomy
from sayso.policy.model import Policy, Tuning
from sayso.policy.review import Review, review_of

_LIVE = StandingApproval.revoked_at.is_(None) & (StandingApproval.expires_at > bindparam("now", callable_=now))
_HAS_USES = StandingApproval.uses < StandingApproval.max_uses
_USABLE = (
    select(StandingApproval)
    .filter_by(agent_id=bindparam("agent"), action_type=bindparam("type"))
    .where(or_(StandingApproval.subject_id.is_(None), StandingApproval.subject_id == bindparam("subject")))
    .where(_LIVE, _HAS_USES)
    .order_by(StandingApproval.expires_at)
    .with_for_update()
)


class NewStanding(Strict):
    agent: Label
    """Its name."""
    action_type: Label
    subject_id: Label | None = None
    """Null is any subject."""
    seconds: int = Field(3600, ge=1, le=30 * 86_400)
    max_uses: int = Field(10, ge=1, le=10_000)


class StandingView(Wire):
    model_config = ConfigDict(from_attributes=True)

    id: str
    agent: str
    agent_id: str
    action_type: str
    subject_id: str | None
    max_uses: int
    uses: int
    granted_by: str
    created_at: datetime
    expires_at: datetime


def grant(tx: Session, person: Caller, policy: Policy, new: NewStanding) -> StandingApproval:
    agent = records.named(tx, person.tenant, new.agent)
    _check(tx, person, policy, agent, new)
    standing = StandingApproval(
        id=str(uuid4()),
        tenant=person.tenant,
        agent_id=agent.id,
        uses=0,
        granted_by=person.name,
        created_at=now(),
        expires_at=now() + timedelta(seconds=new.seconds),
        **new.model_dump(by_alias=False, include={"agent", "action_type", "subject_id", "max_uses"}),
    )
    tx.add(standing)
    _log(tx, person, policy, "grant_standing_approval", standing)
    return standing


def check_more_like(tx: Session, person: Caller, policy: Policy, action: Action) -> None:
    """Raises if the person could not give a standing approval for calls like this one."""
    if action.action_type is None:
        raise Invalid("No action type covers this call, so it can have no standing approval.")
    new = NewStanding(agent=action.agent_name, action_type=action.action_type)
    _check(tx, person, policy, tx.get_one(Agent, action.agent_id), new)


def _check(tx: Session, person: Caller, policy: Policy, agent: Agent, new: NewStanding) -> None:
    name = new.action_type
    if (spec := policy.actions.get(name)) is None:
        raise Invalid(f"The policy has no action type {name!r}.{suggest(name, policy.actions)}")
    if spec.tool is None:
        raise Invalid(f"{name} is content, which needs no approval.")
    if spec.limits().compliance_blocked or spec.approvals > 1:
        raise Invalid(f"The policy has people approve each {name}, so it can have no standing approval.")
    if new.subject_id and not spec.subject:
        raise Invalid(f"The policy gives {name} no `subject`, so the agent could name any. Leave the subject out.")
    if agent.settings.autonomy_level is not Autonomy.HIGH:
        raise Invalid(f"Only an agent with high autonomy can use a standing approval, and {new.agent} has less.")
    review = review_of(spec, policy.playbooks.get(agent.principal.playbook or "", {}).get(name, Tuning()))
    if why := _barred(tx, person.name, agent, review):
        raise Forbidden(why)


def giver_may_decide(tx: Session, standing: StandingApproval, review: Review) -> bool:
    """The policy, or a team, may have changed since it was given."""
    return _barred(tx, standing.granted_by, tx.get_one(Agent, standing.agent_id), review) is None


def _barred(tx: Session, person: str, agent: Agent, review: Review) -> str | None:
    if not review.owner_may_approve and votes.is_owner(person, agent.created_by):
        return f"You own {agent.principal.name}, and the policy has others approve these calls."
    if review.reviewers and not routing.is_among(tx, agent.principal.tenant, person, review.reviewers):
        return f"These calls are for {' or '.join(review.reviewers)} to approve."
    return None


def in_force(tx: Session, tenant: str) -> list[StandingApproval]:
    usable = select(StandingApproval).filter_by(tenant=tenant).where(_LIVE, _HAS_USES)
    return list(tx.scalars(usable.order_by(StandingApproval.expires_at)))


def revoke(tx: Session, person: Caller, policy: Policy, id: str) -> None:
    """A call that it let through and that has not been claimed goes to review."""
    blockers.block_claims(tx, person.tenant)
    standing = tx.scalar(select(StandingApproval).filter_by(id=storable(id), tenant=person.tenant).with_for_update())
    if standing is None:
        raise NotFound(f"There is no standing approval {shorten(id, 60)!r}.")
    if standing.revoked_at is None:
        standing.revoked_at = now()
        tx.get_one(Agent, standing.agent_id).version += 1  # so that what was judged under it cannot be claimed
        _log(tx, person, policy, "revoke_standing_approval", standing)


def find(tx: Session, agent_id: str, action_type: str, subject: str | None) -> StandingApproval | None:
    """One with a use left, locked. `subject` is the policy's, never the agent's own label."""
    return tx.scalar(_USABLE, {"agent": agent_id, "type": action_type, "subject": subject})


def type_covered(tx: Session, action: Action) -> str | None:
    """The type of the standing approval that let the action through, while that is in force."""
    if action.standing_id is None:
        return None
    return tx.scalar(select(StandingApproval.action_type).filter_by(id=action.standing_id).where(_LIVE))


def _log(tx: Session, person: Caller, policy: Policy, name: str, standing: StandingApproval) -> None:
    said = StandingView.model_validate(standing).model_dump(mode="json")
    administrative.log_done(tx, person, Alteration(name, standing.agent, {}, said), policy.version)
