"""An MCP server as an upstream."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from mcp import Client, types

from sayso.base.values import JsonObject, excess, size_of
from sayso.policy.addresses import Upstream
from sayso.upstreams.connection import START_SECONDS, Connection
from sayso.upstreams.failures import classify, describe, is_bad_envelope
from sayso.upstreams.link import Exchange, Link, is_error_reply, observed
from sayso.upstreams.listing import all_tools
from sayso.upstreams.masks import Masks
from sayso.upstreams.message_limits import oversized_result
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply
from sayso.upstreams.throttling import LONGEST_READ_WAIT, UpstreamUnavailable

_LIST_SECONDS = 15


class McpServer(Connection):
    """A session can hold state, such as a selected database, so it is kept until the server has certainly lost it."""

    def __init__(self, name: str, upstream: Upstream, folder: Path, max_bytes: int) -> None:
        super().__init__(name, upstream, folder, max_bytes)
        self._link: Link | None = None
        self._replacing = asyncio.Lock()

    async def call(
        self, tool: str, arguments: JsonObject, timeout: timedelta, may_send: Callable[[], bool] = lambda: True
    ) -> Reply:
        # The TypeScript SDK's 400 for a lost session looks like a 400 after the effect, so the session is tried first.
        # That is left out after a 429, or the ping could use up each request that the server allows.
        link = self._current_link()
        with link.in_use():
            status = await link.probe() if link.has_session and link.listed and not link.throttled else None
            if status and not await self._replace_if_lost(link) and await link.probe():
                return self._refusal(f"it answered a ping with an error (HTTP {status})")
        return await self._send(tool, arguments, timeout, may_send)

    async def _read_once(self, tool: str, arguments: JsonObject, timeout: timedelta) -> Reply:
        link = self._current_link()
        reply = await self._send(tool, arguments, timeout, lambda: True)
        if link.retired and link is not self._link and isinstance(reply, Refused | NoAnswer):
            return Refused(reply.why, worth_retrying=True)
        return reply

    async def _send(self, tool: str, arguments: JsonObject, timeout: timedelta, may_send: Callable[[], bool]) -> Reply:
        link = self._current_link()
        with link.in_use():
            try:
                client = await self._open(link)
                if self.upstream.url and not link.listed:
                    await self._list_on(link)
            except UpstreamUnavailable as error:
                return self._refusal(str(error), error.wait)
            if not may_send():
                return Refused("The sender's lease ran out before it could send.", worth_retrying=True)
            with observed() as exchange:
                try:
                    # `Client.call_tool` can send a call again. The session's never does.
                    result = await client.session.call_tool(
                        tool, arguments, timeout.total_seconds(), allow_input_required=True
                    )
                except Exception as error:
                    if (exchange.status or 200) < 300 and (oversized := oversized_result(error)):
                        return oversized
                    return await self._failure(link, error, exchange)
        if not isinstance(result, types.CallToolResult):
            return NoAnswer(
                f"{tool} asked a question of its caller, which Sayso does not relay. It may have done part of its work."
            )
        return self._accept(result)

    async def _failure(self, link: Link, error: Exception, exchange: Exchange) -> Refused | NoAnswer:
        answered, probed = is_error_reply(error, exchange), None
        if self.upstream.url and answered and exchange.status != 429 and (probed := await link.probe()):
            await self._replace_if_lost(link)
        if is_bad_envelope(error, exchange):
            link.listed = False
        expired = link.has_session and exchange.status == probed == 404
        why = describe(error, exchange, self._mask)
        failure = classify(error, exchange, why, session_expired=expired, oauth=bool(self.upstream.oauth))
        if isinstance(failure, Refused):
            why = f"The upstream {self.name} did not run the call: {failure.why}."
            return Refused(why, failure.worth_retrying, failure.retry_after)
        if answered:
            return NoAnswer(
                f"The upstream {self.name} gave no result: {failure.why}, "
                "which does not say whether the call took effect."
            )
        return NoAnswer(f"The upstream {self.name} gave no answer: {failure.why}.")

    def _refusal(self, why: str, retry_after: timedelta | None = None) -> Refused:
        return Refused(f"The upstream {self.name} is not available: {why}.", True, retry_after)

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
        return Answer(wire)

    def _current_link(self) -> Link:
        if self._link is None or self._link.retired:
            self._link = self._new_link()
        return self._link

    def _new_link(self) -> Link:
        link = Link(self.name, self.upstream, self.credentials, self._folder, self._max_bytes, self._forget_listing)
        self._tasks.spawn(link.run(START_SECONDS))
        return link

    async def _replace_if_lost(self, link: Link) -> bool:
        """Call this for a link that was turned away. It is lost if it still is once a new one has been let in.

        Servers say that they have lost a session with 404, 400, 401 and more, and say the same when they are unwell.
        """
        async with self._replacing:
            if link.retired:
                return True
            spare = self._new_link()
            try:
                with suppress(UpstreamUnavailable):
                    await self._list_on(spare)
                    if await link.probe() and not link.retired:
                        self._link, spare = spare, link
            finally:
                spare.retire()
        return link.retired

    async def _open(self, link: Link) -> Client:
        try:
            client = await asyncio.shield(link.client)
            await link.authorize()
        except Exception as error:
            said = f"; it printed: {link.last_output}" if link.last_output else ""
            raise UpstreamUnavailable(
                describe(error, link.opening, self._mask) + said, link.opening.retry_after
            ) from None
        self.server_name = client.server_info.name if client.server_info else None
        return client

    async def _list(self) -> str | None:
        link = self._current_link()
        with link.in_use():
            try:
                try:
                    await self._list_on(link)
                except UpstreamUnavailable as error:
                    if not await self._is_worth_listing_again(link, error):
                        raise
                    await self._list_on(self._current_link())
            except UpstreamUnavailable as error:
                if error.wait:
                    self._no_listing_until = time.monotonic() + error.wait.total_seconds()
                return str(error)
        return None

    async def _is_worth_listing_again(self, link: Link, error: UpstreamUnavailable) -> bool:
        """It first does what could make a second listing succeed."""
        if error.wait is not None:
            if brief := error.wait <= LONGEST_READ_WAIT:
                await asyncio.sleep(error.wait.total_seconds())
            return brief
        if link.retired:
            return link.listed  # it worked until now, so a new one may
        if not isinstance(error, _ListingRefused) or not self.upstream.url:
            return False  # a busy child cannot list its tools either, and a second copy would not share its state
        return link.throttled or not await link.probe() or await self._replace_if_lost(link)

    async def _list_on(self, link: Link) -> None:
        with link.in_use(), observed() as exchange:
            client = await self._open(link)
            link.repairs.left_out.clear()
            try:
                # Some servers answer the handshake at once, and do the work of starting when they are first asked.
                async with asyncio.timeout(START_SECONDS if self.is_starting else _LIST_SECONDS):
                    tools, masks = await all_tools(client, exchange), Masks([self.credentials])
                self._offer({name: masks.definition(tool) for name, tool in tools.items()})
            except Exception as error:
                kind = _ListingRefused if is_error_reply(error, exchange) else UpstreamUnavailable
                raise kind(describe(error, exchange, self._mask), exchange.retry_after) from None
            link.listed = True
            self.left_out = {self._mask(name): self._mask(why) for name, why in link.repairs.left_out.items()}


class _ListingRefused(UpstreamUnavailable):
    """The server answered the listing with an error."""
