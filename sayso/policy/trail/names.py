"""What the names of tools, arguments and fields say about their values."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from sayso.base.values import Json

Path = tuple[str | int, ...]

_WORD = re.compile(r"[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|[^\W_A-Za-z]+")
_PLURAL = re.compile(r"(?<=[^su])s$")
_KEYS = "id uuid guid key name number slug email path sku ref uri url code file filename login username iban sha"
KEY_WORDS = frozenset(_KEYS.split())
"""A field that is called one of these, or whose name ends in one, tells records apart."""
_POSITIONS = "page offset cursor after before since until start end skip head tail first last next"
_FORMATS = (
    "limit max size count top per sort by direction format field select include exclude expand embed view detail "
    "verbose depth context line lang language locale timezone encoding mode timeout"
)
_OPTION_WORDS = frozenset(f"{_POSITIONS} {_FORMATS}".split())
_TOTAL_WORDS = {"total", "count", "cursor", "page", "pagination", "more"}
_PAGING_WORDS = _TOTAL_WORDS | {"offset", "next", "limit", "meta", "link", "size"}
_LONGEST_NAME = 100


@lru_cache(4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(_PLURAL.sub("", word.lower()) for word in _WORD.findall(name)) or (name,)


def words(name: str) -> tuple[str, ...]:
    """The words of a name in any style, in lower case and without a plural's s."""
    return _words(name) if len(name) <= _LONGEST_NAME else (name,)


def folded(name: str) -> str:
    return "".join(words(name))


def names_a_record(name: str, nouns: Collection[str] = ()) -> bool:
    """`nouns` are the words of a tool's name, since the `order` of `get_order` is an id too."""
    return words(name)[-1] in KEY_WORDS or folded(name) in nouns


def is_option(name: str, value: Json, nouns: Collection[str]) -> bool:
    """Whether an argument of a read says how to answer, and not which record is meant."""
    if value is None or isinstance(value, bool) or str(value).lower() in ("", "asc", "desc"):
        return True
    parts = words(name)
    if folded(name) in nouns or (parts[-1] == "id" and parts[0] not in ("after", "before", "since", "start")):
        return False
    return not _OPTION_WORDS.isdisjoint(parts) and (parts[-1] != "name" or parts[0] in ("sort", "field"))


def is_about_paging(field: str) -> bool:
    return not _PAGING_WORDS.isdisjoint(words(field))


def is_a_total(field: str) -> bool:
    """Beside a list, such a field changes with entries that do not count."""
    return set(words(field)) <= _TOTAL_WORDS | {"has", "next", "token", "result", "item"} and is_about_paging(field)


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    else:
        yield path, value


def name_of(path: Path) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")


def as_id(value: Json) -> str | None:
    """One spelling for an id, which a server may give as a number and take as text."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) or None if isinstance(value, str | int) and not isinstance(value, bool) else None


def mentions(text: str, value: str) -> bool:
    """Whether the text has the value as a whole, and not as a part of a longer word or id."""
    return value in text and bool(re.search(rf"(?<![\w-]){re.escape(value)}(?![\w-])", text))
