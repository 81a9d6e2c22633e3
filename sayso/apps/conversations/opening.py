"""Starting a conversation: in whose name it proposes, and to which upstreams."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from uuid import NAMESPACE_URL, uuid4, uuid5

from pydantic import Field
from sqlalchemy.orm import Session

from sayso.apps.conversations.tables import Conversation
from sayso.apps.conversations.tools import proposable
from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, NotFound, suggest
from sayso.base.wire import Label, Strict
from sayso.core.agent_settings import KNOWN_BY_TOKEN
from sayso.core.caller import Caller, Scope
from sayso.core.identity import records as agents
from sayso.core.identity.tokens import add_enabled_agent, agent_by_id, as_caller, holder_of
from sayso.core.policies import LivePolicy
from sayso.core.tables import Agent
from sayso.db.database import Database
from sayso.policy.grant import Autonomy
from sayso.upstreams.pool import Upstreams

_LISTENER = "conversation-listener"
_LISTENER_SETTINGS = KNOWN_BY_TOKEN.model_copy(
    update={
        "goal": "Propose the calls that people ask for in conversations.",
        "autonomy_level": Autonomy.MANUAL,
        "memory_scopes": [Scope.PERSONAL, Scope.ORGANIZATION],
    }
)


class NewConversation(Strict):
    title: Label | None = None
    upstreams: list[Label] | None = Field(None, min_length=1, max_length=200)
    """Those whose tools it may propose. By default, all that its agent can write to just now."""
    agent_id: Label | None = None
    """For a person: the agent in whose name and scope it proposes. By default, the tenant's conversation-listener."""
    group: bool = False
    """Make its proposals one group, which runs in the order proposed."""
    today: date | None = Field(None, ge=date(1970, 1, 1), le=date(2999, 12, 31))
    """What "tomorrow" and "Friday" are counted from. By default, today in UTC."""


class Opener:
    def __init__(self, db: Database, policies: LivePolicy, upstreams: Upstreams) -> None:
        self._db, self._policies, self._upstreams = db, policies, upstreams

    async def open(self, caller: Caller, new: NewConversation) -> Conversation:
        agent = await self._db.write(_agent_for, caller, new.agent_id)
        if agent.grant.halted:
            raise Conflict(f"The agent {agent.name} is {agent.grant.halted}, so it cannot listen.")
        # A reviewer could otherwise reach every MCP server by saying a call and then approving it.
        connectors_only = not (caller.is_agent or caller.is_admin or new.agent_id)
        conversation = Conversation(
            id=str(uuid4()),
            tenant=caller.tenant,
            agent_id=agent.id,
            agent_name=agent.name,
            creator_id=caller.id,
            created_by=caller.name,
            works_for=agent.works_for,
            upstreams=await self._choose_upstreams(agent, new.upstreams, connectors_only=connectors_only),
            grouped=new.group,
            today=new.today or now().date(),
            title=new.title,
            created_at=now(),
            updated_at=now(),
        )
        await self._db.write(lambda tx: tx.add(conversation))
        return conversation

    async def _choose_upstreams(self, agent: Caller, asked: list[str] | None, *, connectors_only: bool) -> list[str]:
        tools = await self._upstreams.tools(agent.tenant)
        known = self._upstreams.of_tenant(agent.tenant)
        reachable = {name: one for name, one in known.items() if one.upstream.openapi or not connectors_only}
        reachable = {name: one for name, one in reachable.items() if not one.upstream.per_user}
        writable = {tool.name.upstream for tool in proposable(self._policies.current, agent, tools)}
        for name in asked or ():
            if name not in known:
                raise Invalid(f"There is no upstream {name!r}.{suggest(name, known)}")
            if known[name].upstream.per_user:
                raise Invalid(
                    f"{name} is `per_user`. Anyone can speak in a conversation, so none uses a person's account."
                )
            if name not in reachable:
                raise Forbidden(f"{name} is an MCP server. Name an agent of yours that has it, with `agentId`.")
            if known[name].tools is None:
                raise known[name].unavailable()
            if name not in writable:
                raise Invalid(f"{name} has no tool that changes anything and that the agent {agent.name} may use.")
        if chosen := [name for name in reachable if name in writable and (asked is None or name in asked)]:
            return chosen
        if unlisted := [one for one in reachable.values() if one.tools is None]:
            raise unlisted[0].unavailable()
        fix = "Add an OpenAPI upstream, or name an agent with `agentId`" if connectors_only else "Grant it one"
        raise Invalid(f"The agent {agent.name} has no tool that a conversation could propose. {fix}.")


def agent_of(tx: Session, conversation: Conversation) -> Caller:
    """Returns the conversation's agent with its present settings."""
    return replace(
        agent_by_id(tx, conversation.agent_id), conversation_id=conversation.id, works_for=conversation.works_for
    )


def stand_in_for(tx: Session, caller: Caller, conversation: Conversation) -> Caller | None:
    """Returns the listener, if the caller could not have started a conversation with this one's agent.

    Such a reviewer could otherwise reach all that agent's tools, by choosing one for a line and then approving it.
    """
    if caller.is_agent or caller.is_admin or caller.id == conversation.creator_id:
        return None
    with suppress(Forbidden, NotFound):
        agents.get_for_use(tx, caller, conversation.agent_id)
        return None
    return as_caller(_listener(tx, caller.tenant))


def _agent_for(tx: Session, caller: Caller, agent_id: str | None) -> Caller:
    if caller.is_agent:
        if agent_id not in (None, caller.id):
            raise Forbidden("An agent listens in its own name. Leave out `agentId`.")
        return caller
    return as_caller(agents.get_for_use(tx, caller, agent_id) if agent_id else _listener(tx, caller.tenant))


def _listener(tx: Session, tenant: str) -> Agent:
    """The listener is found by its id, so that what an admin has set still holds when it is renamed."""
    id, namesake = str(uuid5(NAMESPACE_URL, f"{_LISTENER} {tenant}")), holder_of(tx, tenant, _LISTENER)
    if agent := tx.get(Agent, id):
        return agent
    if namesake:
        raise Conflict(f"The name {_LISTENER} is taken, so name the agent that is to listen with `agentId`.")
    return add_enabled_agent(tx, id, tenant, _LISTENER, _LISTENER_SETTINGS)
