"""The recorded airline calls, and an MCP server that answers them as they were answered then."""

import json
from collections import defaultdict, deque
from pathlib import Path
from typing import Any

from mcp import types
from mcp.server import Server
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp

from sayso.base.errors import Invalid
from sayso.base.values import JsonObject
from sayso.base.wire import Wire, explain


def spelling(tool: str, arguments: JsonObject) -> str:
    """Stricter than equality in Python, where 1, 1.0 and true are one value."""
    return json.dumps([tool, arguments], sort_keys=True)


class Call(Wire):
    tool: str
    arguments: JsonObject
    result: str
    matches_label: bool = False


class Run(Wire):
    id: str
    calls: list[Call]


class Recording:
    def __init__(self, folder: Path) -> None:
        place = str(folder / "tools.json")
        try:
            self.tools = TypeAdapter(list[types.Tool]).validate_json(Path(place).read_bytes())
            self.runs: list[Run] = []
            for number, line in enumerate((folder / "runs.jsonl").read_bytes().splitlines(), 1):
                place = f"{folder / 'runs.jsonl'}:{number}"
                self.runs += [Run.model_validate_json(line)] if line.strip() else []
        except OSError as error:
            raise Invalid(
                f"{error.filename}: {error.strerror}. Name a folder with tools.json and runs.jsonl."
            ) from None
        except ValidationError as error:
            raise Invalid(f"{place}: {explain(error.errors())}") from None
        self.calls = [call for run in self.runs for call in run.calls]
        if not self.calls:
            raise Invalid(f"{folder / 'runs.jsonl'} has no calls to replay.")
        self.reads = {tool.name for tool in self.tools if tool.annotations and tool.annotations.read_only_hint}

    @property
    def should_arrive(self) -> list[Call]:
        return [call for call in self.calls if call.tool in self.reads or call.matches_label]


class Airline:
    def __init__(self, recording: Recording) -> None:
        self.ledger: list[tuple[str, JsonObject]] = []
        """Every call that arrived."""
        self._tools = recording.tools
        # One call can have had several results, as the airline's records changed during a run.
        self._results: defaultdict[str, deque[str]] = defaultdict(deque)
        for call in recording.should_arrive:
            self._results[spelling(call.tool, call.arguments)].append(call.result)

    def app(self) -> ASGIApp:
        server = Server("airline", on_list_tools=self._list, on_call_tool=self._call)
        return server.streamable_http_app(stateless_http=True, json_response=True)

    async def _list(self, _: Any, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self._tools)

    async def _call(self, _: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        self.ledger.append(call := (params.name, params.arguments or {}))
        results = self._results[spelling(*call)]
        if not results:
            return types.CallToolResult(content=[types.TextContent(text="This call was not expected.")], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=results.popleft())])
