"""An MCP server whose tools do nothing but note when they were called."""

import time
from collections import Counter
from typing import Any
from uuid import uuid4

import httpx2
from mcp import types
from mcp.server import Server
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from bench.speed.timing import require
from bench.speed.wire import serve
from cli.serving import run_until_signalled
from sayso.base.values import JsonObject

_SCHEMA = {
    "type": "object",
    "properties": {"order": {"type": "string"}, "amount": {"type": "integer"}, "memo": {"type": "string"}},
    "required": ["order"],
}
_TOOLS = [
    types.Tool(name="read", input_schema=_SCHEMA, annotations=types.ToolAnnotations(read_only_hint=True)),
    types.Tool(name="write", input_schema=_SCHEMA),
]


def new_order() -> str:
    """Every call names another, so none is a repeat and each effect can be told from the rest."""
    return uuid4().hex


def arguments_for(order: str, amount: int = 40) -> JsonObject:
    return {"order": order, "amount": amount, "memo": "The parcel arrived late and one item was damaged."}


def take_effects(upstream: str, orders: list[str]) -> dict[str, float]:
    """When each order's call arrived, by the machine's monotonic clock. No other may have, since the last look."""
    effects = httpx2.delete(f"{upstream}/effects", trust_env=False).raise_for_status().json()
    arrived, wanted = Counter(order for order, _ in effects), Counter(orders)
    missing, extra = (wanted - arrived).total(), (arrived - wanted).total()
    require(arrived == wanted, f"Of {len(orders)} calls, {missing} never reached the upstream. {extra} others did.")
    return dict(effects)


async def main() -> None:
    effects: list[tuple[str, float]] = []

    async def list_tools(_: Any, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_TOOLS)

    async def call_tool(_: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        effects.append(((params.arguments or {})["order"], time.monotonic()))
        return types.CallToolResult(content=[types.TextContent(text="done")])

    async def hand_over(_: Request) -> JSONResponse:
        response = JSONResponse(effects)
        effects.clear()
        return response

    server = Server("shop", on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=lambda _: _SCHEMA)
    routes = [Route("/effects", hand_over, methods=["DELETE"])]
    await serve(server.streamable_http_app(stateless_http=True, json_response=True, custom_starlette_routes=routes))


if __name__ == "__main__":
    run_until_signalled(main())
