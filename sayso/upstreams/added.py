"""MCP servers that an admin added through the API. They stand beside the policy file's, for one tenant."""

import secrets
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field, StringConstraints
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.clock import now
from sayso.errors import Conflict, Invalid, NotFound, shorten
from sayso.identity.caller import Caller
from sayso.policy.addresses import Upstream
from sayso.store.database import serialise
from sayso.store.tables import Entry
from sayso.upstreams.secrets import resolve
from sayso.values import storable
from sayso.wire import Label, Prose, Strict

_KIND = "server"
_MOST = 50
_ALL = select(Entry).filter_by(kind=_KIND).order_by(Entry.id)


class NewServer(Strict):
    """Over HTTP only: a command would let an admin of one tenant run programs on Sayso's host."""

    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40)]
    url: Annotated[Prose, StringConstraints(min_length=1, max_length=2000)]
    headers: dict[Label, Prose] = Field({}, max_length=20)
    """Never shown again."""
    prefix: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]*$", max_length=40)] = ""


def stored(tx: Session) -> dict[str, Upstream]:
    return {entry.id: Upstream.model_validate(entry.body) for entry in tx.scalars(_ALL)}


def add(tx: Session, admin: Caller, new: NewServer, hosts: frozenset[str]) -> str:
    """Returns its name as an upstream, which has a suffix since all tenants' upstreams share one set of names."""
    if "${" in new.model_dump_json():
        raise Invalid("A server added here cannot read the environment with ${...}. Put it in the policy file.")
    upstream = Upstream(url=new.url, headers=new.headers, prefix=new.prefix, only_for=[admin.tenant])
    resolve(upstream, new.name)
    if "*" not in hosts and (host := urlsplit(new.url).hostname) not in hosts:
        raise Invalid(f"Sayso may not reach {host}. An operator can allow it in SAYSO_SERVER_HOSTS.")
    serialise(tx, f"library {admin.tenant}")
    names = tx.scalars(select(Entry.name).filter_by(kind=_KIND, tenant=admin.tenant)).all()
    if new.name in names or len(names) >= _MOST:
        raise Conflict(f"A tenant can add {_MOST} servers, each under a name of its own.")
    id, body = f"{new.name}-{secrets.token_hex(4)}", upstream.model_dump(mode="json", exclude_unset=True)
    made = {"created_by": admin.name, "created_at": now(), "updated_at": now()}
    tx.add(Entry(id=id, tenant=admin.tenant, kind=_KIND, name=new.name, body=body, **made))
    return id


def remove(tx: Session, admin: Caller, id: str) -> None:
    if (entry := tx.scalar(select(Entry).filter_by(id=storable(id), kind=_KIND, tenant=admin.tenant))) is None:
        raise NotFound(f"No server {shorten(id, 60)!r} was added here. Those of the policy file are removed there.")
    tx.delete(entry)
