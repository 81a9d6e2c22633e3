"""Redis, which only ever makes things quicker. Whatever it holds is in SQL too."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pydantic import SecretStr
from redis import RedisError
from redis.asyncio import Redis

T = TypeVar("T")
log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 1.0
"""One chunk waits this long for a Redis that hangs, and those after it do not wait at all."""


class RedisLink:
    def __init__(self, url: SecretStr | None) -> None:
        """It connects on first use."""
        self._client = Redis.from_url(url.get_secret_value(), decode_responses=True) if url else None
        self._failing = False

    @property
    def configured(self) -> bool:
        return self._client is not None

    @property
    def working(self) -> bool:
        return self.configured and not self._failing

    async def ask(self, command: Callable[[Redis], Awaitable[T]]) -> T | None:
        """Returns None when there is no Redis, or it is not answering."""
        return await self.probe(command, TIMEOUT_SECONDS) if self.working else None

    async def probe(self, command: Callable[[Redis], Awaitable[T]], seconds: float) -> T | None:
        """Asks even a Redis that has failed, which is how its return is noticed."""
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

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()
