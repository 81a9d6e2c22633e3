"""The names and messages of the workflows.

They are stored in histories, so a field is only ever added, with a default. They hold ids, types and states, and
never arguments, results or notes.
"""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from typing import Any, Self

from temporalio.common import RetryPolicy, SearchAttributeKey

WORKFLOW = "ActionWorkflow"
DECISION_SIGNAL = "decision"
RUN_WORKFLOW = "RunWorkflow"
WAKE_SIGNAL = "wake"
TRIGGER_WORKFLOW = "TriggerWorkflow"
CHECKPOINT_WORKFLOW = "CheckpointWorkflow"
CHECKPOINT_SIGNAL = "checkpoint"
ROW_MISSING = "RowMissing"
"""The type of the failure that ends a workflow whose row is not in the database."""

TENANT = SearchAttributeKey.for_keyword("SaysoTenant")
AGENT = SearchAttributeKey.for_keyword("SaysoAgent")
ACTION_TYPE = SearchAttributeKey.for_keyword("SaysoActionType")
STATE = SearchAttributeKey.for_keyword("SaysoState")
SEARCH_ATTRIBUTES = (TENANT, AGENT, ACTION_TYPE, STATE)


def workflow_id(action_id: str) -> str:
    return f"action-{action_id}"


def run_workflow_id(run_id: str) -> str:
    return f"run-{run_id}"


def checkpoint_workflow_id(task_queue: str) -> str:
    """Each database has a task queue of its own."""
    return f"checkpoints-{task_queue}"


def schedule_id(agent_id: str) -> str:
    return f"agent-{agent_id}"


class Activity(StrEnum):
    READ = "read_action"
    REMIND = "remind_reviewers"
    ESCALATE = "escalate"
    EXPIRE = "expire"
    EXECUTE = "execute_mcp_call"
    VERIFY = "verify_effect"
    TAKE_TURN = "take_turn"
    START_SCHEDULED_RUN = "start_scheduled_run"


class Timer(StrEnum):
    REMINDER = "reminder"
    ESCALATION = "escalation"
    EXPIRY = "expiry"
    VERIFICATION = "verification"
    LEASE = "lease's end"
    NEXT_ATTEMPT = "next attempt"
    NEXT_LOOK = "next look"


@dataclass(frozen=True)
class RetryPlan:
    """An action type's `retry`, with its intervals in seconds."""

    maximum_attempts: int
    initial_interval: float
    backoff_coefficient: float
    maximum_interval: float

    def policy(self) -> RetryPolicy:
        first, longest = timedelta(seconds=self.initial_interval), timedelta(seconds=self.maximum_interval)
        return RetryPolicy(first, self.backoff_coefficient, longest, self.maximum_attempts)


@dataclass(frozen=True)
class ActionSnapshot:
    """Where an action stood when its row was read."""

    action_id: str
    state: str
    due_at: float | None = None
    """The Unix time at which to act though nothing has happened."""
    timer: str | None = None
    """This names what is due at `due_at`."""
    decision: str | None = None
    pre_check: str | None = None
    attempts: int = 0
    failure: str | None = None
    retry: RetryPlan | None = None
    """Only the workflows that 0.1.0 started have none."""
    run_by_caller: bool = False

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        return replace(cls(**fields), retry=RetryPlan(**fields["retry"]))

    @property
    def has_ended(self) -> bool:
        return self.state not in ("pending_approval", "queued", "executing", "unknown")

    @property
    def is_ready_to_send(self) -> bool:
        return self.state == "queued" and self.due_at is None

    def in_words(self) -> str:
        failure = f" Last failure: {self.failure}." if self.failure else ""
        checks = f"Pre-check: {self.pre_check}. Attempts: {self.attempts}.{failure}"
        return f"It is {self.state}. Decision: {self.decision}. {checks}"


@dataclass(frozen=True)
class Decision:
    """The signal. It only wakes the workflow: what was decided is in the row."""

    state: str | None = None
    action: ActionSnapshot | None = None


@dataclass(frozen=True)
class ActionRef:
    action_id: str


@dataclass(frozen=True)
class RunSnapshot:
    """Where a hosted run stood when its row was read."""

    run_id: str
    state: str

    @property
    def has_ended(self) -> bool:
        return self.state not in ("running", "waiting_for_approval", "paused")


@dataclass(frozen=True)
class AgentRef:
    agent_id: str
    fired_at: float | None = None
    """The Unix time at which its schedule fired, which the workflow fills in."""
