"""Changing the library. Whatever refers to an entry follows the change, or the change is refused."""

from sqlalchemy.orm import Session

from sayso.apps.agent_center import uses
from sayso.apps.agent_center.uses import Uses
from sayso.apps.memory import notes
from sayso.base.clock import now
from sayso.base.errors import Conflict, shorten
from sayso.base.values import JsonObject
from sayso.core.caller import Caller, Scope
from sayso.core.events import log
from sayso.core.identity import library
from sayso.core.identity.library import Item, Stored, Team, Template
from sayso.core.repository import lock, update_action
from sayso.core.reviewers import routing
from sayso.core.tables import Agent, Entry
from sayso.db.database import advisory_lock
from sayso.policy.model import Policy


def listed(tx: Session, tenant: str, kind: type[Item]) -> list[JsonObject]:
    return _shown(tx, tenant, library.entries(tx, tenant, kind))


def one(tx: Session, tenant: str, kind: type[Item], id: str) -> JsonObject:
    return _shown(tx, tenant, [library.entry(tx, tenant, kind, id)])[0]


def save(tx: Session, person: Caller, policy: Policy, item: Item, id: str | None = None) -> JsonObject:
    advisory_lock(tx, f"library {person.tenant}")
    old_name = library.owned(tx, person, type(item), id).name if id else item.name
    saved = library.save(tx, person, item, id)
    if isinstance(item, Team) and old_name.casefold() != item.name.casefold():
        _follow_team(tx, person, policy, old_name, item.name)
    return _shown(tx, person.tenant, [saved])[0]


def remove(tx: Session, person: Caller, policy: Policy, kind: type[Item], id: str, with_notes: bool) -> list[str]:
    """Returns the ids of the notes that went with it."""
    advisory_lock(tx, f"library {person.tenant}")
    doomed, found = library.owned(tx, person, kind, id), uses.of_entry(tx, person, policy, kind, id)
    if obstacles := _obstacles(found):
        raise Conflict(f"The {kind.kind} {doomed.name} is in use. {obstacles}")
    if found.notes and not with_notes:
        raise Conflict(
            f"The {kind.kind} {doomed.name} has notes in its memory, which nobody could reach without it. "
            "Remove them first, or have them deleted with it."
        )
    for use in found.items:
        if use.kind == "agent":
            agent = tx.get_one(Agent, use.id)
            agent.settings, agent.version, agent.updated_at = agent.settings.without({id}), agent.version + 1, now()
    library.remove(tx, doomed)
    return notes.forget_all(tx, person.tenant, (Scope(kind.kind), id)) if found.notes else []


def _obstacles(found: Uses) -> str:
    agents, places = (
        shorten(", ".join(use.name for use in found.items if use.blocks and use.kind == kind))
        for kind in ("agent", "policy")
    )
    said = [
        agents and f"Take it from these agents first: {agents}.",
        places and f"The policy names it in {places}. Change the policy first.",
        found.waiting and f"Decide the items that wait for it first. There are {found.waiting:,}.",
    ]
    return " ".join(sentence for sentence in said if isinstance(sentence, str) and sentence)


def _follow_team(tx: Session, admin: Caller, policy: Policy, old: str, new: str) -> None:
    """The policy is a file, so it cannot follow. Where it has both names, it is ready for the change."""
    if places := uses.places_in_policy(policy, admin.tenant, old, unless_beside=new):
        raise Conflict(
            f"The policy names the team {old} in {shorten(', '.join(places))}, so its members would lose their items. "
            f"Add {new} beside it there, and then rename the team."
        )
    for id in routing.undecided_for(tx, admin.tenant, old):
        action = lock(tx, id)
        update_action(tx, action, routing.renamed(action, old, new))
        log.append(tx, action, "reassigned", admin.name, to=new, note=f"The team {old} was renamed.")


def _shown(tx: Session, tenant: str, entries: list[Entry]) -> list[JsonObject]:
    shown = [entry.body | {field: getattr(entry, field) for field in Stored.model_fields} for entry in entries]
    if entries and entries[0].kind == Template.kind:
        known = library.names(tx, tenant)
        return [
            one | {"agent": Template(**entry.body).settings(known)} for one, entry in zip(shown, entries, strict=True)
        ]
    return shown
