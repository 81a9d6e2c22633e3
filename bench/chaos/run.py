"""One run: feed in the jobs, strike as they go, heal, drain, and gather the evidence."""

import asyncio
import sys
from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import httpx2

from bench.chaos import faults, guards, workload
from bench.chaos.cluster import AGENTS, running_cluster
from bench.chaos.evidence import Evidence
from bench.chaos.line import Line
from bench.chaos.people import Errand
from bench.chaos.upstream import Upstream

_AT_ONCE = 16
"""Many more, and a busy machine holds a send for longer than the lease, timeout and grace, where the promises end."""


@dataclass(frozen=True)
class Outcome:
    evidence: Evidence
    injected: Counter[str]
    troubles: list[str]


async def run(seed: int, actions: int, blows: int, without: str | None, folder: Path) -> Outcome:
    jobs, due = workload.jobs(seed, actions), faults.blows(seed, blows)
    upstream = Upstream(seed, jobs)
    upstream.start()
    patch = partial(guards.take_out, without) if without else None
    limits = httpx2.Limits(max_connections=None, keepalive_expiry=2)
    try:
        async with (
            running_cluster(folder, workload.policy(upstream.url), patch) as cluster,
            httpx2.AsyncClient(trust_env=False, limits=limits) as http,
        ):
            line, room = Line(seed, cluster, http), asyncio.Semaphore(_AT_ONCE)
            errands: dict[str, Errand] = {}

            async def see_through(ref: str) -> None:
                if not await errands[ref].run():
                    cluster.troubles.append(f"{ref} did not come to rest")
                room.release()

            async with asyncio.TaskGroup() as tasks:
                striker = faults.Striker(cluster, upstream, tasks)
                for number, job in enumerate(jobs, 1):
                    await room.acquire()
                    ref, before = job.intent.ref, jobs[number - 2]
                    previous = errands[before.intent.ref] if job.intent.after or before.own_write else None
                    agent = previous.agent if previous else AGENTS[number % len(AGENTS)]
                    errands[ref] = Errand(job, agent, line, upstream, previous)
                    tasks.create_task(see_through(ref))
                    # Faults are spread over the jobs and not over time, so a slow machine gets the same mix.
                    for blow in due[(number - 1) * blows // actions : number * blows // actions]:
                        await striker.strike(blow)
                    if number % 200 == 0:
                        print(f"{number} actions and {striker.injected.total()} faults begun", file=sys.stderr)
            final = await line.all_actions()
    finally:
        upstream.stop()
    # The ledger is read last, when no process is left that could add to it.
    evidence = Evidence([job.intent for job in jobs], upstream.entries, line.exchanges, final, line.agent_read)
    return Outcome(evidence, striker.injected + upstream.injected + line.injected, cluster.troubles)
