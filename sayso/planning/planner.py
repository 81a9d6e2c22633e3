"""One turn in, the changed proposals out."""

import asyncio
import re
from collections.abc import Sequence

from sayso.planning.embedding import Embedder
from sayso.planning.talk import Memory, PlannedCall, Quote, State, Step, Tool, Tracked, Turn

_WINDOW = 30
_TRACKED = 50


class Planner:
    """Holds nothing of any conversation, so one serves all that have the same tools. Building it blocks."""

    def __init__(self, tools: Sequence[Tool], embedder: Embedder) -> None:
        self._tools, self._embedder = list(tools), embedder
        self._vectors = embedder.embed([tool.description for tool in tools])

    async def step(self, state: State, turn: Turn, memories: Sequence[Memory] = ()) -> Step:
        if state.window and turn.number <= state.window[-1].number:
            return Step(state, [])
        return await asyncio.to_thread(self._step, state, turn)

    def _step(self, state: State, turn: Turn) -> Step:
        tracked, used = list(state.tracked), state.keys_used
        likeness = self._vectors @ self._embedder.embed([turn.text])[0]
        last = tracked[-1] if tracked and not tracked[-1].settled and not tracked[-1].call.withdrawn else None
        if last and re.search(r"\bnever ?mind\b", turn.text, re.I):
            tracked[-1] = last.model_copy(update={"call": last.call.model_copy(update={"withdrawn": True})})
        elif self._tools and likeness.max() > 0.4:
            asked = PlannedCall(
                key=f"call-{used + 1}",
                tool=self._tools[int(likeness.argmax())].name,
                arguments={},
                evidence=(Quote.of(turn, 0, len(turn.text)),),
            )
            call = self._filled(asked, turn)
            if not any((call.tool, call.arguments) == (one.tool, one.arguments) for one in state.calls):
                tracked.append(Tracked(call=call, opened=turn.number, touched=turn.number))
                used += 1
        elif last:
            tracked[-1] = last.model_copy(update={"call": self._filled(last.call, turn)})
        update = {"window": (*state.window, turn)[-_WINDOW:], "tracked": tuple(tracked[-_TRACKED:]), "keys_used": used}
        return Step(state.model_copy(update=update), [one.call for one in tracked if one not in state.tracked])

    def _filled(self, call: PlannedCall, turn: Turn) -> PlannedCall:
        """Takes a value that follows its argument's name: `name is "Ada"`."""
        schema = next((tool.input_schema for tool in self._tools if tool.name == call.tool), {})
        arguments, quotes = dict(call.arguments), {quote.argument: quote for quote in call.evidence}
        for name in schema.get("properties", {}):
            if found := re.search(rf'\b{re.escape(name)}(?: is)? "([^"]+)"', turn.text, re.I):
                arguments[name], quotes[name] = found[1], Quote.of(turn, *found.span(1), name)
        missing = tuple(name for name in schema.get("required", []) if name not in arguments)
        return call.model_copy(update={"arguments": arguments, "missing": missing, "evidence": tuple(quotes.values())})
