"""Transactions.

A transaction is a plain function of a session. It cannot await, so none stays open over a remote call, and
cancelling the caller cannot cut one in half.

Building a statement costs more than running it. Those of every call, and of the loops that poll, are built once.
"""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Engine, Executable, Row, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session

from sayso.errors import Invalid, Unavailable

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 8
_STUCK_SECONDS = 15
"""How long a transaction may sit idle or wait for a lock. Past it, a frozen process stops holding up the others."""
_BEGIN_ON_SQLITE = "BEGIN", "BEGIN IMMEDIATE"
"""To read and to write. A writer takes the lock first, so that what it reads cannot change before it writes."""
_WITH_LIMITS = (
    "BEGIN ISOLATION LEVEL READ COMMITTED;"
    f" SET LOCAL idle_in_transaction_session_timeout = '{_STUCK_SECONDS}s';"
    f" SET LOCAL lock_timeout = '{2 * _STUCK_SECONDS}s'"
)
_DURABLY = (
    "SELECT set_config('synchronous_commit', 'on', true)"
    " WHERE current_setting('synchronous_commit') = ANY (ARRAY['off', 'local'])"
)
_BEGIN_ON_POSTGRESQL = _WITH_LIMITS, f"{_WITH_LIMITS}; {_DURABLY}"
"""Each is one round trip. Settings last for the transaction, since behind a pooler the session is not Sayso's own."""
_PRAGMAS = (
    # On macOS an ordinary sync stops at the drive's cache, which a power cut empties.
    "fullfsync=ON",
    "checkpoint_fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
)


class DatabaseUnavailable(Unavailable):
    """The database did not answer. If this happened during a commit, the commit may have gone through."""


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(_parse(url))
        self._reading, self._writing = _BEGIN_ON_SQLITE if self.engine.name == "sqlite" else _BEGIN_ON_POSTGRESQL
        self._readers = ThreadPoolExecutor(_THREADS, "sayso-read")
        # SQLite has one writer at a time. A queue here is fairer and quicker than its own sleep-and-retry.
        self._writers = ThreadPoolExecutor(1 if self.engine.name == "sqlite" else _THREADS, "sayso-write")
        self.after_write: Callable[[], None] = lambda: None

    async def read(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(self.read_now, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, job)

    async def look(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read of a few rows by their keys, whose statements share no snapshot.

        On SQLite it waits for nothing, and is quicker than reaching a thread.
        """
        if self.engine.name == "sqlite":
            return self._transact(None, lambda tx: work(tx, *args, **kwargs))
        return await self.read(work, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(self._transact, self._writing, lambda tx: work(tx, *args, **kwargs))
        writing = asyncio.get_running_loop().run_in_executor(self._writers, job)
        writing.add_done_callback(asyncio.Future.exception)  # the caller may have stopped waiting
        try:
            return await asyncio.shield(writing)
        finally:
            self.after_write()

    def read_now(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._transact(self._reading, lambda tx: work(tx, *args, **kwargs))

    def write_now(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For commands and threads, which have no event loop."""
        return self._writers.submit(self._transact, self._writing, lambda tx: work(tx, *args, **kwargs)).result()

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    def _transact(self, begin: str | None, work: Callable[[Session], T]) -> T:
        try:
            with Session(self.engine, expire_on_commit=False) as tx, tx.begin():
                if begin:
                    tx.connection().exec_driver_sql(begin)
                return work(tx)
        except (DBAPIError, PoolTimeout) as error:
            if isinstance(error, OperationalError | InterfaceError | PoolTimeout) or error.connection_invalidated:
                cause = str(getattr(error, "orig", error)).partition("\n")[0]
                raise DatabaseUnavailable(f"The database is not available: {cause}") from None
            raise


def rows(tx: Session, query: Executable, /, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
    """Plain columns, at half of what they cost through the ORM."""
    tx.flush()
    return tx.connection().execute(query, values).all()


def is_sqlite(tx: Session) -> bool:
    return tx.get_bind().dialect.name == "sqlite"


def serialise(tx: Session, *names: str) -> None:
    """Wait until no other transaction holds any of these names. On SQLite every writer already runs alone."""
    if not is_sqlite(tx):
        for key in sorted(set(map(_lock_key, names))):
            tx.execute(select(func.pg_advisory_xact_lock(key)))


def try_serialise(tx: Session, name: str) -> bool:
    """As `serialise`, but False at once if another transaction holds the name."""
    return is_sqlite(tx) or bool(tx.scalar(select(func.pg_try_advisory_xact_lock(_lock_key(name)))))


def share(tx: Session, name: str) -> None:
    """Hold a name together with others who share it, against anyone who would `serialise` on it."""
    if not is_sqlite(tx):
        tx.execute(select(func.pg_advisory_xact_lock_shared(_lock_key(name))))


def _lock_key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)


def _parse(url: str) -> URL:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed and parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed.set(drivername="sqlite")
    raise Invalid("SAYSO_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///path/to/file.")


def _engine(url: URL) -> Engine:
    """Neither driver begins a transaction by itself: `Database` does."""
    # Statement parameters are arguments and results, which must not reach a log through an error's text.
    shared: dict[str, Any] = {"hide_parameters": True, "pool_size": 2 * _THREADS, "max_overflow": 2}
    if url.get_backend_name() == "postgresql":
        options = {"connect_timeout": 5, "autocommit": True}
        engine = create_engine(url, pool_pre_ping=True, isolation_level="AUTOCOMMIT", connect_args=options, **shared)
        event.listen(engine, "connect", _configure_postgresql)
    else:
        engine = create_engine(url, connect_args={"timeout": 2 * _STUCK_SECONDS, "isolation_level": None}, **shared)
        event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_postgresql(connection: Any, _record: Any) -> None:
    """Prepared statements halve the server's work, and get lost behind a pooler, which announces a made-up process."""
    if connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,):
        connection.prepare_threshold = None


def _configure_sqlite(connection: Any, _record: Any) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
