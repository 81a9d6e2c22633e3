"""The folder in which `sayso up` keeps its state."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import DatabaseError

from cli.options import DEFAULT_DATA
from sayso.errors import Invalid
from sayso.settings import load_settings
from sayso.store import schema
from sayso.store.database import Database

_DATABASE_FILE = "sayso.db"


def prepare(folder: Path) -> str:
    """Create the folder and its database, or bring them up to this version. Returns the database's URL."""
    try:
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")  # it will hold arguments and results
    except OSError as error:
        raise Invalid(f"{folder} cannot be used for --data: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(folder.absolute() / _DATABASE_FILE)).render_as_string()
    try:
        with closing(Database(url)) as db:
            db.write_now(schema.migrate)
    except DatabaseError as error:
        fix = "Restore it from a backup, or choose another folder with --data."
        raise Invalid(f"{folder / _DATABASE_FILE} cannot be used: {error.orig}. {fix}") from None
    return url


@contextmanager
def database(given: Path | None, *, migrated: bool = True, create: bool = True) -> Iterator[Database]:
    """The database of --data, else of SAYSO_DATABASE_URL, else of the default folder."""
    external = None if given else load_settings().database_url
    folder = given or DEFAULT_DATA
    if not (external or (folder / _DATABASE_FILE).exists()):
        if not create:
            raise Invalid(f"{folder} holds no Sayso data. Give --data the folder that `sayso up` runs on.")
        if given is None:
            print(f"Starting a new database in {folder.absolute()}. To use another, give --data.", file=sys.stderr)
    with closing(Database(external.get_secret_value() if external else prepare(folder))) as db:
        if migrated:
            db.write_now(schema.require_latest)
        yield db
