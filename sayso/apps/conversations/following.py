"""Watching one conversation: first all of it as it stands, then each change."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import ColumnElement

from sayso.apps.conversations import records, views
from sayso.apps.conversations.events import Events
from sayso.apps.conversations.records import Paging
from sayso.apps.conversations.tables import Chunk, Conversation, Heard
from sayso.apps.conversations.views import ChunkView, ConversationView, ProposalView
from sayso.base.wire import Page
from sayso.core.events import log
from sayso.core.identity.caller import Caller
from sayso.runtime import Runtime

T = TypeVar("T")


async def follow(
    rt: Runtime, events: Events, caller: Caller, id: str, *, transcript: bool
) -> AsyncGenerator[ChunkView | ProposalView | ConversationView, None]:
    """The conversation comes after its chunks and proposals, so its `planned` vouches for what has been sent."""
    position, version = await rt.db.read(log.last_position), 0
    sent: dict[str, int] = {}
    with rt.feed.listen(caller.tenant) as changed, events.listen(id, changed):
        while not rt.stopping.is_set():
            changed.clear()
            conversation = await rt.db.read(records.get, caller, id)
            page = await rt.feed.read_after(position)
            position = (page[-1].position or position) if page else position
            moved = {event.action_id for event in page if event.tenant == caller.tenant}
            is_new = conversation.version > version

            if transcript and is_new:
                since = Chunk.version.between(version + 1, conversation.version)
                async for chunk in _all(rt, views.transcript, caller, id, only=since):
                    yield chunk
            touched = [*([Heard.version > version] if is_new else ()), *([Heard.action_id.in_(moved)] if moved else ())]
            for condition in touched:
                async for proposal in _all(rt, views.proposals, rt, caller, id, only=condition):
                    if sent.get(proposal.key) != (digest := hash(proposal.model_dump_json())):
                        sent[proposal.key] = digest
                        yield proposal
            if is_new:
                version = conversation.version
                yield ConversationView.model_validate(conversation)
            if len(page) < log.PAGE:
                await _rest(changed, events.look_every)


async def wait_until_planned(rt: Runtime, events: Events, caller: Caller, id: str, seconds: float) -> Conversation:
    """The conversation once the planner has caught up with it, or as it last stood when the time ran out."""
    deadline = asyncio.get_running_loop().time() + seconds
    with events.listen(id, changed := asyncio.Event()):
        while True:
            changed.clear()
            conversation = await rt.db.read(records.get, caller, id)
            left = deadline - asyncio.get_running_loop().time()
            if conversation.planned == conversation.turns or left <= 0 or rt.stopping.is_set():
                return conversation
            await _rest(changed, min(left, events.look_every))


async def _rest(changed: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()


async def _all(
    rt: Runtime, read: "Callable[..., Page[T]]", *where: object, only: ColumnElement[bool]
) -> AsyncIterator[T]:
    paging = Paging(limit=500)
    while True:
        page = await rt.db.read(read, *where, paging, only)
        for item in page.items:
            yield item
        if (cursor := page.next_cursor) is None:
            return
        paging = paging.model_copy(update={"cursor": cursor})
