"""SQLite's index of the actions' words. PostgreSQL has one too, and needs no help in using it."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, select, text
from sqlalchemy.orm import Session

from sayso.store.database import Database, is_sqlite
from sayso.store.tables import Action

_BLOCK = 128
"""Actions are indexed this many at a time, so fewer than this are not indexed yet."""
_COMMON = 2000
"""With more candidates than this, reading the log from its end fills a page sooner."""
_MERGED_PAGES = 200
"""In one transaction, for which other writes wait."""
_CANDIDATES = text("SELECT rowid FROM search_index WHERE search_index MATCH :pieces LIMIT :most")
_LAST = select(func.coalesce(func.max(Action.seq), 0))
_MERGE = text("INSERT INTO search_index (search_index, rank) VALUES ('merge', :pages)")


def narrow(tx: Session, words: Sequence[str]) -> list[ColumnElement[bool]]:
    """Conditions that every action with all of these words meets, and few others."""
    starts = ((word, min(at, len(word) - 3)) for word in words if len(word) >= 3 for at in range(0, len(word), 3))
    pieces = " ".join('"{}"'.format(word[at : at + 3].replace('"', '""')) for word, at in starts)
    if not (pieces and is_sqlite(tx)):
        return []
    candidates = tx.scalars(_CANDIDATES, {"pieces": pieces, "most": _COMMON + 1}).all()
    last = tx.scalar(_LAST) or 0
    return [Action.seq.in_([*candidates, *range(last, last - last % _BLOCK, -1)])] if len(candidates) <= _COMMON else []


def rewrite(db: Database) -> None:
    """The index keeps the pieces of a removed word until it has been merged into one."""

    def merge(tx: Session, pages: int) -> bool:
        before = tx.execute(select(func.total_changes())).scalar_one()
        tx.execute(_MERGE, {"pages": pages})
        return bool(tx.execute(select(func.total_changes())).scalar_one() - before > 1)

    pages = -_MERGED_PAGES  # a negative number starts a merge of everything, and a positive one goes on with it
    while db.write_now(merge, pages):
        pages = _MERGED_PAGES
