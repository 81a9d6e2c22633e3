"""Rewriting a tool's schemas: `confidence` and `reasoning` on the way in, and room for a verdict on the way out."""

from collections.abc import Iterator, Set
from copy import deepcopy
from typing import NamedTuple
from urllib.parse import unquote

from sayso.base.values import Json, JsonObject, levels

CONFIDENCE = {
    "type": "number",
    "minimum": 0,
    "maximum": 1,
    "description": (
        "The probability that a careful person who saw what you saw would approve exactly these arguments. Of 100 "
        "calls that you rate 0.9, about 90 should be right. Go lower when you inferred or guessed a value. A low "
        "number costs nothing: a person takes a look. Never raise it to get a call through."
    ),
}
REASONING = {
    "type": "string",
    "description": "For the reviewer, in one or two plain sentences: why this call, on what evidence, and any doubt.",
}
VERDICT = {
    "type": "object",
    "description": "Sayso's verdict, when the call did not run at once.",
    "properties": {"status": {"type": "string"}, "actionId": {"type": "string"}, "message": {"type": "string"}},
    "required": ["status", "actionId", "message"],
}

_COMBINATORS = ("allOf", "anyOf", "oneOf")
_DEFINITIONS = ("$defs", "definitions")
_DATA = ("const", "enum", "default", "examples")
_NAMED_SCHEMAS = (*_DEFINITIONS, "properties", "patternProperties", "dependentSchemas")
_UNMOVABLE = ("$id", "$dynamicRef", "$recursiveRef")


class GateFields(NamedTuple):
    confidence: str
    reasoning: str


def gate_fields(schema: JsonObject) -> GateFields:
    """The names under which a tool takes Sayso's two fields. A tool's own `confidence` or `reasoning` is left alone."""
    own = {name for branch in _branches(schema, schema) for name in _properties(branch)}
    prefix = ""
    while own & {f"{prefix}confidence", f"{prefix}reasoning"}:
        prefix += "gate_"
    return GateFields(f"{prefix}confidence", f"{prefix}reasoning")


def with_gate_fields(schema: JsonObject, hidden: Set[str] = frozenset()) -> JsonObject:
    """`hidden` are arguments that Sayso fills in. No combinator is added, as some model APIs refuse one at the root."""
    names, widened = gate_fields(schema), deepcopy(schema)
    for branch in _branches(widened, widened):
        kept = {name: value for name, value in _properties(branch).items() if name not in hidden}
        closed = any(branch.get(key, True) is not True for key in ("additionalProperties", "unevaluatedProperties"))
        if branch is widened or closed:
            kept |= {names.confidence: CONFIDENCE, names.reasoning: REASONING}
        if kept or "properties" in branch:
            branch["properties"] = kept
        if isinstance(branch.get("required"), list):
            branch["required"] = [name for name in branch["required"] if name not in hidden]
    return widened


def with_verdict(schema: JsonObject | None) -> JsonObject | None:
    """Official clients throw when a reply does not fit the output schema. One that cannot be widened is dropped."""
    if schema is None or schema.get("type") != "object":
        return None
    original = deepcopy(schema)
    original.pop("$id", None)
    if any(isinstance(item, str) and item in _UNMOVABLE for level in levels(original) for item in level):
        return None
    for part in _subschemas(original):
        if isinstance(ref := part.get("$ref"), str):
            if ref != "#" and not ref.startswith("#/"):
                return None
            if ref.split("/")[1:2] not in [[name] for name in _DEFINITIONS]:
                part["$ref"] = f"#/anyOf/0{ref[1:]}"
    hoisted = {key: original.pop(key) for key in ("$schema", *_DEFINITIONS) if key in original}
    return {"type": "object", "anyOf": [original, VERDICT], **hoisted}


def _properties(schema: JsonObject) -> JsonObject:
    return properties if isinstance(properties := schema.get("properties"), dict) else {}


def _branches(schema: Json, root: JsonObject, seen: set[int] | None = None) -> Iterator[JsonObject]:
    """Every schema that applies to the arguments object itself."""
    seen = set() if seen is None else seen
    if not isinstance(schema, dict) or id(schema) in seen:
        return
    seen.add(id(schema))
    below = [_referred(schema.get("$ref"), root), schema.get("then"), schema.get("else")]
    below += [part for key in _COMBINATORS if isinstance(schema.get(key), list) for part in schema[key]]
    yield schema
    for part in below:
        yield from _branches(part, root, seen)


def _referred(ref: Json, root: JsonObject) -> Json:
    if not isinstance(ref, str) or not ref.startswith("#/"):
        return None
    found: Json = root
    for step in unquote(ref).split("/")[1:]:
        found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, dict) else None
    return found


def _subschemas(schema: Json) -> Iterator[JsonObject]:
    if isinstance(schema, list):
        for part in schema:
            yield from _subschemas(part)
    elif isinstance(schema, dict):
        yield schema
        for key, value in schema.items():
            if key not in _DATA:
                named = key in _NAMED_SCHEMAS and isinstance(value, dict)
                yield from _subschemas(list(value.values()) if named else value)
