from typing import Annotated

from fastapi import APIRouter, Query

from api.context import Anyone, AppServices, Person
from sayso.apps.memory.notes import NewNote, NoteView, Recall
from sayso.base.wire import Page

router = APIRouter(prefix="/memory", tags=["memory"])


@router.get("")
async def recall_notes(services: AppServices, caller: Anyone, asked: Annotated[Recall, Query()]) -> Page[NoteView]:
    """The notes that you can reach, best match first."""
    return Page(items=await services.memory.recall(caller, asked))


@router.post("", status_code=201)
async def remember_note(services: AppServices, caller: Anyone, new: NewNote) -> NoteView:
    return await services.memory.remember(caller, new)


@router.delete("/{id}", status_code=204)
async def forget_note(services: AppServices, person: Person, id: str) -> None:
    await services.memory.forget(person, id)
