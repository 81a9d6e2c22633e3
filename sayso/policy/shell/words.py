"""A word of a command, and what can be known of its value before the command runs."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass

# These marks stand in a word's shape for what the shell fills in. They are control characters, which no command
# may hold, so that a quoted `*` is never taken for a glob.
ANY = "\x01"  # the glob `*`
ONE = "\x02"  # the glob `?`
UNKNOWN = "\x03"  # a variable or a substitution
FOUND = "\x04"  # a path that `find` hands on
HOME = "\x05"
HERE = "\x06"  # the working folder
UNSURE = "\x07"  # Shells differ on the text that follows.
OPEN, COMMA, CLOSE = "\x0e", "\x0f", "\x10"  # `{a,b}`

MARK = re.compile("[\x01-\x07\x0e-\x10]")
_MULTIPLIES = re.compile(f"[{ANY}{ONE}{OPEN}]")


@dataclass(frozen=True)
class Word:
    source: str
    shape: str
    """The value without its quotes, with a mark for each piece that is not known."""
    splits: bool = False
    """Whether it holds an unquoted expansion, which can become any number of any words."""

    @property
    def value(self) -> str | None:
        return None if MARK.search(self.shape) else self.shape

    @property
    def single(self) -> bool:
        """Whether the program is sure to get exactly one word."""
        return not self.splits and not _MULTIPLIES.search(self.shape)

    def may_start_with(self, start: str) -> bool:
        if self.splits:
            return True
        if self.shape.startswith(HOME):
            return False
        if self.shape.startswith((HERE, FOUND)):
            return not start.startswith("-")
        known, *rest = MARK.split(self.shape, maxsplit=1)
        return known.startswith(start) or (bool(rest) and start.startswith(known))

    @property
    def may_be_option(self) -> bool:
        return self.shape != "-" and self.may_start_with("-")

    @property
    def shown(self) -> str:
        """The value, or else the source between marks, so that a rule cannot take it for a literal."""
        return f"«{self.source}»" if self.value is None else self.shape

    @property
    def quoted(self) -> str:
        return self.shown if self.value is None else shlex.quote(self.shape)


def literal(text: str) -> Word:
    return Word(text, MARK.sub(" ", text))


def join(words: Iterable[Word]) -> str:
    return " ".join(word.quoted for word in words)


def name_set(names: str) -> frozenset[str]:
    return frozenset(names.split())
