"""Temporal's development server, as a child of `sayso up`."""

import asyncio
import logging
import re
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from cli.serving import free_port
from sayso.base.background import every, running
from sayso.base.errors import Unavailable, shorten
from sayso.core.temporal.contract import SEARCH_ATTRIBUTES

log = logging.getLogger(__name__)

_LOOPBACK = "127.0.0.1"
_START_SECONDS = 90
_TRIES = 3
"""It ends if another program takes one of its many ports between the choosing and the listening."""
_TUNING = (
    *("--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=FULL"),
    *("--dynamic-config-value", "frontend.enableServerVersionCheck=false"),
    # A worker then gets an activity as the answer to scheduling it, and not through a queue.
    *("--dynamic-config-value", "system.enableActivityEagerExecution=true"),
    # The default of 20 a second adds up to 50 ms to each step of a workflow.
    *("--dynamic-config-value", "history.transferProcessorMaxPollRPS=1000"),
)

if sys.platform == "win32":
    _OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _OWN_GROUP = 0


class TemporalServer:
    def __init__(self, program: Path, folder: Path, ports: tuple[int, int] = (7233, 8233)) -> None:
        """`ports` are those wanted for gRPC and the UI. Free ones are picked in place of any that are taken."""
        self._program = program
        self._folder = folder.absolute()
        self._pid_file = self._folder / "temporal.pid"
        self.log = self._folder / "temporal.log"
        self._end_orphan()
        self._ports = list(map(free_port, ports))
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def address(self) -> str:
        """Like `ui_url`, it is fixed once the server has first started."""
        return f"{_LOOPBACK}:{self._ports[0]}"

    @property
    def ui_url(self) -> str:
        return f"http://{_LOOPBACK}:{self._ports[1]}"

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep it running for the length of the block, starting it again if it dies."""
        try:
            await self.start()
            async with running(every(1, self._revive, "restarting Temporal")):
                yield
        finally:
            await asyncio.to_thread(self.stop)

    async def start(self) -> None:
        first_time = self.process is None
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                for _ in range(_TRIES):
                    if await self._try_starting():
                        return
                    if first_time:
                        self._ports = [free_port(), free_port()]
        said = shorten(self.log.read_text("utf-8", errors="replace").strip(), 500)
        raise Unavailable(f"Temporal did not start. {self.log} says: {said}")

    async def _try_starting(self) -> bool:
        command = [
            *(str(self._program), "server", "start-dev", "--ip", _LOOPBACK, "--log-level", "error", *_TUNING),
            *("--port", str(self._ports[0]), "--ui-port", str(self._ports[1])),
            *("--db-filename", str(self._folder / "temporal.db")),
            *(f"--search-attribute={key.name}=Keyword" for key in SEARCH_ATTRIBUTES),
        ]
        with self.log.open("wb") as sink:
            # In a group of its own, so that Ctrl-C does not stop it before the worker has finished with it.
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=sink,
                stderr=sink,
                start_new_session=True,
                creationflags=_OWN_GROUP,
            )
        self._pid_file.write_text(str(self.process.pid))
        # It answers health checks long before all of it runs. The last thing that it does is print its UI's address.
        while self.process.poll() is None:
            if re.search(rf"http://\S+:{self._ports[1]}\b", self.log.read_text(errors="replace")):
                return True
            await asyncio.sleep(0.05)
        return False

    def stop(self) -> None:
        if self.process and self.process.poll() is None:
            self.process.terminate()
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(5)
            self.process.kill()
            self.process.wait()
        self._pid_file.unlink(missing_ok=True)

    async def _revive(self) -> None:
        if self.process and self.process.poll() is not None:
            log.warning("Temporal stopped, and is being started again")
            await self.start()

    def _end_orphan(self) -> None:
        """A `sayso up` that was killed leaves its server running, and two must not share one database."""
        with suppress(OSError, ValueError, psutil.Error):
            orphan = psutil.Process(int(self._pid_file.read_text()))
            if str(self._folder / "temporal.db") in orphan.cmdline():
                orphan.kill()
                orphan.wait(5)
