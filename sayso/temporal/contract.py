"""The names and messages of the workflows.

They are stored in histories, so a field is only ever added, with a default. They hold ids, types and states, and
never arguments, results or notes.
"""

from dataclasses import dataclass

from temporalio.common import SearchAttributeKey

WORKFLOW = "ActionWorkflow"
DECISION_SIGNAL = "decision"
RUN_WORKFLOW = "RunWorkflow"
WAKE_SIGNAL = "wake"
TRIGGER_WORKFLOW = "TriggerWorkflow"
CHECKPOINT_WORKFLOW = "CheckpointWorkflow"
CHECKPOINT_SIGNAL = "checkpoint"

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


@dataclass(frozen=True)
class Standing:
    """Where an action stood when its row was read."""

    action_id: str
    state: str
    due_at: float | None = None
    """The Unix time at which to look again though nothing has happened, such as the expiry."""
    timer: str | None = None
    """What is due then, for operators."""


@dataclass(frozen=True)
class Decision:
    """The signal. It only wakes the workflow: what was decided is in the row."""

    state: str | None = None
    """For operators who read the history."""


@dataclass(frozen=True)
class ActionRef:
    action_id: str


@dataclass(frozen=True)
class RunStanding:
    """Where a hosted run stood when its row was read."""

    run_id: str
    state: str


@dataclass(frozen=True)
class AgentRef:
    agent_id: str
    fired_at: float | None = None
    """The Unix time at which its schedule fired, which the workflow fills in."""
