"""What a worker costs while many actions wait for a person."""

import asyncio
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bench.speed import product
from bench.speed.desk import open_desk
from bench.speed.servers import upstream_server
from bench.speed.sizes import Sizes
from bench.speed.table import Row, Target
from bench.speed.timing import each, note
from bench.speed.upstream import new_order, take_effects
from cli import data
from sayso.base.clock import now
from sayso.core.states import State
from sayso.core.tables import Action

_BATCH = 100
_IDLE = Target(5, of_ratio=False)
_SWEPT_EVERY = timedelta(hours=1)
"""The sweep looks at a waiting action ever more rarely, and in the end this often."""


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    with upstream_server(folder) as upstream, product.in_parts(folder, upstream, data.prepare(folder)) as sayso:
        return asyncio.run(_watch(upstream, replace(sayso, apis=()), sizes))


def age(tx: Session) -> None:
    """Leave the waiting actions as hours of waiting would, with their next sweeps spread evenly."""
    waiting = tx.scalars(select(Action.seq).filter_by(execution_status=State.PENDING_APPROVAL)).all()
    since, step = now() - _SWEPT_EVERY, _SWEPT_EVERY / len(waiting)
    aged = [{"seq": seq, "updated_at": since, "sweep_at": now() + n * step} for n, seq in enumerate(waiting)]
    tx.execute(update(Action), aged)


async def _watch(upstream: str, sayso: product.Sayso, sizes: Sizes) -> list[Row]:
    orders = [new_order() for _ in range(sizes.waiting)]
    async with open_desk(sayso) as desk:
        began, ids = time.monotonic(), []
        for first in range(0, len(orders), _BATCH):
            ids += await desk.propose_many(orders[first : first + _BATCH])
        await each(desk.until_waiting, ids, 1)
        sayso.catch_up()
        note(f"{len(ids):,} workflows are waiting after {time.monotonic() - began:.0f} s")

        fresh, memory = await _sample(sayso, sizes)
        await sayso.db.write(age)
        aged, later_memory = await _sample(sayso, sizes)

        await desk.decide(ids[0])  # a worker that had stopped working would look idle too
        take_effects(upstream, orders[:1])
    work = f"A worker with {sizes.waiting:,} actions waiting"
    return [
        Row(f"{work}: resident memory", "MB", Target(300, of_ratio=False), memory + later_memory),
        Row(f"{work}, just proposed", "% of a core", None, fresh),
        Row(f"{work} for hours", "% of a core", _IDLE, aged),
    ]


async def _sample(sayso: product.Sayso, sizes: Sizes) -> tuple[list[float], list[float]]:
    """The worker's percentage of a core and its megabytes in each round, after one in which it settles."""
    shares, memory = [], []
    for _ in range(1 + sizes.rounds):
        began, used = time.monotonic(), sayso.processor_seconds()
        await asyncio.sleep(sizes.seconds)
        shares.append(100 * (sayso.processor_seconds() - used) / (time.monotonic() - began))
        memory.append(sayso.worker.memory_info().rss / 1e6)
    return shares[1:], memory[1:]
