"""A stand-in for Slack on loopback, written from its documentation: the Web API, Socket Mode and signed requests."""

import asyncio
import hashlib
import hmac
import json
import re
import time
from collections import defaultdict, deque
from contextlib import asynccontextmanager
from itertools import count
from urllib.parse import urlencode
from uuid import uuid4

from aiohttp import WSMsgType, web

BOT_TOKEN, APP_TOKEN, SECRET = (
    "xoxb-11-22-b0tb0tb0tb0t",
    "xapp-1-A1-33-4pp4pp4pp4pp",
    "5ec2e75ec2e75ec2e75ec2e75ec2e700",
)
ENVIRONMENT = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "SLACK_SIGNING_SECRET": SECRET}
DESK, FINANCE, NOT_JOINED = "C0DESK", "C0FINANCE", "C0OTHER"
_LONGEST_BLOCKS = 12_000
"""Slack does not document this limit. Its users report `msg_blocks_too_long` from about here."""


class Refused(Exception):
    pass


def nodes(value):
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(item)


def words(message):
    """All the text of a message's blocks, as a reader sees it."""
    return "\n".join(node["text"] for node in nodes(message["blocks"]) if isinstance(node.get("text"), str))


def buttons(message):
    return {node["text"]["text"]: node for node in nodes(message["blocks"]) if node.get("type") == "button"}


def signed(payload, secret=SECRET, age=0):
    """The body and the headers of the request that Slack makes to a public address."""
    body = urlencode(payload if "command" in payload else {"payload": json.dumps(payload)})
    at = str(int(time.time()) - age)
    signature = hmac.new(secret.encode(), f"v0:{at}:{body}".encode(), hashlib.sha256).hexdigest()
    form = {"content-type": "application/x-www-form-urlencoded"}
    return body.encode(), form | {"x-slack-request-timestamp": at, "x-slack-signature": f"v0={signature}"}


def check_blocks(blocks, most=50):
    def need(condition):
        if not condition:
            raise Refused("invalid_blocks")

    need(len(blocks) <= most and {block["type"] for block in blocks} <= {"rich_text", "actions", "section", "input"})
    for node in nodes(blocks):
        match node.get("type"):
            case "text":
                need(node["text"])
            case "plain_text" | "mrkdwn":
                need(1 <= len(node["text"]) <= 3000)
            case "button":
                need(node["text"]["type"] == "plain_text" and len(node["text"]["text"]) <= 75)
                need(len(node.get("value", "")) <= 2000 and len(node.get("url", "")) <= 3000)
            case "actions":
                ids = [element["action_id"] for element in node["elements"]]
                need(1 <= len(ids) <= 25 and len(set(ids)) == len(ids))
            case "plain_text_input":
                need(node.get("max_length", 1) <= 3000)
    if len(json.dumps(blocks, ensure_ascii=False).encode()) > _LONGEST_BLOCKS:
        raise Refused("msg_blocks_too_long")


class StandIn:
    def __init__(self, seconds=None):
        """With `seconds`, which reads a clock, it also holds callers to the documented rates."""
        self.channels = {DESK: {"is_member": True}, FINANCE: {"is_member": True}, NOT_JOINED: {"is_member": False}}
        self.messages, self.private, self.views, self.calls, self.sockets = [], [], [], [], []
        self.too_fast = 0
        self._seconds, self._numbers, self._times = seconds, count(1), defaultdict(list)
        self._faults, self._tickets, self._triggers, self._acks = defaultdict(deque), set(), set(), {}

    @asynccontextmanager
    async def running(self):
        app = web.Application()
        app.add_routes([web.route("*", "/api/{method}", self._api), web.get("/link", self._socket)])
        runner = web.AppRunner(app, shutdown_timeout=0.01, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self._host = f"127.0.0.1:{runner.addresses[0][1]}"
        self.url = f"http://{self._host}/api/"
        try:
            yield self
        finally:
            await runner.cleanup()

    def fail(self, method, *faults):
        """Each is for one call: an error's name, an HTTP status, `(429, seconds)`, `"lost"`, or something to await."""
        self._faults[method].extend(faults)

    def at(self, address):
        return [message for message in self.messages if message["channel"] == _conversation(address)]

    def called(self, method):
        return [arguments for name, arguments in self.calls if name == method]

    def pressing(self, user, message, button):
        action = buttons(message)[button] if isinstance(button, str) else button
        container = {"type": "message", "message_ts": message["ts"], "channel_id": message["channel"]}
        more = {"container": container, "channel": {"id": message["channel"]}, "message": dict(message)}
        return self._interaction("block_actions", user) | more | {"actions": [action | {"block_id": "b1"}]}

    def submitting(self, user, view, text):
        [field] = view["blocks"]
        values = {field["block_id"]: {field["element"]["action_id"]: {"type": "plain_text_input", "value": text}}}
        return self._interaction("view_submission", user) | {"view": view | {"id": "V1", "state": {"values": values}}}

    def typing(self, user, text=""):
        who = {"team_id": "T1", "channel_id": DESK, "user_id": user, "user_name": user.lower()}
        return who | {"command": "/sayso", "text": text, "trigger_id": self._trigger()}

    async def over_socket(self, payload):
        """Returns the payload of the acknowledgement."""
        id, kind = uuid4().hex, "slash_commands" if "command" in payload else "interactive"
        self._acks[id] = asyncio.get_running_loop().create_future()
        envelope = {"envelope_id": id, "type": kind, "payload": payload, "accepts_response_payload": True}
        await self.sockets[-1].send_json(envelope)
        return await asyncio.wait_for(self._acks[id], 60)

    def _interaction(self, kind, user):
        who = {"user": {"id": user, "username": user.lower(), "team_id": "T1"}, "team": {"id": "T1"}}
        return who | {"type": kind, "api_app_id": "A1", "trigger_id": self._trigger()}

    def _trigger(self):
        self._triggers.add(trigger := uuid4().hex)
        return trigger

    async def _socket(self, request):
        if request.query["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized
        self._tickets.remove(request.query["ticket"])
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        self.sockets.append(socket)
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._acks[(ack := frame.json())["envelope_id"]].set_result(ack.get("payload"))
        finally:
            self.sockets.remove(socket)
        return socket

    async def _api(self, request):
        method, is_json = request.match_info["method"], request.content_type == "application/json"
        arguments = {**request.query, **(await request.json() if is_json else await request.post())}
        self.calls.append((method, arguments))
        fault = self._faults[method].popleft() if self._faults[method] else None
        if callable(fault):
            fault = await fault()
        if self._is_too_fast(method, arguments):
            self.too_fast, fault = self.too_fast + 1, (429, 1)
        if isinstance(fault, tuple):
            limited = {"ok": False, "error": "ratelimited"}
            return web.json_response(limited, status=429, headers={"retry-after": str(fault[1])})
        if isinstance(fault, int):
            return web.Response(status=fault, text="<h1>Trouble</h1>", content_type="text/html")
        try:
            if fault and fault != "lost":
                raise Refused(fault)
            token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
            if request.headers.get("Authorization") != f"Bearer {token}":
                raise Refused("invalid_auth")
            answer = {"ok": True} | getattr(self, "_" + method.replace(".", "_").lower())(**arguments)
        except Refused as refusal:
            answer = {"ok": False, "error": str(refusal)}
        if fault == "lost":
            request.transport.close()
        return web.json_response(answer)

    def _is_too_fast(self, method, arguments):
        limits = {"chat.postMessage": (arguments.get("channel"), 1, 1), "chat.update": (None, 50, 60)}
        if self._seconds is None or method not in limits:
            return False
        (key, most, window), now = limits[method], self._seconds()
        self._times[method, key].append(now)
        return sum(at > now - window for at in self._times[method, key]) > most

    def _auth_test(self):
        return {"team_id": "T1", "user_id": "UBOT", "bot_id": "B1"}

    def _apps_connections_open(self, **_):
        self._tickets.add(ticket := uuid4().hex)
        return {"url": f"ws://{self._host}/link?ticket={ticket}"}

    def _conversations_info(self, channel):
        if channel not in self.channels:
            raise Refused("channel_not_found")
        return {"channel": {"id": channel} | self.channels[channel]}

    def _chat_postmessage(self, channel, text, blocks, **_):
        if not re.fullmatch(r"U\w+", channel) and not self._conversations_info(channel)["channel"]["is_member"]:
            raise Refused("not_in_channel")
        check_blocks(blocks)
        name = {"channel": _conversation(channel), "ts": f"1700000000.{next(self._numbers):06}"}
        self.messages.append(name | {"text": text, "blocks": blocks})
        return name

    def _chat_update(self, channel, ts, text, blocks, **_):
        """It takes a direct message's own ID, and not its user's."""
        if not (found := [one for one in self.messages if (one["channel"], one["ts"]) == (channel, ts)]):
            raise Refused("message_not_found")
        if len(text) > 4000:
            raise Refused("msg_too_long")
        check_blocks(blocks)
        found[0].update(text=text, blocks=blocks)
        return {"channel": channel, "ts": ts}

    def _chat_postephemeral(self, channel, user, text, blocks, **_):
        check_blocks(blocks)
        self.private.append({"channel": channel, "user": user, "text": text, "blocks": blocks})
        return {"message_ts": "1700000000.000000"}

    def _views_open(self, trigger_id, view):
        if trigger_id not in self._triggers:
            raise Refused("exchanged_trigger_id")
        self._triggers.remove(trigger_id)
        check_blocks(view["blocks"], 100)
        if any(len(view[key]["text"]) > 24 for key in ("title", "submit")) or len(view["private_metadata"]) > 3000:
            raise Refused("invalid_arguments")
        self.views.append(view)
        return {"view": view}


def _conversation(address):
    return f"D{address}" if address.startswith("U") else address
