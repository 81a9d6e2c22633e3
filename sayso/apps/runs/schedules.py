"""Keeping a Temporal Schedule for each agent that has one. The store is the record, and the sweep follows it."""

import asyncio
import json
import logging
from collections.abc import Awaitable
from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import TypeVar

from cronsim import CronSim
from sqlalchemy import case, select, update
from sqlalchemy.orm import Session
from temporalio import client as temporal
from temporalio.service import RPCError, RPCStatusCode

from sayso.base.clock import now
from sayso.core.agent_settings import Lifecycle, Schedule
from sayso.core.tables import Agent
from sayso.core.temporal import contract
from sayso.core.temporal.driver import Driver
from sayso.db.database import Database

T = TypeVar("T")
log = logging.getLogger(__name__)

_CATCH_UP = timedelta(minutes=10)
"""After a longer outage of Temporal, the runs that were missed are not made up."""
_RPC_TIMEOUT = timedelta(seconds=10)
_EVER_SCHEDULED = select(Agent).where(Agent.scheduled_version.is_not(None))
_BEHIND = _EVER_SCHEDULED.where(Agent.scheduled_version != Agent.version).limit(50)
_IN_USE = _EVER_SCHEDULED.where(Agent.lifecycle.in_([Lifecycle.ENABLED, Lifecycle.PAUSED]))


def next_due(agent: Agent, fired_at: datetime) -> datetime | None:
    """The first time for which a firing may start a run, which can be in the future."""
    schedule = agent.settings.schedule
    if schedule is None or agent.due_after is None or agent.lifecycle is not Lifecycle.ENABLED:
        return None
    return schedule.next_after(max(agent.due_after, fired_at - _CATCH_UP))


async def follow_schedules(db: Database, driver: Driver) -> None:
    """Tell Temporal of each agent that has changed."""
    for agent in await db.read(lambda tx: tx.scalars(_BEHIND).all()):
        await _put(driver, agent)
        await db.write(_mark, agent)


async def check_schedules(db: Database, driver: Driver, pause: float) -> None:
    """Find those that Temporal has lost or that someone has changed there, for `follow_schedules` to put back.

    The `pause` after each keeps many agents from becoming a burst of requests.
    """
    for agent in await db.read(lambda tx: tx.scalars(_IN_USE.where(Agent.scheduled_version == Agent.version)).all()):
        if (wanted := _schedule_of(agent, driver.task_queue)) is None:
            continue
        client = await driver.client()
        handle = client.get_schedule_handle(contract.schedule_id(agent.id))
        found = await _unless_missing(handle.describe(rpc_timeout=_RPC_TIMEOUT))
        differs = found is None or not await _matches(found, wanted)
        if differs and await db.write(_mark_behind, agent):
            how = "was changed in" if found else "is missing from"
            log.warning("the schedule of agent %s %s Temporal, and is being restored", agent.id, how)
        await asyncio.sleep(pause)


def _mark(tx: Session, seen: Agent) -> None:
    """If the agent has changed meanwhile, this may have overwritten what a quicker worker put."""
    followed = case((Agent.version == seen.version, seen.version), else_=0)
    tx.execute(update(Agent).filter_by(id=seen.id).values(scheduled_version=followed))


def _mark_behind(tx: Session, seen: Agent) -> bool:
    """False if the agent has changed meanwhile, which explains the difference."""
    unchanged = update(Agent).filter_by(id=seen.id, version=seen.version)
    return tx.scalar(unchanged.values(scheduled_version=0).returning(Agent.id)) is not None


async def _put(driver: Driver, agent: Agent) -> None:
    client = await driver.client()
    handle = client.get_schedule_handle(contract.schedule_id(agent.id))
    if (schedule := _schedule_of(agent, driver.task_queue)) is None:
        await _unless_missing(handle.delete(rpc_timeout=_RPC_TIMEOUT))
        return
    try:
        await client.create_schedule(handle.id, schedule, rpc_timeout=_RPC_TIMEOUT)
    except temporal.ScheduleAlreadyRunningError:
        await handle.update(lambda _: temporal.ScheduleUpdate(schedule), rpc_timeout=_RPC_TIMEOUT)
    if (due := next_due(agent, now())) and due <= now():  # it came while Temporal had no schedule, or a wrong one
        # By default Temporal drops it while a firing is under way, and that one may have looked too early.
        await handle.trigger(overlap=temporal.ScheduleOverlapPolicy.BUFFER_ONE, rpc_timeout=_RPC_TIMEOUT)


async def _unless_missing(request: Awaitable[T]) -> T | None:
    try:
        return await request
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
        return None


def _schedule_of(agent: Agent, task_queue: str) -> temporal.Schedule | None:
    if agent.settings.schedule is None or agent.lifecycle in (Lifecycle.DRAFT, Lifecycle.ARCHIVED):
        return None
    return temporal.Schedule(
        action=temporal.ScheduleActionStartWorkflow(
            contract.TRIGGER_WORKFLOW,
            {"agent_id": agent.id},
            id=contract.schedule_id(agent.id),
            task_queue=task_queue,
        ),
        spec=_spec(agent.settings.schedule),
        policy=temporal.SchedulePolicy(catchup_window=_CATCH_UP),
        state=temporal.ScheduleState(paused=agent.lifecycle is Lifecycle.PAUSED, note=f"Runs {agent.principal.name}."),
    )


async def _matches(found: temporal.ScheduleDescription, wanted: temporal.Schedule) -> bool:
    there, here = found.schedule.action, wanted.action
    assert isinstance(here, temporal.ScheduleActionStartWorkflow)
    return (
        isinstance(there, temporal.ScheduleActionStartWorkflow)
        and (there.workflow, there.task_queue) == (here.workflow, here.task_queue)
        and list(there.args) == await found.data_converter.encode(here.args)
        and not (there.execution_timeout or there.run_timeout)
        and _timing(found.schedule) == _timing(wanted)
    )


def _timing(schedule: temporal.Schedule) -> str:
    """As text, since the SDK uses other kinds of sequence for what Temporal answered than for its own defaults."""
    state, spec = schedule.state, replace(schedule.spec, cron_expressions=list(schedule.spec.cron_expressions))
    return json.dumps([asdict(spec), asdict(schedule.policy), state.paused, state.limited_actions], default=str)


def _spec(schedule: Schedule) -> temporal.ScheduleSpec:
    if schedule.every_seconds:
        return temporal.ScheduleSpec(
            intervals=[temporal.ScheduleIntervalSpec(timedelta(seconds=schedule.every_seconds))]
        )
    # Spelt out as ranges, so that Temporal takes exactly the times that were checked.
    cron = CronSim(schedule.cron or "", now())
    calendar = temporal.ScheduleCalendarSpec(
        minute=_ranges(cron.minutes),
        hour=_ranges(cron.hours),
        day_of_month=_ranges(cron.days),
        month=_ranges(cron.months),
        day_of_week=_ranges({day % 7 for day in cron.weekdays if isinstance(day, int)}),
    )
    return temporal.ScheduleSpec(calendars=[calendar], time_zone_name=schedule.time_zone)


def _ranges(values: set[int]) -> list[temporal.ScheduleRange]:
    return [temporal.ScheduleRange(value) for value in sorted(values)]
