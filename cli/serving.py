"""What every long-running command needs: a port, an HTTP server, logs, and an orderly end."""

import asyncio
import gc
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from cli.signals import on_stop_signal
from sayso.app import DRAIN_SECONDS
from sayso.base.errors import Invalid, Unavailable

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


def listen(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if or_any:
            return listen(host, 0)
        cause = str(error.strerror).partition(" (")[0]
        raise Invalid(f"Cannot listen on {host}:{port}: {cause}. Choose another with --port.") from None


def free_port(wanted: int = 0) -> int:
    """A port of the loopback for another program to listen on: `wanted` if that is free.

    Otherwise it is below those that the system hands out, which any socket could take before that program has started.
    """
    for port in (wanted, *(16384 + secrets.randbelow(16384) for _ in range(100))):
        with suppress(OSError):
            if port:
                socket.create_server(("127.0.0.1", port)).close()
                return port
    raise Unavailable("No port of 127.0.0.1 is free.")


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the command owns the signals, as it has more to stop than this server


@asynccontextmanager
async def serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
    """Serve beside the block. At its end, requests in flight are finished."""
    # Accepted connections inherit this. Without it, a reply written in two parts waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,  # Common load balancers close at 60 s, and should be the first to.
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    server = _Server(config)
    task = asyncio.create_task(server.serve([listener]))
    while not server.started:
        if task.done():
            raise Unavailable("The HTTP server did not start.") from task.exception()
        await asyncio.sleep(0.01)
    try:
        yield
    finally:
        server.should_exit = True
        await task


def run_until_signalled(main: Coroutine[Any, Any, None]) -> None:
    """A signal to stop cancels `main`, whose own clean-up then runs to its end."""

    async def guarded() -> None:
        task = asyncio.create_task(main)
        on_stop_signal(lambda: task.cancelling() or task.cancel())
        with suppress(asyncio.CancelledError):
            await task

    gc.freeze()  # what has been imported is never garbage, and walking through it pauses every call
    run(guarded())
