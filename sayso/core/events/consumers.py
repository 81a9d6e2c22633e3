"""The consumer port. A consumer takes in the log after commit, in order and from its offset, under one runner."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from sayso.base.background import FailureLog, every
from sayso.core.events import log
from sayso.core.states import State
from sayso.core.tables import ConsumerOffset, Event
from sayso.db.database import Database
from sayso.db.statements import rows


class EventHeader(NamedTuple):
    """An event without its data, which can be megabytes."""

    position: int
    id: int
    action_id: str
    tenant: str
    type: str
    actor: str | None
    execution_status: State
    revision: int
    at: datetime


_PAGE_AFTER = (
    select(*(getattr(Event, name) for name in EventHeader._fields))
    .where(Event.position > bindparam("after"))
    .order_by(Event.position)
    .limit(log.PAGE)
)
_OFFSET = select(ConsumerOffset.position).filter_by(reader=bindparam("reader"))
_ADVANCE = (
    update(ConsumerOffset)
    .where(ConsumerOffset.reader == bindparam("name"), ConsumerOffset.position == bindparam("after"))
    .values(position=bindparam("to"))
    .returning(ConsumerOffset.reader)
)


class Consumer:
    """Every worker runs every consumer, so two of them can be given the same page at once."""

    name: str

    def offset(self, tx: Session) -> int | None:
        """The position of the last event that it has taken in, or None if it is not ready for any."""
        raise NotImplementedError

    async def consume(self, after: int, events: Sequence[EventHeader]) -> None:
        """Takes in the page that follows the offset `after`, and moves the offset. After an error it comes again."""
        raise NotImplementedError


class TransactionalConsumer(Consumer):
    """Takes in each event exactly once, in the transaction that moves its offset. A migration adds the offset's row."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def apply(self, tx: Session, events: Sequence[EventHeader]) -> None:
        raise NotImplementedError

    def offset(self, tx: Session) -> int:
        return stored_offset(tx, self.name)

    async def consume(self, after: int, events: Sequence[EventHeader]) -> None:
        def advance(tx: Session) -> None:
            if rows(tx, _ADVANCE, name=self.name, after=after, to=events[-1].position):  # Or another worker was first.
                self.apply(tx, events)

        await self._db.write(advance)


class ConsumerRunner:
    """Reads each page once for all the consumers at its offset. One that is slow or fails holds up no other."""

    def __init__(self, db: Database, consumers: Sequence[Consumer], seconds: float) -> None:
        self._db, self._seconds = db, seconds
        self._failures = {consumer: FailureLog(f"following the log for {consumer.name}") for consumer in consumers}
        self._tasks: dict[Consumer, asyncio.Task[bool]] = {}

    async def run(self) -> None:
        try:
            await every(self._seconds, self._catch_up, "reading the log for its consumers")
        finally:
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _catch_up(self) -> None:
        while started := await self._hand_out_pages():
            done, _ = await asyncio.wait(started, timeout=self._seconds)
            if not any(task.result() for task in done):
                return

    async def _hand_out_pages(self) -> list[asyncio.Task[bool]]:
        idle = [one for one in self._failures if one not in self._tasks or self._tasks[one].done()]
        await _place(self._db)
        pages = await self._db.read(_next_pages, idle)
        started = {consumer: asyncio.create_task(self._deliver(consumer, *page)) for consumer, page in pages.items()}
        self._tasks |= started
        return list(started.values())

    async def _deliver(self, consumer: Consumer, after: int, events: Sequence[EventHeader]) -> bool:
        """Returns whether the consumer is ready for more, and more may be waiting."""
        return await self._failures[consumer].attempt(consumer.consume(after, events)) and len(events) == log.PAGE


async def catch_up(db: Database, consumer: Consumer) -> None:
    """Brings one consumer to the end of the log, for a caller that cannot wait for the runner."""
    while True:
        await _place(db)
        if (page := (await db.read(_next_pages, [consumer])).get(consumer)) is None:
            return
        after, events = page
        await consumer.consume(after, events)
        # If a runner was first, nothing was taken in here, and the runner's page may have ended earlier.
        if len(events) < log.PAGE and (await db.read(consumer.offset) or 0) >= events[-1].position:
            return


def stored_offset(tx: Session, name: str, *, hold: bool = False) -> int:
    """With `hold`, the consumer goes no further until this transaction ends."""
    return tx.scalars(_OFFSET.with_for_update(read=True) if hold else _OFFSET, {"reader": name}).one()


async def _place(db: Database) -> None:
    if await db.read_inline(log.has_unplaced):
        await db.write(log.place)


def _next_pages(tx: Session, consumers: Sequence[Consumer]) -> dict[Consumer, tuple[int, Sequence[EventHeader]]]:
    """The offset and the next page of each consumer that has one."""
    offsets = {consumer: offset for consumer in consumers if (offset := consumer.offset(tx)) is not None}
    pages = {offset: rows(tx, _PAGE_AFTER, after=offset) for offset in set(offsets.values())}
    return {consumer: (offset, pages[offset]) for consumer, offset in offsets.items() if pages[offset]}
