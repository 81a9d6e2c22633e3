"""Whether a read is about the same record as a write, and which other writes can change what it shows."""

from collections import defaultdict
from enum import StrEnum, auto
from itertools import islice

from pydantic import BaseModel

from sayso.base.values import Json, JsonObject
from sayso.policy.trail.names import as_id, folded, is_about_paging, is_option, leaves, name_of, names_a_record, words
from sayso.policy.trail.writes import Write

_MOST_MENTIONS = 200


class Extent(StrEnum):
    """How much of a read's result counts."""

    WHOLE = auto()
    RECORD = auto()
    """All of it counts, except that of a list whose entries the write names, only those do."""
    ENTRIES = auto()
    """Only the objects, or the lines, that the write names count."""
    STATE = auto()
    """The read names no record. What the write names or sets counts, and so does a text that has one of its ids."""


class Scope(BaseModel, frozen=True):
    extent: Extent
    identity: dict[str, list[str]]
    """The read's arguments whose values the write has too."""
    named: list[str] = []
    """The ids of the entries that the write names."""
    mentions: list[str] = []
    """The other ids in what counts."""
    may_leave: bool = False
    """Another read guards the entries themselves, so one that moves to another page of this list is no change."""

    @property
    def ids(self) -> set[str]:
        return {*self.named, *(value for values in self.identity.values() for value in values)}

    @property
    def is_of_a_record(self) -> bool:
        return self.extent in (Extent.WHOLE, Extent.RECORD)

    def with_found(self, named: set[str], watched: Json) -> "Scope":
        ids = (as_id(leaf) for path, leaf in leaves(watched) if isinstance(path[-1], int) or _is_key(path[-1]))
        return self.model_copy(
            update={"named": sorted(named), "mentions": [*islice(filter(None, ids), _MOST_MENTIONS)]}
        )

    def is_named_by(self, write: Write) -> bool:
        """Whether another write is to the same record."""
        if any(map(write.has, self.named)):
            return True
        return self.is_of_a_record and all(
            any(write.has(id, [name]) for id in ids) for name, ids in self.identity.items()
        )

    def is_touched_by(self, write: Write) -> bool:
        """Whether another write may change what counts, if only as a side effect."""
        if not (ids := self.ids) or self.is_named_by(write):
            return True
        if self.is_of_a_record:
            is_elsewhere = any(write.contradicts(name, values) for name, values in self.identity.items())
        else:
            is_elsewhere = not write.ids <= ids.union(self.mentions)
        return not is_elsewhere and any(write.has(id) for id in self.mentions if id not in ids)


def scope_of(write: Write, tool: str, schema: JsonObject, arguments: JsonObject, result: Json) -> Scope | None:
    """Returns None if the read is about another record. What it returns may still watch nothing."""
    nouns = frozenset(words(tool))
    given: defaultdict[str, list[str]] = defaultdict(list)
    required: set[str] = set()
    for path, leaf in leaves(arguments):
        if not is_option(name := name_of(path), leaf, nouns) and (value := as_id(leaf)):
            given[name].append(value)
            if path[0] in schema.get("required", ()) and not _is_a_choice(schema, str(path[0])):
                required.add(name)
    shared = {name: [id for id in ids if write.has(id, [folded(name), *nouns])] for name, ids in given.items()}
    identity = {folded(name): ids for name, ids in shared.items() if ids}
    lists = _is_a_listing(tool, result)
    for name in (name for name, ids in shared.items() if not ids):
        is_key, differs = names_a_record(name, nouns), write.contradicts(name, given[name])
        if (differs and (is_key or name in required)) or (not lists and (is_key or differs)):
            return _by_its_result(write, nouns, result, lists=lists)
    if not given:
        return Scope(extent=Extent.ENTRIES if lists else Extent.STATE, identity={})
    scope, own = Scope(extent=Extent.ENTRIES, identity=identity), write.own_ids()
    is_of_a_parent = own and own.isdisjoint(scope.ids) and nouns.isdisjoint(write.nouns)
    # The `target` of `git_diff(repo_path, target)` picks a view of the record, and is no search within it.
    has_key = any(names_a_record(name) for name, ids in shared.items() if ids)
    is_a_view = has_key and isinstance(result, str) and nouns.isdisjoint(("find", "query"))
    if not identity or is_of_a_parent or (any(not shared[name] for name in required) and not is_a_view):
        return scope
    # `set_members(members=[...])` replaces all that `list_members` gave.
    replaced = (name for name, value in write.arguments.items() if isinstance(value, list) and folded(name) in nouns)
    if any(write.sets(name, scope.ids) for name in replaced):
        return Scope(extent=Extent.WHOLE, identity=identity)
    return scope if lists else Scope(extent=Extent.RECORD, identity=identity)


def says_that_it_lists(tool: str) -> bool:
    """`orders_list` does. `get_list` reads one record, which is a list."""
    return not {"list", "search"}.isdisjoint(words(tool)) and {"get", "read", "show", "view"}.isdisjoint(words(tool))


def _by_its_result(write: Write, nouns: frozenset[str], result: Json, *, lists: bool) -> Scope | None:
    """A record can be looked up by one key, such as an address, and then written to by its id."""
    wrapped = isinstance(result, dict) and (lists or len(result) == 1)
    parts = [result, *result.values()] if wrapped else [result]
    if lists:
        entries = (entry for part in parts if isinstance(part, list) for entry in part)
        return Scope(extent=Extent.ENTRIES, identity={}) if any(write.is_about(one, nouns) for one in entries) else None
    identity = next(filter(None, (write.is_about(part, nouns) for part in parts)), None)
    return Scope(extent=Extent.RECORD, identity=identity) if identity else None


def _is_a_listing(tool: str, result: Json) -> bool:
    if says_that_it_lists(tool):
        return True
    if isinstance(result, dict):
        rest = [value for field, value in result.items() if not is_about_paging(field)]
        result = rest[0] if len(rest) == 1 else None
    may_list = tool.endswith("s") or not {"find", "query", "all"}.isdisjoint(words(tool))
    return may_list and isinstance(result, list) and all(isinstance(entry, dict) for entry in result)


def _is_a_choice(schema: JsonObject, name: str) -> bool:
    described = schema.get("properties", {}).get(name)
    return isinstance(described, dict) and "enum" in described


def _is_key(step: str | int) -> bool:
    return isinstance(step, str) and names_a_record(step)
