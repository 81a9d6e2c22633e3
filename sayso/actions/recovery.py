"""What can be done about an action that did not end well, or that is no longer wanted."""

from collections.abc import Callable
from functools import partial
from math import ceil

from sqlalchemy.orm import Session

from sayso.actions import groups, notes, queries
from sayso.actions.judging import judge_again, keep_contexts
from sayso.actions.repeats import identities, later_identical
from sayso.actions.states import DONE, UNSETTLED, Kind, State, Status, Step, next_state
from sayso.actions.transitions import lock, may_land_until, move
from sayso.clock import now
from sayso.errors import Conflict
from sayso.events import log
from sayso.execution.precheck import take_baseline
from sayso.execution.wake import wake
from sayso.identity.caller import Caller, Role
from sayso.policy.gate import Outcome
from sayso.review import routing
from sayso.runtime import Runtime
from sayso.store.database import serialise
from sayso.store.tables import Action, Redaction


async def retry(rt: Runtime, person: Caller, action_id: str) -> Action:
    def change(tx: Session, action: Action) -> None:
        next_state(action.execution_status, Step.RETRIED)
        _refuse_if_redacted(action)
        _refuse_if_superseded(tx, action, set(State) - {State.DENIED, State.SKIPPED})
        action.deferred, action.error, action.answer = True, None, None
        _dealt_with(action, person)
        move(tx, action, Step.RETRIED, person.name)
        if warning := (action.warnings or {}).get("restored"):
            move(tx, action, Step.RETURNED, reason=warning)

    return await _apply(rt, await _seen_by_person(rt, person, action_id), change)


async def reopen(rt: Runtime, person: Caller, action_id: str) -> Action:
    seen = await _seen_by_person(rt, person, action_id)
    next_state(seen.execution_status, Step.REOPENED)
    _refuse_if_redacted(seen)
    if seen.administrative:
        raise Conflict("A change to Sayso's own settings cannot be reopened. Ask for it again.")
    judged = await judge_again(rt, seen)
    verdict = judged.verdict
    if verdict.outcome is Outcome.DENY:
        raise Conflict(f"The action cannot be reopened. {verdict.reason.message}")
    baseline = await take_baseline(rt, seen.tenant, judged.tool.name, verdict.spec, seen.arguments or {})

    def change(tx: Session, action: Action) -> None:
        if action.version != seen.version:
            raise Conflict(f"The action changed meanwhile, and is now {action.execution_status}.")
        _refuse_if_superseded(tx, action, {*UNSETTLED, *DONE})
        action.baseline, action.policy_version = baseline, rt.policy.version
        keep_contexts(action, judged.contexts)
        routing.route(tx, action, verdict.review)
        action.lifetime = verdict.spec.expires_after
        action.expires_at = now() + action.lifetime
        move(tx, action, Step.REOPENED, person.name)

    return await _apply(rt, seen, change)


async def resolve(rt: Runtime, person: Caller, action_id: str, *, happened: bool, note: str | None) -> Action:
    step = Step.RESOLVED_HAPPENED if happened else Step.RESOLVED_NOT_HAPPENED

    def change(tx: Session, action: Action) -> None:
        next_state(action.execution_status, step)
        if not happened:
            if (until := may_land_until(action)) and until > now():
                seconds = ceil((until - now()).total_seconds())
                raise Conflict(f"The call can still land. Look again in {seconds} s, and then resolve it.")
            action.unanswered, action.error = {}, f"{person.name} found that the call did not happen."
        _dealt_with(action, person)
        notes.add(action, person.name, step, note)
        move(tx, action, step, person.name, note=note)

    return await _apply(rt, await _seen_by_person(rt, person, action_id), change)


async def acknowledge(rt: Runtime, person: Caller, action_id: str) -> Action:
    """Leave an action that did not run as it is, and stop asking for attention."""

    def change(tx: Session, action: Action) -> None:
        if action.execution_status not in (State.FAILED, State.STALE, State.EXPIRED, State.DENIED):
            state = action.execution_status
            raise Conflict(f"The action is {state}. Only a failed, stale, expired or denied one can be left as it is.")
        if action.attention_since:
            _dealt_with(action, person)
            action.attention_since = None
            log.append(tx, action, "acknowledged", person.name)

    return await _apply(rt, await _seen_by_person(rt, person, action_id), change)


async def cancel(rt: Runtime, agent: Caller, action_id: str) -> Action:
    agent.require(Role.AGENT)

    def change(tx: Session, action: Action) -> None:
        if action.unanswered and action.execution_status is State.QUEUED:
            raise Conflict("The action cannot be cancelled, because an earlier attempt may have landed.")
        if action.execution_status is not State.CANCELLED:
            move(tx, action, Step.CANCELLED, agent.name)

    return await _apply(rt, await rt.db.read(queries.get, agent, action_id), change)


async def _seen_by_person(rt: Runtime, person: Caller, action_id: str) -> Action:
    person.require(Role.REVIEWER, Role.ADMIN)

    def look(tx: Session) -> Action:
        routing.seats(tx, person, action := queries.get(tx, person, action_id))
        return action

    return await rt.db.read(look)


async def _apply(rt: Runtime, seen: Action, change: Callable[[Session, Action], None]) -> Action:
    action = await rt.db.write(partial(_locked, seen=seen, change=change))
    if action.version != seen.version:
        rt.background.spawn(wake(rt, action))
    return action


def _locked(tx: Session, seen: Action, change: Callable[[Session, Action], None]) -> Action:
    serialise(tx, *identities(seen))  # so that an identical proposal comes wholly before this or wholly after
    change(tx, action := lock(tx, seen.id))
    return action


def _dealt_with(action: Action, person: Caller) -> None:
    if action.kind is Kind.INFORMATIONAL:
        action.status, action.decided_by, action.decided_at = Status.REVIEWED, person.name, now()


def _refuse_if_redacted(action: Action) -> None:
    if action.redaction is not Redaction.NONE:
        raise Conflict("The action's contents have been removed, so it can no longer run. Have it proposed again.")


def _refuse_if_superseded(tx: Session, action: Action, states: set[State]) -> None:
    if later := later_identical(tx, action, states):
        raise Conflict(f"The same call was proposed again as action {later}, so this one could make it run twice.")
    groups.refuse_if_overtaken(tx, action)
