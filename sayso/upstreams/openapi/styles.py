"""OpenAPI's ways to write a value into a path, query, header or form."""

import json
import unicodedata
from collections.abc import Callable, Iterator
from urllib.parse import quote

from sayso.base.errors import Invalid
from sayso.base.values import Json
from sayso.upstreams.openapi.operations import Parameter

_SEPARATORS = {"spaceDelimited": "%20", "pipeDelimited": "%7C"}


def hidden(character: str) -> bool:
    """True of what a terminal would act on, or a reviewer could not see."""
    return unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp")


def as_json(value: Json) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.translate(
        {ord(one): json.dumps(one)[1:-1].replace("\x7f", r"\u007f") for one in set(text) if hidden(one)}
    )


def _plain(value: Json) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))  # JSON Schema counts 7.0 as an integer; a path does not
    return value if isinstance(value, str) else as_json(value)


def _escaped(value: Json) -> str:
    """Every reserved character is encoded, whatever `allowReserved` says: a value stays one value."""
    return quote(_plain(value), safe="")


def _parts(value: Json, explode: bool, write: Callable[[Json], str]) -> list[str]:
    if isinstance(value, dict):
        pairs = [(write(key), write(item)) for key, item in value.items()]
        return ["=".join(pair) for pair in pairs] if explode else [part for pair in pairs for part in pair]
    return [write(item) for item in value] if isinstance(value, list) else [write(value)]


def in_path(parameter: Parameter, value: Json) -> str:
    if parameter.style == "matrix":
        return "".join(f";{pair}" for pair in in_query(parameter, value))
    parts = [_escaped(as_json(value))] if parameter.style == "json" else _parts(value, parameter.explode, _escaped)
    if parameter.style == "label":
        return "." + ("." if parameter.explode else ",").join(parts)
    return ",".join(parts)


def in_header(parameter: Parameter, value: Json) -> str:
    if parameter.style == "json":
        return json.dumps(value, separators=(",", ":"))
    return ",".join(_parts(value, parameter.explode, _plain))


def in_query(parameter: Parameter, value: Json) -> list[str]:
    name = _escaped(parameter.name)
    if parameter.style == "json":
        return [f"{name}={_escaped(as_json(value))}"]
    if parameter.style == "deepObject":
        return list(_in_brackets(parameter.name, value))
    parts = _parts(value, parameter.explode, _escaped)
    if parameter.explode:
        return parts if isinstance(value, dict) else [f"{name}={part}" for part in parts]
    return [f"{name}={_SEPARATORS.get(parameter.style, ',').join(parts)}"] if parts else []


def in_form(field: Parameter, value: Json) -> list[str]:
    """By default each item of a list repeats the name, and an object is written as JSON."""
    if field.style not in ("by_type", "text"):
        return in_query(field, value)
    items = [item for item in (value if isinstance(value, list) else [value]) if item is not None]
    if field.style == "text" and any(isinstance(item, dict | list) for item in items):
        raise Invalid(f"The form's field {field.name!r} has a content type that is not JSON, so give it as text.")
    return [f"{_escaped(field.name)}={_escaped(item)}" for item in items]


def _in_brackets(name: str, value: Json) -> Iterator[str]:
    """OpenAPI defines one level, as in `card[number]`. Services that take more expect the same at each."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _in_brackets(f"{name}[{key}]", item)
    elif value is not None:
        yield f"{_escaped(name)}={_escaped(value)}"
