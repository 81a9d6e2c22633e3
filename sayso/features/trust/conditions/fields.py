"""The fields of some calls, and the sort of value that each holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from sayso.base.values import Json, JsonObject
from sayso.features.trust.conditions import commands, sorts
from sayso.features.trust.conditions.sorts import LONGEST_OPTION, MOST_LISTED, Sort, literal, number_in
from sayso.upstreams.masks import MASK

Place = tuple[str | None, ...]
"""The keys that lead to a value. None stands for each member of a list."""
Values = dict[Place, list[Json]]

PARTS: Place = ("local", "parts", None)
PATHS: Place = ("local", "paths", None)
LONGEST_VALUE = 1000
_DEEPEST = 7


def _names(*words: str) -> re.Pattern[str]:
    return re.compile(rf"(.* )?({'|'.join(words)})s?")


_PROSE = _names(
    *("subject", "body", "text", "note", "reason", "message", "title", "description", "comment", "content", "memo"),
    *("summary", "prompt", "string", "html"),
)
_SERIAL = _names("id", "uuid", "key", "seq", "nonce", "timestamp", "ref", "reference", "order", "invoice", "ticket")
_QUANTITY = _names(
    *("amount", "price", "total", "count", "quantity", "qty", "limit", "size", "percent", "value", "cent", "sum"),
    *("cost", "credit", "discount", "rate", "day", "hour", "minute", "second"),
)
_PATH = _names("path", "file", "filename", "filepath", "dir", "directory", "folder", "cwd", "workdir")
_COMMAND = _names("command", "cmd")
_PROGRAM = _names(r"(sql|query|querie|statement|script|code|expression|function|filter|where)( text| string| body)?")
_PATCH = "*** Begin Patch"


def values_of(scope: JsonObject) -> Values:
    """Every value of a call, containers too, by its place."""
    found: Values = defaultdict(list)

    def walk(value: Json, place: Place) -> None:
        found[place].append(value)
        if len(place) < _DEEPEST and place != PARTS and isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else ((None, one) for one in value):
                walk(inner, (*place, key))

    for name, value in scope.items():
        walk(value, (name,))
    return dict(found)


def scalars(place: Place, values: Sequence[Json]) -> list[Json]:
    return [value for value in values if place == PARTS or not isinstance(value, dict | list)]


def name_of(place: Place) -> str:
    """Its last key in words: `dueDate` is "due date"."""
    key = next(key for key in reversed(place) if key is not None)
    return re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", key)).strip().lower() or key


def sorts_of(calls: Sequence[Values]) -> dict[Place, Sort | None]:
    """None for a field that no simple condition can limit, such as text or an id that is new each time."""
    pooled: Values = defaultdict(list)
    for call in calls:
        for place, values in call.items():
            pooled[place] += scalars(place, values)
    found = {place: _sort_of(place, values) for place, values in pooled.items() if values}
    # What the caller resolved or Sayso parsed is tested in place of an argument, if it can have come from no other.
    for derived, kinds in ((PATHS, (sorts.Path,)), (PARTS, (commands.Command, sorts.Program))):
        sources = [place for place, one in found.items() if place[0] == "args" and isinstance(one, kinds)]
        if len(sources) == 1 and all(derived in call for call in calls):
            found[sources[0]] = _Replaced()
    for place, values in pooled.items() if all(PATHS in call for call in calls) else ():
        if values and all(isinstance(value, str) and value.startswith(_PATCH) for value in values):
            found[place] = None  # A patch is the text of an edit, whose files the caller has named.
    return found


class _Replaced(Sort):
    def groups(self, value: Json) -> list[str] | None:
        return []


def is_replaced(sort: Sort | None) -> bool:
    return isinstance(sort, _Replaced)


def _sort_of(place: Place, values: list[Json]) -> Sort | None:
    if place[0] == "local":
        return commands.Parts() if place == PARTS else sorts.Path() if place == PATHS else _option(values)
    name, given = name_of(place), [value for value in values if value not in (None, "")]
    texts, numbers = [one for one in given if isinstance(one, str)], [number_in(one) for one in given]
    if _PROGRAM.fullmatch(name) and any(re.search(r"[\s(=]", text) for text in texts):
        return sorts.Program()
    if texts and _PROSE.fullmatch(name):
        return None
    if given and 2 * numbers.count(None) < len(given):
        return _sort_of_numbers(name, values, [number for number in numbers if number is not None])
    if texts and _COMMAND.fullmatch(name):
        return commands.Command()
    for sort in (sorts.Recipients(), sorts.Link()):
        if any(map(sort.groups, texts)):
            return sort
    if texts and (_PATH.fullmatch(name) or 2 * sum(one.startswith(("/", "~/", "./")) for one in texts) > len(texts)):
        return sorts.Path()
    return None if _SERIAL.fullmatch(name) and MASK in texts else _option(values)


def _sort_of_numbers(name: str, values: list[Json], numbers: list[float]) -> Sort | None:
    """A number can name something, such as an account or a port. Those between two of them name something else."""
    if _SERIAL.fullmatch(name):
        return _option(values)
    if _QUANTITY.fullmatch(name) or not all(number.is_integer() for number in numbers):
        return sorts.Number()
    if len(numbers) > 10 and all(a < b for a, b in pairwise(numbers)):
        return _option(values)
    may_be_names = len(set(numbers)) <= 10 or min(numbers) >= 1000
    return (_option(values) if may_be_names else None) or sorts.Number()


def _option(values: list[Json]) -> Sort | None:
    """A field whose values keep being new is no option."""
    counts = Counter(map(literal, values))
    unrepeated = sum(count for value, count in counts.items() if count == 1 or len(value) > LONGEST_OPTION)
    is_open = len(counts) > MOST_LISTED or (unrepeated > 0.4 * len(values) and unrepeated > 4)
    return None if is_open else Sort()
