"""JSON Schema's patterns are ECMAScript's, and the engines here read parts of them differently.

Those parts are spelt out in a form that each engine takes. What ECMAScript lacks, such as `(?i)`, is left as it is.
"""

import re
from itertools import pairwise
from typing import Literal

Engine = Literal["linear", "backtracking"]

_SPACES = [(0x9, 0xD), (0x20, 0x20), (0xA0, 0xA0), (0x1680, 0x1680), (0x2000, 0x200A), (0x2028, 0x2029)]
_SPACES += [(0x202F, 0x202F), (0x205F, 0x205F), (0x3000, 0x3000), (0xFEFF, 0xFEFF)]
_RANGES = {"d": [(0x30, 0x39)], "w": [(0x30, 0x39), (0x41, 0x5A), (0x5F, 0x5F), (0x61, 0x7A)], "s": _SPACES}
_POSIX = {"[:alpha:]": "A-Za-z", "[:alnum:]": "0-9A-Za-z", "[:digit:]": "0-9", "[:xdigit:]": "0-9A-Fa-f"}
_POSIX |= {"[:lower:]": "a-z", "[:upper:]": "A-Z", "[:space:]": r"\t-\r\x20", "[:punct:]": r"!-/:-@\x5B-`{-\x7E"}
"""Servers written in Go use these."""
_LAST = 0x10FFFF
_WORD = "[0-9A-Z_a-z]"
_BOUNDARIES = {
    "linear": {r"\b": r"(?-u:\b)", r"\B": r"(?-u:\B)"},
    "backtracking": {
        r"\b": f"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))",
        r"\B": f"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
    },
}

_ESCAPE = r"\\(?:u[Dd][89ABab]\w\w\\u[Dd][C-Fc-f]\w\w|[upPx]\{[^}]*\}|u\w{4}|x\w\w|c[A-Za-z]|k<\w+>|0(?!\d)|.)"
_MEMBER = re.compile(rf"{_ESCAPE}|\[:\^?[a-z]+:\]|.", re.S)
# `[^]` is any character, but in `[^]]`, which ECMAScript refuses, the first `]` is a member.
_CLASS = r"\[\^?(?:\](?=[^\[]*\]))?(?:\\.|\[:\^?[a-z]+:\]|[^\]\\])*+\]"
_TOKEN = re.compile(rf"{_ESCAPE}|{_CLASS}|\((?:\?P?<\w+>|\?)?|.", re.S)
_LINE_FLAGS = re.compile(r"\(\?[a-z]*[ms][a-z]*[-:)]")


def translate(pattern: str, engine: Engine) -> str:
    """Raises `ValueError` for an escape that names no character."""
    tokens = _TOKEN.findall(pattern)
    groups = [token for token in tokens if token[0] == "(" and token != "(?"]
    known = {rf"\k{group[group.index('<') :]}": rf"(?:\{n})" for n, group in enumerate(groups, 1) if group != "("}
    if any(token in known for token in tokens):  # One engine takes no numbered reference beside a named group.
        known |= dict.fromkeys(groups, "(")
    known |= _BOUNDARIES[engine]
    if not _LINE_FLAGS.search(pattern):
        # Python's `$` also matches before a last line break.
        known |= {".": r"[^\n\r\u2028\u2029]", "$": "$" if engine == "linear" else r"$(?!\n)"}
    return "".join(known.get(token) or _outside_class(token) for token in tokens)


def _outside_class(token: str) -> str:
    if token[0] == "[" and len(token) > 1:
        return _class(token)
    return f"[{ranges}]" if (ranges := _shorthand(token)) else _character(token)


def _class(token: str) -> str:
    negated = token[1] == "^"
    members = _MEMBER.findall(token[1 + negated : -1])
    if not members:
        return f"[{'' if negated else '^'}{_code(0)}-{_code(_LAST)}]"
    written, at = [], 0
    while at < len(members):
        low, *rest = members[at : at + 3]
        is_range = len(rest) == 2 and rest[0] == "-" and not (_is_set(low) or _is_set(rest[1]))
        written.append(f"{_member(low)}-{_member(rest[1])}" if is_range else _member(low))
        at += 3 if is_range else 1
    return f"[{'^' if negated else ''}{''.join(written)}]"


def _member(member: str) -> str:
    if member in ("[", "]", "&", "~", "^", "-"):  # Rust's classes give these a meaning.
        return _code(ord(member))
    return _code(8) if member == r"\b" else _POSIX.get(member) or _shorthand(member) or _character(member)


def _is_set(member: str) -> bool:
    return bool(_shorthand(member)) or member.startswith((r"\p", r"\P", "[:"))


def _shorthand(token: str) -> str | None:
    """The ranges of an escape such as `\\d`. A capital letter stands for every other character."""
    if len(token) != 2 or token[0] != "\\" or (ranges := _RANGES.get(token[1].lower())) is None:
        return None
    if token[1].isupper():
        bounded = [(-1, -1), *ranges, (_LAST + 1, _LAST + 1)]
        ranges = [(low + 1, high - 1) for (_, low), (high, _) in pairwise(bounded)]
    return "".join(f"{_code(low)}-{_code(high)}" for low, high in ranges)


def _character(token: str) -> str:
    if token.startswith((r"\u{", r"\x{")):
        return _code(int(token[3:-1], 16))
    if token.startswith(r"\u") and len(token) == 12:
        return _code(ord(bytes.fromhex(token.replace(r"\u", "")).decode("utf-16-be")))
    if token.startswith(r"\c") and len(token) == 3:
        return _code(ord(token[2]) % 32)
    if token == r"\0":
        return _code(0)
    return _code(ord(token[1])) if len(token) == 2 and token[0] == "\\" and not token[1].isalnum() else token


def _code(point: int) -> str:
    return rf"\u{point:04X}" if point <= 0xFFFF else chr(point)
