"""One turn, read without regard to any tool: its sentences and the values in it."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from sayso.apps.planning import cues
from sayso.apps.planning.mentions import Mention, Token, tokenize
from sayso.apps.planning.moments import find_dates, find_times
from sayso.apps.planning.names import find_names, find_phrases, find_quoted
from sayso.apps.planning.numbers import find_addresses, find_numbers
from sayso.apps.planning.talk import Utterance

_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[DMdm]r)(?<!\b[Mm]rs)(?<!\b[MmVv]s)(?<!\b[SM]t)(?<!\b[ap]\.m)(?<!\b[ap])"
    r"\.+(?:\s+|(?=[A-Z][a-z ]))"
    r"|(?<=[ap]\.m\.)\s+(?=[A-Z])|[?!]+\s*|\n\s*"
)
_SAME_LENGTH = str.maketrans("\u2019\u2018\u00a0\t\r", "''   ")
_LONGEST_SENTENCE = 200
"""In characters. Dictation has no full stops, so a longer one is cut where a request could begin."""

Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Reading:
    turn: Utterance
    text: str
    """The turn's text with plain apostrophes and spaces, at the same positions."""
    tokens: list[Token]
    sentences: list[Span]
    mentions: list[Mention]
    slips: dict[int, int]
    """For a value said in another's place, from where it starts to where the first one did."""

    def between(self, start: int, end: int) -> list[Token]:
        left, right = (bisect_left(self.tokens, at, key=lambda token: token.start) for at in (start, end))
        return self.tokens[left:right]

    def sentence_at(self, at: int) -> Span:
        return next((span for span in self.sentences if at < span[1]), (0, len(self.text)))

    @cached_property
    def values(self) -> list[Mention]:
        """The mentions that are surely values, and not just words that could be a name or a text."""
        return [one for one in self.mentions if one.kind != "text" and (one.kind != "name" or one.quality > 0)]

    @cached_property
    def questions(self) -> list[Span]:
        return [span for span in self.sentences if span in self.open_questions or self.has(cues.QUESTION, span)]

    @cached_property
    def open_questions(self) -> list[Span]:
        """Those that want a value, and not a yes or a no."""
        return [span for span in self.sentences if self.has(cues.OPEN_QUESTION, span)]

    @cached_property
    def refuses(self) -> bool:
        return self.has(cues.NO)

    @cached_property
    def agrees(self) -> bool:
        return not self.refuses and self.has(cues.YES)

    @cached_property
    def checks(self) -> bool:
        """It asks whether something was understood rightly."""
        return self.has(cues.READ_BACK)

    @cached_property
    def corrected_at(self) -> int:
        """Where its last correction begins."""
        return max((one.start() for one in cues.CORRECTION.finditer(self.text)), default=-1)

    @cached_property
    def hesitations(self) -> dict[int, int]:
        """From the end of each "um" to its start."""
        return {one.end(): one.start() for one in cues.HESITATION.finditer(self.text)}

    def offers(self, sentence: Span) -> bool:
        return self.has(cues.OFFER, sentence) or sentence in self.open_questions

    def without_offer(self, sentence: Span) -> Span:
        """What follows "shall I" reads as a request."""
        lead = cues.OFFER.search(self.text, *sentence)
        return (lead.end(), sentence[1]) if lead else sentence

    def dictated_from(self, span: Span) -> int:
        """Where the words of a message begin, which ask for nothing themselves. With none, where the span ends."""
        starts = [one.start for one in self.mentions if one.kind == "text" and one.quality >= 0.5]
        return min((at for at in starts if span[0] + 12 < at < span[1]), default=span[1])

    def clauses(self, span: Span) -> list[Span]:
        cuts = [one.end() for one in cues.CLAUSE.finditer(self.text, *span)]
        return [one for one in pairwise([span[0], *cuts, span[1]]) if self.between(*one)]

    def has(self, cue: re.Pattern[str], span: Span | None = None) -> bool:
        return bool(cue.search(self.text[slice(*span)] if span else self.text))


@lru_cache(maxsize=4096)
def read(turn: Utterance, today: date) -> Reading:
    text = turn.text.translate(_SAME_LENGTH)
    values: list[Mention] = []
    for mention in chain(find_addresses(text), find_dates(text, today), find_times(text), find_numbers(text)):
        if not any(one.overlaps(mention.start, mention.end) for one in values):
            values.append(mention)
    quoted = list(find_quoted(text))
    whole = [*quoted, *(one for one in values if one.kind in ("url", "email"))]
    cuts = [
        end.end()
        for end in _SENTENCE_END.finditer(text)
        if not any(one.overlaps(end.start(), end.start() + 1) for one in whole)
    ]
    for start, end in pairwise([0, *cuts, len(text)]):
        if end - start > _LONGEST_SENTENCE:
            cuts += [one.start() for one in cues.RUN_ON.finditer(text, start + 1, end)]
    sentences = [(start, end) for start, end in pairwise([0, *sorted(cuts), len(text)]) if text[start:end].strip()]
    meant, slips = _without_slips(text, values)
    known = [one for one in meant if one.value is not None]
    reading = Reading(turn, text, tokenize(text), sentences, known + quoted, slips)
    for start, end in sentences:
        taken = [one for one in values if one.kind not in ("number", "code") and one.overlaps(start, end)]
        reading.mentions.extend(_names_meant(text, list(find_names(text, reading.between(start, end), taken)), slips))
        reading.mentions.extend(find_phrases(text, start, end, taken))
    return reading


def _corrects(text: str, slip: Mention, said: Mention) -> bool:
    return 0 < said.start - slip.end < 60 and bool(cues.SLIP.fullmatch(text, slip.end, said.start))


def _names_meant(text: str, names: list[Mention], slips: dict[int, int]) -> list[Mention]:
    """As in "Tom Reed, sorry, Tom Read". In "Tom Reed, sorry Ben", the second is spoken to."""
    for slip, said in pairwise(sorted((one for one in names if one.quality >= 0.5), key=lambda one: one.start)):
        if _corrects(text, slip, said) and text.endswith((", ", "mean ", "rather "), 0, said.start):
            names = [one for one in names if not one.overlaps(slip.start, said.start)]
            slips[said.start] = slips.get(slip.start, slip.start)
    return names


def _without_slips(text: str, values: list[Mention]) -> tuple[list[Mention], dict[int, int]]:
    """In "by Thursday, no wait, Friday", only Friday is meant, and "by" is about it."""
    meant = list(values)
    slips: dict[int, int] = {}
    for slip, said in pairwise(sorted(values, key=lambda one: one.start)):
        alike = slip.kind == said.kind or {slip.kind, said.kind} == {"money", "number"}
        if alike and _corrects(text, slip, said):
            meant = [
                replace(one, kind="money") if one is said and slip.kind == "money" else one
                for one in meant
                if one.start != slip.start
            ]
            slips[said.start] = slips.get(slip.start, slip.start)
    return meant, slips
