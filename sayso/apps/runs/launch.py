"""Quick launch: a task for a saved agent or a persona, and what it is likely to cost."""

import asyncio
import json
import re
from dataclasses import replace
from itertools import chain, count
from typing import Self

from pydantic import model_validator
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.runs import control, script
from sayso.apps.runs.control import Launch, RunControl
from sayso.apps.runs.prompt import instructions
from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.tables import Run
from sayso.base.errors import Invalid
from sayso.base.wire import Label, Prose, Strict, Wire
from sayso.core.agent_settings import AgentSettings, Lifecycle, ModelName
from sayso.core.caller import Caller, Role, Scope
from sayso.core.identity import library, records
from sayso.core.identity.library import Persona
from sayso.core.identity.tokens import as_caller
from sayso.core.tables import Agent, Principal
from sayso.db.database import Database
from sayso.features.agents.changes import AgentChange, AgentEditor, NewAgent
from sayso.gateway.catalog import Catalog
from sayso.policy.grant import Autonomy

_CHARACTERS_A_TOKEN, _WRITTEN_A_TURN, _READ_A_TURN = 4, 300, 1000
_FEW_TURNS, _MANY_TURNS = 2, 8
_ENOUGH_RUNS = 3


class QuickLaunch(Strict):
    agent_id: Label | None = None
    persona_id: Label | None = None
    """It runs as your own guided agent of this persona, which takes the persona's tools and model at each launch."""
    model: ModelName | None = None
    """For a persona that has none."""
    task: Prose | None = None
    workspace_id: Label | None = None

    @model_validator(mode="after")
    def _names_one_agent(self) -> Self:
        if (self.agent_id is None) == (self.persona_id is None):
            raise ValueError("give `agentId` or `personaId`")
        if self.agent_id and self.model:
            raise ValueError("a saved agent runs on its own model")
        return self


class Estimate(Wire):
    model: str | None
    low: float | None
    high: float | None
    """US dollars. Both are null when the model's price is not known."""
    limit: float
    """The run stops after the turn in which it has spent this."""
    basis: str
    agent_id: str | None = None
    """The agent that would run. Null for a persona's first launch."""


class Launcher:
    def __init__(self, db: Database, catalog: Catalog, agents: AgentEditor, runs: RunControl) -> None:
        self._db, self._catalog, self._agents, self._runs = db, catalog, agents, runs

    async def launch(self, person: Caller, asked: QuickLaunch, key: str | None) -> Run:
        agent, settings = await self._db.read(_agent_to_run, person, asked)
        if agent is None:
            name = await self._db.read(_name_for, person, asked.persona_id or "")
            agent = await self._agents.create(person, NewAgent(**dict(settings), name=name))
        elif changed := {name: value for name, value in settings if value != getattr(agent.settings, name)}:
            await self._agents.change(person, agent.id, AgentChange(**changed))
        given = Launch(Trigger.PERSON, asked.task, asked.workspace_id, person.name, key)
        return await self._runs.start_for(person, agent.id, given)

    async def estimate(self, person: Caller, asked: QuickLaunch) -> Estimate:
        agent, settings = await self._db.read(_agent_to_run, person, asked)
        estimate = await self._estimate(person, asked, agent, settings)
        return estimate.model_copy(update={"agent_id": agent and agent.id})

    async def _estimate(
        self, person: Caller, asked: QuickLaunch, agent: Agent | None, settings: AgentSettings
    ) -> Estimate:
        model, limit = settings.model, settings.limits.cost
        if model is None:
            return Estimate(
                model=None, low=0, high=0, limit=limit, basis=script.NOTICE.replace("this ran", "this runs")
            )
        if agent and len(costs := await self._db.read(_recent_costs, agent.id, model)) >= _ENOUGH_RUNS:
            basis = f"The least and the most that its last {len(costs)} completed runs cost."
            return Estimate(model=model, low=min(costs), high=max(costs), limit=limit, basis=basis)

        caller = replace(person, role=Role.AGENT, grant=settings.grant(None), memory=settings.places("", person.tenant))
        if agent:
            caller = replace(as_caller(agent), grant=settings.grant(agent.tier_3_tools, agent.lifecycle))
        tools = await self._catalog.list_tools(caller)
        prompt = await self._db.read(instructions, person.tenant, "", settings, asked.workspace_id)
        offered = json.dumps([[tool.name, tool.description, tool.input_schema] for tool in tools])
        opening = len(prompt + offered + (asked.task or "")) // _CHARACTERS_A_TOKEN
        few, many = (min(turns, settings.limits.steps) for turns in (_FEW_TURNS, _MANY_TURNS))
        low, high = [await asyncio.to_thread(_price, model, opening, turns) for turns in (few, many)]
        size = f"about {opening:,} tokens of instructions and tools"
        basis = f"A guess from list prices: {few} to {many} turns on {size}."
        unpriced = f"The price of {model} is not known. The run stops at {settings.limits.tokens:,} tokens."
        return Estimate(model=model, low=low, high=high, limit=limit, basis=unpriced if low is None else basis)


def _agent_to_run(tx: Session, person: Caller, asked: QuickLaunch) -> tuple[Agent | None, AgentSettings]:
    """The agent, and the settings that it is to run with: for a persona, its tools and model as they are now.

    The agent is None for a persona that this person has not launched before, or whose agent was archived.
    """
    if asked.agent_id:
        saved = records.get_for_use(tx, person, asked.agent_id)
        control.require_hosted(saved)
        return saved, saved.settings
    [persona] = library.referred(tx, person.tenant, Persona, [asked.persona_id])
    goal = f"Carry out the tasks that {person.name} gives it."
    in_use = Agent.lifecycle.not_in([Lifecycle.DRAFT, Lifecycle.ARCHIVED])
    theirs = tx.scalars(records.of_tenant(person.tenant).where(Agent.created_by == person.name, in_use)).all()
    theirs = [one for one in theirs if (one.settings.persona_id, one.settings.hosting) == (asked.persona_id, "hosted")]
    # Its owner may have edited its goal or its name, and either still tells it from the agents that they built.
    named = re.compile(rf"{re.escape(_usual_name(person, persona.name))}( \d+)?")
    by_goal = (one for one in theirs if one.settings.goal == goal)
    agent = next(chain(by_goal, (one for one in theirs if named.fullmatch(one.principal.name))), None)
    if (model := asked.model or persona.model or (agent and agent.settings.model)) is None:
        raise Invalid(f"The persona {persona.name} has no model. Name one for this run.")
    if not (persona.mcp_ids or persona.connector_ids) or persona.permissions == []:
        raise Invalid(f"The persona {persona.name} needs at least one tool. Give it one in the library.")
    usual = {"autonomyLevel": Autonomy.GUIDED, "memoryScopes": [Scope.PERSONAL], "hosting": "hosted"}
    rest = agent.settings.model_dump() if agent else usual | {"goal": goal, "personaId": asked.persona_id}
    own = persona.model_dump(include={"avatar", "mcp_ids", "connector_ids", "permissions"})
    return agent, AgentSettings.model_validate(rest | own | {"model": model})


def _usual_name(person: Caller, persona: str) -> str:
    return re.sub(r"[^\w .@+'-]+", " ", f"{person.name[:60]}'s {persona[:60]}").strip()


def _name_for(tx: Session, person: Caller, persona_id: str) -> str:
    """If the usual name is taken, as by an archived agent, it gets a number."""
    plain = _usual_name(person, library.entry(tx, person.tenant, Persona, persona_id).name)
    names = (f"{plain} {number}" if number > 1 else plain for number in count(1))
    taken = set(tx.scalars(select(Principal.name).filter_by(tenant=person.tenant)))
    return next(name for name in names if name not in taken)


def _recent_costs(tx: Session, agent_id: str, model: str) -> list[float]:
    completed = select(Run.cost).filter_by(agent_id=agent_id, model=model, state=RunState.COMPLETED)
    return [cost for cost in tx.scalars(completed.order_by(Run.seq.desc()).limit(20)) if cost is not None]


def _price(model: str, opening: int, turns: int) -> float | None:
    """Each turn reads all that came before it."""
    from genai_prices import Usage, calc_price

    provider, _, name = model.partition(":")
    reads = (opening + turn * (_WRITTEN_A_TURN + _READ_A_TURN) for turn in range(turns))
    try:
        usages = [Usage(input_tokens=read, output_tokens=_WRITTEN_A_TURN) for read in reads]
        return float(sum(calc_price(usage, name, provider_id=provider).total_price for usage in usages))
    except LookupError:
        return None
