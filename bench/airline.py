"""Replay recorded airline calls through `sayso up`, and count what reaches the upstream.

Writes that match their label are approved, and the rest are rejected.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client

from bench.airline_upstream import Airline, Call, Recording, spelling
from cli.data import database
from cli.serving import listen, serving, url_of
from sayso.apps.demo.connection import signed_in
from sayso.base.errors import SaysoError, shorten
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from sayso_client import AsyncSayso
from tests.support.processes import sayso_up


@dataclass
class Replay:
    airline: Airline
    agent: Client
    reviewer: AsyncSayso
    reads_unchanged: int = 0
    held: int = 0
    faults: list[str] = field(default_factory=list)

    async def read(self, call: Call, key: str) -> None:
        result = await self._call(call, key)
        if result.is_error or result.content != [types.TextContent(text=call.result)]:
            self.faults.append(f"{key}: {call.tool} did not return its recorded result: {result.content}")
        else:
            self.reads_unchanged += 1

    async def write(self, call: Call, key: str) -> None:
        arrived = len(self.airline.ledger)
        result = await self._call(call, key, confidence=1, reasoning="Replayed.")
        verdict = result.structured_content or {}
        if verdict.get("status") != "pending_approval" or verdict.get("repeat") or len(self.airline.ledger) != arrived:
            self.faults.append(f"{key}: {call.tool} was not held as a new action: {result.content}")
            return
        self.held += 1
        if call.matches_label:
            item = await self.reviewer.approve(verdict["actionId"], wait=60)
        else:
            item = await self.reviewer.reject(verdict["actionId"], note="It does not match the label.")
        if item.execution_status != ("executed" if call.matches_label else "rejected"):
            self.faults.append(f"{key}: {call.tool} ended {item.execution_status}: {item.error}")

    async def _call(self, call: Call, key: str, **added: object) -> types.CallToolResult:
        meta: Any = {"sayso/idempotencyKey": key}
        return await self.agent.call_tool(call.tool, call.arguments | added, meta=meta)


@asynccontextmanager
async def _gate(folder: Path, upstream_url: str) -> AsyncIterator[str]:
    """With no action types, every write is tier 3. It starts on a thread, as this loop serves its upstream."""
    (policy := folder / "sayso.yaml").write_text(json.dumps({"upstreams": {"airline": {"url": upstream_url}}}))
    with await asyncio.to_thread(sayso_up, policy, folder, folder / "sayso.log") as up:
        try:
            yield up.url
        finally:
            await asyncio.to_thread(up.terminate)


async def replay(recording: Recording, airline: Airline, folder: Path) -> Replay:
    with database(folder) as db:
        agent_token, reviewer_token = (
            db.write_now(create_token, tenant=DEFAULT_TENANT, name=role.value, role=role)[0]
            for role in (Role.AGENT, Role.REVIEWER)
        )
    with listen("127.0.0.1", 0) as listener:
        async with (
            serving(airline.app(), listener),
            _gate(folder, f"{url_of(listener)}/mcp") as url,
            signed_in(url, agent_token) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http)) as agent,
            AsyncSayso(url, reviewer_token) as reviewer,
        ):
            done = Replay(airline, agent, reviewer)
            for number, run in enumerate(recording.runs):
                for index, call in enumerate(run.calls):
                    # The recorded call ids cannot be the keys: some runs use one id for different calls.
                    key = f"{number}/{run.id}/{index}"
                    await (done.read if call.tool in recording.reads else done.write)(call, key)
            return done


def report(recording: Recording, done: Replay) -> list[str]:
    """Prints the counts, and returns every mismatch with what the recording implies."""
    ledger, reads = done.airline.ledger, recording.reads
    expected = Counter(spelling(call.tool, call.arguments) for call in recording.should_arrive)
    arrived = Counter(spelling(*call) for call in ledger)
    writes = Counter(spelling(tool, arguments) for tool, arguments in ledger if tool not in reads)
    recorded_reads = sum(call.tool in reads for call in recording.calls)
    labelled = len(recording.should_arrive) - recorded_reads
    rows = [
        ("reads that arrived", len(ledger) - writes.total(), recorded_reads),
        ("reads answered unchanged", done.reads_unchanged, recorded_reads),
        ("writes held for review", done.held, len(recording.calls) - recorded_reads),
        ("writes that arrived", writes.total(), labelled),
        ("  once each, with exactly their arguments", (writes & expected).total(), labelled),
        ("calls repeated, altered or not approved", (arrived - expected).total(), 0),
    ]
    print(f"{'':<42}{'counted':>8}{'expected':>10}")
    for label, counted, wanted in rows:
        print(f"{label:<42}{counted:>8}{wanted:>10}")
    return [
        *done.faults,
        *(f"never arrived: {call}" for call in expected - arrived),
        *(f"should not have arrived: {call}" for call in arrived - expected),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.airline", description=__doc__)
    parser.add_argument("path", type=Path, help="a folder with tools.json and runs.jsonl")
    started = time.monotonic()
    try:
        recording = Recording(parser.parse_args().path)
        with TemporaryDirectory(prefix="sayso-airline-") as folder:
            done = asyncio.run(replay(recording, Airline(recording), Path(folder)))
    except SaysoError as error:
        sys.exit(f"error: {error}")
    print(f"Replayed {len(recording.calls)} calls of {len(recording.runs)} runs in {time.monotonic() - started:.0f} s.")
    if mismatches := report(recording, done):
        sys.exit("\n".join(f"mismatch: {shorten(mismatch)}" for mismatch in mismatches))
    print("The upstream's ledger matches the data.")


if __name__ == "__main__":
    main()
