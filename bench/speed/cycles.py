"""Actions that a person approves, against the textbook workflow."""

import asyncio
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench.speed import product
from bench.speed.desk import Desk, open_desk, refund
from bench.speed.servers import Gate, textbook_service, upstream_server
from bench.speed.sizes import Sizes
from bench.speed.table import Row, Target
from bench.speed.timing import each, interleave, keep_busy, note, take_turns
from bench.speed.upstream import new_order, take_effects

SPREAD_CYCLES = f"Propose-approve-run cycles from {product.MANY_AGENTS} agents"
_PAUSE_SECONDS = 0.1
"""Before each timed approval. A default Temporal server would otherwise still be throttled by the one before."""


class Approvals(NamedTuple):
    p50: float
    """Milliseconds from sending the PATCH to the call's arrival at the upstream."""
    history_events: int


class Cycles(NamedTuple):
    rate: float
    own_cost: float
    """Milliseconds of processor time for one."""
    temporal_cost: float


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    with (
        upstream_server(folder) as upstream,
        textbook_service(folder, upstream) as textbook,
        product.whole(folder, upstream) as sayso,
    ):
        return asyncio.run(_compare(upstream, sayso, textbook, sizes))


async def approve_one_by_one(upstream: str, sizes: Sizes, desk: Desk) -> Approvals:
    ids = {order: await desk.propose(refund(order)) for order in (new_order() for _ in range(sizes.requests))}
    await each(desk.until_waiting, ids.values(), 1)
    sent = {}
    for order, id in ids.items():
        await asyncio.sleep(_PAUSE_SECONDS)
        sent[order] = time.monotonic()
        await desk.decide(id)
        await desk.until_ended(id)
    desk.gate.catch_up()
    arrived = take_effects(upstream, list(ids))
    events = await each(desk.history_events, ids.values(), 1)
    return Approvals(1000 * median(arrived[order] - sent[order] for order in ids), max(events))


async def cycles_a_second(upstream: str, sizes: Sizes, desk: Desk) -> Cycles:
    async def cycle() -> str:
        id = await desk.propose(refund(order := new_order()))
        await desk.decide(id)
        ids.append(id)
        return order

    ids: list[str] = []
    began, own, temporal = time.monotonic(), desk.gate.processor_seconds(), desk.gate.temporal_seconds()
    orders = await keep_busy(cycle, sizes.seconds, sizes.at_once)
    # Sayso answers before its workflow has ended. Asking after every one here would be timed as its work.
    await each(desk.until_ended, ids[-sizes.at_once :], sizes.at_once)
    seconds = time.monotonic() - began + desk.gate.catch_up()
    own, temporal = desk.gate.processor_seconds() - own, desk.gate.temporal_seconds() - temporal
    await each(desk.until_ended, ids, sizes.at_once)
    take_effects(upstream, orders)
    return Cycles(len(orders) / seconds, 1000 * own / len(orders), 1000 * temporal / len(orders))


async def _compare(upstream: str, sayso: product.Sayso, textbook: Gate, sizes: Sizes) -> list[Row]:
    async with open_desk(sayso, sayso.many_agents) as ours, open_desk(sayso) as alone, open_desk(textbook) as theirs:
        note("Timing approvals")
        approvals = await interleave(sizes.rounds, partial(approve_one_by_one, upstream, sizes), ours, theirs)
        note("Counting cycles a second")
        cycles = await take_turns(sizes.rounds, partial(cycles_a_second, upstream, sizes), [ours, theirs, alone])
    rates = [[turn.rate for turn in side] for side in cycles]
    times = [[turn.p50 for turn in side] for side in approvals]
    events = [[turn.history_events for turn in side] for side in approvals]
    return [
        Row("PATCH to effect, p50", "ms", Target(0.25), times[0], times[1], "textbook"),
        Row(SPREAD_CYCLES, "a second", Target(2.5, at_least=True), rates[0], rates[1], "textbook"),
        Row("Cycles from one agent, most with no workflow waiting", "a second", None, rates[2], rates[1], "textbook"),
        Row("A cycle: Sayso's processor time", "ms", None, [turn.own_cost for turn in cycles[0]]),
        Row("A cycle: Temporal's processor time", "ms", None, [turn.temporal_cost for turn in cycles[0]]),
        Row("A cycle's history", "events", Target(20, of_ratio=False), events[0], events[1], "textbook"),
    ]
