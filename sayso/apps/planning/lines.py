"""A call from one line, for a tool that a person chose."""

from datetime import date

from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.reading import read
from sayso.apps.planning.talk import PlannedCall, Quote, State, Tracked, Utterance


def calls_from_line(catalog: Catalog, blank: PlannedCall, line: Utterance, today: date) -> list[Tracked]:
    """Returns the call with what the line gives, and then with no values, in case the tool refuses those."""
    reading, cue = read(line, today), Quote.of(line, 0, len(line.text))
    drafter = Drafter(catalog, [reading], (), State(today=today))
    empty = drafter.written(Tracked(call=blank, asker=line.speaker, touched=0), cue=cue)
    filled = drafter.filled(empty, drafter.source(reading), (), overwrite=True, fading=0)
    # The planner's confidence is mostly in its choice of tool, which it did not make.
    words = line.text[:200].rstrip(". ")
    own = {"confidence": 0, "reasoning": f"{blank.added_by} chose this tool for \u201c{words}\u201d."}
    return [one.model_copy(update={"call": one.call.model_copy(update=own)}) for one in (filled, empty)]
