"""Taking each final chunk through the steps that turn it into proposals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from sayso.apps.conversations import chunks
from sayso.apps.conversations.chunks import NewChunk, Receipt
from sayso.apps.conversations.context import Cached, ContextCache
from sayso.apps.conversations.events import Event, Events
from sayso.apps.conversations.moves import Move, PolicyStep, StaleTurn
from sayso.apps.conversations.opening import NewConversation, Opener, agent_of
from sayso.apps.conversations.publishing import TurnWriter, note_problem
from sayso.apps.conversations.redis_link import RedisLink
from sayso.apps.conversations.steps import TurnInput, build_context, plan, recall_memory, validate
from sayso.apps.conversations.tables import Conversation
from sayso.apps.conversations.tools import Toolbox
from sayso.apps.memory.notes import Notes
from sayso.apps.planning.talk import Step
from sayso.base.background import Background, Loop, Supervisor
from sayso.base.clock import now
from sayso.base.errors import SaysoError, Unavailable
from sayso.base.settings import Settings
from sayso.core.caller import Caller
from sayso.core.outbox import Outbox
from sayso.core.policies import LivePolicy
from sayso.core.ports import Waker
from sayso.db.database import Database
from sayso.upstreams.pool import Upstreams

log = logging.getLogger(__name__)


def _lease(tx: Session, ids: Sequence[str]) -> Sequence[str]:
    tx.execute(update(Conversation).where(Conversation.id.in_(ids)).values(sweep_at=now() + chunks.PLAN_WITHIN))
    return ids


_UNPLANNED = Outbox(select(Conversation.id), Conversation.sweep_at, _lease, batch=100)


class Orchestrator:
    """Each API process runs one. Any of them can plan any turn, and the store lets one commit it."""

    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        upstreams: Upstreams,
        notes: Notes,
        policy_step: PolicyStep,
        writer: TurnWriter,
        waker: Waker,
        redis: RedisLink,
        settings: Settings,
    ) -> None:
        self._db, self._policies, self._notes, self._redis = db, policies, notes, redis
        self._policy_step, self._writer, self._waker = policy_step, writer, waker
        self.events = Events(redis)
        self._cache = ContextCache(redis, settings.retention)
        self._opener = Opener(db, policies, upstreams)
        self.toolbox = Toolbox(policies, upstreams, settings)
        self._tasks = Background()
        self._has_news: dict[str, bool] = {}
        """The conversations that are being planned here."""

    async def take_turn(self, id: str) -> bool:
        """Plans the next turn, if there is one."""
        if (scene := await build_context(self._db, self._cache, id)) is None:
            return False
        memories = await recall_memory(self._notes, scene)
        toolset = await self.toolbox.choose_tools(scene.agent, scene.conversation.upstreams)
        step = await plan(toolset, scene, memories)
        calls = validate(self._policies.current, toolset, step)
        moves = await self._policy_step.apply(scene, calls)
        await self._publish(scene, step, moves)
        return True

    async def open(self, caller: Caller, new: NewConversation) -> Conversation:
        conversation = await self._opener.open(caller, new)
        self._tasks.spawn(self._warm_up(conversation))
        await self.events.announce(conversation, Event("opened"))
        return conversation

    async def add_chunks(self, caller: Caller, id: str, said: Sequence[NewChunk]) -> list[Receipt]:
        conversation, receipts = await self._db.write(chunks.store, caller, id, said)
        if conversation.planned < conversation.turns:
            self._catch_up(id)
        if new := [receipt.number for receipt in receipts if not receipt.repeat]:
            await self.events.announce(conversation, Event("chunk", number=new[-1]))
        return receipts

    async def end(self, caller: Caller, id: str) -> Conversation:
        conversation = await self._db.write(chunks.end, caller, id)
        await self.events.announce(conversation, Event("ended"))
        return conversation

    async def sweep(self) -> None:
        """Plans the turns that a dead process, or an outage, left unplanned."""

        async def resume(id: str) -> bool:
            self._catch_up(id)
            return True

        await _UNPLANNED.drain(self._db, resume, batches=1)

    @asynccontextmanager
    async def running(self, supervisor: Supervisor, sweep_interval: timedelta) -> AsyncIterator[None]:
        """Sweeps, and follows what other processes announce, until the block ends."""
        loops = [Loop.every(sweep_interval.total_seconds(), self.sweep, "the sweep for conversations")]
        if self._redis.configured:
            loops.append(Loop("following conversations in Redis", self.events.follow))
        try:
            async with supervisor.running(*loops):
                yield
        finally:
            await self._tasks.drain(0)
            await self._redis.close()

    async def _publish(self, scene: TurnInput, step: Step | None, moves: list[Move]) -> None:
        context = (step.state if step else scene.state).model_dump_json()
        published = await self._db.write(self._writer.commit, scene, context, moves, skipped=step is None)
        proposals = (Event("proposal", key=heard.key, action_id=heard.action_id) for heard, _ in published)
        await self.events.announce(scene.conversation, *proposals, Event("planned", number=scene.turn.number))
        calls_version = max([scene.calls_version, *(heard.version for heard, _ in published)])
        await self._cache.put(scene.conversation.id, Cached(scene.turn.number, calls_version, context))
        for _, action in published:
            if action:
                self._waker.wake_soon(action)

    async def _warm_up(self, conversation: Conversation) -> None:
        """Loads the model, so that the first turn does not wait for it. If that fails, the turn will say why."""
        with suppress(SaysoError):
            await self.toolbox.choose_tools(await self._db.read(agent_of, conversation), conversation.upstreams)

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
                except StaleTurn:
                    self._has_news[id] = True
                    await asyncio.sleep(0.01)
        except Exception as error:
            if not isinstance(error, SaysoError):
                log.exception("conversation %s: planning failed and will be tried again", id)
            problem = str(error) if isinstance(error, SaysoError) else "Sayso has a fault. Its log has the details."
            with suppress(Unavailable):
                await self._db.write(note_problem, id, problem)
        finally:
            del self._has_news[id]
