"""An agent and a reviewer on the REST routes, with a view of the workflows behind them."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import httpx2
from temporalio.client import Client, WorkflowExecutionStatus
from temporalio.service import RPCError, RPCStatusCode

from bench.speed.product import REASONING, UNSURE
from bench.speed.servers import Gate
from bench.speed.timing import require
from bench.speed.upstream import arguments_for
from bench.speed.wire import http_client
from sayso.base.values import JsonObject
from sayso.core.temporal.contract import workflow_id

_PATIENCE_SECONDS = 600
"""The last of thousands of workflows can be minutes from its first task."""


def refund(order: str, confidence: float = UNSURE) -> JsonObject:
    return {"actionType": "REFUND", "arguments": arguments_for(order), "confidence": confidence, "reasoning": REASONING}


@dataclass(frozen=True)
class Desk:
    gate: Gate
    agents: Iterator[httpx2.AsyncClient]
    """There is one for each API, and they take turns, as do `reviewers` and `agent_tokens`."""
    reviewers: Iterator[httpx2.AsyncClient]
    agent_tokens: Iterator[str]
    temporal: Client

    async def propose(self, proposal: JsonObject, state: str = "pending_approval") -> str:
        """Returns the action's id."""
        return _id_if(state, _body(await self._post("/v1/actions", proposal)))

    async def propose_many(self, orders: list[str]) -> list[str]:
        answer = await self._post("/v1/actions/batch", [refund(order) for order in orders])
        return [_id_if("pending_approval", action) for action in _body(answer)["items"]]

    async def decide(self, id: str, status: str = "approved", state: str = "executed") -> None:
        _id_if(state, _body(await next(self.reviewers).patch(f"/v1/inbox/{id}?wait=50", json={"status": status})))

    async def get(self, path: str, **query: Any) -> Any:
        return _body(await next(self.reviewers).get(path, params=query))

    async def until_waiting(self, id: str) -> None:
        """Until the action's workflow has started, and has nothing left to do before a decision."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not await self._is_waiting(id):
                await asyncio.sleep(0.05)

    async def until_ended(self, id: str) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self.temporal.get_workflow_handle(workflow_id(id)).result()

    async def history_events(self, id: str) -> int:
        return len((await self.temporal.get_workflow_handle(workflow_id(id)).fetch_history()).events)

    async def _post(self, path: str, body: object) -> httpx2.Response:
        signed = {"Authorization": f"Bearer {next(self.agent_tokens)}"}
        return await next(self.agents).post(path, json=body, headers=signed)

    async def _is_waiting(self, id: str) -> bool:
        try:
            found = await self.temporal.get_workflow_handle(workflow_id(id)).describe()
        except RPCError as error:
            if error.status is RPCStatusCode.NOT_FOUND:
                return False
            raise
        require(found.status is WorkflowExecutionStatus.RUNNING, f"The workflow of {id} ended with no decision.")
        return not (found.raw_description.HasField("pending_workflow_task") or found.raw_description.pending_activities)


@asynccontextmanager
async def open_desk(gate: Gate, agent_tokens: Sequence[str] = ()) -> AsyncIterator[Desk]:
    """Without `agent_tokens`, the gate's one agent makes every proposal."""
    async with AsyncExitStack() as stack:
        agents = [await stack.enter_async_context(http_client(url)) for url in gate.urls]
        reviewers = [await stack.enter_async_context(http_client(url, gate.reviewer_token)) for url in gate.urls]
        tokens, temporal = agent_tokens or [gate.agent_token], await Client.connect(gate.temporal_address)
        yield Desk(gate, cycle(agents), cycle(reviewers), cycle(tokens), temporal)


def _body(response: httpx2.Response) -> Any:
    require(response.is_success, f"{response.url} answered {response.status_code}: {response.text[:400]}")
    return response.json()


def _id_if(state: str, action: JsonObject) -> str:
    require(action["executionStatus"] == state, f"An action is {action['executionStatus']}, and should be {state}.")
    return str(action["id"])
