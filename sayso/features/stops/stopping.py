"""The stop switch. From its commit on, nothing that it covers is claimed."""

from datetime import datetime
from typing import Self
from uuid import uuid4

from pydantic import ConfigDict, model_validator
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Forbidden, NotFound, shorten
from sayso.base.values import storable
from sayso.base.wire import Label, Prose, Strict, Wire
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.identity import records
from sayso.features.stops.tables import Stop


class NewStop(Strict):
    """With neither `agent` nor `upstream`, it stops the whole tenant."""

    agent: Label | None = None
    upstream: Label | None = None
    note: Prose | None = None

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if self.agent and self.upstream:
            raise ValueError("give an agent or an upstream, not both")
        return self


class StopView(Wire):
    model_config = ConfigDict(from_attributes=True)

    id: str
    scope: str
    """`agent`, `upstream` or `tenant`."""
    name: str
    stopped_by: str
    created_at: datetime
    note: str | None


def in_force(tx: Session, tenant: str) -> list[Stop]:
    return list(tx.scalars(select(Stop).filter_by(tenant=tenant).order_by(Stop.created_at)))


def find(tx: Session, tenant: str, wanted: NewStop) -> Stop | None:
    return tx.scalar(select(Stop).filter_by(**_place(tx, tenant, wanted)))


def stop(tx: Session, person: Caller, wanted: NewStop, policy_version: str) -> Stop:
    blockers.block_claims(tx, person.tenant)
    if (switch := find(tx, person.tenant, wanted)) is None:
        switch = Stop(**_place(tx, person.tenant, wanted), id=str(uuid4()), stopped_by=person.name, created_at=now())
        switch.name, switch.note = wanted.agent or switch.target, wanted.note
        tx.add(switch)
        _log(tx, person, "stop", switch, policy_version)
    return switch


def resume(tx: Session, person: Caller, id: str, policy_version: str) -> None:
    blockers.block_claims(tx, person.tenant)
    if (switch := tx.scalar(select(Stop).filter_by(id=storable(id), tenant=person.tenant))) is None:
        raise NotFound(f"There is no stop {shorten(id, 60)!r}. It may have been resumed already.")
    if not person.is_admin and switch.stopped_by != person.name:
        raise Forbidden(f"Only {switch.stopped_by}, who stopped it, or an admin can resume it.")
    tx.delete(switch)
    blockers.wake_held(tx, person.tenant)
    _log(tx, person, "resume", switch, policy_version)


def _place(tx: Session, tenant: str, wanted: NewStop) -> dict[str, str]:
    if wanted.agent:
        return {"tenant": tenant, "scope": "agent", "target": records.named(tx, tenant, wanted.agent).id}
    return {"tenant": tenant, "scope": "upstream" if wanted.upstream else "tenant", "target": wanted.upstream or tenant}


def _log(tx: Session, person: Caller, verb: str, switch: Stop, policy_version: str) -> None:
    done = Alteration(verb, switch.name, {}, {switch.scope: switch.name}, switch.note)
    administrative.log_done(tx, person, done, policy_version)
