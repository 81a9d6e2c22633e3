"""What a run's workflow has done each time that it wakes: finish the calls that are open, or take the next turn."""

import asyncio
import importlib
import logging
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.runs import calls, script
from sayso.apps.runs.control import lock_run, withdraw_calls
from sayso.apps.runs.prompt import instructions
from sayso.apps.runs.states import RunState
from sayso.apps.runs.tables import Run, RunStep
from sayso.apps.runs.turns import RunFailed, Turn
from sayso.base.clock import now
from sayso.base.errors import SaysoError, Unavailable
from sayso.base.values import check_value, storable
from sayso.core.identity.agent_settings import Lifecycle
from sayso.core.identity.caller import Caller, Scope
from sayso.core.identity.tokens import as_caller
from sayso.core.tables import Agent
from sayso.db.database import DatabaseUnavailable
from sayso.features.agents.references import check_model
from sayso.runtime import Runtime

log = logging.getLogger(__name__)

MOST_STEPS = 2000
_ATTEMPTS = 6
"""At one turn, while the provider does not answer. The workflow's retries spread them over about a minute."""


@dataclass(frozen=True)
class _Position:
    run: Run
    agent: Agent

    @property
    def may_go_on(self) -> bool:
        return not self.run.ended_at and not self.run.paused_by and self.agent.lifecycle is Lifecycle.ENABLED

    @property
    def caller(self) -> Caller:
        """The agent as it is now, with the memory of this run's workspace only."""
        agent = as_caller(self.agent)
        here = (Scope.WORKSPACE, self.run.workspace_id)
        memory = tuple(place for place in agent.memory if place[0] is not Scope.WORKSPACE or place == here)
        return replace(agent, memory=memory, run_id=self.run.id, model=self.run.model or self.run.script)


async def advance(rt: Runtime, run_id: str, attempt: int) -> RunState:
    position = await rt.db.read(_position, run_id)
    if position.may_go_on and not await rt.db.read(_open_calls, run_id):
        began = now()
        await rt.db.write(
            _store_turn, position.run, await _think(rt, position, attempt), began, rt.settings.max_payload_bytes
        )

    waiting = False
    for step in await rt.db.read(_open_calls, run_id):
        if (position := await rt.db.read(_position, run_id)).may_go_on:
            waiting |= not await calls.carry_on(rt, position.caller, step, grouped=position.agent.settings.group_runs)
    run = await rt.db.write(_settle, run_id, waiting=waiting)
    if run.state is RunState.STOPPED:
        await withdraw_calls(rt, run)
    return run.state


def _position(tx: Session, run_id: str) -> _Position:
    run = tx.scalars(select(Run).filter_by(id=run_id)).one()
    return _Position(run, tx.get_one(Agent, run.agent_id))


def _open_calls(tx: Session, run_id: str) -> list[RunStep]:
    return list(tx.scalars(select(RunStep).filter_by(run_id=run_id, ended_at=None).order_by(RunStep.number)))


async def _think(rt: Runtime, position: _Position, attempt: int) -> Turn:
    run = position.run
    steps = await rt.db.read(
        lambda tx: tx.scalars(select(RunStep).filter_by(run_id=run.id).order_by(RunStep.number)).all()
    )
    try:
        _check_limits(position)
        if run.model and (turn := await _ask_model(rt, position, list(steps))):
            return turn
        return await script.think(rt.policy, run, steps)
    except DatabaseUnavailable:
        raise
    except (RunFailed, SaysoError) as error:
        if isinstance(error, Unavailable) and attempt < _ATTEMPTS:
            raise
        return Turn(error=str(error))
    except Exception as error:  # a provider's client can raise anything, and trying again would spend again
        log.exception("run %s: its turn failed", run.id)
        return Turn(error=f"The turn failed with {type(error).__name__}. The worker's log has the details.")


async def _ask_model(rt: Runtime, position: _Position, steps: list[RunStep]) -> Turn | None:
    """None when the model is not set up, and the agent has a script to run instead."""
    run, agent = position.run, position.agent
    # The import takes seconds, for which leases must go on being renewed.
    await asyncio.to_thread(importlib.import_module, "sayso.apps.runs.model")
    from sayso.apps.runs import model

    check_model(rt, run.model)
    try:
        connected = await asyncio.to_thread(model.connect, run.model or "")
    except RunFailed:
        if run.script and not steps:
            run.model = None
            return None
        raise
    told = await rt.db.read(instructions, run.tenant, agent.principal.name, agent.settings, run.workspace_id)
    tools = await rt.catalog.list_tools(position.caller)
    return await model.think(connected, run, steps, told, tools, turns_left=agent.settings.limits.steps - run.turns)


def _check_limits(position: _Position) -> None:
    run, limits = position.run, position.agent.settings.limits
    reached = {
        f"{limits.steps} model turns": run.turns >= limits.steps,
        f"${limits.cost:g}": (run.cost or 0) >= limits.cost,
        f"{limits.tokens:,} tokens": run.input_tokens + run.output_tokens >= limits.tokens,
        f"{MOST_STEPS:,} turns and calls": run.step_count >= MOST_STEPS,
    }
    for limit in filter(reached.get, reached):
        raise RunFailed(f"The run reached its limit of {limit}.")


def _store_turn(tx: Session, seen: Run, turn: Turn, began: datetime, max_bytes: int) -> None:
    """What was spent always counts. What was decided counts only if nobody else has taken this turn."""
    run = lock_run(tx, seen.id)
    if spent := turn.spent:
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


def _settle(tx: Session, run_id: str, *, waiting: bool) -> Run:
    run = lock_run(tx, run_id)
    if not run.ended_at:
        free = _Position(run, tx.get_one(Agent, run.agent_id)).may_go_on
        run.state = RunState.PAUSED if not free else RunState.WAITING_FOR_APPROVAL if waiting else RunState.RUNNING
    return run
