"""A conversation, its transcript and its proposals, as every interface shows them."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal

from pydantic import ConfigDict, Field
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.records import Paging
from sayso.apps.conversations.tables import Chunk, HeardCall
from sayso.apps.memory.notes import places_of
from sayso.apps.memory.tables import Note
from sayso.apps.planning.talk import Memory, Quote
from sayso.base.values import JsonObject
from sayso.base.wire import Label, Page, Wire
from sayso.core.caller import Caller
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.views import ActionView, ActionViews

_OUT_OF_REACH = "A note in a memory that you have no access to."


class ConversationView(Wire):
    model_config = ConfigDict(from_attributes=True)

    id: str
    title: str | None
    agent_id: str
    agent_name: str
    created_by: str
    upstreams: list[str]
    grouped: bool
    """Its proposals have its id as their `groupId`."""
    today: date
    last_number: int
    """The highest chunk number that is stored, and every lower one is too. That chunk may still be interim."""
    turns: int
    """How many chunks are final."""
    planned: int
    """How many of those the planner has taken."""
    problem: str | None
    """Why planning is waiting. It goes on by itself, and misses nothing."""
    redacted: bool
    """Its title, transcript and evidence have been removed."""
    created_at: datetime
    updated_at: datetime
    ended_at: datetime | None


class ListedConversation(ConversationView):
    proposed: int = 0
    waiting: int = 0
    """Proposals that wait for a person."""


class ChunkView(Wire):
    number: int
    speaker: str
    text: str
    final: bool
    turn: int | None
    """Its place among the final chunks, by which evidence points to it."""
    at: datetime
    problem: str | None
    """Why the planner passed over it."""


class ProposalView(Wire):
    key: str
    """The same through every revision."""
    tool: str
    arguments: JsonObject
    """As the talk has them. What would be sent is in `action`."""
    missing: list[str]
    """Required arguments that the talk has not given."""
    confidence: float
    planner: Literal["deterministic", "model"]
    evidence: list[Quote]
    memories: list[Memory] = Field(description="The notes that gave it a value, unless they have been removed since.")
    withdrawn: bool
    retraction: Quote | None
    """The words that took it back. If it is not `withdrawn`, they came too late, and `action` says whether it ran."""
    added_by: str | None
    """Who chose its tool for a line, if the planner did not."""
    restored_by: str | None
    """Who put it back after it was withdrawn."""
    overruled: bool
    """The talk changed it after a reviewer's edit, and the edit stands."""
    problem: str | None
    """Why it has no action."""
    action: ActionView | None


class ToolChoice(Wire):
    name: str
    title: str
    description: str | None


class ProposalListing(Paging):
    action_id: Label | None = None

    def conditions(self) -> list[ColumnElement[bool]]:
        return [HeardCall.action_id == self.action_id] if self.action_id else []


def conversations(tx: Session, caller: Caller, paging: Paging) -> Page[ListedConversation]:
    found = records.newest(tx, caller, paging)
    listed = {one.id: ListedConversation.model_validate(one) for one in found[: paging.limit]}
    waits = func.count().filter(Action.execution_status == State.PENDING_APPROVAL)
    tally = select(Action.conversation_id, func.count(), waits).where(Action.conversation_id.in_(listed))
    for id, proposed, waiting in tx.execute(tally.group_by(Action.conversation_id)):
        listed[id or ""].proposed, listed[id or ""].waiting = proposed, waiting
    return Page(items=list(listed.values()), next_cursor=_cursor([one.seq for one in found], paging))


def transcript(tx: Session, caller: Caller, id: str, paging: Paging, *only: ColumnElement[bool]) -> Page[ChunkView]:
    query = select(Chunk).filter_by(conversation_id=records.get(tx, caller, id).id).order_by(Chunk.number)
    later = [Chunk.number > int(paging.cursor)] if paging.cursor else []
    found = tx.scalars(query.where(*later, *only).limit(paging.limit + 1)).all()
    fields = ChunkView.model_fields.keys() - {"final"}
    items = [ChunkView(final=bool(one.turn), **{name: getattr(one, name) for name in fields}) for one in found]
    return Page(items=items[: paging.limit], next_cursor=_cursor([one.number for one in found], paging))


def proposals(
    tx: Session, action_views: ActionViews, caller: Caller, id: str, paging: Paging, *only: ColumnElement[bool]
) -> Page[ProposalView]:
    query = (
        select(HeardCall, Action).outerjoin(Action).where(HeardCall.conversation_id == records.get(tx, caller, id).id)
    )
    later = [HeardCall.seq > int(paging.cursor)] if paging.cursor else []
    found = tx.execute(query.where(*later, *only).order_by(HeardCall.seq).limit(paging.limit + 1)).all()
    used = {note for heard, _ in found for note in heard.call.memories}
    notes = tx.scalars(select(Note).where(Note.id.in_(used), Note.tenant == caller.tenant)).all() if used else []
    reached = set(caller.memory if caller.is_agent or not notes else places_of(tx, caller))
    texts = {note.id: note.text if (note.scope, note.owner_id) in reached else _OUT_OF_REACH for note in notes}
    items = [
        ProposalView(
            **heard.call.model_dump(exclude={"reasoning", "memories"}),
            memories=[Memory(id=id, text=texts[id]) for id in heard.call.memories if id in texts],
            overruled=heard.overruled,
            problem=heard.problem,
            action=action_views.of(caller, action) if action else None,
        )
        for heard, action in found[: paging.limit]
    ]
    return Page(items=items, next_cursor=_cursor([heard.seq for heard, _ in found], paging))


def proposal(tx: Session, action_views: ActionViews, caller: Caller, id: str, key: str) -> ProposalView:
    return proposals(tx, action_views, caller, id, Paging(), HeardCall.key == key).items[0]


def _cursor(places: Sequence[int], paging: Paging) -> str | None:
    return str(places[paging.limit - 1]) if len(places) > paging.limit else None
