"""What Sayso goes by in a tool's definition: its shape, which is its arguments and hints without their descriptions."""

import json

from mcp import types

from sayso.base.values import Json, JsonObject, digest, map_leaves
from sayso.base.wire import Wire
from sayso.policy.fit import ToolFacts

Shapes = dict[str, str]
"""Each tool's shape by its name, as JSON text that is equal whenever the shapes are."""

_HINTS = {"read_only_hint", "destructive_hint", "idempotent_hint", "open_world_hint"}
_PROSE = {"description", "title", "summary", "examples", "example", "externalDocs", "$comment"}
_SCHEMAS_BY_NAME = {"properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"}
_VALUES = {"const", "default", "dependentRequired", "discriminator"}
_SETS = {"enum", "required", "type"}


class Difference(Wire):
    what: str
    """Such as `argument delete` or `hint readOnlyHint`."""
    before: str | None
    """As JSON. Null if it was not there."""
    after: str | None


class ToolChange(Wire):
    """How a tool differs from the one that Sayso first saw, or that an admin last accepted."""

    new: bool
    differences: list[Difference]
    digest: str
    """Names exactly this version of the tool. Send it to accept the tool."""


def contradicts_itself(tool: types.Tool) -> bool:
    """Whether it is marked both read-only and destructive."""
    return bool(tool.annotations and tool.annotations.read_only_hint and tool.annotations.destructive_hint)


def marked_as_read(tool: types.Tool) -> bool:
    return bool(tool.annotations and tool.annotations.read_only_hint) and not contradicts_itself(tool)


def facts_about(tools: dict[str, types.Tool]) -> dict[str, ToolFacts]:
    return {name: ToolFacts(tool.input_schema, marked_as_read(tool)) for name, tool in tools.items()}


def shapes_of(tools: dict[str, types.Tool]) -> Shapes:
    return {name: _shape_of(tool) for name, tool in tools.items()}


def as_tool(name: str, shape: str) -> types.Tool:
    parts = json.loads(shape)
    return types.Tool(name=name, input_schema=parts["arguments"], annotations=parts["hints"])


def change_between(name: str, before: str | None, after: str) -> ToolChange:
    old, new = _parts(before) if before else {}, _parts(after)
    differences = [
        Difference(what=what, before=old.get(what), after=new.get(what))
        for what in sorted(old.keys() | new.keys())
        if old.get(what) != new.get(what)
    ]
    return ToolChange(new=before is None, differences=differences, digest=digest(name, after)[:32])


def _shape_of(tool: types.Tool) -> str:
    hints = tool.annotations.model_dump(include=_HINTS, by_alias=True, exclude_none=True) if tool.annotations else {}
    shape = {"arguments": _without_prose(tool.input_schema), "hints": hints}
    plain = map_leaves(shape, lambda leaf: int(leaf) if isinstance(leaf, float) and leaf.is_integer() else leaf)
    return json.dumps(plain, sort_keys=True)


def _without_prose(schema: Json) -> Json:
    """An argument can be named `description` too, so only a schema's own keywords are dropped."""
    if isinstance(schema, list):
        return [_without_prose(one) for one in schema]
    if not isinstance(schema, dict):
        return schema
    kept: JsonObject = {}
    for keyword, value in schema.items():
        if keyword in _SCHEMAS_BY_NAME and isinstance(value, dict):
            kept[keyword] = {name: _without_prose(one) for name, one in value.items()}
        elif keyword in _SETS and isinstance(value, list):
            kept[keyword] = sorted(value, key=lambda one: json.dumps(one, sort_keys=True))
        elif keyword not in _PROSE:
            kept[keyword] = value if keyword in _VALUES else _without_prose(value)
    return kept


def _parts(shape: str) -> dict[str, str]:
    """The whole of a shape, in the pieces that a person compares."""
    whole = json.loads(shape)
    schema, parts = whole["arguments"], {f"hint {name}": value for name, value in whole["hints"].items()}
    for keyword, word in (("properties", "argument"), ("$defs", "definition")):
        if schema.get(keyword) and isinstance(schema[keyword], dict):
            parts |= {f"{word} {name}": one for name, one in schema.pop(keyword).items()}
    parts |= {f"schema {keyword}": value for keyword, value in schema.items()}
    return {what: json.dumps(value, ensure_ascii=False) for what, value in parts.items()}
