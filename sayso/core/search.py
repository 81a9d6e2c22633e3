"""Storing the actions' words, and finding actions by them through an index of every three letters in a row."""

import logging
import re
from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, bindparam, exists, func, insert, select, text, update
from sqlalchemy.orm import Session

from sayso.core.tables import Action, Words
from sayso.db.database import Database, is_sqlite, try_advisory_lock
from sayso.db.statements import rows

log = logging.getLogger(__name__)

_STRETCH = re.compile(r".{1,65536}\S*", re.DOTALL)
"""A long text is split a stretch at a time, so that its millions of words are never all in memory."""
_BLOCK = 128
"""SQLite indexes short texts this many at a time, so fewer than this are not indexed yet."""
_COMMON = 2000
"""With more candidates than this, reading the log from its end fills a page sooner."""
_MERGED_PAGES = 200
"""This many pages are merged in one transaction, for which other writes wait."""
_ADD = insert(Words).values({name: bindparam(name) for name in ("seq", "size", "text")}).inline()
_CANDIDATES = text(
    "SELECT rowid FROM search_index WHERE search_index MATCH :pieces"
    " UNION ALL SELECT seq FROM action_words WHERE size > 65536 LIMIT :most"
)
"""The longest texts are not in the index."""
_LAST = select(func.coalesce(func.max(Action.seq), 0))
_MERGE = text("INSERT INTO search_index (search_index, rank) VALUES ('merge', :pages)")
_OWNS_INDEX = text("SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = 'search_index'::regclass")
_HALF_BUILT = text(
    "SELECT indexrelid::regclass::text FROM pg_index WHERE indrelid = 'action_words'::regclass AND NOT indisvalid"
    " AND indexrelid::regclass::text ~ '^search_index_cc(new|old)[0-9]*$'"
)


def distinct_words(texts: Iterable[str]) -> str:
    """Returns each word once, in one letter case. A search looks inside single words, so this loses nothing."""
    found: dict[str, None] = {}
    for stretch in _STRETCH.finditer(" ".join(texts)):
        found |= dict.fromkeys(stretch[0].casefold().split())
    return " ".join(found)


def add(tx: Session, seq: int, words: str) -> None:
    rows(tx, _ADD, seq=seq, size=len(words), text=words)


def replace(tx: Session, seq: int, words: str) -> None:
    tx.connection().execute(update(Words).filter_by(seq=seq).values(size=len(words), text=words))


def has_all(words: Sequence[str]) -> ColumnElement[bool]:
    return exists().where(Words.seq == Action.seq, *(Words.text.contains(word, autoescape=True) for word in words))


def narrow(tx: Session, words: Sequence[str]) -> list[ColumnElement[bool]]:
    """Conditions that every action with all of these words meets, and few others. PostgreSQL needs no such help."""
    starts = ((word, min(at, len(word) - 3)) for word in words if len(word) >= 3 for at in range(0, len(word), 3))
    pieces = " ".join('"{}"'.format(word[at : at + 3].replace('"', '""')) for word, at in starts)
    if not (pieces and is_sqlite(tx)):
        return []
    candidates = tx.scalars(_CANDIDATES, {"pieces": pieces, "most": _COMMON + 1}).all()
    last = tx.scalar(_LAST) or 0
    return [Action.seq.in_([*candidates, *range(last, last - last % _BLOCK, -1)])] if len(candidates) <= _COMMON else []


def rewrite(db: Database) -> bool:
    """Rid the index of the pieces of removed words. False if another process is already rewriting it."""
    if db.engine.name != "sqlite":
        return db.read_now(_reindex)

    def merge(tx: Session, pages: int) -> bool:
        before = tx.execute(select(func.total_changes())).scalar_one()
        tx.execute(_MERGE, {"pages": pages})
        return bool(tx.execute(select(func.total_changes())).scalar_one() - before > 1)

    pages = -_MERGED_PAGES  # a negative number starts a merge of everything, and a positive one goes on with it
    while db.write_now(merge, pages):
        pages = _MERGED_PAGES
    return True


def _reindex(tx: Session) -> bool:
    """A vacuum leaves a GIN index's keys. Rebuilding it holds up no write, and must run outside any transaction."""
    if not tx.scalar(_OWNS_INDEX):
        log.warning("pieces of removed words stay until its owner runs `REINDEX INDEX CONCURRENTLY search_index`")
        return True
    if not try_advisory_lock(tx, "search index"):
        return False
    # This transaction now only holds that lock. The statement also ends its snapshot, for which the rebuild would wait.
    tx.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
    with tx.connection().engine.connect() as outside:
        for name in outside.scalars(_HALF_BUILT).all():  # An interrupted rebuild left these.
            outside.execute(text(f"DROP INDEX CONCURRENTLY {name}"))
        outside.execute(text("REINDEX INDEX CONCURRENTLY search_index"))
    return True
