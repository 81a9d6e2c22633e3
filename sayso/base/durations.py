"""Lengths of time as people write them: 30s, 2d, 1h30m, 2 days."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

_UNITS = {
    name: length
    for names, length in {
        "ms millisecond milliseconds": timedelta(milliseconds=1),
        "s sec secs second seconds": timedelta(seconds=1),
        "m min mins minute minutes": timedelta(minutes=1),
        "h hr hrs hour hours": timedelta(hours=1),
        "d day days": timedelta(days=1),
        "w week weeks": timedelta(weeks=1),
    }.items()
    for name in names.split()
}
_PART = re.compile(r"\s*(\d{1,9}(?:\.\d+)?)\s*([a-z]+)\s*")
_LONGEST = timedelta(days=3650)


def parse_duration(value: object) -> timedelta:
    if isinstance(value, timedelta):
        return value
    text = str(value).lower()
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        raise ValueError(f"{value!r} is not a length of time. Write a number and a unit, such as 30s, 15m, 4h or 2d")
    seconds = sum(float(count) * _UNITS[unit].total_seconds() for count, unit in parts)
    if not 0.001 <= seconds <= _LONGEST.total_seconds():
        raise ValueError(f"{value!r} must be from 1ms to {_LONGEST.days}d")
    return timedelta(seconds=seconds)


Duration = Annotated[
    timedelta, BeforeValidator(parse_duration), WithJsonSchema({"type": "string", "examples": ["30s", "2d"]})
]
