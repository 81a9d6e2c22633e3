"""A schema's own keywords as their author meant them. A constraint that cannot be read is an error, never dropped."""

import json
import math
import re
from collections.abc import Callable

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject
from sayso.policy.keywords import compile_pattern
from sayso.upstreams.openapi.document import Unsupported

SINGLE = {
    *("items", "additionalProperties", "not", "contains", "propertyNames", "if", "then", "else"),
    *("unevaluatedProperties", "unevaluatedItems"),
}
LISTS = {"allOf", "anyOf", "oneOf", "prefixItems"}
NAMED = {"properties", "patternProperties", "dependentSchemas"}
"""The keywords that hold one schema, a list of them, and one for each name."""

_TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")
_NOTES = {"title": str, "description": str, "format": str, "deprecated": bool, "examples": list, "default": object}
_NUMBER = re.compile(r"[-+]?(\d+|(?P<decimal>\d*\.?\d*([eE][-+]?\d+)?))", re.ASCII)


def read_keywords(node: JsonObject) -> JsonObject:
    """Its notes and constraints. The schemas inside them are as they were written."""
    schema: JsonObject = {key: node[key] for key in node if key in _NOTES and isinstance(node[key], _NOTES[key])}
    for key, value in constraints_in(node).items():
        schema[key] = _read(key, value, _READERS[key])
    if "example" in node:
        schema.setdefault("examples", [node["example"]])
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(schema.get(exclusive), bool) and schema.pop(exclusive) and bound in schema:
            schema[exclusive] = schema.pop(bound)
    # Older drafts had one keyword for both kinds of dependency, and `required: true` on the field itself.
    for name, needs in schema.pop("dependencies", {}).items():
        kind = "dependentRequired" if isinstance(needs, list) else "dependentSchemas"
        schema[kind] = schema.get(kind, {}) | _read("dependencies", {name: needs}, _READERS[kind])
    fields = schema.get("properties", {}).items()
    if marked := [
        name for name, field in fields if isinstance(field, dict) and field.get("required") in (True, "true")
    ]:
        schema["required"] = list(dict.fromkeys([*schema.get("required", ()), *marked]))
    return {key: value for key, value in schema.items() if value != [] or key not in (*LISTS, "required")}


def constraints_in(node: JsonObject) -> JsonObject:
    """By their proper names, so that `maxlength` is `maxLength`. One with no value asks for nothing."""
    spelt = ((_PROPER_NAMES.get(key.lower()), value) for key, value in node.items())
    return {key: value for key, value in spelt if key and (value is not None or key == "const")}


def as_flag(owner: JsonObject, key: str, *, default: bool = False) -> bool:
    return default if owner.get(key) is None else bool(_read(key, owner[key], _flag))


def _read(key: str, value: Json, reader: Callable[[Json], Json]) -> Json:
    try:
        return reader(value)
    except ValueError as error:
        got = "" if isinstance(value, dict | list) else f": {shorten(json.dumps(value), 60)}"
        raise Unsupported(f"its `{key}{got}` cannot be enforced: {error}") from None


def _flag(value: Json) -> bool:
    if not _is_flag(value):
        raise ValueError("write true or false")
    return str(value).lower() == "true"


def _number(value: Json) -> int | float:
    if isinstance(value, str) and (found := _NUMBER.fullmatch(value.strip())) and re.search(r"\d", value):
        value = float(value) if found["decimal"] else int(value)
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return value
    raise ValueError("write a number, such as 2500 or 0.5")


def _count(value: Json) -> int:
    if (number := _number(value)) < 0 or number != int(number):
        raise ValueError("write a whole number that is not negative")
    return int(number)


def _step(value: Json) -> int | float:
    if (number := _number(value)) <= 0:
        raise ValueError("write a number above 0")
    return number


def _is_flag(value: Json) -> bool:
    return isinstance(value, bool | str) and str(value).lower() in ("true", "false")


def _flag_or_number(value: Json) -> bool | int | float:
    return _flag(value) if _is_flag(value) else _number(value)


def _type(value: Json) -> str | list[str]:
    listed = value if isinstance(value, list) else [value]
    kinds = list(
        dict.fromkeys("null" if one is None else one.lower() if isinstance(one, str) else "" for one in listed)
    )
    if not kinds or not set(kinds) <= set(_TYPES):
        raise ValueError(f"write one of {', '.join(_TYPES)}")
    return kinds if isinstance(value, list) else kinds[0]


def _names(value: Json) -> list[str]:
    listed = value if isinstance(value, list) else [value]
    if not all(type(name) in (str, int) for name in listed):
        raise ValueError("write a list of names")
    return list(dict.fromkeys(map(str, listed)))


def _pattern(value: Json) -> str:
    if type(value) not in (str, int):
        raise ValueError("put the pattern in quotes")
    compile_pattern(str(value))
    return str(value)


def _list(value: Json) -> list[Json]:
    if not isinstance(value, list):
        raise ValueError("write a list")
    return value


def _mapping(value: Json) -> JsonObject:
    if not isinstance(value, dict) and value != []:  # PHP writes an empty mapping as []
        raise ValueError("write a mapping")
    return dict(value)


def _dynamic_reference(value: Json) -> Json:
    raise ValueError("use `$ref`")


_READERS: dict[str, Callable[[Json], Json]] = {
    **dict.fromkeys(SINGLE, lambda value: _flag(value) if _is_flag(value) else _mapping(value)),
    **dict.fromkeys((*LISTS, "enum"), _list),
    **dict.fromkeys((*NAMED, "dependencies"), _mapping),
    **dict.fromkeys(("readOnly", "uniqueItems", "nullable"), _flag),
    **dict.fromkeys(("minimum", "maximum"), _number),
    **dict.fromkeys(
        ("exclusiveMinimum", "exclusiveMaximum"), lambda value: (_flag if _is_flag(value) else _number)(value)
    ),
    **{end + what: _count for end in ("min", "max") for what in ("Length", "Items", "Properties", "Contains")},
    **dict.fromkeys(("$dynamicRef", "$recursiveRef"), _dynamic_reference),
    "multipleOf": _step,
    "type": _type,
    "pattern": _pattern,
    "const": lambda value: value,
    "required": lambda value: [] if _is_flag(value) else _names(value),
    "dependentRequired": lambda value: {name: _names(needs) for name, needs in _mapping(value).items()},
}
_PROPER_NAMES = {key.lower(): key for key in _READERS}
