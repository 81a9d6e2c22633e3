"""The first line of the gate: what an agent sent, checked before it is judged."""

import json
import re
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice

import jsonschema_rs

from sayso.base.errors import Invalid, shorten
from sayso.base.values import Json, JsonObject, is_small, levels
from sayso.policy.keywords import ANY_PATTERN, Keywords
from sayso.policy.patterns import translate

_DRAFTS = re.compile(r"https?://json-schema\.org/(draft-0[467]|draft/(2019-09|2020-12))/schema#?")
_NOTES = {"title", "description", "examples", "deprecated", "readOnly", "writeOnly", "format", "$comment"}
_SCHEMAS_BY_NAME = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")
_LISTED_FAULTS, _LISTED_DEPTH = 5, 6
_NULL = {"type": "null"}


class BrokenSchema(Exception):
    """The tool's own schema cannot be applied, so nothing is known about the arguments."""


def check_arguments(schema: JsonObject, arguments: JsonObject) -> None:
    keywords = Keywords()
    try:
        # Only a pattern makes a validator keep count of one call's time, so any other is built once.
        text = json.dumps(schema)
        fits = (_validator(schema, keywords) if '"pattern"' in text else _shared_validator(text)).is_valid(arguments)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        raise BrokenSchema(shorten(str(error).partition("\n")[0])) from error
    if keywords.too_slow:
        raise BrokenSchema(f"its pattern {shorten(keywords.too_slow, 100)} takes too long on these arguments")
    if not fits:
        raise Invalid(f"The arguments do not fit the tool's schema. {'; '.join(_faults(schema, arguments))}.")


def is_usable_schema(schema: JsonObject) -> bool:
    """Whether it can be applied just as it is written, which a host's validator will try."""
    return _is_usable(json.dumps(schema))


@lru_cache(1024)
def _is_usable(schema: str) -> bool:
    try:
        jsonschema_rs.validator_for(json.loads(schema), offline=True, keywords=Keywords().classes())
    except (ValueError, jsonschema_rs.ReferencingError):
        return False
    return True


@lru_cache(1024)
def _shared_validator(schema: str) -> jsonschema_rs.Validator:
    return _validator(json.loads(schema), Keywords())


def _validator(schema: JsonObject, keywords: Keywords) -> jsonschema_rs.Validator:
    """It fetches no `$ref`. The library refuses a schema for a slip in a mere note, so such notes are left out."""
    if not _DRAFTS.fullmatch(str(schema.get("$schema"))):
        schema = {key: value for key, value in schema.items() if key != "$schema"}
    # The library matches these itself. A `$ref` that leads through one needs it as it is written.
    if '"patternProperties"' in (text := json.dumps(schema)) and "/patternProperties/" not in text:
        schema = _rewritten(schema, _with_translated_names)
    build = partial(jsonschema_rs.validator_for, offline=True, validate_formats=False, keywords=keywords.classes())
    try:
        return build(schema)
    except jsonschema_rs.ValidationError:
        return build(_rewritten(schema, _without_slips))


def _rewritten(schema: Json, change: Callable[[JsonObject], JsonObject]) -> Json:
    """A copy in which `change` has been applied to every subschema."""
    if not isinstance(schema, dict):
        return [_rewritten(part, change) for part in schema] if isinstance(schema, list) else schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _SCHEMAS_BY_NAME and isinstance(value, dict):
            copy[key] = {name: _rewritten(part, change) for name, part in value.items()}
        elif key not in ("const", "enum", "default", "examples"):
            copy[key] = _rewritten(value, change)
    return change(copy)


def _with_translated_names(schema: JsonObject) -> JsonObject:
    if not isinstance(written := schema.get("patternProperties"), dict):
        return schema
    translated: JsonObject = {}
    for pattern, part in written.items():
        key = translate(pattern, "backtracking")
        translated[key] = {"allOf": [translated[key], part]} if key in translated else part
    return schema | {"patternProperties": translated}


def _without_slips(schema: JsonObject) -> JsonObject:
    # Go writes a list or map that is empty as null.
    kept = {key: value for key, value in schema.items() if key not in _NOTES and (value is not None or key == "const")}
    if isinstance(required := kept.get("required"), list):
        kept["required"] = list(dict.fromkeys(map(str, required)))
    if isinstance(kept.get("pattern"), str):
        kept[ANY_PATTERN] = kept.pop("pattern")
    return kept


def _faults(schema: JsonObject, arguments: JsonObject) -> list[str]:
    try:
        validator = _validator(_rewritten(schema, _quick_to_explain), Keywords())
    except (ValueError, jsonschema_rs.ReferencingError):  # a `$ref` points into a choice that was rewritten
        return ["Compare them with the tool's definition"]
    # The library finds all the faults before it gives the first, and each holds a copy of its value.
    if is_small(arguments) and len(list(levels(arguments))) <= _LISTED_DEPTH:
        return list(map(_described, islice(validator.iter_errors(arguments), _LISTED_FAULTS)))
    try:
        validator.validate(arguments)
    except jsonschema_rs.ValidationError as fault:
        return [_described(fault)]
    return []


def _quick_to_explain(schema: JsonObject) -> JsonObject:
    """The library explains a failed choice by every fault of every branch, which doubles with each level."""
    for key in ("anyOf", "oneOf"):
        if isinstance(branches := schema.get(key), list):
            rest = {name: value for name, value in schema.items() if name != key}
            is_optional = len(branches) == 2 and _NULL in branches
            other = branches[0] if branches[-1] == _NULL else branches[-1]
            choice = {"if": _NULL, "else": other} if is_optional else {"not": {"not": {key: branches}}}
            schema = rest | {"allOf": [*rest.get("allOf", ()), choice]}
    return schema


def _described(fault: jsonschema_rs.ValidationError) -> str:
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in fault.instance_path)
    match fault.kind:
        case jsonschema_rs.ValidationErrorKind.Not({"not": {"anyOf": forms} | {"oneOf": forms}}):
            many = "exactly one" if "oneOf" in fault.kind.value["not"] else "one"
            why = f"it must fit {many} of {json.dumps(forms, default=str)}"
        case _:
            why = fault.message
    return f"arguments{shorten(place, 120)}: {shorten(why)}"


def parse_confidence(value: Json) -> float:
    if value is None:
        return 0.0
    try:
        if not isinstance(value, bool) and 0 <= (number := float(value)) <= 1:
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise Invalid(f"confidence must be a number from 0 to 1, such as 0.8; got {shorten(repr(value), 60)}.")
