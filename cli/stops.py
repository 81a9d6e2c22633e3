"""`sayso stop` and `sayso resume`. They write to the database, so they work while the API is down."""

from pathlib import Path

from sqlalchemy import select
from sqlalchemy.orm import Session

from cli.data import database
from sayso.base.errors import Invalid, suggest
from sayso.base.wire import parse
from sayso.core import administrative
from sayso.core.caller import Caller, Role
from sayso.core.policies import load_policy
from sayso.core.tables import Principal
from sayso.features.servers import added
from sayso.features.stops import stopping
from sayso.features.stops.stopping import NewStop
from sayso.policy.model import CALLER


def run_stop(data: Path | None, config: Path, tenant: str, given: dict[str, str | None]) -> None:
    wanted = parse(NewStop, given)

    def commit(tx: Session) -> str:
        # A misspelt name would stop nothing while the operator believed otherwise.
        if wanted.upstream and wanted.upstream not in (known := [*added.stored(tx), *_upstreams(config)]):
            raise Invalid(f"{config} has no upstream {wanted.upstream!r}.{suggest(wanted.upstream, known)}")
        switch = stopping.stop(tx, _operator(tx, tenant), wanted, "")
        return f"Stopped the {switch.scope} {switch.name}. Calls already sent finish, and the others wait as queued."

    with database(data, create=False) as db:
        print(db.write_now(commit))


def run_resume(data: Path | None, tenant: str, given: dict[str, str | None]) -> None:
    wanted = parse(NewStop, given)

    def commit(tx: Session) -> str:
        operator = _operator(tx, tenant)
        if switch := stopping.find(tx, tenant, wanted):
            stopping.resume(tx, operator, switch.id, "")
        others = ", ".join(f"the {one.scope} {one.name}" for one in stopping.in_force(tx, tenant))
        still = f" Still stopped: {others}." if others else ""
        if switch is None:
            raise Invalid(f"That is not stopped.{still}")
        return f"Resumed the {switch.scope} {switch.name}.{still}"

    with database(data, create=False) as db:
        print(db.write_now(commit))


def _upstreams(config: Path) -> list[str]:
    return [*load_policy(config).upstreams, CALLER]


def _operator(tx: Session, tenant: str) -> Caller:
    if tenant not in (tenants := tx.scalars(select(Principal.tenant).distinct()).all()):
        raise Invalid(f"There is no tenant {tenant!r}.{suggest(tenant, tenants)}")
    return administrative.unnamed(tx, tenant, "Operator (command line)", Role.ADMIN)
