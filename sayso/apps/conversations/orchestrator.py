"""Taking each final chunk through the steps that turn it into proposals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.apps.conversations import chunks
from sayso.apps.conversations.chunks import NewChunk, Receipt
from sayso.apps.conversations.context import ContextCache
from sayso.apps.conversations.events import Event, Events
from sayso.apps.conversations.moves import Move, Overtaken, apply_policy
from sayso.apps.conversations.opening import NewConversation, open_conversation, speaker_for
from sayso.apps.conversations.publishing import commit_turn, note_problem
from sayso.apps.conversations.redis_link import RedisLink, open_redis
from sayso.apps.conversations.steps import Scene, build_context, plan, recall_memory, validate
from sayso.apps.conversations.tables import Conversation
from sayso.apps.conversations.tools import Toolbox
from sayso.apps.planning.talk import Step
from sayso.base.background import Background, every, running
from sayso.base.clock import now
from sayso.base.errors import SaysoError, Unavailable
from sayso.core.identity.caller import Caller
from sayso.runtime import Runtime

log = logging.getLogger(__name__)

_DUE = (
    select(Conversation.id).where(Conversation.sweep_at <= bindparam("now")).order_by(Conversation.sweep_at).limit(100)
)


class Orchestrator:
    """One for each API process. Any of them can plan any turn, and the store lets one commit it."""

    def __init__(self, rt: Runtime, redis: RedisLink) -> None:
        self.rt = rt
        self.events = Events(redis)
        self._cache = ContextCache(redis, rt.settings.retention)
        self._toolbox = Toolbox(rt)
        self._tasks = Background()
        self._has_news: dict[str, bool] = {}
        """The conversations that are being planned here."""

    async def take_turn(self, id: str) -> bool:
        """Plan the next turn, if there is one."""
        if (scene := await build_context(self.rt, self._cache, id)) is None:
            return False
        memories = await recall_memory(self.rt, scene)
        toolset = await self._toolbox.choose_tools(scene.agent, scene.conversation.upstreams)
        step = await plan(toolset, scene, memories)
        calls = validate(self.rt, toolset, step)
        moves = await apply_policy(self.rt, scene, calls)
        await self._publish(scene, step, moves)
        return True

    async def open(self, caller: Caller, new: NewConversation) -> Conversation:
        conversation = await open_conversation(self.rt, caller, new)
        self._tasks.spawn(self._warm_up(conversation))
        await self.events.announce(conversation, Event("opened"))
        return conversation

    async def hear(self, caller: Caller, id: str, said: Sequence[NewChunk]) -> list[Receipt]:
        conversation, receipts = await self.rt.db.write(chunks.store, caller, id, said)
        if conversation.planned < conversation.turns:
            self._catch_up(id)
        if new := [receipt.number for receipt in receipts if not receipt.repeat]:
            await self.events.announce(conversation, Event("chunk", number=new[-1]))
        return receipts

    async def end(self, caller: Caller, id: str) -> Conversation:
        conversation = await self.rt.db.write(chunks.end, caller, id)
        await self.events.announce(conversation, Event("ended"))
        return conversation

    async def sweep(self) -> None:
        """Take up the turns that a dead process, or an outage, left unplanned."""
        for id in await self.rt.db.read(_due):
            self._catch_up(id)

    async def close(self) -> None:
        await self._tasks.drain(0)

    async def _publish(self, scene: Scene, step: Step | None, moves: list[Move]) -> None:
        context = (step.state if step else scene.state).model_dump_json()
        published = await self.rt.db.write(commit_turn, self.rt.core, scene, context, moves, skipped=step is None)
        proposals = (Event("proposal", key=heard.key, action_id=heard.action_id) for heard, _ in published)
        await self.events.announce(scene.conversation, *proposals, Event("planned", number=scene.turn.number))
        await self._cache.put(scene.conversation.id, scene.turn.number, context)
        for _, action in published:
            if action:
                self.rt.core.waker.wake_soon(action)

    async def _warm_up(self, conversation: Conversation) -> None:
        """So that the first words do not wait for the model to load. If it cannot, they will say why."""
        with suppress(SaysoError):
            await self._toolbox.choose_tools(await self.rt.db.read(speaker_for, conversation), conversation.upstreams)

    def _catch_up(self, id: str) -> None:
        if id not in self._has_news:
            self._tasks.spawn(self._take_turns(id))
        self._has_news[id] = True

    async def _take_turns(self, id: str) -> None:
        try:
            while self._has_news[id]:
                self._has_news[id] = False
                try:
                    self._has_news[id] = await self.take_turn(id) or self._has_news[id]
                except Overtaken:
                    self._has_news[id] = True
                    await asyncio.sleep(0.01)
        except Exception as error:
            if not isinstance(error, SaysoError):
                log.exception("conversation %s: planning failed and will be tried again", id)
            problem = str(error) if isinstance(error, SaysoError) else "Sayso has a fault. Its log has the details."
            with suppress(Unavailable):
                await self.rt.db.write(note_problem, id, problem)
        finally:
            del self._has_news[id]


def _due(tx: Session) -> list[str]:
    return list(tx.scalars(_DUE, {"now": now()}))


@asynccontextmanager
async def orchestrating(rt: Runtime) -> AsyncIterator[Orchestrator]:
    async with open_redis(rt.settings.redis_url) as redis:
        orchestrator = Orchestrator(rt, redis)
        sweeping = every(rt.settings.sweep_interval.total_seconds(), orchestrator.sweep, "the sweep for conversations")
        try:
            async with running(sweeping), running(orchestrator.events.follow()):
                yield orchestrator
        finally:
            await orchestrator.close()
