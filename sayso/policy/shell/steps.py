"""What a command is made of, before it is shown as parts."""

from dataclasses import dataclass
from typing import Literal

from sayso.policy.shell.words import Word

MAX_DEPTH = 20


@dataclass(frozen=True)
class Step:
    kind: Literal["program", "redirection", "assignment", "syntax", "data"]
    """`data` is no part of the command, but may name a place: a loop's values, an input file, a here-document."""
    words: tuple[Word, ...]
    reads: bool = False


class Unreadable(Exception):
    """What the command would run cannot be told. The message is a sentence for the reviewer."""


def deeper(depth: int) -> int:
    if depth >= MAX_DEPTH:
        raise Unreadable(f"The command is nested more than {MAX_DEPTH} deep.")
    return depth + 1


def unclear(text: str, position: int) -> Unreadable:
    return Unreadable(f"Shells may differ on what the command means at {text[position : position + 20]!r}.")
