"""MCP servers that an admin added through the API. They stand beside the policy file's, for one tenant."""

import json
import logging
import re
import secrets
from dataclasses import dataclass, field
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field, StringConstraints
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.cipher import Cipher, KeyUnusable
from sayso.base.clock import now
from sayso.base.errors import Conflict, Invalid, NotFound, shorten
from sayso.base.values import JsonObject, storable
from sayso.base.wire import Label, Prose, Strict
from sayso.core.caller import Caller
from sayso.core.tables import Entry
from sayso.db.database import Database, advisory_lock
from sayso.db.erasing import erase_old_versions
from sayso.policy.addresses import Upstream
from sayso.upstreams.secrets import resolve

log = logging.getLogger(__name__)

_PLAIN_ADDRESS = re.compile(
    r"(?i)https?://([a-z0-9-]{1,19}(\.[a-z0-9-]{1,19})*|\[[0-9a-f:.]+\])(:\d+)?(/(mcp|api|v\d+))*/?"
)
_NOWHERE = "http://disabled.invalid/"
"""Stands for an address that cannot be read. Nothing is sent to it."""
_NOT_ERASED = "old_copies_remain"
"""Marks an entry until its clear version is gone from the database's files, in case the process dies before that."""
_KIND = "server"
_MOST = 50
_ALL = select(Entry).filter_by(kind=_KIND).order_by(Entry.id)


class NewServer(Strict):
    """Over HTTP only: a command would let an admin of one tenant run programs on Sayso's host."""

    name: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40)]
    url: Annotated[Prose, StringConstraints(min_length=1, max_length=2000)]
    headers: dict[Label, Prose] = Field({}, max_length=20)
    """Stored encrypted, as is an address that may hold a credential, and never shown again."""
    prefix: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.-]*$", max_length=40)] = ""


@dataclass(frozen=True)
class Servers:
    upstreams: dict[str, Upstream] = field(default_factory=dict)
    disabled: dict[str, str] = field(default_factory=dict)
    """Those whose address and headers cannot be read, each with the reason."""


def stored(tx: Session) -> dict[str, Upstream]:
    """Returns the servers for judging calls, which needs no key. The addresses are not fit to connect to."""
    return opened(tx, Cipher(None)).upstreams


def opened(tx: Session, cipher: Cipher) -> Servers:
    servers = Servers()
    for entry in tx.scalars(_ALL):
        body = {key: value for key, value in entry.body.items() if key in ("prefix", "only_for")}
        try:
            body |= _address_of(entry, cipher)
        except KeyUnusable as error:
            servers.disabled[entry.id] = f"its credentials cannot be used, as {error}"
            body["url"] = _NOWHERE
        servers.upstreams[entry.id] = Upstream.model_validate(body)
    return servers


def encrypt_stored(db: Database, cipher: Cipher) -> list[str]:
    """Encrypt the credentials that 0.1.0 kept in clear. Returns the servers that still have them, for want of a key."""

    def unfinished(tx: Session) -> list[Entry]:
        return [entry for entry in tx.scalars(_ALL) if _has_credentials(entry.body) or _NOT_ERASED in entry.body]

    def encrypt(tx: Session) -> None:
        advisory_lock(tx, "encrypt servers")
        for entry in unfinished(tx):
            entry.body = _encrypted(entry, cipher) | {_NOT_ERASED: True}

    def finish(tx: Session) -> None:
        for entry in unfinished(tx):
            entry.body = {key: value for key, value in entry.body.items() if key != _NOT_ERASED}

    if not (entries := db.read_now(unfinished)) or not cipher.has_key:
        return [entry.id for entry in entries if _has_credentials(entry.body)]
    db.write_now(encrypt)
    if erase_old_versions(db, Entry.__tablename__):
        db.write_now(finish)
    else:
        log.warning("the database was busy, so its files keep old copies of some credentials until the next start")
    return []


def add(tx: Session, admin: Caller, new: NewServer, hosts: frozenset[str], cipher: Cipher) -> str:
    """Returns its name as an upstream, which has a suffix since all tenants' upstreams share one set of names."""
    if "${" in new.model_dump_json():
        raise Invalid("A server added here cannot read the environment with ${...}. Put it in the policy file.")
    upstream = Upstream(url=new.url, headers=new.headers, prefix=new.prefix, only_for=[admin.tenant])
    resolve(upstream, new.name)
    if "*" not in hosts and (host := urlsplit(new.url).hostname) not in hosts:
        raise Invalid(f"Sayso may not reach {host}. An operator can allow it in SAYSO_SERVER_HOSTS.")
    advisory_lock(tx, f"library {admin.tenant}")
    names = tx.scalars(select(Entry.name).filter_by(kind=_KIND, tenant=admin.tenant)).all()
    if new.name in names or len(names) >= _MOST:
        raise Conflict(f"A tenant can add {_MOST} servers, each under a name of its own.")
    id, body = f"{new.name}-{secrets.token_hex(4)}", upstream.model_dump(mode="json", exclude_unset=True)
    made = {"created_by": admin.name, "created_at": now(), "updated_at": now()}
    entry = Entry(id=id, tenant=admin.tenant, kind=_KIND, name=new.name, body=body, **made)
    try:
        entry.body = _encrypted(entry, cipher)
    except KeyUnusable as error:
        fix = "An operator can set it to the output of `openssl rand -hex 32`."
        raise Invalid(
            f"This server's headers or address may hold a credential, which cannot be kept, as {error}. {fix}"
        ) from None
    tx.add(entry)
    return id


def remove(tx: Session, admin: Caller, id: str) -> None:
    if (entry := tx.scalar(select(Entry).filter_by(id=storable(id), kind=_KIND, tenant=admin.tenant))) is None:
        raise NotFound(f"No server {shorten(id, 60)!r} was added here. Those of the policy file are removed there.")
    tx.delete(entry)


def _has_credentials(body: JsonObject) -> bool:
    """Whether it holds credentials in clear. Any part of an address can be one, so all but the plainest count."""
    return "url" in body and bool(body.get("headers") or not _PLAIN_ADDRESS.fullmatch(body["url"]))


def _encrypted(entry: Entry, cipher: Cipher) -> JsonObject:
    """A server with no credentials stays readable, so that it does not depend on the key."""
    if not _has_credentials(body := dict(entry.body)):
        return body
    address = {"url": body.pop("url"), "headers": body.pop("headers", {})}
    return body | {"encrypted": cipher.encrypt(json.dumps(address), _context(entry))}


def _address_of(entry: Entry, cipher: Cipher) -> JsonObject:
    if "encrypted" in entry.body:
        return dict(json.loads(cipher.decrypt(entry.body["encrypted"], _context(entry))))
    if _has_credentials(entry.body):
        cipher.require_key()
    return {"url": entry.body["url"], "headers": entry.body.get("headers", {})}


def _context(entry: Entry) -> str:
    return f"server {entry.tenant} {entry.id}"
