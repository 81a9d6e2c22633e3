"""An MCP server as a child process. The SDK's own transport hides the child's id, which the reaper needs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import anyio
from anyio.abc import Process
from mcp import types
from mcp.client.stdio import get_default_environment
from mcp.shared.message import SessionMessage

from sayso.base.background import running
from sayso.upstreams import children
from sayso.upstreams.message_limits import Frames, limit_message, unreadable

_EXIT_SECONDS = 2
"""A child gets this long to exit once its input is closed, and as long again after SIGTERM."""
_LONGEST_ERROR_LINE = 65536


@asynccontextmanager
async def over_stdio(
    command: list[str], env: dict[str, str], cwd: Path, printed: Callable[[str], None]
) -> AsyncIterator[tuple[Any, Any]]:
    """`printed` gets each line of the child's standard error."""
    child = await children.start(command, get_default_environment() | env, cwd)
    received, incoming = anyio.create_memory_object_stream[SessionMessage]()
    outgoing, to_send = anyio.create_memory_object_stream[SessionMessage]()

    async def read(output: Any) -> None:
        lines = Frames(b"\n", limit_message)
        with received, suppress(anyio.ClosedResourceError, OSError):
            async for chunk in output:
                for message in filter(None, map(_parse, lines.feed(chunk).split(b"\n"))):
                    with suppress(anyio.BrokenResourceError):  # A child whose output nobody reads could not exit.
                        await received.send(SessionMessage(message))

    async def write(stdin: Any) -> None:
        with received, to_send, suppress(anyio.BrokenResourceError, anyio.ClosedResourceError, OSError):
            async for one in to_send:
                await stdin.send(one.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")

    with children.watching(child), received, incoming, outgoing, to_send:
        async with running(read(child.stdout)), running(_relay_errors(child.stderr, printed)) as errors:
            try:
                async with running(write(child.stdin)):
                    yield incoming, outgoing
            finally:
                await _stop(child, errors)


def _parse(line: bytes) -> types.JSONRPCMessage | None:
    """Many servers print other things among their messages."""
    text = line.decode(errors="replace")
    try:
        return types.jsonrpc_message_adapter.validate_json(text, by_name=False) if text.strip() else None
    except ValueError:
        return unreadable(text)


async def _relay_errors(stream: Any, printed: Callable[[str], None]) -> None:
    pending = b""
    with suppress(anyio.ClosedResourceError, OSError):
        async for chunk in stream:
            *lines, pending = (pending + chunk).split(b"\n")
            pending = pending[-_LONGEST_ERROR_LINE:]
            for line in lines:
                printed(line.decode(errors="replace"))
    printed(pending.decode(errors="replace"))


async def _stop(child: Process, errors: asyncio.Task[None]) -> None:
    """Its whole group is ended, since launchers such as `npx` leave the server itself as a grandchild."""
    assert child.stdin
    try:
        with suppress(anyio.BrokenResourceError, OSError, TimeoutError):
            async with asyncio.timeout(_EXIT_SECONDS):
                await child.stdin.aclose()
                await child.wait()
        if children.end(child, by_force=False):
            await asyncio.wait([errors], timeout=_EXIT_SECONDS)  # It ends when the whole group has.
    finally:
        children.end(child, by_force=True)
    await asyncio.wait([errors], timeout=0.1)
    await child.aclose()
