"""Masking the values of named fields, and whatever repeats them."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from sayso.base.values import Json, levels
from sayso.upstreams.secrets import MASK

_SHORTEST_ECHO = 4
"""A shorter value could be found inside any text."""
_COMPARED = 40
"""Characters of a value that make an echo. Errors quote only the start of a long one."""


class Fields:
    def __init__(self, names: Collection[str], contents: Json) -> None:
        """`contents` is everything in which the fields can be."""
        wanted = {_name_in(name) for name in names}
        self._is_named = cache(lambda key: _name_in(key) in wanted)
        self._values = {text.casefold() for text in self._texts(contents)} - {MASK}
        self.echoes = {text[:_COMPARED] for text in self._values if len(text) >= _SHORTEST_ECHO}
        # By their first characters, so that a text is read once however many values there are.
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)
        for echo in self.echoes:
            self._lengths[echo[:_SHORTEST_ECHO]].add(len(echo))

    def mask(self, value: Json) -> Json:
        """Values go whole: the chain can prove what is left of an object, and not what is left of a text."""
        if isinstance(value, dict):
            return MASK if any(map(self._repeats, value)) else self.mask_members(value)
        if isinstance(value, list):
            return [self.mask(item) for item in value]
        return MASK if _is_data(value) and self._repeats(str(value)) else value

    def mask_members(self, value: Json) -> Json:
        """Masks arguments, which must stay an object. Their names are the tool's."""
        if not isinstance(value, dict):
            return self.mask(value)
        return {key: MASK if self._is_named(key) else self.mask(item) for key, item in value.items()}

    def mask_label(self, label: str | None) -> str | None:
        """A label is copied from an argument, so it goes however short it is."""
        return MASK if label and (label.casefold() in self._values or self._repeats(label)) else label

    def _repeats(self, text: str) -> bool:
        folded = text.casefold()
        return bool(self.echoes) and any(
            folded[start : start + length] in self.echoes
            for start in range(len(folded))
            for length in self._lengths.get(folded[start : start + _SHORTEST_ECHO], ())
        )

    def _texts(self, contents: Json) -> Iterator[str]:
        holders = (holder for level in levels(contents) for holder in level if isinstance(holder, dict))
        for holder in holders:
            for leaf in _leaves([item for key, item in holder.items() if self._is_named(key)]):
                yield str(leaf)
                if isinstance(leaf, str):
                    yield json.dumps(leaf)[1:-1]


def _name_in(path: str) -> str:
    """The last name of a path, as pre-checks and people write them, whatever its case and its separators."""
    last = re.split(r"""[.\["']""", path.rstrip("""]"'"""))[-1]
    return re.sub(r"[\s_-]", "", last).casefold()


def _leaves(value: Json) -> Iterator[Json]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif _is_data(value):
        yield value


def _is_data(leaf: Json) -> bool:
    return leaf is not None and not isinstance(leaf, bool)
