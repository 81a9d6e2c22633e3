"""The part of a read's result that counts for a write."""

from collections import defaultdict
from collections.abc import Iterator

from sayso.base.values import Json, JsonObject, digest
from sayso.policy.trail.lines import entries_about
from sayso.policy.trail.names import as_id, is_a_total, mentions, words
from sayso.policy.trail.results import Seen
from sayso.policy.trail.scope import Extent, Scope, says_that_it_lists
from sayso.policy.trail.writes import Write

_MOST_IDS_IN_TEXT = 50
_SEARCHES = ("id", "query", "q", "search", "term", "text", "keyword")


class Watch:
    """One read's scope, applied to its results. An entry of a list appears under its id, as `orders[A-1]`."""

    def __init__(self, write: Write, tool: str, scope: Scope) -> None:
        self._write, self._tool, self.scope, self._nouns = write, tool, scope, frozenset(words(tool))
        own = {*_SEARCHES, words(tool)[-1], f"{words(tool)[-1]}id"} if scope.extent is Extent.ENTRIES else set()
        self._common = {id for name, ids in scope.identity.items() if name not in own for id in ids}
        """All entries share these ids, as the orders of one customer do, so they name none."""
        self._ids = scope.ids
        self.named: set[str] = set()
        """The ids of the entries that it has found so far."""

    def of(self, seen: Seen) -> JsonObject:
        """It is empty if nothing in the result counts."""
        extent = self.scope.extent
        if self.scope.is_of_a_record:
            if seen.absent:
                return {"result": None}
            return {"result": seen.result if extent is Extent.WHOLE else self._inside(seen.result), **seen.beside}
        if seen.absent:
            return {}
        if isinstance(seen.result, str):
            return self._of_text(seen.result)
        found: defaultdict[str, dict[str, Json]] = defaultdict(dict)
        for place, entry in self._entries(seen.result, ""):
            found[place][digest(entry)] = entry
        entries = {place: _one_or_all([alike[key] for key in sorted(alike)]) for place, alike in found.items()}
        if not entries and extent is Extent.STATE and self._shows_what_is_set(seen.result):
            entries = self._fields_set(seen.result)
        return {"result": entries} if entries else {}

    def sets(self, field: str) -> bool:
        return self._write.sets(field, self._ids)

    def _inside(self, value: Json) -> Json:
        if isinstance(value, list):
            named: defaultdict[str, list[Json]] = defaultdict(list)
            for entry in value:
                if id := self._name_for(entry):
                    named[f"[{id}]"].append(self._inside(entry))
            return _Chosen({id: _one_or_all(all) for id, all in named.items()}) or list(map(self._inside, value))
        if not isinstance(value, dict):
            return value
        if keys := self._keys_named(value):
            return _Chosen({f"[{key}]": self._inside(value[key]) for key in keys})
        fields = {field: item if self.sets(field) else self._inside(item) for field, item in value.items()}
        if any(isinstance(item, _Chosen) for item in fields.values()):  # A total changes with the other entries.
            return {field: item for field, item in fields.items() if self.sets(field) or not is_a_total(field)}
        return fields

    def _entries(self, value: Json, place: str) -> Iterator[tuple[str, Json]]:
        if id := self._name_for(value):
            yield f"{place}[{id}]", self._inside(value)
        elif isinstance(value, list):
            for entry in value:
                cells = entry if isinstance(entry, list) else ()
                if id := next(
                    (id for id in map(as_id, cells) if id in self._write.ids and id not in self._common), None
                ):
                    self._found(id)
                    yield f"{place}[{id}]", entry  # It is a table's row.
                else:
                    yield from self._entries(entry, place)
        elif isinstance(value, dict) and (keys := self._keys_named(value)):
            yield from ((f"{place}[{key}]", self._inside(value[key])) for key in keys)
        elif isinstance(value, dict):
            for field, item in value.items():
                if isinstance(item, dict | list):
                    yield from self._entries(item, f"{place}.{field}" if place else field)

    def _name_for(self, entry: Json) -> str | None:
        if isinstance(entry, dict) and (id := self._write.name_for(entry, self._nouns, self._common)):
            self._found(id)
            return id
        return None

    def _found(self, *ids: str) -> None:
        self.named.update(ids)
        self._ids.update(ids)

    def _keys_named(self, value: JsonObject) -> list[str]:
        """Some servers give records in an object, each under its id."""
        if not all(isinstance(item, dict) for item in value.values()):
            return []
        self._found(*(keys := [key for key in value if self._write.has(key)]))
        return keys

    def _shows_what_is_set(self, result: Json) -> bool:
        """`get_settings` does for `set_theme`. `whoami` does not for a write that names some other record."""
        return isinstance(result, dict) and not (self._write.ids and "id" in result)

    def _fields_set(self, value: JsonObject) -> JsonObject:
        found = {field: item for field, item in value.items() if self.sets(field) or self._write.has(field)}
        inner = {field: self._fields_set(item) for field, item in value.items() if isinstance(item, dict)}
        return {field: fields for field, fields in inner.items() if fields} | found

    def _of_text(self, text: str) -> JsonObject:
        ids = [id for id in sorted(self._write.ids - self._common)[:_MOST_IDS_IN_TEXT] if mentions(text, id)]
        if ids and self.scope.extent is Extent.STATE:
            return {"result": text}
        if not (ids and (says_that_it_lists(self._tool) or not self._nouns.isdisjoint(("find", "query")))):
            return {}
        self._found(*ids)
        return {"result": {f"[{id}]": entries_about(text, id) for id in ids}}


class _Chosen(dict[str, Json]):
    """The entries of a list that the write names."""


def _one_or_all(entries: list[Json]) -> Json:
    return entries if entries[1:] else entries[0]
