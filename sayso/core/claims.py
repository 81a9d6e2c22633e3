"""A claim is the committed record that one attempt is about to be sent. These are the transactions of its life."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.values import JsonObject, storable
from sayso.core import blockers, record_locks
from sayso.core.events import log
from sayso.core.identity.tokens import is_active
from sayso.core.ports import Candidate, Executor, Guards, executor_for
from sayso.core.repository import ActionRepository, load, lock, update_action
from sayso.core.states import Failure, State, Step
from sayso.core.tables import Action, Agent
from sayso.core.transitions import Changes, handing_over
from sayso.db.database import advisory_lock
from sayso.db.statements import rows
from sayso.policy.model import ActionType
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Answer, NoAnswer
from sayso.upstreams.slots import Busy

_AGENT_VERSION = select(Agent.version).filter_by(id=bindparam("id"))
_LAPSED = select(Action.id).where(Action.lease_until <= bindparam("now")).limit(500)


@dataclass(frozen=True)
class Claim:
    id: str
    candidate: Candidate
    """It has the version of the action, and with it the revision, that was checked."""
    tool: UpstreamTool
    executor: Executor
    records: tuple[str, ...]
    resendable: bool
    retry_in: timedelta | None
    """How long to wait before another attempt, if this one allows for another. It is None for the last."""
    lease: timedelta
    lands_within: timedelta
    """The tool's timeout and the grace: how long after it is sent an attempt can still take effect."""
    incarnation: str | None = None
    """The life of the agent's session in which it was checked, if it may be sent in no other."""


@dataclass(frozen=True)
class SendOutcome:
    """How an attempt ended, when that is known."""

    error: str | None
    answer: JsonObject | None = None
    worth_retrying: bool = False
    retry_after: timedelta | None = None
    remark: str | None = None

    def changes(self, action: Action) -> Changes:
        tool_erred = self.error is not None and self.answer is not None
        refusal = Failure.UPSTREAM_UNAVAILABLE if self.worth_retrying else Failure.CALL_REFUSED
        return {
            "answer": self.answer,
            "error": self.error and storable(self.error),
            "failure": None if self.error is None else Failure.TOOL_ERROR if tool_erred else refusal,
            "may_have_partly_run": action.may_have_partly_run or tool_erred,
        }


def is_resendable(action: Action, spec: ActionType) -> bool:
    return spec.idempotent or (action.arguments or {}).get(spec.idempotency_argument or "") == action.id


class Claims:
    def __init__(
        self,
        actions: ActionRepository,
        guards: Guards,
        executors: Sequence[Executor],
        lease: timedelta,
        grace: timedelta,
    ) -> None:
        self._actions, self._guards, self._executors, self._lease, self._grace = (
            actions,
            guards,
            executors,
            lease,
            grace,
        )

    def prepare(self, candidate: Candidate, more_records: Iterable[str] = (), incarnation: str | None = None) -> Claim:
        action, spec, tool = candidate.action, candidate.verdict.spec, candidate.tool
        assert tool is not None, "content is never queued"
        records = {record_locks.record_of(candidate.policy, action, spec), *more_records}
        claim = Claim(
            id=str(uuid4()),
            candidate=candidate,
            tool=tool,
            executor=executor_for(self._executors, action, tool),
            records=tuple(sorted(filter(None, records))),
            resendable=is_resendable(action, spec),
            retry_in=spec.retry.delay_after(action.attempts + 1),
            lease=self._lease,
            lands_within=spec.timeout + self._grace,
            incarnation=incarnation,
        )
        if not action.run_by_caller:
            return claim
        # Nobody renews this lease, so it lasts until the report is due.
        lease = candidate.policy.report_within(candidate.verdict.types)
        return replace(claim, resendable=False, retry_in=None, lease=lease, lands_within=self._grace)

    def lock_records(self, tx: Session, claim: Claim) -> bool:
        seen = claim.candidate.action
        if (action := lock(tx, seen.id)).version != seen.version:
            return False
        if not record_locks.take(tx, action, claim.records, claim.id, now() + claim.lease + claim.lands_within):
            raise Busy("Another call is using the record.")
        return True

    def commit(self, tx: Session, claim: Claim) -> Action | None:
        """Returns the claimed action, or None if anything that was checked has changed or a record's lock was lost."""
        seen = claim.candidate.action
        advisory_lock(tx, *self._guards.locks(claim.candidate))
        blockers.enter_claim(tx, seen.tenant)
        action = lock(tx, seen.id)
        return action if action.version == seen.version and self.commit_locked(tx, action, claim) else None

    def commit_locked(self, tx: Session, action: Action, claim: Claim) -> bool:
        candidate, guards = claim.candidate, list(self._guards.of(action))
        if self._actions.expire_if_overdue(tx, action) or not is_active(tx, action.agent_id):
            return False
        [(agent_version,)] = rows(tx, _AGENT_VERSION, id=action.agent_id)
        if agent_version != candidate.agent_version or self._guards.blocker(tx, action):
            return False
        if not all(guard.allows_claim(tx, candidate) for guard in guards):
            return False
        leased = _leased(action, claim)
        if claim.records and record_locks.extend(tx, action.with_changes(leased), claim.id) < len(claim.records):
            return False
        for guard in guards:
            guard.on_claimed(tx, candidate)
        if claim.executor.finish_in(tx, self._actions, action, claim.tool):
            record_locks.release(tx, action, claim.id)
            return True
        claimed = {
            "claim_id": claim.id,
            "attempts": action.attempts + 1,
            "resendable": claim.resendable and claim.retry_in is not None,
            "request": claim.tool.request_for(action.arguments or {}),
        }
        if action.run_by_caller:
            claimed |= {"agent_told": True, "local": candidate.action.local}
        self._actions.transition(tx, action, Step.CLAIMED, changes=leased | claimed, claim=claim.id)
        return True

    def hindrance(self, tx: Session, claim: Claim) -> str | None:
        """Why a call that its server has interrupted with a question may not go on, as a clause."""
        action = load(tx, claim.candidate.action.id)
        if action.claim_id != claim.id or action.lease_until is None or action.lease_until <= now():
            return "its call is no longer running"
        if not is_active(tx, action.agent_id):
            return "the agent's access has been revoked"
        return (held := self._guards.blocker(tx, action)) and f"the call is now held ({held.rstrip('.')})"

    def renew(self, tx: Session, claim: Claim) -> datetime | None:
        """Returns the new end of the lease, or None if it has run out."""
        action = lock(tx, claim.candidate.action.id)
        if action.claim_id != claim.id or action.lease_until is None or action.lease_until <= now():
            return None
        record_locks.extend(tx, update_action(tx, action, _leased(action, claim)), claim.id)
        return action.lease_until

    def record(self, tx: Session, claim: Claim, outcome: SendOutcome | NoAnswer, *, keep_locks: bool = False) -> Action:
        """With `keep_locks`, a success leaves the records locked, so that the sender can read what its write left."""
        action = lock(tx, claim.candidate.action.id)
        if isinstance(outcome, NoAnswer):
            self._record_silence(tx, action, claim.id, outcome, claim.lands_within, claim.retry_in)
        else:
            self._record_outcome(tx, action, claim.id, outcome, claim.retry_in)
        if claim.records and not (keep_locks and action.execution_status is State.EXECUTED):
            record_locks.release(tx, action, claim.id)
        return action

    def record_report(self, tx: Session, action: Action, claim_id: str, outcome: SendOutcome | NoAnswer) -> Action:
        """Records, in a locked row, what its caller says came of a claim."""
        if isinstance(outcome, NoAnswer):
            self._record_silence(tx, action, claim_id, outcome, self._grace, None)
        else:
            self._record_outcome(tx, action, claim_id, outcome, None)
        record_locks.release(tx, action, claim_id)
        return action

    def lapse(self, tx: Session, action_id: str) -> Action:
        """The sender has stopped renewing. It may be dead, or only slow, so its attempt stays unanswered."""
        action = lock(tx, action_id)
        if action.lease_until and action.lease_until <= now():
            error = "The process that was sending the call stopped before it recorded an answer."
            if action.run_by_caller:
                error = "Its agent claimed the call, and did not report by the deadline whether it ran."
            changes = handing_over(now()) | {"error": error, "failure": Failure.NO_ANSWER}
            step = Step.REQUEUED if action.resendable else Step.UNANSWERED
            self._actions.transition(tx, action, step, changes=changes, error=error)
        return action

    def _record_silence(
        self,
        tx: Session,
        action: Action,
        claim_id: str,
        silence: NoAnswer,
        lands_within: timedelta,
        retry_in: timedelta | None,
    ) -> None:
        if action.claim_id == claim_id and action.execution_status is State.EXECUTING:
            changes = {
                # The sender is done with this attempt, so its lease ends now.
                "unanswered": {**action.unanswered, claim_id: (now() + lands_within).timestamp()},
                "error": storable(silence.why),
                "failure": Failure.NO_ANSWER,
                "retry_at": now() + retry_in if retry_in else None,
            }
            step = Step.REQUEUED if action.resendable else Step.UNANSWERED
            self._actions.transition(tx, action, step, changes=changes, error=changes["error"])

    def _record_outcome(
        self, tx: Session, action: Action, claim_id: str, outcome: SendOutcome, retry_in: timedelta | None
    ) -> None:
        """An answer changes the state only for its own claim, except that a success is always the truth."""
        others = {other: until for other, until in action.unanswered.items() if other != claim_id}
        state, own = action.execution_status, action.claim_id == claim_id
        awaited = own and state is State.EXECUTING
        changes = outcome.changes(action) | {"unanswered": others}
        result = Answer(outcome.answer).value if outcome.answer else None
        logged: JsonObject = {"claim": claim_id, "result": result, "error": changes["error"]}

        if outcome.error is None and state is not State.EXECUTED:
            step = Step.EXECUTED if awaited else Step.LATE_SUCCESS
        elif awaited and outcome.worth_retrying and self._guards.blocker(tx, action.with_changes(changes)):
            # It was turned away for what now holds it, such as a lapsed sign-in, so the attempt is not counted.
            step, changes["attempts"] = Step.REQUEUED, action.attempts - 1
        elif awaited and outcome.worth_retrying and retry_in:
            step, changes["retry_at"] = Step.REQUEUED, now() + max(retry_in, outcome.retry_after or timedelta())
        elif awaited:
            step = Step.FAILED
        elif own and state is State.UNKNOWN and not others:
            step = Step.LATE_FAILURE
        else:
            kept = ["unanswered", "may_have_partly_run", *(["answer"] * (not outcome.error and not action.answer))]
            update_action(tx, action, {name: changes[name] for name in kept})
            log.append(tx, action, "late_answer", **logged)
            return
        self._actions.transition(tx, action, step, changes=changes, **logged, remark=outcome.remark)


def lapsed(tx: Session) -> list[str]:
    return [action_id for (action_id,) in rows(tx, _LAPSED, now=now())]


def _leased(action: Action, claim: Claim) -> Changes:
    lease_until = now() + claim.lease
    lands_until = (lease_until + claim.lands_within).timestamp()
    return {"lease_until": lease_until, "unanswered": {**action.unanswered, claim.id: lands_until}}
