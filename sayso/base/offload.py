"""Keeping work on large values off the event loop, where it would hold up every other request and every lease."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ParamSpec, Protocol, TypeVar

from sayso.base.values import Json, is_small

P = ParamSpec("P")
T = TypeVar("T")


class Runner(Protocol):
    def __call__(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]: ...


def runner_for(*values: Json) -> Runner:
    """Runs work that goes over these values. For small ones, a trip to a thread would cost more than the work."""
    return _at_once if is_small(list(values)) else asyncio.to_thread


async def _at_once(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return work(*args, **kwargs)
