"""The sorts of value that a condition can limit. Each groups its values, and tests for the groups that were seen."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from sayso.base.errors import shorten
from sayso.base.values import Json
from sayso.upstreams.masks import MASK

MOST_LISTED, LONGEST_OPTION = 30, 200
DECIMAL = re.compile(r"-?\d{1,15}(\.\d+)?", re.ASCII)


@dataclass(frozen=True)
class Test:
    source: str
    """A CEL expression."""
    words: str
    """What it says of its value, such as "is from 1 to 80"."""


def literal(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def is_listable(value: Json) -> bool:
    """CEL has no literal for a very large integer."""
    if isinstance(value, str):
        return len(value) <= LONGEST_OPTION and MASK not in value
    return not isinstance(value, int) or abs(value) < 2**63


def one_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def matches(name: str, pattern: str) -> str:
    text = f'r"^{pattern}$"' if pattern.isprintable() and '"' not in pattern else literal(f"^{pattern}$")
    return f"{name}.matches({text})"


def _escaped(text: str) -> str:
    return re.sub(r"([\\.^$|?*+()\[\]{}])", r"\\\1", text)


def commonest(groups: Iterable[str], at_least: int) -> list[str]:
    return sorted(group for group, count in Counter(groups).most_common(MOST_LISTED) if count >= at_least)


class Sort:
    """The base is an option: each value is a group of its own."""

    _TIMES_SEEN = 1

    def groups(self, value: Json) -> list[str] | None:
        """None for a value that is not of this sort."""
        return [literal(value)]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        """A test of the variable `name` that holds for most of these values, and for no group that is `refused`."""
        if not (listed := commonest(self._groups_of(list(filter(is_listable, values))), self._TIMES_SEEN)):
            return None
        shown = ["empty" if one in ('""', "null") else shorten(one, 80) for one in listed]
        source = f"{name} in [{', '.join(listed)}]" if listed[1:] else f"{name} == {listed[0]}"
        return Test(source, f"is {one_of(list(dict.fromkeys(shown)))}")

    def _groups_of(self, values: Sequence[Json]) -> list[str]:
        return [group for value in values for group in self.groups(value) or ()]


class Program(Sort):
    """SQL, a script or a filter. No simple test says what one does, so only those that recur are covered."""

    _TIMES_SEEN = 2


def number_in(value: Json) -> float | None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 2**53
    return float(value) if is_number or (isinstance(value, str) and DECIMAL.fullmatch(value)) else None


class Number(Sort):
    def groups(self, value: Json) -> list[str] | None:
        return None if number_in(value) is None else []

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        numbers = [int(one) if one.is_integer() else one for one in map(float, values)]
        low, high = min(numbers), max(numbers)
        words = f"is from {low:,} to {high:,}" if low < high else f"is {low:,}"
        if not any(isinstance(value, str) for value in values):
            return Test(f"{name} >= {low} && {name} <= {high}", words)
        # One tool reads "5000e-2" as 50, and another as 5,000.
        is_decimal = matches(f"string({name})", DECIMAL.pattern)
        return Test(f"{is_decimal} && double({name}) >= {low} && double({name}) <= {high}", words)


class Recipients(Sort):
    """Mail addresses, grouped by domain. A `%` or `!` can route mail onwards, so no address with one is covered."""

    def groups(self, value: Json) -> list[str] | None:
        if not (isinstance(value, str) and re.fullmatch(self._pattern(r"[a-z0-9.-]+"), value, re.ASCII)):
            return None
        return re.findall(r"@([a-z0-9.-]+)", value.lower())

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        if not (domains := commonest(self._groups_of(values), 2)):
            return None
        most, at = max(value.count("@") for value in values), self._pattern("|".join(map(_escaped, domains)))
        words = f"is at {one_of(domains)}" if most == 1 else f"has up to {most} addresses, all at {one_of(domains)}"
        return Test(f'{matches(name, at)} && size({name}.split("@")) <= {most + 1}', words)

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
        if not (sites := commonest(self._groups_of(values), 2)):
            return None
        return Test(matches(name, f"(?:{'|'.join(map(_escaped, sites))}){self._REST}"), f"is on {one_of(sites)}")


class Path(Sort):
    """Files, grouped by folder. Below a folder no name that begins with a dot is covered, and so neither is `..`."""

    _NAME, _SEPARATOR = r"[^.~/\\\n][^/\\\n]*", r"[/\\]"
    _TOO_WIDE = re.compile(r"(?i)(?:[a-z]:|[.~])?/?(?:(?:home|users)/(?:[^/]+/)?|root/)?")
    _SIBLINGS = 5
    """With this many folders side by side, the next call is likely to name another."""

    def groups(self, value: Json) -> list[str] | None:
        if not isinstance(value, str) or not value or MASK in value:
            return None
        names = re.split(self._SEPARATOR, value.rstrip("/"))
        return None if ".." in names else ["".join(f"{name}/" for name in names[:-1])]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        def may_be_whole(folder: str) -> bool:
            return not self._TOO_WIDE.fullmatch(folder) and not any(one.startswith(folder) for one in refused)

        files = list(zip(self._groups_of(values), values, strict=True))
        counts = Counter(folder for folder, _ in files)
        # One file, however often it is named, says nothing of the others in its folder.
        lone = {folder for folder, names in Counter(folder for folder, _ in set(files)).items() if names == 1}
        for depth in range(max(folder.count("/") for folder in counts), 1, -1):
            parents = Counter(
                one[: one.rindex("/", 0, -1) + 1] for one in counts if one.count("/") == depth and "/" in one[:-1]
            )
            crowded = {one: many for one, many in parents.items() if many >= self._SIBLINGS and may_be_whole(one)}
            counts.update(crowded)
            lone -= crowded.keys()
        whole = set(filter(may_be_whole, counts.keys() - lone))

        def widest(folder: str) -> str:
            within = (one for one in whole if folder.startswith(one) and "/." not in folder[len(one) - 1 :])
            return min(within, key=len, default=folder)

        exact = commonest((path for folder, path in files if widest(folder) in lone and is_listable(path)), 2)
        folders = commonest((one for one in map(widest, counts.elements()) if one not in lone), 2)
        if not (folders or exact):
            return None
        separator = self._SEPARATOR if any("\\" in value for value in values) else "/"
        below = f"(?:{self._NAME}{separator})*"
        patterns = [_escaped(one).replace("/", separator) + below * (one in whole) for one in folders]
        tests = [matches(name, f"(?:{'|'.join(patterns)}){self._NAME}/?")] if folders else []
        tests += [f"{name} in {literal(exact)}"] if exact else []
        places = [f"in {one}" if one in whole else f"directly in {one or 'the current folder'}" for one in folders]
        return Test(" || ".join(tests), f"is {one_of(places + exact)}")
