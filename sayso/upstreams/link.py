"""One live MCP session with an upstream: a child process, or a series of HTTP requests."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

import anyio
import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import MCPError
from pydantic_core import from_json

from sayso import __version__
from sayso.base.background import running
from sayso.base.errors import shorten
from sayso.policy.addresses import Upstream
from sayso.upstreams.connection import tls_context
from sayso.upstreams.credentials import Credentials
from sayso.upstreams.masks import mask_message
from sayso.upstreams.message_limits import STDIO_ENCODING, limit_response
from sayso.upstreams.oauth import ClientCredentials
from sayso.upstreams.repairs import Repairs
from sayso.upstreams.throttling import retry_after_of

log = logging.getLogger(__name__)

KEEP_ALIVE_SECONDS = 1.5
"""Below the idle limit of common servers (2 to 5 s). A call sent as the server closes its connection is `unknown`."""
_PROBE_SECONDS = 2
"""A server that is slower than this is busy, which says nothing against its session."""


@dataclass
class Exchange:
    """What the HTTP layer saw of one request. The MCP client reports a 401 and a 502 as the same error."""

    status: int | None = None
    oversized: bool = False
    retry_after: timedelta | None = None


_exchange: ContextVar[Exchange | None] = ContextVar("exchange", default=None)


@contextmanager
def observed() -> Iterator[Exchange]:
    token = _exchange.set(exchange := Exchange())
    try:
        yield exchange
    finally:
        _exchange.reset(token)


def is_error_reply(error: BaseException, exchange: Exchange) -> bool:
    """Whether the server answered with an error, and was not just silent or out of reach."""
    from_peer = type(error) is MCPError and not error.message.startswith("SSE stream")
    return from_peer or (exchange.status or 0) >= 400


class Link:
    """The MCP client must be entered and left in one task. `run` is that task, and any other may use `client`."""

    def __init__(
        self,
        name: str,
        upstream: Upstream,
        credentials: Credentials,
        folder: Path,
        max_bytes: int,
        changed: Callable[[], None],
    ) -> None:
        self._name = name
        self._upstream = upstream
        self._credentials = credentials
        self._folder = folder
        self._max_bytes = max_bytes
        self._tools_changed = changed
        self._users = 0
        self._unused = asyncio.Event()
        self._last_output: deque[str] = deque()
        self._child_exited = False
        self._oauth = ClientCredentials(upstream.oauth, credentials) if upstream.oauth and upstream.url else None
        self._authorization: str | None = None
        self.retired = False
        self.has_session = False
        """The server issued a session's id, so it may hold state for this link."""
        self.listed = False
        """The client knows which arguments also go in `Mcp-Param-*` headers, which it learns from a listing."""
        self.throttled = False
        """The last answer was 429."""
        self.opening = Exchange()
        self.repairs = Repairs()
        self.client: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        self.client.add_done_callback(asyncio.Future.exception)  # whoever asked may have stopped waiting

    async def run(self, start_seconds: float) -> None:
        _exchange.set(self.opening)
        failure: Exception = ConnectionError("the connection was closed")
        try:
            async with asyncio.timeout(start_seconds) as starting, AsyncExitStack() as stack:
                client = await self._connect(stack)
                starting.reschedule(None)
                self.client.set_result(client)
                if self._child_exited:
                    self.retire()
                await self._unused.wait()
        except Exception as error:
            failure = error
        finally:
            self.retired = True
            if not self.client.done():
                self.client.set_exception(failure)

    async def _connect(self, stack: AsyncExitStack) -> Client:
        """Some servers exit on any first message but `initialize`, so a child that fails gets one more start."""
        try:
            return await stack.enter_async_context(self._new_client("auto"))
        except Exception as error:
            if self._upstream.url or isinstance(error, OSError):
                raise
        return await stack.enter_async_context(self._new_client("legacy"))

    def _new_client(self, mode: str) -> Client:
        return Client(
            self._over_http() if self._upstream.url else self._over_stdio(),
            mode=mode,
            client_info=types.Implementation(name="sayso", version=__version__),
            message_handler=self._on_message,
            middleware=[self.repairs],
            validate_tool_results=False,  # or an error could follow a call that succeeded
            cache=None,
        )

    async def authorize(self) -> None:
        """Have a token at hand that will not expire under the next request."""
        if self._oauth:
            self._authorization = await self._oauth.authorization()

    async def probe(self) -> int | None:
        """The HTTP status with which the server turns this link away. None if it does not, or nobody can tell.

        It must refuse both a ping and a listing, since some servers know no ping, and a listing can fail by itself.
        """
        session, status = (await self.client).session, None
        for ask in (session.send_ping, session.list_tools) if self.has_session else (session.list_tools,):
            with observed() as exchange:
                try:
                    async with asyncio.timeout(_PROBE_SECONDS):
                        await self.authorize()
                        await ask()
                    return None
                except Exception as error:
                    if exchange.status == 429 or not is_error_reply(error, exchange):
                        return None
                    status = exchange.status
        return status

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self._users += 1
        try:
            yield
        finally:
            self._users -= 1
            if self.retired:
                self.retire()

    def retire(self) -> None:
        """Take no more calls, and close when those in flight have ended."""
        self.retired = True
        if not self._users:
            self._unused.set()

    @property
    def last_output(self) -> str:
        return shorten(" ".join(self._last_output))

    async def _on_message(self, message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            self._tools_changed()

    @asynccontextmanager
    async def _over_http(self) -> AsyncIterator[Any]:
        # A result can hold its value twice, as text and as structure, and escapes make text longer.
        most = 4 * self._max_bytes

        async def observe(response: httpx2.Response) -> None:
            request, status = response.request, response.status_code
            if request.method == "POST" and (exchange := _exchange.get()) and _answers_a_request(response):
                self.has_session |= "mcp-session-id" in response.headers
                self.throttled = status == 429
                if status == 401 and self._oauth:
                    self._oauth.forget(request.headers["Authorization"])
                exchange.status = status
                exchange.retry_after = retry_after_of(response) if self.throttled else None
                exchange.oversized = int(response.headers.get("content-length", 0)) > most
                if exchange.oversized:
                    raise httpx2.ReadError("the response is too large", request=request)
            limit_response(response, most)

        headers = httpx2.Headers({name: value.strip() for name, value in self._upstream.headers.items()})

        def sign(request: httpx2.Request) -> httpx2.Request:
            request.headers["Authorization"] = self._authorization or headers["Authorization"]
            return request

        await self.authorize()
        http = httpx2.AsyncClient(
            verify=tls_context(),
            # Without `auth`, a user and password in the address would replace the header, which may be a tenant's.
            auth=sign if self._oauth or "Authorization" in headers else None,
            headers=headers,
            timeout=httpx2.Timeout(None, connect=5),
            limits=httpx2.Limits(max_connections=None, keepalive_expiry=KEEP_ALIVE_SECONDS),
            event_hooks={"response": [observe]},
        )
        transport = streamable_http_client(
            str(self._upstream.url), http_client=http, max_sse_event_size=most, keep_open_on_network_error=True
        )
        async with http, transport as streams:
            yield streams

    @asynccontextmanager
    async def _over_stdio(self) -> AsyncIterator[Any]:
        program, *arguments = self._upstream.command or []
        cwd = self._folder / Path(self._upstream.cwd).expanduser()
        child = StdioServerParameters(
            command=program, args=arguments, env=self._upstream.env, cwd=cwd, encoding=STDIO_ENCODING
        )
        self._child_exited, self._last_output = False, deque(maxlen=3)
        read_end, write_end = os.pipe()
        threading.Thread(target=self._relay_errors, args=(read_end, self._last_output), daemon=True).start()
        relayed, incoming = anyio.create_memory_object_stream[Any]()

        async def relay(source: Any) -> None:
            # Noticing that the child has gone lets the next call start a new one, and not end as `unknown`.
            async with relayed:
                async for message in source:
                    await relayed.send(message)
                self._child_exited = True
                if self.client.done():
                    self.retire()

        with os.fdopen(write_end, "w") as errors, relayed, incoming:
            async with stdio_client(child, errlog=errors) as (source, sink), running(relay(source)):
                yield incoming, sink

    def _relay_errors(self, descriptor: int, last_lines: deque[str]) -> None:
        with os.fdopen(descriptor, errors="replace") as lines:
            for line in filter(None, map(str.strip, lines)):
                last_lines.append(masked := mask_message(line, self._credentials))
                log.debug("%s: %s", self._name, masked)


def _answers_a_request(response: httpx2.Response) -> bool:
    """During a call the client also posts cancellations, and replies to the server. Their fate is not the call's."""
    if response.is_success:
        return response.status_code != 202
    sent = from_json(response.request.read())
    return "id" in sent and "method" in sent
