"""Editing JSON that may have comments and trailing commas. All text outside an edit stays as it is."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cli.connect.files import line_end
from sayso.base.values import Json, JsonObject

Keys = Sequence[str | int]

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*[\s\S]*?\*/")
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])")
_NEXT = re.compile(r"\S")
_REST_OF_LINE = re.compile(r"(?:[ \t]|//[^\r\n]*|/\*.*?\*/)*")
_DECODER = json.JSONDecoder()


def parse(text: str) -> Json:
    """Raises ValueError with the line and the cause."""

    def distinct(pairs: Iterable[tuple[str, Json]]) -> JsonObject:
        taken: JsonObject = {}
        for key, value in pairs:
            if key in taken:
                raise ValueError(f"it has {key!r} twice in one object")
            taken[key] = value
        return taken

    strict = _blanked(text)[1]
    return json.loads(strict, object_pairs_hook=distinct) if strict.strip() else {}


def put(text: str, keys: Keys, value: Json) -> str:
    """Sets a member of an object that exists."""
    if not _blanked(text)[1].strip():
        text += ("" if text[-1:] in ("", "\n") else line_end(text)) + "{}" + line_end(text)
    parent = _Container.at(text, keys[:-1])
    if old := parent.find(keys[-1]):
        return text[: old.value] + parent.render(value) + text[old.end :]
    return parent.insert(f"{json.dumps(keys[-1], ensure_ascii=False)}: {parent.render(value)}")


def append(text: str, keys: Keys, value: Json) -> str:
    parent = _Container.at(text, keys)
    return parent.insert(parent.render(value))


def remove(text: str, keys: Keys) -> str:
    """The comments around the member stay."""
    parent = _Container.at(text, keys[:-1])
    item = parent.item(keys[-1])
    if item.comma is not None:
        text = text[: item.comma] + text[item.comma + 1 :]
    ahead, behind = text[: item.start], text[item.end :]
    if behind.lstrip(" \t").startswith(("\r", "\n")):
        ahead, behind = ahead.rstrip(" \t").removesuffix("\n").removesuffix("\r"), behind.lstrip(" \t")
    elif item.comma is not None:
        behind = behind.lstrip(" \t")
    if item.comma is None and len(parent.items) > 1:
        comma = parent.items[-2].comma or 0
        ahead = (ahead[:comma] + ahead[comma + 1 :]).rstrip(" ") if behind[0] in "]}" else _without(ahead, comma)
    if len(parent.items) == 1 and not ahead[parent.start + 1 :].strip() and behind.lstrip()[0] in "]}":
        return ahead.rstrip() + behind.lstrip()
    return ahead + behind


def restore(text: str, keys: Keys, earlier: str) -> str:
    """Puts a member back as `earlier` has it, under its comment or else after its old neighbour."""
    old, parent = _Container.at(earlier, keys[:-1]), _Container.at(text, keys[:-1])
    item = old.item(keys[-1])
    ahead = old.items[: old.items.index(item)]
    neighbour = next(filter(None, (parent.find(one.key) for one in reversed(ahead))), None)
    comment = earlier[old.end_of_line(ahead[-1] if ahead else None) : item.start].strip()
    written = earlier[item.start : item.end].replace(line_end(earlier), line_end(text))
    return parent.insert(written, parent.items.index(neighbour) + 1 if neighbour else 0, comment)


def _without(text: str, index: int) -> str:
    return text[:index] + text[index + 1 :]


def _blanked(text: str) -> tuple[str, str]:
    """The text with spaces in place of its comments, and that with spaces in place of its trailing commas too."""
    try:
        json.loads(text)
    except ValueError:
        plain = _COMMENT.sub(lambda found: found[1] or re.sub(r"[^\r\n]", " ", found[0]), text)
        return plain, _TRAILING_COMMA.sub(lambda found: found[1] or " ", plain)
    return text, text


@dataclass(frozen=True)
class _Item:
    key: str | int
    start: int
    value: int
    end: int
    comma: int | None


@dataclass(frozen=True)
class _Container:
    """An object or an array, with where each of its items is in the text."""

    text: str
    start: int
    end: int
    items: list[_Item]

    @staticmethod
    def at(text: str, keys: Keys) -> "_Container":
        plain, strict = _blanked(text)

        def skip(index: int) -> int:
            found = _NEXT.search(plain, index)
            return found.start() if found else len(plain)

        def scan(start: int) -> _Container:
            items: list[_Item] = []
            index = skip(start + 1)
            while plain[index] not in "]}":
                key, value = len(items), index
                if plain[start] == "{":
                    key, colon = _DECODER.raw_decode(strict, index)
                    value = skip(skip(colon) + 1)
                end = _DECODER.raw_decode(strict, value)[1]
                comma = skip(end) if plain[skip(end)] == "," else None
                items.append(_Item(key, index, value, end, comma))
                index = skip(end if comma is None else comma + 1)
            return _Container(text, start, index, items)

        container = scan(skip(0))
        for key in keys:
            container = scan(container.item(key).value)
        return container

    def find(self, key: str | int) -> _Item | None:
        return next((item for item in self.items if item.key == key), None)

    def item(self, key: str | int) -> _Item:
        return {item.key: item for item in self.items}[key]

    def end_of_line(self, item: _Item | None) -> int:
        """Where an item, or the opening bracket, ends with its comma and the comments on its line."""
        found = _REST_OF_LINE.match(self.text, (item.comma or item.end - 1) + 1 if item else self.start + 1)
        assert found
        return found.start() + len(found[0].rstrip(" \t"))

    def render(self, value: Json) -> str:
        text = json.dumps(value, ensure_ascii=False, indent=None if self._is_on_one_line else self._step)
        return text.replace("\n", self._new_line)

    def insert(self, written: str, position: int | None = None, under: str = "") -> str:
        """By default it goes last. `under` is a comment that it follows, if that is still at the position."""
        position = len(self.items) if position is None else position
        text, previous, is_last = self.text, self.items[position - 1] if position else None, position == len(self.items)
        at, limit = self.end_of_line(previous), self.end if is_last else self.items[position].start
        if under and (found := re.compile(rf"{re.escape(under)}(?=\r?\n)").search(text, at, limit)):
            at = found.end()
        space = (" " if previous else "") if self._is_on_one_line else self._new_line
        written = space + written + ("," if not is_last or (previous and previous.comma) else "")
        if not self.items and "\n" not in text[self.start : self.end]:
            written += line_end(text) + self._indent_at(self.start)
        if previous and previous.comma is None:
            return text[: previous.end] + "," + text[previous.end : at] + written + text[at:]
        return text[:at] + written + text[at:]

    @property
    def _is_on_one_line(self) -> bool:
        return bool(self.items) and "\n" not in self.text[self.start : self.end]

    @property
    def _step(self) -> str:
        found = re.search(r'(?m)^[ \t]+(?=")', self.text)
        return found[0] if found else "  "

    @property
    def _new_line(self) -> str:
        has_own_line = self.items and "\n" in self.text[self.start : self.items[-1].start]
        indent = self._indent_at(self.items[-1].start) if has_own_line else self._indent_at(self.start) + self._step
        return line_end(self.text) + indent

    def _indent_at(self, index: int) -> str:
        line = self.text[self.text.rfind("\n", 0, index) + 1 : index]
        return line[: len(line) - len(line.lstrip(" \t"))]
