"""The JSON Schema keywords that Sayso checks itself, because the library's can take minutes on a small value.

Its checks also keep every other thread waiting, and Python's do not.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

import jsonschema_rs
import regex

from sayso.base.errors import shorten
from sayso.base.values import Json
from sayso.policy.patterns import translate

_BACKTRACKING_SECONDS = 0.2
"""For all the patterns of one call together, beyond a generous allowance for each text and character."""
_SECONDS_PER_TEXT, _SECONDS_PER_CHARACTER = 1e-4, 1e-6

ANY_PATTERN = "sayso:pattern"
"""Checked as `pattern` is. Under that name, the older drafts take only what is ECMAScript to the letter."""


class Keywords:
    """For checking one call. A check raises `ValueError` for a value that does not fit."""

    def __init__(self) -> None:
        self.too_slow: str | None = None
        """A pattern that ran out of time, so that nothing is known about the call."""
        self._seconds_left = _BACKTRACKING_SECONDS

    def classes(self) -> dict[str, Any]:
        checks = {"pattern": self._pattern, "uniqueItems": _unique_items, "multipleOf": _multiple_of}
        checks[ANY_PATTERN] = self._pattern
        # Draft 7 lets a validator decode these. Later drafts, and most tools, take them as notes.
        checks |= dict.fromkeys(("contentMediaType", "contentEncoding"), lambda setting, value: None)
        return {name: partial(_Keyword, check) for name, check in checks.items()}

    def _pattern(self, pattern: str, value: Json) -> None:
        if isinstance(value, str) and not self.too_slow and not self._matches(pattern, value):
            raise ValueError(f"{shorten(value, 80)!r} does not match the pattern {shorten(pattern, 200)}")

    def _matches(self, pattern: str, text: str) -> bool:
        compiled = compile_pattern(pattern)
        if not isinstance(compiled, regex.Pattern):
            return compiled.is_valid(text)
        self._seconds_left += _SECONDS_PER_TEXT + _SECONDS_PER_CHARACTER * len(text)
        began = time.thread_time()
        try:
            return bool(compiled.search(text, timeout=max(self._seconds_left, 0), concurrent=True))
        except TimeoutError:
            self.too_slow = pattern
            return True
        finally:
            self._seconds_left -= time.thread_time() - began


class _Keyword:
    def __init__(self, check: Callable[[Json, Json], None], schema: Json, setting: Json, path: Json) -> None:
        for key in schema.keys() & {"pattern", ANY_PATTERN}:
            compile_pattern(schema[key])
        self.validate = partial(check, setting)


@lru_cache(1024)
def compile_pattern(pattern: str) -> "jsonschema_rs.Validator | regex.Pattern[str]":
    """In linear time if it can be, which rules out lookarounds and backreferences. Raises `ValueError`."""
    try:
        linear = {"pattern": translate(pattern, "linear")}
        with suppress(jsonschema_rs.ValidationError):
            return jsonschema_rs.validator_for(linear, pattern_options=jsonschema_rs.RegexOptions())
        return regex.compile(translate(pattern, "backtracking"))
    except (regex.error, OverflowError, RecursionError, TypeError, ValueError) as error:
        raise ValueError(f"{shorten(repr(pattern), 100)} is not a regular expression: {error}") from None


def _unique_items(wanted: Json, value: Json) -> None:
    if wanted and isinstance(value, list):
        first: dict[Hashable, int] = {}
        for index, item in enumerate(value):
            if (earlier := first.setdefault(_identity(item), index)) != index:
                raise ValueError(f"its items must all differ, but item {index} repeats item {earlier}")


def _identity(value: Json) -> Hashable:
    """Numbers go as text, since numbers with one hash are easy to choose. 1.0 is 1, and true is not."""
    if isinstance(value, dict):
        return frozenset((key, _identity(item)) for key, item in value.items())
    if isinstance(value, list):
        return tuple(map(_identity, value))
    if isinstance(value, str):
        return value
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value).encode()


def _multiple_of(step: Json, value: Json) -> None:
    if type(value) in (int, float) and Fraction(repr(value)) % Fraction(repr(step)):
        raise ValueError(f"{shorten(repr(value), 80)} is not a multiple of {step}")
