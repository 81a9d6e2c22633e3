"""The pieces that a turn is read into."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sayso.apps.planning.english import stem
from sayso.base.values import Json

Kind = Literal["date", "time", "number", "money", "email", "phone", "url", "code", "name", "text", "choice", "flag"]

_TOKEN = re.compile(r"(?:[A-Za-z]\.){2,}|\w+(?:['&-]\w+)*|[^\w\s]")


class Token(NamedTuple):
    text: str
    low: str
    stem: str
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


@dataclass(frozen=True)
class Mention:
    """Words that could be an argument's value."""

    kind: Kind
    value: Json
    start: int
    end: int
    quality: float = 0
    """How sure it is that these words, no more and no fewer, are such a value. On the scale of `fit`."""

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


def tokenize(text: str) -> list[Token]:
    return [Token(found[0], found[0].lower(), stem(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def outside(tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Token]:
    """The tokens that are part of none of the mentions."""
    return [token for token in tokens if not any(one.overlaps(token.start, token.end) for one in mentions)]
