"""Rows that are due: some are taken under a lease, and then acted on outside any transaction.

A row says in a column when it is next due. Taking it moves that time on, so no other process takes it meanwhile, and
it comes due again if this process dies. Whoever acts on it then reschedules it or clears the time.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from itertools import count
from typing import Any, Generic, TypeVar

from sqlalchemy import Select, SQLColumnExpression, bindparam
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.db.database import Database
from sayso.db.statements import rows

Item = TypeVar("Item")


class Outbox(Generic[Item]):
    def __init__(
        self,
        keys: Select[Any],
        due_at: SQLColumnExpression[datetime | None],
        lease: Callable[..., Sequence[Item]],
        batch: int,
    ) -> None:
        """`keys` selects one column. `lease(tx, keys, **values)` moves on the time of those rows and loads them.

        The methods' `values` fill the `bindparam`s of `keys`. An outbox is a constant, as its statements are cached.
        """
        self._due = keys.where(due_at <= bindparam("now", callable_=now)).order_by(due_at).limit(batch)
        self._unlocked = self._due.with_for_update(key_share=True, skip_locked=True)
        self._lease = lease

    def take(self, tx: Session, /, **values: object) -> Sequence[Item]:
        """Leases one batch, passing over the rows that another transaction has locked."""
        keys = tx.scalars(self._unlocked, values).all()
        return self._lease(tx, keys, **values) if keys else []

    async def drain(
        self, db: Database, act: Callable[[Item], Awaitable[bool]], batches: int | None = None, **values: object
    ) -> None:
        """Acts on the items of each batch at once. It stops early when `act` returns False for a whole batch."""
        for _ in count() if batches is None else range(batches):
            if not await db.read_inline(rows, self._due, **values):  # An idle outbox never waits for the writer.
                return
            if not any(await asyncio.gather(*map(act, await db.write(self.take, **values)))):
                return
