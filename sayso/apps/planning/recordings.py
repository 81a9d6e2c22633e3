"""Whole conversations from a file, and the tools that they may use."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, Field, StrictInt

from sayso.apps.planning.talk import Tool, Utterance
from sayso.apps.planning.transcripts import decode, numbered, turns_of
from sayso.apps.planning.transcripts.speakers import UNKNOWN_SPEAKER
from sayso.base.errors import Invalid, TooLarge, shorten, suggest
from sayso.base.values import storable
from sayso.base.wire import parse
from sayso.upstreams.openapi import Contract

MAX_FILE_BYTES = 64 * 1024 * 1024


@dataclass(frozen=True)
class Recording:
    id: str | int
    today: date
    tools: tuple[str, ...] | None
    """None for all of the contract's."""
    turns: list[Utterance]


class _Said(BaseModel):
    speaker: str = UNKNOWN_SPEAKER
    text: str


class _Line(BaseModel):
    id: StrictInt | str
    today: date | None = Field(None, ge=date(1900, 1, 1), le=date(2999, 1, 1))
    tools: tuple[str, ...] | None = None
    turns: list[_Said]


def read_recordings(source: bytes, name: str, today: date) -> list[Recording]:
    """JSON lines hold a conversation each. Any other file is one transcript."""
    if len(source) > MAX_FILE_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_FILE_BYTES:,} bytes. Split it.")
    text = decode(source, name)
    opening = "".join(text[:1000].split())
    if not (name.lower().endswith((".jsonl", ".ndjson", ".json")) or opening.startswith(('{"', "[{"))):
        return [Recording(name, today, None, turns_of(text, name))]
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise Invalid(f"{name} has no conversations in it.")
    return [_recording(line, f"{name}, line {number}", today) for number, line in lines]


def _recording(line: str, place: str, today: date) -> Recording:
    try:
        written = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is too deep or too long")
        raise Invalid(f"{place} is not JSON ({cause}). Write each conversation as one object on one line.") from None
    if not isinstance(written, dict):
        raise Invalid(f"{place} is not an object. Write each conversation as one object on one line.")
    try:
        read = parse(_Line, written)
    except Invalid as error:
        raise Invalid(f"{place}: {error}") from None
    turns = numbered((storable(one.speaker), storable(one.text)) for one in read.turns)
    return Recording(read.id, read.today or today, read.tools, turns)


def tools_of(contract: Contract, wanted: Sequence[str] | None = None) -> list[Tool]:
    """The operations that change something, each under its operation id."""
    uses = Counter(operation.operation_id for operation in contract.operations.values())
    by_id = {
        name if uses[operation.operation_id] > 1 else operation.operation_id or name: operation
        for name, operation in contract.operations.items()
    }
    for name in wanted or ():
        if name not in by_id:
            left_out = f" {len(contract.left_out)} of its operations cannot be used." if contract.left_out else ""
            raise Invalid(f"The document has no operation {shorten(name, 200)!r}.{suggest(name, by_id)}{left_out}")
    return [
        Tool(name, operation.description, operation.input_schema)
        for name, operation in by_id.items()
        if not operation.read and (wanted is None or name in wanted)
    ]
