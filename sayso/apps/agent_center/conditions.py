"""The policy's simpler conditions in words, for people who do not read CEL."""

import re

_FIELD = r"(?:args|context|local)\.(?P<field>\w+(?:\.\w+)*)"
_VALUE = r"""-?\d+(?:\.\d+)?|true|false|"[^"\\]*"|'[^'\\]*'"""
_VERBS = {
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    "<=": "is at most",
    ">": "is over",
    "<": "is under",
    "startsWith": "starts with",
    "endsWith": "ends with",
    "contains": "contains",
}
_QUOTES = "\"'"
_TESTS = [
    re.compile(rf"{_FIELD}\s*(?P<verb>[=!<>]=|[<>])\s*(?P<value>{_VALUE})"),
    re.compile(rf"{_FIELD}\.(?P<verb>startsWith|endsWith|contains)\((?P<value>{_VALUE})\)"),
]
_IS_GIVEN = re.compile(rf"has\({_FIELD}\)")


def in_words(condition: str) -> str:
    """Completes "when ...". Anything but plain comparisons, all joined in one way, is only referred to."""
    sign, word = ("||", " or ") if "||" in condition else ("&&", " and ")
    parts = [_part_in_words(part.strip()) for part in condition.split(sign)]
    return word.join(filter(None, parts)) if all(parts) else "it meets a condition that the policy sets"


def _part_in_words(part: str) -> str | None:
    if part == "!local.reads":
        return "it may change something"
    if given := _IS_GIVEN.fullmatch(part):
        return f"{_label(given['field'])} is given"
    for test in filter(None, (pattern.fullmatch(part) for pattern in _TESTS)):
        value = test["value"]
        return f"{_label(test['field'])} {_VERBS[test['verb']]} {f'“{value[1:-1]}”' if value[0] in _QUOTES else value}"
    return None


def _label(field: str) -> str:
    return "the " + re.sub(r"(?<=[a-z])(?=[A-Z])|[._]+", " ", field).lower()
