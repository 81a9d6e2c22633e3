"""Retries a write until the database is back. An upstream's answer exists only in memory until then."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_exponential

from sayso.db.database import DatabaseUnavailable

T = TypeVar("T")

_OUTAGE_SECONDS = 600


async def retry_until_db_returns(write: Callable[[], Awaitable[T]]) -> T:
    """Repeat the write until the database is back. It must be harmless to commit twice."""
    patiently = AsyncRetrying(
        retry=retry_if_exception_type(DatabaseUnavailable),
        wait=wait_exponential(multiplier=0.1, max=2),
        stop=stop_after_delay(_OUTAGE_SECONDS),
        reraise=True,
    )
    async for try_ in patiently:
        with try_:
            written = await write()
    return written
