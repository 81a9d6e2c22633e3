"""Which clauses of a turn ask for which tools."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Profile
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.matching import tool_for
from sayso.apps.planning.reading import Reading, Span

_MOST_REQUESTS = 12
"""In one turn."""
_MOST_JOINS = 6
"""So many places in a sentence are tried as the start of another request."""


@dataclass(frozen=True)
class Request:
    asking: Span
    """The words that ask."""
    span: Span
    """The words that belong to it, up to the next request."""
    profile: Profile
    offered: bool
    """ "Shall I book it?" waits for a yes."""


def requests_in(reading: Reading, before: Sequence[Reading], drafter: Drafter) -> list[Request]:
    asked = (one for span in reading.sentences for one in _asked(reading.without_offer(span), reading, before, drafter))
    found = list(islice(asked, _MOST_REQUESTS))
    cuts = [0]
    for (earlier, _), (asking, _) in pairwise(found):
        sentence = reading.sentence_at(asking[0])[0]
        cuts.append(sentence if sentence > earlier[0] else asking[0])
    return [
        Request(asking, part, profile, reading.offers(reading.sentence_at(asking[0])))
        for (asking, profile), span in zip(found, pairwise([*cuts, len(reading.text)]), strict=False)
        for part in _parts(asking, (span[0], _end(asking, span, reading, drafter)), profile, reading, drafter)
    ]


def _end(asking: Span, span: Span, reading: Reading, drafter: Drafter) -> int:
    """A further request that no tool serves must not give its values to this one."""
    for start, end in reading.sentences:
        later = asking[1] <= start < span[1] and reading.has(cues.ANOTHER, (start, end))
        if later and drafter.catalog.predict_in(reading, (start, end)).act == "request":
            return start
    return span[1]


def _asked(span: Span, reading: Reading, before: Sequence[Reading], drafter: Drafter) -> list[tuple[Span, Profile]]:
    """A sentence is cut where what follows is a request by itself, unless what comes before changes its sense."""
    whole = tool_for(span, reading, before, drafter)
    for join in islice(cues.JOIN.finditer(reading.text, span[0] + 1, reading.dictated_from(span)), _MOST_JOINS):
        left, right = (span[0], join.start()), (join.end(), span[1])
        lead, rest = (drafter.catalog.predict_in(reading, one) for one in (left, right))
        if (
            rest.acts["request"] < 0.8
            or len(reading.between(*right)) < 3
            or not tool_for(right, reading, before, drafter)
        ):
            continue
        if first := tool_for(left, reading, before, drafter):
            return [(left, first), *_asked(right, reading, before, drafter)]
        if lead.act != "talk" and not whole:
            return _asked(right, reading, before, drafter)
    return [(span, whole)] if whole else []


def _parts(asking: Span, span: Span, profile: Profile, reading: Reading, drafter: Drafter) -> Iterator[Span]:
    """ "Assign A-1 to Lucy and A-2 to Omar" is two requests under one verb."""
    start, end = span
    needed = {slot.id for slot in profile.slots if slot.required}
    joins = islice(re.compile(r",? and |, ").finditer(reading.text, *asking), _MOST_REQUESTS)
    for join in joins if len(needed) > 1 else []:
        halves = (max(start, asking[0]), join.start()), (join.end(), asking[1])
        given = (drafter.own_values(profile, drafter.source(reading, -0.5, half)) for half in halves)
        if all(needed <= values.keys() for values in given):
            yield start, join.start()
            start = join.end()
    yield start, end
