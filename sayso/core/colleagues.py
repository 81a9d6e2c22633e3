"""Working an inbox together: handing an item over, commenting on it, and being away."""

from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, shorten, suggest
from sayso.base.wire import Label, Prose, Strict, Wire
from sayso.core import administrative, queries
from sayso.core.administrative import Alteration
from sayso.core.caller import Caller
from sayso.core.events import log
from sayso.core.identity import library
from sayso.core.identity.library import Team
from sayso.core.queries import Moment
from sayso.core.repository import lock, update_action
from sayso.core.reviewers import routing
from sayso.core.states import Status
from sayso.core.tables import Absence, Action, Principal, Token
from sayso.db.database import advisory_lock
from sayso.policy.review import folded


class Reassignment(Strict):
    to: Label
    """A person or a team."""
    note: Prose | None = None


class Away(Strict):
    delegate: Label
    until: Moment


class Colleagues(Wire):
    people: list[str]
    """Those who have signed in or been given a token."""
    teams: list[str]
    my_teams: list[str]
    stands_in_for: list[str]
    decides_as: list[str]
    """You can decide an item that names any of these: you, those whom you stand in for, and the teams of each."""
    delegate: str | None
    """Who stands in for you."""
    away_until: datetime | None


def describe(tx: Session, person: Caller) -> Colleagues:
    away = tx.get(Absence, (person.tenant, person.name))
    away = away if away and away.until > now() else None
    names = [person.name, *routing.stands_in_for(tx, person)]
    return Colleagues(
        people=_people(tx, person.tenant),
        teams=_teams(tx, person.tenant),
        my_teams=routing.teams_of(tx, person.tenant, person.name),
        stands_in_for=names[1:],
        decides_as=[*names, *(team for name in names for team in routing.teams_of(tx, person.tenant, name))],
        delegate=away.delegate if away else None,
        away_until=away.until if away else None,
    )


def reassign(tx: Session, person: Caller, action_id: str, wanted: Reassignment) -> Action:
    action = lock(tx, queries.get_item(tx, person, action_id).id)
    if action.status is not Status.PENDING and not action.attention_since:
        raise Conflict(f"The item is already {action.status}.")
    routing.authorize_reviewer(tx, person, action)
    known = [*_people(tx, person.tenant), *_teams(tx, person.tenant)]
    to, named = _spelt(wanted.to, known, "person or team"), action.reviewers or []
    if action.review.reviewers and not routing.is_among(tx, person.tenant, to, named):
        if not person.is_admin:
            raise Forbidden(f"This item is for {' or '.join(named)}. Only an admin can give it to someone else.")
        update_action(tx, action, {"reviewers": [*named, to]})
    update_action(tx, action, {"target_user_id": to, "relieved": _relieved(tx, person, action, to) or None})
    log.append(tx, action, "reassigned", person.name, to=to, note=wanted.note)
    return action


def _relieved(tx: Session, person: Caller, action: Action, to: str) -> list[str]:
    """Where several people must approve, all are still needed but the one who handed it over."""
    others = [name for name in action.reviewers or () if not routing.is_among(tx, person.tenant, to, [name])]
    gone = folded([person.name, *(action.relieved or ())])
    return [name for name in others if action.review.approvals == 1 or name.casefold() in gone]


def comment(tx: Session, person: Caller, action_id: str, text: str) -> None:
    log.append(tx, lock(tx, queries.get(tx, person, action_id).id), log.COMMENTED, person.name, note=text)


def set_away(tx: Session, person: Caller, away: Away | None, policy_version: str) -> Colleagues:
    advisory_lock(tx, f"away {person.id}")
    tx.execute(delete(Absence).filter_by(tenant=person.tenant, name=person.name))
    if away:
        others = [name for name in _people(tx, person.tenant) if name != person.name]
        if away.until <= now():
            raise Invalid("until must be in the future.", plain="Your last day away must be today or later.")
        delegate = _spelt(away.delegate, others, "other person")
        tx.add(Absence(tenant=person.tenant, name=person.name, delegate=delegate, until=away.until))
    said = away.model_dump(mode="json") if away else {}
    change = Alteration("delegate" if away else "end_delegation", person.name, {}, said)
    administrative.log_done(tx, person, change, policy_version)
    return describe(tx, person)


def known_as(tx: Session, tenant: str, name: str) -> str | None:
    """The person or team of this name, as Sayso spells it."""
    return next((one for one in (*_people(tx, tenant), *_teams(tx, tenant)) if one.casefold() == name.casefold()), None)


def _teams(tx: Session, tenant: str) -> list[str]:
    return [team.name for team in library.entries(tx, tenant, Team)]


def _people(tx: Session, tenant: str) -> list[str]:
    query = select(Principal.name).filter_by(tenant=tenant, is_agent=False).join(Token)
    return list(tx.scalars(query.distinct().order_by(Principal.name)))


def _spelt(name: str, known: list[str], what: str) -> str:
    alike = [name] if name in known else [one for one in known if one.casefold() == name.strip().casefold()]
    if not alike:
        raise Invalid(f"There is no {what} named {shorten(name, 60)!r}.{suggest(name, known)}")
    return alike[0]
