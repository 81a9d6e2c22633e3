"""What a pre-check watches, and whether it has changed."""

import re
from collections.abc import Iterator
from datetime import datetime

from pydantic import BaseModel

from sayso.policy.expressions import evaluate
from sayso.policy.model import PreCheck, Read
from sayso.values import Json, JsonObject, same

_FIELD_PATH = re.compile(r"result\.([\w.]+)")
_ARGUMENT = re.compile(r"""\bargs(?:\.\??|\[["'])(\w+)""")


class Target(BaseModel, frozen=True):
    """The read that a pre-check makes for one call."""

    tool: str
    arguments: JsonObject
    watch: list[str]
    """Expressions, with `written` spelt out as `written:<field>` for each field that the call sets."""


class Reading(BaseModel, frozen=True):
    target: Target
    values: dict[str, JsonObject] | None
    """For each entry of `target.watch`, what it saw, by the name shown to people. None when the record is absent."""
    taken_at: datetime

    def covers(self, target: Target) -> bool:
        return self.is_of_record(target) and set(target.watch) <= set(self.target.watch)

    def is_of_record(self, target: Target) -> bool:
        return self.target.tool == target.tool and same(self.target.arguments, target.arguments)

    def agrees_with(self, later: "Reading") -> bool:
        if self.values is None or later.values is None:
            return self.values is None and later.values is None
        return all(same(self.values.get(entry), seen) for entry, seen in later.values.items())

    def shown(self) -> JsonObject:
        return {name: value for seen in (self.values or {}).values() for name, value in seen.items()}


def read_arguments(read: Read, arguments: JsonObject) -> JsonObject:
    return {name: evaluate(source, args=arguments) for name, source in read.arguments.items()}


def watch_entries(check: PreCheck, arguments: JsonObject) -> list[str]:
    entries = [entry for entry in check.watch if entry != "written"]
    if "written" in check.watch:
        identifying = {name for source in check.arguments.values() for name in _ARGUMENT.findall(source)}
        sets = {name: value for name, value in arguments.items() if name not in identifying}
        names = sorted({path[-1] for path, value in _fields(sets) if not (isinstance(value, dict) and value)})
        entries += [f"written:{name}" for name in names] or ["result"]
    return entries


def depends_on_arguments(target: Target) -> bool:
    """Such an entry may mean another field after an edit, though its text is the same."""
    return any(re.search(r"\bargs\b", entry) for entry in target.watch if not entry.startswith("written:"))


def watched_values(entries: list[str], scope: JsonObject) -> dict[str, JsonObject]:
    by_name: dict[str, JsonObject] = {}
    if any(entry.startswith("written:") for entry in entries):
        for path, value in _fields(scope["result"]):
            by_name.setdefault(_folded(path[-1]), {})[".".join(path)] = value

    def see(entry: str) -> JsonObject:
        if entry.startswith("written:"):
            # A field that the read does not show may be there under another name, so everything is watched.
            return by_name.get(_folded(entry.removeprefix("written:"))) or {"result": scope["result"]}
        simple = _FIELD_PATH.fullmatch(entry)
        return {simple[1] if simple else entry: evaluate(entry, **scope)}

    return {entry: see(entry) for entry in entries}


def _fields(value: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield (*path, name), item
            yield from _fields(item, (*path, name))


def _folded(name: str) -> str:
    return name.replace("_", "").replace("-", "").casefold()
