"""One upstream, as one tenant sees it: its cached tool definitions, and calls to it."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from mcp import Client, types

from sayso.background import Background
from sayso.errors import Unavailable
from sayso.policy.model import Upstream
from sayso.upstreams.failures import classify, describe
from sayso.upstreams.link import Link, observed
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply
from sayso.upstreams.secrets import mask_all
from sayso.upstreams.slots import Slots
from sayso.values import MAX_DEPTH, JsonObject, size_of, too_deep

log = logging.getLogger(__name__)

START_SECONDS = 60
"""`npx` and `uvx` download a server the first time that they run it."""
_LIST_SECONDS = 15
_MAX_PAGES = 200


class Connection:
    def __init__(self, name: str, upstream: Upstream, folder: Path, max_bytes: int) -> None:
        self.name = name
        self.upstream = upstream
        self.tools: dict[str, types.Tool] | None = None
        """The last listing. It outlasts an outage, so that writes can still be proposed during one."""
        self.server_name: str | None = None
        self.problem: str | None = None
        """Why the last listing failed."""
        self.slots = Slots(name, upstream.max_concurrency)
        self._folder = folder
        self._max_bytes = max_bytes
        self._tasks = Background()
        self._link: Link | None = None
        self._listing: asyncio.Task[None] | None = None
        self._listed_at = -math.inf

    async def refresh(self, max_age: float, patience: float | None = None) -> None:
        """List the tools again if the listing is older than `max_age` seconds. Callers share one request."""
        if time.monotonic() - self._listed_at > max_age:
            if self._listing is None or self._listing.done():
                self._listing = self._tasks.spawn(self._list())
            await asyncio.wait([self._listing], timeout=patience)

    def unavailable(self) -> Unavailable:
        return Unavailable(f"The upstream {self.name} is not available: {self.problem or 'it is still starting'}.")

    async def call(
        self, tool: str, arguments: JsonObject, timeout: timedelta, may_send: Callable[[], bool] = lambda: True
    ) -> Reply:
        """Send one request, once. `may_send` is asked at the last moment, after any wait for a connection."""
        link = self._current_link()
        with link.in_use():
            try:
                client = await self._open(link)
            except Unavailable as error:
                return Refused(f"The upstream {self.name} is not available: {error}.", worth_retrying=True)
            if not may_send():
                return Refused("The sender's lease ran out before it could send.", worth_retrying=True)
            with observed() as exchange:
                try:
                    # `Client.call_tool` can send a call again. The session's never does.
                    result = await client.session.call_tool(
                        tool, arguments, timeout.total_seconds(), allow_input_required=True
                    )
                except Exception as error:
                    has_session = client.session.initialize_result is not None
                    failure = classify(error, exchange, has_session=has_session, oauth=bool(self.upstream.oauth))
                    if isinstance(failure, NoAnswer):
                        return NoAnswer(f"The upstream {self.name} gave no answer: {failure.why}.")
                    if failure.worth_retrying:
                        link.retire()
                    return Refused(
                        f"The upstream {self.name} did not run the call: {failure.why}.", failure.worth_retrying
                    )
        if not isinstance(result, types.CallToolResult):
            return Refused(f"{tool} asked a question of its caller, which Sayso does not relay.", worth_retrying=False)
        return self._accept(result)

    async def read(self, tool: str, arguments: JsonObject, timeout: timedelta) -> Reply:
        """A call that changes nothing. It gets a second try, as an upstream that restarted refuses the old session."""
        reply = await self.call(tool, arguments, timeout)
        if isinstance(reply, Refused) and reply.worth_retrying:
            return await self.call(tool, arguments, timeout)
        return reply

    def retire(self) -> None:
        if self._link:
            self._link.retire()

    async def close(self) -> None:
        if self._listing:
            self._listing.cancel()
        opened = self._link is not None and self._link.client.done()
        self.retire()
        await self._tasks.drain(5 if opened else 0)

    def _accept(self, result: types.CallToolResult) -> Answer | Oversized:
        if too_deep(result.structured_content):
            return Oversized(f"The result is nested more than {MAX_DEPTH} levels deep.", result.is_error)
        wire = result.model_dump(mode="json", by_alias=True, exclude_none=True, exclude={"result_type"})
        if max(size_of(part) for part in wire.values()) > self._max_bytes:
            return Oversized(f"The result is larger than {self._max_bytes:,} bytes.", result.is_error)
        meta = wire.pop("_meta", {})
        if own := {key: value for key, value in meta.items() if not key.startswith("io.modelcontextprotocol/")}:
            wire["_meta"] = own
        return Answer(mask_all(wire))

    def _current_link(self) -> Link:
        if self._link is None or self._link.retired:
            self._link = Link(self.name, self.upstream, self._folder, self._max_bytes, self._forget_listing)
            self._tasks.spawn(self._link.run(START_SECONDS))
        return self._link

    async def _open(self, link: Link) -> Client:
        try:
            client = await asyncio.shield(link.client)
            await link.authorize()
        except Exception as error:
            said = f"; it printed: {link.last_output}" if link.last_output else ""
            raise Unavailable(describe(error, link.opening) + said) from None
        self.server_name = client.server_info.name if client.server_info else None
        return client

    def _forget_listing(self) -> None:
        self._listed_at = -math.inf

    async def _list(self) -> None:
        reused = self._link is not None and not self._link.retired
        problem = await self._try_listing()
        if problem and reused:  # the upstream may only have restarted and lost our session
            problem = await self._try_listing()
        if problem and problem != self.problem:
            log.warning("the upstream %s is not available: %s", self.name, problem)
        self.problem = problem
        self._listed_at = time.monotonic()

    async def _try_listing(self) -> str | None:
        link = self._current_link()
        with link.in_use(), observed() as exchange:
            try:
                client = await self._open(link)
                async with asyncio.timeout(_LIST_SECONDS):
                    self.tools = await _all_tools(client)
            except Exception as error:
                # A busy child cannot list its tools either, and a second copy would not share its state.
                if self.upstream.url:
                    link.retire()
                return str(error) if isinstance(error, Unavailable) else describe(error, exchange)
        return None


async def _all_tools(client: Client) -> dict[str, types.Tool]:
    tools: dict[str, types.Tool] = {}
    cursor = None
    for _ in range(_MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            tools[tool.name] = types.Tool.model_validate(mask_all(tool.model_dump(by_alias=True, exclude_none=True)))
        if not (cursor := page.next_cursor):
            return tools
    raise Unavailable(f"its list of tools has more than {_MAX_PAGES} pages")
