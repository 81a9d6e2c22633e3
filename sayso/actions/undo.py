"""The Undo button. It proposes the compensating call as an action of its own, which a person then approves."""

import asyncio

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from sayso.actions import queries
from sayso.actions.admission import Taken
from sayso.actions.compensation import undoing_call
from sayso.actions.intake import propose
from sayso.actions.proposal import Proposal
from sayso.actions.states import DONE, UNSETTLED
from sayso.agents.settings import KNOWN_BY_TOKEN
from sayso.identity.caller import Caller
from sayso.identity.tokens import add_enabled_agent, as_caller
from sayso.policy.grant import Autonomy
from sayso.policy.summary import title_of
from sayso.review import routing
from sayso.runtime import Runtime
from sayso.store.database import serialise
from sayso.store.tables import Action, Agent

_NAME = "Sayso (undo)"
"""No token can have this name."""
_SETTINGS = KNOWN_BY_TOKEN.model_copy(
    update={"autonomy_level": Autonomy.MANUAL, "goal": "Propose the undoing of an action when a person asks for it."}
)


async def undo(rt: Runtime, person: Caller, action_id: str, note: str | None) -> Taken:
    """While an earlier undo is under way, or once one has run, that is the answer."""

    def look(tx: Session) -> tuple[Action, Action | None, int]:
        original = queries.get(tx, person, action_id)
        routing.seats(tx, person, original)
        tries = tx.execute(select(func.count()).where(Action.undoes == original.id)).scalar_one()
        standing = select(Action).where(Action.undoes == original.id, Action.execution_status.in_(DONE | UNSETTLED))
        return original, tx.scalar(standing.limit(1)), tries

    original, earlier, tries = await rt.db.read(look)
    if earlier:
        return Taken(earlier, repeat=True)
    call, title = undoing_call(rt.policy, original), title_of(rt.policy, original.action_type, original.tool)
    proposal = Proposal(
        tool=str(call.tool),
        arguments=call.arguments,
        confidence=call.confidence,
        reasoning=f'{person.name} asked to undo "{title}" by {original.agent_name}. {note or ""}'.strip()[:20_000],
        subject_id=original.subject_id,
        idempotency_key=f"undo {original.id} {tries}",
    )
    undoer = await rt.db.write(_undoer, person.tenant)
    return (await propose(rt, undoer, [proposal], asyncio.Event(), undoing=original))[0]


def _undoer(tx: Session, tenant: str) -> Caller:
    """An agent of its own, since the one that acted may be paused by now, or never have had the undoing tool."""
    serialise(tx, id := f"undo-{tenant}")
    return as_caller(tx.get(Agent, id) or add_enabled_agent(tx, id, tenant, _NAME, _SETTINGS))
