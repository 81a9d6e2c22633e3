"""An action and its events, as every interface shows them."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import get_args

from sayso.base.values import Json, JsonObject
from sayso.base.wire import Wire
from sayso.core import notes
from sayso.core.caller import Caller
from sayso.core.events import log
from sayso.core.judge import contexts_of
from sayso.core.policies import LivePolicy
from sayso.core.questions import ANSWERED, ASKED, Question, open_question
from sayso.core.reviewers import votes
from sayso.core.states import Kind, State, Status, Urgency
from sayso.core.tables import Action, Event, Redaction
from sayso.core.tables.actions import Caution
from sayso.core.temporal.contract import workflow_id
from sayso.core.transitions import may_land_until
from sayso.core.urgency import why_urgent
from sayso.policy.context import Context
from sayso.policy.gate import Reason, ReasonCode
from sayso.policy.model import Policy, ToolName, Undo
from sayso.policy.summary import title_of
from sayso.policy.watch import Reading
from sayso.upstreams.openapi import Request, curl_line
from sayso.upstreams.pool import Upstreams
from sayso.upstreams.replies import Answer


class ReasonView(Wire):
    """Why the gate decided as it did."""

    code: ReasonCode
    message: str
    rule: str | None
    threshold: float | None
    """Null for an agent."""


class ReadingView(Wire):
    """What a pre-check saw."""

    absent: bool
    """The record did not exist."""
    values: JsonObject
    """By field path. `result` is the read's whole result."""
    taken_at: datetime


class ReviewerNoteView(Wire):
    by: str
    step: str
    """The type of the event that it came with, such as `approved`."""
    text: str


class RequestView(Request):
    """An HTTP request. Credentials are the names of variables."""

    curl: str
    """The same request as one line for a POSIX shell."""


class PartView(Wire):
    """One thing that a shell command runs, assigns or writes to."""

    text: str
    reads: bool
    """It is known to change nothing."""


class LocalView(Wire):
    """Where a call runs on its caller's machine."""

    folder: str
    paths: list[str]
    shell: str | None
    """The argument that holds a shell command."""
    parts: list[PartView]


class ActionView(Wire):
    id: str
    action_type: str | None
    """Null when no type of the policy covers the call."""
    title: str
    labels: dict[str, str]
    """Names for arguments, from the policy."""
    tool: str | None
    arguments: JsonObject | None
    """Exactly what the upstream receives."""
    original_arguments: JsonObject | None
    """What the agent proposed, if a person has edited it."""
    meta: JsonObject | None
    """The agent's `_meta`, which an MCP upstream receives beside the arguments."""
    run_by_caller: bool
    """Once it is `queued`, its agent claims it, runs it and reports. Sayso never sends it."""
    local: LocalView | None
    content: str | JsonObject | None
    confidence: float
    reasoning: str | None
    agent: str
    agent_id: str
    works_for: str | None
    """The person whom the agent was working for."""
    account: str | None
    """The person whose own account at the upstream the call uses. Null if it uses none, or one that all share."""
    run_id: str | None
    """The hosted run that proposed it."""
    conversation_id: str | None
    """The conversation that proposed it."""
    missing: list[str]
    """The required arguments that a conversation's draft lacks. With any, it cannot be approved."""
    administrative: bool
    """A change to Sayso's own settings, which only an admin can approve. `agent` is the person who asked."""
    playbook: str | None
    subject_id: str | None
    target_user_id: str | None
    group_id: str | None
    group_key: str | None
    """The same for all members of one group. Its name, `groupId`, can be used again by a later one."""
    standing_id: str | None
    """The standing approval that let it run."""
    undoes: str | None
    """The action that this one undoes."""
    undo_id: str | None
    """The latest action that was proposed to undo this one."""
    can_undo: bool
    corrects: str | None
    """The failed action of which a person made this corrected copy."""
    correction_id: str | None
    """The corrected copy that has taken this one's place. This one can then not be retried."""
    contexts: list[Context]
    """What its type's `context` read gave. Empty for an agent."""
    reason: ReasonView
    misfits: list[str]
    """While it can still run: where the policy does not fit its upstream's tools. Empty for an agent."""
    policy_version: str
    redaction: Redaction
    """Whether retention or a redaction has removed some fields, or all contents."""

    kind: Kind | None
    """Null when the action has no inbox item."""
    urgency: Urgency | None
    urgent_because: str | None
    """For high urgency, a few words that say why."""
    draft: bool
    status: Status | None
    revision: int
    note: str | None
    """The latest note of whoever decided it or, until someone has, of anyone."""
    notes: list[ReviewerNoteView]
    """The latest 20 notes, oldest first."""
    decide_alone: bool
    """Its `reason` has a warning, so it cannot be approved with its group or in bulk."""
    lost_session: str | None
    """While it waits or is stale: the warning that its agent's session has ended, and what the server knew is gone."""
    decided_by: str | None
    decided_at: datetime | None
    needs_attention: bool
    reviewers: list[str] | None
    """The people and teams that it is routed to."""
    open_to_all: bool
    """Any reviewer may decide it, and not only `reviewers` and admins."""
    approvals_needed: int
    approvals_missing: int
    """While it waits, how many more people must approve this revision."""
    approved_by: list[str]

    execution_status: State
    held: str | None
    """Why a queued action is not being sent for now."""
    question: Question | None
    """While it runs: what the upstream wants to know before it goes on. Null for an agent."""
    baseline: ReadingView | None
    """The record when the action was proposed."""
    current: ReadingView | None
    """The record when the action was found stale."""
    result: Json
    """The tool's structured content, else its text parsed as JSON, else its text."""
    attachments: list[JsonObject]
    """The MCP content blocks of the result that are not text."""
    generates: bool
    """Its upstream is in `generate` mode: once cleared, the call is written out as `request`, and not sent."""
    request: RequestView | None
    """For an OpenAPI upstream, the request that was generated or sent."""
    error: str | None
    may_have_partly_run: bool
    """The tool reported an error for some attempt, and may have done part of its work before that."""
    may_land_until: datetime | None
    """An `unknown` cannot be resolved as not having happened before this."""
    report_by: datetime | None
    """While its agent runs it: when it becomes `unknown`, unless the agent has reported."""
    workflow_id: str | None
    workflow_url: str | None

    created_at: datetime
    updated_at: datetime
    expires_at: datetime | None
    """Null once the action can no longer expire."""
    repeat: bool = False
    """This call had been made before, and this is that action."""
    notice: str | None = None
    """In the reply to a proposal: that a session of the agent has ended, and what its server remembered is gone."""


class EventView(Wire):
    id: int
    action_id: str
    type: str
    actor: str | None
    """Null when Sayso itself acted."""
    execution_status: State
    """After the event."""
    revision: int
    at: datetime
    data: JsonObject


class ActionViews:
    def __init__(self, policies: LivePolicy, upstreams: Upstreams, page_of: Callable[[str], str | None]) -> None:
        """`page_of` gives the address at which Temporal's UI shows a workflow."""
        self._policies, self._upstreams, self._page_of = policies, upstreams, page_of

    def of(self, caller: Caller, action: Action, *, repeat: bool = False, notice: str | None = None) -> ActionView:
        policy = self._policies.current
        spec = policy.actions.get(action.action_type or "")
        answer = Answer(action.answer) if action.answer else None
        state = action.execution_status
        upstream = policy.upstreams.get(upstream_name := ToolName.parse(action.tool or "").upstream)
        hidden = {"threshold": None} if caller.is_agent else {}
        as_stored = {name: getattr(action, name) for name in _AS_STORED}
        return ActionView(
            **as_stored,
            title=title_of(policy, action.action_type, action.tool),
            labels=spec.labels if spec else {},
            agent=action.agent_name,
            missing=action.missing or [],
            reason=ReasonView(**reason_of(action).model_dump() | hidden),
            note=notes.of_verdict(action),
            notes=[ReviewerNoteView(**note) for note in action.notes or ()],
            decide_alone=state is State.PENDING_APPROVAL and bool(action.warnings),
            lost_session=(action.warnings or {}).get("session") if state in _CAN_BE_APPROVED else None,
            urgency=action.urgency if action.kind else None,
            urgent_because=why_urgent(action),
            needs_attention=action.attention_since is not None,
            open_to_all=action.review.reviewers is None,
            approvals_needed=action.review.approvals,
            approvals_missing=votes.missing(action) if state is State.PENDING_APPROVAL else 0,
            approved_by=list(action.voters),
            misfits=[]
            if caller.is_agent or state not in _CAN_RUN
            else self._upstreams.misfits(action.tenant, upstream_name),
            can_undo=undo_of(policy, action) is not None,
            contexts=[] if caller.is_agent else contexts_of(action),
            baseline=_reading(action.baseline),
            current=_reading(action.current),
            result=answer.value if answer and not answer.is_error else None,
            attachments=answer.attachments if answer else [],
            generates=state is State.GENERATED
            or (state in _CAN_EXPIRE and upstream is not None and upstream.generates),
            request=request_view(action),
            may_land_until=may_land_until(action) if state is State.UNKNOWN else None,
            local=_local(action),
            report_by=action.lease_until if action.run_by_caller else None,
            workflow_id=workflow_id(action.id) if action.deferred else None,
            workflow_url=self._page_of(workflow_id(action.id)) if action.deferred else None,
            expires_at=action.expires_at if state in _CAN_EXPIRE else None,
            question=None if caller.is_agent else open_question(action),
            repeat=repeat,
            notice=notice,
        )


def undo_of(policy: Policy, action: Action) -> Undo | None:
    """Returns None unless the action ran, and all that its undo is made from is still there."""
    spec = policy.actions.get(action.action_type or "")
    whole = action.execution_status is State.EXECUTED and action.redaction is Redaction.NONE
    return spec.undo if spec and whole else None


def reason_of(action: Action) -> Reason:
    """While it waits, its warnings come before the gate's own reason."""
    reason, warnings = action.reason, action.warnings
    if action.execution_status is not State.PENDING_APPROVAL or not warnings:
        return reason
    said = " ".join(warnings.values())
    if reason.code in ("confident", "standing", "suggestion", *get_args(Caution)):
        return Reason(code=next(iter(warnings)), message=said)
    return reason.model_copy(update={"code": next(iter(warnings)), "message": f"{said} {reason.message}"})


def request_view(action: Action) -> RequestView | None:
    return RequestView(**action.request.model_dump(), curl=curl_line(action.request)) if action.request else None


def event_views(caller: Caller, events: Iterable[Event]) -> list[EventView]:
    """What reviewers say to each other is not for the agent, and neither is what they and an upstream say."""
    views = [EventView(**{name: getattr(event, name) for name in EventView.model_fields}) for event in events]
    if not caller.is_agent:
        return views
    for one in views:
        if hidden := _HIDDEN_FROM_AGENTS.get(one.type):
            one.data = {key: value for key, value in one.data.items() if key != hidden}
    return [one for one in views if one.type != log.COMMENTED]


_CAN_BE_APPROVED = {State.PENDING_APPROVAL, State.STALE}
_HIDDEN_FROM_AGENTS = {"reassigned": "note", ASKED: "remark", ANSWERED: "content"}
"""For a type of event, the key of its data that is only for reviewers."""
_CAN_EXPIRE = {State.PENDING_APPROVAL, State.QUEUED, State.EXPIRED}
_CAN_RUN = {*_CAN_EXPIRE, State.FAILED, State.STALE}
_AS_STORED = (ActionView.model_fields.keys() & Action.__mapper__.attrs.keys()) - {
    "reason",
    "urgency",
    "baseline",
    "current",
    "contexts",
    "expires_at",
    "request",
    "missing",
    "notes",
    "question",
    "local",
}


def _local(action: Action) -> LocalView | None:
    if (local := action.local) is None:
        return None
    command = local.command(action.arguments or {})
    parts = [PartView(text=part.text, reads=part.reads) for part in command.parts] if command else []
    return LocalView(folder=local.folder, paths=local.paths, shell=local.shell, parts=parts)


def _reading(reading: Reading | None) -> ReadingView | None:
    if reading is None:
        return None
    return ReadingView(absent=reading.values is None, values=reading.shown(), taken_at=reading.taken_at)
