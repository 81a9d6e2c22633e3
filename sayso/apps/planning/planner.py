"""One turn in, the changed proposals out: by the model when there is one and it answers, else by rule."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from pydantic import ValidationError
from pydantic_ai.exceptions import UnexpectedModelBehavior
from pydantic_ai.models import Model

from sayso.apps.planning.catalog import Catalog
from sayso.apps.planning.deterministic import plan_turn
from sayso.apps.planning.embedding import Embedder
from sayso.apps.planning.model import ask_model
from sayso.apps.planning.talk import Memory, State, Step, Tool, Utterance
from sayso.base.errors import shorten

_REST_SECONDS = 30
"""After a provider fails, so that an outage does not hold up every turn."""


class Planner:
    """Holds nothing of any conversation, so one serves all that have the same tools. Building it blocks."""

    def __init__(
        self, tools: Sequence[Tool], embedder: Embedder, model: Model | None = None, timeout: timedelta = timedelta.max
    ) -> None:
        self._catalog, self._model, self._seconds = Catalog(tools, embedder), model, timeout.total_seconds()
        self._outage: tuple[float, str] = 0, ""

    @property
    def catalog(self) -> Catalog:
        return self._catalog

    async def step(self, state: State, turn: Utterance, memories: Sequence[Memory] = ()) -> Step:
        if state.window and turn.number <= state.window[-1].number:
            return Step(state, [])
        failure = self._outage[1] if time.monotonic() < self._outage[0] else None
        if self._model and self._catalog.profiles and not failure:
            try:
                async with asyncio.timeout(self._seconds):
                    return await ask_model(self._model, self._catalog, state, turn, memories)
            except UnexpectedModelBehavior as error:
                failure = f"The model gave no usable plan: {shorten(_fault(error)).rstrip('.')}."
            except Exception as error:  # each provider's client raises its own, and none may stop the conversation
                late = f"no answer in {self._seconds:g} seconds (SAYSO_PLANNER_TIMEOUT)"
                cause = late if isinstance(error, TimeoutError) else str(error)
                failure = f"The model failed: {shorten(cause).rstrip('.')}."
                self._outage = time.monotonic() + _REST_SECONDS, failure
        step = await asyncio.to_thread(plan_turn, self._catalog, state, turn, memories)
        return replace(step, model_failure=failure)


def _fault(error: BaseException) -> str:
    """The first cause, without the excerpts and links that Pydantic adds to it."""
    if isinstance(error, ValidationError):
        return error.errors()[0]["msg"]
    return _fault(error.__cause__) if error.__cause__ else str(error)
