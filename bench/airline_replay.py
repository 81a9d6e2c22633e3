"""The two ways to replay the airline's runs: deciding each write by its label, or changing the record under it."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import uuid4

import httpx2
from mcp import Client, types

from bench.airline_records import spelling
from bench.airline_upstream import Airline, Call, Recording
from sayso.base.values import JsonObject
from sayso_client import AsyncSayso

BEFORE, WAITING = "before the proposal", "while it waited"
_THINKING_SECONDS = 0.25
"""The agent waits this long after a write has run. A change in the very moment of a write passes for part of it."""


class Gate(NamedTuple):
    """The ways in to one running Sayso."""

    agent: Client
    agent_http: httpx2.AsyncClient
    reviewer: AsyncSayso
    reviewer_http: httpx2.AsyncClient


@dataclass
class Replay(ABC):
    recording: Recording
    airline: Airline
    reads_unchanged: int = 0
    should_arrive: list[Call] = field(default_factory=list)
    """The writes that Sayso said it ran, or that it had to."""
    ledger: list[tuple[str, JsonObject]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    async def run(self, gate: Gate) -> None:
        self.airline.ledger = self.ledger
        earlier: list[Call] = []
        for run in self.recording.runs:
            self.airline.begin_run()
            gate.agent_http.headers["Sayso-Session"] = uuid4().hex
            for index, call in enumerate(run.calls):
                self.airline.expect(call)
                place = f"call {index} of {run.id}"
                if call.tool in self.recording.reads:
                    recent = [*earlier, *run.calls[:index]]
                    is_new = all((one.tool, one.arguments) != (call.tool, call.arguments) for one in recent)
                    await self._read(gate, call, place, is_new=is_new)
                else:
                    await self._write(gate, call, place)
            earlier = run.calls

    @abstractmethod
    async def _write(self, gate: Gate, call: Call, place: str) -> None: ...

    async def _read(self, gate: Gate, call: Call, place: str, *, is_new: bool) -> None:
        """A read that this run or the last has made before may arrive beside Sayso's repeat of that one."""
        before = len(self.ledger)
        result = await _send(gate, call)
        if (times := self._arrivals(call, before)) != 1 and (is_new or not times):
            self.faults.append(f"{place}: {call.tool} arrived {times} times")
        elif result.is_error or result.content != [types.TextContent(text=call.result)]:
            self.faults.append(f"{place}: {call.tool} did not return its recorded result: {result.content}")
        else:
            self.reads_unchanged += 1

    async def _propose(self, gate: Gate, call: Call, place: str, *expected: str) -> JsonObject | None:
        """The verdict, if it is on a new action in one of these states, and nothing was sent."""
        before = len(self.ledger)
        result = await _send(gate, call, confidence=1, reasoning="Replayed.")
        verdict: JsonObject = result.structured_content or {}
        if verdict.get("status") in expected and not verdict.get("repeat") and not self._arrivals(call, before):
            return verdict
        self.faults.append(f"{place}: {call.tool} was not held as a new action: {result.content}")
        return None

    def _arrivals(self, call: Call, since: int) -> int:
        return [spelling(*one) for one in self.ledger[since:]].count(spelling(call.tool, call.arguments))


@dataclass
class ByLabel(Replay):
    """Writes that match their label are approved, and the rest are rejected."""

    held: int = 0
    with_unread_value: list[Call] = field(default_factory=list)

    async def _write(self, gate: Gate, call: Call, place: str) -> None:
        self.should_arrive += [call] if call.matches_label else []
        if not (verdict := await self._propose(gate, call, place, "pending_approval")):
            return
        self.held += 1
        reads = (await gate.reviewer_http.get(f"/v1/actions/{verdict['actionId']}/reads")).raise_for_status().json()
        if any(source["readId"] is None for source in reads["sources"]):
            self.with_unread_value.append(call)
        if call.matches_label:
            item = await gate.reviewer.approve(verdict["actionId"], wait=60)
        else:
            item = await gate.reviewer.reject(verdict["actionId"], note="It does not match the label.")
        if item.execution_status != ("executed" if call.matches_label else "rejected"):
            self.faults.append(f"{place}: {call.tool} ended {item.execution_status}: {item.error}")


@dataclass
class UnderChanges(Replay):
    """Every write is approved, and the record under every second one is changed."""

    first_changed: int = 0
    """Whether the changes begin with write 0 or write 1."""
    writes: Counter[str | None] = field(default_factory=Counter)
    """By when their record was changed, which is None if it was not."""
    stopped: Counter[str | None] = field(default_factory=Counter)
    missed: list[str] = field(default_factory=list)

    async def _write(self, gate: Gate, call: Call, place: str) -> None:
        changes_so_far, parity = divmod(self.writes.total(), 2)
        turn, moment = divmod(changes_so_far, 2)
        when = (BEFORE, WAITING)[moment] if parity == self.first_changed else None
        self.writes[when] += 1
        with ExitStack() as stack:
            change = self.airline.records.changed_under(call.arguments, turn)
            if when == BEFORE:
                stack.enter_context(change)
            if not (verdict := await self._propose(gate, call, place, "pending_approval", "stale")):
                return
            if when == WAITING:
                stack.enter_context(change)
            if (state := verdict["status"]) != "stale":
                state = (await gate.reviewer.approve(verdict["actionId"], wait=60)).execution_status
        if state == "executed":
            await asyncio.sleep(_THINKING_SECONDS)
        self.should_arrive += [call] if state == "executed" or not when else []
        self.stopped[when] += state == "stale"
        if when and state == "executed":
            self.missed.append(f"{place}: {call.tool} ran, though its record was changed {when}")
        elif state != ("stale" if when else "executed"):
            self.faults.append(
                f"{place}: {call.tool} ended {state}, and its record was {'' if when else 'not '}changed"
            )


async def _send(gate: Gate, call: Call, **added: object) -> types.CallToolResult:
    # The recorded call ids cannot be the keys: some runs use one id for different calls.
    meta: Any = {"sayso/idempotencyKey": uuid4().hex}
    return await gate.agent.call_tool(call.tool, call.arguments | added, meta=meta)
