"""What a turn does to the values of a call that stands: whether it changes them, and whether it goes back on them."""

from collections.abc import Mapping

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.english import FUNCTION_WORDS, PREPOSITIONS, TALK, VERBS, stems
from sayso.apps.planning.filling import key_of
from sayso.apps.planning.mentions import Token
from sayso.apps.planning.reading import Reading
from sayso.apps.planning.requests import Request, Span
from sayso.apps.planning.talk import Held, Tracked

_MEASURES = ("date", "time", "number", "money")
_SETTING = stems("set update change reschedule")
_KEEPING = stems("stick stay go keep leave back change switch move ok okay oh well")


def conflicts(held: Mapping[str, Held], given: Mapping[str, Held]) -> bool:
    """ "Maria" does not conflict with "Maria Lopez"."""

    def differ(old: Held, new: Held) -> bool:
        first, second = (set(key_of(one.value).split()) for one in (old, new))
        return not (first <= second or second <= first)

    return any(name in held and not held[name].assumed and differ(held[name], one) for name, one in given.items())


def subject_of(profile: Profile, given: Mapping[str, Held]) -> dict[str, Held]:
    """The values that say who or what a call is about."""
    return {
        slot.id: given[slot.id]
        for slot in profile.slots
        if slot.required and slot.id in given and slot.kind in ("name", "code", "text", "choice")
    }


def revised_by(
    request: Request, reading: Reading, given: Mapping[str, Held], calls: list[Tracked], *, correcting: bool
) -> Tracked | None:
    """The call about the same thing, to which a request gives other values."""
    profile, subject = request.profile, subject_of(request.profile, given)
    # A thing has one budget, but can be booked twice, and so can a reminder be set.
    setting = profile.verbs & _SETTING and not any(slot.kind == "text" and slot.id in subject for slot in profile.slots)
    replacing = correcting or setting or reading.has(cues.GOING_BACK, request.span)
    if not (subject and replacing) or reading.has(cues.ANOTHER, request.span):
        return None
    for tracked in calls:
        if tracked.call.tool == profile.tool.name and all(_holds(tracked.held, *one) for one in subject.items()):
            differing = {name for name, one in given.items() if conflicts(tracked.held, {name: one})}
            measures = {slot.id for slot in profile.slots if slot.kind in _MEASURES}
            return tracked if differing and (correcting or differing <= measures) else None
    return None


def words_beside(reading: Reading, given: Mapping[str, Held], span: Span | None = None) -> list[Token]:
    """Those that give none of these values."""
    quotes = [one.quote for one in given.values() if one.quote]
    return [
        token
        for token in (reading.between(*span) if span else reading.tokens)
        if token.is_word and not any(quote.start < token.end and token.start < quote.end for quote in quotes)
    ]


def are_measures(tokens: list[Token], reading: Reading) -> bool:
    """Whether these words are only dates, times and numbers, meant or taken back."""
    spans = [(one.start, one.end) for one in reading.mentions if one.kind in _MEASURES]
    spans += [(slip, said) for said, slip in reading.slips.items()]
    return all(any(start <= token.start < end for start, end in spans) for token in tokens)


def goes_back(tracked: Tracked, reading: Reading, drafter: Drafter, span: Span | None = None) -> bool:
    """ "Thursday after all". A value that the call never had counts only where little else is said."""
    firmly = reading.has(cues.GOING_BACK, span) or (tracked.settled and reading.refuses)
    if not (firmly or (tracked.earlier and reading.has(cues.APPROVING, span))):
        return False
    given = drafter.values_for(tracked, drafter.source(reading, 0, span))
    new = {name: one for name, one in given.items() if not _holds(tracked.held, name, one)}
    if any(_holds(values, *one) for values in tracked.earlier for one in new.items()):
        return True
    rest = {token.stem for token in words_beside(reading, given, span) if token.low not in FUNCTION_WORDS}
    return firmly and bool(new) and rest <= _KEEPING and not any(one.worded for one in new.values())


def corrects_instead(tracked: Tracked, reading: Reading, drafter: Drafter, rest: Span) -> bool:
    """Whether the words after "scratch that" give another value, so that the call itself is still wanted."""
    if (tracked.earlier and reading.has(cues.UNDOING, rest)) or goes_back(tracked, reading, drafter, rest):
        return True
    given = drafter.values_for(tracked, drafter.source(reading, 0, rest))
    if reading.has(cues.CORRECTION, rest):
        return bool(given)
    # A name alone may be that of whoever is spoken to.
    given = {name: one for name, one in given.items() if not one.worded}
    return conflicts(tracked.held, given) and all(one.low in PREPOSITIONS for one in words_beside(reading, given, rest))


def only_repeats(tracked: Tracked, reading: Reading, drafter: Drafter) -> bool:
    """Whether all that the turn has in common with a call is one value, as "make that Friday" may with any."""
    given = drafter.values_for(tracked, drafter.source(reading))
    rest = {token.stem for token in words_beside(reading, given) if token.low not in FUNCTION_WORDS}
    return (
        len(given) == 1 and all(_holds(tracked.held, *one) for one in given.items()) and rest <= TALK | VERBS | _KEEPING
    )


def _holds(held: Mapping[str, Held], name: str, one: Held) -> bool:
    return name in held and key_of(held[name].value) == key_of(one.value)
