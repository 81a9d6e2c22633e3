"""CEL, as the policy file uses it."""

import json
import re
from functools import cache, partial
from typing import Annotated

from cel_expr_python import cel
from cel_expr_python.ext import ext_optional, ext_strings
from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from sayso.errors import shorten
from sayso.values import Json, map_leaves

_TYPES = {
    **dict.fromkeys(("args", "result", "context", "baseline"), cel.Type.DYN),
    **dict.fromkeys(("text", "error"), cel.Type.STRING),
}
_OF_CALL = ("args",)
_OF_ANSWER = ("args", "result", "text", "error")
_LIBRARY_NOISE = re.compile(r"^[A-Z_]+: (ERROR: <input>:\d+:\d+: )?| \(in container ''\)")


class Unevaluable(Exception):
    """An expression has no value for this input, as when it reads a field that is not there."""

    def __init__(self, source: str, why: str) -> None:
        super().__init__(f"`{source}` could not be evaluated: {shorten(why)}")


@cache
def _environment(names: tuple[str, ...]) -> cel.Env:
    extensions = [ext_strings.ExtStrings(), ext_optional.ExtOptional()]
    return cel.NewEnv(variables={name: _TYPES[name] for name in names}, extensions=extensions)


@cache
def _compile(source: str, names: tuple[str, ...] = tuple(_TYPES)) -> cel.Expression:
    return _environment(names).compile(source)


def _plain(message: object) -> str:
    return _LIBRARY_NOISE.sub("", str(message).partition("\n")[0])


def _checked(source: str, *, names: tuple[str, ...], boolean: bool) -> str:
    try:
        gives = _compile(source, names).return_type()
    except RuntimeError as error:
        raise ValueError(f"`{source}` is not valid CEL: {_plain(error)}. In scope: {', '.join(names)}") from None
    if boolean and gives not in (cel.Type.BOOL, cel.Type.DYN):
        raise ValueError(f"`{source}` must be true or false, but it gives {str(gives).lower()}")
    return source


def _literal_as_source(value: object) -> object:
    """YAML reads `true` and `5` as values. They are CEL as well."""
    return json.dumps(value) if isinstance(value, bool | int | float) else value


_Source = Annotated[
    str, BeforeValidator(_literal_as_source), WithJsonSchema({"type": ["string", "number", "boolean"], "format": "cel"})
]
CallValue = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_CALL, boolean=False))]
CallTest = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_CALL, boolean=True))]
RuleTest = Annotated[_Source, AfterValidator(partial(_checked, names=(*_OF_CALL, "context"), boolean=True))]
UndoValue = Annotated[_Source, AfterValidator(partial(_checked, names=(*_OF_ANSWER, "baseline"), boolean=False))]
AnswerValue = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_ANSWER, boolean=False))]
AnswerTest = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_ANSWER, boolean=True))]


def needs_context(source: str) -> bool:
    try:
        _compile(source, _OF_CALL)
    except RuntimeError:
        return True
    return False


def evaluate(source: str, **scope: Json) -> Json:
    try:
        outcome = _compile(source).eval(data=scope)
    except RuntimeError as error:  # as when its loops pass CEL's budget of 10,000 steps
        raise Unevaluable(source, _plain(error)) from None
    if outcome.type() == cel.Type.ERROR:
        raise Unevaluable(source, _plain(outcome.value()))
    value = outcome.plain_value()
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        raise Unevaluable(source, "its value is not JSON; wrap it in string()") from None
    return value


def holds(source: str, **scope: Json) -> bool:
    value = evaluate(source, **scope)
    if not isinstance(value, bool):
        raise Unevaluable(source, "it is neither true nor false")
    return value


def without_nul(value: Json) -> Json:
    """A tool's answer made safe for CEL, which would cut each string at its first NUL."""
    return map_leaves(value, lambda leaf: leaf.replace("\0", "\N{SYMBOL FOR NULL}") if isinstance(leaf, str) else leaf)
