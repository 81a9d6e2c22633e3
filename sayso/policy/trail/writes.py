"""A write, as far as its arguments say which records it is about and which fields it sets."""

from collections import defaultdict
from collections.abc import Collection, Set

from sayso.base.values import Json, JsonObject
from sayso.policy.trail.names import KEY_WORDS, as_id, folded, leaves, name_of, names_a_record, words

_LONGEST_ID = 4096


class Write:
    def __init__(self, tool: str, arguments: JsonObject) -> None:
        self.arguments = arguments
        # The `order` of `cancel_order` is an id, and beside an `order_id` the `status` of `set_status` is not.
        self.nouns = words(tool)[1:]
        nouns = () if any(map(names_a_record, arguments)) else self.nouns
        self.by_name: defaultdict[str, set[str]] = defaultdict(set)
        """The values of its arguments at any depth, under their folded names."""
        self.ids: set[str] = set()
        """The values of the arguments whose names say that they are ids."""
        self._texts: set[str] = set()
        self.fields = set(map(folded, arguments))
        for path, leaf in leaves(arguments):
            self.fields.update(folded(step) for step in path[1:] if isinstance(step, str))
            if (value := as_id(leaf)) and len(value) <= _LONGEST_ID:
                self.by_name[folded(name := name_of(path))].add(value)
                if names_a_record(name, nouns) or (isinstance(leaf, str) and words(name)[-1] == "target"):
                    self.ids.add(value)
                elif isinstance(leaf, str):
                    self._texts.add(value)

    def has(self, value: str, names: Collection[str] = ()) -> bool:
        """A number counts only as an id or under one of these names, or an amount of 5 would name order 5."""
        return value in self.ids or value in self._texts or any(value in self.by_name.get(name, ()) for name in names)

    def names_under(self, folders: Collection[str]) -> set[str]:
        """Those of its paths that are inside one of these folders, each as seen from that folder."""
        starts = [f"{folder.rstrip('/')}/" for folder in folders]
        inside = (id.removeprefix(start) for start in starts for id in self.ids if id.startswith(start))
        return set(inside) - {""}

    def contradicts(self, name: str, values: Collection[str]) -> bool:
        """Whether it has an argument of this name, with none of these values."""
        return (own := self.by_name.get(folded(name))) is not None and own.isdisjoint(values)

    def sets(self, field: str, ids: Set[str]) -> bool:
        """An argument that only names the record, by one of `ids`, sets nothing."""
        own = self.by_name.get(name := folded(field))
        return (name in self.fields or f"new{name}" in self.fields) and not (own and own <= ids)

    def is_about(self, entry: Json, nouns: Collection[str]) -> dict[str, list[str]]:
        """The object's own id, under its name, if that is one of the write's ids."""
        fields = entry.items() if isinstance(entry, dict) else ()
        own = ((key, as_id(value)) for key, value in fields if folded(key).removesuffix("id") in ("", "uu", *nouns))
        return {folded(key): [id] for key, id in own if id and id in self.ids}

    def own_ids(self) -> set[str]:
        """The ids of the record that it writes to, if it says which those are, as `update_issue(issue_number)` does."""
        own = (name for name in self.arguments if names_a_record(name) and words(name)[0] in self.nouns)
        return {id for name in own for id in self.by_name.get(folded(name), ())}

    def name_for(self, entry: JsonObject, nouns: Collection[str], ignoring: Collection[str]) -> str | None:
        """The id by which it names this object, if it does. `nouns` are the words of the read's name."""
        keys = {key: id for key, value in entry.items() if names_a_record(key, nouns) and (id := as_id(value))}
        if "id" in keys:  # Beside it, a `customer_id` is a reference to another record.
            keys = {key: id for key, id in keys.items() if folded(key) in KEY_WORDS or folded(key) in nouns}
        naming = [id for key, id in keys.items() if id not in ignoring and self.has(id, [folded(key), *nouns])]
        is_another = any(
            words(key)[-1] == "id" and self.contradicts(key, [id]) and not self.has(id)
            for key, id in keys.items()
            if key == "id" or words(key)[0] in nouns
        )
        return min(naming) if naming and not is_another else None
