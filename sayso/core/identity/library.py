"""What agents refer to: workspaces, teams, personas, skills and templates."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, ClassVar, TypeVar
from uuid import uuid4

from pydantic import AfterValidator, Field, StringConstraints
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, NotFound, no_such
from sayso.base.values import storable
from sayso.base.wire import Label, Prose, Strict, Wire, advising
from sayso.core.agent_settings import AgentSettings, ModelName, ToolNames
from sayso.core.caller import Caller, Role
from sayso.core.tables import Entry, Principal
from sayso.db.database import advisory_lock


class Item(Strict):
    kind: ClassVar[str]
    for_admins: ClassVar[bool] = False

    name: Annotated[
        Label,
        StringConstraints(strip_whitespace=True, pattern=r"^\P{Cc}+$"),
        advising("it cannot be blank, or hold a tab or a line break"),
    ]
    description: Prose | None = None


class Stored(Wire):
    id: str
    created_by: str
    created_at: datetime
    updated_at: datetime


_Members = Annotated[list[Label], Field(max_length=5000), AfterValidator(lambda names: sorted(set(names)))]


class Workspace(Item):
    kind = "workspace"
    members: _Members = Field([])
    """People's names, in any letter case. Whoever made it is a member too."""


class Team(Item):
    kind = "team"
    for_admins = True
    members: _Members = Field([])
    """People's names, in any letter case."""


class Persona(Item):
    kind = "persona"
    prompt: Annotated[Prose, StringConstraints(min_length=1)]
    avatar: Annotated[Label, StringConstraints(max_length=16)] | None = None
    model: ModelName | None = None
    mcp_ids: list[Label] = Field([], max_length=200)
    """With `connectorIds` and `permissions`, the tools that a new agent of this persona starts with."""
    connector_ids: list[Label] = Field([], max_length=200)
    permissions: ToolNames | None = None


class Skill(Item):
    kind = "skill"
    instructions: Annotated[Prose, StringConstraints(min_length=1)]


class Template(Item):
    kind = "template"
    playbook: Label | None = None
    agent: AgentSettings

    def settings(self, known: Iterable[str]) -> AgentSettings:
        """A template does without the entries that have been deleted. `known` has the ids of the others."""
        return self.agent.without(self.agent.entry_ids().difference(known))


K = TypeVar("K", bound=Item)
_DELETED_WORKSPACE = "deleted workspace"
"""All that stays of a deleted workspace is who its members were, as they may still read its runs."""


def entries(tx: Session, tenant: str, kind: type[Item]) -> list[Entry]:
    return list(tx.scalars(select(Entry).filter_by(kind=kind.kind, tenant=tenant).order_by(Entry.name)))


def entry(tx: Session, tenant: str, kind: type[Item], id: str) -> Entry:
    if (found := tx.scalar(select(Entry).filter_by(id=storable(id), tenant=tenant, kind=kind.kind))) is None:
        raise no_such(kind.kind, id)
    return found


def referred(tx: Session, tenant: str, kind: type[K], ids: Iterable[str | None]) -> list[K]:
    try:
        return [kind.model_validate(entry(tx, tenant, kind, id).body) for id in ids if id]
    except NotFound as error:
        raise Invalid(str(error)) from None


def require_entries(tx: Session, tenant: str, settings: AgentSettings) -> None:
    referred(tx, tenant, Persona, [settings.persona_id])
    referred(tx, tenant, Skill, settings.skill_ids)
    referred(tx, tenant, Team, [settings.team_id])
    referred(tx, tenant, Workspace, settings.workspace_ids)


def names(tx: Session, tenant: str) -> dict[str, str]:
    """The name of each workspace, team, persona and skill, by its id."""
    kinds = [kind.kind for kind in (Workspace, Team, Persona, Skill)]
    return dict(tx.execute(select(Entry.id, Entry.name).where(Entry.kind.in_(kinds), Entry.tenant == tenant)).all())


def memberships(tx: Session, person: Caller) -> set[str]:
    """The ids of the person's workspaces and teams.

    A member's name may differ in letter case, unless it is then exactly the name of someone else.
    """
    kinds = [Workspace.kind, _DELETED_WORKSPACE, Team.kind]
    groups = tx.scalars(select(Entry).where(Entry.kind.in_(kinds), Entry.tenant == person.tenant)).all()
    folded = person.name.casefold()
    spellings = {name for group in groups for name in group.body["members"] if name.casefold() == folded}
    if others := spellings - {person.name}:
        people = select(Principal.name).filter_by(tenant=person.tenant, is_agent=False)
        spellings -= set(tx.scalars(people.where(Principal.name.in_(others))))
    return {
        group.id
        for group in groups
        if not spellings.isdisjoint(group.body["members"])
        or (group.kind != Team.kind and group.created_by == person.name)
    }


def save(tx: Session, person: Caller, item: Item, id: str | None = None) -> Entry:
    """Create it or, given its id, replace it."""
    if item.for_admins:
        person.require(Role.ADMIN)
    advisory_lock(tx, f"library {person.tenant}")
    saved = owned(tx, person, type(item), id) if id else None
    if isinstance(item, Template):
        require_entries(tx, person.tenant, item.agent)
    namesake = tx.scalar(select(Entry).filter_by(kind=item.kind, tenant=person.tenant, name=item.name))
    if namesake and namesake is not saved:
        raise Conflict(f"There is already a {item.kind} named {item.name!r}. Choose another name.")
    saved = saved or Entry(
        id=str(uuid4()), tenant=person.tenant, kind=item.kind, created_by=person.name, created_at=now()
    )
    saved.name, saved.body, saved.updated_at = item.name, item.model_dump(mode="json"), now()
    tx.add(saved)
    return saved


def remove(tx: Session, doomed: Entry) -> None:
    if doomed.kind == Workspace.kind:
        doomed.kind, doomed.name, doomed.body = _DELETED_WORKSPACE, doomed.id, {"members": doomed.body["members"]}
    else:
        tx.delete(doomed)


def owned(tx: Session, person: Caller, kind: type[Item], id: str) -> Entry:
    found = entry(tx, person.tenant, kind, id)
    if not person.is_admin and (kind.for_admins or found.created_by != person.name):
        raise Forbidden(f"Only {found.created_by}, who made it, or an admin can change this {kind.kind}.")
    return found
