"""An MCP server as an upstream."""

import asyncio
from collections.abc import Callable
from datetime import timedelta

from mcp import Client, types

from sayso.errors import Unavailable
from sayso.upstreams.connection import START_SECONDS, Connection
from sayso.upstreams.failures import classify, describe
from sayso.upstreams.link import Link, observed
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply
from sayso.upstreams.secrets import mask_all
from sayso.values import JsonObject, excess, size_of

_LIST_SECONDS = 15
_MAX_PAGES = 200


class McpServer(Connection):
    _link: Link | None = None

    async def call(
        self, tool: str, arguments: JsonObject, timeout: timedelta, may_send: Callable[[], bool] = lambda: True
    ) -> Reply:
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

    def retire(self) -> None:
        if self._link:
            self._link.retire()

    async def close(self) -> None:
        self._stop_listing()
        opened = self._link is not None and self._link.client.done()
        self.retire()
        await self._tasks.drain(5 if opened else 0)

    def _accept(self, result: types.CallToolResult) -> Answer | Oversized:
        if why := excess(result.structured_content):
            return Oversized(f"The result {why}.", result.is_error)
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

    async def _list(self) -> str | None:
        reused = self._link is not None and not self._link.retired
        problem = await self._try_listing()
        # The upstream may only have restarted and lost our session.
        return await self._try_listing() if problem and reused else problem

    async def _try_listing(self) -> str | None:
        link = self._current_link()
        with link.in_use(), observed() as exchange:
            try:
                client = await self._open(link)
                async with asyncio.timeout(_LIST_SECONDS):
                    self._offer(await _all_tools(client))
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
