"""All of each action's words, in a table of their own, where only the first 4,000 characters were in its row."""

import re
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from sayso.db.migrations.kit import SERIAL, where

revision = "0013"
down_revision = "0012"

_PAGE_BYTES = 8 * 1024 * 1024
_ACTIONS = sa.table(
    "actions",
    *map(sa.column, ("seq", "size", "search_text", "reasoning")),
    *(sa.column(name, sa.JSON) for name in ("arguments", "content")),
)

_ADD = "INSERT INTO search_index (rowid, text) SELECT seq, text FROM action_words"
_IN_BLOCKS = "(SELECT max(seq) / 128 * 128 FROM action_words)"
# One action costs SQLite as much to index as twenty together, so they are indexed 128 at a time. A longer text is
# indexed at once, or the action that completes its block would wait for it. The longest would hold up every writer for
# seconds, and have nearly every piece anyway, so each search reads those.
_ON_SQLITE = (
    """CREATE VIRTUAL TABLE search_index USING fts5(
        text, content=action_words, content_rowid=seq, tokenize='trigram case_sensitive 1', detail=none, columnsize=0
    )""",
    # Or a merge of two segments would seem to be over as soon as three newer ones stood beside them.
    "INSERT INTO search_index (search_index, rank) VALUES ('usermerge', 2)",
    f"{_ADD} WHERE size <= 65536 AND (size > 4000 OR seq <= {_IN_BLOCKS})",
    f"""CREATE TRIGGER search_new AFTER INSERT ON action_words WHEN new.size > 4000 OR new.seq % 128 = 0 BEGIN
        {_ADD} WHERE new.seq % 128 = 0 AND seq BETWEEN new.seq - 127 AND new.seq AND size <= 4000;
        {_ADD} WHERE seq = new.seq AND size BETWEEN 4001 AND 65536;
    END""",
    f"""CREATE TRIGGER search_changed AFTER UPDATE ON action_words BEGIN
        INSERT INTO search_index (search_index, rowid, text) SELECT 'delete', old.seq, old.text
            WHERE old.size <= 65536 AND (old.size > 4000 OR old.seq <= {_IN_BLOCKS});
        {_ADD} WHERE seq = new.seq AND size <= 65536 AND (size > 4000 OR seq <= {_IN_BLOCKS});
    END""",
)
_ON_POSTGRESQL = (
    "CREATE INDEX search_index ON action_words USING gin (text gin_trgm_ops)",
    "INSERT INTO bookmarks SELECT 'traces', coalesce(max(position), 0) FROM events",
)


def upgrade() -> None:
    connection = op.get_bind()
    if on_sqlite := connection.dialect.name == "sqlite":
        for dropped in ("TRIGGER search_new", "TRIGGER search_changed", "TABLE search_index"):
            op.execute(f"DROP {dropped}")
    else:
        op.execute("DROP INDEX search_index")
    words = op.create_table(
        "action_words",
        sa.Column("seq", SERIAL, nullable=False, autoincrement=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("seq", name="pk_action_words"),
    )
    for first, last in _pages(connection):
        page = connection.execute(sa.select(_ACTIONS).where(_ACTIONS.c.seq.between(first, last)))
        texts = {row.seq: _words([row.search_text, row.reasoning, row.arguments, row.content]) for row in page}
        filled = [{"seq": seq, "size": len(text), "text": text} for seq, text in texts.items()]
        connection.execute(words.insert(), filled)
    op.create_index("ix_action_words_longest", "action_words", ["seq"], **where("size > 65536"))
    op.execute("ALTER TABLE actions DROP COLUMN search_text")
    for statement in _ON_SQLITE if on_sqlite else _ON_POSTGRESQL:
        op.execute(statement)


def _pages(connection: sa.Connection) -> Iterator[tuple[int, int]]:
    """The first and last `seq` of stretches that fit in memory."""
    sizes = sa.select(_ACTIONS.c.seq, _ACTIONS.c.size).order_by(_ACTIONS.c.seq).limit(1000)
    last = 0
    while following := connection.execute(sizes.where(_ACTIONS.c.seq > last)).all():
        total = 0
        for row in following:
            last, total = row.seq, total + row.size
            if total > _PAGE_BYTES:
                break
        yield following[0].seq, last


def _words(values: list[Any]) -> str:
    found: dict[str, None] = {}
    while values:
        value = values.pop()
        if isinstance(value, dict):
            values += [*value, *value.values()]
        elif isinstance(value, list):
            values += value
        elif value is not None:
            for stretch in re.finditer(r"(?s).{1,65536}\S*", str(value)):
                found |= dict.fromkeys(stretch[0].casefold().split())
    return " ".join(found)
