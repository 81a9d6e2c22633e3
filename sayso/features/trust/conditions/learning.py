"""Guessing a condition from some verdicts. A guess proves nothing: only the verdicts that come after it are evidence.

The condition describes the good calls that are left after peeling, so it reaches past none of their values.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject
from sayso.base.wire import Wire
from sayso.features.trust.conditions.fields import (
    PARTS,
    PATHS,
    Place,
    Values,
    is_replaced,
    name_of,
    scalars,
    sorts_of,
    values_of,
)
from sayso.features.trust.conditions.peeling import peel
from sayso.features.trust.conditions.sorts import MOST_LISTED, Sort, literal
from sayso.policy.earned import covers
from sayso.policy.expressions import is_valid

_LOCAL_NAMES = {
    PARTS: "each part of the command, apart from reads,",
    PATHS: "each file",
    ("local", "folder"): "the working folder",
}
_IDENTIFIER = re.compile(r"(?!(in|true|false|null)$)[A-Za-z_]\w*", re.ASCII)
_MOST_FIELDS = 100
_TYPES = {str: "string", int: "int, double", float: "int, double", bool: "bool", type(None): "null_type"}


class Condition(Wire, frozen=True):
    when: str
    """A CEL test of `args` and `local`."""
    main: list[str]
    """In words, what sets these calls apart from those that people decided the other way."""
    limits: list[str]
    """In words, what else keeps it to the values that were seen."""
    free: list[str]
    """The arguments that can be anything."""


@dataclass
class _Clause:
    source: str
    words: list[str] = field(default_factory=list)


def learn(
    scopes: Sequence[JsonObject], good: Sequence[bool], labels: Mapping[str, str], *, denies: bool
) -> Condition | None:
    """`scopes` are calls as a policy's tests see them, oldest first. None if no good ones can be told from the rest."""
    calls, is_good = list(map(values_of, scopes)), np.array(good, dtype=bool)
    if len(sorts := sorts_of(calls)) > _MOST_FIELDS:
        return None
    left, refused = peel(calls, is_good, sorts)
    if not (kept := [call for call, keep in zip(calls, left & is_good, strict=True) if keep]):
        return None
    describer = _Describer(kept, sorts, refused, labels, denies=denies)
    clauses = describer.clauses()
    if not all(is_valid(clause.source) for clause in clauses):
        return None
    bad = [scope for scope, one in zip(scopes, good, strict=True) if not one]
    main = _telling([clause for clause in clauses if clause.words], bad)
    # A wider denial costs a call, and a wider approval could cost anything.
    others = [] if denies and main else [clause for clause in clauses if clause not in main]
    never_a_read = ["!local.reads"] if denies and PARTS in sorts else []
    if not is_valid(when := _joined("&&", [*(clause.source for clause in main + others), *never_a_read])):
        return None
    return Condition(
        when=when,
        main=[words for clause in main for words in clause.words],
        limits=[words for clause in others for words in clause.words],
        free=[] if denies and main else describer.free,
    )


def _telling(clauses: list[_Clause], bad: list[JsonObject]) -> list[_Clause]:
    """The few clauses that between them exclude most of the bad calls."""
    excluded = [{n for n, scope in enumerate(bad) if not covers(clause.source, scope)} for clause in clauses]
    chosen = []
    while len(most := max(excluded, key=len, default=set())) >= max(2, len(bad) / 10):
        chosen.append(clauses[excluded.index(most)])
        excluded = [own - most for own in excluded]
    return chosen


def _joined(operator: str, tests: Sequence[str]) -> str:
    if operator == "||" and "true" in tests:
        return "true"
    tests = [test for test in tests if test != "true"] or ["true" if operator == "&&" else "false"]
    return f" {operator} ".join(f"({one})" if tests[1:] and operator == "&&" and "||" in one else one for one in tests)


def _is_typed_like(name: str, values: Sequence[Json]) -> str:
    return f"type({name}) in [{', '.join(sorted({_TYPES[type(value)] for value in values}))}]"


class _Describer:
    """A denial's test has a value for every call, since a policy's rule that has none stops the call."""

    def __init__(
        self,
        calls: Sequence[Values],
        sorts: Mapping[Place, Sort | None],
        refused: Mapping[Place, set[str]],
        labels: Mapping[str, str],
        *,
        denies: bool,
    ) -> None:
        self._denies = denies
        self._calls, self._sorts, self._refused, self._labels = calls, sorts, refused, labels
        self.free: list[str] = []

    def clauses(self) -> list[_Clause]:
        of_local = self._members("local", ("local",), ("parts", "paths", "folder"))
        return [clause for clause in (*of_local, *self._of_object("args", ("args",))) if clause.source != "true"]

    def _values(self, place: Place) -> list[Json]:
        return [value for call in self._calls for value in call.get(place, ())]

    def _of_object(self, name: str, place: Place) -> list[_Clause]:
        keys = list(dict.fromkeys(key for value in self._values(place) if isinstance(value, dict) for key in value))
        # A member that lies too deep to have been read is not covered.
        keys, each = [key for key in keys[:MOST_LISTED] if self._values((*place, key))], f"k{len(place)}"
        words = ["it has no argument that these did not have"] if place == ("args",) else []
        return [*self._members(name, place, keys), _Clause(f"{name}.all({each}, {each} in {literal(keys)})", words)]

    def _members(self, name: str, place: Place, keys: Sequence[str]) -> list[_Clause]:
        clauses, objects = [], [value for value in self._values(place) if isinstance(value, dict)]
        for key in keys:
            if self._values((*place, key)):
                member = f"{name}.{key}" if _IDENTIFIER.fullmatch(key) else f"{name}[{literal(key)}]"
                is_optional = any(key not in one for one in objects)
                clause = self._of_value(member, (*place, key), "left out" if is_optional else None)
                if is_optional:
                    clause.source = _joined("||", [f"!({literal(key)} in {name})", clause.source])
                elif self._denies:
                    clause.source = _joined("&&", [f"{literal(key)} in {name}", clause.source])
                clauses.append(clause)
        return clauses

    def _of_value(self, name: str, place: Place, otherwise: str | None = None) -> _Clause:
        values, forms = self._values(place), []
        if plain := scalars(place, values):
            forms.append(self._of_scalars(name, place, plain, otherwise))
        if place != PARTS and any(isinstance(value, dict) for value in values):
            inner = self._of_object(name, place)
            source = _joined("&&", [f"type({name}) == map", *(one.source for one in inner)])
            forms.append(_Clause(source, [words for one in inner for words in one.words]))
        if lists := [value for value in values if isinstance(value, list)]:
            forms.append(self._of_lists(name, place, list(map(len, lists))))
        return _Clause(_joined("||", [one.source for one in forms]), [words for one in forms for words in one.words])

    def _of_lists(self, name: str, place: Place, sizes: list[int]) -> _Clause:
        if not (longest := max(sizes)):
            return _Clause(f"{name} == []", [f"{self._label(place)} is empty"])
        members = self._of_value(each := f"v{len(place)}", (*place, None))
        every = "true" if members.source == "true" else f"{name}.all({each}, {members.source})"
        if place[0] == "local":
            return _Clause(every, members.words)
        # To many tools an empty list means all.
        size = f"type({name}) == list && {f'size({name}) > 0 && ' if min(sizes) else ''}size({name}) <= {longest}"
        return _Clause(_joined("&&", [size, every]), [*members.words, f"{self._label(place)} has at most {longest}"])

    def _of_scalars(self, name: str, place: Place, values: list[Json], otherwise: str | None) -> _Clause:
        if (sort := self._sorts[place]) is None:
            self.free.append(self._label(place))
            return _Clause(_is_typed_like(name, values) + ("" if "" in values else f' && {name} != ""'))
        if is_replaced(sort):
            return _Clause(_is_typed_like(name, values))
        is_option = type(sort) is Sort
        own = [one for one in values if sort.groups(one) is not None]
        blank = [] if is_option else [one for one in values if one is None or one == ""]
        found = [sort.test(name, own, self._refused.get(place, ())) if own else None, Sort().test(name, blank, ())]
        tests = [test for test in found if test]
        said = [test.words for test in tests] + ([f"is {otherwise}"] if otherwise else [])
        words = [f"{self._label(place)} {' or '.join(said)}"] if said else []
        typed = [_is_typed_like(name, values)] if self._denies and not is_option and place != PARTS else []
        return _Clause(_joined("&&", [*typed, _joined("||", [test.source for test in tests])]), words)

    def _label(self, place: Place) -> str:
        if place in _LOCAL_NAMES:
            return _LOCAL_NAMES[place]
        given = self._labels.get(place[1] or "") if set(place[2:]) <= {None} else None
        label = f'"{shorten(given or name_of(place), 60)}"'
        return f"each {label}" if None in place else label
