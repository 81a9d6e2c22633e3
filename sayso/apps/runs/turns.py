"""What an agent decides to do next, whether a model or a script decides it."""

from dataclasses import dataclass, field

from sayso.base.values import JsonObject


class RunFailed(Exception):
    """The run cannot go on. The message is for whoever reads its trace."""


@dataclass(frozen=True)
class Planned:
    tool: str
    arguments: JsonObject
    call_id: str | None = None


@dataclass(frozen=True)
class Spent:
    requests: int
    input_tokens: int
    output_tokens: int
    cost: float | None


@dataclass(frozen=True)
class Turn:
    calls: list[Planned] = field(default_factory=list)
    """With none, the run is over."""
    text: str | None = None
    error: str | None = None
    messages: str | None = None
    spent: Spent | None = None
    """None for a script."""
