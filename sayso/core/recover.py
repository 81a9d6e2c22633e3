"""What can be done about an action that did not end well, or that is no longer wanted."""

from collections.abc import Callable
from math import ceil

from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.core import notes, queries
from sayso.core.caller import Caller, Role
from sayso.core.events import log
from sayso.core.judge import Judge, keeping
from sayso.core.ports import Candidate, Guards, Waker
from sayso.core.precheck import Reader
from sayso.core.repeats import identities, later_identical
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.reviewers import routing
from sayso.core.states import DONE, MOVED_ON, UNSETTLED, Kind, State, Status, Step, next_state
from sayso.core.tables import Action, Redaction
from sayso.core.trail import guards
from sayso.core.trail.guarding import Guarding
from sayso.core.trail.showing import state_of
from sayso.core.transitions import Changes, may_land_until
from sayso.db.database import Database, advisory_lock
from sayso.policy.gate import Outcome
from sayso.policy.model import ToolName


class Recovery:
    def __init__(
        self,
        db: Database,
        actions: ActionRepository,
        guards: Guards,
        judge: Judge,
        reader: Reader,
        guarding: Guarding,
        waker: Waker,
    ) -> None:
        self._db, self._actions, self._guards = db, actions, guards
        self._judge, self._reader, self._guarding, self._waker = judge, reader, guarding, waker

    async def retry(self, person: Caller, action_id: str) -> Action:
        def change(tx: Session, action: Action) -> None:
            self.check_retry(tx, action)
            changes = {"deferred": True, "answer": None} | dealt_with(action, person.name)
            self._actions.transition(tx, action, Step.RETRIED, person.name, changes)
            if warning := (action.warnings or {}).get("restored"):
                self._actions.transition(tx, action, Step.RETURNED, reason=warning)

        return await self._apply(await self._seen_by(person, action_id), change)

    def check_retry(self, tx: Session, action: Action) -> None:
        """Raises `Conflict` unless the action has failed and may be sent again."""
        next_state(action.execution_status, Step.RETRIED)
        _refuse_if_redacted(action)
        self.refuse_if_superseded(tx, action, set(State) - {State.DENIED, State.SKIPPED})

    def check_reopen(self, tx: Session, action: Action) -> None:
        """Raises `Conflict` if the action cannot be reopened, as far as can be told without asking its upstream."""
        next_state(action.execution_status, Step.REOPENED)
        _refuse_unless_revivable(action)
        self.refuse_if_superseded(tx, action, {*UNSETTLED, *DONE})

    async def reopen(self, person: Caller, action_id: str) -> Action:
        seen = await self._seen_by(person, action_id)
        next_state(seen.execution_status, Step.REOPENED)
        candidate = await self._judge_anew(seen)
        spec, tool = candidate.verdict.spec, ToolName.parse(seen.tool or "")
        baseline = await self._reader.baseline(seen.origin, tool, spec, seen.arguments or {})
        if baseline is None and seen.has_callers_reading:
            baseline = seen.current or seen.baseline
        guarding = await self._guarding.check_now(seen, spec)

        def change(tx: Session, action: Action) -> None:
            changes = self._reviving(tx, action, candidate) | {"baseline": baseline}
            guards.store_with_reads(tx, action, [guard.rebased() for guard in guarding])
            self._actions.transition(tx, action, Step.REOPENED, person.name, changes)

        return await self._apply(seen, change)

    async def rebasing(self, person: Caller, seen: Action, against: str) -> Callable[[Session, Action], None]:
        """Returns the step that puts a pending or stale action on the state of its record that the person was shown."""
        next_state(seen.execution_status, Step.REBASED)
        candidate = await self._judge_anew(seen) if seen.execution_status is State.STALE else None

        def rebase(tx: Session, action: Action) -> None:
            next_state(action.execution_status, Step.REBASED)
            guarding = guards.load(tx, action)
            if state_of(action, guarding) != against or action.execution_status is not seen.execution_status:
                raise Conflict("The record is no longer as you saw it. Check it again, and then decide.")
            changes = self._reviving(tx, action, candidate) if candidate else {}
            guards.store(tx, action, [guard.rebased() for guard in guarding])
            changes["baseline"] = action.current or action.baseline
            self._actions.transition(tx, action, Step.REBASED, person.name, changes)

        return rebase

    async def resolve(self, person: Caller, action_id: str, *, happened: bool, note: str | None) -> Action:
        step = Step.RESOLVED_HAPPENED if happened else Step.RESOLVED_NOT_HAPPENED

        def change(tx: Session, action: Action) -> None:
            if action.execution_status is State.FAILED and action.may_have_partly_run and not happened:
                _clear_doubt(tx, person, action, note)
                return
            next_state(action.execution_status, step)
            changes = dealt_with(action, person.name) | notes.adding(action, person.name, step, note)
            if not happened:
                if (until := may_land_until(action)) and until > now():
                    seconds = ceil((until - now()).total_seconds())
                    raise Conflict(
                        f"The call can still land. Look again in {seconds} s, and then resolve it.",
                        plain=f"The call could still arrive. Look again in {seconds} seconds, and then answer.",
                    )
                changes |= {"unanswered": {}, "error": f"{person.name} found that the call did not happen."}
            self._actions.transition(tx, action, step, person.name, changes, note=note)

        return await self._apply(await self._seen_by(person, action_id), change)

    async def acknowledge(self, person: Caller, action_id: str) -> Action:
        """Leave an action that did not run as it is, and stop asking for attention."""

        def change(tx: Session, action: Action) -> None:
            if (state := action.execution_status) not in (State.FAILED, State.STALE, State.EXPIRED, State.DENIED):
                raise Conflict(
                    f"The action is {state}. Only a failed, stale, expired or denied one can be left as it is.",
                    plain=MOVED_ON,
                )
            if action.attention_since:
                update_action(tx, action, {"attention_since": None} | dealt_with(action, person.name))
                log.append(tx, action, "acknowledged", person.name)

        return await self._apply(await self._seen_by(person, action_id), change)

    async def cancel(self, agent: Caller, action_id: str) -> Action:
        agent.require(Role.AGENT)

        def change(tx: Session, action: Action) -> None:
            if action.unanswered and action.execution_status is State.QUEUED:
                raise Conflict("The action cannot be cancelled, because an earlier attempt may have landed.")
            if action.execution_status is not State.CANCELLED:
                self._actions.transition(tx, action, Step.CANCELLED, agent.name)

        return await self._apply(await self._db.read(queries.get, agent, action_id), change)

    async def _judge_anew(self, ended: Action) -> Candidate:
        _refuse_unless_revivable(ended)
        candidate = await self._judge.again(ended)
        if candidate.verdict.outcome is Outcome.DENY:
            raise Conflict(f"The action cannot be reopened. {candidate.verdict.reason.message}")
        return candidate

    def _reviving(self, tx: Session, action: Action, candidate: Candidate) -> Changes:
        if action.version != candidate.action.version:
            raise Conflict(f"The action changed meanwhile, and is now {action.execution_status}.", plain=MOVED_ON)
        self.check_reopen(tx, action)
        verdict, lifetime = candidate.verdict, candidate.verdict.spec.expires_after
        changes = {"lifetime": lifetime, "expires_at": now() + lifetime, "policy_version": candidate.policy.version}
        return changes | keeping(candidate.facts.contexts) | routing.route(tx, action, verdict.review)

    async def _seen_by(self, person: Caller, action_id: str) -> Action:
        person.require(Role.REVIEWER, Role.ADMIN)

        def read(tx: Session) -> Action:
            routing.authorize_reviewer(tx, person, action := queries.get(tx, person, action_id))
            return action

        return await self._db.read(read)

    async def _apply(self, seen: Action, change: Callable[[Session, Action], None]) -> Action:
        def commit(tx: Session) -> Action:
            advisory_lock(tx, *identities(seen))  # An identical proposal then comes wholly before this or wholly after.
            change(tx, action := lock(tx, seen.id))
            return action

        action = await self._db.write(commit)
        if action.version != seen.version:
            self._waker.wake_soon(action)
        return action

    def refuse_if_superseded(self, tx: Session, action: Action, states: set[State]) -> None:
        if later := later_identical(tx, action, states):
            raise Conflict(
                f"The same call was proposed again as action {later}, so this one could make it run twice.",
                plain="The same call has been proposed again since, so this one could make it run twice.",
            )
        for guard in self._guards.of(action):
            guard.before_recovery(tx, action)


def dealt_with(action: Action, by: str) -> Changes:
    reviewed = {"status": Status.REVIEWED, "decided_by": by, "decided_at": now()}
    return reviewed if action.kind is Kind.INFORMATIONAL else {}


def _clear_doubt(tx: Session, person: Caller, failed: Action, note: str | None) -> None:
    """The tool reported an error, and a person has found that it did none of its work."""
    noted = notes.adding(failed, person.name, Step.RESOLVED_NOT_HAPPENED, note)
    update_action(tx, failed, {"may_have_partly_run": False} | noted)
    log.append(tx, failed, "found_nothing_done", person.name, note=note)


def _refuse_unless_revivable(ended: Action) -> None:
    _refuse_if_redacted(ended)
    if ended.administrative:
        raise Conflict("A change to Sayso's own settings cannot be reopened. Ask for it again.")


def _refuse_if_redacted(action: Action) -> None:
    if action.redaction is not Redaction.NONE:
        raise Conflict("The action's contents have been removed, so it can no longer run. Have it proposed again.")
