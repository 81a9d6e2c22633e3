"""Growing a stopped SQLite store by copying its settled actions, with their events, seals and samples.

Each copy has its own id, subject, fingerprint and time. Its seals are the original's, so the chain does not verify.
"""

import os
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from sqlalchemy import true

from sayso.core.tables import Action
from sayso.db.columns import Moment
from sayso.db.database import Database
from sayso.features.statistics import tallies

_CACHE_KIB = 512 * 1024
"""Ids are random, so their indexes are written all over."""
_COPIES = """
    CREATE TEMP TABLE copies AS
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :copies)
    SELECT n, seq AS old_seq, id AS old_id, subject_id AS old_subject, lower(hex(randomblob(16))) AS new_subject,
        lower(printf('%s-%s-%s-%s-%s', hex(randomblob(4)), hex(randomblob(2)), hex(randomblob(2)), hex(randomblob(2)),
            hex(randomblob(6)))) AS new_id
    FROM numbers CROSS JOIN actions
"""


def fill(path: Path, size: int, span: timedelta) -> None:
    """Repeat what the store holds at even steps over the past `span`, until it holds `size` actions."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-{_CACHE_KIB}")
        actions, events = db.execute("SELECT max(seq), (SELECT max(position) FROM events) FROM actions").fetchone()
        blocks = size // actions
        step = int(span.total_seconds() / blocks)
        db.execute("UPDATE actions SET sweep_at = NULL")  # or each copy of the latest would be due a last sweep
        db.execute(_COPIES, {"copies": blocks - 1})

        seq, position = f"seq + n * {actions}", f"position + n * {events}"
        described = {name: _renamed(name) for name in ("subject_id", "arguments")}
        own = {"seq": seq, "id": "new_id", "fingerprint": "lower(hex(randomblob(32)))", **described}
        logged = {"id": f"id + n * {events}", "position": position, "action_id": "new_id", "data": _renamed("data")}
        for table, belongs, changed in (
            ("actions", "seq = old_seq", own),
            ("action_words", "seq = old_seq", {"seq": seq, "text": _renamed("text")}),
            ("samples", "seq = old_seq", {"seq": seq}),
            ("seals", "position IN (SELECT position FROM events WHERE action_id = old_id)", {"position": position}),
            ("events", "action_id = old_id", logged),
        ):
            _move_back(db, table, blocks * step)
            _copy(db, table, belongs, changed | _later(table, f"n * {step}"))
        db.execute("UPDATE bookmarks SET position = (SELECT max(position) FROM events)")
        db.execute("DELETE FROM tallies")
        db.commit()
        db.execute("PRAGMA journal_mode=WAL")
    with closing(Database(f"sqlite:///{path}")) as store:
        store.write_now(tallies.add_up, true())
    with path.open("rb+") as file:
        os.fsync(file)  # or the disk would still be writing it during the first rounds


def _move_back(db: sqlite3.Connection, table: str, seconds: int) -> None:
    if moments := _later(table, f"-{seconds}"):
        db.execute(f"UPDATE {table} SET {', '.join(f'{name} = {value}' for name, value in moments.items())}")


def _copy(db: sqlite3.Connection, table: str, belongs: str, changed: dict[str, str]) -> None:
    names = [column.name for column in Action.metadata.tables[table].columns]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changed.get(name, f'"{name}"') for name in names)
    # The originals are set aside, as SQLite buffers every new row of a table that it is also reading.
    originals = f"SELECT old_seq AS owner, {table}.* FROM copies CROSS JOIN {table} ON {belongs} WHERE n = 1"
    db.execute(f"CREATE TEMP TABLE originals AS {originals}")
    db.execute("CREATE INDEX temp.by_owner ON originals (owner)")
    db.execute(f"INSERT INTO {table} ({columns}) SELECT {values} FROM copies CROSS JOIN originals ON owner = old_seq")
    db.execute("DROP TABLE originals")


def _later(table: str, seconds: str) -> dict[str, str]:
    """SQL for each of the table's moments, shifted. SQLite's own functions would drop the microseconds."""
    names = [column.name for column in Action.metadata.tables[table].columns if isinstance(column.type, Moment)]
    return {name: f"datetime(substr({name}, 1, 19), ({seconds}) || ' seconds') || substr({name}, 20)" for name in names}


def _renamed(column: str) -> str:
    return f"replace(replace({column}, old_id, new_id), old_subject, new_subject)"
