"""Each host's token."""

from contextlib import suppress
from pathlib import Path

from cli.data import database, database_if_ready
from cli.hook import stored
from cli.options import DEFAULT_PORT
from sayso.base.errors import Unauthenticated
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.tokens import authenticate, create_token, revoke


def is_accepted(data: Path, token: str) -> bool:
    with database_if_ready(data) as db, suppress(Unauthenticated):
        return db is not None and db.read_now(authenticate, token).role is Role.AGENT
    return False


def issue(host: str, config: Path, data: Path) -> None:
    with database(data) as db:
        token, _ = db.write_now(create_token, tenant=DEFAULT_TENANT, name=host, role=Role.AGENT)
    stored.save(host, token, f"http://127.0.0.1:{DEFAULT_PORT}", data, config)


def withdraw(data: Path, token: str) -> None:
    """Other tokens of the same name stay valid."""
    with database(data, create=False) as db, suppress(Unauthenticated):
        db.write_now(revoke, db.read_now(authenticate, token).token_id, None)
