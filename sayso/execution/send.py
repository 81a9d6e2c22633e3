"""The one function that sends a write."""

import asyncio
import logging
from dataclasses import dataclass

from sayso.actions.states import State
from sayso.background import every, running
from sayso.clock import now
from sayso.errors import shorten
from sayso.execution import claims
from sayso.execution.claims import Claim, Ending
from sayso.execution.patience import through_outage
from sayso.execution.wake import wake
from sayso.offload import runner_for
from sayso.policy.expressions import Unevaluable, holds
from sayso.policy.model import ActionType
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Answer, NoAnswer, Oversized, Refused, Reply
from sayso.values import JsonObject

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Cleared:
    """A queued action that has passed every check."""

    action: Action
    tool: UpstreamTool
    spec: ActionType
    claim: Claim


async def send_once(rt: Runtime, cleared: Cleared) -> Action | None:
    """Claim, send and record. None if the claim was refused or is in doubt, in which case nothing was sent."""
    claim, spec = cleared.claim, cleared.spec
    try:
        action = await rt.db.write(claims.commit, claim)
    except DatabaseUnavailable:
        return None  # if the claim went through all the same, it lapses
    if action is None or claim.generates:
        return action
    lease_until = action.lease_until

    async def renew() -> None:
        nonlocal lease_until
        lease_until = await rt.db.write(claims.renew, claim)

    def lease_holds() -> bool:
        return lease_until is not None and now() < lease_until

    # The request stays open past the timeout, for as long as it can land: a late answer settles an `unknown`.
    call = cleared.tool.call
    request = rt.background.spawn(call(action.arguments or {}, spec.timeout + claim.lands_within, lease_holds))
    async with running(every(claim.lease.total_seconds() / 3, renew, "renewing a lease")):
        await asyncio.wait([request], timeout=spec.timeout.total_seconds())
    lease_until = None

    if request.done():
        return await _record(rt, action, claim, await _ending(request.result(), spec, action))
    silence = NoAnswer(
        f"The upstream {cleared.tool.name.upstream} gave no answer in {spec.timeout.total_seconds():g} s."
    )
    action = await _record(rt, action, claim, silence)
    rt.background.spawn(_record_late(rt, cleared, request))
    return action


async def _ending(reply: Reply, spec: ActionType, action: Action) -> Ending | NoAnswer:
    match reply:
        case Answer():
            return await runner_for(reply.wire, action.arguments)(_judge_answer, reply, spec, action.arguments or {})
        case Oversized(why, is_error):
            stand_in = Answer.stand_in(f"The call ran. {why} It was not kept.").wire
            if is_error:
                error = f"The tool answered with an error. {why}"
                return Ending(error, Answer.stand_in(error).wire | {"isError": True})
            return Ending(None, stand_in, remark=why)
        case Refused(why, worth_retrying, retry_after):
            return Ending(why, worth_retrying=worth_retrying, retry_after=retry_after)
        case NoAnswer():
            return reply


def _judge_answer(answer: Answer, spec: ActionType, arguments: JsonObject) -> Ending:
    try:
        failed = answer.is_error or bool(spec.failed_when and holds(spec.failed_when, **answer.scope(arguments)))
    except Unevaluable as error:
        # The tool itself reported success. To call that a failure would invite a person to send it again.
        return Ending(None, answer.wire, remark=f"failed_when {error}")
    return Ending((shorten(answer.text, 4000) or "The tool reported an error.") if failed else None, answer.wire)


async def _record(rt: Runtime, action: Action, claim: Claim, ending: Ending | NoAnswer) -> Action:
    """If the store fails, the caller still learns what happened, and recording goes on behind it."""
    try:
        return await rt.db.write(claims.record, claim, ending)
    except Exception as error:
        log.error("action %s: its answer could not be recorded yet: %s", action.id, type(error).__name__)
        rt.background.spawn(_keep_recording(rt, claim, ending))
    if isinstance(ending, Ending) and ending.error and claim.retry_in and (claim.resendable or ending.worth_retrying):
        # A lapse, or the commit that is in doubt, may queue it again. Only the store can say that it failed.
        return action
    if isinstance(ending, Ending) and (ending.error is None or set(action.unanswered) == {claim.id}):
        action.execution_status = State.EXECUTED if ending.error is None else State.FAILED
        action.answer, action.error = ending.answer, ending.error
        action.may_have_partly_run |= ending.error is not None and ending.answer is not None
    else:
        action.execution_status = State.UNKNOWN
    return action


async def _record_late(rt: Runtime, cleared: Cleared, request: asyncio.Task[Reply]) -> None:
    if isinstance(ending := await _ending(await request, cleared.spec, cleared.action), Ending):
        await _keep_recording(rt, cleared.claim, ending)


async def _keep_recording(rt: Runtime, claim: Claim, ending: Ending | NoAnswer) -> None:
    action = await through_outage(lambda: rt.db.write(claims.record, claim, ending))
    await wake(rt, action)
