"""An event loop in a thread, with a client of its own, for callers that block or come from any other loop."""

import os
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, TypeVar

from anyio.from_thread import start_blocking_portal

if TYPE_CHECKING:
    from sayso_client.client import AsyncSayso

T = TypeVar("T")

REPORT_SECONDS = 5.0
"""How long a report may hold up a function's result, or the program's exit. It outlasts a dropped connection."""


class Background:
    """Each process starts its own thread on first use, since a fork does not copy its parent's."""

    def __init__(self, new_client: Callable[[], "AsyncSayso"]) -> None:
        self._new_client = new_client
        self._loops: dict[int, _Loop] = {}
        self._lock = threading.Lock()
        self._closed = False

    @property
    def is_running(self) -> bool:
        return os.getpid() in self._loops

    def start(self, work: Callable[["AsyncSayso"], Awaitable[T]], *, is_report: bool = False) -> "Future[T]":
        with self._lock:
            if self._closed:
                raise RuntimeError("This Sayso client is closed.")
            if not self.is_running:
                self._loops[os.getpid()] = _Loop(self._new_client())
                # One that is never closed is closed at exit, while its thread can still answer.
                self._stop = weakref.finalize(self, _stop_own, self._loops)
            loop = self._loops[os.getpid()]
        future = loop.portal.start_task_soon(work, loop.client)
        if is_report:
            loop.reports.add(future)
            future.add_done_callback(loop.reports.discard)
        return future

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self.is_running:
            self._stop()


class _Loop:
    def __init__(self, client: "AsyncSayso") -> None:
        self._cleanup = ExitStack()
        self.portal = self._cleanup.enter_context(start_blocking_portal())
        self.client = client
        self.reports: set[Future[Any]] = set()

    def stop(self) -> None:
        with self._cleanup:
            wait(self.reports.copy(), REPORT_SECONDS)
            self.portal.call(self.client.close)
            self.portal.call(self.portal.stop, True)


def _stop_own(loops: dict[int, _Loop]) -> None:
    if loop := loops.pop(os.getpid(), None):
        loop.stop()
