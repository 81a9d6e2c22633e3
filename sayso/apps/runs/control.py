"""Starting, pausing, resuming and stopping a run. Each commits to the store, and then wakes the run's workflow."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from uuid import uuid4

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from sayso.apps.runs import provenance
from sayso.apps.runs.schedules import next_due
from sayso.apps.runs.sessions import finish_sessions
from sayso.apps.runs.states import RunState, Trigger
from sayso.apps.runs.tables import Run
from sayso.apps.runs.wake import RunWaker, due_soon
from sayso.base.background import Background
from sayso.base.clock import now
from sayso.base.errors import Conflict, Forbidden, Invalid, no_such
from sayso.base.values import storable
from sayso.core import blockers
from sayso.core.agent_settings import Lifecycle
from sayso.core.caller import Caller
from sayso.core.identity import library, records
from sayso.core.identity.tokens import credential_of
from sayso.core.ports import Waker
from sayso.core.repository import ActionRepository, lock
from sayso.core.states import State, Step
from sayso.core.tables import Action, Agent
from sayso.db.database import Database, advisory_lock

MAX_ACTIVE_RUNS = 100
"""This is for one agent. It bounds what a webhook that fires in a loop can spend at once."""
_DEFAULT_TASK = "Work on your goal."
_CLOCK_SKEW = timedelta(seconds=30)
"""A firing that comes this much too early by the worker's clock waits for its time, so that the run is not lost."""


@dataclass(frozen=True)
class Launch:
    trigger: Trigger
    task: str | None = None
    workspace_id: str | None = None
    started_by: str | None = None
    key: str | None = None
    started_with: str | None = None


class RunControl:
    def __init__(
        self,
        db: Database,
        actions: ActionRepository,
        waker: Waker,
        run_waker: RunWaker,
        background: Background,
    ) -> None:
        self._db, self._actions, self._waker = db, actions, waker
        self._run_waker, self._background = run_waker, background

    async def start(self, agent_id: str, launch: Launch) -> Run:
        run = await self._db.write(_create, agent_id, launch)
        self._background.spawn(self._run_waker.wake(run))
        return run

    async def start_for(self, person: Caller, agent_id: str, launch: Launch) -> Run:
        def check(tx: Session) -> str:
            agent = records.get_for_use(tx, person, agent_id)
            workspace = _workspace(agent, launch.workspace_id)
            if (
                agent.settings.workspace_ids[1:]
                and not person.is_admin
                and workspace not in library.memberships(tx, person)
            ):
                raise Forbidden("You are not a member of that workspace.")
            return credential_of(tx, person)

        return await self.start(agent_id, replace(launch, started_with=await self._db.read(check)))

    async def start_scheduled(self, agent_id: str, fired_at: datetime) -> str | None:
        """Returns the new run's id, or None if no run is due or the last one is still under way.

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
            if Trigger.SCHEDULE in under_way or len(under_way) >= MAX_ACTIVE_RUNS:
                return None
            return _create(tx, agent_id, Launch(Trigger.SCHEDULE, schedule.task, schedule.workspace_id))

        due = await self._db.read(lambda tx: next_due(tx.get_one(Agent, agent_id), fired_at))
        while due and now() < due < now() + _CLOCK_SKEW:
            await asyncio.sleep((due - now()).total_seconds())
        if run := await self._db.write(create):
            await self._run_waker.wake(run)
        return run.id if run else None

    async def set_state(self, person: Caller, run_id: str, state: RunState) -> Run:
        """`state` is paused, stopped, or running to resume."""

        def commit(tx: Session) -> tuple[Run, list[Action]]:
            run = get(tx, person, run_id)
            blockers.block_claims(tx, run.tenant)
            # Actions are locked before their run, as they are when one of them settles.
            blockers.wake_held(tx, run.tenant, run.agent_id)
            withdrawn = _withdraw(tx, self._actions, run.id, person.name) if state is RunState.STOPPED else []
            run = lock_run(tx, run.id)
            if run.state.has_ended:
                raise Conflict(f"The run has already ended: it is {run.state}.")
            if (
                state is RunState.RUNNING
                and (lifecycle := tx.get_one(Agent, run.agent_id).lifecycle) != Lifecycle.ENABLED
            ):
                first = "Restore and resume" if lifecycle is Lifecycle.ARCHIVED else "Resume"
                raise Conflict(f"Its agent is {lifecycle}. {first} the agent first.")
            if state is RunState.STOPPED:
                run.ended_at, run.error = now(), f"{person.name} stopped the run."
                finish_sessions(tx, run)
            if state is not RunState.RUNNING or run.state is RunState.PAUSED:
                run.state = state
            run.paused_by, run.sweep_at = person.name if state is RunState.PAUSED else None, due_soon()
            return run, withdrawn

        run, withdrawn = await self._db.write(commit)
        for action in withdrawn:
            self._waker.wake_soon(action)
        self._background.spawn(self._run_waker.wake(run))
        return run

    async def withdraw_calls(self, run: Run) -> None:
        """Withdraw the calls that were on their way when the run was stopped."""
        for action in await self._db.write(_withdraw, self._actions, run.id, None):
            self._waker.wake_soon(action)


def _create(tx: Session, agent_id: str, launch: Launch) -> Run:
    advisory_lock(tx, f"runs {agent_id}")
    agent, task = tx.get_one(Agent, agent_id), (launch.task or "").strip() or _DEFAULT_TASK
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
    if len(tx.scalars(select(Run.seq).filter_by(agent_id=agent_id, ended_at=None)).all()) >= MAX_ACTIVE_RUNS:
        raise Conflict(f"{name} has {MAX_ACTIVE_RUNS} runs under way. Stop some, or decide what they wait for.")
    run = Run(
        id=str(uuid4()),
        tenant=agent.principal.tenant,
        agent_id=agent_id,
        workspace_id=_workspace(agent, launch.workspace_id),
        trigger=launch.trigger,
        started_by=launch.started_by,
        started_with=provenance.started_with(records.edition_of(tx, agent), launch.started_with),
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
        raise Invalid(f"{agent.principal.name} has several workspaces. Say which this run is for, with `workspaceId`.")
    if named is not None and named not in own:
        raise Invalid(f"{agent.principal.name} is not in that workspace.")
    return named or next(iter(own), None)


def get(tx: Session, person: Caller, run_id: str) -> Run:
    if (run := tx.scalar(select(Run).filter_by(id=storable(run_id), tenant=person.tenant))) is None:
        raise no_such("run", run_id)
    agent = records.get_for_use(tx, person, run.agent_id)
    if not may_read(person, agent, run, library.memberships(tx, person)):
        raise Forbidden("You are not a member of this run's workspace.")
    return run


def may_read(person: Caller, agent: Agent, run: Run, memberships: set[str]) -> bool:
    """An agent of several workspaces must not carry what it read in one to the members of another."""
    in_its_only_one = agent.settings.workspace_ids == [run.workspace_id]
    return person.is_admin or in_its_only_one or run.workspace_id in (None, *memberships)


def mark_due(tx: Session, agent_id: str) -> None:
    """Has the agent's runs woken, so that they notice that it was paused, resumed or archived."""
    tx.execute(update(Run).filter_by(agent_id=agent_id, ended_at=None).values(sweep_at=now()))


def lock_run(tx: Session, run_id: str) -> Run:
    query = select(Run).filter_by(id=run_id).with_for_update(key_share=True)
    return tx.scalars(query.execution_options(populate_existing=True)).one()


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
