"""`sayso up`: the API and a worker in this process, with Temporal beside it and SQLite under it."""

import asyncio
import shlex
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from cli import collector, data
from cli.hook.address import published
from cli.logs import configure_logs
from cli.options import DEFAULT_PORT
from cli.parts import api_running, worker_running
from cli.programs import MissingProgram, find_program
from cli.serving import listen, run_until_signalled, url_of
from cli.temporal_server import TemporalServer
from sayso.app import Services, open_services
from sayso.base.background import every, running
from sayso.base.errors import Conflict, Unavailable
from sayso.base.settings import load_settings
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.sessions import create_link
from sayso.core.policies import load_policy


@dataclass(frozen=True)
class Stack:
    services: Services
    url: str
    folder: Path
    worker: asyncio.Task[None]

    async def announce(self) -> None:
        link = await self.services.db.write(create_link, self.url, DEFAULT_TENANT, "admin", Role.ADMIN)
        print("Sayso is running.\n")
        print(f"  API          {self.url}  (reference at /docs)")
        print(f"  MCP          {self.url}/mcp")
        print(f"  Temporal UI  {self.services.settings.temporal_ui_url}")
        print(f"  Dashboard    {link}")
        print("               This link signs you in once. For another, run:")
        print(f"               sayso token link --data {shlex.quote(str(self.folder))}\n", flush=True)

    async def wait(self) -> None:
        await asyncio.wait([self.worker])


def temporal_program() -> Path:
    try:
        return find_program("temporal")
    except MissingProgram as error:
        raise Unavailable(str(error)) from None


@asynccontextmanager
async def open_stack(config: Path, folder: Path, port: int | None, temporal: Path) -> AsyncIterator[Stack]:
    async with AsyncExitStack() as stack:
        database_url = data.prepare(folder)
        stack.enter_context(_alone_in(folder))
        data.load_credentials(folder)
        # `sayso connect` can add a server, with its credentials, while Sayso runs.
        reading = every(1, partial(asyncio.to_thread, data.load_credentials, folder), "reading the stored credentials")
        await stack.enter_async_context(running(reading))
        wanted = DEFAULT_PORT if port is None else port
        listener = stack.enter_context(listen("127.0.0.1", wanted, or_any=port is None))
        server = TemporalServer(temporal, folder)
        await stack.enter_async_context(server.running())
        settings = load_settings(
            config=config,
            database_url=database_url,
            secret_key=data.secret_key(folder),
            temporal_ui_url=server.ui_url,
            qdrant_folder=folder / "qdrant",
        )
        services = await stack.enter_async_context(open_services(settings, server.address))
        services.links.own_url = url_of(listener)
        worker = await stack.enter_async_context(worker_running(services))
        await stack.enter_async_context(api_running(services, listener))
        stack.enter_context(published(url_of(listener), folder))
        collector.started()
        yield Stack(services, url_of(listener), folder, worker)


@asynccontextmanager
async def open_api_alone(config: Path, folder: Path) -> AsyncIterator[str]:
    """Gives its address. With no worker and no Temporal, it needs no download and sends no approved action."""
    database_url = data.prepare(folder)
    with _alone_in(folder), listen("127.0.0.1", 0) as listener, socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        settings = load_settings(config=config, database_url=database_url, secret_key=data.secret_key(folder))
        no_temporal = f"127.0.0.1:{refusing.getsockname()[1]}"
        async with open_services(settings, no_temporal) as services, api_running(services, listener):
            with published(url_of(listener), folder):
                yield url_of(listener)


def run_up(config: Path, folder: Path, port: int | None) -> None:
    configure_logs(load_settings())
    load_policy(config)  # a wrong file is reported before anything is downloaded or created
    temporal = temporal_program()

    async def main() -> None:
        async with open_stack(config, folder, port, temporal) as stack:
            await stack.announce()
            print("`sayso connect` connects an agent host. Any other agent needs a token from:")
            print(f"  sayso token create --data {shlex.quote(str(folder))} --name my-agent --role agent")
            print("Stop with Ctrl-C.", flush=True)
            await stack.wait()

    run_until_signalled(main())


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    try:
        held = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise Conflict(
            f"Sayso is already running on {folder}. Stop it, or choose another folder with --data."
        ) from None
    with held:
        yield
