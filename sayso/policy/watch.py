"""What a pre-check watches, and whether it has changed."""

import re
from collections.abc import Iterator
from datetime import datetime

from pydantic import BaseModel

from sayso.base.values import Json, JsonObject, same
from sayso.policy.expressions import evaluate
from sayso.policy.model import Read, WatchedRead

VERSION = 2
_ARGUMENT = re.compile(r"""\bargs(?:\.\??|\[["'])(\w+)""")


class Target(BaseModel, frozen=True):
    """The read that a pre-check makes for one call."""

    tool: str
    arguments: JsonObject
    watch: list[str]
    """Expressions, with `written` spelt out as `written:<field>` for each field that the call sets.

    Those of a further read start with `also:`, its name, and a digest of its tool and arguments.
    """
    version: int = 1
    """Of the rules for what an entry sees. Those of 0.1.0 saw only `result`, and looked for no field in a list."""
    needs_version: int = 1
    """The oldest rules that would have seen all that this reading did."""


class Reading(BaseModel, frozen=True):
    target: Target
    values: dict[str, JsonObject] | None
    """For each entry of `target.watch`, what it saw, by the name shown to people. None when the record is absent."""
    taken_at: datetime

    def covers(self, target: Target) -> bool:
        saw_as_much = self.target.version >= target.needs_version
        return saw_as_much and self.is_of_record(target) and set(target.watch) <= set(self.target.watch)

    def is_of_record(self, target: Target) -> bool:
        return self.target.tool == target.tool and same(self.target.arguments, target.arguments)

    def agrees_with(self, later: "Reading") -> bool:
        if self.values is None or later.values is None:
            return self.values is None and later.values is None
        return all(same(self.values.get(entry), seen) for entry, seen in later.values.items())

    def without_further_reads_beyond(self, target: Target) -> "Reading":
        """An edit can point a further read at another record, and then the old one's values must not be shown."""
        kept = [entry for entry in self.target.watch if entry in target.watch or not entry.startswith("also:")]
        values = self.values and {entry: seen for entry, seen in self.values.items() if entry in kept}
        return self.model_copy(update={"target": self.target.model_copy(update={"watch": kept}), "values": values})

    def shown(self) -> JsonObject:
        return {name: value for seen in (self.values or {}).values() for name, value in seen.items()}


def read_arguments(read: Read, arguments: JsonObject) -> JsonObject:
    return {name: evaluate(source, args=arguments) for name, source in read.arguments.items()}


def watch_entries(check: WatchedRead, arguments: JsonObject) -> list[str]:
    entries = [entry for entry in check.watch if entry != "written"]
    if "written" in check.watch:
        identifying = {name for source in check.arguments.values() for name in _ARGUMENT.findall(source)}
        sets = {name: value for name, value in arguments.items() if name not in identifying}
        names = sorted({path[-1] for path, value in _fields(sets) if not (isinstance(value, dict) and value)})
        entries += [f"written:{name}" for name in names] or ["result"]
    return entries


def depends_on_arguments(target: Target) -> bool:
    """Such an entry may mean another field after an edit, though its text is the same."""
    return any(re.search(r"\bargs\b", entry) for entry in target.watch if "written:" not in entry)


def _fields(value: Json, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield (*path, name), item
            yield from _fields(item, (*path, name))
