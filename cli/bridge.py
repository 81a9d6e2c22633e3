"""`sayso stdio`: an MCP server on standard input and output that relays to /mcp."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from uuid import uuid4

import httpx2
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from mcp.server import Server
from mcp.server.stdio import stdio_server

from cli.remote import request
from sayso import __version__
from sayso.base.errors import Forbidden
from sayso.gateway import INSTRUCTIONS
from sayso.gateway.hosts import listing_for, result_for


def run_bridge(url: str, token: str) -> None:
    if (role := request((url, token), "GET", "/v1/session")["role"]) != "agent":
        raise Forbidden(f"The bridge needs a token with the role agent; this one has {role}.")
    asyncio.run(_serve(url, token))


async def _serve(url: str, token: str) -> None:
    async with _connected(url, token) as sayso, stdio_server() as (incoming, outgoing):

        async def list_tools(ctx: Any, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
            return listing_for(ctx.protocol_version, (await sayso.session.list_tools()).tools)

        async def call_tool(ctx: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
            meta: Any = {key: value for key, value in (params.meta or {}).items() if key.startswith("sayso/")}
            report = ctx.session.report_progress
            result = await sayso.session.call_tool(params.name, params.arguments, progress_callback=report, meta=meta)
            return result_for(ctx.protocol_version, result)

        server = Server(
            "sayso", version=__version__, instructions=INSTRUCTIONS, on_list_tools=list_tools, on_call_tool=call_tool
        )
        await server.run(incoming, outgoing, server.create_initialization_options())


@asynccontextmanager
async def _connected(url: str, token: str) -> AsyncIterator[Client]:
    """/mcp keeps no sessions, so this one client goes on working when Sayso restarts."""
    limits = httpx2.Limits(keepalive_expiry=1.5)
    headers = {"Authorization": f"Bearer {token}", "Sayso-Session": str(uuid4())}
    async with httpx2.AsyncClient(headers=headers, timeout=None, limits=limits) as http:
        transport = streamable_http_client(f"{url}/mcp", http_client=http, keep_open_on_network_error=True)
        async with Client(transport, validate_tool_results=False, cache=None) as client:
            yield client
