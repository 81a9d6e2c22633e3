import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from api.context import Anyone, AppServices, Wait
from sayso.apps.conversations import views
from sayso.apps.conversations.by_hand import NewProposal
from sayso.apps.conversations.chunks import MAX_CHUNKS, NewChunk, Receipt, discard
from sayso.apps.conversations.opening import NewConversation
from sayso.apps.conversations.records import Paging
from sayso.apps.conversations.views import (
    ChunkView,
    ConversationView,
    ListedConversation,
    ProposalListing,
    ProposalView,
    ToolChoice,
)
from sayso.apps.planning.transcripts import read_transcript
from sayso.base.errors import TooLarge
from sayso.base.wire import Page, Strict, parse
from sayso.core.caller import Caller

router = APIRouter(prefix="/conversations", tags=["conversations"])

_FILE_TYPES = {
    "text/plain": {"schema": {"type": "string"}},
    "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
}
_A_FILE = {"requestBody": {"required": True, "content": _FILE_TYPES}}


Paged = Annotated[Paging, Query()]


class NewChunks(Strict):
    items: list[NewChunk] = Field(min_length=1, max_length=500)


@router.post("", status_code=201)
async def open_conversation(services: AppServices, caller: Anyone, new: NewConversation) -> ConversationView:
    """Then stream its chunks over the WebSocket at `/v1/conversations/{id}/stream`, or post or import them."""
    return ConversationView.model_validate(await services.conversations.open(caller, new))


@router.get("")
async def list_conversations(services: AppServices, caller: Anyone, paging: Paged) -> Page[ListedConversation]:
    """Newest first."""
    return await services.db.read(views.conversations, caller, paging)


@router.get("/{id}")
async def get_conversation(services: AppServices, caller: Anyone, id: str, wait: Wait = 0) -> ConversationView:
    """With `wait`, it answers once every final chunk has been planned."""
    return await _once_planned(services, caller, id, wait)


@router.delete("/{id}", status_code=204)
async def discard_conversation(services: AppServices, caller: Anyone, id: str) -> None:
    """Only one in which nothing has been said."""
    await services.db.write(discard, caller, id)


@router.post("/{id}/chunks")
async def add_chunks(services: AppServices, caller: Anyone, id: str, chunks: NewChunks) -> Page[Receipt]:
    """Store all of them or none. Sending a chunk again changes nothing."""
    return Page(items=await services.conversations.add_chunks(caller, id, chunks.items))


@router.post("/{id}/import", openapi_extra=_A_FILE)
async def import_transcript(
    services: AppServices, caller: Anyone, id: str, request: Request, wait: Wait = 0
) -> ConversationView:
    """The body is a text, Word, WebVTT or SRT file. Its turns become chunks from 1, so a repeat changes nothing."""
    await _once_planned(services, caller, id, 0)
    await services.conversations.add_chunks(caller, id, await asyncio.to_thread(_chunks_of, await request.body()))
    return await _once_planned(services, caller, id, wait)


@router.post("/{id}/end")
async def end_conversation(services: AppServices, caller: Anyone, id: str, wait: Wait = 0) -> ConversationView:
    """It takes no more chunks. What was said is still planned, and its proposals stay in the inbox."""
    await services.conversations.end(caller, id)
    return await _once_planned(services, caller, id, wait)


@router.get("/{id}/chunks")
async def list_chunks(services: AppServices, caller: Anyone, id: str, paging: Paged) -> Page[ChunkView]:
    return await services.db.read(views.transcript, caller, id, paging)


@router.get("/{id}/proposals")
async def list_proposals(
    services: AppServices, caller: Anyone, id: str, listing: Annotated[ProposalListing, Query()]
) -> Page[ProposalView]:
    """Oldest first. Each is decided in the inbox, by its action's id."""
    return await services.db.read(views.proposals, services.views, caller, id, listing, *listing.conditions())


@router.get("/{id}/tools")
async def list_choices(services: AppServices, caller: Anyone, id: str) -> Page[ToolChoice]:
    """Those that the caller may choose for a line."""
    return Page(items=await services.by_hand.tools(caller, id))


@router.post("/{id}/proposals")
async def propose_from_line(services: AppServices, caller: Anyone, id: str, asked: NewProposal) -> ProposalView:
    """The line fills what it can, and the call waits for review. If it is there already, that one is the answer."""
    key = await services.by_hand.add(caller, id, asked)
    return await services.db.read(views.proposal, services.views, caller, id, key)


@router.post("/{id}/proposals/{key}/restore")
async def restore_proposal(services: AppServices, caller: Anyone, id: str, key: str) -> ProposalView:
    """A withdrawn proposal gets a new action, which waits for review. Restoring one that stands changes nothing."""
    await services.by_hand.restore(caller, id, key)
    return await services.db.read(views.proposal, services.views, caller, id, key)


async def _once_planned(services: AppServices, caller: Caller, id: str, seconds: float) -> ConversationView:
    return ConversationView.model_validate(await services.conversation_follower.wait_until_planned(caller, id, seconds))


def _chunks_of(transcript: bytes) -> list[NewChunk]:
    if len(turns := read_transcript(transcript)) > MAX_CHUNKS:
        raise TooLarge(f"The transcript has {len(turns):,} turns, and a conversation takes {MAX_CHUNKS:,}. Split it.")
    return [parse(NewChunk, turn.model_dump()) for turn in turns]
