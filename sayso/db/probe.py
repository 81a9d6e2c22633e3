"""Whether the store can take a write."""

import math
import tempfile
import time
from pathlib import Path

from sqlalchemy import select, text
from sqlalchemy.orm import Session

from sayso.db.database import DatabaseUnavailable, is_sqlite

_ROOM_KIB = 1024
_TRUSTED_SECONDS = 1
"""Anyone may ask, so room that was found is not looked for again at once."""
# Rows past `work_mem` go to a temporary file, and with no `temp_tablespaces` that is on the database's own disk.
_SMALL_MEMORY = text("SELECT set_config('work_mem', '64kB', true), set_config('temp_tablespaces', '', true)")
_SPILL = text(f"SELECT count(*) FROM unnest(array_fill(repeat('x', 1024), ARRAY[{_ROOM_KIB}]))")
_IS_READ_ONLY = text("SELECT current_setting('transaction_read_only')::boolean")


class WriteProbe:
    """It writes a temporary file beside the data, and so takes no lock, waits for no sync and leaves nothing.

    Changing a row would prove less. Both stores reuse space that they hold, so that goes on working on a full disk.
    """

    def __init__(self) -> None:
        self._had_room_at = -math.inf

    def check(self, tx: Session) -> None:
        """Raises `DatabaseUnavailable`, with the cause."""
        tx.execute(select(1))
        if time.monotonic() - self._had_room_at > _TRUSTED_SECONDS:
            (_write_beside_sqlite if is_sqlite(tx) else _write_on_postgresql)(tx)
            self._had_room_at = time.monotonic()


def _write_beside_sqlite(tx: Session) -> None:
    folder = Path(tx.connection().engine.url.database or "").resolve().parent
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_ROOM_KIB * 1024))
    except OSError as error:
        raise DatabaseUnavailable(f"The database's folder cannot be written to: {error.strerror}.") from None


def _write_on_postgresql(tx: Session) -> None:
    if tx.scalar(_IS_READ_ONLY):
        raise DatabaseUnavailable("The database is read-only.")
    tx.execute(_SMALL_MEMORY)
    tx.execute(_SPILL)
