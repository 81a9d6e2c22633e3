"""The one reader of the action log. It follows commit order and misses nothing, whichever process wrote."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from sayso.base.listeners import Listeners
from sayso.core.events import log
from sayso.core.tables import Event
from sayso.db.database import Database, DatabaseUnavailable

_POLL_SECONDS = 0.1
"""How soon a listener hears of another process's commit. This process's own are heard at once."""
_IDLE_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Feed:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._written = asyncio.Event()
        self._listeners = Listeners()
        db.after_write = self._poke

    async def read_after(self, position: int) -> Sequence[Event]:
        """The next page of the log, without the events' data."""
        await self._place()
        return await self._db.read(log.read_after, position)

    @contextmanager
    def listen(self, action_id_or_tenant: str) -> Iterator[asyncio.Event]:
        """A flag that is set whenever the action, or any action of the tenant, has a new event."""
        with self._listeners.listen(action_id_or_tenant, asyncio.Event()) as flag:
            self._poke()
            yield flag

    async def follow(self, position: int) -> None:
        while True:
            self._written.clear()
            try:
                await self._place()
                events = await self._db.read_inline(log.touched_after, position)
            except DatabaseUnavailable:
                events = []
            except Exception:
                logger.exception("reading the action log failed")
                events = []
            for reached, action_id, tenant in events:
                position = reached
                self._listeners.wake(action_id)
                self._listeners.wake(tenant)
            if len(events) < log.PAGE:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_POLL_SECONDS if self._listeners else _IDLE_SECONDS):
                        await self._written.wait()
            else:
                await asyncio.sleep(0)  # An inline read lets no other task run.

    async def _place(self) -> None:
        if self._db.engine.name != "sqlite" and await self._db.read(log.has_unplaced):
            await self._db.write(log.place)

    def _poke(self) -> None:
        if self._listeners:
            self._written.set()
