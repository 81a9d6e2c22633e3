"""The names and messages of `ActionWorkflow`.

They are stored in histories, so a field is only ever added, with a default. They hold ids, types and states, and
never arguments, results or notes.
"""

from dataclasses import dataclass

from temporalio.common import SearchAttributeKey

WORKFLOW = "ActionWorkflow"
DECISION_SIGNAL = "decision"

TENANT = SearchAttributeKey.for_keyword("SaysoTenant")
AGENT = SearchAttributeKey.for_keyword("SaysoAgent")
ACTION_TYPE = SearchAttributeKey.for_keyword("SaysoActionType")
STATE = SearchAttributeKey.for_keyword("SaysoState")
SEARCH_ATTRIBUTES = (TENANT, AGENT, ACTION_TYPE, STATE)


def workflow_id(action_id: str) -> str:
    return f"action-{action_id}"


@dataclass(frozen=True)
class Standing:
    """Where an action stood when its row was read."""

    action_id: str
    state: str
    due_at: float | None = None
    """The Unix time at which to look again though nothing has happened, such as the expiry."""


@dataclass(frozen=True)
class Decision:
    """The signal. It only wakes the workflow: what was decided is in the row."""

    state: str | None = None
    """Shown to operators until the row has been read."""


@dataclass(frozen=True)
class ActionRef:
    action_id: str
