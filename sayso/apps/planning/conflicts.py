"""Compares the values that a turn gives with those of a call that stands."""

from collections.abc import Mapping

from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.english import SAME_DEED
from sayso.apps.planning.filling import key_of
from sayso.apps.planning.mentions import Token
from sayso.apps.planning.reading import Reading, Span
from sayso.apps.planning.talk import Held, Tracked

_MEASURES = ("date", "time", "number", "money")


def conflicts(held: Mapping[str, Held], given: Mapping[str, Held]) -> bool:
    """ "Maria" does not conflict with "Maria Lopez", nor "phone the caterer" with "call the caterer"."""

    def differ(old: Held, new: Held) -> bool:
        first, second = ({SAME_DEED.get(word, word) for word in key_of(one.value).split()} for one in (old, new))
        return not (first <= second or second <= first)

    return any(name in held and not held[name].assumed and differ(held[name], one) for name, one in given.items())


def subject_of(profile: Profile, given: Mapping[str, Held]) -> dict[str, Held]:
    """The values that say who or what a call is about."""
    return {
        slot.id: given[slot.id]
        for slot in profile.slots
        if slot.required and slot.id in given and slot.kind in ("name", "code", "text", "choice")
    }


def same_matter(profile: Profile, held: Mapping[str, Held], given: Mapping[str, Held]) -> bool:
    """Words that change both what a call is about and another of its values are about something else."""
    subject = subject_of(profile, given)
    rest = {name: one for name, one in given.items() if name not in subject}
    changed = sum(conflicts(held, {name: one}) for name, one in subject.items())
    return not changed or not (changed > 1 or conflicts(held, rest) or rest.keys() - held)


def revised_by(
    profile: Profile, given: Mapping[str, Held], calls: list[Tracked], *, correcting: bool
) -> Tracked | None:
    """The call about the same thing, to which a request gives other values."""
    subject, measures = subject_of(profile, given), {slot.id for slot in profile.slots if slot.kind in _MEASURES}
    for tracked in calls if subject else []:
        same = all(name in tracked.held and not conflicts(tracked.held, {name: one}) for name, one in subject.items())
        if tracked.call.tool == profile.tool.name and same:
            differing = {name for name, one in given.items() if conflicts(tracked.held, {name: one})}
            return tracked if differing and (correcting or differing <= measures) else None
    return None


def words_beside(reading: Reading, given: Mapping[str, Held], span: Span | None = None) -> list[Token]:
    """The words that give none of these values."""
    quotes = [one.quote for one in given.values() if one.quote]
    return [
        token
        for token in (reading.between(*span) if span else reading.tokens)
        if token.is_word and not any(quote.start < token.end and token.start < quote.end for quote in quotes)
    ]
