"""What files still hold of redacted contents: pieces of words in the search index, and SQLite's old pages."""

import time
from contextlib import closing
from datetime import datetime, timedelta

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core import search
from sayso.core.events import log
from sayso.core.events.consumers import stored_offset
from sayso.core.tables import ConsumerOffset, Event
from sayso.db.database import Database
from sayso.features.audit import chain

_READER = "traces"
_CLEAR_AFTER = timedelta(hours=1)
"""Clearing rewrites the whole index, so one clearing serves this long a stretch of the worker's redactions."""


def clear(db: Database) -> None:
    while not _try_clearing(db):
        time.sleep(1)


def clear_if_due(db: Database) -> None:
    """The log says what was redacted since the last clearing, so one that was cut short is made good."""
    reached, oldest = db.read_now(_since_last_clearing)
    if oldest is None:
        db.write_now(_note_clear, reached)
    elif oldest < now() - _CLEAR_AFTER:
        _try_clearing(db)


def _try_clearing(db: Database) -> bool:
    reached = db.read_now(log.last_position)
    if cleared := search.rewrite(db):
        empty_journal(db)
        db.write_now(_note_clear, reached)
    return cleared


def empty_journal(db: Database) -> None:
    """SQLite keeps the old pages, in the database or beside it, until its journal has been written back."""
    if db.engine.name == "sqlite":
        with closing(db.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _since_last_clearing(tx: Session) -> tuple[int, datetime | None]:
    """Where the log ends, and when the first redaction was."""
    later = select(Event.at).where(Event.position > stored_offset(tx, _READER), Event.type == chain.REDACTED)
    return log.last_position(tx), tx.scalar(later.order_by(Event.position).limit(1))


def _note_clear(tx: Session, position: int) -> None:
    tx.execute(
        update(ConsumerOffset)
        .filter_by(reader=_READER)
        .where(ConsumerOffset.position < position)
        .values(position=position)
    )
