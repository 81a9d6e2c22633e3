"""Numbers that say by how much a value changes, as in "cut it by 500". Such a number is never the value itself."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from sayso.apps.planning.reading import Reading

_UP = r"add|plus|rais|increas|up|bump|boost|grow|top|more|extra|another|further|higher|over|additional"
_DOWN = r"cut|reduc|lower|decreas|down|drop|trim|shav|knock|slash|shrink|subtract|deduct|minus|less|fewer|off|cheaper"
_BEFORE = re.compile(
    r"\b(?:by|another|extra|further|additional|plus|minus|up|down|(?:knock|take|shave) off|subtract|deduct|add)"
    r"(?: (?:about|around|roughly|just|only|an?))* $|\b(?:cut|trim|shave|take|move|shift) $|\bminus the $",
    re.I,
)
_AFTER = re.compile(
    r"(?P<percent> ?%| per ?cent)?(?P<way>(?: \w+)? (?:more|less|fewer|extra|higher|lower|cheaper|over|under|short)\b"
    r"| (?:off|out of|on top)\b)?",
    re.I,
)
_PART = re.compile(r"(?:\b(?:half|thirds?|quarters?|per ?cent)|%) of (?:the |that )?$|\bhalf the $", re.I)
_NO_QUANTITY = re.compile(
    r"\b(?:by|minus)(?: the)? \||\|(?: \w+)? (?:less|fewer|cheaper|lower|higher)\b|\|% of\b", re.I
)
_FACTORS = {"double": 2, "twice": 2, "triple": 3, "halve": 0.5, "half": 0.5}
_FACTOR = re.compile(r"\b(double|triple|halve|(?:twice|half)(?= (?:that|as|of|the)\b)|(?<=\b(?:in|by) )half)\b", re.I)


@dataclass(frozen=True)
class Difference:
    start: int
    end: int
    factor: float = 1
    addend: float = 0
    """With a factor of 1 and no addend, the words do not say which way the value goes."""
    quantity: bool = True
    """It can be how many to add, as in "order 3 more"."""

    def applied_to(self, old: float) -> float | None:
        new = round(Decimal(str(old)) * Decimal(str(self.factor)) + Decimal(str(self.addend)), 2)
        return None if float(new) == old or new < 0 <= old else int(new) if new % 1 == 0 else float(new)


@lru_cache(maxsize=4096)
def differences(reading: Reading) -> list[Difference]:
    text = reading.text
    found = [
        Difference(*one.span(), _FACTORS[one[0].lower()], quantity=not text.endswith(" by ", 0, one.start()))
        for one in _FACTOR.finditer(text)
    ]
    for number in (one for one in reading.mentions if one.kind in ("number", "money")):
        before, after = text[: number.start][-40:], _AFTER.match(text, number.end)
        assert after, "every part of the pattern is optional"
        if _PART.search(before):
            found.append(Difference(number.start, number.end, quantity=False))
        elif _BEFORE.search(before) or after[0]:
            sentence = text[slice(*reading.sentence_at(number.start))]
            size = abs(number.value) * (_way(after[0]) or _way(before) or _way(sentence))
            factor, addend = (1 + size / 100, 0) if after["percent"] else (1, size)
            quantity = not _NO_QUANTITY.search(f"{before}|{text[number.end :][:20]}")
            found.append(Difference(number.start, after.end(), factor, addend, quantity))
    return found


def _way(text: str) -> int:
    up, down = (bool(re.search(rf"\b(?:{words})(?:e|e?s|\w?ed|\w?ing)?\b", text, re.I)) for words in (_UP, _DOWN))
    return up - down
