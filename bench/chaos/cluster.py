"""Two APIs, two workers, Temporal and PostgreSQL, each of which can be killed and started again, or paused."""

import asyncio
import json
import re
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Protocol

import psutil

from bench.chaos.workload import GRACE, LEASE
from cli.programs import find_program
from cli.temporal_server import TemporalServer
from sayso.db.database import Database
from sayso.db.schema import migrate
from tests.support.launcher import Launched, Patch
from tests.support.services import Postgres
from tests.support.stack import Tenant

AGENTS = ("agent-1", "agent-2", "agent-3", "agent-4")
REVIEWERS = ("reviewer-1", "reviewer-2")
_START_SECONDS, _STOP_SECONDS = 180, 60
_READY = re.compile(r"listening on (http://[\d.:]+)\"|polling the task queue")


class Target(Protocol):
    def processes(self) -> list[psutil.Process]: ...
    async def kill(self) -> None: ...
    async def start(self) -> None: ...


class Part:
    """An API or a worker, through all of its lives."""

    def __init__(self, launch: Callable[[], Launched], troubles: list[str]) -> None:
        self.url: str | None = None
        self.lives: list[Launched] = []
        self._launch, self._troubles = launch, troubles

    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(self.lives[-1].pid)] if self.lives[-1].poll() is None else []

    async def kill(self) -> None:
        self.url, life = None, self.lives[-1]
        if life.poll() is not None:
            self._troubles.append(f"{life.log.name} ended by itself, with status {life.poll()}")
        await asyncio.to_thread(life.kill)

    async def start(self) -> None:
        """Like any supervisor, it starts again a process that could not reach the database."""
        async with asyncio.timeout(_START_SECONDS):
            while True:
                self.lives.append(life := self._launch())
                while life.poll() is None:
                    if ready := _READY.search(life.output):
                        self.url = ready[1]
                        return
                    await asyncio.sleep(0.1)
                if "The database is not available" not in life.output:
                    raise RuntimeError(f"{life.log.name} did not start: {life.output[-2000:]}")
                await asyncio.sleep(1)

    async def stop(self) -> None:
        life = self.lives[-1]
        life.send_signal(signal.SIGTERM)
        for _ in range(10 * _STOP_SECONDS):
            if life.poll() is not None:
                break
            await asyncio.sleep(0.1)
        if life.poll() != 0:
            self._troubles.append(f"{life.log.name} did not stop in good order: its status is {life.poll()}")
        self._troubles += [f"{one.log.name}: {trace}" for one in self.lives for trace in _traces(one.output)]


def _traces(log: str) -> list[str]:
    entries = [json.loads(line) for line in log.splitlines() if line.startswith('{"time"') and line.endswith("}")]
    logged = [f"{entry['message']} {entry['error']}" for entry in entries if "error" in entry]
    printed = re.findall(r"^(Exception ignored in.*\n)?(Traceback.*)", log, re.MULTILINE)
    # Temporal takes a paused worker's workflow task for a deadlock, interrupts its thread, and runs the task again.
    if not any("_DeadlockError" in trace for trace in logged):
        return logged + [trace for _, trace in printed]
    unexplained = [trace for trace in logged if not re.search("_(Interrupt)?DeadlockError", trace)]
    return unexplained + [trace for ignored, trace in printed if not ignored]


class _Temporal:
    def __init__(self, server: TemporalServer) -> None:
        self._server = server

    def processes(self) -> list[psutil.Process]:
        return [psutil.Process(self._server.process.pid)] if self._server.process else []

    async def kill(self) -> None:
        if process := self._server.process:
            process.kill()
            await asyncio.to_thread(process.wait)

    async def start(self) -> None:
        await self._server.start()


class _Store:
    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres

    def processes(self) -> list[psutil.Process]:
        server = psutil.Process(self._postgres.pid)
        return [server, *server.children()]

    async def kill(self) -> None:
        await asyncio.to_thread(self._postgres.crash)

    async def start(self) -> None:
        await asyncio.to_thread(self._postgres.start)


async def pause(target: Target, seconds: float) -> None:
    processes = target.processes()
    try:
        _signal_all(processes, signal.SIGSTOP)
        await asyncio.sleep(seconds)
    finally:
        _signal_all(processes, signal.SIGCONT)


def _signal_all(processes: list[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Cluster:
    def __init__(self, folder: Path, postgres: Postgres, temporal: TemporalServer, patch: Patch | None) -> None:
        self.troubles: list[str] = []
        """Whatever should not happen even under faults: a 500, a traceback, a hang."""
        url = postgres.new_database()
        with closing(Database(url)) as db:
            db.write_now(migrate)
            tenant = Tenant(db, None, "default")
            roles = dict.fromkeys(AGENTS, "agent") | dict.fromkeys(REVIEWERS, "reviewer")
            self.tokens: dict[str, str] = {name: tenant.token(name, role) for name, role in roles.items()}
        env = {
            "SAYSO_CONFIG": str(folder / "sayso.yaml"),
            "SAYSO_DATABASE_URL": url,
            "SAYSO_LEASE": f"{LEASE}s",
            "SAYSO_GRACE": f"{GRACE}s",
            "SAYSO_LOG_FORMAT": "json",
            "TEMPORAL_ADDRESS": temporal.address,
        }

        def part(name: str, *arguments: str) -> Part:
            made: Part = Part(
                lambda: Launched(arguments, env, folder / f"{name}.{len(made.lives)}.log", patch), self.troubles
            )
            return made

        self.apis = [part(f"api-{number}", "api", "--port", "0") for number in (1, 2)]
        workers = [part(f"worker-{number}", "worker") for number in (1, 2)]
        self.parts = [*self.apis, *workers]
        self.targets: dict[str, list[Target]] = {
            "API": [*self.apis],
            "worker": [*workers],
            "Temporal": [_Temporal(temporal)],
            "database": [_Store(postgres)],
        }


@asynccontextmanager
async def running_cluster(folder: Path, policy: str, patch: Patch | None) -> AsyncIterator[Cluster]:
    (folder / "sayso.yaml").write_text(policy)
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        temporal = TemporalServer(find_program("temporal"), folder, ports=(0, 0))
        stack.callback(temporal.stop)
        await temporal.start()
        cluster = Cluster(folder, postgres, temporal, patch)
        try:
            await asyncio.gather(*(part.start() for part in cluster.parts))
            yield cluster
            await asyncio.gather(*(part.stop() for part in cluster.parts))
        finally:
            for part in cluster.parts:
                for life in part.lives:
                    life.kill()
