"""One attempt at a queued action: judge it again, take the record's turn, pre-check, and send."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from sqlalchemy.orm import Session

from sayso.actions import queries
from sayso.actions.judging import Judged, contexts_of, judge_again, keep_contexts
from sayso.actions.states import State, Step
from sayso.actions.transitions import expire_if_overdue, is_overdue, lock, move
from sayso.clock import now
from sayso.errors import Invalid, Unavailable
from sayso.execution import aftermath, holds, turns
from sayso.execution.aftermath import Follower
from sayso.execution.claims import Claim
from sayso.execution.precheck import take_reading
from sayso.execution.send import Cleared, send_once
from sayso.policy.gate import Outcome, Reason
from sayso.policy.model import Retry, ToolName
from sayso.policy.watch import Reading
from sayso.review import routing
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action
from sayso.telemetry import attempt_span
from sayso.upstreams.destination import destination_of
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.slots import Busy
from sayso.upstreams.throttling import UpstreamUnavailable
from sayso.values import storable

_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.5
"""Seconds between looks at a record whose turn another action holds."""
_PATIENCE = 5
"""Seconds for which an activity waits for a turn or a slot, before it leaves the waiting to its workflow."""


def retry_in(action: Action) -> timedelta | None:
    """Set when the action is still queued because the call was not sent, or is safe to send again."""
    if action.execution_status is not State.QUEUED or action.retry_at is None or action.held:
        return None
    return max(min(action.retry_at, action.expires_at or action.retry_at) - now(), timedelta(milliseconds=1))


@dataclass(frozen=True)
class _Halt:
    """A check that the action did not pass."""

    step: Step
    error: str | None = None
    reason: Reason | None = None
    reading: Reading | None = None
    judged: Judged | None = None
    """For a return to review: what the reviewers will go by."""


async def first_attempt(rt: Runtime, action: Action, judged: Judged | None) -> Action:
    """Of an automatic call. If it was `judged` a moment ago and nothing comes before its claim, it goes straight there.

    The claim checks whatever can have changed since: the row, the agent, its tokens, the stops and the budgets.
    """
    if judged and judged.policy is rt.policy and not (action.group_key or action.baseline):
        with attempt_span(action), suppress(Busy):
            if moved := await _try(rt, action, judged):
                return moved
    return await attempt(rt, action.id, deferred=False)


async def attempt(rt: Runtime, action_id: str, *, deferred: bool) -> Action:
    """Take the action as far as it can go now."""
    began, pause, fresh = time.monotonic(), _FIRST_PAUSE, deferred
    while True:
        action, to_hold = await rt.db.look(_load, action_id)
        if is_overdue(action):
            action = await rt.db.write(_expire, action_id)
        elif to_hold != action.held:
            action = await rt.db.write(holds.hold, action.tenant, action_id)
        if action.execution_status is not State.QUEUED or action.deferred != deferred or action.held:
            return action
        if action.retry_at and action.retry_at > now():
            return action
        with attempt_span(action), suppress(Busy):
            if moved := await _try(rt, action, fresh=fresh):
                return moved
        if deferred and time.monotonic() - began > _PATIENCE:
            action.retry_at = None  # it is waiting for its turn, and no longer for that moment
            return action
        await asyncio.sleep(pause)
        pause, fresh = min(2 * pause, _LONGEST_PAUSE), False


async def _try(rt: Runtime, action: Action, judged: Judged | None = None, *, fresh: bool = False) -> Action | None:
    """None when the record is busy, or something changed under the checks, so that they must be made again.

    `fresh` asks the upstream for the tool's schema: a deferred call was judged days ago, an automatic one just now.
    """
    upstream = ToolName.parse(action.tool or "").upstream
    if upstream not in rt.policy.upstreams:
        await rt.take_up_servers()  # another process may only just have added it
    policy = rt.policy
    known = policy.actions.get(action.action_type or "")
    delay = (known.retry if known else Retry()).delay_after(action.attempts + 1)
    claim, moved = None, None
    if upstream not in policy.upstreams:
        gone = Reason(code="changed", message=f"The policy no longer has the upstream of {action.tool}.")
        return await rt.db.write(_stop, action, None, _Halt(Step.DENIED, gone.message, gone))
    try:
        judged = judged or await judge_again(rt, action, fresh=fresh)
        if (halt := _refusal(action, judged)) is None:
            followers = await aftermath.followers_of(rt, action)
            claim = _claim_for(rt, action, judged, followers, delay)
            async with judged.tool.connection.slots.hold(_queue_of(action), _PATIENCE):
                if claim.records and not await rt.db.write(_take_turn, claim):
                    return None
                followers = await aftermath.still_fresh(rt, followers)
                if (halt := await _pre_check(rt, action, judged)) is None and rt.policy is judged.policy:
                    cleared = Cleared(action, judged.tool, judged.verdict.spec, claim)
                    # A send must be recorded whatever happens to the request or activity that began it.
                    sending = rt.background.spawn(_send(rt, cleared, followers))
                    moved = await asyncio.shield(sending)
    except (DatabaseUnavailable, Busy):
        raise
    except Unavailable as error:
        halt = _Halt(Step.FAILED, str(error))
        if delay:
            if isinstance(error, UpstreamUnavailable) and error.wait:
                delay = max(delay, error.wait)
            return await rt.db.write(_try_later, action, claim, str(error), delay)
    except Invalid as error:
        halt = _Halt(Step.FAILED, str(error))

    if moved:
        return moved
    stopped = await rt.db.write(_stop, action, claim, halt)
    return None if stopped.execution_status is State.QUEUED else stopped


def _queue_of(action: Action) -> str:
    """Calls that waited have a queue of their own at the upstream, so no backlog of new calls can bury them."""
    return f"{action.tenant} deferred" if action.deferred else action.tenant


async def _send(rt: Runtime, cleared: Cleared, followers: list[Follower]) -> Action | None:
    sent = await send_once(rt, cleared)
    if sent and cleared.claim.looks_after and sent.execution_status is State.EXECUTED:
        await aftermath.look_after(rt, sent, cleared.claim, followers)
    return sent


def _refusal(action: Action, judged: Judged) -> _Halt | None:
    verdict = judged.verdict
    if verdict.outcome is Outcome.DENY:
        return _Halt(Step.DENIED, verdict.reason.message, verdict.reason)
    spent = action.attempts >= verdict.spec.retry.maximum_attempts
    if action.unanswered and (spent or not _resendable(action, judged)):
        return _Halt(Step.UNANSWERED, "An earlier attempt got no answer, and the policy no longer allows a resend.")
    return None


def _resendable(action: Action, judged: Judged) -> bool:
    spec = judged.verdict.spec
    return spec.idempotent or (action.arguments or {}).get(spec.idempotency_argument or "") == action.id


def _claim_for(
    rt: Runtime, action: Action, judged: Judged, followers: list[Follower], retry_in: timedelta | None
) -> Claim:
    spec = judged.verdict.spec
    records = {turns.record_of(rt.policy, action, spec), *(follower.record for follower in followers)}
    return Claim(
        id=str(uuid4()),
        tenant=action.tenant,
        action_id=action.id,
        version=action.version,
        records=tuple(filter(None, records)),
        resendable=_resendable(action, judged),
        retry_in=retry_in,
        lease=rt.settings.lease,
        lands_within=spec.timeout + rt.settings.grace,
        agent_version=judged.agent_version,
        request=judged.tool.request_for(action.arguments or {}),
        generates=judged.tool.connection.upstream.generates,
        charges=judged.charges,
        overruns=judged.overruns,
        looks_after=bool(followers or spec.undo),
    )


async def _pre_check(rt: Runtime, action: Action, judged: Judged) -> _Halt | None:
    verdict, baseline = judged.verdict, action.baseline
    reading = await take_reading(rt, action.tenant, judged.tool.name, verdict.spec, action.arguments or {})
    if has_moved(action, judged.tool):
        message = (
            f"The upstream {judged.tool.name.upstream} now has another address or other settings than when this was "
            "proposed, so the call may reach another system. Approve it only if it should run there."
        )
        return _Halt(Step.RETURNED, reason=Reason(code="changed", message=message), reading=reading, judged=judged)
    covered = reading and baseline and baseline.covers(reading.target)
    if reading and baseline and covered and not baseline.agrees_with(reading):
        if action.unanswered:
            return _Halt(Step.UNANSWERED, "The record changed after an attempt that got no answer.", reading=reading)
        return _Halt(Step.STALE, "The record changed after this was proposed, so nothing was sent.", reading=reading)
    reason = _more_say_so(action, judged)
    if reading and not covered:
        message = "The policy now checks something that was not read when this was proposed. Please look again."
        reason = reason or Reason(code="changed", message=message)
    return _Halt(Step.RETURNED, reason=reason, reading=reading, judged=judged) if reason else None


def has_moved(action: Action, tool: UpstreamTool) -> bool:
    return action.destination not in (None, destination_of(tool.connection.upstream))


def _more_say_so(action: Action, judged: Judged) -> Reason | None:
    verdict = judged.verdict
    if verdict.outcome in (Outcome.RUN, Outcome.PASS):
        return None
    if not judged.approved:
        changed = Reason(code="changed", message="The policy has changed what an approval of this takes or does.")
        return changed if action.voters else verdict.reason
    seen_failing = {context.action_type for context in contexts_of(action) if context.error}
    if any(context.error and context.action_type not in seen_failing for context in judged.contexts):
        return Reason(code="context", message="The context of this call could not be read again before sending it.")
    return None


def _load(tx: Session, action_id: str) -> tuple[Action, str | None]:
    action = queries.load(tx, action_id)
    return action, holds.reason_to_hold(tx, action) if action.execution_status is State.QUEUED else None


def _expire(tx: Session, action_id: str) -> Action:
    expire_if_overdue(tx, action := lock(tx, action_id))
    return action


def _take_turn(tx: Session, claim: Claim) -> bool:
    action = lock(tx, claim.action_id)
    until = now() + claim.lease + claim.lands_within
    return action.version == claim.version and turns.take(tx, action, claim.records, claim.id, until)


def _try_later(tx: Session, seen: Action, claim: Claim | None, error: str, delay: timedelta) -> Action:
    action = _stop(tx, seen, claim, None)
    if action.version == seen.version:
        action.attempts, action.retry_at, action.error = action.attempts + 1, now() + delay, storable(error)
    return action


def _stop(tx: Session, seen: Action, claim: Claim | None, halt: _Halt | None) -> Action:
    """End an attempt that sent nothing. What it found counts only if the action is as it was when it began."""
    action = lock(tx, seen.id)
    if claim and claim.records:
        turns.release(tx, action, claim.id)
    if action.version != seen.version or halt is None:
        return action
    if halt.error:
        action.error = storable(halt.error)
    if halt.judged:
        if not action.unanswered:  # or it becomes `unknown`, and it is the old place that must be asked
            action.destination = destination_of(halt.judged.tool.connection.upstream)
        action.baseline = halt.reading
        keep_contexts(action, halt.judged.contexts)
        routing.route(tx, action, halt.judged.verdict.review)
    else:
        action.current = halt.reading
    action.reason = halt.reason or action.reason
    return move(tx, action, halt.step, error=action.error, reason=halt.reason.message if halt.reason else None)
