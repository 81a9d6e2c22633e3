"""Where the `sayso up` of a data folder can be reached, for as long as it runs.

A process that is killed leaves its address behind, and any program can then take its port. So the address counts only
while a lock is held. It is SQLite's, which is the one file lock that the standard library has on every system.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

_ADDRESS, _LOCK = "url", "url.lock"


@contextmanager
def published(url: str, data: Path) -> Iterator[None]:
    (data / _ADDRESS).write_text(url, encoding="utf-8")
    try:
        with closing(sqlite3.connect(data / _LOCK)) as lock:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            yield
    finally:
        (data / _ADDRESS).unlink(missing_ok=True)


def running_at(data: Path) -> str | None:
    """The lock is taken after the address is written, so it is looked at before the address is read."""
    try:
        return (data / _ADDRESS).read_text(encoding="utf-8").strip() if _is_held(data / _LOCK) else None
    except FileNotFoundError:
        return None


def _is_held(lock: Path) -> bool:
    if not lock.is_file():
        return False
    try:
        with closing(sqlite3.connect(lock, timeout=0)) as reader:
            reader.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
