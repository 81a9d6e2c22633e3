"""How agents and reviewers reach Sayso: over HTTP, at either API, with every exchange written down."""

import asyncio
import json
import time
from collections import Counter
from random import Random
from typing import Any

import httpx2

from bench.chaos.cluster import REVIEWERS, Cluster
from bench.chaos.evidence import Exchange, Json, Verb
from bench.chaos.upstream import DECLINED, GAVE_UP
from bench.chaos.workload import TOOL_OF, Job

_PATIENCE = 20
_ASK_AGAIN = (429, 503)
_MCP_HEADERS = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-06-18"}
_MOST_PAGES = 1000


class Line:
    def __init__(self, seed: int, cluster: Cluster, http: httpx2.AsyncClient) -> None:
        self.exchanges: list[Exchange] = []
        self.agent_read: dict[str, str] = {}
        self.injected: Counter[str] = Counter()
        self._random = Random(f"line {seed}")
        self._cluster, self._http = cluster, http

    async def read_order(self, job: Job, agent: str) -> None:
        """The agent asks until it is answered."""
        call = {"name": "get_order", "arguments": {"id": job.intent.record}}
        while True:
            reply = await self._request(agent, "POST", "/mcp", _tool_call(job, call), session=job.header)
            result = reply.json().get("result") if reply is not None and reply.is_success else None
            if result and not result.get("isError"):
                self.agent_read[job.intent.ref] = json.loads(result["content"][0]["text"])["value"]
                return
            await self._pause()

    async def card(self, id: str, *, read_again: bool) -> Json | None:
        """An action's reads, as a reviewer is shown them."""
        request = ("POST", f"/v1/inbox/{id}/check") if read_again else ("GET", f"/v1/actions/{id}/reads")
        reply = await self._request(REVIEWERS[0], *request)
        if reply is not None and reply.is_success:
            return dict(reply.json())
        await self._pause()
        return None

    async def propose(self, job: Job, agent: str, patience: float | None = None) -> Json | None:
        """Always under the same idempotency key, so that the agent can ask again."""
        intent, asked_at = job.intent, time.monotonic()
        body: Json
        if job.over_mcp:
            call = {
                "name": TOOL_OF[job.action_type],
                "arguments": intent.arguments | {"confidence": job.confidence},
                "_meta": {"sayso/idempotencyKey": intent.ref, "sayso/group": intent.group},
            }
            path, body = "/mcp", _tool_call(job, call)
        else:
            given = {"content" if intent.gate == "content" else "arguments": intent.arguments}
            about = {"actionType": job.action_type, "confidence": job.confidence, "idempotencyKey": intent.ref}
            path, body = "/v1/actions", about | given | {"groupId": intent.group}
        reply = await self._request(agent, "POST", path, body, patience, job.header)
        if reply is None and patience:
            self.injected["agent hung up"] += 1
        told = None
        if reply is not None and reply.is_success:
            told = self._from_mcp(job, reply.json()) if job.over_mcp else reply.json()
        return await self._note(Exchange(intent.ref, "propose", agent, asked_at, time.monotonic(), told))

    async def ask(
        self, ref: str, verb: Verb, who: str, path: str, body: Json | None = None, saw: Json | None = None
    ) -> Json | None:
        """The action as the reply has it. None if the request was refused or its fate is not known."""
        method = "GET" if verb == "look" else "PATCH" if saw else "POST"
        asked_at = time.monotonic()
        try:
            reply = await self._request(who, method, path, body)
        except asyncio.CancelledError:  # whoever asked has given up, and the request may take effect all the same
            self.exchanges.append(Exchange(ref, verb, who, asked_at, time.monotonic(), saw=saw))
            raise
        told = reply.json() if reply is not None and reply.is_success else None
        refused = reply is not None and reply.is_client_error
        return await self._note(Exchange(ref, verb, who, asked_at, time.monotonic(), told, refused, saw))

    async def all_actions(self) -> list[Json]:
        actions: list[Json] = []
        cursor = ""
        for _ in range(_MOST_PAGES):
            reply = await self._request(REVIEWERS[0], "GET", f"/v1/actions?limit=500{cursor}")
            if reply is None or not reply.is_success:
                await asyncio.sleep(0.2)
                continue
            page = reply.json()
            actions += page["items"]
            if not page["nextCursor"]:
                return actions
            cursor = f"&cursor={page['nextCursor']}"
        raise TimeoutError("The action log could not be read.")

    async def _note(self, exchange: Exchange) -> Json | None:
        self.exchanges.append(exchange)
        if exchange.told is None:
            await self._pause()
        return exchange.told

    async def _pause(self) -> None:
        await asyncio.sleep(self._random.uniform(0.2, 1))

    async def _request(
        self,
        who: str,
        method: str,
        path: str,
        body: Any = None,
        patience: float | None = None,
        session: str | None = None,
    ) -> httpx2.Response | None:
        if not (urls := [api.url for api in self._cluster.apis if api.url]):
            return None
        headers = {"Authorization": f"Bearer {self._cluster.tokens[who]}"} | (_MCP_HEADERS if path == "/mcp" else {})
        headers |= {"Sayso-Session": session} if session else {}
        timeout = httpx2.Timeout(_PATIENCE, read=patience or _PATIENCE)
        try:
            url = self._random.choice(urls) + path
            reply = await self._http.request(method, url, json=body, headers=headers, timeout=timeout)
        except httpx2.TransportError:
            return None
        if not reply.is_success and reply.status_code not in (409, *_ASK_AGAIN):
            self._cluster.troubles.append(f"{method} {path} answered {reply.status_code}: {reply.text[:200]}")
        return reply

    def _from_mcp(self, job: Job, message: Json) -> Json | None:
        """What a tool result tells the agent, in the words of the REST API."""
        if "result" not in message:
            self._cluster.troubles.append(f"/mcp answered {message}")
            return None
        result = message["result"]
        text = result["content"][0]["text"]
        if result.get("isError"):  # the upstream's own error, or else one of Sayso's to ask again on
            return {"executionStatus": "failed", "error": text} if text in (DECLINED, GAVE_UP) else None
        said = json.loads(text)
        if "actionId" not in said:
            return {"executionStatus": "executed", "result": said}
        told = {"id": said["actionId"], "executionStatus": said["status"], "result": said.get("result")}
        told["error"] = said.get("error")
        # Unless it hears of an edit, the agent takes it that its own arguments ran.
        return (
            told if job.action_type == "CHARGE" else told | {"arguments": said.get("arguments", job.intent.arguments)}
        )


def _tool_call(job: Job, call: Json) -> Json:
    return {"jsonrpc": "2.0", "id": job.intent.ref, "method": "tools/call", "params": call}
