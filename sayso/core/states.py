"""The table of transitions. Nothing changes an action's state except by one of these steps."""

from enum import StrEnum, auto

from sayso.base.errors import Conflict


class State(StrEnum):
    """An action's `executionStatus`."""

    PENDING_APPROVAL = auto()
    QUEUED = auto()
    EXECUTING = auto()
    UNKNOWN = auto()
    FAILED = auto()
    STALE = auto()
    EXPIRED = auto()
    EXECUTED = auto()
    GENERATED = auto()
    REJECTED = auto()
    CANCELLED = auto()
    DENIED = auto()
    SKIPPED = auto()
    NOT_APPLICABLE = auto()

    @property
    def is_open(self) -> bool:
        return self in IN_FLIGHT or self is State.PENDING_APPROVAL

    @property
    def is_settled(self) -> bool:
        return self not in UNSETTLED


IN_FLIGHT = frozenset({State.QUEUED, State.EXECUTING})
UNSETTLED = IN_FLIGHT | {State.PENDING_APPROVAL, State.UNKNOWN}
DONE = frozenset({State.EXECUTED, State.GENERATED})
"""The call went as far as its upstream's mode takes it."""


class Kind(StrEnum):
    INFORMATIONAL = auto()
    DECISIONAL = auto()
    CONTENT = auto()


class Status(StrEnum):
    """The person's verdict on an inbox item."""

    PENDING = auto()
    APPROVED = auto()
    REJECTED = auto()
    EXPIRED = auto()
    CANCELLED = auto()
    REVIEWED = auto()
    DISMISSED = auto()


class Urgency(StrEnum):
    HIGH = auto()
    MEDIUM = auto()
    LOW = auto()


class Failure(StrEnum):
    """Why an attempt did not do the call."""

    UPSTREAM_UNAVAILABLE = "UpstreamUnavailable"
    PRE_CHECK_FAILED = "PreCheckFailed"
    INVALID_CALL = "InvalidCall"
    CALL_REFUSED = "CallRefused"
    TOOL_ERROR = "ToolError"
    NO_ANSWER = "NoAnswer"


class Step(StrEnum):
    """What moves an action. Each is also the type of the event that logs it."""

    APPROVED = auto()
    REJECTED = auto()
    EDITED = auto()
    REVISED = auto()
    EXPIRED = auto()
    CANCELLED = auto()
    DENIED = auto()
    RETURNED = auto()
    VOTES_CLEARED = auto()
    WARNED = auto()
    RESTORED = auto()
    STALE = auto()
    CLAIMED = auto()
    EXECUTED = auto()
    GENERATED = auto()
    FAILED = auto()
    REQUEUED = auto()
    UNANSWERED = auto()
    LATE_SUCCESS = auto()
    LATE_FAILURE = auto()
    VERIFIED = auto()
    RESOLVED_HAPPENED = auto()
    RESOLVED_NOT_HAPPENED = auto()
    RETRIED = auto()
    REOPENED = auto()
    REBASED = auto()


REWORDINGS = frozenset({Step.EDITED, Step.REVISED})
_PENDING, _QUEUED = {State.PENDING_APPROVAL}, {State.QUEUED}
_EXECUTING, _UNKNOWN = {State.EXECUTING}, {State.UNKNOWN}
# A person can resolve an attempt as not having happened and move on, so its success can arrive in almost any state.
_ONCE_CLAIMED = set(State) - {State.EXECUTED, State.GENERATED, State.SKIPPED, State.NOT_APPLICABLE}

TRANSITIONS: dict[Step, tuple[set[State], State]] = {
    Step.APPROVED: (_PENDING, State.QUEUED),
    Step.REJECTED: (_PENDING, State.REJECTED),
    Step.EDITED: (_PENDING, State.PENDING_APPROVAL),
    Step.REVISED: (_PENDING, State.PENDING_APPROVAL),
    Step.EXPIRED: (_PENDING | _QUEUED, State.EXPIRED),
    Step.CANCELLED: (_PENDING | _QUEUED, State.CANCELLED),
    Step.DENIED: (_QUEUED, State.DENIED),
    Step.RETURNED: (_QUEUED, State.PENDING_APPROVAL),
    Step.VOTES_CLEARED: (_PENDING, State.PENDING_APPROVAL),
    Step.WARNED: (_PENDING, State.PENDING_APPROVAL),
    Step.RESTORED: (_QUEUED | _EXECUTING, State.UNKNOWN),
    Step.STALE: (_QUEUED, State.STALE),
    Step.CLAIMED: (_QUEUED, State.EXECUTING),
    Step.EXECUTED: (_EXECUTING, State.EXECUTED),
    Step.GENERATED: (_QUEUED, State.GENERATED),
    Step.FAILED: (_QUEUED | _EXECUTING, State.FAILED),
    Step.REQUEUED: (_EXECUTING, State.QUEUED),
    Step.UNANSWERED: (_QUEUED | _EXECUTING, State.UNKNOWN),
    Step.LATE_SUCCESS: (_ONCE_CLAIMED, State.EXECUTED),
    Step.LATE_FAILURE: (_UNKNOWN, State.FAILED),
    Step.VERIFIED: (_UNKNOWN, State.EXECUTED),
    Step.RESOLVED_HAPPENED: (_UNKNOWN, State.EXECUTED),
    Step.RESOLVED_NOT_HAPPENED: (_UNKNOWN, State.FAILED),
    Step.RETRIED: ({State.FAILED}, State.QUEUED),
    Step.REOPENED: ({State.STALE, State.EXPIRED}, State.PENDING_APPROVAL),
    Step.REBASED: (_PENDING | {State.STALE}, State.PENDING_APPROVAL),
}


MOVED_ON = "This item has moved on since you saw it, so nothing was changed. Look at how it stands now."


def next_state(state: State, step: Step, *, may_have_landed: bool = False) -> State:
    """Where `step` leads. While an attempt may have landed, no step can say that the call did not happen."""
    sources, target = TRANSITIONS[step]
    if state not in sources:
        verb = "resolved" if step.startswith("resolved") else step.replace("_", " ")
        needed = " or ".join(sorted(sources))
        raise Conflict(f"The action is {state}, so it cannot be {verb}. That needs it to be {needed}.", plain=MOVED_ON)
    if may_have_landed and target not in IN_FLIGHT and target is not State.EXECUTED:
        return State.UNKNOWN
    return target
