"""Work that outlives a request or an activity, and the loops that run for as long as the process does."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar

from sayso.base.errors import SaysoError, Unavailable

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
    """Runs `work` beside the block and cancels it at the end. A loop that must not end needs the `Supervisor`."""
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])


class FailureLog:
    """Logs the failure of a repeated step when it begins to fail, and not each time that it fails."""

    def __init__(self, what: str) -> None:
        self._what, self._failing = what, False

    async def attempt(self, step: Awaitable[object]) -> bool:
        """Returns whether the step succeeded."""
        try:
            await step
        except Exception as error:
            if not self._failing:
                expected = isinstance(error, SaysoError)
                why = f": {error}" if expected else ""
                log.warning("%s failed and will be tried again%s", self._what, why, exc_info=not expected)
            self._failing = True
        else:
            self._failing = False
        return not self._failing


async def every(seconds: float, step: Callable[[], Awaitable[object]], what: str) -> None:
    """Repeats `step` until it is cancelled, whether or not the step fails."""
    failures = FailureLog(what)
    while True:
        await asyncio.sleep(seconds)
        await failures.attempt(step())


@dataclass(frozen=True)
class Loop:
    """Work that is meant to run until it is cancelled."""

    name: str
    run: Callable[[], Coroutine[Any, Any, object]]

    @classmethod
    def every(cls, seconds: float, step: Callable[[], Awaitable[object]], name: str) -> Self:
        return cls(name, partial(every, seconds, step, name))


class Supervisor:
    """Runs the loops of a process. If one ends, the process stops, so that it gets restarted whole."""

    def __init__(self, stopping: asyncio.Event) -> None:
        self._stopping = stopping
        self._death: str | None = None

    @asynccontextmanager
    async def running(self, *loops: Loop) -> AsyncIterator[None]:
        """Runs the loops beside the block, and cancels them when it ends."""
        tasks = [asyncio.create_task(loop.run(), name=loop.name) for loop in loops]
        for task in tasks:
            task.add_done_callback(self._died)
        try:
            yield
        finally:
            for task in tasks:
                if not task.done():
                    task.remove_done_callback(self._died)
                    task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def raise_if_failed(self) -> None:
        if self._death:
            raise Unavailable(self._death)

    def _died(self, task: asyncio.Task[object]) -> None:
        error = None if task.cancelled() else task.exception()
        cause = f"raised {type(error).__name__}" if error else "was cancelled" if task.cancelled() else "returned"
        death = f"Sayso stopped because its background task for {task.get_name()} {cause}."
        log.critical("%s", death, exc_info=error)
        self._death = self._death or death
        self._stopping.set()
