"""Agents as people see them, with what follows from their runs and actions."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import case, func, select
from sqlalchemy.orm import Session

from sayso.apps.conversations.tables import Conversation
from sayso.apps.runs.states import RunState
from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.base.errors import Invalid
from sayso.base.spelling import unaccented
from sayso.base.wire import Label, Page, Strict
from sayso.core.agent_settings import AgentSettings, AgentType, Lifecycle
from sayso.core.caller import Caller
from sayso.core.identity import library, records, tokens
from sayso.core.states import State
from sayso.core.tables import Action, Agent
from sayso.features.agents import requests
from sayso.features.agents.requests import AccessRequest
from sayso.features.stops.tables import Stop

_DAYS_OF_ACTIVITY = 14

AgentStatus = Literal["draft", "idle", "running", "paused", "failed", "waiting_for_approval", "completed", "archived"]
Obstacle = Literal["stopped", "no_token", "run_paused"]


class AgentView(AgentSettings):
    id: str
    name: str
    playbook: str | None
    status: AgentStatus
    obstacle: Obstacle | None
    """What keeps an enabled agent from its work: a stop, the lack of a valid token, or a run that someone paused."""
    created_by: str | None
    """Its owner. Null for an agent that came with its first token."""
    created_at: datetime
    updated_at: datetime
    tier3_tools: list[str] | None
    """The tools of which an admin allowed tier 3 calls. Null is all of its tools."""
    access_request_id: str | None
    """The inbox item in which it waits for elevated access."""
    access_request: AccessRequest | None
    """That request, or else its last one if that was rejected, expired or went stale."""
    next_run_at: datetime | None
    """When its schedule is next due. Null unless it is enabled."""
    missing: list[str]
    """What a draft lacks to be enabled."""
    capabilities: list[str]
    """The names of its upstreams and skills."""
    runs: int
    last_run_at: datetime | None
    success_rate: float | None
    """Completed runs, of those that completed or failed. Null when there are none."""
    waiting_approvals: int
    activity: list[int]
    """Its actions in each of the last 14 spans of 24 hours, oldest first."""
    can_manage: bool
    can_use: bool
    """You may run it and read its traces."""


class AgentListing(Strict):
    q: Label | None = None
    """Words that must all appear in the name, goal, description, model, owner, capabilities, workspaces, team or
    persona. Letter case and accents do not count."""
    type: list[AgentType] = Field([])
    status: list[AgentStatus] = Field([])
    """By default, every status but `archived`."""
    obstacle: Obstacle | Literal["none"] | None = None
    hosting: Literal["external", "hosted"] | None = None
    owner: Label | None = None
    workspace_id: Label | None = None
    team_id: Label | None = None
    sort: Literal["name", "newest", "lastRun", "successRate", "activity"] = "name"
    limit: int = Field(50, ge=1, le=500)
    cursor: Label | None = None

    def admits(self, agent: AgentView, names: dict[str, str]) -> bool:
        words = (agent.name, agent.goal, agent.description, agent.model, agent.created_by, *agent.capabilities)
        text = unaccented(" ".join(filter(None, [*words, *map(names.get, agent.entry_ids())])))
        return (
            all(word in text for word in unaccented(self.q or "").split())
            and (not self.type or agent.type in self.type)
            and (agent.status in self.status if self.status else agent.status != "archived")
            and self.hosting in (None, agent.hosting)
            and self.obstacle in (None, agent.obstacle or "none")
            and (self.owner is None or unaccented(self.owner) == unaccented(agent.created_by or ""))
            and self.workspace_id in (None, *agent.workspace_ids)
            and self.team_id in (None, agent.team_id)
        )


class AgentPage(Page[AgentView]):
    total: int


_SORT_KEYS: dict[str, Callable[[AgentView], Any]] = {
    "name": lambda agent: 0,
    "newest": lambda agent: -agent.created_at.timestamp(),
    "lastRun": lambda agent: -agent.last_run_at.timestamp() if agent.last_run_at else 0,
    "successRate": lambda agent: 1 if agent.success_rate is None else -agent.success_rate,
    "activity": lambda agent: -sum(agent.activity),
}


def one(tx: Session, person: Caller, agent_id: str) -> AgentView:
    return views(tx, person, [records.get(tx, person, agent_id)])[0]


def page(tx: Session, person: Caller, listing: AgentListing) -> AgentPage:
    """Status and success rate are derived, so the tenant's agents are filtered and sorted here."""
    if not (listing.cursor or "0").isascii() or not (listing.cursor or "0").isdigit():
        raise Invalid("cursor must be the `nextCursor` of the previous page.")
    everyone = views(tx, person, tx.scalars(records.of_tenant(person.tenant)).all())
    key, names = _SORT_KEYS[listing.sort], library.names(tx, person.tenant)
    found = [agent for agent in everyone if listing.admits(agent, names)]
    found.sort(key=lambda agent: (key(agent), unaccented(agent.name)))
    end = (start := int(listing.cursor or 0)) + listing.limit
    return AgentPage(items=found[start:end], next_cursor=str(end) if found[end:] else None, total=len(found))


def views(tx: Session, person: Caller, agents: Sequence[Agent]) -> list[AgentView]:
    only = agents[0].id if len(agents) == 1 else None
    of_runs = [Run.agent_id == only if only else Run.tenant == person.tenant]
    of_actions = [Action.agent_id == only if only else Action.tenant == person.tenant]

    tally = select(Run.agent_id, Run.state, func.count()).where(*of_runs).group_by(Run.agent_id, Run.state)
    runs = Counter({(id, state): count for id, state, count in tx.execute(tally)})
    latest = select(func.max(Run.seq)).where(*of_runs).group_by(Run.agent_id)
    last = {
        row.agent_id: row
        for row in tx.execute(select(Run.agent_id, Run.state, Run.created_at).where(Run.seq.in_(latest)))
    }
    pending = select(Action.agent_id, func.count()).where(
        *of_actions, Action.execution_status == State.PENDING_APPROVAL
    )
    waiting = dict(tx.execute(pending.group_by(Action.agent_id)).all())
    starts = [now() - timedelta(days=n + 1) for n in range(_DAYS_OF_ACTIVITY)]
    age = case(*((Action.created_at >= start, n) for n, start in enumerate(starts))).label("age")
    recent = select(Action.agent_id, age).where(*of_actions, Action.created_at >= starts[-1]).subquery()
    by_day = select(recent.c.agent_id, recent.c.age, func.count()).group_by(*recent.c)
    busy = Counter({(id, n): count for id, n, count in tx.execute(by_day)})
    asked, names = requests.unmet(tx, person.tenant, agents), library.names(tx, person.tenant)
    memberships, connectable = library.memberships(tx, person), tokens.holders(tx, person.tenant)
    stopped = set(tx.scalars(select(Stop.target).where(Stop.tenant == person.tenant, Stop.scope != "upstream")))
    listeners = select(Conversation.agent_id).filter_by(tenant=person.tenant).distinct()
    connectable |= set(tx.scalars(listeners))  # Sayso itself proposes for these.

    def obstacle(agent: Agent) -> Obstacle | None:
        if agent.lifecycle is not Lifecycle.ENABLED:
            return None
        if stopped & {agent.id, person.tenant}:
            return "stopped"
        if agent.settings.hosting == "external" and agent.id not in connectable:
            return "no_token"
        return "run_paused" if runs[agent.id, RunState.PAUSED] else None

    def status(agent: Agent) -> str:
        if agent.lifecycle is not Lifecycle.ENABLED:
            return agent.lifecycle
        if runs[agent.id, RunState.RUNNING]:
            return "running"
        if runs[agent.id, RunState.WAITING_FOR_APPROVAL] or agent.id in waiting:
            return "waiting_for_approval"
        ended = last[agent.id].state if agent.id in last else None
        return str(ended) if ended in (RunState.COMPLETED, RunState.FAILED) else "idle"

    def view(agent: Agent) -> AgentView:
        settings, good = agent.settings, runs[agent.id, RunState.COMPLETED]
        judged = good + runs[agent.id, RunState.FAILED]
        upstreams, request = settings.grant(None).upstreams, asked.get(agent.id)
        schedule = settings.schedule if agent.lifecycle is Lifecycle.ENABLED else None
        return AgentView.model_validate(
            dict(settings)
            | {
                "id": agent.id,
                "name": agent.principal.name,
                "playbook": agent.principal.playbook,
                "status": str(status(agent)),
                "created_by": agent.created_by,
                "created_at": agent.principal.created_at,
                "updated_at": agent.updated_at,
                "tier3_tools": agent.tier_3_tools,
                "obstacle": obstacle(agent),
                "access_request_id": request.id if request and request.execution_status.is_open else None,
                "access_request": request,
                "next_run_at": schedule and schedule.next_after(now()),
                "missing": settings.lacks() if agent.lifecycle is Lifecycle.DRAFT else [],
                "capabilities": [*sorted(upstreams or ()), *(names[id] for id in settings.skill_ids if id in names)],
                "runs": sum(runs[agent.id, state] for state in RunState),
                "last_run_at": last[agent.id].created_at if agent.id in last else None,
                "success_rate": good / judged if judged else None,
                "waiting_approvals": waiting.get(agent.id, 0),
                "activity": [busy[agent.id, n] for n in reversed(range(_DAYS_OF_ACTIVITY))],
                "can_manage": records.may_manage(person, agent),
                "can_use": records.may_use(person, agent, memberships),
            }
        )

    return list(map(view, agents))
