"""A conversation's recent window and known calls, kept in Redis from one turn to the next."""

from datetime import timedelta
from typing import NamedTuple

from sayso.apps.conversations.redis_link import RedisLink

_KEPT_FOR = timedelta(minutes=10)


class Cached(NamedTuple):
    planned: int
    """How many turns it follows. It is used only if SQL has the same count."""
    context: str


class ContextCache:
    def __init__(self, redis: RedisLink, retention: timedelta | None) -> None:
        self._redis = redis
        self._kept_for = min(_KEPT_FOR, retention or _KEPT_FOR)

    async def get(self, id: str) -> Cached | None:
        planned, _, context = str(await self._redis.ask(lambda redis: redis.get(_key(id)))).partition(" ")
        return Cached(int(planned), context) if planned.isdecimal() else None

    async def put(self, id: str, planned: int, context: str) -> None:
        await self._redis.ask(lambda redis: redis.set(_key(id), f"{planned} {context}", px=self._kept_for))


def _key(id: str) -> str:
    return f"sayso:context:{id}"
