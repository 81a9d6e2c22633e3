"""Starting, pausing, resuming and stopping a run. Each commits to the store, and then wakes the run's workflow."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.apps.runs.schedules import next_due
from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.tables import Run
from sayso.apps.runs.wake import due_soon, wake_run
from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, NotFound, shorten
from sayso.base.values import storable
from sayso.core import blockers
from sayso.core.identity import library, records
from sayso.core.identity.agent_settings import Lifecycle
from sayso.core.identity.caller import Caller
from sayso.core.repository import ActionRepository, lock
from sayso.core.states import State, Step
from sayso.core.tables import Action, Agent
from sayso.db.database import advisory_lock
from sayso.runtime import Runtime

MOST_UNDER_WAY = 100
"""For one agent. It bounds what a webhook that fires in a loop can spend at once."""
_USUAL_TASK = "Work on your goal."
_CLOCK_SKEW = timedelta(seconds=30)
"""A firing that comes this much too early by the worker's clock waits for its time, so that the run is not lost."""


@dataclass(frozen=True)
class Launch:
    trigger: Trigger
    task: str | None = None
    workspace_id: str | None = None
    started_by: str | None = None
    key: str | None = None


async def start(rt: Runtime, agent_id: str, launch: Launch) -> Run:
    run = await rt.db.write(_create, agent_id, launch)
    rt.background.spawn(wake_run(rt, run))
    return run


async def start_for(rt: Runtime, person: Caller, agent_id: str, launch: Launch) -> Run:
    def check(tx: Session) -> None:
        agent = records.get_for_use(tx, person, agent_id)
        workspace = _workspace(agent, launch.workspace_id)
        if (
            agent.settings.workspace_ids[1:]
            and not person.is_admin
            and workspace not in library.memberships(tx, person)
        ):
            raise Forbidden("You are not a member of that workspace.")

    await rt.db.read(check)
    return await start(rt, agent_id, launch)


async def start_scheduled(rt: Runtime, agent_id: str, fired_at: datetime) -> str | None:
    """The run's id. None if no run is due, or the last one is still under way.

    A firing only makes Sayso look, as anyone who can reach Temporal can cause one.
    """

    def create(tx: Session) -> Run | None:
        advisory_lock(tx, f"runs {agent_id}")
        agent = tx.get_one(Agent, agent_id, with_for_update={"key_share": True, "of": Agent})
        schedule, due = agent.settings.schedule, next_due(agent, fired_at)
        if schedule is None or due is None or due > now():
            return None
        agent.due_after = now()
        under_way = tx.scalars(select(Run.trigger).filter_by(agent_id=agent_id, ended_at=None)).all()
        if Trigger.SCHEDULE in under_way or len(under_way) >= MOST_UNDER_WAY:
            return None
        return _create(tx, agent_id, Launch(Trigger.SCHEDULE, schedule.task, schedule.workspace_id))

    due = await rt.db.read(lambda tx: next_due(tx.get_one(Agent, agent_id), fired_at))
    while due and now() < due < now() + _CLOCK_SKEW:
        await asyncio.sleep((due - now()).total_seconds())
    if run := await rt.db.write(create):
        await wake_run(rt, run)
    return run.id if run else None


def _create(tx: Session, agent_id: str, launch: Launch) -> Run:
    advisory_lock(tx, f"runs {agent_id}")
    agent, task = tx.get_one(Agent, agent_id), (launch.task or "").strip() or _USUAL_TASK
    name, settings = agent.principal.name, agent.settings
    if launch.key and (first := tx.scalar(select(Run).filter_by(agent_id=agent_id, idempotency_key=launch.key))):
        if first.task != task and not first.redacted:
            raise Conflict(f"This idempotency key belongs to run {first.id}, which has another task. Use a new key.")
        return first
    require_hosted(agent)
    if agent.lifecycle is not Lifecycle.ENABLED:
        raise Conflict(
            f"{name} is {'still a draft' if agent.lifecycle is Lifecycle.DRAFT else agent.lifecycle}, so it cannot run."
        )
    if len(tx.scalars(select(Run.seq).filter_by(agent_id=agent_id, ended_at=None)).all()) >= MOST_UNDER_WAY:
        raise Conflict(f"{name} has {MOST_UNDER_WAY} runs under way. Stop some, or decide what they wait for.")
    run = Run(
        id=str(uuid4()),
        tenant=agent.principal.tenant,
        agent_id=agent_id,
        workspace_id=_workspace(agent, launch.workspace_id),
        trigger=launch.trigger,
        started_by=launch.started_by,
        idempotency_key=launch.key,
        model=settings.model,
        script=settings.script,
        state=RunState.RUNNING,
        cost=0.0,
        sweep_at=due_soon(),
        created_at=now(),
        task=task,
    )
    tx.add(run)
    return run


def require_hosted(agent: Agent) -> None:
    if agent.settings.hosting != "hosted":
        raise Conflict(f"{agent.principal.name} is external: it runs elsewhere, and connects with a token.")


def _workspace(agent: Agent, named: str | None) -> str | None:
    own = agent.settings.workspace_ids
    if named is None and own[1:]:
        raise Invalid(f"{agent.principal.name} has several workspaces. Give `workspaceId`: one of {', '.join(own)}.")
    if named is not None and named not in own:
        raise Invalid(f"{agent.principal.name} is not in the workspace {shorten(named, 60)!r}.")
    return named or next(iter(own), None)


def get(tx: Session, person: Caller, run_id: str) -> Run:
    if (run := tx.scalar(select(Run).filter_by(id=storable(run_id), tenant=person.tenant))) is None:
        raise NotFound(f"There is no run {shorten(run_id, 60)!r}.")
    agent = records.get_for_use(tx, person, run.agent_id)
    if not may_read(person, agent, run, library.memberships(tx, person)):
        raise Forbidden("You are not a member of this run's workspace.")
    return run


def may_read(person: Caller, agent: Agent, run: Run, memberships: set[str]) -> bool:
    """An agent of several workspaces must not carry what it read in one to the members of another."""
    in_its_only_one = agent.settings.workspace_ids == [run.workspace_id]
    return person.is_admin or in_its_only_one or run.workspace_id in (None, *memberships)


def lock_run(tx: Session, run_id: str) -> Run:
    query = select(Run).filter_by(id=run_id).with_for_update(key_share=True)
    return tx.scalars(query.execution_options(populate_existing=True)).one()


async def steer(rt: Runtime, person: Caller, run_id: str, state: RunState) -> Run:
    """`state` is paused, stopped, or running to resume."""

    def commit(tx: Session) -> tuple[Run, list[Action]]:
        run = get(tx, person, run_id)
        blockers.block_claims(tx, run.tenant)
        # Actions are locked before their run, as they are when one of them settles.
        blockers.wake_held(tx, run.tenant, run.agent_id)
        withdrawn = _withdraw(tx, rt.core.actions, run.id, person.name) if state is RunState.STOPPED else []
        run = lock_run(tx, run.id)
        if run.state.has_ended:
            raise Conflict(f"The run has already ended: it is {run.state}.")
        if state is RunState.RUNNING and (lifecycle := tx.get_one(Agent, run.agent_id).lifecycle) != Lifecycle.ENABLED:
            raise Conflict(f"Its agent is {lifecycle}. Resume the agent first.")
        if state is RunState.STOPPED:
            run.ended_at, run.error = now(), f"{person.name} stopped the run."
        if state is not RunState.RUNNING or run.state is RunState.PAUSED:
            run.state = state
        run.paused_by, run.sweep_at = person.name if state is RunState.PAUSED else None, due_soon()
        return run, withdrawn

    run, withdrawn = await rt.db.write(commit)
    for action in withdrawn:
        rt.core.waker.wake_soon(action)
    rt.background.spawn(wake_run(rt, run))
    return run


async def withdraw_calls(rt: Runtime, run: Run) -> None:
    """Withdraw the calls that were on their way when the run was stopped."""
    for action in await rt.db.write(_withdraw, rt.core.actions, run.id, None):
        rt.core.waker.wake_soon(action)


def _withdraw(tx: Session, actions: ActionRepository, run_id: str, actor: str | None) -> list[Action]:
    """Nobody should approve a call of a run that is over. One that may have landed is left to settle."""
    unsent = (State.PENDING_APPROVAL, State.QUEUED)
    ids = select(Action.id).where(Action.run_id == run_id, Action.execution_status.in_(unsent)).order_by(Action.seq)
    calls = [lock(tx, id) for id in tx.scalars(ids).all()]
    return [
        actions.transition(tx, call, Step.CANCELLED, actor, reason="Its run ended.")
        for call in calls
        if call.execution_status in unsent and not call.unanswered
    ]
