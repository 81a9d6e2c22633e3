"""Finding notes by meaning, in Qdrant. It holds vectors and ids, and is brought in line with SQL before each search."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from sayso.base.errors import SaysoError
from sayso.base.settings import Settings

if TYPE_CHECKING:
    from sayso.apps.memory.vectors import Vectors

T = TypeVar("T")
log = logging.getLogger(__name__)

_PATIENCE = 30
"""Seconds. The first search loads the model, and may have every note to embed."""
_REST = 120
"""Seconds after a failure. With no network, each try at loading the model holds a search up for many."""


@dataclass(frozen=True)
class Shelf:
    """The notes of one place, as SQL has them."""

    place: str
    stamp: object
    """Differs whenever a note has been added or removed."""
    ids: Callable[[], Collection[str]]
    texts: Callable[[list[str]], dict[str, str]]


class Index:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._thread = ThreadPoolExecutor(1, "sayso-memory")  # embedded Qdrant belongs to the thread that opened it
        self._vectors: Vectors | None = None
        self._failed_at = -math.inf

    async def nearest(self, shelves: list[Shelf], query: str, limit: int) -> list[str] | None:
        """Ids, best first. None when there is no index to ask, so that the caller searches by words."""
        return await self._ask(lambda vectors: vectors.nearest(shelves, query, limit))

    async def forget(self, note_id: str) -> None:
        await self._ask(lambda vectors: vectors.forget([note_id]))

    async def close(self) -> None:
        # On its thread, where the index may only now be opening.
        await asyncio.wrap_future(self._thread.submit(lambda: self._vectors.close() if self._vectors else None))
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _ask(self, work: Callable[["Vectors"], T]) -> T | None:
        settings = self._settings
        if not (settings.qdrant_url or settings.qdrant_folder) or time.monotonic() - self._failed_at < _REST:
            return None
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._thread.submit(self._do, work)), _PATIENCE)
        except Exception as error:  # the client, its transports and the embedded store share no base class
            self._failed_at = time.monotonic()
            why = str(error) if isinstance(error, SaysoError) else type(error).__name__
            log.warning("memory is searched by words for now, as its index failed: %s", why)
            return None

    def _do(self, work: Callable[["Vectors"], T]) -> T:
        from sayso.apps.memory.vectors import Vectors  # importing Qdrant and the model takes seconds

        self._vectors = self._vectors or Vectors(self._settings)
        return work(self._vectors)
