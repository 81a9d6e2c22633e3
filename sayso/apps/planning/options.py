"""Mentions that only a slot can recognise: its own choices, and a yes or no for it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sayso.apps.planning.embedding import Embedder
from sayso.apps.planning.english import CURRENCIES, FUNCTION_WORDS, OPPOSITES, TALK, VERBS, split_name, stem
from sayso.apps.planning.mentions import Mention, Token
from sayso.apps.planning.moments import find_times
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.slots import Slot

_DENIED = re.compile(
    r"(?:\b(?:no|not|non|without|never|nor|dont|skip)|n't)\b(?! mind| problem)(?:[ -]+[\w']+){0,5}[ -]*$", re.I
)
_NOTHING = {"none", "no", "off"}
_MOST_OPTIONS = 300


def options_in(slot: Slot, reading: Reading, question: Reading | None) -> Iterator[Mention]:
    if slot.kind == "flag":
        yield from _flags(slot, reading, question)
    elif slot.kind == "choice":
        yield from _choices(slot, reading)
        for option in slot.schema["enum"][:_MOST_OPTIONS]:
            if signs := CURRENCIES.get(str(option).upper()):
                yield from (Mention("choice", option, *one.span()) for one in re.finditer(signs, reading.text, re.I))
    elif slot.kind == "name" and slot.sort == "thing":
        yield from _appositions(slot, reading)
    elif slot.kind == "code":
        for found in re.finditer(r"\b[A-Z]{3,}\b(?![\w-])", "" if reading.text.isupper() else reading.text):
            yield Mention("code", found[0], *found.span(), -1.5)
    elif slot.kind == "number":
        yield from _implied_counts(slot, reading)
    elif slot.kind == "time" and question and re.search(r"\bwhat time\b", question.text, re.I):
        for one in reading.mentions:
            if one.kind == "number" and len(reading.tokens) <= 5:
                for time in find_times(f"at {one.value}"):
                    yield Mention("time", time.value, one.start, one.end, -1)


@lru_cache(maxsize=4096)
def _pieces(reading: Reading) -> list[Token]:
    """Words, with those in a compound apart, so that "full-size" is "full size"."""
    return [Token(one[0], one[0].lower(), stem(one[0]), *one.span()) for one in re.finditer(r"[^\W_]+", reading.text)]


def _denied(reading: Reading, at: int) -> bool:
    before = reading.text[reading.sentence_at(at)[0] : at][-60:]
    return bool(_DENIED.search(re.sub(r"^\W*no (?=i\b|we\b|make\b|it\b)", "", before, flags=re.I)))


@lru_cache(maxsize=4096)
def _spellings(slot: Slot) -> dict[tuple[str, ...], tuple[int, float]]:
    """The stems that say each option: all of its words, or one that no other option has."""
    options = [tuple(map(stem, split_name(str(one)))) for one in slot.schema["enum"][:_MOST_OPTIONS]]
    spelt: dict[tuple[str, ...], tuple[int, float]] = {}
    for index, option in enumerate(options):
        if len(option) > 1:
            spelt[(stem("".join(option)),)] = index, 0
            for word in option:
                if word not in FUNCTION_WORDS | slot.described and sum(word in other for other in options) == 1:
                    spelt[(word,)] = index, -0.8
    return spelt | {option: (index, 0) for index, option in enumerate(options) if option}


def _choices(slot: Slot, reading: Reading) -> Iterator[Mention]:
    pieces, spellings, options = _pieces(reading), _spellings(slot), slot.schema["enum"]
    nothing = next((one for one in options if str(one).lower() in _NOTHING), None)
    for at, piece in enumerate(pieces):
        for length in (4, 3, 2, 1):
            said = pieces[at : at + length]
            if len(said) == length and (found := spellings.get(tuple(one.stem for one in said))):
                # "us" and "in" are words before they are countries.
                small = (
                    length == 1 and piece.low in FUNCTION_WORDS and not (len(piece.text) > 1 and piece.text.isupper())
                )
                if options[found[0]] is not None:
                    yield Mention("choice", options[found[0]], piece.start, said[-1].end, found[1] - 2 * small)
                break
        if nothing and piece.stem in slot.own and _denied(reading, piece.start):
            yield Mention("choice", nothing, piece.start, piece.end, 0.5)


def akin(slot: Slot, reading: Reading, embedder: Embedder) -> Iterator[Mention]:
    """ "The photos" says `photography`, where no other option comes near."""
    options = slot.schema["enum"][:_MOST_OPTIONS]
    pieces = [one for one in _pieces(reading)[:40] if one.text.islower() and one.low not in FUNCTION_WORDS]
    said = embedder.embed([one.low for one in pieces])
    for piece, row in zip(
        pieces, said @ embedder.embed([" ".join(split_name(str(one))) for one in options]).T, strict=True
    ):
        if row.max() > 0.62 and (row > row.max() - 0.15).sum() == 1 and piece.stem not in slot.described:
            yield Mention("choice", options[row.argmax()], piece.start, piece.end, -1)


def _appositions(slot: Slot, reading: Reading) -> Iterator[Mention]:
    """In "the label wontfix", the slot's own word makes a name of the next."""
    for found in re.finditer(r"\b[Tt]he (\w+) ([a-z][\w-]*)(?= ?[^\w\s]|$| (?:in|on|to|from|and|for)\b)", reading.text):
        plain = (
            found[2] not in FUNCTION_WORDS
            and stem(found[2]) not in TALK | VERBS
            and not found[2].endswith(("ed", "ing"))
        )
        if plain and stem(found[1]) in slot.marks:
            yield Mention("name", found[2], *found.span(2), -1.0)


def _marked(slot: Slot, pieces: Sequence[Token]) -> Iterator[tuple[Token, bool]]:
    for piece in pieces:
        if piece.stem in slot.marks:
            yield piece, True
        elif any(stem(word) in slot.marks for word in OPPOSITES.get(piece.low, ())):
            yield piece, False


def _flags(slot: Slot, reading: Reading, question: Reading | None) -> Iterator[Mention]:
    for piece, holds in _marked(slot, _pieces(reading)):
        yield Mention("flag", holds != _denied(reading, piece.start), piece.start, piece.end)
    if question and reading.tokens and (reading.agrees or reading.refuses):
        asked = [piece for piece in _pieces(question) if question.sentence_at(piece.start) in question.questions]
        for piece, holds in list(_marked(slot, asked))[:1]:
            if not _denied(question, piece.start) and not any(
                one.kind != "name" and one.kind != "text" for one in question.mentions
            ):
                yield Mention("flag", holds == reading.agrees, reading.tokens[0].start, reading.tokens[0].end, -0.3)


def _implied_counts(slot: Slot, reading: Reading) -> Iterator[Mention]:
    """ "A ticket" is one, and "two weeks" is fourteen days."""
    if stem("day") in slot.marks or stem("minute") in slot.described:
        unit, size = ("week", 7) if stem("day") in slot.marks else ("hour", 60)
        counts = {one.end: one for one in reading.mentions if one.kind == "number"}
        for found in re.finditer(rf"(?:\b(half an|an?))?[ -]{unit}s?\b", reading.text, re.I):
            if found[1]:
                yield Mention("number", size // (2 if len(found[1]) > 2 else 1), *found.span(), 1.5)
            elif count := counts.get(found.start()):
                yield Mention("number", round(count.value * size), count.start, found.end(), 1.5)
    for token, following in zip(reading.tokens, reading.tokens[1:], strict=False):
        if token.low in ("a", "an", "single") and following.stem in slot.own and slot.required:
            yield Mention("number", 1, token.start, token.end, -2.2)
