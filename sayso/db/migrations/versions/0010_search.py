"""An index of every three letters that follow each other in an action's words."""

from alembic import op
from sqlalchemy.exc import DBAPIError

from sayso.base.errors import Invalid

revision = "0010"
down_revision = "0009"

_ADD = "INSERT INTO search_index (rowid, search_text) SELECT seq, search_text FROM actions"
_INDEXED = "(SELECT max(seq) / 128 * 128 FROM actions)"
# One action costs SQLite as much to index as twenty together, so they are indexed 128 at a time.
_ON_SQLITE = (
    """CREATE VIRTUAL TABLE search_index USING fts5(
        search_text, content=actions, content_rowid=seq, tokenize='trigram case_sensitive 1', detail=none, columnsize=0
    )""",
    # Or a merge of two segments would seem to be over as soon as three newer ones stood beside them.
    "INSERT INTO search_index (search_index, rank) VALUES ('usermerge', 2)",
    "INSERT INTO bookmarks SELECT 'traces', coalesce(max(position), 0) FROM events",
    f"{_ADD} WHERE seq <= {_INDEXED}",
    f"""CREATE TRIGGER search_new AFTER INSERT ON actions WHEN new.seq % 128 = 0 BEGIN
        {_ADD} WHERE seq BETWEEN new.seq - 127 AND new.seq;
    END""",
    f"""CREATE TRIGGER search_changed AFTER UPDATE OF search_text ON actions WHEN new.seq <= {_INDEXED} BEGIN
        INSERT INTO search_index (search_index, rowid, search_text) VALUES ('delete', old.seq, old.search_text);
        {_ADD} WHERE seq = new.seq;
    END""",
)


def upgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        for statement in _ON_SQLITE:
            op.execute(statement)
        return
    try:
        op.execute("CREATE EXTENSION IF NOT EXISTS pg_trgm")
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise Invalid(f"Sayso's search needs `CREATE EXTENSION pg_trgm`, and PostgreSQL said: {cause}.") from None
    op.execute("CREATE INDEX search_index ON actions USING gin (search_text gin_trgm_ops)")
