"""Replay recorded airline calls through `sayso up`, with a policy that has only `upstreams`.

Twice, every write is approved and the record under every second one is changed: first one half, then the other.
Then the writes that match their label are approved, and the rest are rejected.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from bench.airline_records import spelling
from bench.airline_replay import BEFORE, WAITING, ByLabel, Gate, Replay, UnderChanges
from bench.airline_upstream import Airline, Call, Recording
from cli.data import database
from cli.serving import listen, serving, url_of
from sayso.apps.demo.connection import signed_in
from sayso.base.errors import SaysoError, shorten
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from sayso_client import AsyncSayso
from tests.support.processes import sayso_up

_LEAST_STOPPED = 0.95


@asynccontextmanager
async def _sayso_up(folder: Path, upstream_url: str) -> AsyncIterator[str]:
    """With no action types, every write is tier 3. It starts on a thread, as this loop serves its upstream."""
    (policy := folder / "sayso.yaml").write_text(json.dumps({"upstreams": {"airline": {"url": upstream_url}}}))
    with await asyncio.to_thread(sayso_up, policy, folder, folder / "sayso.log") as up:
        try:
            yield up.url
        finally:
            await asyncio.to_thread(up.terminate)


async def run_all(replays: Sequence[Replay], airline: Airline, folder: Path) -> None:
    with database(folder) as db:
        agent_token, reviewer_token = (
            db.write_now(create_token, tenant=DEFAULT_TENANT, name=role.value, role=role)[0]
            for role in (Role.AGENT, Role.REVIEWER)
        )
    with listen("127.0.0.1", 0) as listener:
        async with (
            serving(airline.app(), listener),
            _sayso_up(folder, f"{url_of(listener)}/mcp") as url,
            signed_in(url, agent_token) as agent_http,
            Client(streamable_http_client(f"{url}/mcp", http_client=agent_http)) as agent,
            signed_in(url, reviewer_token) as reviewer_http,
            AsyncSayso(url, reviewer_token) as reviewer,
        ):
            for replay in replays:
                await replay.run(Gate(agent, agent_http, reviewer, reviewer_http))


def report_changes(done: UnderChanges) -> list[str]:
    """Prints the counts, and returns every mismatch with what the recording implies."""
    changed, stopped = (counts[BEFORE] + counts[WAITING] for counts in (done.writes, done.stopped))
    mismatches = _report(
        f"Changing writes {done.first_changed + 1}, {done.first_changed + 3}, ...",
        done,
        ("writes stopped, of those whose record changed", stopped, changed),
        *((f"  {when}", done.stopped[when], done.writes[when]) for when in (BEFORE, WAITING)),
        ("writes stopped, of the others", done.stopped[None], done.writes[None]),
    )
    for miss in done.missed:
        print(f"missed: {miss}")
    if stopped < _LEAST_STOPPED * changed:
        mismatches.append(f"only {stopped} of {changed} writes on a changed record were stopped")
    return mismatches


def report_labels(done: ByLabel) -> list[str]:
    """Prints the counts, and returns every mismatch with what the recording implies."""

    def wrong(writes: list[Call]) -> tuple[int, int]:
        return sum(not call.matches_label for call in writes), len(writes)

    return _report(
        "Deciding by the labels",
        done,
        ("writes held for review", done.held, len(done.recording.writes)),
        ("wrong by the labels, of all writes", *wrong(done.recording.writes)),
        ("wrong by the labels, of those with an unread value", *wrong(done.with_unread_value)),
    )


def _report(title: str, done: Replay, *own_rows: tuple[str, int, int]) -> list[str]:
    """Sayso may repeat a read of the agent's. Nothing else may arrive that the agent did not send."""
    recording = done.recording
    reads = Counter(spelling(call.tool, call.arguments) for call in recording.calls if call.tool in recording.reads)
    writes = Counter(spelling(call.tool, call.arguments) for call in done.should_arrive)
    arrived = Counter(spelling(*call) for call in done.ledger)
    surplus = arrived - reads - writes
    unexpected = Counter({call: times for call, times in surplus.items() if call not in reads})
    rows = [
        ("reads that arrived", (arrived & reads).total(), reads.total()),
        ("reads answered unchanged", done.reads_unchanged, reads.total()),
        *own_rows,
        ("writes that arrived", sum(tool not in recording.reads for tool, _ in done.ledger), writes.total()),
        ("  once each, with exactly their arguments", (arrived & writes).total(), writes.total()),
    ]
    print(f"\n{title:<52}{'counted':>8}{'of':>6}")
    for label, counted, total in rows:
        print(f"{label:<52}{counted:>8}{total:>6}{f'{counted / total:.1%}' if total else '':>8}")
    print(f"{'reads that Sayso made again':<52}{(surplus - unexpected).total():>8}")
    print(f"{'calls repeated, altered or not approved':<52}{unexpected.total():>8}")
    return [
        *done.faults,
        *(f"never arrived: {call}" for call in reads + writes - arrived),
        *(f"should not have arrived: {call}" for call in unexpected),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.airline", description=__doc__)
    parser.add_argument("path", type=Path, help="a folder with tools.json and runs.jsonl")
    started = time.monotonic()
    try:
        recording = Recording(parser.parse_args().path)
        airline = Airline(recording)
        halves = [UnderChanges(recording, airline, first_changed=first) for first in (0, 1)]
        by_label = ByLabel(recording, airline)
        with TemporaryDirectory(prefix="sayso-airline-") as folder:
            asyncio.run(run_all([*halves, by_label], airline, Path(folder)))
    except SaysoError as error:
        sys.exit(f"error: {error}")
    seconds = time.monotonic() - started
    print(f"Replayed {len(recording.calls)} calls of {len(recording.runs)} runs three times in {seconds:.0f} s.")
    if mismatches := [*(one for half in halves for one in report_changes(half)), *report_labels(by_label)]:
        sys.exit("\n".join(f"mismatch: {shorten(mismatch)}" for mismatch in mismatches))
    print("\nThe upstream's ledger matches the data.")


if __name__ == "__main__":
    main()
