"""What the index is told of the notes in SQL."""

from collections.abc import Callable, Collection
from dataclasses import dataclass


@dataclass(frozen=True)
class NoteSet:
    """The notes of one place, as SQL has them."""

    place: str
    stamp: object
    """It changes whenever a note has been added or removed."""
    ids: Callable[[], Collection[str]]
    texts: Callable[[list[str]], dict[str, str]]
