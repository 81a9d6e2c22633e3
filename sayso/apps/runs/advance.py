"""Each time that a run's workflow wakes, the runner finishes the calls that are open, or takes the next turn."""

import asyncio
import importlib
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.runs import calls, provenance, script
from sayso.apps.runs.control import RunControl, lock_run
from sayso.apps.runs.prompt import instructions
from sayso.apps.runs.sessions import finish_sessions, session_of
from sayso.apps.runs.states import RunState
from sayso.apps.runs.tables import Run, RunStep
from sayso.apps.runs.tools import Script
from sayso.apps.runs.turns import NOT_GRANTED, ModelTurn, RunFailed
from sayso.base.clock import now
from sayso.base.errors import SaysoError, Unavailable
from sayso.base.settings import Settings
from sayso.base.values import check_value, storable
from sayso.core.agent_settings import Lifecycle
from sayso.core.caller import Caller, Scope
from sayso.core.identity.records import edition_of
from sayso.core.identity.tokens import as_caller
from sayso.core.policies import LivePolicy
from sayso.core.sessions.sessions import Sessions
from sayso.core.tables import Agent
from sayso.db.database import Database, DatabaseUnavailable
from sayso.features.agents.references import check_model
from sayso.gateway.catalog import Catalog

log = logging.getLogger(__name__)

MAX_STEPS = 2000
_MAX_ATTEMPTS = 6
"""A turn is tried this often while the provider does not answer. The attempts take about a minute."""


@dataclass(frozen=True)
class _Progress:
    run: Run
    agent: Agent
    started_with: str | None

    @property
    def may_continue(self) -> bool:
        return not self.run.ended_at and not self.run.paused_by and self.agent.lifecycle is Lifecycle.ENABLED

    @property
    def caller(self) -> Caller:
        """The agent as it is now, with the memory of this run's workspace only."""
        agent = replace(as_caller(self.agent), started_with=self.started_with)
        here = (Scope.WORKSPACE, self.run.workspace_id)
        memory = tuple(place for place in agent.memory if place[0] is not Scope.WORKSPACE or place == here)
        run = self.run
        return replace(agent, memory=memory, run_id=run.id, session=session_of(run), model=run.model or run.script)


class Runner:
    def __init__(
        self,
        db: Database,
        policies: LivePolicy,
        catalog: Catalog,
        sessions: Sessions,
        control: RunControl,
        settings: Settings,
        scripts: Mapping[str, Script],
        max_bytes: int,
    ) -> None:
        self._db, self._policies, self._catalog, self._control = db, policies, catalog, control
        self._sessions = sessions
        self._settings, self._scripts, self._max_bytes = settings, scripts, max_bytes

    async def advance(self, run_id: str, attempt: int) -> RunState:
        progress = await self._db.read(_load_progress, run_id)
        if progress.may_continue and not await self._db.read(_open_calls, run_id):
            began = now()
            turn = await self._next_turn(progress, attempt)
            await self._db.write(_store_turn, progress, turn, began, self._max_bytes)

        waiting = False
        for step in await self._db.read(_open_calls, run_id):
            if (progress := await self._db.read(_load_progress, run_id)).may_continue:
                grouped = progress.agent.settings.group_runs
                waiting |= not await calls.make_call(
                    self._db, self._catalog, self._sessions, progress.caller, step, grouped=grouped
                )
        run = await self._db.write(_update_state, run_id, waiting=waiting)
        if run.state is RunState.STOPPED:
            await self._control.withdraw_calls(run)
        return run.state

    async def _next_turn(self, progress: _Progress, attempt: int) -> ModelTurn:
        run = progress.run
        steps = await self._db.read(
            lambda tx: tx.scalars(select(RunStep).filter_by(run_id=run.id).order_by(RunStep.number)).all()
        )
        try:
            _check_limits(progress)
            if run.model and (turn := await self._ask_model(progress, list(steps))):
                return turn
            return await script.next_turn(self._scripts, self._policies.current, run, steps)
        except DatabaseUnavailable:
            raise
        except (RunFailed, SaysoError) as error:
            if isinstance(error, Unavailable) and attempt < _MAX_ATTEMPTS:
                raise
            return ModelTurn(error=str(error))
        except Exception as error:  # a provider's client can raise anything, and trying again would spend again
            log.exception("run %s: its turn failed", run.id)
            return ModelTurn(error=f"The turn failed with {type(error).__name__}. The worker's log has the details.")

    async def _ask_model(self, progress: _Progress, steps: list[RunStep]) -> ModelTurn | None:
        """Returns None when the model is not set up, and the agent has a script to run instead."""
        run, agent = progress.run, progress.agent
        # The import takes seconds, for which leases must go on being renewed.
        await asyncio.to_thread(importlib.import_module, "sayso.apps.runs.model")
        from sayso.apps.runs import model

        check_model(self._settings, run.model)
        try:
            connected = await asyncio.to_thread(model.connect, run.model or "", self._settings)
        except RunFailed:
            if run.script and not steps:
                run.model = None
                return None
            raise
        prompt = await self._db.read(instructions, run.tenant, agent.principal.name, agent.settings, run.workspace_id)
        tools = await self._catalog.list_tools(progress.caller)
        return await model.next_turn(
            connected,
            run,
            steps,
            prompt,
            tools,
            turns_left=agent.settings.limits.steps - run.turns,
            timeout=self._settings.agent_timeout,
        )


def _load_progress(tx: Session, run_id: str) -> _Progress:
    run = tx.scalars(select(Run).filter_by(id=run_id)).one()
    agent = tx.get_one(Agent, run.agent_id)
    return _Progress(run, agent, provenance.credential_of_run(run, edition_of(tx, agent)))


def _open_calls(tx: Session, run_id: str) -> list[RunStep]:
    return list(tx.scalars(select(RunStep).filter_by(run_id=run_id, ended_at=None).order_by(RunStep.number)))


def _check_limits(progress: _Progress) -> None:
    run, limits = progress.run, progress.agent.settings.limits
    reached = {
        f"{limits.steps} model turns": run.turns >= limits.steps,
        f"${limits.cost:g}": (run.cost or 0) >= limits.cost,
        f"{limits.tokens:,} tokens": run.input_tokens + run.output_tokens >= limits.tokens,
        f"{MAX_STEPS:,} turns and calls": run.step_count >= MAX_STEPS,
    }
    for limit in filter(reached.get, reached):
        raise RunFailed(f"The run reached its limit of {limit}.")


def _store_turn(tx: Session, progress: _Progress, turn: ModelTurn, began: datetime, max_bytes: int) -> None:
    """What was spent always counts. What was decided counts only if nobody else has taken this turn."""
    run = lock_run(tx, (seen := progress.run).id)
    if progress.started_with == provenance.ALTERED:  # Taking the change back does not take back what it led to.
        run.started_with = provenance.ALTERED
    if spent := turn.usage:
        run.input_tokens += spent.input_tokens
        run.output_tokens += spent.output_tokens
        run.cost = None if run.cost is None or spent.cost is None else run.cost + spent.cost
    if run.ended_at or run.step_count != seen.step_count:
        return

    def add(step: RunStep) -> RunStep:
        run.step_count += 1
        step.run_id, step.number = run.id, run.step_count
        tx.add(step)
        return step

    run.model, text = seen.model, turn.text and storable(turn.text)
    for call in turn.refused:
        step = add(RunStep(tool=call.tool, result=NOT_GRANTED, is_error=True, started_at=began, ended_at=now()))
        with suppress(SaysoError):
            check_value(call.arguments, "The arguments", max_bytes)
            step.arguments = call.arguments
    if spent:
        run.turns += spent.requests
        counted = {"input_tokens": spent.input_tokens, "output_tokens": spent.output_tokens, "cost": spent.cost}
        add(
            RunStep(
                started_at=began,
                ended_at=now(),
                text=text,
                messages=turn.messages,
                is_error=bool(turn.error),
                **counted,
            )
        )
    for call in turn.calls:
        step = add(RunStep(tool=call.tool, call_id=call.call_id and storable(call.call_id), started_at=now()))
        try:
            check_value(call.arguments, "The arguments", max_bytes)
            step.arguments = call.arguments
        except SaysoError as error:
            step.result, step.is_error, step.ended_at = str(error), True, now()
    if not turn.calls:
        run.state = RunState.FAILED if turn.error else RunState.COMPLETED
        run.output, run.error, run.ended_at, run.sweep_at = text, turn.error and storable(turn.error), now(), None
        finish_sessions(tx, run)


def _update_state(tx: Session, run_id: str, *, waiting: bool) -> Run:
    run = lock_run(tx, run_id)
    if not run.ended_at:
        free = _Progress(run, tx.get_one(Agent, run.agent_id), None).may_continue
        run.state = RunState.PAUSED if not free else RunState.WAITING_FOR_APPROVAL if waiting else RunState.RUNNING
    return run
