"""Applying the table of transitions to a row, together with its log event."""

from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from sayso.actions import groups
from sayso.actions.describing import words_of
from sayso.actions.states import DONE, REWORDINGS, Kind, State, Status, Step, Urgency, next_state
from sayso.clock import now
from sayso.events import log
from sayso.store import search
from sayso.store.tables import Action, Run
from sayso.store.tables.actions import Caution
from sayso.values import Json, size_of

WAKE_WITHIN = timedelta(seconds=2)
"""Whoever moves a deferred action wakes its workflow. After this long the sweep assumes that they could not."""
HAND_OVER_AFTER = timedelta(seconds=15)
"""After this long without a step, the process that took an automatic call is presumed dead."""

_TROUBLE = {State.FAILED, State.STALE, State.UNKNOWN}
_LAPSES = {State.EXPIRED, State.DENIED}
"""These need attention too, when they end an action that was cleared to run."""
_CLEARINGS = {Step.APPROVED, Step.RETRIED}
_AS_VERDICT = {State.REJECTED: Status.REJECTED, State.EXPIRED: Status.EXPIRED, State.CANCELLED: Status.CANCELLED}
_LOCKED = (
    select(Action)
    .filter_by(id=bindparam("id"))
    .with_for_update(key_share=True)
    .execution_options(populate_existing=True)
)


def lock(tx: Session, action_id: str) -> Action:
    """The row, which no other transaction can change until this one ends."""
    return tx.scalars(_LOCKED, {"id": action_id}).one()


def begin(tx: Session, action: Action, title: str | None = None) -> Action:
    """Store a new action, in the state that it arrives in. A search also finds it by `title`, which is its type's."""
    schedule_sweep(action)
    _set_timers(action)
    measure(action)
    tx.add(action)
    tx.flush()
    search.add(tx, action.seq, words_of(action, title))
    said = {name: getattr(action, name) for name in ("tool", "arguments", "content", "confidence", "reasoning")}
    judged = {"actionType": action.action_type, "reason": action.reason.message, "policy": action.policy_version}
    log.append(tx, action, "proposed", action.agent_name, **said, **judged)
    return action


def move(tx: Session, action: Action, step: Step, actor: str | None = None, **data: Json) -> Action:
    """Take one step with a locked row. Raises `Conflict` if the table has no such step from its state."""
    before = action.execution_status
    after = next_state(before, step, may_have_landed=bool(action.unanswered))
    action.execution_status = after
    action.version += 1
    action.held = None
    action.updated_at = now()
    action.settled_at = action.updated_at if after.is_settled else None
    if after is not State.EXECUTING:
        action.lease_until = None
    if after is not State.QUEUED:
        action.retry_at = None
    if after is State.EXECUTED:
        action.error = None
    if step in _CLEARINGS:
        action.attempts = 0
    if step is Step.APPROVED:
        warn(action, "restored", None)
    if action.group_key and after is State.PENDING_APPROVAL:
        warn(action, "group", groups.undone_before(tx, action))
    _update_item(action, before, step)
    if before is not after or step is Step.VOTES_CLEARED:
        _set_timers(action)
    # An `unknown` waits for a person and a reopened action for a verdict, so each needs a workflow.
    action.deferred = action.deferred or after in (State.UNKNOWN, State.PENDING_APPROVAL)
    schedule_sweep(action)
    measure(action)
    log.append(tx, action, step, actor, **data)
    if action.group_key and after.is_settled:
        _pass_on(tx, action)
    if action.group_key and before.is_settled and (after in DONE or not after.is_settled):
        for member in map(partial(lock, tx), groups.lock_later(tx, action)):
            warn(member, "group", groups.undone_before(tx, member))
    if action.run_id and action.deferred and after.is_settled:  # its run is waiting for this
        tx.execute(update(Run).filter_by(id=action.run_id, ended_at=None).values(sweep_at=now()))
    return action


def warn(action: Action, about: Caution, message: str | None) -> None:
    """Set the action's warning of this kind, or with None take it away."""
    others = {kind: text for kind, text in (action.warnings or {}).items() if kind != about}
    action.warnings = (others | {about: message} if message else others) or None


def ask_for_attention(action: Action) -> None:
    """Put an automatic call in the inbox, as a notice that stays under Attention until someone deals with it."""
    action.kind, action.status, action.urgency = Kind.INFORMATIONAL, Status.PENDING, Urgency.HIGH
    action.decided_by, action.decided_at, action.attention_since = None, None, now()


def expire_if_overdue(tx: Session, action: Action) -> bool:
    if overdue := is_overdue(action):
        move(tx, action, Step.EXPIRED)
    return overdue


def is_overdue(action: Action) -> bool:
    unsent = action.execution_status in (State.PENDING_APPROVAL, State.QUEUED)
    return unsent and action.expires_at is not None and action.expires_at <= now()


def may_land_until(action: Action) -> datetime | None:
    """The last moment at which an unanswered attempt can still take effect."""
    return datetime.fromtimestamp(max(action.unanswered.values()), UTC) if action.unanswered else None


def schedule_sweep(action: Action) -> None:
    if action.deferred:
        action.sweep_at = now() + WAKE_WITHIN
    else:
        action.sweep_at = now() + HAND_OVER_AFTER if action.execution_status is State.QUEUED else None


def measure(action: Action) -> None:
    readings = [reading.values for reading in (action.baseline, action.current) if reading]
    contents = [action.arguments, action.original_arguments, action.content, action.answer, action.contexts]
    action.size = size_of([*contents, readings, action.request and action.request.body])


def _pass_on(tx: Session, action: Action) -> None:
    """Free the next member of the group or, if this one ended undone, take back the say-so of those behind it."""
    later = groups.lock_later(tx, action)
    if action.execution_status in DONE:
        if later and (following := lock(tx, later[0])).held:
            following.held, following.sweep_at = None, now()
        return
    for member in map(partial(lock, tx), later):
        if member.execution_status is State.QUEUED and not member.unanswered:
            step = Step.RETURNED
        elif member.execution_status is State.PENDING_APPROVAL and not is_overdue(member):
            step = Step.VOTES_CLEARED if member.voters else Step.WARNED
        else:
            continue
        move(tx, member, step, reason=groups.undone_before(tx, member))


def _set_timers(action: Action) -> None:
    review, waits = action.review, action.execution_status is State.PENDING_APPROVAL
    action.remind_at = now() + review.remind_every if waits and review.remind_every else None
    action.escalate_at = now() + review.escalate_after if waits and review.escalate_after else None


def _update_item(action: Action, before: State, step: Step) -> None:
    after = action.execution_status
    troubled = after in _TROUBLE or (before is State.QUEUED and after in _LAPSES)
    if after is State.PENDING_APPROVAL:
        action.revision, action.voters = action.revision + 1, {}
        action.kind, action.status = Kind.DECISIONAL, Status.PENDING
        action.decided_by = action.decided_at = action.error = action.current = None
        if step not in REWORDINGS:
            action.urgency = Urgency.MEDIUM if action.draft else Urgency.HIGH
    elif before is State.PENDING_APPROVAL:
        # What is left is a late success, which leaves nothing to decide.
        action.status = Status.APPROVED if step is Step.APPROVED else _AS_VERDICT.get(after, Status.CANCELLED)
    elif action.kind is not Kind.DECISIONAL:
        unheard = action.deferred or action.outlived_request
        if after is State.UNKNOWN or (troubled and unheard and step is not Step.RESOLVED_NOT_HAPPENED):
            ask_for_attention(action)
        elif after in DONE and action.fyi and action.kind is None:
            action.kind, action.status = Kind.INFORMATIONAL, Status.PENDING
    action.attention_since = action.updated_at if action.kind and troubled else None
