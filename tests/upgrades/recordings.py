"""What earlier versions left behind: a dump of each store in `formats/<format>/`, and `histories/<version>/`."""

import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from cli.programs import find_program
from sayso.db.schema import known_formats

DATABASES, HISTORIES = Path(__file__).with_name("formats"), Path(__file__).with_name("histories")
FORMATS = known_formats()[::-1]
"""Oldest first."""
RECORDED_FORMATS = sorted(folder.name for folder in DATABASES.glob("[0-9]*"))
RECORDED_VERSIONS = sorted(folder.name for folder in HISTORIES.glob("[0-9]*"))
STORES = ("sqlite", "postgresql")

_NOT_PORTABLE = re.compile(r"^(--.*|\\(un)?restrict .*|SET transaction_timeout .*)\n+", re.MULTILINE)
"""pg_dump's comments, its commands for psql, and a setting that PostgreSQL has only from 17."""
_INDEX_AGAIN = (
    "INSERT INTO search_index (rowid, text) SELECT seq, text FROM action_words"
    " WHERE size <= 65536 AND (size > 4000 OR seq <= (SELECT max(seq) / 128 * 128 FROM action_words));"
)


def store_of(url):
    return make_url(url).get_backend_name()


def dump(url):
    if store_of(url) == "sqlite":
        return "".join(f"{statement}\n" for statement in _sqlite_statements(make_url(url).database))
    program = find_program("initdb").resolve().with_name("pg_dump")
    text = subprocess.check_output([program, "--inserts", "--no-owner", "--no-privileges", url], encoding="utf-8")
    return re.sub(r"\n{2,}(?=[A-Z]{3})", "\n", _NOT_PORTABLE.sub("", text)).strip() + "\n"


def _sqlite_statements(path):
    """Python cannot dump a virtual table, so the search index is declared afterwards and filled again."""
    with closing(sqlite3.connect(path)) as original, closing(sqlite3.connect(":memory:")) as copy:
        original.backup(copy)
        [(declared,)] = copy.execute("SELECT sql FROM sqlite_master WHERE name = 'search_index'")
        copy.execute("DROP TABLE search_index")
        return [*copy.iterdump(), f"{declared};", _INDEX_AGAIN]


def restore(url, text):
    if store_of(url) == "sqlite":
        with closing(sqlite3.connect(make_url(url).database)) as connection:
            connection.executescript(text)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(text)
