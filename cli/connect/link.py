"""How the bridge of a connected host reaches a Sayso that may start later, stop, or come back on another port."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress

import httpx2
from mcp import types
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS

from api.mcp.session_ids import new_session_id
from cli.connect.host_tools import HostTools
from cli.connect.record import load_stored
from sayso import __version__
from sayso.base.errors import Invalid, NotFound
from sayso.base.values import JsonObject

_LISTS = ("tools", "prompts", "resources")
_DOWN = "Sayso is not running, so this was NOT done. Ask the user to start it with `sayso up`, and then try again."
_REFUSED = "Sayso refuses the token, so this was NOT done. Ask the user to run `sayso connect {}`."


class Link(httpx2.AsyncHTTPTransport):
    def __init__(self, host: str, limits: httpx2.Limits) -> None:
        if not load_stored(host):
            raise NotFound(f"{host} is not connected. Run `sayso connect {host}`.")
        super().__init__(limits=limits)
        self.tools = HostTools(host)
        self.tell_host: Callable[[types.JSONRPCMessage], Awaitable[None]] | None = None
        self._host, self._was_down = host, False

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        message = json.loads(request.content) if request.method == "POST" else {}
        method, params = message.get("method"), message.get("params") or {}
        if method == "tools/call" and str(params.get("name")) in self.tools.hidden:
            return _error(message, types.INVALID_PARAMS, "This tool is switched off in this host.")
        try:
            response = await super().handle_async_request(self._addressed(request))
        except httpx2.ConnectError:  # Nothing was sent.
            self._was_down = True
            if request.method != "POST":
                raise
            return self._unsent(message, _DOWN)
        if response.status_code == 401 and request.method == "POST":
            await response.aclose()
            return self._unsent(message, _REFUSED.format(self._host))
        if request.method == "GET" and self._was_down and self.tell_host:
            self._was_down = False
            for kind in _LISTS:
                await self.tell_host(
                    types.JSONRPCNotification(jsonrpc="2.0", method=f"notifications/{kind}/list_changed")
                )
        return response

    def _addressed(self, request: httpx2.Request) -> httpx2.Request:
        """Only a running Sayso has written its address, so the token does not go to whatever else has its port."""
        with suppress(Invalid, OSError):
            saved = load_stored(self._host)
            if saved and (url := saved.address()):
                headers = {name: value for name, value in request.headers.items() if name != "host"}
                headers["authorization"] = f"Bearer {saved.token}"
                return httpx2.Request(
                    request.method,
                    f"{url}/mcp",
                    headers=headers,
                    content=request.content,
                    extensions=request.extensions,
                )
        raise httpx2.ConnectError(_DOWN)

    def _unsent(self, message: JsonObject, why: str) -> httpx2.Response:
        """A host gives up a server that fails its handshake or its lists, so those are answered here."""
        method, params = message.get("method"), message.get("params") or {}
        if not method or "id" not in message:
            return httpx2.Response(202)
        if types.PROTOCOL_VERSION_META_KEY in (params.get("_meta") or {}):
            # A host whose discovery is not known goes on with the handshake.
            return _error(message, types.METHOD_NOT_FOUND if method == "server/discover" else types.INTERNAL_ERROR, why)
        headers = {}
        match method:
            case "initialize":
                asked = params.get("protocolVersion")
                headers["Mcp-Session-Id"] = new_session_id(params.get("capabilities") or {})
                result: JsonObject = {
                    "protocolVersion": asked
                    if asked in HANDSHAKE_PROTOCOL_VERSIONS
                    else max(HANDSHAKE_PROTOCOL_VERSIONS),
                    "serverInfo": {"name": "sayso", "version": __version__},
                    "capabilities": {kind: {"listChanged": True} for kind in _LISTS},
                }
            case "tools/list":
                result = {"tools": self.tools.last()}
            case "prompts/list" | "resources/list":
                result = {method.removesuffix("/list"): []}
            case "resources/templates/list":
                result = {"resourceTemplates": []}
            case "ping":
                result = {}
            case "tools/call":
                result = {"isError": True, "content": [{"type": "text", "text": why}]}
            case _:
                return _error(message, types.INTERNAL_ERROR, why)
        return httpx2.Response(200, json={"jsonrpc": "2.0", "id": message["id"], "result": result}, headers=headers)


def _error(message: JsonObject, code: int, text: str) -> httpx2.Response:
    return httpx2.Response(
        200, json={"jsonrpc": "2.0", "id": message.get("id"), "error": {"code": code, "message": text}}
    )
