"""Retries a write until the database is back. An upstream's answer exists only in memory until then."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sayso.db.database import DatabaseUnavailable

T = TypeVar("T")

_OUTAGE_SECONDS, _LONGEST_PAUSE_SECONDS = 600, 2


async def retry_until_db_returns(write: Callable[[], Awaitable[T]]) -> T:
    """Repeats the write until the database is back. It must be harmless to commit twice."""
    deadline, pause = time.monotonic() + _OUTAGE_SECONDS, 0.1
    while True:
        try:
            return await write()
        except DatabaseUnavailable:
            if time.monotonic() >= deadline:
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
