"""Words that could be a name or a piece of free text. Candidates may overlap: the slots choose among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from sayso.apps.planning.cues import HESITATION
from sayso.apps.planning.english import FUNCTION_WORDS, PREPOSITIONS, STREETS, TALK, VERBS
from sayso.apps.planning.mentions import Mention, Token
from sayso.apps.planning.moments import MONTHS

_LONGEST = 10
# What may stand inside one name, and what it costs to read it so.
_JOINS = {
    **dict.fromkeys(("&", "-", "#", "/", "vs", "de", "la", "del", "du", "van", "von", "'s", "' s", "vs ."), 0.3),
    **dict.fromkeys(("of", "of the", "and the", "the", "a", "by the"), 0.15),
    **dict.fromkeys(("and", ":", "with my", "on the"), 0.05),
    **dict.fromkeys(("at", "in", "on", "to", "for", "with", "by", "at the", "in the", "to the", ","), -1.0),
}
_TITLES = {"dr", "mr", "mrs", "ms", "st", "mt", "prof"}
_QUOTED = re.compile(r'"([^"]+)"|\u201c([^\u201d]+)\u201d|(?<!\w)\'(\S(?:[^\']|\'(?=\w))*)\'(?!\w)')
_NAMING = re.compile(
    r"\b(?:called|named|titled|entitled|(?:name|title|subject) (?:is|of|it|should be)|call it):? ", re.I
)
_SAYING = re.compile(
    r"\b(?:saying|says|say|reads|reading|because|(?:tell\w*|know|remind) (?:\w+ )?that)(?: that)?[:,]? |(?<=[a-z]): ",
    re.I,
)
_ABOUT = re.compile(r"\b(?:about|regarding|that|to|for) ", re.I)
_PHRASE_ENDS = re.compile(
    r",? (?:and |but )?(?:please|thanks|instead|assign\w*|due|make it|give it"
    r"|with \w+ priority)\b|, (?:and|but|it|that|\w+ priority)\b|, (?:right|correct|ok|okay)$",
    re.I,
)


def _ordinary(token: Token) -> bool:
    return token.low in FUNCTION_WORDS or token.stem in TALK or token.low in MONTHS[:3]


def find_names(text: str, tokens: Sequence[Token], taken: Sequence[Mention]) -> Iterator[Mention]:
    """`tokens` are one sentence. `taken` are the dates, times and sums in it, which no name includes."""
    free = [not any(one.overlaps(token.start, token.end) for one in taken) for token in tokens]
    first = next((at for at, token in enumerate(tokens) if token.is_word), 0)

    def capital(at: int) -> bool:
        token = tokens[at]
        opens = at == first or tokens[at - 1].text in ':"'
        if not token.text[0].isupper() or token.low.split("'")[0] == "i" or not free[at]:
            return False
        if opens or tokens[at - 1].text == ",":
            followed = at + 1 < len(tokens) and tokens[at + 1].text[0].isupper() and tokens[at + 1].text != "I"
            talk = token.low in FUNCTION_WORDS or token.stem in VERBS or token.stem in TALK
            return not talk or (followed and (token.low in ("the", "new") or not opens))
        return True

    shouted = text.isupper()
    capitals = [not shouted and capital(at) for at in range(len(tokens))]
    rare = [
        free[at] and token.is_word and not _ordinary(token) and not token.low.isdigit()
        for at, token in enumerate(tokens)
    ]
    for at, token in enumerate(tokens):
        rare[at] &= token.stem not in VERBS and not (at == first and token.low.endswith("ing"))
    # Where a speaker writes names with capitals, words without them are seldom one.
    cased = not shouted and not text.islower()
    found: dict[tuple[int, int], float] = {}
    for flags, base in ((rare, (-1.6 if any(capitals[first + 1 :]) else -1.1) if cased else -0.5), (capitals, 0.6)):
        for start, end, quality in _spans(tokens, flags, free):
            if all(_ordinary(token) for token in tokens[start:end]):
                quality -= 0.6 if end - start > 1 else 1.0
            if flags is capitals and (start, end) == (first, first + 1):
                quality -= 0.9
            elif flags is rare and any(capitals[start:end]):
                # "Koryo sushi" may be a name. "Koryo serves" is not.
                begun = (
                    start > first
                    and capitals[start]
                    and end - start <= 3
                    and not re.search("(?:s|ed|ing|ly)$", tokens[end - 1].low)
                )
                quality += 2.25 if begun and quality == 0 else 0.4
            found[start, end] = base + quality
    for (start, end), quality in found.items():
        quality -= 0.5 * any(
            left <= start and end <= right and other > quality for (left, right), other in found.items()
        )
        left, right = tokens[start].start, tokens[end - 1].end
        if tokens[end - 1].low.endswith("'s"):
            followed = end < len(tokens) and tokens[end].is_word and tokens[end].low not in FUNCTION_WORDS
            yield Mention("name", text[left : right - 2], left, right - 2, quality - 0.6 * (not followed))
            quality -= 0.6 * followed
        yield Mention("name", text[left:right], left, right, quality)


def _spans(tokens: Sequence[Token], flags: Sequence[bool], free: Sequence[bool]) -> Iterator[tuple[int, int, float]]:
    """Runs of flagged words: whole, joined to the next by small words, and with a house number in front."""
    runs = []
    for flagged, group in groupby(range(len(tokens)), flags.__getitem__):
        if flagged:
            places = list(group)
            runs.append((places[0], places[-1] + 1))
    for index, (start, end) in enumerate(runs):
        reach = [(end, 0.0)]
        for next_start, next_end in runs[index + 1 : index + 4]:
            last, quality = reach[-1]
            between = " ".join(token.low for token in tokens[last:next_start])
            before = tokens[last - 1].low
            gain = 0.4 if between == "." and (before in _TITLES or len(before) == 1) else _JOINS.get(between)
            if gain is None or not all(free[last:next_start]):
                break
            reach.append((next_end, quality + gain))
        for last, quality in reach:
            after = [token.low for token in tokens[last : last + 3]]
            if len(after) > 1 and after[0] == "#" and after[1][0].isalnum():
                last += 2
            elif (
                after
                and after[0].isdigit()
                and free[last]
                and (len(after) == 1 or after[1] in PREPOSITIONS or not after[1].isalnum())
            ):
                yield start, last + 1, quality + 0.1
            if last - start > _LONGEST:
                continue
            yield start, last, quality
            if start and tokens[start - 1].low == "new" and not flags[start - 1]:
                yield start - 1, last, quality
            if start and tokens[start - 1].low[0].isdigit() and free[start - 1]:
                address = any(token.low in STREETS for token in tokens[start:last])
                counted = not address and (len(tokens[start - 1].low) == 1 or tokens[start].text.islower())
                yield start - 1, last, quality + (-0.3 if counted else 0.4)
        # A long run may be two names, or a name and what it is.
        if 1 < end - start <= 6:
            for cut in range(start + 1, end):
                yield start, cut, -1.2 - 0.6 * tokens[cut].text[0].isupper()
                yield cut, end, -0.3 if cut == start + 1 and (start == 0 or tokens[start].text.islower()) else -1.2


def find_quoted(text: str) -> Iterator[Mention]:
    """Words that the writer set apart: in quotation marks, or as a #tag or an @handle."""
    for found in re.finditer(r"(?<!\S)[#@]([^\W\d][\w-]*)", text):
        yield Mention("name", found[1], *found.span(1), 1.2)
    for found in _QUOTED.finditer(text):
        inside = found.lastindex or 0
        yield Mention("text", found[inside], *found.span(inside), 2.5)
        if len(found[inside].split()) <= _LONGEST:
            yield Mention("name", found[inside], *found.span(inside), 1.5)


def find_phrases(text: str, start: int, end: int, values: Sequence[Mention]) -> Iterator[Mention]:
    """What follows "called", "saying" or "to" in one sentence: to its end, and to where another value begins."""
    end = start + len(text[start:end].rstrip(" .?!;"))
    for pattern, quality in ((_NAMING, 1.2), (_SAYING, 1.0), (_ABOUT, -1.0)):
        for found in list(pattern.finditer(text, start, end))[:6]:
            left = filler.end() if (filler := HESITATION.match(text, found.end(), end)) else found.end()
            stops = [one.start for one in values if left < one.start < end]
            stops += [stop.start() for stop in _PHRASE_ENDS.finditer(text, left, end)]
            short = re.sub(
                r"(?:\W+(?:by|on|at|for|before|from|to|and|until|is|it's))*\W*$",
                "",
                text[left : min(stops, default=end)][:300],
            )
            whole = pattern is _SAYING
            endings = {short.partition(",")[0]: 0.6, text[left:end]: 0.5 * (not whole), short: 0.5 * whole}
            for said, loss in endings.items():
                if said[:1] not in "\"'\u201c" and not FUNCTION_WORDS.issuperset(said.lower().split()):
                    yield Mention("text", said, left, left + len(said), quality - loss)
            if pattern is _NAMING and (name := re.split(r",| (?:at|to|in|on|with|and|as|which|that|is) ", short)[0]):
                yield Mention("name", name, left, left + len(name), 0.7)
