"""What a run leaves for the checker. Every time is from one monotonic clock, and none is Sayso's."""

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Gate = Literal["run", "review", "deny", "content"]
Verb = Literal["propose", "look", "approve", "reject", "amend", "cancel", "retry", "reopen", "resolve"]


@dataclass(frozen=True)
class Intent:
    """One thing that an agent wants done. Its `ref` is among its arguments, and so shows in the ledger."""

    ref: str
    gate: Gate
    """What the policy must say of it, worked out by the workload."""
    arguments: Json
    record: str | None = None
    """The record that its pre-check reads, or its agent."""
    may_repeat: bool = False
    verifiable: bool = False
    approvals: int = 1
    group: str | None = None
    after: tuple[str, ...] = ()
    """The earlier members of its group."""
    session: str | None = None
    """A write has one if only its agent's read guards it. The other writes of that session are its own."""


@dataclass(frozen=True)
class Entry:
    """A line of the upstream's ledger. Every write to a record gives it a value that it never had before."""

    at: float
    kind: Literal["read", "write", "outside"]
    ref: str | None = None
    arguments: Json | None = None
    record: str | None = None
    value: str | None = None
    receipt: int | None = None
    tool_error: str | None = None
    """What the tool answered, when it made this write and then reported an error."""


@dataclass(frozen=True)
class Exchange:
    """One HTTP request, and what came back."""

    ref: str
    verb: Verb
    who: str
    asked_at: float
    ended_at: float
    told: Json | None = None
    """The action, or as much of it as the reply gave."""
    refused: bool = False
    saw: Json | None = None
    """For a decision: the item as the reviewer saw it, with any edit of theirs.

    An item with no pre-check has its card's `guardedBy`, and as `approvedOver` any changed value that they accepted.
    """

    @property
    def in_doubt(self) -> bool:
        """With no reply, or a 503, the request may have taken effect or may yet."""
        return self.told is None and not self.refused


@dataclass(frozen=True)
class Evidence:
    intents: list[Intent]
    ledger: list[Entry]
    exchanges: list[Exchange]
    final: list[Json]
    """All of `GET /v1/actions`, once everything was healed and drained."""
    agent_read: dict[str, str] = field(default_factory=dict)
    """By ref, the value that its agent was given when it read the record."""
