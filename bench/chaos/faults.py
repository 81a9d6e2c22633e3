"""The faults that a seed aims at processes. Those aimed at one action are part of its job."""

import asyncio
from collections import Counter
from dataclasses import dataclass
from random import Random

from bench.chaos.cluster import Cluster, Target, pause
from bench.chaos.upstream import Upstream
from bench.chaos.workload import LEASE, dealt

KINDS = [(part, how) for part in ("API", "worker", "Temporal", "database") for how in ("killed", "paused")]
_LONGEST_PAUSE = 2 * LEASE
"""Past the lease. A sender frozen in mid-send for its timeout and grace as well is beyond what Sayso promises."""


@dataclass(frozen=True)
class Blow:
    part: str
    how: str
    which: int
    lasts: float


def blows(seed: int, count: int) -> list[Blow]:
    """One of each kind comes first. After that, Sayso's own processes take three in four."""
    random = Random(f"faults {seed}")
    later = dealt(random, KINDS + 2 * KINDS[:4])
    kinds = [*random.sample(KINDS, len(KINDS)), *(next(later) for _ in range(count))][:count]
    return [
        Blow(part, how, random.randrange(2), random.uniform(1, _LONGEST_PAUSE) if how == "paused" else random.random())
        for part, how in kinds
    ]


class Striker:
    """Faults overlap, except that a process takes one at a time."""

    def __init__(self, cluster: Cluster, upstream: Upstream, tasks: asyncio.TaskGroup) -> None:
        self.injected: Counter[str] = Counter()
        self._cluster, self._upstream, self._tasks = cluster, upstream, tasks
        self._healing: dict[Target, asyncio.Task[None]] = {}

    async def strike(self, blow: Blow) -> None:
        """Returns once the fault has begun. It heals by itself."""
        targets = self._cluster.targets[blow.part]
        target = targets[blow.which % len(targets)]
        if earlier := self._healing.get(target):
            await earlier
        await self._wait_for_a_write()
        self._healing[target] = self._tasks.create_task(_suffer(target, blow))
        self.injected[f"{blow.part} {blow.how}"] += 1

    async def _wait_for_a_write(self) -> None:
        """A fault does the most harm while a call is at the upstream."""
        begun = self._upstream.writes_begun
        for _ in range(100):
            await asyncio.sleep(0.01)
            if self._upstream.writes_begun != begun:
                return


async def _suffer(target: Target, blow: Blow) -> None:
    if blow.how == "paused":
        await pause(target, blow.lasts)
    else:
        await target.kill()
        await asyncio.sleep(blow.lasts)
        await target.start()
