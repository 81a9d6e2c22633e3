"""Watching one conversation: first all of it as it stands, then each change."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import ColumnElement

from sayso.apps.conversations import records, views
from sayso.apps.conversations.events import Events
from sayso.apps.conversations.records import Paging
from sayso.apps.conversations.tables import Chunk, Conversation, HeardCall
from sayso.apps.conversations.views import ChunkView, ConversationView, ProposalView
from sayso.base.wire import Page
from sayso.core.caller import Caller
from sayso.core.events import log
from sayso.core.events.feed import Feed
from sayso.core.views import ActionViews
from sayso.db.database import Database

T = TypeVar("T")


class Follower:
    def __init__(
        self, db: Database, feed: Feed, events: Events, action_views: ActionViews, stopping: asyncio.Event
    ) -> None:
        self._db, self._feed, self._events, self._action_views, self._stopping = (
            db,
            feed,
            events,
            action_views,
            stopping,
        )

    async def follow(
        self, caller: Caller, id: str, *, transcript: bool
    ) -> AsyncGenerator[ChunkView | ProposalView | ConversationView, None]:
        """The conversation comes after its chunks and proposals, so its `planned` vouches for what has been sent."""
        position, version = await self._db.read(log.last_position), 0
        sent: dict[str, int] = {}
        with self._feed.listen(caller.tenant) as changed, self._events.listen(id, changed):
            while not self._stopping.is_set():
                changed.clear()
                conversation = await self._db.read(records.get, caller, id)
                page = await self._feed.read_after(position)
                position = (page[-1].position or position) if page else position
                moved = {event.action_id for event in page if event.tenant == caller.tenant}
                is_new = conversation.version > version

                if transcript and is_new:
                    since = Chunk.version.between(version + 1, conversation.version)
                    async for chunk in self._all(views.transcript, caller, id, only=since):
                        yield chunk
                touched = [
                    *([HeardCall.version > version] if is_new else ()),
                    *([HeardCall.action_id.in_(moved)] if moved else ()),
                ]
                for condition in touched:
                    async for proposal in self._all(views.proposals, self._action_views, caller, id, only=condition):
                        if sent.get(proposal.key) != (digest := hash(proposal.model_dump_json())):
                            sent[proposal.key] = digest
                            yield proposal
                if is_new:
                    version = conversation.version
                    yield ConversationView.model_validate(conversation)
                if len(page) < log.PAGE:
                    await _wait_for_change(changed, self._events.poll_seconds)

    async def wait_until_planned(self, caller: Caller, id: str, seconds: float) -> Conversation:
        """Returns the conversation once the planner has caught up with it, or when the time runs out."""
        deadline = asyncio.get_running_loop().time() + seconds
        with self._events.listen(id, changed := asyncio.Event()):
            while True:
                changed.clear()
                conversation = await self._db.read(records.get, caller, id)
                left = deadline - asyncio.get_running_loop().time()
                if conversation.planned == conversation.turns or left <= 0 or self._stopping.is_set():
                    return conversation
                await _wait_for_change(changed, min(left, self._events.poll_seconds))

    async def _all(self, read: "Callable[..., Page[T]]", *where: object, only: ColumnElement[bool]) -> AsyncIterator[T]:
        paging = Paging(limit=500)
        while True:
            page = await self._db.read(read, *where, paging, only)
            for item in page.items:
                yield item
            if (cursor := page.next_cursor) is None:
                return
            paging = paging.model_copy(update={"cursor": cursor})


async def _wait_for_change(changed: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await changed.wait()
