"""Handing a cleared call to the agent that proposed it, and taking its word for how that ended."""

from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict, Invalid, SaysoError, shorten
from sayso.base.offload import runner_for
from sayso.base.values import Json, JsonObject, check_value, map_leaves, same, storable
from sayso.base.wire import Label, Strict
from sayso.core import queries
from sayso.core.caller import Caller, Role
from sayso.core.claims import Claim, Claims, SendOutcome
from sayso.core.execute import Execution
from sayso.core.halts import Halt, halt_for, refusal
from sayso.core.judge import Judge
from sayso.core.policies import LivePolicy
from sayso.core.ports import Waker
from sayso.core.precheck import Reader, callers_reading
from sayso.core.repository import lock
from sayso.core.send import judge_answer
from sayso.core.states import Failure, State, Step
from sayso.core.tables import Action
from sayso.core.temporal.snapshots import type_of
from sayso.db.database import Database
from sayso.policy.local import LocalPaths
from sayso.policy.model import ToolName
from sayso.upstreams.replies import Answer, NoAnswer
from sayso.upstreams.slots import Busy

_ROUNDS = 3
"""How often in a row the checks are made again because something changed under them."""


class Claiming(Strict):
    revision: int | None = Field(None, strict=True)
    """The revision whose arguments `reading` and `paths` are about."""
    reading: JsonObject | None = None
    """What the proposal's `reading` is now. If it differs, the action is stale."""
    paths: LocalPaths | None = None
    """What the proposal's `local.paths` are now, as an edit can name others."""


class Report(Strict):
    claim_id: Label
    result: Json = None
    """What the tool returned. Give this or `error`."""
    error: str | None = None
    unknown: bool = False
    """With `error`: nobody can tell whether the call ran, so a person is asked."""

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if self.error is not None and self.result is not None:
            raise ValueError("give `result` or `error`, not both")
        if self.error is None and (self.unknown or "result" not in self.model_fields_set):
            raise ValueError("`unknown` needs an `error`" if self.unknown else "give `result` or `error`")
        return self


class CallerRuns:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        judge: Judge,
        reader: Reader,
        claims: Claims,
        execution: Execution,
        waker: Waker,
        max_bytes: int,
    ) -> None:
        self._db, self._policies, self._judge, self._reader = db, policies, judge, reader
        self._claims, self._execution, self._waker, self._max_bytes = claims, execution, waker, max_bytes

    async def claim(self, agent: Caller, action_id: str, claiming: Claiming) -> Action:
        """Makes the checks that come before any send. It returns only to the one request whose claim was committed."""
        action = seen = await self._own(agent, action_id)
        await runner_for(claiming.reading)(check_value, claiming.reading, "The reading", self._max_bytes)
        try:
            for _ in range(_ROUNDS):
                _require_claimable(action := await self._execution.due(action_id), claiming)
                if claimed := await self._check_and_claim(action, claiming):
                    return (action := claimed)
            _require_claimable(action := await self._execution.due(action_id), claiming)
            raise Busy("It changed while it was being checked.")
        except Busy as error:
            raise Conflict(f"The action was not claimed. {error} Claim it again in a moment.") from None
        finally:
            if action.version != seen.version:
                self._waker.wake_soon(action)

    async def report(self, agent: Caller, action_id: str, report: Report) -> Action:
        seen = await self._own(agent, action_id)
        outcome = await runner_for(report.result, report.error, seen.arguments)(self._outcome_of, report, seen)

        def commit(tx: Session) -> Action:
            action = lock(tx, action_id)
            if report.claim_id not in (action.claim_id, *action.unanswered):
                raise Conflict("That is not this action's claim. Report with the `claimId` that its claim returned.")
            if report.claim_id in action.unanswered or not (action.answer or action.is_redacted):
                return self._claims.record_report(tx, action, report.claim_id, outcome)
            if isinstance(outcome, SendOutcome) and (action.is_redacted or same(outcome.answer, action.answer)):
                return action
            raise Conflict(f"Another outcome was reported for this claim, and the action is {action.execution_status}.")

        if (action := await self._db.write(commit)).version != seen.version:
            self._waker.wake_soon(action)
        return action

    async def _own(self, agent: Caller, action_id: str) -> Action:
        agent.require(Role.AGENT)
        if not (action := await self._db.read(queries.get, agent, action_id)).run_by_caller:
            raise Conflict(
                "Sayso carries out this action itself. Only a call of `caller.NAME` is claimed and reported."
            )
        return action

    async def _check_and_claim(self, action: Action, claiming: Claiming) -> Action | None:
        """Returns None unless this claimed it. If a check stopped it, its row says so."""
        claim, halt, tool = None, None, ToolName.parse(action.tool or "")
        if action.local and claiming.paths is not None:
            action = action.with_changes({"local": action.local.model_copy(update={"paths": claiming.paths})})
        try:
            candidate = await self._judge.again(action)
            if (halt := refusal(candidate)) is None:
                claim, spec = self._claims.prepare(candidate), candidate.verdict.spec
                reading = callers_reading(tool, spec, claiming.reading)
                if claim.records and not await self._db.write(self._claims.lock_records, self._while_checking(claim)):
                    return None
                reading = reading or await self._reader.reading(action.origin, tool, spec, action.arguments or {})
                halt = halt_for(candidate, claim.tool, reading, (), None)
                if halt is None and self._policies.current is candidate.policy:
                    claimed = await self._db.write(self._claims.commit, claim)
                    if claimed:
                        return claimed
        except Invalid as error:
            halt = Halt(Step.FAILED, str(error), Failure.INVALID_CALL)
        except SaysoError:
            await self._db.write(self._execution.stop, action, claim, None)
            raise
        await self._db.write(self._execution.stop, action, claim, halt)
        return None

    def _while_checking(self, claim: Claim) -> Claim:
        """If this process dies before the claim, the record must not stay locked for as long as a build takes."""
        return replace(claim, lease=claim.candidate.verdict.spec.timeout)

    def _outcome_of(self, report: Report, action: Action) -> SendOutcome | NoAnswer:
        """The call has run, so nothing about its result may keep that from being recorded."""
        if report.error is not None:
            error = shorten(storable(report.error), 4000).strip() or "The caller reported an error."
            return NoAnswer(error) if report.unknown else SendOutcome(error, Answer.of_error(error).wire)
        try:
            check_value(result := _storable(report.result), "Its result", self._max_bytes)
        except (SaysoError, RecursionError) as error:
            why = str(error) if isinstance(error, SaysoError) else "Its result is nested too deeply."
            return SendOutcome(None, Answer.stand_in(f"The call ran. {why} It was not kept.").wire, remark=why)
        return judge_answer(Answer.of_value(result), type_of(action, self._policies.current), action.arguments or {})


def _storable(value: Json) -> Json:
    return map_leaves(value, lambda leaf: storable(leaf) if isinstance(leaf, str) else leaf)


def _require_claimable(action: Action, claiming: Claiming) -> None:
    state = action.execution_status
    if state is State.PENDING_APPROVAL:
        raise Conflict("The action waits for a person. Claim it once it is queued.")
    if action.lease_until and action.lease_until > now():
        raise Conflict("The action has been claimed already. It must not be run again.")
    if state is not State.QUEUED:
        raise Conflict(f"The action is {state}, so it cannot be claimed. {action.error or ''}".strip())
    if action.held:
        raise Conflict(f"The action is held, so it cannot be claimed for now. {action.held}")
    if claiming.revision not in (None, action.revision):
        raise Conflict(f"The action is at revision {action.revision}, not {claiming.revision}. Read it again.")
    if action.has_callers_reading and not claiming.reading:
        raise Invalid("The proposal came with a `reading`. Read the same things again, and give that with the claim.")
