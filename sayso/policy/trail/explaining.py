"""What an agent's reads say about a write's arguments: where each came from, and what it would replace."""

import re
from collections.abc import Collection, Iterator, Sequence, Set
from itertools import islice

from sayso.base.values import Json, JsonObject
from sayso.policy.trail.names import Path, as_id, folded, leaves, mentions, name_of, words
from sayso.policy.trail.writes import Write

MOST_TRACED = 100
_LONGEST_TRACED = 300
_ID_WORDS = {"id", "uuid", "guid", "key", "number", "sku", "ref", "iban", "account", "path", "uri", "url"}
_TRACED_WORDS = _ID_WORDS | {"address", "email", "phone", "recipient", "to", "cc", "bcc", "date", "dob"}
_LOOKS_TRACEABLE = re.compile(r"\S+@\S+\.\w+|https?://\S+|\d{4}-\d\d-\d\d\S*|(?=\S*\d)(?=\S*[A-Za-z])[\w#./:-]{3,}")
_WHOLE_TEXT = {"content", "text", "body"}


def traceable(arguments: JsonObject) -> list[tuple[Path, str]]:
    """The ids, addresses and dates among the arguments."""

    def found() -> Iterator[tuple[Path, str]]:
        for path, leaf in leaves(arguments):
            if (value := as_id(leaf)) and len(value) <= _LONGEST_TRACED:
                in_address = any(words(step)[-1] == "address" for step in path if isinstance(step, str))
                if in_address or words(name_of(path))[-1] in _TRACED_WORDS or _LOOKS_TRACEABLE.fullmatch(value):
                    yield path, value

    return list(islice(found(), MOST_TRACED))


def found_in(result: Json, values: Collection[str]) -> set[str]:
    """Those of the values that a result has, as a value, as a key or within a text, in any letter case."""
    parts = {str(part) for path, leaf in leaves(result) for part in (as_id(leaf), *path) if isinstance(part, str)}
    text = re.sub(r"(?<=\d{4}-\d\d-\d\d)T", " ", "\n".join(parts)).casefold()
    whole = {part.casefold() for part in parts}
    return {value for value in values if value.casefold() in whole or (value[2:] and mentions(text, value.casefold()))}


def present_values(write: Write, ids: Set[str], records: Sequence[Json]) -> list[tuple[list[str], Json]]:
    """For each field that the write sets, its value in the first record that has it in just one place."""
    fields = [_fields_of(record) for record in records]

    def pair(arguments: JsonObject, path: list[str]) -> Iterator[tuple[list[str], Json]]:
        for name, value in arguments.items():
            key = folded(name)
            found = next((one[key] for one in fields if key in one), None)
            found = found or next((one[bare] for one in fields if (bare := key.removeprefix("new")) in one), None)
            if found and len(found) == 1 and write.sets(name, ids):
                yield [*path, name], found[0]
            elif isinstance(value, dict):
                yield from pair(value, [*path, name])
            elif (
                key in _WHOLE_TEXT and not path and len(texts := [one for one in records if isinstance(one, str)]) == 1
            ):
                yield [name], texts[0]

    return list(pair(write.arguments, []))


def _fields_of(record: Json) -> dict[str, list[Json]]:
    """The values under each name, at the shallowest depth that has it. No list is entered, unless it is the record."""
    found: dict[str, list[Json]] = {}
    level = [record[0] if isinstance(record, list) and len(record) == 1 else record]
    while level := [holder for holder in level if isinstance(holder, dict)]:
        here: dict[str, list[Json]] = {}
        for holder in level:
            for field, value in holder.items():
                if not field.endswith("]"):
                    here.setdefault(folded(field), []).append(value)
        found, level = here | found, [one for holder in level for one in holder.values() if not _is_other(one, holder)]
    return found


def _is_other(value: Json, holder: JsonObject) -> bool:
    """An object with an id, inside another that has one, is another record."""
    return isinstance(value, dict) and "id" in value and not {"id", "key", "number"}.isdisjoint(holder)
