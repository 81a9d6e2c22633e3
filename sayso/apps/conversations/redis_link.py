"""Redis, which only ever makes things quicker. Whatever it holds is in SQL too."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from pydantic import SecretStr
from redis import RedisError
from redis.asyncio import Redis

T = TypeVar("T")
log = logging.getLogger(__name__)

PATIENCE = 1.0
"""Seconds. One chunk waits this long for a Redis that hangs, and those after it do not wait at all."""


class RedisLink:
    def __init__(self, client: Redis | None) -> None:
        self._client = client
        self._failing = False

    @property
    def configured(self) -> bool:
        return self._client is not None

    @property
    def working(self) -> bool:
        return self.configured and not self._failing

    async def ask(self, command: Callable[[Redis], Awaitable[T]]) -> T | None:
        """None when there is no Redis, or it is not answering."""
        return await self.probe(command, PATIENCE) if self.working else None

    async def probe(self, command: Callable[[Redis], Awaitable[T]], seconds: float) -> T | None:
        """Asks though it has failed, which is how its return is noticed."""
        if self._client is None:
            return None
        try:
            async with asyncio.timeout(seconds):
                answer = await command(self._client)
        except (RedisError, OSError) as error:
            if not self._failing:
                log.warning("Redis is not answering (%s), so SQL serves conversations", type(error).__name__)
            self._failing = True
            return None
        self._failing = False
        return answer


@asynccontextmanager
async def open_redis(url: SecretStr | None) -> AsyncIterator[RedisLink]:
    if url is None:
        yield RedisLink(None)
        return
    client = Redis.from_url(url.get_secret_value(), decode_responses=True)
    try:
        yield RedisLink(client)
    finally:
        await client.aclose()
