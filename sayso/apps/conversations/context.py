"""A conversation's recent window and known calls, kept in Redis from one turn to the next."""

import re
from datetime import timedelta
from typing import NamedTuple

from sayso.apps.conversations.redis_link import RedisLink

_KEPT_FOR = timedelta(minutes=10)


class Cached(NamedTuple):
    planned: int
    """How many turns it follows."""
    calls_version: int
    """A person can change the calls between turns. The context is used only if SQL has both numbers too."""
    context: str


class ContextCache:
    def __init__(self, redis: RedisLink, retention: timedelta | None) -> None:
        self._redis = redis
        self._kept_for = min(_KEPT_FOR, retention or _KEPT_FOR)

    async def get(self, id: str) -> Cached | None:
        found = re.fullmatch(r"(\d+) (\d+) (.*)", str(await self._redis.ask(lambda redis: redis.get(_key(id)))))
        return Cached(int(found[1]), int(found[2]), found[3]) if found else None

    async def put(self, id: str, cached: Cached) -> None:
        await self._redis.ask(lambda redis: redis.set(_key(id), " ".join(map(str, cached)), px=self._kept_for))


def _key(id: str) -> str:
    return f"sayso:context:{id}"
