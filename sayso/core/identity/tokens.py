"""Tokens. Only a hash is stored; each is 256 random bits, so a fast hash is enough."""

import hashlib
import json
import re
import secrets
from datetime import datetime, timedelta
from functools import lru_cache
from uuid import uuid4

from sqlalchemy import ColumnElement, Text, and_, bindparam, cast, or_, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Invalid, NotFound, Unauthenticated, shorten
from sayso.base.wire import Wire
from sayso.core.agent_settings import KNOWN_BY_TOKEN, AgentSettings, Lifecycle
from sayso.core.caller import Caller, Role, TokenKind
from sayso.core.tables import Agent, Principal, Token
from sayso.db.database import advisory_lock
from sayso.db.statements import rows

_NAME = re.compile(r"\w[\w .@+'-]{0,127}")
_SLUG = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
_WHO = (Principal.id, Principal.tenant, Principal.name, Principal.playbook)
_STATE = (Agent.lifecycle, Agent.version, Agent.created_by)
_AGENT = (*_WHO, *_STATE, cast(Agent.tier_3_tools, Text), cast(Agent.settings, Text))
_BY_ID = select(*_AGENT).join_from(Agent, Principal).where(Agent.id == bindparam("id"))
_HOLDER = (
    select(Token.id, Token.role, Token.revoked_at, Token.expires_at, Token.works_for, *_AGENT)
    .select_from(Token)
    .join(Principal)
    .outerjoin(Agent)
    .where(Token.digest == bindparam("digest"), Token.kind == bindparam("kind"))
)
_GIVES_ACCESS = or_(Token.kind == TokenKind.API, Token.kind == TokenKind.MCP)
_ENDS = select(Token.revoked_at, Token.expires_at).where(Token.principal_id == bindparam("id"), _GIVES_ACCESS)


class TokenView(Wire):
    id: str
    tenant: str
    name: str
    role: Role
    playbook: str | None
    works_for: str | None
    """The person whom an agent works for when it uses this token."""
    host: str | None
    """If an MCP host got this token by signing in, what that host calls itself."""
    created_at: datetime
    expires_at: datetime | None
    revoked_at: datetime | None


def create_token(
    tx: Session,
    *,
    tenant: str,
    name: str,
    role: Role,
    playbook: str | None = None,
    lasts: timedelta | None = None,
    kind: TokenKind = TokenKind.API,
    parent_id: str | None = None,
    works_for: str | None = None,
    host: str | None = None,
) -> tuple[str, TokenView]:
    """Returns the secret, which cannot be read again, and its record."""
    principal = _principal(tx, tenant, name.strip(), role, playbook)
    if agent := tx.get(Agent, principal.id):
        if agent.lifecycle is Lifecycle.DRAFT:
            raise Conflict(f"The agent {principal.name!r} is still a draft. Enable it first, or choose another name.")
        if kind in (TokenKind.API, TokenKind.MCP) and agent.settings.hosting == "hosted":
            raise Conflict(f"{principal.name!r} is a hosted agent, which has no token. Choose another name.")
    secret = f"sayso_{secrets.token_urlsafe(32)}"
    token = Token(
        id=f"tok_{secrets.token_hex(6)}",
        principal_id=principal.id,
        kind=kind,
        role=role,
        digest=digest_of(secret),
        parent_id=parent_id,
        works_for=None if works_for is None else _person_to_work_for(tx, principal, works_for.strip()),
        host=host,
        created_at=now(),
        expires_at=now() + lasts if lasts else None,
    )
    tx.add(token)
    return secret, _view(token, principal)


def _person_to_work_for(tx: Session, worker: Principal, name: str) -> str:
    if not worker.is_agent:
        raise Invalid("Only an agent works for a person.")
    return require_person(tx, worker.tenant, name)


def require_person(tx: Session, tenant: str, name: str) -> str:
    """The person need not be known yet, since single sign-on adds people when they first sign in."""
    if (holder := holder_of(tx, tenant, name)) and holder.is_agent:
        raise Invalid(f"{name!r} is an agent, and an agent can work only for a person.")
    return name


def holder_of(tx: Session, tenant: str, name: str) -> Principal | None:
    """Returns whoever has this name. Nobody else can take it until the transaction ends."""
    if not _NAME.fullmatch(name):
        raise Invalid(f"{shorten(name, 60)!r} is not a usable name. Use up to 128 letters, digits, spaces and .@+'_-")
    advisory_lock(tx, f"principal {tenant} {name}")
    return tx.scalar(select(Principal).filter_by(tenant=tenant, name=name))


def add_enabled_agent(tx: Session, id: str, tenant: str, name: str, settings: AgentSettings) -> Agent:
    """One that nobody built, and so nobody owns."""
    principal = Principal(id=id, tenant=tenant, name=name, is_agent=True, created_at=now())
    agent = Agent(principal=principal, lifecycle=Lifecycle.ENABLED, version=1, updated_at=now(), settings=settings)
    tx.add(agent)
    tx.flush()
    return agent


def _principal(tx: Session, tenant: str, name: str, role: Role, playbook: str | None) -> Principal:
    for what, slug in (("tenant", tenant), ("playbook", playbook)):
        if slug is not None and not _SLUG.fullmatch(slug):
            raise Invalid(f"{shorten(slug, 60)!r} is not a usable {what}. Use up to 64 letters, digits, _ and -.")
    if playbook and role is not Role.AGENT:
        raise Invalid("Only an agent has a playbook.")

    principal = holder_of(tx, tenant, name)
    if principal is None and role is Role.AGENT:
        principal = add_enabled_agent(tx, str(uuid4()), tenant, name, KNOWN_BY_TOKEN).principal
    elif principal is None:
        tx.add(principal := Principal(id=str(uuid4()), tenant=tenant, name=name, is_agent=False, created_at=now()))
    elif principal.is_agent != (role is Role.AGENT):
        raise Conflict(f"{name!r} is {'an agent' if principal.is_agent else 'a person'}. Choose another name.")
    elif playbook and playbook != principal.playbook and is_active(tx, principal.id):
        has = f"the playbook {principal.playbook}" if principal.playbook else "no playbook"
        raise Conflict(f"The agent {name!r} has {has}. Revoke its tokens first, or choose another name.")
    principal.playbook = playbook or principal.playbook
    tx.flush()
    return principal


def authenticate(tx: Session, secret: str, kind: TokenKind = TokenKind.API) -> Caller:
    if not (found := rows(tx, _HOLDER, digest=digest_of(secret), kind=kind)):
        raise Unauthenticated(
            "This token is not known here. `sayso token create` makes one, on the server's data.",
            plain="This token is not known here. Check that you copied all of it, or ask an admin for a new one.",
        )
    token_id, role, revoked_at, expires_at, works_for, *holder = found[0]
    if revoked_at:
        raise Unauthenticated("This token has been revoked. Ask an admin for a new one.")
    if expires_at and expires_at <= now():
        raise Unauthenticated("This token has expired. Ask an admin for a new one.")
    id, tenant, name, _, lifecycle, *_ = holder
    return _stored_agent(token_id, works_for, *holder) if lifecycle else Caller(id, tenant, name, role, None, token_id)


def credential_of(tx: Session, person: Caller) -> str:
    """Names what a person proved themselves with: a token, a one-time link, or single sign-on.

    An admin can make the first two in anyone's name, so the name alone does not show that two callers are one person.
    """
    return credential_behind(tx.get_one(Token, person.token_id))


def credential_behind(token: Token) -> str:
    return token.id if token.kind is TokenKind.API else token.parent_id or f"single sign-on {token.principal_id}"


def agent_by_id(tx: Session, agent_id: str) -> Caller:
    return _stored_agent("", None, *rows(tx, _BY_ID, id=agent_id)[0])


@lru_cache(maxsize=1024)
def _stored_agent(
    token_id: str,
    works_for: str | None,
    id: str,
    tenant: str,
    name: str,
    playbook: str | None,
    lifecycle: Lifecycle,
    version: int,
    owner: str | None,
    tier_3_tools: str | None,
    settings: str,
) -> Caller:
    """Its key is all that was just read, so what it keeps cannot be out of date."""
    agent = Agent(id=id, lifecycle=lifecycle, version=version, tier_3_tools=json.loads(tier_3_tools or "null"))
    agent.created_by = owner
    agent.principal = Principal(tenant=tenant, name=name, playbook=playbook)
    agent.settings = AgentSettings.model_validate(json.loads(settings))
    return as_caller(agent, token_id, works_for)


def as_caller(agent: Agent, token_id: str = "", works_for: str | None = None) -> Caller:
    principal, settings = agent.principal, agent.settings
    return Caller(
        agent.id,
        principal.tenant,
        principal.name,
        Role.AGENT,
        principal.playbook,
        token_id,
        grant=settings.grant(agent.tier_3_tools, agent.lifecycle),
        memory=settings.places(agent.id, principal.tenant),
        model=settings.model,
        version=agent.version,
        works_for=agent.created_by if settings.hosting == "hosted" else works_for,
    )


def is_active(tx: Session, principal_id: str) -> bool:
    """An agent's access ends with the revocation of its last token. Its approved actions outlast mere expiry."""
    tokens = rows(tx, _ENDS, id=principal_id)
    if not tokens:  # it is hosted, or has yet to be given its first
        return True
    last_revoked = max((revoked for revoked, _ in tokens if revoked), default=None)
    return any(not revoked and not (expiry and last_revoked and expiry < last_revoked) for revoked, expiry in tokens)


def holders(tx: Session, tenant: str) -> set[str]:
    """The ids of those who have a token that works at this moment."""
    works = (_GIVES_ACCESS, Token.revoked_at.is_(None), or_(Token.expires_at.is_(None), Token.expires_at > now()))
    return set(tx.scalars(select(Token.principal_id).join(Principal).where(_in_tenant(tenant), *works).distinct()))


def list_tokens(tx: Session, tenant: str | None) -> list[TokenView]:
    query = select(Token, Principal).join(Principal).where(_GIVES_ACCESS, _in_tenant(tenant))
    return [_view(token, principal) for token, principal in tx.execute(query.order_by(Token.created_at))]


def revoke(tx: Session, id_or_name: str, tenant: str | None) -> list[str]:
    """Revoke one token, or all of one name's, with the browser sessions that came from them. Returns their ids.

    A person's tokens include those of the MCP hosts that they signed in.
    """
    their_hosts = and_(Token.kind == TokenKind.MCP, Token.works_for == id_or_name)
    named = or_(Token.id == id_or_name, Principal.name == id_or_name, their_hosts)
    found = tx.execute(select(Token.id, Principal.tenant).join(Principal).where(named, _in_tenant(tenant))).all()
    if not found:
        raise NotFound(f"There is no token with the id or name {shorten(id_or_name, 60)!r}.")
    if len(tenants := sorted({row.tenant for row in found})) > 1:
        raise Invalid(f"{id_or_name!r} is a name in the tenants {', '.join(tenants)}. Say which.")
    ids = [row.id for row in found]
    live = and_(or_(Token.id.in_(ids), Token.parent_id.in_(ids)), Token.revoked_at.is_(None))
    tx.execute(update(Token).where(live).values(revoked_at=now()))
    return ids


def _view(token: Token, principal: Principal) -> TokenView:
    return TokenView(
        id=token.id,
        tenant=principal.tenant,
        name=principal.name,
        role=token.role,
        playbook=principal.playbook,
        works_for=token.works_for,
        host=token.host,
        created_at=token.created_at,
        expires_at=token.expires_at,
        revoked_at=token.revoked_at,
    )


def _in_tenant(tenant: str | None) -> ColumnElement[bool]:
    return Principal.tenant.is_not(None) if tenant is None else Principal.tenant == tenant


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
