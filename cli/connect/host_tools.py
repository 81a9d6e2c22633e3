"""Sayso's tools as one host gets them."""

import hashlib
import json
import re
from contextlib import suppress

from mcp import types

from cli.connect import files
from cli.connect.record import load_record, tools_path
from sayso.base.errors import Invalid
from sayso.base.values import JsonObject

_UNFIT = re.compile(r"[^A-Za-z0-9_-]")


class HostTools:
    def __init__(self, host: str) -> None:
        self._host = host
        self.hidden = {name for names in load_record(host).hidden.values() for name in names}
        self._renamed: dict[str, str] = {}

    def adapt(self, message: types.JSONRPCMessage) -> None:
        """Changes a list on its way to the host, or a call on its way from it."""
        if isinstance(message, types.JSONRPCResponse) and isinstance(tools := message.result.get("tools"), list):
            self._remember(tools)
            shown = [tool for tool in tools if tool["name"] not in self.hidden]
            message.result["tools"] = [tool | {"name": self._fit(tool["name"])} for tool in shown]
        elif isinstance(message, types.JSONRPCRequest) and message.method == "tools/call" and message.params:
            name = message.params.get("name")
            message.params["name"] = self._renamed.get(str(name), name)

    def last(self) -> list[JsonObject]:
        """Some hosts ask for the list only once, and may start before Sayso does."""
        with suppress(Invalid, ValueError):
            return list(json.loads(files.read(tools_path(self._host)) or "[]"))
        return []

    def _remember(self, tools: list[JsonObject]) -> None:
        if tools != self.last():
            with suppress(Invalid):
                files.write(tools_path(self._host), json.dumps(tools))

    def _fit(self, name: str) -> str:
        """Claude Desktop drops the whole list for one name that is too long or has another character."""
        if self._host != "claude-desktop" or (len(name) <= 64 and not _UNFIT.search(name)):
            return name
        fit = f"{_UNFIT.sub('_', name)[:55]}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        self._renamed[fit] = name
        return fit
