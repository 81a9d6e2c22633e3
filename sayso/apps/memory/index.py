"""Finding notes by meaning, in Qdrant. It holds vectors and ids, and is brought in line with SQL before each search."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import SecretStr

from sayso.apps.memory.note_set import NoteSet
from sayso.base.errors import SaysoError

if TYPE_CHECKING:
    from sayso.apps.memory.vectors import Vectors

T = TypeVar("T")
log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 30
"""The first search loads the model, and may have every note to embed."""
_RETRY_SECONDS = 120
"""With no network, each try at loading the model holds a search up for many seconds."""


class Index:
    def __init__(self, url: str | None, api_key: SecretStr | None, folder: Path | None) -> None:
        """It uses the server at `url`, or else an embedded Qdrant in `folder`."""
        self._url, self._api_key, self._folder = url, api_key, folder
        self._thread = ThreadPoolExecutor(1, "sayso-memory")  # embedded Qdrant belongs to the thread that opened it
        self._vectors: Vectors | None = None
        self._failed_at = -math.inf

    async def nearest(self, note_sets: list[NoteSet], query: str, limit: int) -> list[str] | None:
        """Returns ids, best first, or None when there is no index to ask and the caller must search by words."""
        return await self._ask(lambda vectors: vectors.nearest(note_sets, query, limit))

    async def forget(self, note_ids: list[str]) -> None:
        await self._ask(lambda vectors: vectors.forget(note_ids))

    async def close(self) -> None:
        # This runs on the index's thread, where the index may only now be opening.
        await asyncio.wrap_future(self._thread.submit(lambda: self._vectors.close() if self._vectors else None))
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _ask(self, work: Callable[["Vectors"], T]) -> T | None:
        if not (self._url or self._folder) or time.monotonic() - self._failed_at < _RETRY_SECONDS:
            return None
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._thread.submit(self._do, work)), _TIMEOUT_SECONDS)
        except Exception as error:  # the client, its transports and the embedded store share no base class
            self._failed_at = time.monotonic()
            why = str(error) if isinstance(error, SaysoError) else type(error).__name__
            log.warning("memory is searched by words for now, as its index failed: %s", why)
            return None

    def _do(self, work: Callable[["Vectors"], T]) -> T:
        from sayso.apps.memory.vectors import Vectors  # importing Qdrant and the model takes seconds

        self._vectors = self._vectors or Vectors(self._url, self._api_key, self._folder)
        return work(self._vectors)
