"""The folder in which `sayso up` keeps its state."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from cli.options import DEFAULT_DATA
from sayso.errors import Invalid
from sayso.settings import load_settings
from sayso.store import schema
from sayso.store.database import Database


def prepare(folder: Path) -> str:
    """Create the folder and its database, or bring them up to this version. Returns the database's URL."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Invalid(f"{folder} cannot be used for --data: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(folder.absolute() / "sayso.db")).render_as_string()
    with closing(Database(url)) as db:
        db.write_now(schema.migrate)
    return url


@contextmanager
def database(folder: Path | None, *, migrated: bool = True) -> Iterator[Database]:
    """The database of --data, else of SAYSO_DATABASE_URL, else of the default folder."""
    external = None if folder else load_settings().database_url
    with closing(Database(external.get_secret_value() if external else prepare(folder or DEFAULT_DATA))) as db:
        if migrated:
            db.write_now(schema.require_latest)
        yield db
