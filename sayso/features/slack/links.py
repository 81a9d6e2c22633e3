"""Linking a Slack account to a person.

Slack gives the account an address in private. The person opens it, signed in, and is shown a code, which that same
account must then type in Slack. So an address that was passed on links nobody, and neither does a code that was seen.
"""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, or_, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Forbidden, NotFound
from sayso.base.wire import Wire
from sayso.core import administrative
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller, TokenKind
from sayso.core.identity.tokens import create_token, digest_of
from sayso.core.tables import Principal, Token
from sayso.db.database import advisory_lock
from sayso.features.slack.tables import Link, LinkRequest

VIA = "slack"
_REQUEST_LASTS = timedelta(minutes=15)


@dataclass(frozen=True)
class Account:
    """A user of Slack."""

    id: str
    name: str


@dataclass(frozen=True)
class Linked:
    account: Account
    person: Caller
    since: datetime
    is_paused: bool
    """The link was made with no token behind the session, and the person is not signed in now."""


class SlackLinkView(Wire):
    slack_user: str
    slack_name: str
    name: str
    """The person whom its presses count as."""
    paused: bool
    """It counts again once the person signs in."""
    linked_at: datetime


class SlackCode(Wire):
    slack_user: str
    slack_name: str
    command: str
    """That account links itself to you by sending this in Slack."""


def ask(tx: Session, account: Account) -> str:
    """Returns the secret for the address."""
    advisory_lock(tx, "slack links")
    tx.execute(delete(LinkRequest).where(LinkRequest.expires_at < now()))
    secret, until = secrets.token_urlsafe(24), now() + _REQUEST_LASTS
    tx.add(LinkRequest(digest=digest_of(secret), slack_user=account.id, slack_name=account.name, expires_at=until))
    return secret


def show_code(tx: Session, person: Caller, secret: str) -> SlackCode:
    advisory_lock(tx, "slack links")
    if (request := tx.get(LinkRequest, digest_of(secret))) is None or request.expires_at <= now():
        raise NotFound("This address has been used or has expired. Send /sayso in Slack for a new one.")
    code = secrets.token_hex(6)
    request.code_digest, request.opened_with = digest_of(code), person.token_id
    command = f"/sayso link {code[:4]}-{code[4:8]}-{code[8:]}"
    return SlackCode(slack_user=request.slack_user, slack_name=request.slack_name, command=command)


def finish(tx: Session, account: Account, code: str, policy_version: str) -> Caller:
    """It replaces the account's link in that tenant, and the person's link to any other account."""
    advisory_lock(tx, "slack links")
    asked = select(LinkRequest.opened_with).filter_by(slack_user=account.id).where(LinkRequest.expires_at > now())
    opened_with = tx.scalar(asked.filter_by(code_digest=digest_of(re.sub(r"[\W_]", "", code.lower()))))
    if (used := tx.scalar(select(Token).where(Token.id == opened_with, _is_live()))) is None:
        raise NotFound("That code is wrong, has expired, or is for another Slack account. Send /sayso to start again.")
    who = tx.get_one(Principal, used.principal_id)
    person = Caller(who.id, who.tenant, who.name, used.role, None, used.id, via=VIA)
    for old in find(tx, Link.tenant == who.tenant, (Link.slack_user == account.id) | (Principal.id == who.id)):
        remove(tx, person, old, policy_version)
    tx.execute(delete(Link).filter_by(slack_user=account.id, tenant=who.tenant))
    tx.execute(delete(LinkRequest).filter_by(slack_user=account.id))

    parent = used if used.kind is TokenKind.API else tx.scalar(select(Token).filter_by(id=used.parent_id))
    _, token = create_token(
        tx,
        tenant=who.tenant,
        name=who.name,
        role=used.role,
        kind=TokenKind.CHAT,
        parent_id=parent.id if parent else None,
        lasts=parent.expires_at - now() if parent and parent.expires_at else None,
    )
    tx.flush()
    tx.add(Link(slack_user=account.id, tenant=who.tenant, slack_name=account.name, token_id=token.id))
    _log(tx, person, "link_slack", account, who.name, policy_version)
    return person


def find(tx: Session, *conditions: ColumnElement[bool]) -> list[Linked]:
    """The links that have not ended. One with no token behind it has the role of the person's latest session."""
    sessions = select(Token.role).filter_by(kind=TokenKind.SESSION).where(_is_live()).order_by(Token.created_at.desc())
    query = select(Link, Token, Principal).join_from(Link, Token).join(Principal).where(_is_live(), *conditions)
    found = []
    for link, token, who in tx.execute(query.order_by(Principal.name, Link.tenant)).all():
        role = token.role if token.parent_id else tx.scalar(sessions.filter_by(principal_id=who.id).limit(1))
        person = Caller(who.id, who.tenant, who.name, role or token.role, None, token.id, via=VIA)
        found.append(Linked(Account(link.slack_user, link.slack_name), person, token.created_at, role is None))
    return found


def of_account(tx: Session, slack_user: str, tenant: str) -> Linked | None:
    return next(iter(find(tx, Link.slack_user == slack_user, Link.tenant == tenant)), None)


def listed(tx: Session, person: Caller) -> list[SlackLinkView]:
    return [
        SlackLinkView(
            slack_user=one.account.id,
            slack_name=one.account.name,
            name=one.person.name,
            paused=one.is_paused,
            linked_at=one.since,
        )
        for one in find(tx, Link.tenant == person.tenant)
        if person.is_admin or one.person.id == person.id
    ]


def unlink(tx: Session, person: Caller, slack_user: str, policy_version: str) -> None:
    advisory_lock(tx, "slack links")
    if (linked := of_account(tx, slack_user, person.tenant)) is None:
        raise NotFound("That Slack account is not linked.")
    if linked.person.id != person.id and not person.is_admin:
        raise Forbidden("Only an admin can unlink someone else's Slack account.")
    remove(tx, person, linked, policy_version)


def unlink_account(tx: Session, account: Account, policy_version: str) -> bool:
    """Returns whether it had any link."""
    advisory_lock(tx, "slack links")
    for linked in (found := find(tx, Link.slack_user == account.id)):
        remove(tx, linked.person, linked, policy_version)
    return bool(found)


def remove(tx: Session, by: Caller, linked: Linked, policy_version: str) -> None:
    tx.execute(delete(Link).filter_by(token_id=linked.person.token_id))
    tx.execute(delete(Token).filter_by(id=linked.person.token_id))
    _log(tx, by, "unlink_slack", linked.account, linked.person.name, policy_version)


def _log(tx: Session, by: Caller, what: str, account: Account, name: str, policy_version: str) -> None:
    said = {"person": name, "slackUser": account.id, "slackName": account.name}
    administrative.log_done(tx, by, Alteration(what, name, {}, said), policy_version)


def _is_live() -> ColumnElement[bool]:
    return Token.revoked_at.is_(None) & or_(Token.expires_at.is_(None), Token.expires_at > now())
