"""How the sample agents reach Sayso: with the official MCP client and a token, like anyone's agent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client

from sayso.apps.runs.tools import Tools
from sayso.base.errors import SaysoError
from sayso.base.values import Json, JsonObject


class _OverHttp(Tools):
    def __init__(self, client: Client, http: httpx2.AsyncClient) -> None:
        self._client = client
        self._http = http

    async def call(self, tool: str, **arguments: Json) -> JsonObject:
        result = await self._client.call_tool(tool, arguments)
        if result.is_error:
            said = " ".join(block.text for block in result.content if isinstance(block, types.TextContent))
            raise SaysoError(f"{tool} failed: {said}")
        return dict(result.structured_content)

    async def propose(self, proposals: list[JsonObject]) -> list[JsonObject]:
        response = await self._http.post("/v1/actions/batch", json={"items": proposals})
        return list(response.raise_for_status().json()["items"])


def signed_in(url: str, token: str) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=90, trust_env=False)


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Tools]:
    async with signed_in(url, token) as http, Client(streamable_http_client(f"{url}/mcp", http_client=http)) as client:
        yield _OverHttp(client, http)
