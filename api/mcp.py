"""/mcp: the wrapped tools, over Streamable HTTP. It keeps no sessions, so any API process can take any request."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from functools import partial
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from fastapi import Request
from mcp import types
from mcp.server import Server
from mcp.server.context import ServerRequestContext
from mcp.server.streamable_http import MCP_SESSION_ID_HEADER
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from mcp.shared.inbound import MCP_PROTOCOL_VERSION_HEADER
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

from api.context import admit, departure
from api.held_calls import MAX_EVENT_BYTES, calls_one_of, replaying
from sayso import __version__
from sayso.app import Services
from sayso.base.background import Loop
from sayso.base.values import digest
from sayso.core.caller import Caller, Role
from sayso.gateway import INSTRUCTIONS
from sayso.gateway.cancellations import Cancellations
from sayso.gateway.hosts import listing_for, result_for
from sayso.gateway.tools import ToolRequest

Context = ServerRequestContext[Any, Request]

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_tenant: ContextVar[str] = ContextVar("tenant")


class McpEndpoint:
    def __init__(self, services: Services, max_body_bytes: int) -> None:
        self._services = services
        self._cancellations = Cancellations(services.db)
        server = Server(
            "sayso",
            version=__version__,
            instructions=INSTRUCTIONS,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            get_tool_input_schema=self._known_schema,  # Without it, each call would list the tools.
        )
        server.add_notification_handler("notifications/cancelled", types.CancelledNotificationParams, self._cancelled)
        self._plain, self._streaming = (
            StreamableHTTPSessionManager(
                server,
                stateless=True,
                json_response=as_json,
                max_request_body_size=max_body_bytes,
                security_settings=_security(services.settings.public_url),
            )
            for as_json in (True, False)
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        following = Loop("following cancellations", self._cancellations.follow)
        async with self._plain.run(), self._streaming.run(), self._services.supervisor.running(following):
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        request.state.agent = await admit(self._services, request, Role.AGENT)
        _tenant.set(request.state.agent.tenant)
        request.state.streams = False
        held = self._services.catalog.held_tools(request.state.agent)
        if held and "text/event-stream" in request.headers.get("Accept", ""):
            try:
                request.state.streams = await calls_one_of(held, request)
            except ClientDisconnect:
                return
            receive = replaying(await request.body(), receive)
        await (self._streaming if request.state.streams else self._plain).handle_request(
            scope, receive, _naming_client(request, send)
        )

    def _known_schema(self, name: str) -> dict[str, Any] | None:
        """Given the schema, the SDK refuses a call whose `Mcp-Param-*` headers and arguments differ."""
        for connection in self._services.upstreams.of_tenant(_tenant.get()).values():
            if connection.tools and (tool := connection.tool_called(name)):
                return connection.tools[tool].input_schema
        return None

    async def _list_tools(self, ctx: Context, _: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return listing_for(ctx.protocol_version, await self._services.catalog.list_tools(_sender(ctx)[1]))

    async def _call_tool(self, ctx: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        request, agent = _sender(ctx)
        meta: dict[str, Any] = dict(params.meta or {})
        call = ToolRequest(
            params.arguments or {},
            gone := asyncio.Event(),
            idempotency_key=meta.get("sayso/idempotencyKey"),
            group=meta.get("sayso/group", request.headers.get("Sayso-Group")),
            model=meta.get("sayso/model", request.headers.get("Sayso-Model")),
            report=ctx.session.report_progress,
            watching=partial(departure, request, gone),
            max_reply_bytes=MAX_EVENT_BYTES if request.state.streams else None,
        )
        key = _request_key(ctx, ctx.request_id)
        with self._cancellations.listen(key, gone) if key else nullcontext():
            result = await self._services.catalog.call_tool(agent, params.name, call)
        return result_for(ctx.protocol_version, result)

    async def _cancelled(self, ctx: Context, params: types.CancelledNotificationParams) -> None:
        """Before the 2026 protocol, a client that gives up says so, and leaves its connection open."""
        if key := _request_key(ctx, params.request_id):
            await self._cancellations.cancel(key)


def _naming_client(request: Request, send: Send) -> Send:
    """Give a client of the handshake protocols a session id, which it sends with each later request.

    Nothing is kept under the id, and every process takes any. It only tells apart the clients that share a token.
    """
    version = request.headers.get(MCP_PROTOCOL_VERSION_HEADER)
    if MCP_SESSION_ID_HEADER in request.headers or version not in (None, *HANDSHAKE_PROTOCOL_VERSIONS):
        return send

    async def send_with_id(message: Message) -> None:
        if message["type"] == "http.response.start" and message["status"] == 200:
            MutableHeaders(scope=message)[MCP_SESSION_ID_HEADER] = uuid4().hex
        await send(message)

    return send_with_id


def _request_key(ctx: Context, request_id: types.RequestId | None) -> str | None:
    """Returns None without a session id, as the request could then be that of any client with this token."""
    request, agent = _sender(ctx)
    session = request.headers.get(MCP_SESSION_ID_HEADER)
    return digest(agent.token_id, session, str(request_id)) if session else None


def _sender(ctx: Context) -> tuple[Request, Caller]:
    assert ctx.request is not None
    return ctx.request, ctx.request.state.agent


def _security(public_url: str | None) -> TransportSecuritySettings:
    """Only pages of Sayso's own origin may call. Any Host is served, as a rebound page would have no token."""
    origins = [f"http://{host}{port}" for host in _LOOPBACK for port in ("", ":*")]
    if public_url:
        origins.append("{0.scheme}://{0.netloc}".format(urlsplit(public_url)))
    return TransportSecuritySettings(validate_host=False, allowed_origins=origins)
