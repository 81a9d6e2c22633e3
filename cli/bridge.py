"""`sayso stdio`: an MCP server on standard input and output that passes every message to /mcp, and back."""

import asyncio
import os
from contextlib import suppress
from typing import Any
from uuid import uuid4

import httpx2
from mcp import types
from mcp.client.streamable_http import streamable_http_client
from mcp.server.stdio import stdio_server
from mcp.shared import inbound
from mcp.shared.message import ClientMessageMetadata, SessionMessage

from cli import collector
from cli.connect.link import Link
from cli.remote import request
from cli.signals import on_stop_signal
from sayso.base.background import Background, running
from sayso.base.errors import Forbidden
from sayso.base.values import JsonObject

_RECONNECT_SECONDS = 2
_LIMITS = httpx2.Limits(keepalive_expiry=1.5)


def run_bridge(url: str, token: str) -> None:
    if (role := request((url, token), "GET", "/v1/session")["role"]) != "agent":
        raise Forbidden(f"The bridge needs a token with the role agent; this one has {role}.")
    asyncio.run(_serve(f"{url}/mcp", {"Authorization": f"Bearer {token}"}))


def run_host_bridge(host: str) -> None:
    """The link gives each request its address and its token."""
    asyncio.run(_serve("http://127.0.0.1/mcp", {}, Link(host, _LIMITS)))


async def _serve(url: str, credentials: dict[str, str], link: Link | None = None) -> None:
    """Any API process can take any request, so this goes on working when Sayso restarts."""
    collector.started()
    own = credentials | {"Sayso-Session": str(uuid4())}
    ending = Background()
    async with _Client(headers=own, timeout=None, limits=_LIMITS, transport=link) as http:

        async def say_goodbye() -> None:
            with suppress(httpx2.HTTPError):
                await http.delete(url, timeout=_RECONNECT_SECONDS)

        def end() -> None:
            # The thread that reads standard input cannot be interrupted, so the process cannot end in the usual way.
            ending.spawn(say_goodbye()).add_done_callback(lambda _: os._exit(0))

        on_stop_signal(end)
        transport = streamable_http_client(
            url, http_client=http, terminate_on_close=False, max_sse_event_size=None, keep_open_on_network_error=True
        )
        async with transport as (from_sayso, to_sayso), stdio_server() as (from_host, to_host), to_host:
            headers = _Headers()
            if link:
                link.tell_host = lambda message: to_host.send(SessionMessage(message))

            async def pass_back() -> None:
                async for sent in from_sayso:
                    if isinstance(sent, SessionMessage):
                        headers.learn_from(sent.message)
                        if link:
                            link.tools.adapt(sent.message)
                        await to_host.send(SessionMessage(sent.message))

            async with running(pass_back()):
                async for sent in from_host:
                    if isinstance(sent, SessionMessage):
                        if link:
                            link.tools.adapt(sent.message)
                        metadata = ClientMessageMetadata(headers=headers.of(sent.message))
                        await to_sayso.send(SessionMessage(sent.message, metadata))
        await say_goodbye()


class _Client(httpx2.AsyncClient):
    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        """The SDK gives up its stream of notifications after two seconds without a server."""
        while request.method == "GET":
            with suppress(httpx2.TransportError):
                return await super().send(request, **options)
            await asyncio.sleep(_RECONNECT_SECONDS)
        return await super().send(request, **options)


class _Headers:
    """Over HTTP, parts of a message are repeated in its headers."""

    def __init__(self) -> None:
        self._version: str | None = None
        self._parameters: dict[str, Any] = {}

    def learn_from(self, message: types.JSONRPCMessage) -> None:
        result = message.result if isinstance(message, types.JSONRPCResponse) else {}
        self._version = result.get("protocolVersion", self._version)
        for tool in result.get("tools", ()):
            self._parameters[tool["name"]] = inbound.x_mcp_header_map(tool["inputSchema"])

    def of(self, message: types.JSONRPCMessage) -> dict[str, str]:
        method, params = getattr(message, "method", ""), getattr(message, "params", None) or {}
        meta = params.get("_meta")
        if not isinstance(meta, dict) or not isinstance(version := meta.get(types.PROTOCOL_VERSION_META_KEY), str):
            is_known = self._version and method != "initialize"
            return {inbound.MCP_PROTOCOL_VERSION_HEADER: self._version} if is_known and self._version else {}
        return {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: method} | self._named(
            method, params
        )

    def _named(self, method: str, params: JsonObject) -> dict[str, str]:
        if not isinstance(name := params.get(inbound.NAME_BEARING_METHODS.get(method, "taskId")), str):
            return {}
        arguments = params.get("arguments") if method == "tools/call" else None
        repeated = (
            inbound.mcp_param_headers(self._parameters.get(name, {}), arguments) if isinstance(arguments, dict) else {}
        )
        return {inbound.MCP_NAME_HEADER: inbound.encode_header_value(name), **repeated}
