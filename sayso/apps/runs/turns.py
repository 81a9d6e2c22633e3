"""What an agent decides to do next, whether a model or a script decides it."""

from dataclasses import dataclass, field

from sayso.base.values import JsonObject

NOT_GRANTED = "The agent has not been given a tool of this name, so nothing was called."


class RunFailed(Exception):
    """The run cannot go on. The message is for whoever reads its trace."""


@dataclass(frozen=True)
class ToolCall:
    tool: str
    arguments: JsonObject
    call_id: str | None = None


@dataclass(frozen=True)
class TurnUsage:
    requests: int
    input_tokens: int
    output_tokens: int
    cost: float | None


@dataclass(frozen=True)
class ModelTurn:
    calls: list[ToolCall] = field(default_factory=list)
    """A turn that makes no call ends the run."""
    refused: list[ToolCall] = field(default_factory=list)
    """The model asked for these tools, which it does not have, and was told so within the turn."""
    text: str | None = None
    error: str | None = None
    messages: str | None = None
    usage: TurnUsage | None = None
    """A script uses no model, so its turns have none."""
