"""MCP calls that need no person, against a bare proxy and the ctrlrun gateway."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path

from mcp import Client, types
from sqlalchemy import func, select

from bench.speed import product
from bench.speed.servers import Gate, bare_proxy, ctrlrun_gateway, upstream_server
from bench.speed.sizes import Sizes
from bench.speed.table import Row, Target
from bench.speed.timing import interleave, keep_busy, note, p50, require
from bench.speed.upstream import arguments_for, new_order, take_effects
from bench.speed.wire import mcp_client
from sayso.core.states import State
from sayso.core.tables import Action


@dataclass
class Agent:
    gate: Gate
    clients: Iterator[Client]
    upstream: str
    writes: int = 0
    costs: list[float] = field(default_factory=list)
    """Milliseconds of processor time for a write, in each turn that measured a rate."""
    _unchecked: list[str] = field(default_factory=list)

    async def latency(self, tool: str, sizes: Sizes) -> float:
        took = await p50(partial(self._call, tool), sizes.calls)
        self.gate.catch_up()
        self._check()
        return took

    async def writes_a_second(self, sizes: Sizes) -> float:
        began, used = time.monotonic(), self.gate.processor_seconds()
        done = await keep_busy(partial(self._call, "write"), sizes.seconds, sizes.at_once)
        seconds = time.monotonic() - began + self.gate.catch_up()
        self._check()
        self.costs.append(1000 * (self.gate.processor_seconds() - used) / len(done))
        return len(done) / seconds

    async def _call(self, tool: str) -> None:
        arguments = arguments_for(order := new_order())
        if tool == "write" and isinstance(self.gate, product.Sayso):
            arguments |= {"confidence": product.SURE, "reasoning": product.REASONING}
        result = await next(self.clients).session.call_tool(tool, arguments)
        require(result.content == [types.TextContent(text="done")], f"{self.gate.url} answered {result.content}")
        self._unchecked.append(order)
        self.writes += tool == "write"

    def _check(self) -> None:
        take_effects(self.upstream, self._unchecked)
        self._unchecked.clear()


async def connect(stack: AsyncExitStack, gate: Gate, upstream: str) -> Agent:
    clients = [await stack.enter_async_context(mcp_client(url, gate.agent_token)) for url in gate.urls]
    return Agent(gate, cycle(clients), upstream)


def count_executed(sayso: product.Sayso) -> int:
    executed = select(func.count()).where(Action.execution_status == State.EXECUTED)
    return sayso.db.read_now(lambda tx: tx.execute(executed).scalar_one())


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    with (
        upstream_server(folder) as upstream,
        bare_proxy(folder, upstream) as proxy,
        ctrlrun_gateway(folder, upstream) as ctrlrun,
        product.whole(folder, upstream) as sayso,
    ):
        return asyncio.run(_compare(upstream, sayso, [proxy, ctrlrun], sizes))


async def _compare(upstream: str, sayso: product.Sayso, baselines: list[Gate], sizes: Sizes) -> list[Row]:
    async with AsyncExitStack() as stack:
        ours, proxy, ctrlrun = [await connect(stack, gate, upstream) for gate in (sayso, *baselines)]
        note("Timing reads")
        reads = await interleave(sizes.rounds, lambda agent: agent.latency("read", sizes), ours, proxy)
        note("Timing writes")
        writes = await interleave(sizes.rounds, lambda agent: agent.latency("write", sizes), ours, proxy)
        note("Counting writes a second")
        rates = await interleave(sizes.rounds, lambda agent: agent.writes_a_second(sizes), ours, ctrlrun)

    logged = count_executed(sayso)
    require(logged == ours.writes, f"Sayso logged {logged} of {ours.writes} writes.")
    return [
        Row("A read passed through, p50", "ms", Target(1.15), *reads, "bare proxy"),
        Row("An automatic write, logged durably, p50", "ms", Target(1.5), *writes, "bare proxy"),
        Row("Automatic writes", "a second", Target(4, at_least=True), *rates, "ctrlrun"),
        Row("An automatic write: Sayso's processor time", "ms", None, ours.costs[1:]),
    ]
