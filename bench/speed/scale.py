"""A reviewer's requests to a long log, against the same requests to one a tenth as long."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy import func, select

from bench.speed import product
from bench.speed.cycles import approve_one_by_one
from bench.speed.desk import Desk, open_desk, refund
from bench.speed.fill import fill
from bench.speed.servers import upstream_server
from bench.speed.sizes import Sizes
from bench.speed.table import Row, Target
from bench.speed.timing import each, interleave, note, p50, require
from bench.speed.upstream import arguments_for, new_order, take_effects
from bench.speed.waiting import age
from sayso.core.tables import Action

_SPAN = timedelta(days=90)
"""Of both logs, so the longer has ten times the actions in the overview's week too."""
_MIX = {"automatic": 80, "approved": 12, "rejected": 3, "denied": 2, "content": 3}
_PAGE = 100
"""As the dashboard asks. As many items wait in each inbox."""
_DECIDED = ["approved", "rejected", "expired", "cancelled", "reviewed", "dismissed"]


@dataclass(frozen=True)
class _Reviewer:
    """Makes the dashboard's requests, and checks their answers."""

    desk: Desk
    waiting_order: str
    old_order: str
    this_week: int
    """How many actions the store has from the last seven days."""

    async def inbox(self) -> None:
        await self._list("/v1/inbox", _PAGE, kind="decisional", status="pending", order="urgent")
        require((await self.desk.get("/v1/inbox/counts"))["decisional"] == _PAGE, "The inbox's count is wrong.")

    async def decided(self) -> None:
        await self._list("/v1/inbox", _PAGE, kind="decisional", status=_DECIDED, order="newest")

    async def search_inbox(self) -> None:
        await self._list("/v1/inbox", 1, kind="decisional", status="pending", order="urgent", q=self.waiting_order)

    async def search_log(self) -> None:
        await self._list("/v1/actions", 1, q=self.old_order)

    async def overview(self) -> None:
        counted = sum((await self.desk.get("/v1/overview", days=7))["total"].values())
        # At midnight the week loses a day.
        require(0.8 <= counted / self.this_week <= 1, f"The overview has {counted} of {self.this_week}.")

    async def _list(self, path: str, expected: int, **query: object) -> None:
        found = len((await self.desk.get(path, limit=_PAGE, **query))["items"])
        require(found == expected, f"{path} with {query} listed {found} actions, and not {expected}.")


_REQUESTS: dict[str, Callable[[_Reviewer], Awaitable[None]]] = {
    "Inbox page and counts": _Reviewer.inbox,
    "Page of decided items": _Reviewer.decided,
    "Search of the inbox": _Reviewer.search_inbox,
    "Search of the log": _Reviewer.search_log,
    "Overview of a week": _Reviewer.overview,
}


def measure(folder: Path, sizes: Sizes) -> list[Row]:
    with (
        upstream_server(folder) as upstream,
        _grown(folder / "short", upstream, sizes.logged[0]) as short,
        _grown(folder / "long", upstream, sizes.logged[1]) as long,
    ):
        return asyncio.run(_compare(upstream, long, short, sizes))


@contextmanager
def _grown(folder: Path, upstream: str, size: int) -> Iterator[product.Sayso]:
    """Sayso is stopped for the fill, as its readers of the log start from where the log then ends."""
    with product.whole(folder, upstream) as sayso:
        asyncio.run(_use(sayso, upstream))
    began = time.monotonic()
    fill(folder / "sayso.db", size, _SPAN)
    note(f"Filled a store with {size:,} actions in {time.monotonic() - began:.0f} s")
    note(f"It takes {(folder / 'sayso.db').stat().st_size / size:,.0f} bytes for each")
    with product.whole(folder, upstream) as sayso:
        held = sayso.db.read_now(lambda tx: tx.scalar(select(func.count(Action.seq))))
        require(held == size, f"The store holds {held} actions, and not {size}.")
        yield sayso


async def _use(sayso: product.Sayso, upstream: str) -> None:
    """Take one action of the mix after another to its end."""
    endings = [ending for ending, times in _MIX.items() for _ in range(times)]
    random.Random(1).shuffle(endings)
    orders = {new_order(): ending for ending in endings}
    async with open_desk(sayso) as desk:
        for order, ending in orders.items():
            match ending:
                case "automatic":
                    await desk.propose(refund(order, product.SURE), "executed")
                case "denied":
                    too_much = arguments_for(order, product.MOST_AMOUNT + 1)
                    await desk.propose(refund(order) | {"arguments": too_much}, "denied")
                case "content":
                    brief = {"actionType": "BRIEF", "subjectId": order, "content": product.REASONING}
                    await desk.decide(await desk.propose(brief, "not_applicable"), "reviewed", "not_applicable")
                case _:
                    id = await desk.propose(refund(order))
                    await desk.decide(id, ending, "executed" if ending == "approved" else "rejected")
                    await desk.until_ended(id)
    take_effects(upstream, [order for order, ending in orders.items() if ending in ("automatic", "approved")])
    sayso.catch_up()


async def _seat(sayso: product.Sayso, desk: Desk, size: int) -> _Reviewer:
    orders = [new_order() for _ in range(_PAGE)]
    await each(desk.until_waiting, await desk.propose_many(orders), 1)
    await sayso.db.write(age)
    week = datetime.fromisoformat((await desk.get("/v1/overview", days=7))["periods"][0]["start"])
    recent = await sayso.db.read(lambda tx: tx.scalar(select(func.count()).where(Action.created_at >= week)))
    old_order = await sayso.db.read(lambda tx: tx.get_one(Action, size // 2).subject_id)
    sayso.catch_up()
    return _Reviewer(desk, orders[-1], str(old_order), recent or 0)


async def _compare(upstream: str, long: product.Sayso, short: product.Sayso, sizes: Sizes) -> list[Row]:
    def row(work: str, figures: tuple[list[float], list[float]]) -> Row:
        return Row(f"{work} at {sizes.logged[1]:,}, p50", "ms", Target(2), *figures, f"at {sizes.logged[0]:,}")

    async def ask(request: Callable[[_Reviewer], Awaitable[None]], reviewer: _Reviewer) -> float:
        return await p50(partial(request, reviewer), sizes.requests)

    async def approve(reviewer: _Reviewer) -> float:
        return (await approve_one_by_one(upstream, sizes, reviewer.desk)).p50

    async with AsyncExitStack() as stack:
        at_short, at_long = [
            await _seat(sayso, await stack.enter_async_context(open_desk(sayso)), size)
            for sayso, size in zip((short, long), sizes.logged, strict=True)
        ]
        rows = []
        for work, request in _REQUESTS.items():
            note(f"Timing: {work}")
            rows.append(row(work, await interleave(sizes.rounds, partial(ask, request), at_long, at_short)))
        note("Timing approvals")
        return [*rows, row("PATCH to effect", await interleave(sizes.rounds, approve, at_long, at_short))]
