"""What every step of the deterministic planner knows: the turn, the talk before it and the calls that stand."""

from collections.abc import Sequence

from sayso.apps.planning import cues
from sayso.apps.planning.catalog import Catalog, Profile
from sayso.apps.planning.classifier import Act, Effect
from sayso.apps.planning.drafting import Drafter
from sayso.apps.planning.reading import Reading, Span, read
from sayso.apps.planning.referents import Referents
from sayso.apps.planning.requests import Request, requests_in
from sayso.apps.planning.talk import Memory, Quote, State, Tracked, Utterance
from sayso.apps.planning.tracking import Tracker

IN_MIND = 6
"""For this many turns, an answer can still complete a call."""


class Context:
    def __init__(self, catalog: Catalog, state: State, turn: Utterance, memories: Sequence[Memory]) -> None:
        self.catalog, self.tracker = catalog, Tracker(state, turn)
        self.window = [read(one, state.today) for one in (*state.window, turn)]
        self.drafter = Drafter(catalog, self.window, memories, state)
        self.now = self.window[-1]
        self.last = self.window[-2] if state.window else None
        self.whole = 0, len(self.now.text)
        told = [one for one in self.now.sentences if one not in self.now.questions or self.now.has(cues.PROPOSING, one)]
        signalled = self.now.refuses or self.now.corrected_at >= 0
        self.correction = next(iter(self.doing("correction", told, 0.4 if signalled else 0.7)), None)

    def doing(self, act: Act, spans: Sequence[Span], least: float = 0.5) -> list[Span]:
        """Those parts of this turn that the classifier takes for such an act."""
        return [span for span in spans if self.catalog.predict_in(self.now, span).acts[act] > least]

    def requests(self, reading: Reading) -> list[Request]:
        return requests_in(reading, self.window[: self.window.index(reading)], self.drafter)

    @property
    def calls(self) -> list[Tracked]:
        return [one for one in self.tracker.standing if one.call.tool in self.catalog.profiles]

    @property
    def current(self) -> list[Tracked]:
        """The calls, without the settled ones that have been corrected since."""
        return [one for one in self.calls if not (one.settled and self.tracker.successor(one))]

    @property
    def referents(self) -> Referents:
        return Referents(self.catalog, self.window, self.current)

    def idle(self, tracked: Tracked) -> int:
        """How many turns ago it was last talked about."""
        return self.tracker.now - tracked.touched

    def focus(self) -> Tracked | None:
        return next((one for one in self.calls[:1] if self.idle(one) <= IN_MIND), None)

    def profile(self, tracked: Tracked) -> Profile:
        return self.catalog.profiles[tracked.call.tool]

    def effect(self, tracked: Tracked) -> Effect:
        return self.catalog.does(self.profile(tracked)).effect

    def keep(self, tracked: Tracked) -> Tracked:
        return self.tracker.keep(self.profile(tracked).tool, tracked)


def quote_of(reading: Reading, start: int, end: int) -> Quote:
    start = next((one.start for one in reading.between(start, end) if one.is_word), start)
    return Quote.of(reading.turn, start, start + len(reading.text[start:end].rstrip(" \n.,;?!")))


def reopened(tracked: Tracked) -> Tracked:
    """A failed call stays as it was agreed, and the next try starts from its values."""
    if tracked.failed:
        call = tracked.call.model_copy(update={"key": ""})
        return tracked.model_copy(update={"call": call, "failed": False, "agreed": False, "settled": False})
    return tracked.model_copy(update={"agreed": False})
