"""OpenAPI's schemas as JSON Schema 2020-12, for what a client sends."""

import re
from collections.abc import Iterator
from itertools import islice

from sayso.base.values import Json, JsonObject
from sayso.upstreams.openapi.document import Unsupported, target
from sayso.upstreams.openapi.keywords import LISTS, NAMED, SINGLE, read_keywords

MAX_VALUES = 100_000
"""In one operation's schema. References and aliases let a small document stand for a huge one."""
_INLINE_VALUES = 300
"""A larger schema goes to `$defs`, so that using it many times costs no more than using it once."""

_NOTES = {"title", "description", "default", "examples", "deprecated", "format", "readOnly"}
_TOGETHER = ({"if", "then", "else"}, {"contains", "minContains", "maxContains"})
"""Each of these means nothing, or something else, beside another schema's companions."""


class Schemas:
    """Converts each named schema of a document once. Results share their parts, so treat them as read-only."""

    def __init__(self, document: JsonObject) -> None:
        self._document = document
        self._converted: dict[str, JsonObject] = {}
        self._small: set[str] = set()
        self._open: set[str] = set()
        self._pointers: dict[str, str] = {}
        self._references: dict[str, str] = {}

    def whole(self, node: Json) -> JsonObject:
        """The schema with its own type and fields in view, and not behind a `$ref`."""
        return self._opened(self._convert(_bounded(node)))

    def self_contained(self, root: JsonObject) -> JsonObject:
        definitions: JsonObject = {}
        waiting, count = [root], 0
        while waiting:
            for value in _walk(waiting.pop()):
                if (count := count + 1) > MAX_VALUES:
                    raise Unsupported(f"its schema has more than {MAX_VALUES:,} values")
                pointer = value.get("$ref") if isinstance(value, dict) else None
                if not isinstance(pointer, str) or pointer not in self._references:
                    continue
                if (name := pointer.removeprefix("#/$defs/")) not in definitions:
                    definitions[name] = self._named(self._references[pointer])
                    waiting.append(definitions[name])
        return root | {"$defs": definitions} if definitions else root

    def _convert(self, node: Json) -> JsonObject:
        if isinstance(node, bool):
            return {} if node else {"not": {}}
        if not isinstance(node, dict):
            raise Unsupported("one of its schemas is not a mapping")
        written = read_keywords(node)
        schema = {key: value for key, value in written.items() if key not in ("$ref", "allOf", "nullable")}
        for key, value in schema.items():
            if key in SINGLE:
                schema[key] = value if isinstance(value, bool) else self._convert(value)
            elif key in LISTS:
                schema[key] = [self._convert(branch) for branch in value]
            elif key in NAMED:
                schema[key] = {name: self._convert(field) for name, field in value.items()}
        if "oneOf" in schema and "discriminator" in node:
            # With a discriminator the branches may overlap, and "exactly one" would refuse good values.
            branches = schema.pop("oneOf")
            schema = _both(schema, {"anyOf": branches})
        if "$ref" in node:
            schema = _both(schema, self._refer(node["$ref"]))
        for part in written.get("allOf", ()):
            schema = _both(schema, self._opened(self._convert(part)))
        schema = _without_read_only(schema)
        return _or_null(schema) if written.get("nullable") else schema

    def _refer(self, reference: Json) -> JsonObject:
        target(self._document, reference)
        if reference not in self._open:
            schema = self._named(reference)
            if reference in self._small or schema.get("readOnly"):
                return schema
        if reference not in self._pointers:
            pointer = "#/$defs/" + re.sub(r"[^A-Za-z0-9_.-]", "_", reference.rpartition("/")[2])
            pointer += f"_{len(self._pointers)}" if pointer in self._references else ""
            self._pointers[reference], self._references[pointer] = pointer, reference
        return {"$ref": self._pointers[reference]}

    def _named(self, reference: str) -> JsonObject:
        if reference not in self._converted:
            self._open.add(reference)
            try:
                schema = self.whole(target(self._document, reference))
            finally:
                self._open.remove(reference)
            if reference in self._pointers and schema.get("$ref") == self._pointers[reference]:
                raise Unsupported(f"{reference} is defined as itself")
            self._converted[reference] = schema
            if _within(schema, _INLINE_VALUES):
                self._small.add(reference)
        return self._converted[reference]

    def _opened(self, schema: JsonObject) -> JsonObject:
        reference = self._references.get(schema.get("$ref", ""))
        if reference is None or reference in self._open:
            return schema
        return _both({key: value for key, value in schema.items() if key != "$ref"}, self._named(reference))


def _walk(value: Json) -> Iterator[Json]:
    waiting = [value]
    while waiting:
        yield (item := waiting.pop())
        if isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item


def _within(value: Json, limit: int) -> bool:
    return not list(islice(_walk(value), limit, limit + 1))


def _bounded(node: Json) -> Json:
    if not _within(node, MAX_VALUES):
        raise Unsupported(f"its schema has more than {MAX_VALUES:,} values")
    return node


def _both(first: JsonObject, second: JsonObject) -> JsonObject:
    """One schema that asks what both do. What cannot be joined stays under `allOf`."""
    joined, rest = dict(first), {}
    apart = {key for keys in _TOGETHER if keys & first.keys() for key in keys}
    for key, value in second.items():
        if key in apart:
            rest[key] = value
        elif key not in joined:
            joined[key] = value
        elif key == "properties":
            mine = joined[key]
            joined[key] = mine | {name: _both(mine.get(name, {}), field) for name, field in value.items()}
        elif key == "required":
            joined[key] = list(dict.fromkeys([*joined[key], *value]))
        elif key == "type" and (shared := [kind for kind in types_of(first) if kind in types_of(second)]):
            joined[key] = shared if len(shared) > 1 else shared[0]
        elif key not in _NOTES and joined[key] != value:
            rest[key] = value
    return joined | {"allOf": [*joined.get("allOf", []), rest]} if rest else joined


def types_of(schema: JsonObject) -> list[str]:
    kind = schema.get("type", [])
    return [kind] if isinstance(kind, str) else list(kind)


def _without_read_only(schema: JsonObject) -> JsonObject:
    """A read-only field is kept as one that nothing fits, so that a later `allOf` cannot require it again."""
    hidden = [name for name, field in schema.get("properties", {}).items() if field.get("readOnly")]
    if not hidden:
        return schema
    return schema | {
        "properties": schema["properties"] | {name: {"readOnly": True, "not": {}} for name in hidden},
        "required": [name for name in schema.get("required", []) if name not in hidden],
    }


def _or_null(schema: JsonObject) -> JsonObject:
    if schema.keys() & {"$ref", "allOf", "anyOf", "oneOf", "const"}:
        notes = {key: value for key, value in schema.items() if key in _NOTES}
        return notes | {"anyOf": [schema, {"type": "null"}]}
    if "type" in schema and "null" not in types_of(schema):
        schema = schema | {"type": [*types_of(schema), "null"]}
    if "enum" in schema and None not in schema["enum"]:
        schema = schema | {"enum": [*schema["enum"], None]}
    return schema
