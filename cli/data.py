"""The folder in which `sayso up` keeps its state."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from filelock import FileLock
from pydantic import SecretStr, TypeAdapter
from sqlalchemy import URL
from sqlalchemy.exc import DatabaseError

from cli.options import DEFAULT_DATA
from sayso.base.cipher import Cipher, new_key
from sayso.base.errors import Invalid, SaysoError
from sayso.base.settings import load_settings
from sayso.db import schema
from sayso.db.database import Database

_DATABASE_FILE = "sayso.db"
_KEY_FILE = "secret.key"
CREDENTIALS_FILE = "credentials.json"


def prepare(folder: Path) -> str:
    """Create the folder and its database, or bring them up to this version. Returns the database's URL."""
    try:
        if not folder.is_dir():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")  # it will hold arguments and results
    except OSError as error:
        raise Invalid(f"{folder} cannot be used for --data: {error.strerror}.") from None
    url = _url_in(folder)
    try:
        with closing(Database(url)) as db:
            db.write_now(schema.migrate)
    except DatabaseError as error:
        fix = "Restore it from a backup, or choose another folder with --data."
        raise Invalid(f"{folder / _DATABASE_FILE} cannot be used: {error.orig}. {fix}") from None
    return url


def secret_key(folder: Path) -> SecretStr:
    """SAYSO_SECRET_KEY, else the folder's own key, which is made if there is none."""
    if given := load_settings().secret_key:
        return given
    path = folder / _KEY_FILE
    try:
        with FileLock(folder / "key.lock"):
            if not path.exists():
                # It is whole and on disk before anything is encrypted with it.
                with NamedTemporaryFile("w", dir=folder, delete=False) as new:
                    print(new_key(), file=new, flush=True)
                    os.fsync(new.fileno())
                Path(new.name).replace(path)
        key = SecretStr(path.read_text(errors="replace"))
        load_settings(secret_key=key)
    except OSError as error:
        raise Invalid(f"{path} cannot be used: {error.strerror}.") from None
    except Invalid:
        raise Invalid(f"{path} does not hold a key. Restore it from a backup, or delete it for a new one.") from None
    return key


def stored_credentials(folder: Path) -> dict[str, str]:
    """Those that `sayso connect` took out of hosts' files, under the variables that the policy has in their place."""
    path = folder / CREDENTIALS_FILE
    try:
        return TypeAdapter(dict[str, str]).validate_python(json.loads(path.read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise Invalid(f"{path} cannot be read: {error.strerror}.") from None
    except ValueError:
        raise Invalid(f'{path} must be JSON of the form {{"NAME": "value"}}.') from None


def load_credentials(given: Path | None) -> None:
    """Puts the stored credentials into the environment. A variable that is set already wins."""
    for name, value in stored_credentials(given or DEFAULT_DATA).items():
        os.environ.setdefault(name, value)


def cipher_of(given: Path | None) -> Cipher:
    """The cipher for what `database` opens."""
    settings = load_settings()
    return Cipher(settings.secret_key if settings.database_url and not given else secret_key(given or DEFAULT_DATA))


@contextmanager
def database_if_ready(given: Path | None) -> Iterator[Database | None]:
    """Gives None unless it is there, answers and has this version's format. Nothing is created or migrated."""
    external, folder = None if given else load_settings().database_url, given or DEFAULT_DATA
    if not (external or (folder / _DATABASE_FILE).exists()):
        yield None
        return
    with closing(Database(external.get_secret_value() if external else _url_in(folder))) as db:
        ready = None
        with suppress(SaysoError, DatabaseError):
            db.read_now(schema.require_latest)
            ready = db
        yield ready


def _url_in(folder: Path) -> str:
    return URL.create("sqlite", database=str(folder.absolute() / _DATABASE_FILE)).render_as_string()


def migrate(given: Path | None) -> None:
    from sayso.features.servers import added  # it loads the MCP client, which the other commands here do without

    with database(given, migrated=False) as db:
        print(f"The database has format {db.write_now(schema.migrate)}.")
        if in_clear := added.encrypt_stored(db, cipher_of(given)):
            print(
                f"warning: SAYSO_SECRET_KEY is not set, so the credentials of {', '.join(in_clear)} are still stored "
                "in clear, and those servers are disabled. Set it to the output of `openssl rand -hex 32`, for every "
                "API and worker too, and run this again.",
                file=sys.stderr,
            )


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
