"""What the gate is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal

from pydantic import BaseModel

from sayso.base.values import JsonObject
from sayso.policy.budgets import Overrun
from sayso.policy.context import Context
from sayso.policy.earned import Gauge, Trust
from sayso.policy.grant import Grant
from sayso.policy.local import Local
from sayso.policy.model import ActionType, ToolName
from sayso.policy.review import ANYONE, Review


class Outcome(IntEnum):
    """From the most lenient to the strictest."""

    PASS = 0
    """A read: it goes straight to the upstream."""
    RUN = 1
    DELIVER = 2
    DRAFT = 3
    REVIEW = 4
    SKIP = 5
    ASK = 6
    """Something about the agent or the moment asks for a person, though the policy would not."""
    REQUIRE_REVIEW = 7
    """Review that no confidence can lift. It outranks another type's fallback, as its line in the gate comes first."""
    DENY = 8


ReasonCode = Literal[
    "read",
    "content",
    "confident",
    "below_threshold",
    "not_automatic",
    "compliance",
    "untyped",
    "rule",
    "unevaluable",
    "rejected_before",
    "out_of_scope",
    "changed",
    "autonomy",
    "administrative",
    "shadow",
    "demoted",
    "spot_check",
    "spot_check_again",
    "group",
    "budget",
    "context",
    "standing",
    "undo",
    "conversation",
    "tool_changed",
    "misfit",
    "possible_repeat",
    "restored",
    "session",
    "masked",
    "protected",
    "suggestion",
    "correction",
]


class Reason(BaseModel, frozen=True):
    """Why the gate decided as it did."""

    code: ReasonCode
    message: str
    rule: str | None = None
    threshold: float | None = None
    """Not in `message`, and withheld from agents: a model that knows the number learns to claim it."""


@dataclass(frozen=True)
class Call:
    tool: ToolName | None
    """None for content."""
    arguments: JsonObject
    confidence: float = 0.0
    action_type: str | None = None
    """Names content. For a tool it only breaks ties: a proposer cannot pick a milder type than its arguments have."""
    local: Local | None = None

    @property
    def scope(self) -> JsonObject:
        """The variables of a test about this call."""
        return {"args": self.arguments} | ({"local": self.local.scope(self.arguments)} if self.local else {})


@dataclass(frozen=True)
class Misfit:
    """The policy does not fit the upstream's tools, in a way that could let this call off too lightly."""

    reason: Reason
    types: tuple[str, ...]
    """The action types whose tool is missing, and which may have been meant for this one."""


@dataclass(frozen=True)
class Facts:
    """What the gate cannot look up."""

    schema: JsonObject = field(default_factory=dict)
    read_only_hint: bool = False
    playbook: str | None = None
    grant: Grant = field(default_factory=Grant)
    agent_active: bool = True
    rejected_before: bool = False
    overheard: bool = False
    """It comes from a conversation."""
    trust: Trust = field(default_factory=Trust)
    contexts: Sequence[Context] = ()
    overruns: tuple[Overrun, ...] = ()
    asks: Reason | None = None
    """Something about where the call came from asks for a person."""
    standing: str | None = None
    """The action type of a standing approval that covers the call."""
    masks: Sequence[str] = ()
    """The mask and then its encodings, if Sayso can have put it in something that the tenant read."""
    doubt: Reason | None = None
    """Why the arguments could not be checked."""
    unaccepted: Reason | None = None
    """The tool is new or has changed, so it does not count as a read."""
    misfit: Misfit | None = None


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    reason: Reason
    action_type: str | None
    spec: ActionType
    """How to run the call: its type's settings, or the defaults."""
    gauge: Gauge | None = None
    review: Review = ANYONE
    types: tuple[str, ...] = ()
    """All that the call is of, or may be."""
