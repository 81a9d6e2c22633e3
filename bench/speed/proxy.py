"""A baseline: the least that a proxy on the `mcp` package can do. It checks nothing and logs nothing."""

import sys
from typing import Any

from mcp import types
from mcp.server import Server

from bench.speed.wire import mcp_client, serve
from cli.serving import run_until_signalled


async def main(upstream: str) -> None:
    async with mcp_client(upstream) as client:
        tools = (await client.list_tools()).tools
        schemas = {tool.name: tool.input_schema for tool in tools}

        async def list_tools(_: Any, __: types.PaginatedRequestParams | None) -> types.ListToolsResult:
            return types.ListToolsResult(tools=tools)

        async def call_tool(_: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
            return await client.session.call_tool(params.name, params.arguments)

        # Without the schemas at hand, the server would list the tools for each call.
        server = Server("proxy", on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=schemas.get)
        await serve(server.streamable_http_app(stateless_http=True, json_response=True))


if __name__ == "__main__":
    run_until_signalled(main(sys.argv[1]))
