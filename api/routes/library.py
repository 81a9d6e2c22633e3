"""The same five routes for each thing that agents refer to."""

from fastapi import APIRouter

from api.context import AppServices, Person
from sayso.base.wire import Page
from sayso.core.identity import library
from sayso.core.identity.library import Item, Persona, Skill, Stored, Team, Template, Workspace
from sayso.core.tables import Entry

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

    def show(entry: Entry) -> Item:
        return view.model_validate(entry.body | {field: getattr(entry, field) for field in Stored.model_fields})

    @router.get(path, name=f"list_{name}s", response_model=Page[view])  # type: ignore[valid-type]
    async def list_all(services: AppServices, person: Person) -> object:
        return {"items": list(map(show, await services.db.read(library.entries, person.tenant, kind)))}

    @router.post(path, name=f"create_{name}", response_model=view, status_code=201)
    async def create(services: AppServices, person: Person, item: kind) -> Item:  # type: ignore[valid-type]
        return show(await services.db.write(library.save, person, item))

    @router.get(path + "/{id}", name=f"get_{name}", response_model=view)
    async def get(services: AppServices, person: Person, id: str) -> Item:
        return show(await services.db.read(library.entry, person.tenant, kind, id))

    @router.put(path + "/{id}", name=f"replace_{name}", response_model=view)
    async def replace(services: AppServices, person: Person, id: str, item: kind) -> Item:  # type: ignore[valid-type]
        """For whoever made it, and admins."""
        return show(await services.db.write(library.save, person, item, id))

    @router.delete(path + "/{id}", name=f"delete_{name}", status_code=204)
    async def delete(services: AppServices, person: Person, id: str) -> None:
        """A 409 while an agent refers to it."""
        await services.db.write(library.remove, person, kind, id)


_serve(Workspace, WorkspaceView)
_serve(Team, TeamView)
_serve(Persona, PersonaView)
_serve(Skill, SkillView)
_serve(Template, TemplateView)
