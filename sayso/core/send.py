"""The one function that sends a write."""

import asyncio
import logging
import time
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from functools import partial

from sayso.base.background import Background
from sayso.base.clock import now
from sayso.base.errors import shorten
from sayso.base.offload import runner_for
from sayso.base.telemetry import span
from sayso.base.values import JsonObject
from sayso.core.claims import Claim, Claims, SendOutcome
from sayso.core.ports import Waker
from sayso.core.questions import Check, Checked, Watch
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.db.database import Database, DatabaseUnavailable
from sayso.db.outages import retry_until_db_returns
from sayso.policy.expressions import Unevaluable, is_true
from sayso.policy.model import ActionType
from sayso.upstreams.context import Abandoned, CallContext, Listener
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply

log = logging.getLogger(__name__)


def attempt_span(action: Action) -> AbstractContextManager[None]:
    attributes = {
        "sayso.action.id": action.id,
        "sayso.action.type": action.action_type or "",
        "sayso.tenant": action.tenant,
        "sayso.agent": action.agent_name,
    }
    return span(f"execute {action.tool}", action.trace, attributes)


class Sender:
    def __init__(self, db: Database, claims: Claims, waker: Waker, background: Background) -> None:
        self._db, self._claims, self._waker, self._background = db, claims, waker, background

    async def send(
        self, action: Action, claim: Claim, listener: Listener, watch: Watch | None = None, *, keep_locks: bool = False
    ) -> Action:
        """Send a claimed call once, renewing its lease meanwhile, and record what came of it.

        `watch` notices a change to the call's record while `listener` has a question of the server's.
        """
        timeout, began = claim.candidate.verdict.spec.timeout, time.monotonic()
        lease_until: datetime | None = action.lease_until
        listener = Checked(listener, partial(self._watch, claim, watch))

        async def renew() -> None:
            nonlocal lease_until
            with suppress(DatabaseUnavailable):
                lease_until = await self._db.write(self._claims.renew, claim)

        def time_left() -> float:
            return listener.time_left(began, timeout.total_seconds())

        def lease_holds() -> bool:
            return time_left() > 0 and lease_until is not None and now() < lease_until

        # The request stays open past the timeout, for as long as it can land: a late answer settles an `unknown`.
        context = CallContext(action.origin, listener, action.reason.code != "read", lease_until, claim.incarnation)
        sending = claim.executor.send(action, claim.tool, timeout + claim.lands_within, lease_holds, context)
        request, renewal = self._background.spawn(sending), None
        while not request.done() and (left := time_left()) > 0:
            await asyncio.wait([request], timeout=min(left, claim.lease.total_seconds() / 3))
            if not request.done() and time_left() > 0 and (renewal is None or renewal.done()):
                renewal = self._background.spawn(renew())

        if request.done():
            return await self._record(action, claim, await _outcome_of(request.result(), claim), keep_locks)
        silence = NoAnswer(f"The upstream {claim.tool.name.upstream} gave no answer in {timeout.total_seconds():g} s.")
        action = await self._record(action, claim, silence, keep_locks)
        self._background.spawn(self._record_late(claim, request))
        return action

    async def _watch(self, claim: Claim, watch: Watch | None) -> Check:
        check_record = await watch() if watch else None

        async def check() -> None:
            if check_record:
                await check_record()
            if why := await self._db.read(self._claims.hindrance, claim):
                raise Abandoned(why)

        return check

    async def _record(self, action: Action, claim: Claim, outcome: SendOutcome | NoAnswer, keep_locks: bool) -> Action:
        """If the store fails, the caller still learns what happened, and recording goes on in the background."""
        try:
            return await self._db.write(self._claims.record, claim, outcome, keep_locks=keep_locks)
        except Exception as error:
            log.error("action %s: its answer could not be recorded yet: %s", action.id, type(error).__name__)
            self._background.spawn(self._keep_recording(claim, outcome))
        if isinstance(outcome, NoAnswer):
            return action.with_changes({"execution_status": State.UNKNOWN})
        if outcome.error and (outcome.worth_retrying or (claim.retry_in and claim.resendable)):
            return action  # A lapse, or the commit in doubt, may queue it again. Only the store can say that it failed.
        if outcome.error and set(action.unanswered) != {claim.id}:
            return action.with_changes({"execution_status": State.UNKNOWN})
        state = State.EXECUTED if outcome.error is None else State.FAILED
        return action.with_changes(outcome.changes(action) | {"execution_status": state})

    async def _record_late(self, claim: Claim, request: asyncio.Task[Reply]) -> None:
        if isinstance(outcome := await _outcome_of(await request, claim), SendOutcome):
            await self._keep_recording(claim, outcome)

    async def _keep_recording(self, claim: Claim, outcome: SendOutcome | NoAnswer) -> None:
        await self._waker.wake(
            await retry_until_db_returns(lambda: self._db.write(self._claims.record, claim, outcome))
        )


async def _outcome_of(reply: Reply, claim: Claim) -> SendOutcome | NoAnswer:
    match reply:
        case Answer():
            spec, arguments = claim.candidate.verdict.spec, claim.candidate.call.arguments
            return await runner_for(reply.wire, arguments)(judge_answer, reply, spec, arguments)
        case Oversized(why, is_error=True):
            error = f"The tool answered with an error. {why}"
            return SendOutcome(error, Answer.stand_in(error).wire | {"isError": True})
        case Oversized(why):
            return SendOutcome(None, Answer.stand_in(f"The call ran. {why} It was not kept.").wire, remark=why)
        case Refused(why, worth_retrying, retry_after):
            return SendOutcome(why, worth_retrying=worth_retrying, retry_after=retry_after)
        case NoAnswer():
            return reply


def judge_answer(answer: Answer, spec: ActionType, arguments: JsonObject) -> SendOutcome:
    try:
        failed = answer.is_error or bool(spec.failed_when and is_true(spec.failed_when, **answer.scope(arguments)))
    except Unevaluable as error:
        # The tool itself reported success. To call that a failure would invite a person to send it again.
        return SendOutcome(None, answer.wire, remark=f"failed_when {error}")
    return SendOutcome((shorten(answer.text, 4000) or "The tool reported an error.") if failed else None, answer.wire)
