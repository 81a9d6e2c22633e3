"""A tool as an agent sees it, whether it is an upstream's or Sayso's own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import TypeVar

from mcp import types

from sayso.base.values import JsonObject
from sayso.base.wire import Wire, parse
from sayso.gateway.verdicts import as_result

A = TypeVar("A", bound=Wire)


@dataclass(frozen=True)
class ToolRequest:
    arguments: JsonObject
    gone: asyncio.Event
    """It is set when the agent stops waiting for the answer."""
    idempotency_key: object = None
    group: object = None
    model: object = None
    report: Callable[[float, float, str], Awaitable[None]] | None = None
    """Tells the agent how far a wait has come. Without it, a call is never held open."""
    watching: Callable[[], AbstractAsyncContextManager[object]] = nullcontext
    """Only within it does a closed connection set `gone`. A read has no use for that, and saves its cost."""
    max_reply_bytes: int | None = None
    """The most that the agent's client is sure to read in answer to this request."""


@dataclass(frozen=True)
class WrappedTool:
    name: str
    define: Callable[[], types.Tool]
    call: Callable[[ToolRequest], Awaitable[types.CallToolResult]]


def own_tool(
    model: type[A],
    run: Callable[[A, ToolRequest], Awaitable[JsonObject | types.CallToolResult]],
    description: str,
    *,
    reads: bool = True,
) -> WrappedTool:
    """The tool is named after `run`."""

    def define() -> types.Tool:
        return types.Tool(
            name=f"sayso_{run.__name__}",
            description=description,
            input_schema={key: value for key, value in model.model_json_schema().items() if key != "title"},
            annotations=types.ToolAnnotations(read_only_hint=reads, destructive_hint=False, open_world_hint=False),
        )

    async def call(request: ToolRequest) -> types.CallToolResult:
        async with request.watching():
            reply = await run(parse(model, request.arguments), request)
        return as_result(reply) if isinstance(reply, dict) else reply

    return WrappedTool(f"sayso_{run.__name__}", define, call)
