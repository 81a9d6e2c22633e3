"""Transactions.

A transaction is a plain function of a session. It cannot await, so none stays open over a remote call, and
cancelling the caller cannot cut one in half.
"""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from sqlalchemy import URL, BigInteger, Connection, Engine, bindparam, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.orm import Session

from sayso.base.errors import Invalid, Unavailable
from sayso.db.statements import rows

P = ParamSpec("P")
T = TypeVar("T")

_THREADS = 8
_STUCK_SECONDS = 15
"""How long a transaction may sit idle or wait for a lock. Past it, a frozen process stops holding up the others."""
_BEGIN_ON_SQLITE = "BEGIN", "BEGIN IMMEDIATE"
"""The first begins a read, and the second a write.

A writer takes the lock first, so that what it reads cannot change before it writes.
"""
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
_LOCK = select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger)))
_SHARED_LOCK = select(func.pg_advisory_xact_lock_shared(bindparam("key", type_=BigInteger)))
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
        self._idle: list[Session] = []
        self.after_write: Callable[[], None] = lambda: None

    async def read(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(self.read_now, work, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, job)

    async def read_inline(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read of a few rows by their keys, whose statements share no snapshot.

        On SQLite it waits for nothing, and is quicker than reaching a thread.
        """
        if self.engine.name == "sqlite":
            return self._transact(None, lambda tx: work(tx, *args, **kwargs))
        return await self.read(work, *args, **kwargs)

    async def write(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The transaction runs to its end even if the caller is cancelled."""
        loop, committed = asyncio.get_running_loop(), list[Callable[[], None]]()

        def write(tx: Session) -> T:
            tx.info["after_commit"] = committed
            try:
                return work(tx, *args, **kwargs)
            finally:
                del tx.info["after_commit"]

        def finish(ended: Future[T]) -> None:
            error = ended.exception()
            for callback in () if error else committed:
                callback()
            self.after_write()
            if answer.cancelled():
                return
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(ended.result())

        answer: asyncio.Future[T] = loop.create_future()
        writing = self._writers.submit(self._transact, self._writing, write)
        writing.add_done_callback(lambda ended: loop.is_closed() or loop.call_soon_threadsafe(finish, ended))
        return await answer

    def read_now(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._transact(self._reading, lambda tx: work(tx, *args, **kwargs))

    def write_now(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Writes for commands and threads, which have no event loop."""
        return self._writers.submit(self._transact, self._writing, lambda tx: work(tx, *args, **kwargs)).result()

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        for tx in self._idle:
            _connection_of(tx).close()
        self.engine.dispose()

    def _session(self) -> Session:
        with suppress(IndexError):
            return self._idle.pop()
        connection = self.engine.connect()
        return Session(connection, expire_on_commit=False, info={"driver": connection.connection.driver_connection})

    def _transact(self, begin: str | None, work: Callable[[Session], T]) -> T:
        """The transaction is the driver's, so one that uses only compiled statements never pays for the session's."""
        dbapi = self.engine.dialect.loaded_dbapi
        try:
            tx = self._session()
            connection, driver = _connection_of(tx), tx.info["driver"]
            try:
                if begin:
                    driver.execute(begin)
                result = work(tx)
                if tx.in_transaction():
                    tx.commit()
                    tx.close()
                driver.commit()
            except BaseException as error:
                if isinstance(error, dbapi.Error) and self.engine.dialect.is_disconnect(error, driver, None):
                    connection.invalidate()
                with connection:
                    tx.close()
                raise
            # A connection to a server goes back to the pool, which tries it before it is used again.
            if self.engine.name == "sqlite":
                self._idle.append(tx)
            else:
                connection.close()
            return result
        except (DBAPIError, dbapi.Error, PoolTimeout) as error:
            cause = getattr(error, "orig", error)
            lost = isinstance(error, DBAPIError) and error.connection_invalidated
            if lost or isinstance(cause, dbapi.OperationalError | dbapi.InterfaceError | PoolTimeout):
                raise DatabaseUnavailable(f"The database is not available: {cause}".partition("\n")[0]) from None
            raise


def _connection_of(tx: Session) -> Connection:
    return cast(Connection, tx.bind)


def after_commit(tx: Session, callback: Callable[[], None]) -> None:
    """Has `Database.write` call this on the event loop. A command has no loop, so this is only for saving time."""
    tx.info.get("after_commit", []).append(callback)


def is_sqlite(tx: Session) -> bool:
    return _connection_of(tx).dialect.name == "sqlite"


def advisory_lock(tx: Session, *names: str) -> None:
    """Wait until no other transaction holds any of these names. On SQLite every writer already runs alone."""
    if not is_sqlite(tx):
        for key in sorted(set(map(_lock_key, names))):
            rows(tx, _LOCK, key=key)


def try_advisory_lock(tx: Session, name: str) -> bool:
    """Works as `advisory_lock` does, but returns False at once if another transaction holds the name."""
    return is_sqlite(tx) or bool(tx.scalar(select(func.pg_try_advisory_xact_lock(_lock_key(name)))))


def shared_advisory_lock(tx: Session, name: str) -> None:
    """Hold a name together with others who share it, against anyone who would hold it alone."""
    if not is_sqlite(tx):
        rows(tx, _SHARED_LOCK, key=_lock_key(name))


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
