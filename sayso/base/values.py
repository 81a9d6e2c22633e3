"""JSON values from agents, reviewers and tools: their limits and their identity."""

import hashlib
import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from pydantic_core import from_json

from sayso.base.errors import Invalid, TooLarge

Json = Any
JsonObject = dict[str, Json]

MAX_DEPTH = 64
"""Far above what real tools use, and below the recursion limits of every parser that a value passes through."""
MAX_VALUES = 500_000
"""Keys count too. Within the limit on bytes there is room for millions of `{}`, which take gigabytes to judge."""
MAX_DIGITS = 300
"""This limits an integer. The time to read, write or compare one grows with the square of its length."""
_TOO_LONG = 10**MAX_DIGITS
_CHUNK = 256 * 1024
_SMALL_CHARACTERS, _CHARACTERS_PER_VALUE = 16_000, 16

# CEL cuts a string at NUL, so a rule would judge less than the tool receives. A lone surrogate is not UTF-8.
_UNSAFE_CHARACTER = re.compile("[\0\ud800-\udfff]")


def levels(value: Json) -> Iterator[list[Json]]:
    """The keys and values at each level of nesting, outermost first. It does not recurse, so any depth is safe."""
    level = [value]
    while level:
        yield level
        below: list[Json] = []
        for item in level:
            if isinstance(item, dict):
                below += item
                below += item.values()
            elif isinstance(item, list):
                below += item
        level = below


def is_small(value: Json) -> bool:
    """Small enough that even work in the square of its size takes milliseconds. A large one is not walked."""
    room, waiting = _SMALL_CHARACTERS, [value]
    while waiting and room >= 0:
        item = waiting.pop()
        if isinstance(item, str):
            room -= len(item)
        elif isinstance(item, dict | list) and (room := room - _CHARACTERS_PER_VALUE * len(item)) >= 0:
            waiting += [*item, *item.values()] if isinstance(item, dict) else item
        elif isinstance(item, int):
            room -= item.bit_length() // 3
    return room >= 0


def excess(value: Json) -> str | None:
    """What makes a tool's value too unwieldy to keep or to judge, if anything does."""
    count = 0
    for depth, level in enumerate(levels(value)):
        if (count := count + len(level)) > MAX_VALUES:
            return f"holds more than {MAX_VALUES:,} keys and values"
        if depth > MAX_DEPTH:
            return f"is nested more than {MAX_DEPTH} levels deep"
    return None


class ValueCounter:
    """Counts the keys and values of a JSON text as it arrives, at a small part of the cost of parsing it."""

    def __init__(self) -> None:
        self.count = 0
        self._in_string = self._escaped = False

    def feed(self, chunk: bytes) -> int:
        """Returns the count so far. It may be one too high for each chunk."""
        plain = (b"\\" + chunk if self._escaped else chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        pieces = plain.split(b'"')
        outside = b'"'.join(pieces[self._in_string :: 2]).translate(None, b" \t\r\n")
        self._in_string, self._escaped = self._in_string != (len(pieces) % 2 == 0), plain.endswith(b"\\")
        marks = len(outside) - len(outside.translate(None, b",:[{"))
        self.count += marks - outside.count(b"{}") - outside.count(b"[]")
        return self.count


def is_too_costly_to_parse(text: bytes) -> bool:
    """Whether a JSON text has over twice the values allowed. The margin is for its envelope and the counter's error."""
    if len(text) <= 2 * MAX_VALUES:
        return False
    counter = ValueCounter()
    return any(counter.feed(text[start : start + _CHUNK]) > 2 * MAX_VALUES for start in range(0, len(text), _CHUNK))


def parse_within_limits(text: str) -> Json:
    """Raises `ValueError` for text that is not JSON, or that `excess` would refuse. Too many values are not parsed."""
    if len(text) > MAX_VALUES and is_too_costly_to_parse(text.encode(errors="replace")):
        raise ValueError("it has too many values")
    if why := excess(value := from_json(text, allow_inf_nan=False)):
        raise ValueError(f"it {why}")
    return value


def check_text(text: str, what: str) -> str:
    if found := _UNSAFE_CHARACTER.search(text):
        raise Invalid(f"{what} must not contain the character U+{ord(found[0]):04X}. Remove it.")
    return text


def storable(text: str) -> str:
    """Text from a tool, made fit for a text column."""
    return _UNSAFE_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", text)


def check_value(value: Json, what: str, max_bytes: int) -> None:
    """Refuse a value that is too large, too deep, or that a rule could misread."""
    count = 0
    for depth, level in enumerate(levels(value)):
        if (count := count + len(level)) > MAX_VALUES:
            raise TooLarge(f"{what} must not hold more than {MAX_VALUES:,} keys and values.")
        if depth > MAX_DEPTH:
            raise Invalid(f"{what} must not be nested more than {MAX_DEPTH} levels deep.")
        check_text("".join(item for item in level if isinstance(item, str)), what)
        if not all(math.isfinite(item) for item in level if isinstance(item, float)):
            raise Invalid(f"{what} must not contain NaN or an infinite number.")
        if any(abs(item) >= _TOO_LONG for item in level if isinstance(item, int)):
            raise Invalid(f"{what} must not contain a number of more than {MAX_DIGITS} digits. Send it as text.")
    if (size := size_of(value)) > max_bytes:
        raise TooLarge(f"{what} must not be larger than {max_bytes:,} bytes as JSON; got {size:,}.")


def size_of(value: Json) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))


def map_leaves(value: Json, change: Callable[[Json], Json]) -> Json:
    """A copy with `change` applied to every key and scalar."""
    if isinstance(value, dict):
        return {change(key): map_leaves(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_leaves(item, change) for item in value]
    return change(value)


def digest(*values: Json) -> str:
    """Equal for values that are equal as JSON: key order does not count, 50.0 is 50, and true is not 1."""
    plain = map_leaves(values, lambda leaf: int(leaf) if isinstance(leaf, float) and leaf.is_integer() else leaf)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()


def same(left: Json, right: Json) -> bool:
    if left != right:
        return False
    # Python takes true for 1. The quick comparison of the texts settles all but 50.0 against 50.
    return json.dumps(left, sort_keys=True) == json.dumps(right, sort_keys=True) or digest(left) == digest(right)
