"""Finding an agent, and what a person may do with it."""

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, contains_eager

from sayso.base.errors import Forbidden, Invalid, no_such, shorten, suggest
from sayso.base.values import digest, storable
from sayso.core.agent_settings import AgentType, Lifecycle
from sayso.core.caller import Caller, Scope, TokenKind
from sayso.core.identity import library
from sayso.core.identity.library import Persona, Skill, Workspace
from sayso.core.tables import Agent, Principal, Token


def of_tenant(tenant: str) -> Select[Agent]:
    return select(Agent).join(Principal).options(contains_eager(Agent.principal)).where(Principal.tenant == tenant)


def get(tx: Session, person: Caller, agent_id: str) -> Agent:
    if (agent := tx.scalar(of_tenant(person.tenant).where(Agent.id == storable(agent_id)))) is None:
        raise no_such("agent", agent_id)
    return agent


def named(tx: Session, tenant: str, name: str) -> Agent:
    """It never returns a draft, which can yet be deleted."""
    real = of_tenant(tenant).where(Agent.lifecycle != Lifecycle.DRAFT)
    if (agent := tx.scalar(real.where(Principal.name == name))) is None:
        names = [one.principal.name for one in tx.scalars(real)]
        raise Invalid(f"There is no agent named {shorten(name, 60)!r}.{suggest(name, names)}")
    return agent


def edition_of(tx: Session, agent: Agent) -> str:
    """A digest of a hosted agent's settings and of all that it is told about itself.

    Whoever has its webhook secret can give it tasks, so that counts too.
    """
    settings, tenant = agent.settings, agent.principal.tenant
    secrets = select(Token.id).filter_by(principal_id=agent.id, kind=TokenKind.WEBHOOK, revoked_at=None)
    return digest(
        agent.principal.name,
        settings.model_dump(mode="json", exclude_defaults=True),
        sorted(tx.scalars(secrets)),
        [one.prompt for one in library.referred(tx, tenant, Persona, [settings.persona_id])],
        [[one.name, one.instructions] for one in library.referred(tx, tenant, Skill, settings.skill_ids)],
        [[one.name, one.description] for one in library.referred(tx, tenant, Workspace, settings.workspace_ids)],
    )


def may_manage(person: Caller, agent: Agent) -> bool:
    return person.is_admin or agent.created_by == person.name


def may_use(person: Caller, agent: Agent, memberships: set[str]) -> bool:
    """Whether the person may run the agent and read its traces, which can show whatever it can read."""
    settings = agent.settings
    is_member = bool(memberships & {*settings.workspace_ids, settings.team_id})
    if agent.created_by == person.name and not person.is_admin:  # The owner may have left its groups since.
        return is_member or not {Scope.WORKSPACE, Scope.TEAM} & set(settings.memory_scopes)
    return person.is_admin or (is_member and settings.type is not AgentType.PERSONAL)


def require_manager(person: Caller, agent: Agent) -> None:
    if not may_manage(person, agent):
        owner = f"{agent.created_by}, who owns it, or " if agent.created_by else ""
        raise Forbidden(f"Only {owner}an admin can change the agent {agent.principal.name}.")


def get_for_use(tx: Session, person: Caller, agent_id: str) -> Agent:
    if not may_use(person, agent := get(tx, person, agent_id), library.memberships(tx, person)):
        raise Forbidden(f"{agent.principal.name} is for admins and, if it has any, members of its workspaces or team.")
    return agent
