"""Where each agent stands with each action type: at the policy's threshold, promoted or demoted."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, shorten
from sayso.base.values import storable
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.identity import records
from sayso.core.identity.tokens import as_caller
from sayso.core.tables import Action, Agent, Principal
from sayso.features.trust import in_force
from sayso.features.trust.tables import Suggestion, TrustLevel
from sayso.policy.earned import Promotion, Terms, Trust
from sayso.policy.gate import threshold_for
from sayso.policy.model import ActionType, Policy, Tuning
from sayso.policy.summary import EarnedView, limits_of

ALL_REVIEWED = "every call is reviewed"
"""What the log gives as the threshold of a demoted agent."""


@dataclass(frozen=True)
class Position:
    """One agent and one action type, under the policy in force."""

    agent: Agent
    name: str
    spec: ActionType
    tuning: Tuning | None
    """It is None when the policy no longer gives the agent this type."""
    level: TrustLevel | None

    @classmethod
    def of(cls, tx: Session, policy: Policy, agent_id: str, name: str) -> Self:
        agent, spec = tx.get_one(Agent, agent_id), policy.actions.get(name)
        playbook = agent.principal.playbook
        tuning = Tuning() if playbook is None else policy.playbooks.get(playbook, {}).get(name)
        if spec is None or spec.tool is None:
            spec, tuning = ActionType(strategy="none"), None
        return cls(agent, name, spec, tuning, tx.get(TrustLevel, (agent_id, name)))

    @property
    def promotion(self) -> Promotion | None:
        return self.level.promotion if self.level else None

    @property
    def demoted(self) -> bool:
        return bool(self.level and self.level.demoted)

    @property
    def policy_threshold(self) -> float:
        return threshold_for(self.spec, self.tuning or Tuning(), as_caller(self.agent).grant)

    @property
    def terms(self) -> Terms:
        trust = Trust({self.name: self.promotion} if self.promotion else {})
        return trust.terms(self.name, self.spec, self.policy_threshold, self.cap)

    @property
    def cap(self) -> float:
        return self.spec.confidence_cap(self.tuning)

    @property
    def barrier(self) -> str | None:
        """What keeps these calls from running by themselves, and that no promotion can lift."""
        if self.tuning is None or (limits := limits_of(self.spec, self.tuning)) is None:
            return "The policy no longer gives the agent this action type."
        if limits.compliance_blocked:
            return "A person must always approve this kind of action. No promotion lifts a compliance block."
        if not self.spec.auto_execute or self.cap < self.policy_threshold:
            way = " An accepted suggestion can." if self.spec.approvals == 1 else ""
            return f"No confidence lets this kind of action run by itself.{way}"
        return self.autonomy_barrier

    @property
    def autonomy_barrier(self) -> str | None:
        if (autonomy := as_caller(self.agent).grant.autonomy).always_asks(self.spec.tier):
            return f"The agent's autonomy is {autonomy}. What it earns applies from medium up."
        return None

    def view(self) -> EarnedView | None:
        if self.level is None or not (self.promotion or self.demoted):
            return None
        outdated = "The policy has changed since, so this no longer lowers the threshold."
        return EarnedView(
            agent_id=self.agent.id,
            agent=self.agent.principal.name,
            playbook=self.agent.principal.playbook,
            action_type=self.name,
            threshold=self.promotion.threshold if self.promotion else None,
            policy_threshold=self.policy_threshold,
            model=self.promotion.model if self.promotion else None,
            spot_check=self.terms.spot_check,
            void=self.promotion and (self.barrier or (None if self.terms.promoted else outdated)),
            action_id=self.level.action_id,
            changed_by=self.level.changed_by,
            changed_at=self.level.changed_at,
        )


def earned(tx: Session, policy: Policy, tenant: str) -> list[EarnedView]:
    query = select(TrustLevel).join(Principal, Principal.id == TrustLevel.agent_id).where(Principal.tenant == tenant)
    levels = tx.scalars(query.order_by(TrustLevel.action_type, Principal.name)).all()
    return [view for one in levels if (view := Position.of(tx, policy, one.agent_id, one.action_type).view())]


def reset(tx: Session, policy: Policy, admin: Caller, agent_id: str, action_type: str) -> Action:
    """Take a promotion back, or lift a demotion."""
    blockers.block_claims(tx, admin.tenant)
    position = Position.of(tx, policy, records.get(tx, admin, agent_id).id, storable(action_type))
    if not (position.promotion or position.demoted):
        name = position.agent.principal.name
        raise Conflict(f"{name} is neither promoted nor demoted for {shorten(position.name, 64)!r}.")
    change = alteration("take_back_promotion" if position.promotion else "lift_demotion", position)
    logged = administrative.log_done(tx, admin, change, policy.version)
    set_level(tx, position.agent, position.name, logged, admin.name)
    return logged


def alteration(name: str, position: Position) -> Alteration:
    before = {"threshold": ALL_REVIEWED if position.demoted else position.terms.threshold}
    after = ALL_REVIEWED if name == "demote_agent" else position.policy_threshold
    arguments = {"agentId": position.agent.id, "actionType": position.name, "threshold": after}
    return Alteration(name, position.agent.principal.name, before, arguments)


def set_level(
    tx: Session,
    agent: Agent,
    action_type: str,
    logged: Action,
    by: str | None,
    promotion: Promotion | None = None,
    *,
    demoted: bool = False,
) -> None:
    """The transaction must have called `block_claims`."""
    level = tx.get(TrustLevel, (agent.id, action_type))
    level = level or TrustLevel(agent_id=agent.id, action_type=action_type, evidence_after=0)
    level.promotion, level.demoted = promotion, demoted
    level.watched_after = tx.scalars(select(Action.seq).order_by(Action.seq.desc()).limit(1)).one()
    if demoted:
        level.evidence_after = level.watched_after
        own = Suggestion.agent_id == agent.id, Suggestion.action_type == action_type, ~Suggestion.denies
        in_force.end(tx, level.evidence_after, *own)
    level.action_id, level.changed_by, level.changed_at = logged.id, by, now()
    tx.add(level)
    agent.version += 1  # a call that was judged under the old level is judged again before it is sent
