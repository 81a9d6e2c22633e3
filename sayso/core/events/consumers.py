"""Readers of the log that must take in each event exactly once, though workers come and go."""

from collections.abc import Callable, Sequence

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from sayso.core.events import log
from sayso.core.events.feed import Feed
from sayso.core.tables import ConsumerOffset, Event
from sayso.db.database import Database

_REACHED = select(ConsumerOffset.position).filter_by(reader=bindparam("reader"))


def reached(tx: Session, reader: str, *, hold: bool = False) -> int:
    """With `hold`, the reader goes no further until this transaction ends."""
    return tx.scalars(_REACHED.with_for_update(read=True) if hold else _REACHED, {"reader": reader}).one()


async def catch_up(db: Database, feed: Feed, reader: str, take_in: Callable[[Session, Sequence[Event]], None]) -> None:
    """Each page is taken in by the transaction that moves the bookmark past it."""

    def advance(tx: Session, after: int, events: Sequence[Event]) -> None:
        moved = update(ConsumerOffset).filter_by(reader=reader, position=after).values(position=events[-1].position)
        if tx.scalar(moved.returning(ConsumerOffset.reader)):  # or another worker was quicker
            take_in(tx, events)

    while True:
        position = await db.read(reached, reader)
        if events := await feed.read_after(position):
            await db.write(advance, position, events)
        if len(events) < log.PAGE:
            return
