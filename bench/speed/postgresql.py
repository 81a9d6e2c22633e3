"""Calls and cycles on PostgreSQL, through one API and through two, and what an action writes to its log.

Both APIs run throughout, beside one worker. In the turns of one API, the other gets no requests.
"""

import asyncio
import random
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from string import ascii_lowercase

from sqlalchemy import text
from sqlalchemy.orm import Session

from bench.speed import product
from bench.speed.calls import connect, count_executed
from bench.speed.cycles import SPREAD_CYCLES, cycles_a_second
from bench.speed.desk import open_desk, refund
from bench.speed.servers import Gate, bare_proxy, ctrlrun_gateway, textbook_service, upstream_server
from bench.speed.sizes import Sizes
from bench.speed.table import Row
from bench.speed.timing import note, require, take_turns
from bench.speed.upstream import arguments_for, new_order, take_effects
from tests.support.services import Postgres

_ON_DISK = "/var/tmp"
"""The usual temporary folder can be in memory, and PostgreSQL's own user may not reach the home folder."""
_LONG_WORDS = 2000


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    with (
        Postgres(_ON_DISK) as cluster,
        upstream_server(folder) as upstream,
        product.in_parts(folder, upstream, cluster.new_database(), apis=2) as two,
    ):
        one = replace(two, more_urls=())
        # This comes first, or it would count the vacuuming of what the other work leaves.
        logged = asyncio.run(_log_bytes(upstream, one, sizes))
        with bare_proxy(folder, upstream) as proxy, ctrlrun_gateway(folder, upstream) as ctrlrun:
            calls = asyncio.run(_calls(upstream, [one, two], [proxy, ctrlrun], sizes))
        with textbook_service(folder, upstream) as textbook:
            return [*calls, *asyncio.run(_cycles(upstream, [one, two], textbook, sizes)), *logged]


async def _calls(upstream: str, ours: list[product.Sayso], baselines: list[Gate], sizes: Sizes) -> list[Row]:
    before = count_executed(ours[0])
    async with AsyncExitStack() as stack:
        one, two, proxy, ctrlrun = [await connect(stack, gate, upstream) for gate in (*ours, *baselines)]
        note("Timing reads")
        reads = await take_turns(sizes.rounds, lambda agent: agent.latency("read", sizes), [one, proxy, two])
        note("Timing writes")
        writes = await take_turns(sizes.rounds, lambda agent: agent.latency("write", sizes), [one, proxy, two])
        note("Counting writes a second")
        rates = await take_turns(sizes.rounds, lambda agent: agent.writes_a_second(sizes), [one, ctrlrun, two])
    logged, made = count_executed(ours[0]) - before, one.writes + two.writes
    require(logged == made, f"Sayso logged {logged} of {made} writes.")
    return [
        *_rows("A read passed through, p50", "ms", reads, "bare proxy"),
        *_rows("An automatic write, logged durably, p50", "ms", writes, "bare proxy"),
        *_rows("Automatic writes", "a second", rates, "ctrlrun"),
    ]


async def _cycles(upstream: str, ours: list[product.Sayso], textbook: Gate, sizes: Sizes) -> list[Row]:
    agents = ours[0].many_agents
    async with open_desk(ours[0], agents) as one, open_desk(ours[1], agents) as two, open_desk(textbook) as theirs:
        note("Counting cycles a second")
        cycles = await take_turns(sizes.rounds, partial(cycles_a_second, upstream, sizes), [one, theirs, two])
    return _rows(SPREAD_CYCLES, "a second", [[turn.rate for turn in side] for side in cycles], "textbook")


def _rows(work: str, unit: str, figures: list[list[float]], baseline: str) -> list[Row]:
    one, theirs, two = figures
    return [
        Row(f"{work}: PostgreSQL, {apis}", unit, None, ours, theirs, baseline)
        for apis, ours in (("one API", one), ("two APIs", two))
    ]


async def _log_bytes(upstream: str, sayso: product.Sayso, sizes: Sizes) -> list[Row]:
    """The mean for one action, with all that the worker writes about it afterwards."""
    letters = random.Random(1)

    async def mean(approved: bool, words: int) -> float:
        orders, began = [new_order() for _ in range(sizes.calls)], await sayso.db.read(_log_position)
        for order in orders:
            arguments = arguments_for(order)
            if words:  # Made-up words neither compress nor repeat, which is the worst case for an index.
                arguments["memo"] = " ".join("".join(letters.choices(ascii_lowercase, k=7)) for _ in range(words))
            if approved:
                await desk.decide(await desk.propose(refund(order) | {"arguments": arguments}))
            else:
                await desk.propose(refund(order, product.SURE) | {"arguments": arguments}, "executed")
        sayso.catch_up()
        take_effects(upstream, orders)
        return (await sayso.db.read(_log_position) - began) / len(orders)

    note("Measuring the write-ahead log")
    async with open_desk(sayso, sayso.many_agents) as desk:
        return [
            Row(f"Write-ahead log of {action}, with {size} arguments", "bytes", None, [await mean(approved, words)])
            for action, approved in (("an automatic write", False), ("an approved call", True))
            for size, words in (("short", 0), (f"{8 * _LONG_WORDS // 1000} kB of", _LONG_WORDS))
        ]


def _log_position(tx: Session) -> int:
    return int(tx.execute(text("SELECT pg_current_wal_insert_lsn() - '0/0'")).scalar_one())
