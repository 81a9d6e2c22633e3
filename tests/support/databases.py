"""Migrating takes longer than most tests do, so a new database is a copy of one that was migrated once."""

import threading
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

from sayso.db.database import Database
from sayso.db.schema import migrate

_MIGRATING = threading.Lock()
"""Alembic keeps the migration in progress in a global."""


def migrated(url):
    """Returns the URL, once its database has the latest format."""
    parsed = make_url(url)
    if parsed.get_backend_name() == "sqlite" and not (file := Path(parsed.database)).exists():
        file.write_bytes(_migrated_file())
    else:
        _migrate(url)
    return url


@cache
def _migrated_file():
    with TemporaryDirectory() as folder:
        _migrate(f"sqlite:///{folder}/sayso.db")
        return Path(folder, "sayso.db").read_bytes()


def _migrate(url):
    with _MIGRATING, closing(Database(url)) as db:
        db.write_now(migrate)
