"""Taking turns, and what is timed in one."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from statistics import median
from typing import TypeVar

S = TypeVar("S")
T = TypeVar("T")


class NotDone(Exception):
    """Some work was not done as asked, so its time means nothing."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise NotDone(fault)


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


async def interleave(rounds: int, turn: Callable[[S], Awaitable[T]], ours: S, theirs: S) -> tuple[list[T], list[T]]:
    our_figures, their_figures = await take_turns(rounds, turn, [ours, theirs])
    return our_figures, their_figures


async def take_turns(rounds: int, turn: Callable[[S], Awaitable[T]], sides: Sequence[S]) -> list[list[T]]:
    """Each side's figure in each round, after a round that warms all up. Each round reverses their order."""
    figures: list[list[T]] = [[] for _ in sides]
    order = list(zip(sides, figures, strict=True))
    for _ in range(1 + rounds):
        for side, its_figures in order:
            its_figures.append(await turn(side))
        order.reverse()
    return [its_figures[1:] for its_figures in figures]


async def p50(work: Callable[[], Awaitable[object]], times: int) -> float:
    """In milliseconds, doing it one at a time."""
    took = []
    for _ in range(times):
        began = time.monotonic()
        await work()
        took.append(time.monotonic() - began)
    return 1000 * median(took)


async def each(work: Callable[[S], Awaitable[T]], items: Iterable[S], at_once: int) -> list[T]:
    """The results, in the order that they came."""
    left, results = iter(items), []

    async def caller() -> None:
        for item in left:
            results.append(await work(item))

    async with asyncio.TaskGroup() as callers:
        for _ in range(at_once):
            callers.create_task(caller())
    return results


async def keep_busy(work: Callable[[], Awaitable[T]], seconds: float, at_once: int) -> list[T]:
    """Start it again and again for this long, and let what was started finish."""
    deadline = time.monotonic() + seconds
    return await each(lambda _: work(), iter(lambda: time.monotonic() < deadline, False), at_once)
