"""The transaction that stores new actions. What other calls could change meanwhile is looked up here, under locks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import bindparam, func, or_, select
from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, SaysoError
from sayso.core import blockers, repeats
from sayso.core.claims import Claim, Claims
from sayso.core.describing import labels
from sayso.core.ports import Candidate, Guards
from sayso.core.repository import insert_action
from sayso.core.reviewers import routing
from sayso.core.sessions.records import takes_over_from
from sayso.core.states import Kind, State, Status, Urgency
from sayso.core.tables import Action
from sayso.core.trail.guarding import Attached
from sayso.core.trail.guards import any_waiting_beside
from sayso.core.trail.recorder import Recorder
from sayso.core.trail.showing import in_words
from sayso.core.transitions import Changes, warning
from sayso.core.urgency import is_urgent
from sayso.db.database import advisory_lock
from sayso.db.statements import rows
from sayso.policy.gate import Outcome, Reason, Verdict

_ARRIVES_AS: dict[Outcome, tuple[State, Kind | None, Urgency]] = {
    Outcome.PASS: (State.QUEUED, None, Urgency.LOW),
    Outcome.RUN: (State.QUEUED, None, Urgency.LOW),
    Outcome.DELIVER: (State.NOT_APPLICABLE, Kind.CONTENT, Urgency.LOW),
    Outcome.DRAFT: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.ASK: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.REQUIRE_REVIEW: (State.PENDING_APPROVAL, Kind.DECISIONAL, Urgency.MEDIUM),
    Outcome.SKIP: (State.SKIPPED, None, Urgency.LOW),
    Outcome.DENY: (State.DENIED, None, Urgency.LOW),
}
_WAITING = select(func.count()).where(
    Action.agent_id == bindparam("agent"),
    or_(Action.execution_status == State.PENDING_APPROVAL, Action.execution_status == State.QUEUED),
)
_POSSIBLE_REPEAT = "This may be a repeat: {} the very same call. Approve it only if it is meant twice."


@dataclass(frozen=True)
class Admitted:
    action: Action
    repeat: bool
    """The call had been made before, and `action` is that one."""


class ReadsNeeded(Exception):
    """Only admission knows which calls wait. It is rolled back until the reads of these have been looked up."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self.action_ids = {candidate.action.id for candidate in candidates}


class Admission:
    def __init__(self, guards: Guards, claims: Claims, recorder: Recorder, max_waiting: int) -> None:
        self._guards, self._claims, self._recorder, self._max_waiting = guards, claims, recorder, max_waiting

    def admit(self, tx: Session, proposed: Sequence[Admitted | Candidate]) -> list[Admitted]:
        """Looking for a repeat and inserting the action are one step."""
        advisory_lock(tx, *(name for one in proposed if isinstance(one, Candidate) for name in self._locks(one)))
        stored, waiting = [], []
        for index, one in enumerate(proposed):
            with in_batch(index, len(proposed)):
                stored.append(one := self._store(tx, one) if isinstance(one, Candidate) else one)
                if isinstance(one, Candidate) and self._has_to_wait(tx, one.action):
                    waiting.append(one)
        self._require_reads(tx, waiting)
        return [one if isinstance(one, Admitted) else Admitted(one.action, repeat=False) for one in stored]

    def admit_and_claim(self, tx: Session, candidate: Candidate) -> tuple[Admitted, Claim | None]:
        """Takes a call that needs no check before its send. It is claimed too, if it is still cleared to run."""
        advisory_lock(tx, *self._locks(candidate))
        blockers.enter_claim(tx, candidate.action.tenant)
        if isinstance(stored := self._store(tx, candidate), Admitted):
            return stored, None
        # A send that may change what guards a waiting call has reads to make around it.
        if stored.action.execution_status is State.QUEUED and not any_waiting_beside(tx, stored.action):
            claim = self._claims.prepare(stored)
            if self._claims.commit_locked(tx, stored.action, claim):
                return Admitted(stored.action, repeat=False), claim
        self._require_reads(tx, [stored] if self._has_to_wait(tx, stored.action) else [])
        return Admitted(stored.action, repeat=False), None

    def certain_repeat(self, tx: Session, candidate: Candidate) -> Action | None:
        earlier = repeats.find_repeat(tx, candidate.action, candidate.verdict.spec.dedupe_for)
        return None if earlier and self._may_be_new(tx, candidate, earlier) else earlier

    def _locks(self, candidate: Candidate) -> list[str]:
        action = candidate.action
        key = [f"key {action.agent_id} {action.idempotency_key}"] if action.idempotency_key else []
        waiting = [] if candidate.verdict.outcome is Outcome.RUN else [f"waiting {action.agent_id}"]
        return [action.fingerprint, *key, *waiting, *self._guards.locks(candidate)]

    def _store(self, tx: Session, candidate: Candidate) -> Admitted | Candidate:
        """Returns the earlier action that answers the call, or else the call with its new row and final verdict."""
        action = candidate.action
        if action.idempotency_key or repeats.was_ever_made(tx, action.fingerprint):
            if earlier := repeats.find_repeat(tx, action, candidate.verdict.spec.dedupe_for):
                if not (doubt := self._may_be_new(tx, candidate, earlier)):
                    return Admitted(earlier, repeat=True)
                candidate = candidate.with_changes(warning(action, "possible_repeat", doubt))
                candidate = candidate.with_facts(asks=Reason(code="possible_repeat", message=doubt))
            candidate = candidate.with_facts(rejected_before=repeats.rejected_before(tx, action.fingerprint))
        for guard in self._guards.of(action):
            candidate = guard.on_arrival(tx, candidate)
        action, verdict = candidate.action, candidate.verdict
        candidate = candidate.with_changes(
            _arrival(action, verdict, candidate.reads) | labels(action, verdict.spec, candidate.call.arguments)
        )
        if verdict.review != action.review:
            candidate = candidate.with_changes(routing.route(tx, candidate.action, verdict.review))
        insert_action(tx, candidate.action, verdict.spec.title, candidate.author)
        if candidate.reads:
            candidate.reads.store(tx, candidate.action)
        for guard in self._guards.of(action):
            guard.on_stored(tx, candidate)
        return candidate

    def _may_be_new(self, tx: Session, candidate: Candidate, earlier: Action) -> str | None:
        """The warning for a call that may be meant twice. A key, `dedupe_for` and an `unknown` always make a repeat."""
        action = candidate.action
        keyed = action.idempotency_key is not None and earlier.idempotency_key == action.idempotency_key
        if keyed or candidate.verdict.spec.dedupe_for or earlier.execution_status is State.UNKNOWN:
            return None
        if any(guard.is_new_call(tx, action, earlier) for guard in self._guards.of(action)):
            return _POSSIBLE_REPEAT.format("an earlier step of its group is")
        # In a session with a state of its own, such as another page, the same arguments can mean another thing.
        has_sessions = candidate.tool is not None and candidate.tool.connection.base.keeps_sessions
        is_elsewhere = has_sessions and earlier.origin.session_key != action.session_key
        if is_elsewhere and not takes_over_from(tx, action, earlier):
            return _POSSIBLE_REPEAT.format("the agent has, in another session, made")
        return None

    def _require_reads(self, tx: Session, waiting: Sequence[Candidate]) -> None:
        unread = [one for one in waiting if one.reads is None and not one.action.conversation_id]
        if unread and self._recorder.may_have_reads(tx, unread[0].action.agent_id):
            raise ReadsNeeded(unread)

    def _has_to_wait(self, tx: Session, action: Action) -> bool:
        """Raises `Conflict` if too many wait. A call that runs at once is taken however many do."""
        state = action.execution_status
        waits = state is State.PENDING_APPROVAL or bool(state is State.QUEUED and self._guards.blocker(tx, action))
        if waits or (state is State.QUEUED and action.run_by_caller):
            [(waiting,)] = rows(tx, _WAITING, agent=action.agent_id)
            if waiting > self._max_waiting:
                raise Conflict(
                    f"{action.agent_name} already has {self._max_waiting:,} calls waiting, which is the most that one "
                    "agent may have. This one was not taken. Wait until people have decided some, or withdraw some."
                )
        return waits


@contextmanager
def in_batch(index: int, size: int) -> Iterator[None]:
    try:
        yield
    except SaysoError as error:
        if size == 1:
            raise
        raise type(error)(f"Proposal {index}: {error} None of the batch was stored.") from None


def _arrival(action: Action, verdict: Verdict, reads: Attached | None) -> Changes:
    state, kind, urgency = _ARRIVES_AS[verdict.outcome]
    if is_urgent(verdict, action.confidence):
        urgency = Urgency.HIGH
    error = verdict.reason.message if state is State.DENIED else None
    if reads and reads.is_stale and state.is_open:  # The agent hears of it at once, so no person needs to.
        state, kind, urgency = State.STALE, None, Urgency.LOW
        error = f"The record had changed since it was read, so nothing was sent. {in_words(reads.guards)}"
    lifetime = verdict.spec.expires_after
    ending = {"settled_at": action.created_at, "baseline": None}
    return {
        "action_type": verdict.action_type,
        "reason": verdict.reason,
        "execution_status": state,
        "error": error,
        "kind": kind,
        "status": Status.PENDING if kind else None,
        "urgency": urgency,
        "draft": verdict.outcome is Outcome.DRAFT,
        "fyi": verdict.spec.fyi,
        "deferred": state is State.PENDING_APPROVAL,
        "lifetime": lifetime,
        **(ending if state.is_settled else {"expires_at": action.created_at + lifetime}),
    }
