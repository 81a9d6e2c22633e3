"""CEL, as the policy file uses it."""

import json
import re
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from functools import cache, partial, reduce
from operator import getitem
from typing import Annotated, NamedTuple

from cel_expr_python import cel
from cel_expr_python.ext import ext_optional, ext_strings
from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from sayso.base.errors import shorten
from sayso.base.values import Json, map_leaves
from sayso.policy import arithmetic
from sayso.policy.syntax_tree import LOOP_GUARD, Path, SyntaxTree

_TYPES = {
    **dict.fromkeys(("args", "local", "result", "context", "baseline", "attachments"), cel.Type.DYN),
    **dict.fromkeys(("text", "error"), cel.Type.STRING),
}
_OF_CALL = ("args",)
_OF_TEST = ("args", "local")
_OF_ANSWER = ("args", "result", "text", "error")
_LIBRARY_NOISE = re.compile(r"^([A-Z_]+: )+(<input>:\d+:\d+: )?(ValueError: )?| \(in container ''\)")
_MIXED_NUMBERS = re.compile(r"overload for '_([-+*/%]|[<>]=?|[=!]=)_' applied to '\(((u?int|double|dyn)(, )?){2}\)'")
_MISSING_VALUE = re.compile(r"Key not found in map|No value with name|Index error")
_LOOP_SECONDS = 1
"""Of processor time, for the loops of one expression. CEL counts their steps, but one step can scan megabytes."""
_running = threading.local()


class Unevaluable(Exception):
    """An expression has no value for this input, as when it reads a field that is not there."""

    def __init__(self, source: str, why: str) -> None:
        super().__init__(f"`{source}` could not be evaluated: {shorten(why)}")
        self.is_missing_value = bool(_MISSING_VALUE.match(why))


class _Program(NamedTuple):
    expression: cel.Expression
    reads: set[Path]
    names: Path | None
    """The value that it names, if it does nothing more."""


@cache
def _environment(names: tuple[str, ...] = tuple(_TYPES)) -> cel.Env:
    extensions = [ext_strings.ExtStrings(), ext_optional.ExtOptional()]
    variables = {name: _TYPES[name] for name in names}
    guard = cel.FunctionDecl(LOOP_GUARD, [cel.Overload("in_time", cel.Type.BOOL, [cel.Type.BOOL], impl=_in_time)])
    return cel.NewEnv(variables=variables, extensions=extensions, functions=[*arithmetic.functions(), guard])


def _in_time(goes_on: bool) -> bool:
    """Ends every loop once the time is up. Being Python, it also lets other threads run between the steps."""
    moment = time.thread_time()
    _running.deadline = _running.deadline or moment + _LOOP_SECONDS
    _running.is_late = moment > _running.deadline
    return goes_on and not _running.is_late


@cache
def _compile(source: str) -> _Program:
    tree = SyntaxTree(_environment().compile(source, disable_check=True).serialize())
    return _Program(_environment().deserialize(tree.rewritten()), tree.paths(), tree.as_path())


def _plain(message: object) -> str:
    return _LIBRARY_NOISE.sub("", str(message).partition("\n")[0])


@cache
def _type_of(source: str, names: tuple[str, ...]) -> cel.Type:
    """Raises `ValueError` for what the type checker refuses, except for numbers of different kinds."""
    try:
        return _environment(names).compile(source).return_type()
    except RuntimeError as error:
        faults = [line for line in str(error).splitlines() if not line.startswith(" |")]
        if fault := next((line for line in faults if not _MIXED_NUMBERS.search(line)), None):
            raise ValueError(f"`{source}` is not valid CEL: {_plain(fault)}. In scope: {', '.join(names)}") from None
        return cel.Type.DYN


def _checked(source: str, *, names: tuple[str, ...], boolean: bool) -> str:
    gives = _type_of(source, names)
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
CallTest = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_TEST, boolean=True))]
RuleTest = Annotated[_Source, AfterValidator(partial(_checked, names=(*_OF_TEST, "context"), boolean=True))]
UndoValue = Annotated[_Source, AfterValidator(partial(_checked, names=(*_OF_ANSWER, "baseline"), boolean=False))]
WatchedValue = Annotated[_Source, AfterValidator(partial(_checked, names=(*_OF_ANSWER, "attachments"), boolean=False))]
AnswerTest = Annotated[_Source, AfterValidator(partial(_checked, names=_OF_ANSWER, boolean=True))]


def is_valid(source: str) -> bool:
    """Whether a policy could have this as a test of a call."""
    try:
        _checked(source, names=_OF_TEST, boolean=True)
    except ValueError:
        return False
    return True


def needs_context(source: str) -> bool:
    try:
        _type_of(source, _OF_TEST)
    except ValueError:
        return True
    return False


def evaluate(source: str, **scope: Json) -> Json:
    program = _compile(source)
    if program.names:
        # It needs no copy, and an integer stays exact though it has more than CEL's 64 bits.
        with suppress(LookupError, TypeError):
            return reduce(getitem, program.names, scope)
    _running.deadline, _running.is_late = None, False
    try:
        outcome = program.expression.eval(data=_only(program.reads, scope))
    except RuntimeError as error:  # as when its loops pass CEL's budget of 10,000 steps
        raise Unevaluable(source, _plain(error)) from None
    if _running.is_late:
        raise Unevaluable(source, "its loops take too long on these values")
    if outcome.type() == cel.Type.ERROR:
        raise Unevaluable(source, _plain(outcome.value()))
    value = outcome.plain_value()
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        raise Unevaluable(source, "its value is not JSON; wrap it in string()") from None
    return value


def is_true(source: str, **scope: Json) -> bool:
    value = evaluate(source, **scope)
    if not isinstance(value, bool):
        raise Unevaluable(source, "it is neither true nor false")
    return value


def lacks_input(source: str, **scope: Json) -> bool:
    """Whether an expression that cannot be evaluated fails only for a value that is missing or null."""
    try:
        is_true(source, **_without_nulls(inputs_of(source, **scope)))
    except Unevaluable as error:
        return error.is_missing_value
    return True


def inputs_of(source: str, **scope: Json) -> Json:
    """The scope, cut down to what the expression can read."""
    return _only(_compile(source).reads, scope)


def _only(paths: Collection[Path], value: Json) -> Json:
    """The library copies all that it is given, and one integer that is too large for it fails the whole."""
    if () in paths or not isinstance(value, dict):
        return value
    keys = {path[0] for path in paths} & value.keys()
    return {key: _only([path[1:] for path in paths if path[0] == key], value[key]) for key in keys}


def _without_nulls(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def without_nul(value: Json) -> Json:
    """A tool's answer made safe for CEL, which would cut each string at its first NUL."""
    if "\\u0000" not in json.dumps(value):  # many times quicker than the copy
        return value
    return map_leaves(value, lambda leaf: leaf.replace("\0", "\N{SYMBOL FOR NULL}") if isinstance(leaf, str) else leaf)
