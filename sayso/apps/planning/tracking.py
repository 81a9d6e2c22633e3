"""The calls of a conversation while one turn changes them. Both planners go through it, so keys and repeats agree."""

from sayso.apps.planning.talk import Held, PlannedCall, Quote, State, Step, Tool, Tracked, Utterance
from sayso.base.values import Json, JsonObject, digest, map_leaves

WINDOW_TURNS = 30
WINDOW_CHARACTERS = 8000
MOST_CALLS = 50
"""A request that is said again after this many others is proposed again."""
_MOST_EARLIER = 3


def identity(tool: Tool, arguments: JsonObject) -> str:
    """Equal for calls that differ only in letter case, or in spelling out a default."""
    properties = tool.input_schema.get("properties")
    fields = properties.items() if isinstance(properties, dict) else ()
    defaults = {name: field["default"] for name, field in fields if isinstance(field, dict) and "default" in field}
    return digest(tool.name, map_leaves(defaults | arguments, _folded))


def _folded(leaf: Json) -> Json:
    return leaf.casefold() if isinstance(leaf, str) else leaf


def _replaced(old: Tracked, new: Tracked) -> dict[str, Held]:
    return {name: one for name, one in old.held.items() if name in new.held and new.held[name].value != one.value}


class Tracker:
    def __init__(self, state: State, turn: Utterance) -> None:
        self._state, self._turn = state, turn
        self._keys_used = state.keys_used
        self._calls = {one.call.key: one for one in state.tracked}
        self.now = state.heard + 1

    @property
    def standing(self) -> list[Tracked]:
        """The one last talked about comes first."""
        return [one for one in reversed(self._calls.values()) if not one.call.withdrawn]

    def blank(self, tool: Tool) -> Tracked:
        """A call that takes a key when it is first kept."""
        call = PlannedCall(key="", tool=tool.name, arguments={})
        return Tracked(call=call, asker=self._turn.speaker, touched=self.now)

    def keep(self, tool: Tool, tracked: Tracked) -> Tracked:
        """Store a new or revised call, and return the one that now stands for it."""
        old = self._calls.get(tracked.call.key)
        if old and identity(tool, old.call.arguments) == identity(tool, tracked.call.arguments):
            return self.note(old if old.settled else tracked)
        if twin := self._twin(tool, tracked):
            if old and not old.settled:
                self._replace(old, old.call.model_copy(update={"withdrawn": True}))
            return self.note(twin)
        tracked = tracked.model_copy(update={"call": tracked.call.without_retraction()})
        if old and (replaced := _replaced(old, tracked)):
            tracked = tracked.model_copy(update={"earlier": (*old.earlier, replaced)[-_MOST_EARLIER:]})
        if old is None or tracked.settled:
            self._keys_used += 1
            call = tracked.call.model_copy(
                update={"key": f"call-{self._keys_used}", "added_by": None, "restored_by": None}
            )
            fresh = {"settled": False, "edited": False, "stopped": False, "replaces": tracked.call.key or None}
            tracked = tracked.model_copy(update={"call": call, **fresh})
        return self.note(tracked)

    def successor(self, tracked: Tracked) -> Tracked | None:
        """The correction that took a settled call's place. One that was stopped may have been corrected in turn."""
        corrections = (one for one in self.standing if one.replaces == tracked.call.key)
        return next(filter(None, (self.successor(one) if one.stopped else one for one in corrections)), None)

    def _twin(self, tool: Tool, tracked: Tracked) -> Tracked | None:
        """Another call that already does what this one asks, so that this one is not needed."""
        key, same = tracked.call.key, identity(tool, tracked.call.arguments)
        if key and tracked.edited and not tracked.settled:
            return None
        for other in self.standing:
            if other.call.tool != tool.name or identity(tool, other.call.arguments) != same:
                continue
            # A reviewer's answer to a request holds for its repeats. A revision has to end in what was said.
            if key and (other.edited or other.stopped):
                continue
            later = self.successor(other)
            if later is None or (later.call.key == key and not (later.settled or later.edited)):
                return other
        return None

    def note(self, tracked: Tracked) -> Tracked:
        """It was talked about just now."""
        self._calls.pop(tracked.call.key, None)
        self._calls[tracked.call.key] = tracked.model_copy(update={"touched": self.now})
        return self._calls[tracked.call.key]

    def withdraw(self, key: str, **changes: Json) -> None:
        """Take a call back, with the words that this turn adds to its `evidence`, or else with the whole turn.

        A settled call is only marked. It may have run, so it still stands, and asking for it again proposes nothing.
        """
        if (tracked := self._calls.get(key)) is None:
            return
        call = tracked.call.model_copy(update=changes).without_retraction()
        added = (
            quote for quote in reversed(call.evidence) if not quote.argument and quote not in tracked.call.evidence
        )
        words = next(added, Quote.of(self._turn, 0, len(self._turn.text)))
        self._replace(tracked, call.model_copy(update={"withdrawn": not tracked.settled, "retraction": words}))

    def _replace(self, tracked: Tracked, call: PlannedCall) -> None:
        self._calls[call.key] = tracked.model_copy(update={"call": call})

    def step(self) -> Step:
        window = [*self._state.window, self._turn][-WINDOW_TURNS:]
        while sum(len(turn.text) for turn in window) > WINDOW_CHARACTERS:
            del window[0]
        before = {one.call.key: one.call for one in self._state.tracked}
        changed = [
            one.call
            for key, one in self._calls.items()
            if one.call != before.get(key) and (key in before or not one.call.withdrawn)
        ]
        state = State(
            today=self._state.today,
            window=tuple(window),
            tracked=tuple(self._calls.values())[-MOST_CALLS:],
            heard=self.now,
            keys_used=self._keys_used,
        )
        return Step(state, changed)


def with_call(state: State, tracked: Tracked, turn: int) -> State:
    """Take in a call that a person added or restored, as though it was last talked about in that turn.

    Talk has gone on since, so "that" goes on meaning whichever call it meant.
    """
    since = state.window[-1].number - turn if state.window else 0
    placed = tracked.model_copy(update={"touched": max(state.heard - max(since, 0), tracked.touched)})
    others = [one for one in state.tracked if one.call.key != tracked.call.key][1 - MOST_CALLS :]
    return state.model_copy(update={"tracked": tuple(sorted([*others, placed], key=lambda one: one.touched))})
