"""Hearing from Slack through Bolt, over a socket or signed HTTP.

A press is acknowledged only after it has been committed or refused, so one that was acknowledged is never lost.
"""

import asyncio
import json
import logging
from collections.abc import Mapping
from typing import Any

from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltRequest
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.error import BoltError

from sayso.base.background import Background
from sayso.base.errors import Invalid, RateLimited, SaysoError, Unauthenticated, Unavailable
from sayso.base.values import JsonObject, storable
from sayso.features.slack.links import Account
from sayso.features.slack.presses import Press, Presses, Reply
from sayso.features.slack.text import label, notice
from sayso.features.slack.web_api import LIBRARY_LOG, WebApi
from sayso.policy.slack import Slack

log = logging.getLogger(__name__)

ANSWER_SECONDS = 2.5
"""Slack waits 3 s for an acknowledgement, and then shows the person that their press may not have arrived."""
PING_SECONDS, FIRST_RECONNECT_SECONDS = 10.0, 2.0
_LONGEST_RECONNECT_SECONDS, _CONNECT_SECONDS, _REPLY_TRIES = 60, 15, 3


class Listener:
    def __init__(self, slack: Slack, api: WebApi, presses: Presses, background: Background) -> None:
        self._slack, self._api, self._presses, self._background = slack, api, presses, background
        self._app = app = AsyncApp(
            name="slack_bolt.sayso",  # Bolt silences the logger of this name, so it must not be Sayso's own.
            logger=LIBRARY_LOG,
            client=api.client,
            authorize=_authorize,
            signing_secret=slack.signing_secret or "",
            process_before_response=True,
        )
        app.action("approve")(self._approve)
        app.action("reject")(self._ask_for_reason)
        app.action("open")(_acknowledge)
        app.view("reject")(self._reject)
        app.command("/sayso")(self._command)
        app.error(_report)

    async def answer(self, body: bytes, headers: Mapping[str, str]) -> str:
        """Returns the JSON that acknowledges a signed request, which can be empty."""
        try:
            request = AsyncBoltRequest(body=body.decode(), headers=dict(headers))
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError, BoltError):
            raise Invalid("This is not a request that Slack would send.") from None
        dispatch = self._background.spawn(self._app.async_dispatch(request))
        if not (await asyncio.wait([dispatch], timeout=ANSWER_SECONDS))[0]:
            raise Unavailable("The press has not been recorded yet. Its message will show whether it was.")
        if (response := dispatch.result()).status == 401:
            raise Unauthenticated("The request's signature is wrong, or more than five minutes old.")
        if response.status == 404:
            raise Invalid("Sayso has no such button or command.")
        if response.status != 200:
            raise Unavailable("Sayso could not act on this request.")
        return response.body

    async def stay_connected(self) -> None:
        """The library reconnects when Slack asks it to. After a failure it would try one spent address for ever."""
        pause = FIRST_RECONNECT_SECONDS
        while True:
            handler = AsyncSocketModeHandler(self._app, self._slack.app_token, ping_interval=PING_SECONDS)
            try:
                opened = await self._api.call("apps.connections.open", app_token=self._slack.app_token)
                handler.client.wss_uri = opened["url"]
                await asyncio.wait_for(handler.client.connect(), _CONNECT_SECONDS)  # type: ignore[no-untyped-call]
                log.info("connected to Slack")
                pause, misses = FIRST_RECONNECT_SECONDS, 0
                while misses < 3:
                    await asyncio.sleep(PING_SECONDS / 2)
                    misses = 0 if await handler.client.is_connected() else misses + 1
                log.warning("the connection to Slack was lost, and will be made again")
            except (SaysoError, TimeoutError) as error:
                log.warning("connecting to Slack failed and will be tried again: %s", str(error) or "no answer came")
                pause = max(min(2 * pause, _LONGEST_RECONNECT_SECONDS), getattr(error, "retry_after", None) or 0)
            finally:
                await handler.client.close()  # type: ignore[no-untyped-call]
            await asyncio.sleep(pause)

    async def _approve(self, ack: AsyncAck, body: JsonObject) -> None:
        press = _press(body, _pressed(body))
        if reply := await self._presses.approve(press):
            self._background.spawn(self._tell(press, reply))
        await ack()

    async def _ask_for_reason(self, ack: AsyncAck, body: JsonObject) -> None:
        press = _press(body, pressed := _pressed(body))
        reply = await self._presses.may_reject(press)
        self._background.spawn(self._tell(press, reply) if reply else self._open(press, body["trigger_id"], pressed))
        await ack()

    async def _reject(self, ack: AsyncAck, body: JsonObject) -> None:
        view = body["view"]
        reason = view["state"]["values"]["reason"]["reason"]["value"] or ""
        press = _press(body, json.loads(view["private_metadata"]))
        if (reply := await self._presses.reject(press, reason)) and not reply.url:
            await ack(response_action="errors", errors={"reason": reply.text})
            return
        if reply:  # A form's error cannot hold a link.
            self._background.spawn(self._tell(press, reply))
        await ack()

    async def _command(self, ack: AsyncAck, body: JsonObject) -> None:
        account = Account(body["user_id"], storable(body.get("user_name", "")))
        reply = await self._presses.command(account, body.get("text", ""))
        await ack(response_type="ephemeral", **notice(reply.text, reply.url, reply.url_label))

    async def _open(self, press: Press, trigger_id: str, pressed: list[str]) -> None:
        try:
            await self._api.call("views.open", trigger_id=trigger_id, view=_reason_form(pressed))
        except SaysoError as error:
            await self._tell(press, Reply(f"The form for your reason did not open ({error}). Press Reject again."))

    async def _tell(self, press: Press, reply: Reply) -> None:
        said = notice(reply.text, reply.url, reply.url_label)
        for left in reversed(range(_REPLY_TRIES)):
            try:
                await self._api.call("chat.postEphemeral", channel=press.channel, user=press.account.id, **said)
                return
            except SaysoError as error:
                if not left or not isinstance(error, RateLimited | Unavailable):
                    log.warning("%s could not be told why their press did not count: %s", press.account.id, error)
                    return
                await asyncio.sleep(error.retry_after or 0)


async def _authorize(enterprise_id: str | None, team_id: str | None) -> AuthorizeResult:
    """Bolt would otherwise ask Slack about the token before the first press, which then needs Slack's API to be up."""
    return AuthorizeResult(enterprise_id=enterprise_id, team_id=team_id)


async def _acknowledge(ack: AsyncAck) -> None:
    await ack()


async def _report(error: Exception) -> None:
    log.error("a request from Slack failed", exc_info=error)


def _pressed(body: Any) -> list[str]:
    """The channel, the message and the button's value."""
    return [body["container"]["channel_id"], body["container"]["message_ts"], body["actions"][0]["value"]]


def _press(body: Any, pressed: list[str]) -> Press:
    channel, ts, value = pressed
    revision, _, shown = value.partition(" ")
    account = Account(body["user"]["id"], storable(body["user"].get("username", "")))
    return Press(account, channel, ts, int(revision), shown)


def _reason_form(pressed: list[str]) -> JsonObject:
    field = {"type": "plain_text_input", "action_id": "reason", "multiline": True, "max_length": 3000}
    hint = label("The agent reads this, so say what it should do differently.")
    return {
        "type": "modal",
        "callback_id": "reject",
        "private_metadata": json.dumps(pressed),
        "title": label("Reject this call"),
        "submit": label("Reject"),
        "close": label("Cancel"),
        "blocks": [{"type": "input", "block_id": "reason", "label": label("Reason"), "hint": hint, "element": field}],
    }
