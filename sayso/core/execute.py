"""One attempt at a queued action: judge it again, lock its record, pre-check it, claim it and send it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial

from sqlalchemy.orm import Session

from sayso.base.background import Background
from sayso.base.clock import now
from sayso.base.errors import Invalid, SaysoError, Unavailable
from sayso.base.values import storable
from sayso.core import blockers, record_locks
from sayso.core.claims import Claim, Claims
from sayso.core.halts import Halt, halt_for, refusal
from sayso.core.judge import Judge, keeping
from sayso.core.policies import LivePolicy
from sayso.core.ports import Candidate, Guards, SendWatcher
from sayso.core.precheck import Reader, ReadFailed
from sayso.core.questions import Reviewers
from sayso.core.record_locks import RecordQueues
from sayso.core.record_watch import watch_record
from sayso.core.repository import ActionRepository, load, lock, update_action
from sayso.core.reviewers import routing
from sayso.core.send import Sender, attempt_span
from sayso.core.sessions.sessions import Sessions
from sayso.core.states import Failure, Kind, State, Step
from sayso.core.tables import Action
from sayso.core.trail.guarding import Guarding
from sayso.core.trail.guards import GuardingRead, records_of, store_with_reads
from sayso.core.transitions import Changes, is_overdue, warning
from sayso.core.waiting import Waiter
from sayso.db.database import Database, DatabaseUnavailable
from sayso.policy.gate import Outcome, Reason
from sayso.policy.model import Retry, ToolName
from sayso.upstreams.context import NOBODY, Listener
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.slots import Busy
from sayso.upstreams.throttling import UpstreamUnavailable

_QUEUE_SECONDS = 5
"""How long an attempt stands in line for a record or an upstream. After that, its caller comes back later."""
_ROUNDS = 3
"""How often in a row the checks are made again because something changed under them."""


def retry_in(action: Action) -> timedelta | None:
    """How long the action must wait, after an attempt that was not sent or is safe to send again."""
    if action.execution_status is not State.QUEUED or action.retry_at is None or action.held:
        return None
    left = min(action.retry_at, action.expires_at or action.retry_at) - now()
    return left if left > timedelta() else None


class Execution:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        actions: ActionRepository,
        guards: Guards,
        judge: Judge,
        reader: Reader,
        guarding: Guarding,
        claims: Claims,
        sender: Sender,
        sessions: Sessions,
        waiter: Waiter,
        background: Background,
    ) -> None:
        self._db, self._policies, self._actions, self._guards, self._judge = db, policies, actions, guards, judge
        self._reader, self._claims, self._sender, self._background = reader, claims, sender, background
        self._guarding, self._sessions, self._waiter, self._queues = guarding, sessions, waiter, RecordQueues()

    def can_claim_on_arrival(self, candidate: Candidate) -> bool:
        """Whether a new call has nothing to lock, read or wait for between its verdict and its send."""
        spec, tool = candidate.verdict.spec, candidate.tool
        cleared = candidate.verdict.outcome is Outcome.RUN and candidate.policy is self._policies.current
        unchecked = not (spec.pre_check or spec.record or candidate.reads or self._guards.send_watchers(candidate))
        is_sent = tool is not None and not candidate.action.run_by_caller and tool.connection.slots.is_free
        return cleared and unchecked and is_sent

    async def attempt(self, action_id: str, *, deferred: bool, host: Listener = NOBODY) -> Action:
        """Take the action as far as it can go now. It stays queued if it is held, must wait, or found its record busy.

        `deferred` says whether the caller is its workflow, since only one of the two may drive it.
        """
        for number in range(_ROUNDS):
            action = await self.due(action_id)
            ours = action.execution_status is State.QUEUED and action.deferred == deferred
            if not ours or action.run_by_caller or action.held or retry_in(action):
                break
            try:
                with attempt_span(action):
                    # A deferred call was judged days ago, so its tool's schema is asked for anew.
                    if moved := await self._check_and_send(action, host, fresh=deferred and number == 0):
                        return moved
            except Busy:
                break
        return action

    async def due(self, action_id: str) -> Action:
        """The action, once its expiry and its blockers are up to date."""

        def read(tx: Session) -> tuple[Action, str | None]:
            action = load(tx, action_id)
            return action, self._guards.blocker(tx, action) if action.execution_status is State.QUEUED else None

        def expire(tx: Session) -> Action:
            self._actions.expire_if_overdue(tx, action := lock(tx, action_id))
            return action

        action, blocker = await self._db.read_inline(read)
        if is_overdue(action, now()):
            return await self._db.write(expire)
        return action if blocker == action.held else await self._db.write(blockers.hold, self._guards, action)

    async def _check_and_send(self, action: Action, host: Listener, *, fresh: bool) -> Action | None:
        """Returns None if something changed under the checks, so that they must be made again."""
        claim = halt = None
        try:
            if not await self._policies.has_upstream(ToolName.parse(action.tool or "").upstream):
                gone = Reason(code="changed", message=f"The policy no longer has the upstream of {action.tool}.")
                return await self._db.write(self.stop, action, None, Halt(Step.DENIED, gone.message, reason=gone))
            candidate = await self._judge.again(action, fresh=fresh)
            if (halt := refusal(candidate)) is None:
                policy, spec = candidate.policy, candidate.verdict.spec
                continuity = await self._sessions.continuity(action, candidate.tool)
                guarding = await self._guarding.of(action, spec)
                watchers = self._guards.send_watchers(candidate)
                watchers += await self._guarding.watchers_of(policy, action, spec, guarding)
                watched = [record for one in watchers for record in await one.records()]
                records = watched + records_of(policy, action, guarding)
                claim = self._claims.prepare(candidate, records, continuity.incarnation)
                # Calls that waited have a line of their own, so that no backlog of new calls can bury them.
                line, slots = (
                    f"{action.tenant} deferred" if action.deferred else action.tenant,
                    claim.tool.connection.slots,
                )
                async with self._queues.hold(claim.records, _QUEUE_SECONDS), slots.hold(line, _QUEUE_SECONDS):
                    if claim.records and not await self._db.write(self._claims.lock_records, claim):
                        return None
                    for watcher in watchers:
                        await watcher.before()
                    halt = await self._pre_check(candidate, claim.tool, guarding, continuity.unseen_loss)
                    # A send must be recorded whatever happens to the request or activity that began it.
                    if halt is None and self._policies.current is candidate.policy:
                        sending = self._background.spawn(self._send(claim, host, watchers, guarding))
                        if sent := await asyncio.shield(sending):
                            return sent
        except (DatabaseUnavailable, Busy):
            raise
        except Unavailable as error:
            return await self._db.write(self._not_sent, action, claim, error)
        except Invalid as error:
            halt = Halt(Step.FAILED, str(error), Failure.INVALID_CALL)
        stopped = await self._db.write(self.stop, action, claim, halt)
        return None if stopped.execution_status is State.QUEUED else stopped

    async def _pre_check(
        self, candidate: Candidate, tool: UpstreamTool, guarding: Sequence[GuardingRead], lost_session: str | None
    ) -> Halt | None:
        action, spec = candidate.action, candidate.verdict.spec
        reading = await self._reader.reading(action.origin, tool.name, spec, action.arguments or {})
        return halt_for(candidate, tool, reading, await self._guarding.check(action, spec, guarding), lost_session)

    async def _send(
        self, claim: Claim, host: Listener, watchers: Sequence[SendWatcher], guarding: Sequence[GuardingRead]
    ) -> Action | None:
        """Returns None if the claim was refused or is in doubt, in which case nothing was sent."""
        try:
            action = await self._db.write(self._claims.commit, claim)
        except DatabaseUnavailable:
            return None  # If the claim went through all the same, it lapses.
        if action is None or action.execution_status is not State.EXECUTING:
            return action
        if action.kind is Kind.DECISIONAL:
            host = Reviewers(self._db, self._waiter, action.id, claim.id, claim.tool.masks)
        watch = partial(watch_record, self._reader, self._guarding, claim, guarding)
        sent = await self._sender.send(action, claim, host, watch, keep_locks=bool(watchers))
        if watchers and sent.execution_status is State.EXECUTED:
            with suppress(SaysoError):  # What is not stored keeps its old baseline, and so goes stale.
                # Each has a transaction of its own, as each locks other actions, in order.
                for number, store in enumerate([await watcher.after(sent) for watcher in watchers], 1):
                    await self._db.write(_store_readings, claim, store, release=number == len(watchers))
        return sent

    def _not_sent(self, tx: Session, seen: Action, claim: Claim | None, error: Unavailable) -> Action:
        """Count an attempt that failed before its claim, and have it made again if the type's `retry` allows."""
        failure = Failure.PRE_CHECK_FAILED if isinstance(error, ReadFailed) else Failure.UPSTREAM_UNAVAILABLE
        known = self._policies.current.actions.get(seen.action_type or "")
        delay = (known.retry if known else Retry()).delay_after(seen.attempts + 1)
        action = self.stop(tx, seen, claim, None)
        if action.version != seen.version:
            return action
        counted = {"attempts": action.attempts + 1, "error": storable(str(error)), "failure": failure}
        if self._guards.blocker(tx, action.with_changes(counted)):  # It waits for that, and keeps its attempts.
            return update_action(tx, action, counted | {"attempts": action.attempts})
        if delay is None:
            return self._actions.transition(tx, action, Step.FAILED, changes=counted, error=counted["error"])
        asked_for = error.wait if isinstance(error, UpstreamUnavailable) else None
        return update_action(tx, action, counted | {"retry_at": now() + max(delay, asked_for or delay)})

    def stop(self, tx: Session, seen: Action, claim: Claim | None, halt: Halt | None) -> Action:
        """End an attempt that sent nothing. What it found counts only if the action is as it was when it began."""
        action = lock(tx, seen.id)
        if claim and claim.records:
            record_locks.release(tx, action, claim.id)
        if action.version != seen.version or halt is None:
            return action
        error = storable(halt.error) if halt.error else action.error
        changes: Changes = {
            "error": error,
            "failure": halt.failure or action.failure,
            "reason": halt.reason or action.reason,
        }
        if halt.guards is not None:
            store_with_reads(tx, action, halt.guards)
        if (returned := halt.returned) is None:
            changes["current"] = halt.reading
        else:
            changes |= {"local": seen.local, "baseline": halt.reading, **keeping(returned.facts.contexts)}
            changes |= routing.route(tx, action, returned.verdict.review)
            if returned.tool and not action.unanswered:  # Or it becomes `unknown`, and the old place must be asked.
                changes["destination"] = returned.tool.connection.destination
                changes["account"] = action.works_for if returned.tool.connection.upstream.per_user else None
        if halt.lost_session:
            changes |= warning(action, "session", halt.lost_session)
        why = halt.reason.message if halt.reason else halt.lost_session
        return self._actions.transition(tx, action, halt.step, changes=changes, error=error, reason=why)


def _store_readings(tx: Session, claim: Claim, store: Callable[[Session], None], *, release: bool) -> None:
    action = lock(tx, claim.candidate.action.id)
    if record_locks.still_held(tx, action, claim.id) == len(claim.records):
        store(tx)
    if release:
        record_locks.release(tx, action, claim.id)
