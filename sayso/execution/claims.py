"""A claim is the committed record that one attempt is about to be sent. These are the transactions of its life."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.actions.states import State, Step
from sayso.actions.transitions import expire_if_overdue, lock, move
from sayso.clock import now
from sayso.controls import budgets
from sayso.events import log
from sayso.execution import holds, turns
from sayso.identity.tokens import is_active
from sayso.openapi import Request
from sayso.policy.budgets import Charge, Overrun
from sayso.store.database import rows, serialise
from sayso.store.tables import Action, Agent
from sayso.upstreams.replies import Answer, NoAnswer
from sayso.values import JsonObject, storable

_AGENT_VERSION = select(Agent.version).filter_by(id=bindparam("id"))
_LAPSED = select(Action.id).where(Action.lease_until <= bindparam("now")).limit(500)


@dataclass(frozen=True)
class Claim:
    id: str
    tenant: str
    action_id: str
    version: int
    """The version of the action, and with it the revision, that was checked."""
    records: tuple[str, ...]
    """Its own, and those of the later members of its group."""
    resendable: bool
    retry_in: timedelta | None
    """How long to wait before another attempt, if this one allows for another. None when it is the last."""
    lease: timedelta
    lands_within: timedelta
    """The tool's timeout and the grace: how long after it is sent an attempt can still take effect."""
    agent_version: int = 1
    """The version of the agent's settings that it was judged under."""
    request: Request | None = None
    """What the call is, when its upstream is an OpenAPI service."""
    generates: bool = False
    """The request is all that is wanted, so committing it ends the action and nothing is sent."""
    charges: Sequence[Charge] = ()
    overruns: tuple[Overrun, ...] = ()
    """The budgets that were spent when it was judged."""
    looks_after: bool = False
    """After a success the sender keeps its turns, to read what the write left behind."""


@dataclass(frozen=True)
class Ending:
    """How an attempt ended, when that is known."""

    error: str | None
    answer: JsonObject | None = None
    worth_retrying: bool = False
    retry_after: timedelta | None = None
    remark: str | None = None


def commit(tx: Session, claim: Claim) -> Action | None:
    """The claimed action. None if anything that was checked has changed, or the record's turn was lost."""
    serialise(tx, *budgets.locks(claim.charges))
    action = holds.admit_claim(tx, claim.tenant, claim.action_id)
    if action.version != claim.version or expire_if_overdue(tx, action) or not is_active(tx, action.agent_id):
        return None
    [(agent_version,)] = rows(tx, _AGENT_VERSION, id=action.agent_id)
    if agent_version != claim.agent_version or holds.reason_to_hold(tx, action):
        return None
    if budgets.overruns(tx, claim.charges, action.id) != claim.overruns:
        return None
    if claim.generates:
        budgets.pay(tx, claim.charges, action.id)
        turns.release(tx, action, claim.id)
        action.request, action.error = claim.request, None
        return move(tx, action, Step.GENERATED)
    unanswered = action.unanswered
    lease_until = _hold(action, claim)
    if claim.records and turns.extend(tx, action, claim.id) < len(claim.records):
        action.unanswered = unanswered
        return None
    budgets.pay(tx, claim.charges, action.id)
    action.claim_id, action.lease_until, action.request = claim.id, lease_until, claim.request
    action.attempts, action.resendable = action.attempts + 1, claim.resendable and claim.retry_in is not None
    return move(tx, action, Step.CLAIMED, claim=claim.id)


def renew(tx: Session, claim: Claim) -> datetime | None:
    """The new end of the lease, or None if it has run out."""
    action = lock(tx, claim.action_id)
    if action.claim_id != claim.id or action.lease_until is None or action.lease_until <= now():
        return None
    action.lease_until = _hold(action, claim)
    turns.extend(tx, action, claim.id)
    return action.lease_until


def record(tx: Session, claim: Claim, ending: Ending | NoAnswer) -> Action:
    action = lock(tx, claim.action_id)
    if isinstance(ending, NoAnswer):
        _record_silence(tx, action, claim, ending)
    else:
        _record_ending(tx, action, claim, ending)
    if claim.records and not (claim.looks_after and action.execution_status is State.EXECUTED):
        turns.release(tx, action, claim.id)
    return action


def lapsed(tx: Session) -> list[str]:
    return list(tx.scalars(_LAPSED, {"now": now()}))


def lapse(tx: Session, action_id: str) -> Action:
    """The sender has stopped renewing. It may be dead, or only slow, so its attempt stays unanswered."""
    action = lock(tx, action_id)
    if action.lease_until and action.lease_until <= now():
        action.error = "The process that was sending the call stopped before it recorded an answer."
        action.deferred = action.outlived_request = True
        move(tx, action, Step.REQUEUED if action.resendable else Step.UNANSWERED, error=action.error)
    return action


def _hold(action: Action, claim: Claim) -> datetime:
    lease_until = now() + claim.lease
    action.unanswered = {**action.unanswered, claim.id: (lease_until + claim.lands_within).timestamp()}
    return lease_until


def _record_silence(tx: Session, action: Action, claim: Claim, silence: NoAnswer) -> None:
    if action.claim_id == claim.id and action.execution_status is State.EXECUTING:
        # The sender is done with this attempt, so its lease ends now.
        action.unanswered = {**action.unanswered, claim.id: (now() + claim.lands_within).timestamp()}
        action.error = storable(silence.why)
        action.retry_at = now() + claim.retry_in if claim.retry_in else None
        move(tx, action, Step.REQUEUED if action.resendable else Step.UNANSWERED, error=action.error)


def _record_ending(tx: Session, action: Action, claim: Claim, ending: Ending) -> None:
    """An answer changes the state only for its own claim, except that a success is always the truth."""
    action.unanswered = {other: until for other, until in action.unanswered.items() if other != claim.id}
    state, own = action.execution_status, action.claim_id == claim.id
    awaited = own and state is State.EXECUTING
    error = ending.error and storable(ending.error)
    result = Answer(ending.answer).value if ending.answer else None
    action.may_have_partly_run |= error is not None and ending.answer is not None

    if error is None and state is not State.EXECUTED:
        step = Step.EXECUTED if awaited else Step.LATE_SUCCESS
    elif awaited and ending.worth_retrying and claim.retry_in:
        step, action.retry_at = Step.REQUEUED, now() + max(claim.retry_in, ending.retry_after or timedelta())
    elif awaited:
        step = Step.FAILED
    elif own and state is State.UNKNOWN and not action.unanswered:
        step = Step.LATE_FAILURE
    else:
        if error is None and action.answer is None:
            action.answer = ending.answer
        log.append(tx, action, "late_answer", claim=claim.id, result=result, error=error)
        return
    action.answer, action.error = ending.answer, error
    move(tx, action, step, claim=claim.id, result=result, error=error, remark=ending.remark)
