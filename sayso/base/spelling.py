"""Words and names, which people spell in any letter case and with any separator."""

import re
import unicodedata
from typing import Annotated, TypeVar

from pydantic import BeforeValidator

T = TypeVar("T")

_WORD_BREAK = re.compile(r"[\s_.-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_STROKED = str.maketrans("øłđħ\N{LATIN SMALL LETTER DOTLESS I}", "oldhi")
"""Unicode does not take these apart into a letter and an accent."""


def unaccented(text: str) -> str:
    """Folds letter case and accents away, so that a search for "zoe" finds "Zoë"."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_title(name: str) -> str:
    """Turns `cancelOrder` or `CANCEL_ORDER` into "Cancel order". The capitals of `getHTTPStatus` are kept."""
    words = [word for word in _WORD_BREAK.split(name) if word]
    title = " ".join(word if word[:2].isupper() and word[1:] and not name.isupper() else word.lower() for word in words)
    return title[:1].upper() + title[1:] or name


def as_word(value: object) -> object:
    return value.strip().lower().replace("-", "_").replace(" ", "_") if isinstance(value, str) else value


Word = Annotated[T, BeforeValidator(as_word)]
