"""Creating and changing an agent. Every change of its access or status goes in the action log."""

from collections.abc import Callable
from typing import Literal
from uuid import uuid4

from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Invalid, suggest
from sayso.base.values import JsonObject
from sayso.base.wire import Label, parse
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.agent_settings import AgentSettings, Lifecycle
from sayso.core.caller import Caller
from sayso.core.identity import library, records
from sayso.core.identity.library import Persona, Template
from sayso.core.identity.tokens import holder_of
from sayso.core.policies import LivePolicy
from sayso.core.tables import Agent, Principal
from sayso.db.database import Database, advisory_lock
from sayso.features.agents import elevation, references, requests
from sayso.features.agents.elevation import TOOL_FIELDS, Available
from sayso.features.agents.references import HostingOptions
from sayso.upstreams.pool import Upstreams

_LIFECYCLES = {
    "draft": Lifecycle.DRAFT,
    "idle": Lifecycle.ENABLED,
    "paused": Lifecycle.PAUSED,
    "archived": Lifecycle.ARCHIVED,
}


class AgentChange(AgentSettings):
    """Only the fields that are sent change."""

    name: Label | None = None
    playbook: Label | None = None
    status: Literal["draft", "idle", "paused", "archived"] | None = None
    """`idle` enables it. The other statuses follow from its runs."""


class NewAgent(AgentSettings):
    name: Label
    playbook: Label | None = None
    status: Literal["draft", "idle"] = "idle"
    """A draft may be incomplete, and can do nothing."""
    template_id: Label | None = None
    """The template's settings stand for those that are not sent."""


class AgentEditor:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        upstreams: Upstreams,
        hosting: HostingOptions,
        on_lifecycle_change: Callable[[Session, str], None],
    ) -> None:
        """`on_lifecycle_change` gets the agent's id, in the transaction that enables, pauses or archives it."""
        self._db, self._policies, self._upstreams = db, policies, upstreams
        self.hosting, self._on_lifecycle_change = hosting, on_lifecycle_change

    async def create(self, person: Caller, new: NewAgent) -> Agent:
        available = Available(
            self._policies.current, await self._upstreams.tools(person.tenant, viewer=person.as_viewer)
        )

        def commit(tx: Session) -> Agent:
            _take_locks(tx, person)
            given = new.model_dump(include=new.model_fields_set - {"template_id"})
            start = _starting_point(tx, person, new)
            principal = Principal(id=str(uuid4()), tenant=person.tenant, name="", is_agent=True, created_at=now())
            agent = Agent(id=principal.id, principal=principal, lifecycle=Lifecycle.DRAFT, version=0)
            agent.created_by, agent.settings, agent.tier_3_tools = person.name, AgentSettings(), []
            return self._apply(tx, available, person, agent, parse(AgentChange, start | given | {"status": new.status}))

        return await self._db.write(commit)

    async def change(self, person: Caller, agent_id: str, wanted: AgentChange) -> Agent:
        # Stopping an agent must not wait for an upstream.
        tools = await self._upstreams.tools(person.tenant, viewer=person.as_viewer) if not _only_halts(wanted) else []

        def commit(tx: Session) -> Agent:
            _take_locks(tx, person)
            agent = records.get(tx, person, agent_id)
            if not (_only_halts(wanted) and wanted.status == "paused" and agent.lifecycle is not Lifecycle.ARCHIVED):
                records.require_manager(person, agent)  # anyone who sees an agent go wrong may pause it
            return self._apply(tx, Available(self._policies.current, tools), person, agent, wanted)

        return await self._db.write(commit)

    def _apply(self, tx: Session, available: Available, person: Caller, agent: Agent, change: AgentChange) -> Agent:
        was_draft, sent = agent.lifecycle is Lifecycle.DRAFT, change.model_fields_set
        wanted = _merged(agent, change)
        references.check(tx, self.hosting, self._upstreams, available, person, agent.settings, wanted)
        playbook = change.playbook if "playbook" in sent else agent.principal.playbook
        if playbook not in (None, agent.principal.playbook, *available.policy.playbooks):
            raise Invalid(
                f"The policy has no playbook {playbook!r}.{suggest(playbook or '', available.policy.playbooks)}"
            )
        lifecycle = _next_lifecycle(agent, change, wanted)
        if change.name is not None and (name := change.name.strip()) != (agent.principal.name or None):
            if holder_of(tx, person.tenant, name):
                raise Conflict(f"The name {name!r} is taken. Choose another.")
            agent.principal.name = name

        before = {} if was_draft else elevation.access_of(agent)
        if wanted.schedule and (lifecycle is not agent.lifecycle or not _same_times(wanted, agent.settings)):
            agent.due_after = now()
        part = None
        if lifecycle is Lifecycle.DRAFT:
            agent.settings = wanted
        elif person.is_admin:
            if was_draft:
                agent.tier_3_tools = None
            elif agent.tier_3_tools is not None:  # an admin grants what they add, and not what was refused before
                added = available.tier_3(wanted, playbook) - available.tier_3(agent.settings, agent.principal.playbook)
                agent.tier_3_tools = sorted({*agent.tier_3_tools, *added})
            agent.settings = wanted
        else:
            part = elevation.split(available, agent, wanted, playbook, tools_chosen=bool(sent & TOOL_FIELDS))
            agent.settings, agent.tier_3_tools = part.settings, part.tier_3_tools
        old_lifecycle, agent.lifecycle, agent.principal.playbook = agent.lifecycle, lifecycle, playbook
        agent.version, agent.updated_at = agent.version + 1, now()
        if wanted.schedule and agent.scheduled_version is None:
            agent.scheduled_version = 0
        tx.add(agent)
        tx.flush()

        if lifecycle is not Lifecycle.DRAFT:
            _log(tx, person, agent, before, old_lifecycle, available.policy.version)
            # Whoever asked takes a part back by choosing that setting again. An admin would reject the request.
            chosen = set() if person.is_admin else {AgentChange.model_fields[name].alias or name for name in sent}
            requests.follow(tx, person, agent, available.policy.version, part.asked if part else {}, chosen)
        if lifecycle is not old_lifecycle:
            blockers.wake_held(tx, person.tenant, agent.id)
            self._on_lifecycle_change(tx, agent.id)
        return agent


def _only_halts(wanted: AgentChange) -> bool:
    return wanted.model_fields_set == {"status"} and wanted.status in ("paused", "archived")


def _take_locks(tx: Session, person: Caller) -> None:
    blockers.block_claims(tx, person.tenant)
    advisory_lock(tx, f"library {person.tenant}")


def _starting_point(tx: Session, person: Caller, new: NewAgent) -> JsonObject:
    start: JsonObject = {}
    for template in library.referred(tx, person.tenant, Template, [new.template_id]):
        settings = template.settings(library.names(tx, person.tenant))
        start = settings.model_dump(exclude_defaults=True) | {"playbook": template.playbook}
    for persona in library.referred(tx, person.tenant, Persona, [new.persona_id]):
        tools = set() if start.get("mcpIds") or new.model_fields_set & TOOL_FIELDS else TOOL_FIELDS
        start = persona.model_dump(include={"avatar", "model", *tools}, exclude_none=True) | start
    return start


def _same_times(one: AgentSettings, other: AgentSettings) -> bool:
    times = {"schedule": {"cron", "every_seconds", "time_zone"}}
    return one.model_dump(include=times) == other.model_dump(include=times)


def _merged(agent: Agent, change: AgentChange) -> AgentSettings:
    given = change.model_dump(include=change.model_fields_set & set(AgentSettings.model_fields))
    old = agent.settings.model_dump()
    if agent.lifecycle is Lifecycle.DRAFT and (change.model or change.script):
        given.setdefault("hosting", "hosted")
    if agent.lifecycle is not Lifecycle.DRAFT and given.get("hosting", old["hosting"]) != old["hosting"]:
        raise Invalid(f"The agent is {old['hosting']}, and that cannot change. Create another.")
    for one, other in (("mcpIds", "connectorIds"), ("connectorIds", "mcpIds")):
        if given.get(one) is not None and old[other] is None:  # naming some upstreams ends "all of them"
            given.setdefault(other, [])
    if "schedule" not in given and old["schedule"] and "workspaceIds" in given:
        # Its scheduled runs stay where they were, for as long as the agent does.
        place = old["schedule"]["workspaceId"] or (old["workspaceIds"][0] if len(old["workspaceIds"]) == 1 else None)
        if len(given["workspaceIds"]) > 1 or place not in given["workspaceIds"]:
            given["schedule"] = old["schedule"] | {"workspaceId": place if place in given["workspaceIds"] else None}
    return AgentSettings.model_validate(old | given)


def _next_lifecycle(agent: Agent, change: AgentChange, wanted: AgentSettings) -> Lifecycle:
    lifecycle = _LIFECYCLES[change.status] if change.status else agent.lifecycle
    if agent.lifecycle is not Lifecycle.DRAFT:
        if lifecycle is Lifecycle.DRAFT:
            raise Conflict("An agent that has been enabled cannot be a draft again. Pause it.")
        missing = [what for what in wanted.lacks() if what not in agent.settings.lacks()]
    elif lifecycle in (Lifecycle.PAUSED, Lifecycle.ARCHIVED):
        raise Conflict("The agent is a draft, which does nothing. Delete it, or leave it.")
    else:
        missing = wanted.lacks() if lifecycle is Lifecycle.ENABLED else []
    if missing:
        draft = " Until it has that, it can be saved as a draft." if agent.version == 0 else ""
        raise Invalid(f"The agent needs {', '.join(missing)}.{draft}")
    return lifecycle


def _log(tx: Session, person: Caller, agent: Agent, before: JsonObject, lifecycle: Lifecycle, policy: str) -> None:
    before = before | {"status": lifecycle.value}
    after = elevation.access_of(agent) | {"status": agent.lifecycle.value}
    if changed := {name: value for name, value in after.items() if name not in before or before[name] != value}:
        name = "change_agent_status" if list(changed) == ["status"] else "change_agent_access"
        done = Alteration(name, agent.principal.name, before, {"agentId": agent.id, **changed})
        administrative.log_done(tx, person, done, policy)


def drop_upstream(tx: Session, admin: Caller, name: str, policy: str) -> None:
    """Takes a server that is being removed from the agents, personas and templates that have it."""
    _take_locks(tx, admin)
    for agent in tx.scalars(records.of_tenant(admin.tenant)).all():
        before = elevation.access_of(agent)
        if (after := references.without_upstream(before, name)) != before:
            kept = references.without_upstream(agent.settings.model_dump(), name)
            agent.settings, agent.tier_3_tools = AgentSettings.model_validate(kept), after["tier3Tools"]
            agent.version, agent.updated_at = agent.version + 1, now()
            if agent.lifecycle is not Lifecycle.DRAFT:
                _log(tx, admin, agent, before, agent.lifecycle, policy)
                requests.follow(tx, admin, agent, policy, {})
    for persona in library.entries(tx, admin.tenant, Persona):
        persona.body = references.without_upstream(persona.body, name)
    for template in library.entries(tx, admin.tenant, Template):
        template.body = template.body | {"agent": references.without_upstream(template.body["agent"], name)}


def delete_draft(tx: Session, person: Caller, agent_id: str) -> None:
    _take_locks(tx, person)
    records.require_manager(person, agent := records.get(tx, person, agent_id))
    if agent.lifecycle is not Lifecycle.DRAFT:
        raise Conflict("Only a draft can be deleted. Archive this agent, which keeps its log.")
    tx.delete(agent)
    tx.flush()
    tx.delete(agent.principal)
