"""What refers to an entry of the library or to an added server, and what its deletion would do to each."""

from collections.abc import Callable, Iterator
from typing import Literal

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from sayso.apps.memory import notes
from sayso.apps.runs.tables import Run
from sayso.base.wire import Wire
from sayso.core.agent_settings import AgentSettings
from sayso.core.caller import Caller, Scope
from sayso.core.identity import library, records
from sayso.core.identity.library import Item, Persona, Skill, Team, Template, Workspace
from sayso.core.reviewers import routing
from sayso.core.states import State
from sayso.core.tables import Action, Entry
from sayso.features.agents.references import without_upstream
from sayso.features.servers import added
from sayso.policy.model import Policy
from sayso.policy.review import folded
from sayso.policy.summary import title_of

_ITEMS_LISTED = 10


class Use(Wire):
    kind: Literal["agent", "template", "persona", "policy", "item"]
    id: str | None
    """Null for a place in the policy."""
    name: str
    blocks: bool
    """It is in the way of a deletion. Whatever is not loses the reference, and stays."""


class Uses(Wire):
    items: list[Use]
    """Of the inbox items, only the 10 oldest."""
    waiting: int = 0
    """The undecided items that are for this team, or the unsent calls of this server."""
    notes: int = 0
    """The notes in the memory of this workspace or team."""
    runs: int = 0
    """The runs in this workspace. Its members can still read them after it is deleted."""


def of_entry(tx: Session, person: Caller, policy: Policy, kind: type[Item], id: str) -> Uses:
    entry, tenant = library.entry(tx, person.tenant, kind, id), person.tenant
    for_models = kind in (Persona, Skill)  # Only a hosted agent is told these.
    uses = Uses(
        items=[
            Use(
                kind="agent",
                id=agent.id,
                name=agent.principal.name,
                blocks=agent.settings.hosting == "hosted" or not for_models,
            )
            for agent in tx.scalars(records.of_tenant(tenant))
            if id in agent.settings.entry_ids()
        ]
    )
    uses.items += _entries(tx, tenant, Template, lambda one: id in AgentSettings(**one.body["agent"]).entry_ids())
    if kind in (Workspace, Team):
        uses.notes = notes.count(tx, tenant, (Scope(kind.kind), id))
    if kind is Workspace:
        uses.runs = tx.scalar(select(func.count()).select_from(Run).filter_by(tenant=tenant, workspace_id=id)) or 0
    if kind is Team:
        places = places_in_policy(policy, tenant, entry.name)
        waiting = routing.undecided_for(tx, tenant, entry.name)
        oldest = select(Action.id, Action.action_type, Action.tool).where(Action.id.in_(waiting[:_ITEMS_LISTED]))
        uses.waiting = len(waiting)
        uses.items += [Use(kind="policy", id=None, name=place, blocks=True) for place in places]
        uses.items += [
            Use(kind="item", id=item, name=title_of(policy, action_type, tool), blocks=True)
            for item, action_type, tool in tx.execute(oldest.order_by(Action.seq))
        ]
    return uses


def of_server(tx: Session, admin: Caller, name: str) -> Uses:
    added.entry_of(tx, admin, name)
    agents = [
        Use(kind="agent", id=agent.id, name=agent.principal.name, blocks=False)
        for agent in tx.scalars(records.of_tenant(admin.tenant))
        if agent.settings.mcp_ids is None or name in agent.settings.mcp_ids
    ]
    unsent = select(func.count()).where(
        Action.execution_status.in_([State.PENDING_APPROVAL, State.QUEUED]),
        Action.tenant == admin.tenant,
        Action.tool.startswith(f"{name}.", autoescape=True),
    )
    personas = _entries(tx, admin.tenant, Persona, lambda one: without_upstream(one.body, name) != one.body)
    templates = _entries(
        tx, admin.tenant, Template, lambda one: without_upstream(one.body["agent"], name) != one.body["agent"]
    )
    return Uses(items=[*agents, *personas, *templates], waiting=tx.scalar(unsent) or 0)


def places_in_policy(policy: Policy, tenant: str, team: str, unless_beside: str = "") -> list[str]:
    routes = ((place, folded(names)) for place, names in _routes(policy, tenant))
    found = (place for place, names in routes if team.casefold() in names and unless_beside.casefold() not in names)
    return list(dict.fromkeys(found))


def _routes(policy: Policy, tenant: str) -> Iterator[tuple[str, list[str] | None]]:
    """Each place where the policy can name a team, with the names that it has there."""
    for name, spec in policy.actions.items():
        title = title_of(policy, name, spec.tool)
        yield f"the reviewers of {title}", spec.reviewers
        yield f"the escalation of {title}", spec.escalate.to if spec.escalate else None
        yield from ((f"a rule of {title}", rule.reviewers) for rule in spec.rules)
    for name, types in policy.playbooks.items():
        yield from ((f"the playbook {name}", tuning.reviewers) for tuning in types.values())
    for name, channel in policy.notifications.items():
        if channel.tenants is None or tenant in channel.tenants:
            yield f"the notification channel {name}", channel.reviewers
    for name, in_slack in policy.slack.channels.items() if policy.slack else ():
        if in_slack.tenant == tenant:
            yield f"the Slack channel {name}", in_slack.reviewers


def _entries(tx: Session, tenant: str, kind: type[Persona | Template], refers: Callable[[Entry], bool]) -> list[Use]:
    return [
        Use(kind="persona" if kind is Persona else "template", id=one.id, name=one.name, blocks=False)
        for one in library.entries(tx, tenant, kind)
        if refers(one)
    ]
