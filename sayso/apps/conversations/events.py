"""Word that a conversation has changed, for every process. It names the change, and SQL has its contents."""

import asyncio
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Literal

from redis.asyncio import Redis

from sayso.apps.conversations.redis_link import TIMEOUT_SECONDS, RedisLink
from sayso.apps.conversations.tables import Conversation
from sayso.base.listeners import Listeners

STREAM = "sayso:conversations"
_KEPT = 100_000
_BLOCK_SECONDS = 1


@dataclass(frozen=True)
class Event:
    type: Literal["opened", "chunk", "proposal", "planned", "ended"]
    number: int | None = None
    key: str | None = None
    action_id: str | None = None


class Events:
    def __init__(self, redis: RedisLink) -> None:
        self._redis = redis
        self._listeners = Listeners()

    @property
    def poll_seconds(self) -> float:
        """A listener reads SQL this often even if it is not woken, to see what other processes have done."""
        return 2.0 if self._redis.working else 0.2

    async def announce(self, conversation: Conversation, *events: Event) -> None:
        async def add(redis: Redis) -> None:
            async with redis.pipeline(transaction=False) as batch:
                for event in events:
                    fields: dict[Any, Any] = {"tenant": conversation.tenant, "conversationId": conversation.id}
                    fields |= {
                        "type": event.type,
                        "number": event.number,
                        "key": event.key,
                        "actionId": event.action_id,
                    }
                    batch.xadd(STREAM, {name: value for name, value in fields.items() if value}, maxlen=_KEPT)
                await batch.execute()

        self._listeners.wake(conversation.id)
        await self._redis.ask(add)

    def listen(self, id: str, flag: asyncio.Event) -> AbstractContextManager[asyncio.Event]:
        return self._listeners.listen(id, flag)

    async def follow(self) -> None:
        """Reads the stream for the whole process, and wakes the listeners."""
        last = "$"

        async def read(redis: Redis) -> None:
            nonlocal last
            if not self._redis.working:  # a Redis that comes back empty numbers its entries anew
                last = "$"
                await redis.ping()
                return
            streams: Any = await redis.xread({STREAM: last}, count=1000, block=1000 * _BLOCK_SECONDS)
            for _, entries in streams or ():
                for _, fields in entries:
                    self._listeners.wake(fields.get("conversationId", ""))
                last = entries[-1][0]

        while True:
            await self._redis.probe(read, _BLOCK_SECONDS + TIMEOUT_SECONDS)
            if not self._redis.working:
                await asyncio.sleep(_BLOCK_SECONDS)
