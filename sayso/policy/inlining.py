"""A schema that an agent supplies, with its references written out. A few that double each other could take years."""

from functools import reduce
from urllib.parse import unquote

from sayso.base.errors import Invalid, TooLarge, shorten
from sayso.base.values import MAX_DEPTH, Json, JsonObject

MAX_SCHEMA_BYTES, MAX_SCHEMA_PARTS = 64 * 1024, 10_000
_BY_NAME = ("properties", "patternProperties", "dependentSchemas", "dependencies")
_VALUES = ("const", "enum", "default", "examples")
_LEFT_OUT = ("$ref", "$defs", "definitions", "$dynamicRef", "$recursiveRef")


def without_references(schema: JsonObject) -> JsonObject:
    """Where a definition contains itself, the inner one takes any value."""
    count = 0

    def written_out(part: Json, within: tuple[str, ...], depth: int) -> Json:
        nonlocal count
        if (count := count + 1) > MAX_SCHEMA_PARTS or depth > MAX_DEPTH:
            most = f"{MAX_SCHEMA_PARTS:,} parts in {MAX_DEPTH} levels"
            raise TooLarge(f"With its references written out, `inputSchema` must not have more than {most}.")
        if isinstance(part, list):
            return [written_out(item, within, depth + 1) for item in part]
        if not isinstance(part, dict):
            return part
        own: JsonObject = {}
        for key, value in part.items():
            if key in _BY_NAME and isinstance(value, dict):
                own[key] = {name: written_out(one, within, depth + 2) for name, one in value.items()}
            elif key not in _LEFT_OUT:
                own[key] = value if key in _VALUES else written_out(value, within, depth + 1)
        if not isinstance(pointer := part.get("$ref"), str) or pointer in within:
            return own
        named = written_out(_target(schema, pointer), (*within, pointer), depth + 1)
        return named | own if isinstance(named, dict) else own | {"allOf": [named]}

    whole: JsonObject = written_out(schema, ("#",), 0)
    return whole


def _target(schema: JsonObject, pointer: str) -> Json:
    def below(part: Json, step: str) -> Json:
        return part[int(step) if isinstance(part, list) else step.replace("~1", "/").replace("~0", "~")]

    try:
        if pointer.startswith("#/"):
            return reduce(below, unquote(pointer[2:]).split("/"), schema)
    except (LookupError, TypeError, ValueError):
        pass
    raise Invalid(f"`inputSchema` refers to {shorten(pointer, 100)!r}, which is not a part of it.")
