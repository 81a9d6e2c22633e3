"""Verdicts from a CSV or JSON file, as spreadsheets and scripts save them."""

import codecs
import csv
import io
import json
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from sayso.base.errors import Invalid, TooLarge, shorten
from sayso.base.values import Json, JsonObject
from sayso.features.trust.evidence import Evidence, tally

MAX_BYTES = 50_000_000
_TITLE_LINES = 50
"""How far down the header may be."""
_REQUIRED = {"actiontype": "actionType", "confidence": "confidence", "correct": "correct"}
_FIELDS = {*_REQUIRED, "reviewchance"}
_RIGHT = {"true", "t", "yes", "y", "1", "1.0", "approved"}
_WRONG = {"false", "f", "no", "n", "0", "0.0", "rejected", "edited", "undone"}

_Rows = Iterator[tuple[str, JsonObject]]
"""Each row's place in the file, and its values by folded field name."""


def read_verdicts(source: bytes, name: str) -> dict[str, Evidence]:
    """Returns the evidence for each action type."""
    if len(source) > MAX_BYTES:
        raise TooLarge(f"{name} is larger than {MAX_BYTES:,} bytes. Keep only the columns that are read, or split it.")
    counts: defaultdict[str, Counter[tuple[float, float, bool | None]]] = defaultdict(Counter)
    try:
        for place, row in _rows(_decode(source)):
            try:
                counts[_type(row["actiontype"])][_chance(row), _confidence(row), _verdict(row)] += 1
            except Invalid as error:
                raise Invalid(f"{place}: {error}") from None
        if not counts:
            raise Invalid("it has no verdicts.")
        _refuse_near_twins(list(counts))
    except Invalid as error:
        raise Invalid(f"{name}: {error}") from None
    return {action_type: _evidence(counts[action_type]) for action_type in sorted(counts)}


def _evidence(counts: Counter[tuple[float, float, bool | None]]) -> Evidence:
    by_chance = defaultdict(list)
    for (chance, confidence, correct), count in counts.items():
        by_chance[chance].append((confidence, *(count * (correct is kind) for kind in (True, False, None))))
    if len(by_chance) > 100:
        raise Invalid("An action type may have at most 100 different values of reviewChance. Round them.")
    # Where no call happened to be drawn for review, the reviewed rows alone would hide that there were any.
    if (least := min(by_chance)) < 1 and all(correct is not None for *_, correct in counts):
        raise Invalid("With a reviewChance below 1, list the calls that were not reviewed too, with `correct` empty.")
    return [tally(*zip(*rows, strict=True), weight=least / chance) for chance, rows in by_chance.items()]


def _verdict(row: JsonObject) -> bool | None:
    """Returns None for a call that was left out of a sample."""
    return None if row["correct"] in (None, "") and _chance(row) < 1 else _correct(row["correct"])


def _decode(source: bytes) -> str:
    if source.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise Invalid("this is a workbook or an archive. Save the verdicts as CSV.")
    try:
        text = source.decode("utf-16" if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
    except UnicodeDecodeError:
        text = source.decode("cp1252", errors="replace")  # what Excel's plain CSV is on Windows
    if "\0" in text:
        raise Invalid("this is not text. Save it as UTF-8.")
    return re.sub("\r\n?", "\n", text.replace("\ufeff", ""))


def _rows(text: str) -> _Rows:
    lines = text.split("\n")
    for index, line in enumerate(islice(lines, _TITLE_LINES)):
        if re.match(r'\s*(\{\s*("|$)|\[\s*(\{|\]|$))', line):
            return _json_rows("\n" * index + "\n".join(lines[index:]))
        for delimiter in ",;\t|":
            if _REQUIRED.keys() <= set(map(_fold, line.split(delimiter))):
                return _csv_rows(lines, index, delimiter)
    if not text.strip():
        raise Invalid("it is empty.")
    nearest = max((set(map(_fold, re.split("[,;\t|]", line))) for line in lines[:_TITLE_LINES]), key=_known)
    missing = ", ".join(name for folded, name in _REQUIRED.items() if folded not in nearest) or "one separator"
    raise Invalid(
        f"expected JSON lines, or CSV with the columns actionType, confidence and correct; it lacks {missing}."
    )


def _known(names: set[str]) -> int:
    return len(names & _REQUIRED.keys())


def _csv_rows(lines: list[str], start: int, delimiter: str) -> _Rows:
    text = io.StringIO("\n".join(lines[start:]))
    csv.field_size_limit(MAX_BYTES)  # another column may hold a whole email
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        titles = next(reader)
        header = _names(titles, f"line {start + 1}")
        for cells in reader:
            place = f"line {start + reader.line_num}"
            # Files that were joined repeat their header, and Markdown has a rule under it and a fence around it.
            if cells == titles or not "".join(cells).strip(string.whitespace + "-:`"):
                continue
            if "".join(cells[len(header) :]).strip():
                raise Invalid(f"{place}: it has more values than the header. Quote any that has a {delimiter!r} in it.")
            yield place, _complete(dict(zip(header, cells, strict=False)), place)
    except csv.Error as error:
        raise Invalid(f"line {start + reader.line_num}: a quotation mark is out of place ({error}).") from None


def _json_rows(text: str) -> _Rows:
    """Objects one after another, or in a list."""
    decoder, token = json.JSONDecoder(), re.compile(r"[^\s,]")
    line, counted, end = 1, 0, 0
    while found := token.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise Invalid(f"line {error.lineno}: this is not valid JSON: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise Invalid(f"line {line}: a value is too long or nested too deeply.") from None
        for number, row in enumerate(value, 1) if isinstance(value, list) else [(0, value)]:
            place = f"item {number}" if number else f"line {line}"
            if not isinstance(row, dict):
                raise Invalid(f"{place}: expected an object with actionType, confidence and correct.")
            yield place, _complete(dict(zip(_names(list(row), place), row.values(), strict=True)), place)


@lru_cache(1000)
def _fold(name: str) -> str:
    return re.sub(r"""[\s_"'-]""", "", name).casefold()


def _names(titles: list[str], place: str) -> list[str]:
    names = list(map(_fold, titles))
    if twice := [name for name in _FIELDS if names.count(name) > 1]:
        raise Invalid(f"{place}: {titles[names.index(twice[0])].strip()} is there twice.")
    return names


def _complete(row: JsonObject, place: str) -> JsonObject:
    if missing := [name for folded, name in _REQUIRED.items() if folded not in row]:
        raise Invalid(f"{place}: it has no {' or '.join(missing)}.")
    return row


def _type(value: Json) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or not (name := str(value).strip()):
        raise Invalid(f"actionType must be a name; got {_quote(value)}.")
    return name.encode(errors="replace").decode()


def _confidence(row: JsonObject) -> float:
    """As at the gate, a missing one counts as 0."""
    return _share(row["confidence"], "confidence", missing=0.0)


def _chance(row: JsonObject) -> float:
    if (chance := _share(row.get("reviewchance"), "reviewChance", missing=1.0)) < 1e-6:
        raise Invalid("reviewChance must be at least 0.000001.")
    return chance


def _share(value: Json, what: str, *, missing: float) -> float:
    if not (text := "" if value is None else str(value).strip().replace(",", ".")):
        return missing
    try:
        # Dividing by 100 would put 57% just below 0.57.
        if 0 <= (number := float(f"{text[:-1].strip()}e-2" if text.endswith("%") else text)) <= 1:
            return number
    except ValueError:
        pass
    raise Invalid(f"{what} must be a number from 0 to 1, or a percentage such as 95%; got {_quote(value)}.")


def _correct(value: Json) -> bool:
    if (word := str(value).strip().casefold()) not in _RIGHT and word not in _WRONG:
        raise Invalid(f"correct must be true or false; got {_quote(value)}. Leave out calls that have no verdict.")
    return word in _RIGHT


def _refuse_near_twins(names: list[str]) -> None:
    first: dict[str, str] = {}
    for name in names:
        if (other := first.setdefault(name.casefold(), name)) != name:
            raise Invalid(f"the action types {_quote(other)} and {_quote(name)} differ only in letter case.")


def _quote(value: Json) -> str:
    return "nothing" if value in (None, "") else shorten(repr(value), 60)
