"""Temporal's development server, as a child of `sayso up`."""

import asyncio
import logging
import subprocess
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

import psutil

from cli.serving import listen
from sayso.background import every, running
from sayso.errors import Unavailable
from sayso.temporal.contract import SEARCH_ATTRIBUTES
from sayso.temporal.driver import Driver

log = logging.getLogger(__name__)

_LOOPBACK = "127.0.0.1"
_START_SECONDS = 90
_TUNING = (
    *("--sqlite-pragma", "journal_mode=WAL", "--sqlite-pragma", "synchronous=FULL"),
    *("--dynamic-config-value", "frontend.enableServerVersionCheck=false"),
    # The default of 20 a second adds up to 50 ms to each step of a workflow.
    *("--dynamic-config-value", "history.transferProcessorMaxPollRPS=1000"),
)


class TemporalServer:
    def __init__(self, program: Path, folder: Path, ports: tuple[int, int] = (7233, 8233)) -> None:
        """`ports` are those wanted for gRPC and the UI. Free ones are picked in place of any that are taken."""
        self._program = program
        self._folder = folder.absolute()
        self._pid_file = self._folder / "temporal.pid"
        self._end_orphan()
        with ExitStack() as held:
            self._ports = [held.enter_context(listen(_LOOPBACK, port, or_any=True)).getsockname()[1] for port in ports]
        self.address = f"{_LOOPBACK}:{self._ports[0]}"
        self.ui_url = f"http://{_LOOPBACK}:{self._ports[1]}"
        self.process: subprocess.Popen[bytes] | None = None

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
        command = [
            *(str(self._program), "server", "start-dev", "--ip", _LOOPBACK, "--log-level", "error", *_TUNING),
            *("--port", str(self._ports[0]), "--ui-port", str(self._ports[1])),
            *("--db-filename", str(self._folder / "temporal.db")),
            *(f"--search-attribute={key.name}=Keyword" for key in SEARCH_ATTRIBUTES),
        ]
        output = self._folder / "temporal.log"
        with output.open("wb") as sink:
            # In a session of its own, so that Ctrl-C does not stop it before the worker has finished with it.
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=sink, stderr=sink, start_new_session=True
            )
        self._pid_file.write_text(str(self.process.pid))
        driver = Driver("", self.address)
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                while self.process.poll() is None:
                    if await driver.is_up(1):
                        return
                    await asyncio.sleep(0.1)
        raise Unavailable(f"Temporal did not start. {output} ends: {output.read_text(errors='replace')[-500:].strip()}")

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
