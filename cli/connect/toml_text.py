"""Editing TOML. All text outside an edit stays as it is.

tomlkit counts the comments above a table as part of the table before it, and would remove them with that one. So a
table that has a header is cut out and put back here, line by line.
"""

import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import tomlkit

from cli.connect.files import line_end
from cli.connect.json_text import Keys
from sayso.base.values import Json


def parse(text: str) -> Json:
    return tomllib.loads(text)


def put(text: str, keys: Keys, value: Json) -> str:
    if isinstance(value, dict):
        nested = value
        for key in reversed(keys):
            nested = {key: nested}
        if appended := _appended(text, tomlkit.dumps(nested)):
            return appended
    document = tomlkit.parse(text)
    parent = _at(document, keys[:-1])
    parent[keys[-1]] = value
    return _dumped(document, text)


def append(text: str, keys: Keys, value: Json) -> str:
    _at(document := tomlkit.parse(text), keys).append(value)
    return _dumped(document, text)


def remove(text: str, keys: Keys) -> str:
    if spans := list(_spans(text, keys)):
        for start, end in reversed(spans):
            ahead, blank = text[:start], line_end(text) * 2
            is_spaced = ahead.endswith(blank) and text[end : end + 1] in ("", "\r", "\n")
            text = (ahead.removesuffix(line_end(text)) if is_spaced else ahead) + text[end:]
        return text
    del _at(document := tomlkit.parse(text), keys[:-1])[keys[-1]]
    return _dumped(document, text)


def restore(text: str, keys: Keys, earlier: str) -> str:
    """Puts a value back as `earlier` has it. A table goes under its comment, or else at the end."""
    spans = list(_spans(earlier, keys))
    table = "".join(earlier[start:end].rstrip("\r\n") + "\n" for start, end in spans)
    if not (spans and (appended := _appended(text, table))):
        return put(text, keys, _at(parse(earlier), keys))
    comment = "".join(earlier[: spans[0][0]].splitlines(keepends=True)[-1:])
    if comment.startswith("#") and text.count(comment) == 1:
        in_place = text.replace(comment, comment + _with_line_ends_of(text, table))
        with suppress(ValueError):
            if parse(in_place) == parse(appended):
                return in_place
    return appended


def _at(document: Any, keys: Keys) -> Any:
    for key in keys:
        document = document[key] if isinstance(key, int) else document.setdefault(key, {})
    return document


def _with_line_ends_of(text: str, new: str) -> str:
    return new.replace("\r\n", "\n").replace("\n", line_end(text))


def _dumped(document: tomlkit.TOMLDocument, text: str) -> str:
    return _with_line_ends_of(text, tomlkit.dumps(document))


def _appended(text: str, table: str) -> str | None:
    """None if no header can add it, as when its parent is an inline table."""
    gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
    try:
        parse(new := text + _with_line_ends_of(text, gap + table))
    except ValueError:
        return None
    return new


@dataclass
class _Table:
    keys: list[str]
    start: int
    end: int


def _spans(text: str, keys: Keys) -> Iterator[tuple[int, int]]:
    """The table and those inside it, each from its header to its last value. Neighbours are one span."""
    span = None
    for table in _tables(text):
        if table.keys[: len(keys)] == list(keys):
            span = (span[0] if span else table.start, table.end)
        elif span:
            yield span
            span = None
    if span:
        yield span


def _tables(text: str) -> list[_Table]:
    tables: list[_Table] = []
    start = end = 0
    while end < len(text):
        end = text.find("\n", end) + 1 or len(text)
        try:
            statement = parse(text[start:end])
        except ValueError:
            continue  # The value goes on in the next line.
        if text[start:end].lstrip().startswith("["):
            tables.append(_Table([], start, end))
            while isinstance(statement, dict) and statement:
                key, statement = statement.popitem()
                tables[-1].keys.append(key)
        elif statement and tables:
            tables[-1].end = end
        start = end
    return tables
