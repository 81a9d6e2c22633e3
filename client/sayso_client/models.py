"""What Sayso sends and takes. A newer server may add fields and status values, so none is refused."""

import json
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

JsonObject = dict[str, Any]


class _Model(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, extra="allow", frozen=True)


class Proposal(_Model):
    """One member of a batch. Give `action_type` or `tool`, and `arguments` or `content`."""

    model_config = ConfigDict(extra="forbid")

    action_type: str | None = None
    tool: str | None = None
    arguments: JsonObject | None = None
    meta: JsonObject | None = None
    content: str | JsonObject | None = None
    confidence: float | None = None
    reasoning: str | None = None
    subject_id: str | None = None
    target_user_id: str | None = None
    group_id: str | None = None
    model: str | None = None
    idempotency_key: str | None = None
    input_schema: JsonObject | None = None
    description: str | None = None
    reading: JsonObject | None = None
    local: JsonObject | None = None


class Reason(_Model):
    """Why the gate decided as it did."""

    code: str
    message: str
    rule: str | None = None
    threshold: float | None = None


class Reading(_Model):
    """What a pre-check saw, or what a caller said that it had read."""

    absent: bool
    values: JsonObject
    taken_at: datetime


class Question(_Model):
    """What an upstream asks the reviewers of an approved call before it goes on. The text is the upstream's own."""

    id: str
    kind: str
    """`form`, `url`, `sampling` or `roots`."""
    message: str
    fields: JsonObject | None = None
    """The JSON Schema of the answer."""
    url: str | None = None
    expires_at: datetime


class Action(_Model):
    """A proposed call or a piece of content. Fields that are not named here are in `model_extra`."""

    id: str
    execution_status: str
    """Only `executed` means that the call ran."""
    revision: int
    reason: Reason
    created_at: datetime
    status: str | None = None
    """The person's verdict. An approved action can still end stale or failed."""
    kind: str | None = None
    urgency: str | None = None
    action_type: str | None = None
    title: str | None = None
    tool: str | None = None
    arguments: JsonObject | None = None
    original_arguments: JsonObject | None = None
    """What the agent proposed, if a person has edited it."""
    meta: JsonObject | None = None
    """The agent's `_meta`, which an MCP upstream receives beside the arguments."""
    content: str | JsonObject | None = None
    confidence: float = 0
    reasoning: str | None = None
    agent: str | None = None
    subject_id: str | None = None
    target_user_id: str | None = None
    group_id: str | None = None
    group_key: str | None = None
    approvals_missing: int = 0
    """While it waits, how many more people must approve this revision."""
    held: str | None = None
    """Why a queued action is not being sent for now."""
    question: Question | None = None
    """While it runs: what the upstream wants to know before it goes on. None for an agent."""
    lost_session: str | None = None
    """While it waits or is stale: the warning that its agent's session with the upstream has ended."""
    note: str | None = None
    decided_by: str | None = None
    baseline: Reading | None = None
    current: Reading | None = None
    result: Any = None
    request: JsonObject | None = None
    """For an OpenAPI upstream: the `method`, `url`, `headers`, `body` and `curl` that were generated or sent."""
    error: str | None = None
    expires_at: datetime | None = None
    repeat: bool = False
    """This call had been made before, and this is that action."""
    notice: str | None = None
    """In the reply to a proposal: that a session of the agent has ended, and what its server remembered is gone."""
    run_by_caller: bool = False
    """Sayso never sends it. Once it is cleared, its agent claims it, runs it and reports."""
    claim_id: str | None = None
    """Only in the answer to `claim`."""
    report_by: datetime | None = None
    """While its agent runs it: when it becomes `unknown`, unless the agent has reported."""

    @property
    def is_open(self) -> bool:
        return self.execution_status in ("pending_approval", "queued", "executing")

    @property
    def is_claimable(self) -> bool:
        return self.run_by_caller and self.execution_status == "queued" and self.held is None

    @property
    def is_waiting(self) -> bool:
        """It is open, and its agent can do nothing for it now."""
        return self.is_open and not self.is_claimable

    @property
    def edit_notice(self) -> str | None:
        """What a reviewer changed in the arguments, in words for a model. None if nothing was changed."""
        if (before := self.original_arguments) is None:
            return None
        after = self.arguments or {}
        changes = [
            f"{name} is {_quoted(after, name)} instead of {_quoted(before, name)}"
            for name in before | after
            if _quoted(after, name) != _quoted(before, name)
        ]
        note = f" Their note: {self.note}" if self.note else ""
        return f"A reviewer changed the arguments of this call: {'; '.join(changes)}.{note}" if changes else None

    @property
    def executed(self) -> bool:
        return self.execution_status == "executed"


class Page(_Model):
    items: list[Action]
    next_cursor: str | None = None


def _quoted(arguments: JsonObject, name: str) -> str:
    return json.dumps(arguments[name], ensure_ascii=False, sort_keys=True) if name in arguments else "absent"
