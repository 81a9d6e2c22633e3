"""The steps of one turn that only read: its context, its memories, its plan, and the plan's fit to the contract."""

import logging
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.context import ContextCache
from sayso.apps.conversations.opening import agent_of
from sayso.apps.conversations.tables import Chunk, Conversation, HeardCall
from sayso.apps.conversations.tools import Toolset
from sayso.apps.memory.notes import Notes, Recall
from sayso.apps.planning.talk import Memory, PlannedCall, State, Step, Utterance
from sayso.base.errors import Unavailable
from sayso.base.values import storable
from sayso.core.caller import Caller
from sayso.core.judge import missing_arguments
from sayso.core.states import DONE, UNSETTLED
from sayso.core.states import State as ActionState
from sayso.core.tables import Action
from sayso.db.database import Database
from sayso.policy.model import Policy

log = logging.getLogger(__name__)

_RECALLED = 5


@dataclass(frozen=True)
class TurnInput:
    """A conversation just before its next turn."""

    conversation: Conversation
    agent: Caller
    turn: Utterance
    state: State
    pending: frozenset[str]
    """The keys of the recent calls that no person has decided."""
    edited: frozenset[str]
    """The keys of those that a reviewer has edited."""
    calls_version: int


async def build_context(db: Database, cache: ContextCache, id: str) -> TurnInput | None:
    """Returns None when every turn has been planned."""
    cached = await cache.get(id)

    def read(tx: Session) -> TurnInput | None:
        conversation = tx.scalars(select(Conversation).filter_by(id=id)).one()
        chunk = tx.scalar(select(Chunk).filter_by(conversation_id=id, turn=conversation.planned + 1))
        if chunk is None:
            return None
        # This is read before the context, so a change between the two makes the turn stale, and is not lost.
        calls_version = records.calls_version(tx, id)
        if cached and (cached.planned, cached.calls_version) == (conversation.planned, calls_version):
            state = State.model_validate_json(cached.context)
        else:
            state = state_of(conversation)
        recent = HeardCall.conversation_id == id, HeardCall.key.in_([call.key for call in state.calls])
        facts = select(HeardCall.key, Action.execution_status, Action.edited_fingerprint).join(Action).where(*recent)
        rows = tx.execute(facts).all()
        statuses = {key: status for key, status, _ in rows}
        edited = frozenset(key for key, _, edit in rows if edit is not None)
        stopped = {key for key, status in statuses.items() if status not in UNSETTLED | DONE}
        pending = frozenset(key for key, status in statuses.items() if status is ActionState.PENDING_APPROVAL)
        turn = Utterance(number=conversation.planned + 1, speaker=chunk.speaker, text=chunk.text)
        state = state.settle(*set(statuses) - pending, reopened=pending).reviewed(edited=edited, stopped=stopped)
        return TurnInput(conversation, agent_of(tx, conversation), turn, state, pending, edited, calls_version)

    return await db.read(read)


def state_of(conversation: Conversation) -> State:
    return State.model_validate_json(conversation.context) if conversation.context else State(today=conversation.today)


async def recall_memory(notes: Notes, scene: TurnInput) -> list[Memory]:
    if not scene.agent.memory or scene.agent.grant.halted or not scene.turn.text.strip():
        return []
    found = await notes.recall(scene.agent, Recall(query=scene.turn.text[:1000], limit=_RECALLED))
    return [Memory(id=note.id, text=note.text) for note in found]


async def plan(toolset: Toolset, scene: TurnInput, memories: list[Memory]) -> Step | None:
    """Returns None if the planner broke on this turn, which must not hold up the turns after it."""
    try:
        step = await toolset.planner.step(scene.state, scene.turn, memories)
    except Unavailable:
        raise
    except Exception:
        log.exception("conversation %s: the planner failed on turn %d", scene.conversation.id, scene.turn.number)
        return None
    if step.model_failure:
        log.warning(
            "conversation %s: the deterministic planner stood in: %s", scene.conversation.id, step.model_failure
        )
    return step


def validate(policy: Policy, toolset: Toolset, step: Step | None) -> list[PlannedCall]:
    """A call whose tool has gone since it was proposed can still be taken back."""
    return [
        as_proposed(policy, toolset, call) if call.tool in toolset.tools else call
        for call in (step.changed if step else ())
        if call.tool in toolset.tools or call.withdrawn or call.retraction
    ]


def as_proposed(policy: Policy, toolset: Toolset, call: PlannedCall) -> PlannedCall:
    """Returns the call under its tool's full name, with all that it lacks. The gate checks the values."""
    tool = toolset.tools[call.tool]
    missing = missing_arguments(tool, [*call.arguments, *policy.idempotency_arguments(tool.name)])
    said = {"tool": str(tool.name), "missing": missing, "reasoning": storable(call.reasoning)[:4000]}
    return call.model_copy(update=said)
