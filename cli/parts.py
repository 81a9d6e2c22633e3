"""`sayso api` and `sayso worker`: the parts, each in a process of its own."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from cli import collector
from cli.logs import configure_logs
from cli.serving import listen, run_until_signalled, serving, url_of
from sayso.app import Services, open_services
from sayso.base.settings import load_settings

log = logging.getLogger("sayso")


@asynccontextmanager
async def api_running(services: Services, listener: socket.socket) -> AsyncIterator[None]:
    from api.app import create_app

    async with serving(create_app(services), listener):
        try:
            yield
        finally:
            services.stopping.set()  # This ends long polls and event streams.


@asynccontextmanager
async def worker_running(services: Services) -> AsyncIterator[asyncio.Task[None]]:
    """Enters once the worker is taking work. The task ends early only if the worker fails."""
    from worker import run_worker

    ready = asyncio.Event()
    task = asyncio.create_task(run_worker(services, ready))
    task.add_done_callback(lambda _: ready.set())
    try:
        await ready.wait()
        yield task
    finally:
        services.stopping.set()
        await task


def run_api(config: Path, host: str, port: int) -> None:
    settings = load_settings(config=config)
    configure_logs(settings)

    async def main() -> None:
        async with open_services(settings) as services:
            with listen(host, port) as listener:
                async with api_running(services, listener):
                    collector.started()
                    log.info("the API is listening on %s", url_of(listener))
                    await services.stopping.wait()

    run_until_signalled(main())


def run_worker_alone(config: Path) -> None:
    settings = load_settings(config=config)
    configure_logs(settings)

    async def main() -> None:
        async with open_services(settings) as services, worker_running(services) as worker:
            collector.started()
            log.info("the worker is polling the task queue %s", settings.task_queue)
            await asyncio.wait([worker])

    run_until_signalled(main())
