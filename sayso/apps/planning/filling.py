"""Choosing, for all of a tool's slots at once, the values that the talk gives them."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.differences import Difference
from sayso.apps.planning.embedding import Embedder
from sayso.apps.planning.english import stem
from sayso.apps.planning.fit import TAKES, likeness, setting
from sayso.apps.planning.mentions import Mention
from sayso.apps.planning.options import akin, options_in
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.slots import Slot
from sayso.apps.planning.talk import Held, Quote
from sayso.base.values import Json

_PUNCTUATED = re.compile(r"(?:\d+ |[A-Z][^,]*(?:,| -) )[A-Z][\w'.&-]*(?: [A-Z&][\w'.&-]*)*")
_BEAM = 24
_PER_SLOT = 6
_MOST_MENTIONS = 60
"""Of one kind of slot in one turn. It bounds what a monologue full of names can cost."""


@dataclass(frozen=True)
class Source:
    """Some words that may give values."""

    reading: Reading
    question: Reading | None
    """The turn before, when someone else said it."""
    weight: float = 0
    span: tuple[int, int] | None = None
    back: int = 0
    """How many turns before the words about the call it was said."""
    memory: str | None = None
    pointed_at: bool = False
    """The words about the call say "it" or "that"."""
    unsaid: tuple[Difference, ...] = ()
    """Its numbers that are no value, since they only say by how much one changes."""
    claimed: bool = False
    """The talk was still about another call, so only its names carry over."""

    @property
    def background(self) -> bool:
        """It was not said about this call, so it replaces no value."""
        return bool(self.back or self.memory)


@dataclass(frozen=True)
class _Candidate:
    slot: Slot
    held: Held
    gain: float


def fill(
    profile: Profile,
    held: Mapping[str, Held],
    sources: Sequence[Source],
    embedder: Embedder,
    *,
    overwrite: bool,
    spent: frozenset[str] = frozenset(),
) -> dict[str, Held]:
    """`spent` are values that belong to other calls: the background does not give them."""
    choices = []
    for slot in profile.slots:
        kept = held.get(slot.id)
        candidates = list(_candidates(slot, kept, sources, profile, embedder, spent))
        if kept:
            grip = min(0.5 * kept.fit, 1.8) if slot.kind in ("name", "text") else 0.25
            grip = grip / 2 if kept.assumed else grip if overwrite else min(kept.fit, 2.5) + 0.5
            candidates.append(_Candidate(slot, kept, max(grip, 0.1)))
        choices.append(sorted(candidates, key=lambda one: -one.gain)[:_PER_SLOT])
    chosen = _best_together(choices)
    filled = {}
    for one in chosen:
        rivals = (
            other.gain
            for some in choices
            for other in some
            if other.slot is one.slot and key_of(other.held.value) != key_of(one.held.value)
            if not any(taken is not one and _clash(taken, other) for taken in chosen)
        )
        lead = one.gain - max(rivals, default=0)
        unchanged = one.held is held.get(one.slot.id)
        filled[one.slot.id] = one.held if unchanged else one.held.model_copy(update={"lead": round(lead, 2)})
    return _with_companions(profile, filled, sources)


def key_of(value: Json) -> str:
    return str(value).casefold()


@lru_cache(maxsize=20_000)
def _sightings(slot: Slot, reading: Reading, question: Reading | None, profile: Profile) -> list[tuple[Mention, float]]:
    found = [one for one in reading.mentions if one.kind in TAKES[slot.kind]]
    found += options_in(slot, reading, question)
    if slot.kind == "text" and question and not reading.questions:
        found += _whole_answer(slot, reading, question)
    found = sorted(found, key=lambda one: -one.quality)[:_MOST_MENTIONS]
    return [(one, setting(slot, one, reading, question, profile)) for one in found]


def _part_of(slot: Slot, name: Mention) -> Mention | None:
    """A first name is the first word, and a last name is the rest."""
    first, _, rest = name.value.partition(" ")
    if slot.part == "first":
        return replace(name, value=first, end=name.start + len(first))
    return replace(name, value=rest, start=name.end - len(rest)) if rest else None


def _whole_answer(slot: Slot, reading: Reading, question: Reading) -> list[Mention]:
    asked = {token.stem for span in question.open_questions for token in question.between(*span)}
    said = re.match(r"\W*(?:(?:um|uh|well|just|say|it's|it is|call it|because)\W+)*(.*\w)", reading.text, re.I | re.S)
    wanted = asked & (slot.marks | {"say", "call", "problem", "wrong"})
    return [Mention("text", said[1], *said.span(1), 1.2)] if said and wanted else []


def _statement(reading: Reading) -> list[tuple[Mention, float]]:
    """What "that" is in "open an issue for that"."""
    spans = [span for span in reading.sentences if span not in reading.questions and len(reading.between(*span)) > 4]
    said = [(start, reading.text[start:end].rstrip(" .!")) for start, end in spans[-1:]]
    return [(Mention("text", text, start, start + len(text), 0.6), 0) for start, text in said]


def _known_names(
    slot: Slot, source: Source, sources: Sequence[Source], profile: Profile
) -> Iterator[tuple[Mention, float]]:
    """A name once written with capitals is still that name without them."""
    names = {
        one.value: one.quality
        for other in sources
        if other.reading is not source.reading
        for one in other.reading.mentions
        if one.kind == "name" and one.quality >= 0.3
    }
    text = source.reading.text.lower()
    for name, quality in names.items():
        at = text.find(name.lower()) if len(text) == len(source.reading.text) else -1
        end = at + len(name)
        if (
            at >= 0
            and source.reading.text[at:end] != name
            and not (text[at - 1 : at] + text[end : end + 1]).strip(" .,?!:")
        ):
            mention = Mention("name", name, at, end, quality - (0 if " " in name else 0.5))
            yield mention, setting(slot, mention, source.reading, source.question, profile)


def _candidates(
    slot: Slot,
    kept: Held | None,
    sources: Sequence[Source],
    profile: Profile,
    embedder: Embedder,
    spent: frozenset[str],
) -> Iterator[_Candidate]:
    seen = []
    for source in sources:
        found = _sightings(slot, source.reading, source.question, profile)
        if slot.kind == "name" and not source.background:
            found = [*found, *_known_names(slot, source, sources, profile)]
        if slot.kind == "choice" and slot.required and not (found or kept or source.background):
            found = [(one, 0) for one in akin(slot, source.reading, embedder)]
        if slot.kind == "text" and source.back == 1 and source.pointed_at:
            found = [*found, *_statement(source.reading)]
        if slot.kind in ("number", "money"):
            found = [one for one in found if not any(one[0].overlaps(by.start, by.end) for by in source.unsaid)]
        seen += [(source, *one) for one in found if not source.span or one[0].overlaps(*source.span)]
    # What was said around a name or a date in one place still holds where it comes up again.
    elsewhere: dict[str, dict[int, float]] = defaultdict(dict)
    if slot.kind in ("name", "date", "time"):
        for source, mention, around in seen:
            elsewhere[key_of(mention.value)][source.reading.turn.number] = around
    best: dict[tuple[str, int, int], _Candidate] = {}
    for source, mention, around in seen:
        key, turn = key_of(mention.value), source.reading.turn
        if source.background and (
            kept or any(f" {key} " in f" {one} " for one in spent) or not _may_recall(slot, source)
        ):
            continue
        others = [score for number, score in elsewhere[key].items() if number != turn.number]
        support = 0.4 * max(others, key=abs) + 0.2 * (slot.kind == "name") if others else 0
        fit = _quality(slot, mention, repeated=bool(others)) + around + max(support, -0.6)
        # A bare number is a sum in "make that 2,800".
        fit += bool(kept) and (slot.kind, mention.kind) == ("money", "number") and source.weight >= 0
        if fit + source.weight < -2:
            continue
        fit += likeness(slot, mention, profile, embedder)
        gain = fit + source.weight + _position(mention, source) + _in_background(slot, mention, source)
        if not slot.required and not kept:
            gain -= _reluctance(slot) + _crowding(slot, mention, source.reading, profile)
        if slot.part and mention.kind == "name":
            part = _part_of(slot, mention)
            mention, gain = (part, gain) if part else (mention, gain - 1.5)
        said = _said(slot, mention, source.reading)
        if gain <= 0 or (value := _written(slot, said)) is None:
            continue
        if kept and source.weight <= 0 and _is_short_for(slot, value, kept):
            yield _Candidate(slot, kept, gain)
            continue
        if kept and key_of(kept.value) == key_of(value):
            gain, fit, value = gain + 0.5, max(fit, kept.fit), kept.value
        quote = None if source.memory else Quote.of(turn, mention.start, mention.end, ".".join(slot.path))
        held = Held(
            value=value,
            fit=round(fit, 2),
            quote=quote,
            memory=source.memory,
            assumed=source.background,
            worded=slot.kind in ("name", "text"),
        )
        place = key, turn.number, mention.start
        if place not in best or gain > best[place].gain:
            best[place] = _Candidate(slot, held, gain)
    yield from best.values()


def _is_short_for(slot: Slot, value: Json, kept: Held) -> bool:
    """ "Maria is vegan" does not rename Maria Lopez."""
    return (slot.kind, slot.sort) == ("name", "person") and key_of(kept.value).startswith(f"{key_of(value)} ")


def _quality(slot: Slot, mention: Mention, *, repeated: bool) -> float:
    """A comma, a dash or a leading figure is part of a name when the name is said that way twice."""
    if repeated and slot.sort == "thing" and mention.kind == "name" and _PUNCTUATED.fullmatch(mention.value):
        return max(mention.quality, 0.9)
    return mention.quality


@lru_cache(maxsize=20_000, typed=True)
def _written(slot: Slot, value: str | float | bool) -> Json:
    return slot.written(value)


def _said(slot: Slot, mention: Mention, reading: Reading) -> Json:
    """An id keeps its leading zeros, and text its own apostrophes."""
    words = reading.turn.text[mention.start : mention.end]
    if slot.kind == "code":
        return words if words[0].isdigit() else str(mention.value)
    return words if mention.value == reading.text[mention.start : mention.end] else mention.value


def _may_recall(slot: Slot, source: Source) -> bool:
    """An optional value comes from the background only if it is one of a few, and was said just now."""
    if source.claimed and slot.kind not in ("name", "code"):
        return False
    return slot.required or bool(source.memory) or (slot.kind == "choice" and source.back <= 2)


def _position(mention: Mention, source: Source) -> float:
    """In "Thursday, no wait, Friday" the later value wins. One inside a question is not being given."""
    reading = source.reading
    sentence = reading.sentence_at(mention.start)
    asking = sentence in reading.open_questions or (
        source.background and mention.kind != "name" and sentence in reading.questions
    )
    return -1.0 * (reading.corrected_at >= mention.end) - 1.2 * asking


def _in_background(slot: Slot, mention: Mention, source: Source) -> float:
    """Sums, counts and ordinary words come up all the time, and few are meant for a later call."""
    if not source.background:
        # A name in a read-back is there because it is part of the call.
        return 0.6 * (source.weight > 0 and mention.kind == "name" and mention.quality > 0 and slot.required)
    if mention.kind == "name":
        return -0.5 + min(mention.quality, 0) * (0.2 if source.reading.text.islower() else 1)
    return (
        0
        if source.memory or slot.kind == "code"
        else {"money": -0.4 * source.back, "number": -1.0, "text": -0.5}.get(mention.kind, 0)
    )


def _reluctance(slot: Slot) -> float:
    """An optional argument is left out unless the words point to it."""
    if slot.kind == "number" and not slot.rivalled:
        return 0.25
    if slot.kind in ("name", "code"):
        return 1.9 if slot.sort != "person" else 1.0 if slot.listed else 1.7
    return 1.7 if slot.rivalled and slot.kind in ("date", "time") and slot.role == "end" else 0.6


def _crowding(slot: Slot, mention: Mention, reading: Reading, profile: Profile) -> float:
    """Among dozens of optional arguments, some word will suit one by chance, and most of all the tool's own words."""
    own = (
        mention.kind in ("choice", "flag")
        and stem(reading.text[mention.start : mention.end]) in profile.verbs | profile.head
    )
    optional = sum(not one.required and one.kind == slot.kind for one in profile.slots)
    return 0.6 * max(0, math.log2(optional / 2)) + 0.5 * (len(slot.path) > 1) + 3 * own


def _clash(one: _Candidate, other: _Candidate) -> bool:
    first, second = one.held.quote, other.held.quote
    if first and second and first.turn == second.turn and first.start < second.end and second.start < first.end:
        # "$500" gives both a sum and its currency.
        return (
            "choice" not in (one.slot.kind, other.slot.kind)
            or not any(map(str.isdigit, first.text + second.text))
            or "text" in (one.slot.kind, other.slot.kind)
        )
    if one.slot.kind != other.slot.kind:
        return False
    if one.slot.kind == "name":
        return key_of(one.held.value) == key_of(other.held.value)
    if one.slot.kind == "date" and {one.slot.role, other.slot.role} == {"start", "end"}:
        start, end = (one, other) if one.slot.role == "start" else (other, one)
        return str(start.held.value) > str(end.held.value)
    return False


def _best_together(choices: Sequence[Sequence[_Candidate]]) -> list[_Candidate]:
    """No words serve two slots. A beam search, since a slot's best value may be another's only one."""
    beam: list[tuple[float, list[_Candidate]]] = [(0, [])]
    for candidates in filter(None, choices):
        beam += [
            (total + one.gain, [*chosen, one])
            for total, chosen in beam
            for one in candidates
            if not any(_clash(one, other) for other in chosen)
        ]
        beam = sorted(beam, key=lambda entry: -entry[0])[:_BEAM]
    return beam[0][1]


def _with_companions(profile: Profile, filled: dict[str, Held], sources: Sequence[Source]) -> dict[str, Held]:
    """ "From 2 to 3 on Friday" ends on the day that it starts, and a list takes the values said beside its first."""
    days = [filled[slot.id] for slot in profile.slots if slot.half and slot.kind == "date" and slot.id in filled]
    for slot in profile.slots:
        if slot.half and slot.kind == "date" and slot.id.replace(":date", ":time") in filled and days:
            filled.setdefault(slot.id, days[0])
        held = filled.get(slot.id)
        if slot.listed and held and held.quote and not isinstance(held.value, list):
            for source in sources:
                if source.reading.turn.number == held.quote.turn:
                    listed = listed_with(slot, held, source, profile)
                    start, end = (one.quote or held.quote for one in (listed[0], listed[-1]))
                    quote = Quote.of(source.reading.turn, start.start, end.end, held.quote.argument)
                    filled[slot.id] = held.model_copy(update={"value": [one.value for one in listed], "quote": quote})
    return filled


def listed_with(slot: Slot, held: Held, source: Source, profile: Profile) -> list[Held]:
    """The value and its neighbours in "A, B and C", in that order."""
    reading, quote = source.reading, held.quote
    if quote is None or quote.turn != reading.turn.number:
        return [held]
    mentions = [
        one
        for one, _ in _sightings(slot, reading, source.question, profile)
        if one.quality > -1.2
        and not re.search(r",| and ", str(one.value))
        and (one.kind != "name" or not re.search(r"\d", one.value))
        and (slot.kind != "name" or one.kind == "name")
    ]
    found, start, end, joined = {quote.start: held}, quote.start, quote.end, slot.listed
    for one in sorted(mentions, key=lambda one: abs(one.start - quote.start)):
        gap = (reading.text[end : one.start] if one.start >= end else reading.text[one.end : start]).rstrip("#")
        alike = reading.text[one.start].islower() == quote.text[0].islower() or slot.kind != "name"
        if (
            gap in (", ", " and ", ", and ")
            and alike
            and (value := _written(slot, _said(slot, one, reading))) is not None
        ):
            found[one.start] = held.model_copy(
                update={"value": value, "quote": Quote.of(reading.turn, one.start, one.end, quote.argument)}
            )
            start, end, joined = min(start, one.start), max(end, one.end), joined or "and" in gap
    return [found[at] for at in sorted(found)] if joined else [held]
