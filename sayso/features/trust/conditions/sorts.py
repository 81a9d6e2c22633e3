"""The sorts of value that a condition can limit. Each groups its values, and tests for the groups that were seen."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject

MOST_LISTED = 30
DECIMAL = re.compile(r"-?\d{1,15}(\.\d+)?", re.ASCII)
_PLAIN_WORD = r"[A-Za-z0-9_@%+=:,./-]+"


@dataclass(frozen=True)
class Test:
    source: str
    """A CEL expression."""
    words: str
    """What it says of its value, such as "is from 1 to 80"."""


def literal(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def one_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _matches(name: str, pattern: str) -> str:
    text = f'r"^{pattern}$"' if pattern.isprintable() and '"' not in pattern else literal(f"^{pattern}$")
    return f"{name}.matches({text})"


def _escaped(text: str) -> str:
    return re.sub(r"([\\.^$|?*+()\[\]{}])", r"\\\1", text)


def _commonest(groups: Iterable[str], at_least: int) -> list[str]:
    return sorted(group for group, count in Counter(groups).most_common(MOST_LISTED) if count >= at_least)


class Sort:
    """The base is an option: each value is a group of its own."""

    def groups(self, value: Json) -> list[str] | None:
        """None for a value that is not of this sort."""
        return [literal(value)]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        """A test of the variable `name` that holds for most of these values, and for no group that is `refused`."""
        if not (listed := _commonest(self._groups_of(values), 1)):
            return None
        shown = ["empty" if one in ('""', "null") else shorten(one, 80) for one in listed]
        source = f"{name} in [{', '.join(listed)}]" if listed[1:] else f"{name} == {listed[0]}"
        return Test(source, f"is {one_of(list(dict.fromkeys(shown)))}")

    def _groups_of(self, values: Sequence[Json]) -> list[str]:
        return [group for value in values for group in self.groups(value) or ()]


def number_in(value: Json) -> float | None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 2**53
    return float(value) if is_number or (isinstance(value, str) and DECIMAL.fullmatch(value)) else None


class Number(Sort):
    def groups(self, value: Json) -> list[str] | None:
        return None if number_in(value) is None else []

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        numbers = [int(one) if one.is_integer() else one for one in map(float, values)]
        low, high = min(numbers), max(numbers)
        name = f"double({name})" if any(isinstance(value, str) for value in values) else name
        words = f"is from {low:,} to {high:,}" if low < high else f"is {low:,}"
        return Test(f"{name} >= {low} && {name} <= {high}", words)


class Recipients(Sort):
    """Mail addresses, grouped by domain. A `%` or `!` can route mail onwards, so no address with one is covered."""

    def groups(self, value: Json) -> list[str] | None:
        if not (isinstance(value, str) and re.fullmatch(self._pattern(r"[a-z0-9.-]+"), value, re.ASCII)):
            return None
        return re.findall(r"@([a-z0-9.-]+)", value.lower())

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        if not (domains := _commonest(self._groups_of(values), 2)):
            return None
        return Test(_matches(name, self._pattern("|".join(map(_escaped, domains)))), f"is at {one_of(domains)}")

    def _pattern(self, domain: str) -> str:
        address = rf"[\w.+'-]+@(?:{domain})"
        one = rf"(?:{address}|[^@<>,;\r\n]*<{address}>)"
        return rf"(?i:{one}(?:[,;] ?{one})*)"


class Link(Sort):
    _REST = r"(?:[/?#][^\s\\]*)?"

    def groups(self, value: Json) -> list[str] | None:
        found = isinstance(value, str) and re.fullmatch(rf"(https?://[A-Za-z0-9.-]+(?::\d+)?){self._REST}", value)
        return [found[1]] if found else None

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        if not (sites := _commonest(self._groups_of(values), 2)):
            return None
        return Test(_matches(name, f"(?:{'|'.join(map(_escaped, sites))}){self._REST}"), f"is on {one_of(sites)}")


class Path(Sort):
    """Files, grouped by folder. Below a folder no name that begins with a dot is covered, and so neither is `..`."""

    _NAME, _SEPARATOR = r"[^./\\][^/\\]*", r"[/\\]"
    _TOO_WIDE = re.compile(r"(?i)(?:[a-z]:|[.~])?/?(?:(?:home|users)/(?:[^/]+/)?|root/)?")
    _SIBLINGS = 5
    """With this many folders side by side, the next call is likely to name another."""

    def groups(self, value: Json) -> list[str] | None:
        if not isinstance(value, str) or not value or ".." in (names := re.split(self._SEPARATOR, value.rstrip("/"))):
            return None
        return ["".join(f"{name}/" for name in names[:-1])]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        def may_be_whole(folder: str) -> bool:
            return not self._TOO_WIDE.fullmatch(folder) and not any(one.startswith(folder) for one in refused)

        counts = Counter(self._groups_of(values))
        for depth in range(max(folder.count("/") for folder in counts), 1, -1):
            parents = Counter(
                one[: one.rindex("/", 0, -1) + 1] for one in counts if one.count("/") == depth and "/" in one[:-1]
            )
            counts.update({one: many for one, many in parents.items() if many >= self._SIBLINGS and may_be_whole(one)})
        whole = set(filter(may_be_whole, counts))

        def widest(folder: str) -> str:
            within = (one for one in whole if folder.startswith(one) and "/." not in folder[len(one) - 1 :])
            return min(within, key=len, default=folder)

        if not (folders := _commonest(map(widest, counts.elements()), 2)):
            return None
        separator = self._SEPARATOR if any("\\" in value for value in values) else "/"
        below = f"(?:{self._NAME}{separator})*"
        patterns = [_escaped(one).replace("/", separator) + below * (one in whole) for one in folders]
        places = [f"in {one}" if one in whole else f"directly in {one or 'the current folder'}" for one in folders]
        return Test(_matches(name, f"(?:{'|'.join(patterns)}){self._NAME}/?"), f"is {one_of(places)}")


class Parts(Sort):
    """The parts of a shell command, grouped by their first words. Reads are always covered, but `cd` is not."""

    _MOVES = ("cd", "pushd", "popd")
    _RUNS_THE_NEXT = ("run", "exec", "dlx", "compose", "-m")
    _RUNS_ANYTHING = re.compile(
        r"(sudo|doas|env|xargs|eval|source|ssh|npx|uvx|(ba|z|da)?sh|node|python[\d.]*|perl|ruby)( -\S*)*"
    )

    def groups(self, value: Json) -> list[str] | None:
        return [self._group(part) for part in self._parts_of(value)]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        exact, beginnings = self._commands(values, refused)
        tests = [f"({name}.reads && !({name}.program in {literal(self._MOVES)}))"]
        tests += [f"{name}.text in {literal(exact + beginnings)}"]
        tests += [f"{name}.text.startsWith({literal(f'{one} ')})" for one in beginnings]
        said = self._in_words(exact, beginnings)
        return Test(" || ".join(tests), f"only reads, or {said}") if said else None

    def _parts_of(self, value: Json) -> list[JsonObject]:
        return [] if value["reads"] and value["program"] not in self._MOVES else [value]

    def _group(self, part: JsonObject) -> str:
        words = list(takewhile(re.compile(r"[A-Za-z_-][A-Za-z0-9_:-]*").fullmatch, part["words"][1:3]))
        if not re.fullmatch(_PLAIN_WORD, part["program"]) or part["program"] in self._MOVES:
            return str(part["text"])
        return " ".join([part["words"][0], *words[: 2 if words and words[0] in self._RUNS_THE_NEXT else 1]])

    def _commands(self, values: Sequence[Json], refused: Collection[str]) -> tuple[list[str], list[str]]:
        """Whole commands, and beginnings. A beginning is all that a group has in common, and takes in no other."""
        texts: defaultdict[str, list[str]] = defaultdict(list)
        for part in (part for value in values for part in self._parts_of(value)):
            texts[self._group(part)].append(part["text"])
        exact, beginnings = list[str](), []
        for group in _commonest((group for group, own in texts.items() for _ in own), 2):
            columns = zip(*(text.split(" ") for text in texts[group]), strict=False)
            shared = takewhile(lambda words: len(set(words)) == 1 and re.fullmatch(_PLAIN_WORD, words[0]), columns)
            beginning = " ".join(words[0] for words in shared)
            takes_in_others = any(other.startswith(f"{beginning} ") for other in {*texts, *refused} - {group})
            is_open_ended = not beginning or takes_in_others or self._RUNS_ANYTHING.fullmatch(beginning)
            if is_open_ended or len(set(texts[group])) == 1:
                exact += texts[group]
            else:
                beginnings.append(beginning)
        return _commonest(exact, 2), beginnings

    def _in_words(self, exact: list[str], beginnings: list[str]) -> str:
        kinds = (("is", exact), ("begins with", beginnings))
        return ", or ".join(f"{verb} {one_of([f'`{shorten(one, 80)}`' for one in own])}" for verb, own in kinds if own)


class Command(Parts):
    """A command in a plain argument. A policy cannot test its parts, so only one without any syntax is covered."""

    def groups(self, value: Json) -> list[str] | None:
        is_plain = isinstance(value, str) and re.fullmatch(rf"{_PLAIN_WORD}( {_PLAIN_WORD})*", value)
        return super().groups(value) if is_plain else None

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        exact, beginnings = self._commands(values, refused)
        patterns = [*map(_escaped, exact), *(f"{_escaped(one)}(?: {_PLAIN_WORD})*" for one in beginnings)]
        return (
            Test(_matches(name, f"(?:{'|'.join(patterns)})"), self._in_words(exact, beginnings)) if patterns else None
        )

    def _parts_of(self, value: Json) -> list[JsonObject]:
        words = value.split(" ")
        return [{"program": "" if "=" in words[0] else words[0], "words": words, "text": value}]
