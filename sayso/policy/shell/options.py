"""Reads a program's arguments, given those of its options that are known to change nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sayso.policy.shell.words import Word, literal


@dataclass(frozen=True)
class Arguments:
    options: list[tuple[str, Word | None]]
    operands: list[Word]

    def has(self, *names: str) -> bool:
        return any(name in names for name, _ in self.options)

    def values(self, *names: str) -> list[Word]:
        return [value for name, value in self.options if name in names and value]


@dataclass(frozen=True)
class Options:
    short: str = ""
    """As for getopt: `a` stands alone, `a:` takes a value, and `a::` may have one attached."""
    long: str = ""
    """Whole names, without the dashes. One that ends in `=` takes the next word if it has no value attached."""
    stop_at_operand: bool = False
    clusters: bool = True
    """False for a program that does not read `-ab` as getopt does."""

    @cached_property
    def _colons(self) -> dict[str, str]:
        short = {f"-{letter}": colons for letter, colons in re.findall("([^:])(:*)", self.short)}
        return short | {f"--{name.rstrip('=')}": ":" if name.endswith("=") else "::" for name in self.long.split()}

    def read(self, words: Sequence[Word]) -> Arguments | None:
        """Returns None if a word is an option that is not known, or could become one."""
        found = Arguments([], [])
        rest = iter(words)
        for word in rest:
            if word.value == "--":
                found.operands.extend(rest)
            elif not word.may_be_option:
                found.operands.append(word)
                if self.stop_at_operand:
                    found.operands.extend(rest)
            elif word.value is None or not (options := self._split(word.value)):
                return None
            else:
                name, value = options[-1]
                if value is None and self._colons[name] == ":" and (value := next(rest, None)):
                    # Another version of the program may take no value here, and would see an option.
                    if not value.single or (value.may_be_option and not re.fullmatch(r"-\d+", value.shape)):
                        return None
                    options[-1] = name, value
                found.options.extend(options)
        return found

    def _split(self, word: str) -> list[tuple[str, Word | None]]:
        if word.startswith("--"):
            name, equals, value = word.partition("=")
            return [(name, literal(value) if equals else None)] if name in self._colons else []
        if not self.clusters and len(word) > 2:
            return []
        options: list[tuple[str, Word | None]] = []
        for position, letter in enumerate(word[1:], 2):
            name = f"-{letter}"
            if name not in self._colons:
                return []
            if self._colons[name] and position < len(word):
                return [*options, (name, literal(word[position:]))]
            options.append((name, None))
        return options
