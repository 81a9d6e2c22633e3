"""The same routes for each thing that agents refer to."""

from typing import Annotated

from fastapi import APIRouter, Query

from api.context import AppServices, Person
from sayso.apps.agent_center import entries, uses
from sayso.base.wire import Page
from sayso.core.identity.library import Item, Persona, Skill, Stored, Team, Template, Workspace

router = APIRouter(tags=["library"])


class WorkspaceView(Workspace, Stored):
    pass


class TeamView(Team, Stored):
    pass


class PersonaView(Persona, Stored):
    pass


class SkillView(Skill, Stored):
    pass


class TemplateView(Template, Stored):
    pass


def _serve(kind: type[Item], view: type[Item]) -> None:
    name, path = kind.kind, f"/{kind.kind}s"

    @router.get(path, name=f"list_{name}s", response_model=Page[view])  # type: ignore[valid-type]
    async def list_all(services: AppServices, person: Person) -> object:
        return {"items": await services.db.read(entries.listed, person.tenant, kind)}

    @router.post(path, name=f"create_{name}", response_model=view, status_code=201)
    async def create(services: AppServices, person: Person, item: kind) -> object:  # type: ignore[valid-type]
        return await services.db.write(entries.save, person, services.policy, item)

    @router.get(path + "/{id}", name=f"get_{name}", response_model=view)
    async def get(services: AppServices, person: Person, id: str) -> object:
        return await services.db.read(entries.one, person.tenant, kind, id)

    @router.get(path + "/{id}/uses", name=f"get_{name}_uses")
    async def get_uses(services: AppServices, person: Person, id: str) -> uses.Uses:
        """What refers to it, and what of that is in the way of deleting it."""
        return await services.db.read(uses.of_entry, person, services.policy, kind, id)

    @router.put(path + "/{id}", name=f"replace_{name}", response_model=view)
    async def replace(services: AppServices, person: Person, id: str, item: kind) -> object:  # type: ignore[valid-type]
        """For whoever made it, and admins. Renaming a team is a 409 while the policy has only its old name."""
        return await services.db.write(entries.save, person, services.policy, item, id)

    @router.delete(path + "/{id}", name=f"delete_{name}", status_code=204)
    async def delete(
        services: AppServices, person: Person, id: str, with_notes: Annotated[bool, Query(alias="withNotes")] = False
    ) -> None:
        """A 409 while one of its uses `blocks`, or while it has notes and `withNotes` is not set."""
        services.memory.unindex(await services.db.write(entries.remove, person, services.policy, kind, id, with_notes))


_serve(Workspace, WorkspaceView)
_serve(Team, TeamView)
_serve(Persona, PersonaView)
_serve(Skill, SkillView)
_serve(Template, TemplateView)
