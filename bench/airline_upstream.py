"""The recorded airline calls, and an MCP server that keeps the records which they read and write."""

from pathlib import Path
from typing import Any

from mcp import types
from mcp.server import Server
from pydantic import TypeAdapter, ValidationError
from starlette.types import ASGIApp

from bench.airline_records import Records, names_a_record, spelling
from sayso.base.errors import Invalid
from sayso.base.values import JsonObject
from sayso.base.wire import Wire, explain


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
        self.writes = [call for call in self.calls if call.tool not in self.reads]
        if nameless := next((call for call in self.writes if not names_a_record(call.arguments)), None):
            raise Invalid(f"{folder / 'runs.jsonl'}: a call of {nameless.tool} names no reservation and no user.")


class Airline:
    def __init__(self, recording: Recording) -> None:
        self.ledger: list[tuple[str, JsonObject]] = []
        """Every call that arrived."""
        self.records = Records()
        self._recording = recording
        self._write_results: dict[str, str] = {}

    def begin_run(self) -> None:
        """Each run was recorded against a fresh copy of the airline's database."""
        self.records, self._write_results = Records(), {}

    def expect(self, call: Call) -> None:
        """From now on this call gets its recorded result. That of a read lasts until its record is changed."""
        results = self.records.answers if call.tool in self._recording.reads else self._write_results
        results[spelling(call.tool, call.arguments)] = call.result

    def app(self) -> ASGIApp:
        server = Server("airline", on_list_tools=self._list, on_call_tool=self._call)
        return server.streamable_http_app(stateless_http=True, json_response=True)

    async def _list(self, _: Any, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=self._recording.tools)

    async def _call(self, _: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        self.ledger.append(call := (params.name, params.arguments or {}))
        if params.name in self._recording.reads:
            result = self.records.answers.get(spelling(*call))
        elif (result := self._write_results.pop(spelling(*call), None)) is not None:
            self.records.apply(call[1], result)
        if result is None:
            return types.CallToolResult(content=[types.TextContent(text="This call was not expected.")], is_error=True)
        return types.CallToolResult(content=[types.TextContent(text=result)])
