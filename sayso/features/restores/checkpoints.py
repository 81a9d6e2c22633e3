"""Temporal outlives a restore of the database, so it is the witness to one.

Whenever the log has grown, a checkpoint's number rises in the database and is then copied to Temporal. The copy can
lag, and is ahead only if the database went back. For the seconds since the last checkpoint, see `ended_before`.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.background import Loop, Supervisor
from sayso.base.errors import Unavailable
from sayso.core.events import log
from sayso.core.ports import Guards
from sayso.core.repository import load
from sayso.core.states import DONE, State
from sayso.core.tables import Action
from sayso.core.temporal.driver import Driver, expecting_outages
from sayso.db.database import Database
from sayso.db.statements import rows
from sayso.features.restores.declare import declare_restore, lock_restores
from sayso.features.restores.tables import Restores

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 2
_FINAL = {*DONE, State.REJECTED, State.CANCELLED, State.DENIED}
_REACHED = select(Restores.checkpoint, Restores.position)


class Checkpoints:
    def __init__(self, db: Database, driver: Driver, guards: Guards) -> None:
        self._db, self._driver, self._guards = db, driver, guards
        self._copied: int | None = None
        """The highest that this process knows Temporal to have."""

    async def take(self) -> None:
        """Declare a restore if there has been one, and take a checkpoint if the log has grown."""
        with expecting_outages():
            if self._copied is None:
                self._copied = await self._driver.read_checkpoint()
            copied = self._copied
            checkpoint, grown = await self._db.read_inline(_progress)
            if grown or checkpoint < copied:
                checkpoint = await self._db.write(_advance, self._guards, copied)
            if checkpoint > copied:
                await self._driver.write_checkpoint(checkpoint)
                self._copied = max(self._copied, checkpoint)

    @asynccontextmanager
    async def taking(self, supervisor: Supervisor) -> AsyncIterator[None]:
        """Take checkpoints before, during and after the block. An outage of Temporal holds up no start or stop."""
        await self._take_if_possible()
        try:
            async with supervisor.running(Loop.every(_EVERY_SECONDS, self.take, "taking a checkpoint")):
                yield
        finally:
            await self._take_if_possible()

    async def _take_if_possible(self) -> None:
        with suppress(Unavailable, TimeoutError):
            await asyncio.wait_for(self.take(), _EVERY_SECONDS)

    async def ended_before(self, action: Action) -> None:
        """Takes an action that needs a workflow although it has had one. That one must not have ended for good."""
        ending = await self._driver.last_ending(action)
        if ending and ending[0] in _FINAL:
            await self._db.write(_declare_if_forgotten, self._guards, action.id, ending[1])


def _progress(tx: Session) -> tuple[int, bool]:
    [(checkpoint, position)] = rows(tx, _REACHED)
    return checkpoint, log.last_position(tx) > position


def _advance(tx: Session, guards: Guards, copied: int) -> int:
    reached = lock_restores(tx)
    if reached.checkpoint < copied:
        _declare(tx, guards)
    reached.checkpoint, reached.position = max(reached.checkpoint, copied) + 1, log.last_position(tx)
    return reached.checkpoint


def _declare_if_forgotten(tx: Session, guards: Guards, action_id: str, ended_at: datetime) -> None:
    restored_at = lock_restores(tx).restored_at
    if not load(tx, action_id).execution_status.is_settled and not (restored_at and restored_at > ended_at):
        _declare(tx, guards)


def _declare(tx: Session, guards: Guards) -> None:
    doubts = declare_restore(tx, guards)
    logger.warning(
        "the database went back in time: %d actions are now unknown, and %d that wait carry a warning",
        doubts.unknown,
        doubts.waiting,
    )
