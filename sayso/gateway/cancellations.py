"""Telling a request that its client has given up, whichever API process hears of that.

It matters beyond the wait: an automatic call whose answer nobody read must answer the agent's next identical call.
"""

import asyncio
from contextlib import AbstractContextManager
from datetime import timedelta

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from sayso.base.background import every
from sayso.base.clock import now
from sayso.base.listeners import Listeners
from sayso.db.database import Database
from sayso.db.statements import rows
from sayso.gateway.tables import Cancellation

_POLL_SECONDS = 0.2
_LIFETIME = timedelta(seconds=30)
"""A cancellation lasts long enough for a busy process with another clock to see it."""
_RECENT = select(Cancellation.request).where(Cancellation.at > bindparam("since"))


class Cancellations:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting = Listeners()

    def listen(self, request: str, gone: asyncio.Event) -> AbstractContextManager[asyncio.Event]:
        return self._waiting.listen(request, gone)

    async def cancel(self, request: str) -> None:
        if request in self._waiting:
            self._waiting.wake(request)
        else:
            await self._db.write(_store, request)

    async def follow(self) -> None:
        await every(_POLL_SECONDS, self._poll, "looking for cancelled requests")

    async def _poll(self) -> None:
        if self._waiting:
            for (request,) in await self._db.read(rows, _RECENT, since=now() - _LIFETIME):
                self._waiting.wake(request)


def _store(tx: Session, request: str) -> None:
    old = select(Cancellation.seq).where(Cancellation.at <= now() - _LIFETIME).with_for_update(skip_locked=True)
    tx.execute(delete(Cancellation).where(Cancellation.seq.in_(old)))
    tx.add(Cancellation(request=request, at=now()))
