"""What goes into the planner and what comes out. All of it is JSON, so a conversation can move between processes."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field

from sayso.base.values import Json, JsonObject
from sayso.base.wire import Wire

MAX_TURN_CHARACTERS = 4000
"""About four minutes of speech."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    input_schema: JsonObject


class _Frozen(Wire):
    model_config = ConfigDict(frozen=True)


class Utterance(_Frozen):
    number: int
    """Rises through the conversation. Quotes point to it."""
    speaker: str
    text: Annotated[str, Field(max_length=MAX_TURN_CHARACTERS)]


class Memory(_Frozen):
    id: str
    text: str


class Quote(_Frozen):
    """The words behind a proposal: `text` is `start:end` of the turn's text, counted in code points."""

    turn: int
    start: int
    end: int
    text: str
    argument: str | None = None
    """The argument that these words give. Null for the words that ask for the call, agree to it or take it back."""

    @classmethod
    def of(cls, turn: Utterance, start: int, end: int, argument: str | None = None) -> Self:
        return cls(turn=turn.number, start=start, end=end, text=turn.text[start:end], argument=argument)


class PlannedCall(_Frozen):
    key: str
    """The same through every revision, and never used again in the conversation."""
    tool: str
    arguments: JsonObject
    missing: tuple[str, ...] = ()
    """Required arguments that nobody has given. With any, the call is a draft."""
    confidence: float = 0
    """The probability that this tool with exactly these arguments is what was asked for. 0 for a draft."""
    reasoning: str = ""
    evidence: tuple[Quote, ...] = ()
    memories: tuple[str, ...] = ()
    """The ids of the memories that gave a value."""
    planner: Literal["deterministic", "model"] = "deterministic"
    withdrawn: bool = False
    retraction: Quote | None = None
    """The words that took it back. A call that a person had decided by then has these, and is not withdrawn."""
    added_by: str | None = None
    """Who chose its tool for a line, if the planner did not."""
    restored_by: str | None = None
    """Who put it back after it was withdrawn."""

    def without_retraction(self) -> Self:
        evidence = tuple(quote for quote in self.evidence if quote != self.retraction)
        return self.model_copy(update={"withdrawn": False, "retraction": None, "evidence": evidence})


class Held(_Frozen):
    """The value of one slot, and why it was chosen."""

    value: Json
    fit: float
    lead: float = 0
    """Over the next best value."""
    quote: Quote | None = None
    memory: str | None = None
    worded: bool = False
    """It is a name or free text, whose ends are a matter of judgement."""
    assumed: bool = False
    """It was not said about this call, so anything that is replaces it."""


class Tracked(_Frozen):
    """A call, and what the planner knows of how the talk about it stands."""

    call: PlannedCall
    touched: int
    """When it was last talked about, in turns heard."""
    asker: str
    held: dict[str, Held] = Field(default_factory=dict)
    agreed: bool = False
    """It was read back, and someone said yes."""
    failed: bool = False
    """Someone then said that it could not be done, so other values make another call."""
    settled: bool = False
    edited: bool = False
    """A reviewer gave it other arguments."""
    stopped: bool = False
    """It is settled, and did not go ahead: it was rejected, for example, or it expired."""
    replaces: str | None = None
    """The key of the settled call that this one corrects."""
    earlier: tuple[dict[str, Held], ...] = ()
    """The values that each of the last few corrections replaced, oldest first."""


class State(_Frozen):
    """All that the planner keeps between turns. Its size has a bound, however long the conversation."""

    today: date
    """What "tomorrow" and "Friday" are counted from."""
    window: tuple[Utterance, ...] = ()
    tracked: tuple[Tracked, ...] = ()
    heard: int = 0
    keys_used: int = 0

    @property
    def calls(self) -> list[PlannedCall]:
        """The recent calls that stand, oldest first."""
        return [one.call for one in self.tracked if not one.call.withdrawn]

    def settle(self, *keys: str, reopened: frozenset[str] = frozenset()) -> Self:
        """Note that a person decided these calls. Talk no longer changes them: a correction becomes a new call."""
        changes = dict.fromkeys(reopened, False) | dict.fromkeys(keys, True)
        tracked = (one.model_copy(update={"settled": changes.get(one.call.key, one.settled)}) for one in self.tracked)
        return self.model_copy(update={"tracked": tuple(tracked)})

    def reviewed(self, *, edited: Set[str] = frozenset(), stopped: Set[str] = frozenset()) -> Self:
        """Note all the calls that no longer come to what was said."""
        tracked = (
            one.model_copy(update={"edited": one.call.key in edited, "stopped": one.call.key in stopped})
            for one in self.tracked
        )
        return self.model_copy(update={"tracked": tuple(tracked)})


@dataclass(frozen=True)
class Step:
    state: State
    changed: list[PlannedCall]
    """The calls that this turn opened, revised or withdrew, each whole."""
    model_failure: str | None = None
    """Why the deterministic planner took this turn in the model's place."""
