"""Bringing a database to the format that this version of Sayso writes."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.orm import Session

from sayso.base.errors import Invalid
from sayso.db.database import advisory_lock

_MIGRATIONS = Path(__file__).parent / "migrations"


def alembic_config(tx: Session) -> Config:
    config = Config(attributes={"connection": tx.connection()})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def migrate(tx: Session) -> str:
    """Apply the missing migrations in one transaction, and return the format reached."""
    advisory_lock(tx, "migrate")
    stored, latest = _formats(tx)
    if stored != latest:
        command.upgrade(alembic_config(tx), "head")
    return latest


def require_latest(tx: Session) -> None:
    stored, latest = _formats(tx)
    if stored != latest:
        state = f"has format {stored}" if stored else "is empty"
        raise Invalid(f"The database {state}, and this version needs format {latest}. Run `sayso migrate`.")


@cache
def known_formats() -> tuple[str, ...]:
    """The newest comes first. Finding them loads every migration."""
    return tuple(script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions())


def _formats(tx: Session) -> tuple[str | None, str]:
    known = known_formats()
    stored = MigrationContext.configure(tx.connection()).get_current_revision()
    if stored and stored not in known:
        raise Invalid(f"The database has format {stored}, from a newer version of Sayso. Upgrade Sayso to open it.")
    return stored, known[0]
