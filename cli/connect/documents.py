"""A host's settings file, the edits that can be made to it, and how each is undone."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from tomlkit.exceptions import TOMLKitError

from cli.connect import files, json_text, toml_text
from cli.connect.json_text import Keys
from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject

ENTRY = "sayso"
"""The name of Sayso among a host's servers."""
_MARK = "\ufeff"


@dataclass(frozen=True)
class Edit:
    kind: Literal["set", "remove", "add", "drop", "write"]
    """The first two act on a key, the next two on an item of the list at a key, and `write` on the whole file."""
    keys: tuple[str | int, ...] = ()
    value: Json = None


@dataclass(frozen=True)
class Document:
    path: Path
    text: str | None
    """None if the file does not exist."""

    @staticmethod
    def read(path: Path) -> "Document":
        return Document(path, files.read(path))

    @cached_property
    def data(self) -> JsonObject:
        try:
            data = (toml_text if self._is_toml else json_text).parse(self._body)
        except (ValueError, RecursionError) as error:
            raise Invalid(f"{self.path} is not valid {'TOML' if self._is_toml else 'JSON'}: {error}.") from None
        if not isinstance(data, dict):
            raise Invalid(f"{self.path} must hold an object, as in {{}}.")
        return data

    def get(self, *keys: str | int) -> Json:
        return _at(self.data, keys)

    def section(self, *keys: str | int) -> JsonObject:
        if not isinstance(found := self.get(*keys), dict | None):
            raise Invalid(f"{self.path}: `{dotted(keys)}` must be an object.")
        return found or {}

    def items(self, *keys: str | int) -> list[Json]:
        if not isinstance(found := self.get(*keys), list | None):
            raise Invalid(f"{self.path}: `{dotted(keys)}` must be a list.")
        return found or []

    def needs(self, edit: Edit) -> bool:
        match edit.kind:
            case "write":
                return bool(self.text != edit.value)
            case "set":
                return bool(self.get(*edit.keys) != edit.value)
            case "remove":
                return self.get(*edit.keys) is not None
        return (edit.value in self.items(*edit.keys)) == (edit.kind == "drop")

    def edited(self, edits: Iterable[Edit]) -> "Document":
        document = self
        for edit in edits:
            if document.needs(edit):
                document = document._apply(edit)
        return document

    def undone(self, edits: Iterable[Edit], before: "Document") -> "Document":
        """Takes back what `edits` did to `before`, and keeps what has been changed since."""
        document = self
        for edit in reversed(list(edits)):
            if edit.kind == "write":
                return before
            document = document._undo(edit, before).pruned(edit.keys, before)
        return before if before.text is None and document._body.strip() in ("", "{}") else document

    def _undo(self, edit: Edit, before: "Document") -> "Document":
        keys = edit.keys
        if edit.kind in ("add", "drop"):
            return self.edited([Edit("drop" if edit.kind == "add" else "add", keys, edit.value)])
        is_ours = edit.kind == "set" and (keys[-1] == ENTRY or self.get(*keys) == edit.value)
        document = self.edited([Edit("remove", keys)]) if is_ours else self
        is_wanted = is_ours or edit.kind == "remove"
        if not is_wanted or before.get(*keys) is None or document.get(*keys) is not None:
            return document
        document = document._with_parent(keys)
        text = (toml_text if self._is_toml else json_text).restore(document._body, keys, before._body)
        return document._checked(text, Edit("set", keys, before.get(*keys)))

    def pruned(self, keys: Keys, before: "Document") -> "Document":
        """Removes the objects and lists that were made only to hold an edit."""
        document = self
        for length in range(len(keys), 0, -1):
            if document.get(*keys[:length]) in ({}, []) and before.get(*keys[:length]) is None:
                document = document._apply(Edit("remove", tuple(keys[:length])))
        return document

    def _with_parent(self, keys: Keys) -> "Document":
        if self._is_toml or self.get(*keys[:-1]) is not None:
            return self
        return self._apply(Edit("set", tuple(keys[:-1]), {}))

    def _apply(self, edit: Edit) -> "Document":
        syntax, keys = toml_text if self._is_toml else json_text, edit.keys
        if edit.kind == "write":
            return Document(self.path, edit.value)
        if edit.kind == "drop":
            return self._apply(Edit("remove", (*keys, self.items(*keys).index(edit.value))))
        if edit.kind == "add" and self.get(*keys) is None:
            return self._apply(Edit("set", keys, [edit.value]))
        if edit.kind == "set" and not self.section(*keys[:-1]) and self.get(*keys[:-1]) is None:
            return self._apply(Edit("set", keys[:-1], {keys[-1]: edit.value}))
        try:
            if edit.kind == "remove":
                return self._checked(syntax.remove(self._body, keys), edit)
            return self._checked(
                (syntax.put if edit.kind == "set" else syntax.append)(self._body, keys, edit.value), edit
            )
        except (TOMLKitError, ValueError):
            raise self._cannot(edit) from None

    def _checked(self, body: str, edit: Edit) -> "Document":
        """The new text is taken only if it means exactly what the edit asks for."""
        new = Document(self.path, _MARK + body if (self.text or "").startswith(_MARK) else body)
        parent = wanted = deepcopy(self.data)
        for key in edit.keys[:-1]:
            parent = _at(parent, [key]) if isinstance(key, int) else parent.setdefault(key, {})
        container: Json = parent
        if edit.kind == "remove":
            del container[edit.keys[-1]]
        else:
            container[edit.keys[-1]] = edit.value if edit.kind == "set" else [*container[edit.keys[-1]], edit.value]
        # A TOML table that has no header of its own goes with the last table in it.
        if self._is_toml and edit.keys[1:] and not container and new.get(*edit.keys[:-1]) is None:
            del _at(wanted, edit.keys[:-2])[edit.keys[-2]]
        if new.data != wanted:
            raise self._cannot(edit)
        return new

    def _cannot(self, edit: Edit) -> Invalid:
        return Invalid(f"{self.path}: `{dotted(edit.keys)}` is written in a form that cannot be edited safely.")

    @property
    def _is_toml(self) -> bool:
        return self.path.suffix == ".toml"

    @property
    def _body(self) -> str:
        return (self.text or "").removeprefix(_MARK)


def dotted(keys: Keys) -> str:
    return ".".join(map(str, keys))


def _at(value: Json, keys: Keys) -> Json:
    for key in keys:
        if isinstance(value, list) and isinstance(key, int):
            value = value[key] if key < len(value) else None
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value
