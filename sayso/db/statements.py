"""Statements that are compiled once and run on the driver. Through SQLAlchemy each would cost ten times as much."""

from collections import namedtuple
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sqlalchemy import Dialect, Insert, Select, Update
from sqlalchemy.orm import Session
from sqlalchemy.sql.selectable import CompoundSelect

Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]] | Insert | Update
_Convert = Callable[[Any], Any]


def rows(tx: Session, query: Query, /, **values: object) -> list[Any]:
    """Run a query that is built once, with `bindparam`s and without `IN`. Its rows are named tuples."""
    if tx.in_transaction():  # The session has been used, so it may hold changes that are not written yet.
        tx.flush()
    return _compiled(query, tx.get_bind().dialect).run(tx.info["driver"], values)


class _Compiled:
    def __init__(self, query: Query, dialect: Dialect) -> None:
        compiled: Any = query.compile(dialect=dialect)
        self._dialect, self._sql, self._positional = dialect, str(compiled), dialect.positional
        names = compiled.positiontup if self._positional else list(dict.fromkeys(compiled.bind_names.values()))
        binds = [compiled.binds[name] for name in names]
        self._names = names
        self._binds = [
            (name, None if bind.required else bind, bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name, bind in zip(names, binds, strict=True)
        ]
        self._columns = list(query.exported_columns)
        self._row: Any = namedtuple("Row", [column.key or "_" for column in self._columns], rename=True)  # type: ignore[misc]
        self._decoders: list[tuple[int, _Convert]] | None = None

    def run(self, driver: Any, values: dict[str, object]) -> list[Any]:
        given = []
        for name, bind, encode in self._binds:
            value = values[name] if bind is None or name in values else bind.effective_value
            given.append(encode(value) if encode else value)
        cursor = driver.execute(self._sql, given if self._positional else dict(zip(self._names, given, strict=True)))
        if not self._columns or not (found := cursor.fetchall()):
            return []
        if self._decoders is None:
            self._decoders = self._decoders_for(cursor.description)
        decoded = []
        for row in map(list, found):
            for index, decode in self._decoders:
                if row[index] is not None:
                    row[index] = decode(row[index])
            decoded.append(self._row._make(row))
        return decoded

    def _decoders_for(self, description: Any) -> list[tuple[int, _Convert]]:
        decoders = (
            column.type.dialect_impl(self._dialect).result_processor(self._dialect, described[1])
            for column, described in zip(self._columns, description, strict=True)
        )
        return [(index, decode) for index, decode in enumerate(decoders) if decode]


_compiled = lru_cache(maxsize=512)(_Compiled)
