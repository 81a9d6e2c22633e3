"""Which clauses of a turn ask for which tools."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sayso.apps.planning.catalog import Catalog, Match, Profile
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.reading import Ask, Reading

MOST_ASKS = 12
"""Clauses in one turn that are weighed against the tools."""

Span = tuple[int, int]


@dataclass(frozen=True)
class Request:
    ask: Ask
    span: Span
    """The words that belong to it, up to the next request."""
    profile: Profile


def requests_in(reading: Reading, before: Sequence[Reading], catalog: Catalog, drafter: Drafter) -> list[Request]:
    found: list[tuple[Ask, Profile]] = []
    for ask in [one for one in reading.asks if not one.forbidden and catalog.knows(one)][:MOST_ASKS]:
        # In "add a task to book the band", booking is what the task is.
        if found and ask.start < found[-1][0].end:
            continue
        weighed = [_weighed(match, ask, reading, drafter) for match in catalog.asked_by(ask, reading, before)]
        if weighed and (best := max(weighed, key=lambda match: match.score)).score >= 0:
            found.append((ask, best.profile))
    cuts = [0]
    for (earlier, _), (ask, _) in pairwise(found):
        sentence = reading.sentence_at(ask.start)[0]
        cuts.append(sentence if sentence > earlier.start else ask.start)
    return [
        Request(ask, part, profile)
        for (ask, profile), span in zip(found, pairwise([*cuts, len(reading.text)]), strict=False)
        for part in _parts(ask, span, profile, reading, drafter)
    ]


def _weighed(match: Match, ask: Ask, reading: Reading, drafter: Drafter) -> Match:
    """The right tool has a place for the values that were said, and needs no others."""
    given = drafter.own_values(match.profile, drafter.source(reading, 0, (ask.start, ask.end)))
    lacking = sum(slot.required and slot.id not in given for slot in match.profile.slots)
    suits = 0.04 * sum(min(one.fit, 3) for one in given.values() if one.fit > 1) - 0.02 * min(lacking, 3)
    return Match(match.profile, match.score + min(suits, 0.3))


def _parts(ask: Ask, span: Span, profile: Profile, reading: Reading, drafter: Drafter) -> Iterator[Span]:
    """ "Assign A-1 to Lucy and A-2 to Omar" is two requests under one verb."""
    start, end = span
    needed = {slot.id for slot in profile.slots if slot.required}
    joins = list(re.finditer(r",? and |, ", reading.text[: ask.end]))
    for join in [one for one in joins if one.start() > ask.start][:MOST_ASKS] if len(needed) > 1 else []:
        halves = (max(start, ask.start), join.start()), (join.end(), ask.end)
        given = (drafter.own_values(profile, drafter.source(reading, -0.5, half)) for half in halves)
        if all(needed <= values.keys() for values in given):
            yield start, join.start()
            start = join.end()
    yield start, end
