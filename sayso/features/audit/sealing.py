"""The consumer that adds new events to the hash chain. The head of the chain is its offset."""

import asyncio
from collections.abc import Sequence

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.base.values import JsonObject
from sayso.core.events import log
from sayso.core.events.consumers import Consumer, EventHeader, catch_up
from sayso.core.tables import Event
from sayso.db.database import Database
from sayso.db.statements import rows
from sayso.features.audit import chain

_DATA = select(Event.position, Event.data).where(Event.position.between(bindparam("first"), bindparam("last")))


class Sealer(Consumer):
    name = "seals"

    def __init__(self, db: Database) -> None:
        self._db = db

    def offset(self, tx: Session) -> int:
        return chain.head(tx).position

    async def consume(self, after: int, events: Sequence[EventHeader]) -> None:
        """The data is read and hashed a few events at a time, and the page is sealed in one commit."""
        if (head := await self._db.read_inline(chain.head)).position != after:
            return  # Another worker was first.
        seals: list[JsonObject] = []
        for start in range(0, len(events), log.PAGE_WITH_DATA):
            previous = seals[-1]["hash"] if seals else head.hash
            seals += await asyncio.to_thread(self._seals_for, previous, events[start : start + log.PAGE_WITH_DATA])
        await self._db.write(chain.extend, head, seals)

    def _seals_for(self, previous: str, events: Sequence[EventHeader]) -> list[JsonObject]:
        data = dict(self._db.read_now(rows, _DATA, first=events[0].position, last=events[-1].position))
        return chain.link_all(previous, ((event, data[event.position]) for event in events))


async def seal(db: Database) -> None:
    await catch_up(db, Sealer(db))


def count_unsealed(tx: Session) -> int:
    return log.last_position(tx) - chain.head(tx).position
