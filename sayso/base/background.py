"""Work that must outlive the request or activity that began it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from sayso.base.errors import SaysoError

T = TypeVar("T")
log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("background work failed", exc_info=error)

    async def drain(self, seconds: float) -> None:
        """Let the work finish for this long, then cancel what is left."""
        deadline = asyncio.get_running_loop().time() + seconds
        while self._tasks and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def running(work: Coroutine[Any, Any, Any]) -> AsyncIterator[asyncio.Task[Any]]:
    """Run `work` beside the block, and cancel it when the block ends."""
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


async def every(seconds: float, step: Callable[[], Awaitable[object]], what: str) -> None:
    """Repeat `step` until cancelled. An outage is logged when it starts, not on every turn."""
    failing = False
    while True:
        await asyncio.sleep(seconds)
        try:
            await step()
            failing = False
        except Exception as error:
            if not failing:
                expected = isinstance(error, SaysoError)
                why = f": {error}" if expected else ""
                log.warning("%s failed and will be tried again%s", what, why, exc_info=not expected)
            failing = True
