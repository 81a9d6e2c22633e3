"""Tools that their caller runs. They stand where an upstream's do, and nothing can be sent to them."""

from collections.abc import Callable
from datetime import timedelta
from functools import cached_property
from pathlib import Path

from mcp import types

from sayso.base.values import JsonObject
from sayso.policy.addresses import Upstream
from sayso.policy.model import CALLER, ToolName
from sayso.upstreams.connection import Connection
from sayso.upstreams.context import NO_CONTEXT, CallContext
from sayso.upstreams.masks import Masks
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Refused, Reply


class _Nowhere(Connection):
    @cached_property
    def destination(self) -> str:
        return CALLER

    async def call(
        self,
        tool: str,
        arguments: JsonObject,
        timeout: timedelta,
        may_send: Callable[[], bool] = lambda: True,
        context: CallContext = NO_CONTEXT,
    ) -> Reply:
        return Refused("Only its caller can run this tool.", worth_retrying=False)

    def retire(self) -> None:
        """It holds nothing open."""

    async def close(self) -> None:
        """It holds nothing open."""

    async def _list(self) -> str | None:
        return None


_NOWHERE = _Nowhere(CALLER, Upstream.model_construct(), Path(), 0)


def caller_tool(name: ToolName, definition: JsonObject | None, masks: Masks) -> UpstreamTool:
    """`definition` has the `description` and the `inputSchema` that came with the proposal."""
    given = definition or {}
    described = types.Tool.model_construct(
        name=name.name, description=given.get("description"), input_schema=given.get("inputSchema") or {}
    )
    return UpstreamTool(name, described, _NOWHERE, _NOWHERE, masks)
