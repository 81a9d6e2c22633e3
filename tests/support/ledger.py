"""A real MCP server that keeps a ledger of its effects, and that can be told to misbehave."""

import asyncio
import json
import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field

import uvicorn
from mcp import types
from mcp.server import Server
from mcp.shared.message import ServerMessageMetadata
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse

from cli.serving import listen, url_of

TEXT, WORDS = {"type": "string"}, {"type": "array", "items": {"type": "string"}}


def tool(name, properties, required=(), *, reads=False, output=None, closed=True):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return types.Tool(
        name=name,
        description=f"The ledger's {name}.",
        input_schema=schema | ({"additionalProperties": False} if closed else {}),
        output_schema=output,
        annotations=types.ToolAnnotations(read_only_hint=reads),
    )


RECEIPT = {
    "type": "object",
    "properties": {"receipt": {"$ref": "#/$defs/number"}},
    "required": ["receipt"],
    "additionalProperties": False,
    "$defs": {"number": {"type": "integer"}},
}
REFUND = {"order": TEXT, "amount": {"type": "number"}, "note": {"type": ["string", "null"]}, "tags": WORDS, "key": TEXT}
EMAIL = {"to": TEXT, "subject": TEXT, "body": TEXT, "cc": WORDS, "bcc": WORDS}
TOOLS = [
    tool("get_record", {"id": TEXT}, ["id"], reads=True),
    tool("list_refunds", {"order": TEXT}, ["order"], reads=True),
    tool("echo", {}, reads=True, closed=False),
    tool("update_record", {"id": TEXT}, ["id"], closed=False),
    tool("refund", REFUND, ["order", "amount"]),
    tool("send_email", EMAIL, ["to", "subject", "body"]),
    tool("add_note", {"text": TEXT}, ["text"], closed=False),
    tool("issue_receipt", {"order": TEXT}, ["order"], output=RECEIPT),
    tool("wipe", {}),
]


@dataclass
class Fault:
    """What happens to one call. With `hold`, it waits for `release`, before or after its effect."""

    effect: bool = True
    hold: str | None = None
    drop: bool = False
    error: str | None = None
    text: str | None = None
    attachments: list = field(default_factory=list)
    """Content blocks that follow the `text`."""
    delay: float = 0
    partly: bool = False
    """The `error` follows the effect."""
    status: int | None = None
    """An HTTP status in place of the result, with `headers`."""
    headers: dict = field(default_factory=dict)
    code: int | None = None
    """A JSON-RPC error in place of the result."""
    asks: bool = False
    """A question for the caller in place of the result."""
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def wait_until_reached(self):
        assert self.reached.wait(45), "the call never arrived"

    def release(self):
        self.released.set()

    async def pause(self, point):
        if self.hold == point:
            self.reached.set()
            while not self.released.is_set():
                await asyncio.sleep(0.01)


class Ledger:
    def __init__(self, *, sessions=False):
        """With `sessions`, it speaks only the handshake protocol, as servers built on older SDKs do."""
        self.tools = {one.name: one for one in TOOLS}
        self.records = {}
        self.effects = []
        """(tool, arguments) of each write that took effect."""
        self.calls = []
        """(tool, arguments) of each call that arrived."""
        self.headers = []
        self.call_headers = []
        """The headers of tool calls alone. A listing, perhaps by another connection, can arrive at any moment."""
        self.statuses = deque()
        """HTTP statuses with which to answer the next tool calls."""
        self.port = 0
        self._sessions = sessions
        self._faults = defaultdict(deque)
        self._planned = []
        self._server = None

    def next_call(self, name, **how):
        self._planned.append(fault := Fault(**how))
        self._faults[name].append(fault)
        return fault

    def effects_of(self, name):
        return [arguments for called, arguments in self.effects if called == name]

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port, self.url = listener.getsockname()[1], f"{url_of(listener)}/mcp"
        self._app = self.server().streamable_http_app(
            json_response=self.answers_in_json(), max_request_body_size=2**26, **self.app_options()
        )
        config = uvicorn.Config(self._serve, interface="asgi3", log_config=None, timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        return self

    def server(self):
        return Server("ledger", on_list_tools=self._list, on_call_tool=self._call, get_tool_input_schema=lambda _: None)

    def app_options(self):
        return {}

    def answers_in_json(self):
        return not self._sessions

    def stop(self, *, wait=True):
        """Connections are refused until `start`. The wait is mostly for two pauses of uvicorn's own."""
        if server := self._server:
            for fault in self._planned:
                fault.release()
            while not server.started:
                self._thread.join(0.01)
            server.should_exit = True
            if wait:
                self._thread.join()
            self._server = None

    async def _serve(self, scope, receive, send):
        if scope["type"] != "http" or scope["method"] != "POST":
            return await self._app(scope, receive, send)
        headers = {name.decode(): value.decode() for name, value in scope["headers"]}
        self.headers.append(headers)
        if self.has_sessions(scope) and headers.get("mcp-method") == "server/discover":
            return await PlainTextResponse("No session", 400)(scope, receive, send)
        try:
            content = await Request(scope, receive).body()
        except ClientDisconnect:
            return None
        message = json.loads(content)
        if message.get("method") == "tools/call":
            self.call_headers.append(headers)
        if response := self.intercept(message, scope):
            return await response(scope, receive, send)
        unread = [{"type": "http.request", "body": content}]

        async def receive_again():
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)

    def has_sessions(self, scope):
        return self._sessions

    def intercept(self, message, scope):
        """A response that the SDK would not give, or None to let the SDK answer."""
        if message.get("method") != "tools/call":
            return None
        if self.statuses:
            return PlainTextResponse("No", self.statuses.popleft())
        name, arguments = message["params"]["name"], message["params"].get("arguments") or {}
        fault = scope["fault"] = self.fault_for(name, arguments)
        if fault.status is None and fault.code is None:
            return None
        if fault.effect:
            self.calls.append((name, arguments))
            self.perform(name, arguments)
        fault.reached.set()
        if fault.code is None:
            return PlainTextResponse("No", fault.status, fault.headers)
        error = {"code": fault.code, "message": fault.error or "It went wrong."}
        return JSONResponse({"jsonrpc": "2.0", "id": message["id"], "error": error}, fault.status or 200)

    def tools_for(self, scope):
        return list(self.tools.values())

    async def _list(self, ctx, params):
        """In pages of five."""
        start, tools = int(params.cursor or 0) if params else 0, self.tools_for(ctx.request.scope)
        return types.ListToolsResult(
            tools=tools[start : start + 5], next_cursor=str(start + 5) if tools[start + 5 :] else None
        )

    def fault_for(self, name, arguments):
        return self._faults[name].popleft() if self._faults[name] else Fault()

    async def _call(self, ctx, params):
        name, arguments = params.name, params.arguments or {}
        self.calls.append((name, arguments))
        fault = ctx.request.scope["fault"]
        await fault.pause("before")
        try:
            value = self.perform(name, arguments) if fault.effect and (fault.partly or not fault.error) else None
        except KeyError as missing:
            fault = Fault(error=f"record {missing} not found")
        await fault.pause("after")
        await asyncio.sleep(fault.delay)
        fault.reached.set()
        if fault.drop:
            for connection in self._server.server_state.connections:
                if connection.client == tuple(ctx.request.client):
                    connection.transport.abort()
        if fault.asks and self._sessions:
            await ctx.session.send_request(
                types.PingRequest(), types.EmptyResult, 1, ServerMessageMetadata(ctx.request_id)
            )
        elif fault.asks:
            return types.InputRequiredResult(request_state="halfway")
        if said := fault.error or fault.text:
            content = [types.TextContent(text=said), *fault.attachments]
            return types.CallToolResult(content=content, is_error=bool(fault.error))
        if name == "issue_receipt":
            return types.CallToolResult(content=[], structured_content=value)
        return types.CallToolResult(content=[types.TextContent(text=json.dumps(value))])

    def perform(self, name, arguments):
        match name:
            case "get_record":
                return dict(self.records[arguments["id"]])
            case "list_refunds":
                return [one for one in self.effects_of("refund") if one["order"] == arguments["order"]]
            case "echo":
                return arguments
            case "update_record":
                self.records.setdefault(arguments["id"], {}).update(arguments)
            case "refund" if "key" in arguments:
                if any(one.get("key") == arguments["key"] for one in self.effects_of("refund")):
                    return {"duplicate": True}
        self.effects.append((name, arguments))
        return {"receipt": len(self.effects)}
