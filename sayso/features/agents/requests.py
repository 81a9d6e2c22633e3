"""An agent's request for elevated access, which follows the agent through its changes."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.values import JsonObject, same
from sayso.base.wire import Wire
from sayso.core import administrative, notes
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.repository import load, lock
from sayso.core.states import State
from sayso.core.tables import Action, Agent, Principal
from sayso.features.agents import elevation
from sayso.policy.model import OWN_UPSTREAM

_UNMET = (State.PENDING_APPROVAL, State.REJECTED, State.EXPIRED, State.STALE)


class AccessRequest(Wire):
    id: str
    """Its inbox item."""
    execution_status: State
    asks_for: list[str]
    """In words."""
    high_autonomy: bool
    organization_memory: bool
    decided_by: str | None
    note: str | None


def follow(
    tx: Session, person: Caller, agent: Agent, policy: str, asked: JsonObject, taken_back: Collection[str] = ()
) -> None:
    """Leaves one request waiting, for what is `asked` now and what was asked before and is not `taken_back`.

    An admin approves a request for the access that it shows, so a change of that access makes a new one.
    """
    everyones = administrative.waiting(tx, person.tenant, elevation.REQUEST)
    own = [lock(tx, one.id) for one in everyones if (one.arguments or {}).get("agentId") == agent.id]
    waiting = [one for one in own if one.execution_status is State.PENDING_APPROVAL]
    earlier = [{key: value for key, value in (one.arguments or {}).items() if key not in taken_back} for one in waiting]
    wanted, access = elevation.outstanding(agent, asked, *earlier), elevation.access_of(agent)
    arguments = {"agentId": agent.id, **wanted}
    if any(same(one.arguments, arguments) and one.baseline and same(one.baseline.shown(), access) for one in waiting):
        return
    sequel = "a new request takes its place" if wanted else "it no longer needs this"
    for one in waiting:
        administrative.withdraw(tx, one.id, person, f"The agent was changed, and {sequel}.")
    if wanted:
        name, words = agent.principal.name, elevation.in_words(wanted, agent.tier_3_tools)
        author = person if asked else replace(person, id=waiting[0].agent_id, name=waiting[0].agent_name)
        request = Alteration(elevation.REQUEST, name, access, arguments, f"The agent's goal: {agent.settings.goal}")
        why = f"Only an admin can give the agent {name} {'; '.join(words)}."
        administrative.ask_admin(tx, author, request, policy, why)


def unmet(tx: Session, tenant: str, agents: Collection[Agent]) -> dict[str, AccessRequest]:
    """Each agent's waiting request, or else its last one, if that left it without the access."""
    people = select(Principal.id).filter_by(tenant=tenant, is_agent=False)
    query = select(Action.id, Action.execution_status, Action.arguments).where(
        Action.agent_id.in_(people), Action.tool == f"{OWN_UPSTREAM}.{elevation.REQUEST}"
    )
    in_order = query.order_by(Action.execution_status == State.PENDING_APPROVAL, Action.seq)
    latest = {(row.arguments or {}).get("agentId"): row for row in tx.execute(in_order)}
    found = {}
    for agent in agents:
        row = latest.get(agent.id)
        if row and row.execution_status in _UNMET and (asked := elevation.outstanding(agent, row.arguments)):
            action = load(tx, row.id)
            found[agent.id] = AccessRequest(
                id=row.id,
                execution_status=row.execution_status,
                asks_for=elevation.in_words(asked, agent.tier_3_tools),
                high_autonomy="autonomyLevel" in asked,
                organization_memory="memoryScopes" in asked,
                decided_by=action.decided_by,
                note=notes.of_verdict(action),
            )
    return found
