"""What a Python value gains or loses on its way through JSON."""

import dataclasses
import json
from collections import deque
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, RootModel

ONLY_FIELD = "p0"
"""What the model of a single parameter calls it."""

_SEQUENCES = (list, tuple, deque)
_SETS = (set, frozenset)
_KINDS = (_SEQUENCES, _SETS, Mapping, (int, float, Decimal))
"""Within one kind only the contents count. A model's `Decimal` field may have the default 0, for one."""


def hidden_part(schema: Any, path: str = "") -> str | None:
    """Names what a Pydantic core schema leaves out of JSON or masks in it, if anything."""
    if isinstance(schema, list | tuple):
        return next(filter(None, (hidden_part(one, path) for one in schema)), None)
    if not isinstance(schema, dict):
        return None
    if schema.get("type") == "dataclass-field":
        path = schema["name"]
    where = "it" if path in ("", ONLY_FIELD) else f"its field `{path}`"
    if schema.get("serialization_exclude") is True or schema.get("init_only") is True:
        return f"{where} is left out of JSON"
    if _is_of_a_secret(schema):
        return f"{where} is a secret, which JSON masks"
    if schema.get("type") == "generator":
        return f"{where} is an iterator, which can be read only once"
    for key, part in schema.items():
        if key == "fields" and isinstance(part, dict):
            found = next(filter(None, (hidden_part(field, name) for name, field in part.items())), None)
        else:
            found = None if key in ("default", "metadata") else hidden_part(part, path)
        if found:
            return found
    return None


def _is_of_a_secret(schema: dict[str, Any]) -> bool:
    """The schema of a `Secret[T]` does not name its class, only its validator."""
    validator = getattr(schema.get("function"), "__name__", None)
    return hasattr(schema.get("cls"), "get_secret_value") or validator == "validate_secret_value"


def settled(value: Any, dumped: Any) -> Any:
    """`dumped` is `value` as JSON. This puts its sets in order, so that every process writes the same text.

    It also drops a model's fields that are None only by default. They would come back as set, and a function that
    applies a patch would then clear them.
    """
    if isinstance(value, RootModel):
        return settled(value.root, dumped)
    if isinstance(dumped, list) and isinstance(value, _SEQUENCES + _SETS) and len(value) == len(dumped):
        items = [settled(*pair) for pair in zip(value, dumped, strict=True)]
        return sorted(items, key=json.dumps) if isinstance(value, _SETS) else items
    if not isinstance(dumped, dict):
        return dumped
    if isinstance(value, Mapping) and len(value) == len(dumped):
        by_key = value if value.keys() == dumped.keys() else dict(zip(dumped, value.values(), strict=True))
        return {key: settled(by_key[key], item) for key, item in dumped.items()}
    parts, unset = _parts(value) or {}, set()
    if isinstance(value, BaseModel):
        keys = {name: field.serialization_alias or name for name, field in type(value).model_fields.items()}
        unset = {key for name, key in keys.items() if name not in value.model_fields_set and parts.get(name) is None}
        parts = {keys.get(name, name): part for name, part in parts.items()}
    return {key: settled(parts.get(key), item) for key, item in dumped.items() if key not in unset}


def difference(given: Any, rebuilt: Any, path: str) -> str | None:
    """Says where `rebuilt` is not `given`. A class's own `==` is not asked, as it may skip fields."""
    ours, theirs = _parts(given), _parts(rebuilt)
    both = given, rebuilt
    is_same_kind = any(all(isinstance(one, kind) for one in both) for kind in _KINDS)
    if type(given) is not type(rebuilt) and not is_same_kind:
        return f"`{path}` would turn from {type(given).__name__} into {type(rebuilt).__name__}"
    if ours is None or theirs is None or isinstance(given, _SETS):
        return None if given == rebuilt else f"`{path}` would change"
    if ours.keys() != theirs.keys():
        return f"`{path}` would not have the same keys or attributes"
    return next(filter(None, (difference(ours[key], theirs[key], f"{path}.{key}") for key in ours)), None)


def holds_iterator(value: Any) -> bool:
    """Writing one as JSON would use it up."""
    return isinstance(value, Iterator) or any(map(holds_iterator, (_parts(value) or {}).values()))


def _parts(value: Any) -> Mapping[Any, Any] | None:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, _SEQUENCES + _SETS):
        return dict(enumerate(value))
    if isinstance(value, BaseModel):
        fields = {name: getattr(value, name, None) for name in type(value).model_fields}
        return fields | (value.model_extra or {}) | (value.__pydantic_private__ or {})
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    return None
