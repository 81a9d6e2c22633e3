from typing import Annotated

from fastapi import APIRouter, Query

from api.context import Anyone, Person, Rt
from sayso.apps.memory.notes import NewNote, NoteView, Recall
from sayso.base.wire import Page

router = APIRouter(prefix="/memory", tags=["memory"])


@router.get("")
async def recall_notes(rt: Rt, caller: Anyone, asked: Annotated[Recall, Query()]) -> Page[NoteView]:
    """The notes that you can reach, best match first."""
    return Page(items=await rt.memory.recall(caller, asked))


@router.post("", status_code=201)
async def remember_note(rt: Rt, caller: Anyone, new: NewNote) -> NoteView:
    return await rt.memory.remember(caller, new)


@router.delete("/{id}", status_code=204)
async def forget_note(rt: Rt, person: Person, id: str) -> None:
    await rt.memory.forget(person, id)
