"""Shell commands as a sort of value. Each is limited to its first words, and to the options and places seen."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject
from sayso.features.trust.conditions.sorts import (
    MOST_LISTED,
    Link,
    Path,
    Sort,
    Test,
    commonest,
    is_listable,
    literal,
    matches,
    one_of,
)

_PLAIN_WORD = r"[A-Za-z0-9_@%+=:,./-]+"
_MOVES = ("cd", "pushd", "popd")
_RUNS_THE_NEXT = ("run", "exec", "dlx", "compose", "-m")
_RUNS_ANYTHING = re.compile(
    r"(.*[ /])?(sudo|doas|env|xargs|eval|source|npx|uvx|(ba|z|da)?sh|node|python[\d.]*|perl|ruby|run|dlx)( -\S*)*"
    r"|(ssh|psql|mysql|sqlite3|(docker|podman|kubectl)( .*)? exec)( .*)?|.* -[cCe]"
)
_SUBCOMMAND = re.compile(r"[a-z][a-z-]*")
_REACHES_FURTHER = r"^[-+:/~.«]|/\.|://|^\S*([=:][/~.]|[@\\])"
"""An option, a link, `user@host`, a hidden name, a path that may be outside the working folder, or an unknown word."""
_QUOTED_UNKNOWN = '«"'

Beginnings = dict[str, list[JsonObject]]
"""The first words of some parts, and those parts."""


class Parts(Sort):
    """The parts of a shell command, grouped by their first words. Reads are always covered, but `cd` is not."""

    def groups(self, value: Json) -> list[str] | None:
        return [_group(part) for part in self._parts_of(value)]

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        if not (found := self._commands(f"{name}.text", f"{name}.words", values, refused)):
            return None
        reads = f"({name}.reads && !({name}.program in {literal(_MOVES)}))"
        return Test(f"{reads} || {found.source}", found.words)

    def _parts_of(self, value: Json) -> list[JsonObject]:
        return [] if value["reads"] and value["program"] not in _MOVES else [value]

    def _commands(self, text: str, words: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        """`text` and `words` are the expressions that give those of a part."""
        exact, beginnings = _sorted_out([part for value in values for part in self._parts_of(value)], refused)
        tests = [f"{text} in {literal(exact)}"] if exact else []
        said = [f"is {_listed(exact)}"] if exact else []
        for first, parts in beginnings.items():
            begins = f"({text} == {literal(first)} || {text}.startsWith({literal(f'{first} ')}))"
            tests.append(f"({begins} && {words}.all(w, {_like_the_words_of(parts)}))")
        if beginnings:
            said.append(f"begins with {_listed(beginnings)}, then has any words but a new option, URL or outside path")
        return Test(" || ".join(tests), ", or ".join(said)) if tests else None


class Command(Parts):
    """A command in a plain argument. A policy cannot test its parts, so only one without any syntax is covered."""

    _PLAIN = rf"{_PLAIN_WORD}( {_PLAIN_WORD})*"

    def groups(self, value: Json) -> list[str] | None:
        return super().groups(value) if isinstance(value, str) and re.fullmatch(self._PLAIN, value) else None

    def test(self, name: str, values: Sequence[Json], refused: Collection[str]) -> Test | None:
        found = self._commands(name, f'{name}.split(" ")', values, refused)
        return found and Test(f"{matches(name, self._PLAIN)} && ({found.source})", found.words)

    def _parts_of(self, value: Json) -> list[JsonObject]:
        words = value.split(" ")
        return [{"program": "" if "=" in words[0] else words[0], "words": words, "text": value}]


def _listed(commands: Collection[str]) -> str:
    return one_of([f"`{shorten(one, 80)}`" for one in commands])


def _group(part: JsonObject) -> str:
    words = list(takewhile(re.compile(r"[A-Za-z_-][A-Za-z0-9_:-]*").fullmatch, part["words"][1:3]))
    if not re.fullmatch(_PLAIN_WORD, part["program"]) or part["program"] in _MOVES:
        return str(part["text"])
    return " ".join([part["words"][0], *words[: 2 if words and words[0] in _RUNS_THE_NEXT else 1]])


def _sorted_out(parts: Sequence[JsonObject], refused: Collection[str]) -> tuple[list[str], Beginnings]:
    """Returns whole commands, and beginnings. A beginning takes in no other group of commands."""
    groups: Beginnings = defaultdict(list)
    for part in parts:
        groups[_group(part)].append(part)
    exact, beginnings = list[str](), Beginnings()
    for group in commonest((group for group, own in groups.items() for _ in own), 2):
        for first, own in _by_subcommand(groups[group]):
            texts = [part["text"] for part in own]
            takes_in_others = any(other.startswith(f"{first} ") for other in {*groups, *refused} - {group})
            if not first or takes_in_others or _RUNS_ANYTHING.fullmatch(first) or len(set(texts)) == 1:
                exact += filter(is_listable, texts)
            elif len(beginnings) < MOST_LISTED:
                beginnings[first] = own
    return commonest(exact, 2), beginnings


def _by_subcommand(parts: list[JsonObject]) -> Iterator[tuple[str, list[JsonObject]]]:
    """Gives the words that the parts begin with. `gh pr create` and `gh pr comment` do not make it `gh pr`."""
    columns = zip(*(part["words"] for part in parts), strict=False)
    alike = takewhile(lambda words: len(set(words)) == 1 and re.fullmatch(_PLAIN_WORD, words[0]), columns)
    shared = [words[0] for words in alike]
    by_next: Beginnings = defaultdict(list)
    for part in parts:
        by_next["".join(part["words"][len(shared) : len(shared) + 1])].append(part)
    if 2 * sum(len(own) for word, own in by_next.items() if _SUBCOMMAND.fullmatch(word)) <= len(parts):
        yield " ".join(shared), parts
        return
    for word, own in by_next.items():
        yield from _by_subcommand(own) if _SUBCOMMAND.fullmatch(word) and len(shared) < 8 else [("", own)]


def _like_the_words_of(parts: Sequence[JsonObject]) -> str:
    """A test of the word `w`: it stays within the working folder and is no option, or it is like one of theirs."""
    every = [word for part in parts for word in part["words"]]
    # A program that takes links may take any plain word for a site, as in `curl other.example`.
    links = [word for word in every if Link().groups(word)]
    seen = [word for word in every if links or re.search(_REACHES_FURTHER, word)]
    paths = [word for word in seen if word.startswith(("/", "./")) and Path().groups(word)]
    unknown = [word for word in seen if word.startswith(_QUOTED_UNKNOWN)]
    sorted_out = {*links, *paths, *unknown}
    own = ((Link(), links), (Path(), paths), (Sort(), [word for word in seen if word not in sorted_out]))
    tests = [test.source for sort, words in own if words and (test := sort.test("w", words, ()))]
    tests += [f"w.startsWith({literal(_QUOTED_UNKNOWN)})"] if unknown else []
    return " || ".join(tests if links else [f'!w.matches(r"{_REACHES_FURTHER}")', *tests])
