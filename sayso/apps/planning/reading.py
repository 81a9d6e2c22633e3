"""One turn, read without regard to any tool: its sentences, the values in it, and what it asks for."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain, pairwise

from sayso.apps.planning import cues
from sayso.apps.planning.english import FUNCTION_WORDS, PARTICIPLES, VERBS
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
# In "Order 4410 is late", the first word is no verb.
_SUBJECT = re.compile(r"(?: #?[\w-]*\d[\w-]*)? (?:is|was|has|hasn't|isn't|are|were|still)\b", re.I)
_SAME_LENGTH = str.maketrans("\u2019\u2018\u00a0\t\r", "''   ")


@dataclass(frozen=True)
class Ask:
    """A clause in the form of a request. Whether any tool does what it asks is not yet known."""

    verb: Token | None
    """None in "I need a cab"."""
    start: int
    end: int
    offered: bool
    """ "Shall I book it?" waits for a yes."""
    forbidden: bool = False


@dataclass(frozen=True, eq=False)
class Reading:
    turn: Utterance
    text: str
    """The turn's text with plain apostrophes and spaces, at the same positions."""
    tokens: list[Token]
    sentences: list[tuple[int, int]]
    mentions: list[Mention]
    slips: dict[int, int]
    """For a value said in another's place, from where it starts to where the first one did."""

    def between(self, start: int, end: int) -> list[Token]:
        left, right = (bisect_left(self.tokens, at, key=lambda token: token.start) for at in (start, end))
        return self.tokens[left:right]

    def sentence_at(self, at: int) -> tuple[int, int]:
        return next((span for span in self.sentences if at < span[1]), (0, len(self.text)))

    @cached_property
    def questions(self) -> list[tuple[int, int]]:
        return [span for span in self.sentences if span in self.open_questions or self.has(cues.QUESTION, span)]

    @cached_property
    def open_questions(self) -> list[tuple[int, int]]:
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
        return max(
            (
                one.start()
                for one in cues.CORRECTION.finditer(self.text)
                if not re.match(r"instead|\W*not", one[0], re.I)
            ),
            default=-1,
        )

    @cached_property
    def hesitations(self) -> dict[int, int]:
        """From the end of each "um" to its start."""
        return {one.end(): one.start() for one in cues.HESITATION.finditer(self.text)}

    @cached_property
    def asks(self) -> list[Ask]:
        return [ask for span in self.sentences for ask in _asks(self, *span)]

    def has(self, cue: re.Pattern[str], span: tuple[int, int] | None = None) -> bool:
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
    sentences = [(start, end) for start, end in pairwise([0, *cuts, len(text)]) if text[start:end].strip()]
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


def _asks(reading: Reading, start: int, end: int) -> Iterator[Ask]:
    sentence = reading.text[start:end]
    if cues.SOME_OTHER_TIME.search(sentence):
        return
    question = (start, end) in reading.questions
    offered = bool(cues.OFFER.search(sentence)) or (start, end) in reading.open_questions
    leads = {0: False} | {
        lead.end(): lead[0][0].isalpha() and " " in lead[0] for lead in cues.BEFORE_VERB.finditer(sentence)
    }
    banned = {lead.end() for lead in cues.FORBIDDING.finditer(sentence)}
    heads: dict[int, Ask] = {}
    for lead in sorted({*leads, *banned}):
        at = skipped.end() if (skipped := cues.SKIPPED.match(sentence, lead)) else lead
        verb = next(iter(reading.between(start + at, end)), None)
        if verb is None or (verb.low in FUNCTION_WORDS and verb.low not in ("do", "have")):
            continue
        # "Booked it" reports, and a quoted order is not the speaker's own.
        inflected = (
            verb.low.endswith("ed")
            or verb.low in PARTICIPLES
            or (verb.low.endswith("s") and not verb.low.endswith("ss"))
        )
        if inflected or any(one.quality > 2 and one.overlaps(verb.start, verb.end) for one in reading.mentions):
            continue
        if reading.text.startswith("give you an", verb.start) or _SUBJECT.match(reading.text, verb.end):
            continue
        if lead in banned and verb.low != "forget":
            heads[at] = Ask(verb, verb.start, end, offered=False, forbidden=True)
        elif not cues.NOT_MEANT.search(sentence[:at][-120:]) and (
            leads.get(lead) or not verb.low.endswith("ing") or not question
        ):
            heads.setdefault(at, Ask(verb, verb.start, end, offered))
    for lead_in in cues.PASSIVE.finditer(sentence):
        for verb in reading.between(start + lead_in.end(), end)[:1]:
            done = verb.low.endswith("ed") or verb.low in PARTICIPLES
            if done and not cues.NOT_MEANT.search(sentence[: lead_in.end()][-120:]):
                heads.setdefault(0, Ask(verb, start, end, offered))
    for need in cues.BEFORE_NOUN.finditer(sentence):
        if not cues.NOT_MEANT.search(sentence[: need.end()][-120:]):
            heads.setdefault(need.end(), Ask(None, start + need.end() + 1, end, offered))
    asks = [heads[at] for at in sorted(heads)]
    clauses = [
        one.start
        for one in asks
        if one.verb and one.verb.stem in VERBS and cues.NEXT_CLAUSE.search(reading.text[: one.start][-40:])
    ]
    for ask in asks:
        yield replace(ask, end=next((at for at in clauses if at > ask.start), end))
