"""MCP servers that an admin added through the API. They stand beside the policy file's, for one tenant."""

import json
import logging
import re
import secrets
from collections.abc import Collection, Container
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
from sayso.base.wire import Label, Prose, Strict, advising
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


_Url = Annotated[Prose, StringConstraints(min_length=1, max_length=2000)]
_Headers = Annotated[dict[Label, Prose], Field(max_length=20)]
_Prefix = Annotated[
    str,
    StringConstraints(pattern=r"^[A-Za-z0-9_.-]*$", max_length=40),
    advising("use only letters, digits, dots, hyphens and underscores"),
]


class NewServer(Strict):
    """Over HTTP only: a command would let an admin of one tenant run programs on Sayso's host."""

    name: Annotated[
        str,
        StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40),
        advising("use only letters, digits, hyphens and underscores, and start with a letter or a digit"),
    ]
    url: _Url
    headers: _Headers = Field({})
    """Stored encrypted, as is an address that may hold a credential, and never shown again."""
    prefix: _Prefix = ""


class ServerChange(Strict):
    """What is left out stays as it is."""

    url: _Url | None = None
    headers: _Headers | None = None
    """They replace all that it has. Those that it has do not follow it to another address."""
    prefix: _Prefix | None = None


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


def checked(admin: Caller, wanted: NewServer, hosts: frozenset[str]) -> Upstream:
    """Nothing may be sent to an address that has not passed this."""
    if "${" in wanted.model_dump_json():
        raise Invalid("A server added here cannot read the environment with ${...}. Put it in the policy file.")
    upstream = Upstream(url=wanted.url, headers=wanted.headers, prefix=wanted.prefix, only_for=[admin.tenant])
    resolve(upstream, wanted.name)
    if "*" not in hosts and (host := urlsplit(wanted.url).hostname) not in hosts:
        raise Invalid(f"Sayso may not reach {host}. An operator can allow it in SAYSO_SERVER_HOSTS.")
    return upstream


def require_room(tx: Session, admin: Caller, name: str) -> None:
    names = tx.scalars(select(Entry.name).filter_by(kind=_KIND, tenant=admin.tenant)).all()
    if name in names:
        raise Conflict(f"There is already a server named {name}. Edit that one, or choose another name.")
    if len(names) >= _MOST:
        raise Conflict(f"No more than {_MOST} servers can be added here. Remove one first.")


def add(tx: Session, admin: Caller, name: str, upstream: Upstream, cipher: Cipher) -> str:
    """Returns its name as an upstream, which has a suffix since all tenants' upstreams share one set of names."""
    advisory_lock(tx, f"library {admin.tenant}")
    require_room(tx, admin, name)
    id = f"{name}-{secrets.token_hex(4)}"
    entry = Entry(id=id, tenant=admin.tenant, kind=_KIND, name=name, created_by=admin.name, created_at=now())
    _store(entry, upstream, cipher)
    tx.add(entry)
    return id


def titles(upstreams: Collection[str], added: Container[str]) -> dict[str, str]:
    """People know an added server by the name that they gave it, unless another upstream has that name."""
    given = {name: name.rpartition("-")[0] for name in upstreams if name in added}
    return {name: given[name] if name in given and given[name] not in upstreams else name for name in upstreams}


def with_change(entry: Entry, change: ServerChange, cipher: Cipher) -> NewServer:
    given = change.model_dump(exclude_none=True)
    try:
        old = {} if "url" in given and "headers" in given else _address_of(entry, cipher)
    except KeyUnusable:
        raise Invalid("Its stored address and headers cannot be read, so give both again.") from None
    if old.get("headers") and "headers" not in given and given.get("url", old["url"]) != old["url"]:
        raise Invalid("Its stored headers are not sent to a new address. Give them again, or say that it needs none.")
    return NewServer.model_validate({"name": entry.name, "prefix": entry.body.get("prefix", "")} | old | given)


def replace(tx: Session, admin: Caller, seen: Entry, upstream: Upstream, cipher: Cipher) -> None:
    advisory_lock(tx, f"library {admin.tenant}")
    if (entry := entry_of(tx, admin, seen.id)).body != seen.body:
        raise Conflict("Someone else has just changed this server. Look at it again.")
    _store(entry, upstream, cipher)


def entry_of(tx: Session, admin: Caller, id: str) -> Entry:
    if (entry := tx.scalar(select(Entry).filter_by(id=storable(id), kind=_KIND, tenant=admin.tenant))) is None:
        raise NotFound(f"No server {shorten(id, 60)!r} was added here. Those of the policy file are changed there.")
    return entry


def _store(entry: Entry, upstream: Upstream, cipher: Cipher) -> None:
    """It raises before anything can be flushed, so no credential reaches the database in clear."""
    entry.body, entry.updated_at = upstream.model_dump(mode="json", exclude_unset=True), now()
    try:
        entry.body = _encrypted(entry, cipher)
    except KeyUnusable as error:
        fix = "An operator can set it to the output of `openssl rand -hex 32`."
        raise Invalid(
            f"This server's headers or address may hold a credential, which cannot be kept, as {error}. {fix}"
        ) from None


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
