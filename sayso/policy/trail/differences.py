"""How two readings differ. Texts are compared word by word, so that a clock in one hides nothing beside it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sayso.base.values import Json, same
from sayso.policy.trail.names import Path, name_of, words

_TIME = r"\d\d:\d\d:\d\d"
_BREAKS = r"""\s,;&|"'<>()"""
_TOKEN = re.compile(rf"(?:\d{{4}}-\d\d-\d\d |\w{{3}}, \d\d? \w{{3}} \d{{4}} ){_TIME}|[^{_BREAKS}]+|[{_BREAKS}]+")
_CLOCK = re.compile(rf"{_TIME}|(?<!\d)1\d{{9}}(\d{{3}})?(?!\d)")
_COUNTS_TIME = {"uptime", "age", "ttl", "second"}
_ENTRY = re.compile(r"\[[^\]]*\]")
_MISSING = object()

Place = tuple[Path, int | None]
"""A value's path and, in a text, the number of a word."""


@dataclass(frozen=True)
class Difference:
    path: Path
    before: Json
    now: Json
    word: int | None = None
    is_clock: bool = False
    """It looks like the time, which two reads within one second may give alike."""

    @property
    def place(self) -> Place:
        return self.path, self.word

    @property
    def field(self) -> str:
        steps = self.path[1:] if self.path[0] == "result" else self.path
        parts = (f"[{step}]" if isinstance(step, int) else step if step[:1] == "[" else f".{step}" for step in steps)
        return "".join(parts).removeprefix(".")

    @property
    def field_of_any_entry(self) -> str:
        return _ENTRY.sub("[]", self.field)


def differences(before: Json, now: Json, path: Path = ()) -> Iterator[Difference]:
    if isinstance(before, dict) and isinstance(now, dict):
        for field in before | now:
            yield from differences(before.get(field, _MISSING), now.get(field, _MISSING), (*path, field))
    elif isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        for index, pair in enumerate(zip(before, now, strict=True)):
            yield from differences(*pair, (*path, index))
    elif before is _MISSING or now is _MISSING:
        yield Difference(path, None if before is _MISSING else before, None if now is _MISSING else now)
    elif isinstance(before, str) and isinstance(now, str):
        yield from _in_text(before, now, path) if before != now else ()
    elif not same(before, now):
        yield Difference(path, before, now, is_clock=isinstance(now, int | float) and _is_clock(path, str(now)))


def _in_text(before: str, now: str, path: Path) -> Iterator[Difference]:
    old, new = _TOKEN.findall(before), _TOKEN.findall(now)
    if len(old) != len(new):
        yield Difference(path, before, now)
        return
    for number, (was, word) in enumerate(zip(old, new, strict=True)):
        if was != word:
            yield Difference(path, before, now, number, _is_clock(path, word))


def _is_clock(path: Path, value: str) -> bool:
    return bool(_CLOCK.search(value)) or not _COUNTS_TIME.isdisjoint(words(name_of(path)))
