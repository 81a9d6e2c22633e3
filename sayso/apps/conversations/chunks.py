"""Storing what is said. A chunk's number is its identity, so sending it again changes nothing."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.tables import Chunk, Conversation
from sayso.apps.planning.talk import MAX_TURN_CHARACTERS
from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden
from sayso.base.wire import Label, Prose, Wire
from sayso.core.caller import Caller

MAX_CHUNKS = 100_000
_PAGE = 500
PLAN_WITHIN = timedelta(seconds=3)
"""Whoever stores a turn has it planned. After this long with no progress, the sweep assumes that they could not."""


def _one_turn(text: str) -> str:
    if len(text) > MAX_TURN_CHARACTERS:
        raise ValueError(f"a chunk takes {MAX_TURN_CHARACTERS} characters, and this has {len(text)}. Split it")
    return text


class NewChunk(Wire):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    number: int = Field(ge=1, le=MAX_CHUNKS, strict=True)
    """From 1, with no gaps. An interim chunk is replaced by a later one of the same number."""
    speaker: Label = "Speaker"
    text: Annotated[Prose, AfterValidator(_one_turn)]
    """Up to 4,000 characters."""
    final: bool = Field(True, strict=True)
    """Only final chunks are planned, and they never change."""


class Receipt(Wire):
    """The chunk is stored."""

    number: int
    final: bool
    repeat: bool
    """It was stored before, or its final text was."""


def store(tx: Session, caller: Caller, id: str, chunks: Sequence[NewChunk]) -> tuple[Conversation, list[Receipt]]:
    """Stores all of the chunks or none."""
    conversation = records.lock(tx, records.get(tx, caller, id).id)
    if conversation.creator_id != caller.id:
        raise Forbidden(f"Only {conversation.created_by}, who started this conversation, can add to it.")
    receipts, version = [], None
    for new, known in _with_stored(tx, id, chunks):
        if not (repeat := _is_repeat(new, known.get(new.number))):
            _check_place(conversation, new)
            version = version or records.touch(conversation)
            chunk = known.setdefault(new.number, Chunk(conversation_id=id, number=new.number))
            chunk.speaker, chunk.text, chunk.at, chunk.version = new.speaker, new.text, now(), version
            conversation.last_number = max(conversation.last_number, new.number)
            if new.final:
                chunk.turn = conversation.turns = conversation.turns + 1
                conversation.sweep_at = conversation.sweep_at or now() + PLAN_WITHIN
            tx.add(chunk)
        receipts.append(Receipt(number=new.number, final=new.final, repeat=repeat))
    return conversation, receipts


def _with_stored(tx: Session, id: str, chunks: Sequence[NewChunk]) -> Iterator[tuple[NewChunk, dict[int, Chunk]]]:
    """Reads a page at a time. With a whole transcript's rows in memory, garbage collection stalls every thread."""
    for start in range(0, len(chunks), _PAGE):
        tx.flush()
        page = chunks[start : start + _PAGE]
        stored = select(Chunk).filter_by(conversation_id=id).where(Chunk.number.in_([new.number for new in page]))
        known = {chunk.number: chunk for chunk in tx.scalars(stored)}
        yield from ((new, known) for new in page)


def end(tx: Session, caller: Caller, id: str) -> Conversation:
    conversation = records.lock(tx, records.get(tx, caller, id).id)
    if conversation.creator_id != caller.id and not caller.is_admin:
        raise Forbidden(f"Only {conversation.created_by}, who started this conversation, or an admin can end it.")
    if conversation.ended_at is None:
        records.touch(conversation)
        conversation.ended_at = now()
    return conversation


def discard(tx: Session, caller: Caller, id: str) -> None:
    conversation = records.lock(tx, records.get(tx, caller, id).id)
    if conversation.creator_id != caller.id:
        raise Forbidden(f"Only {conversation.created_by}, who started this conversation, can discard it.")
    if conversation.last_number:
        raise Conflict("Something has been said in this conversation, so it stays. End it instead.")
    tx.delete(conversation)


def _is_repeat(new: NewChunk, old: Chunk | None) -> bool:
    if old is None:
        return False
    same = (old.speaker, old.text) == (new.speaker, new.text)
    if old.turn is None:
        return same and not new.final
    if new.final and not same:
        raise Conflict(f"Chunk {new.number} is already final, with other words. Give new words a new number.")
    return True


def _check_place(conversation: Conversation, new: NewChunk) -> None:
    if conversation.ended_at:
        raise Conflict("The conversation has ended, so it takes no more chunks. Start a new one.")
    if new.number > (following := conversation.last_number + 1):
        raise Conflict(
            f"Chunk {following} has not arrived, so chunk {new.number} was not stored. Send again from there."
        )
