"""Keeping a Temporal Schedule for each agent that has one. The store is the record, and the sweep follows it."""

from contextlib import suppress
from datetime import timedelta

from cronsim import CronSim
from sqlalchemy import case, select, update
from sqlalchemy.orm import Session
from temporalio import client as temporal
from temporalio.service import RPCError, RPCStatusCode

from sayso.agents.settings import Lifecycle, Schedule
from sayso.clock import now
from sayso.runtime import Runtime
from sayso.store.tables import Agent
from sayso.temporal import contract

_CATCH_UP = timedelta(minutes=10)
"""After a longer outage, the runs that were missed are not made up."""
_BEHIND = select(Agent).where(Agent.scheduled_version.is_not(None), Agent.scheduled_version != Agent.version).limit(50)


async def follow_schedules(rt: Runtime) -> None:
    for agent in await rt.db.read(_behind):
        await _put(rt, agent)
        await rt.db.write(_mark, agent)


def _behind(tx: Session) -> list[Agent]:
    return list(tx.scalars(_BEHIND))


def _mark(tx: Session, seen: Agent) -> None:
    """If the agent has changed meanwhile, this may have overwritten what a quicker worker put."""
    followed = case((Agent.version == seen.version, seen.version), else_=0)
    tx.execute(update(Agent).filter_by(id=seen.id).values(scheduled_version=followed))


async def _put(rt: Runtime, agent: Agent) -> None:
    client, id = await rt.driver.client(), contract.schedule_id(agent.id)
    if agent.settings.schedule is None or agent.lifecycle in (Lifecycle.DRAFT, Lifecycle.ARCHIVED):
        try:
            await client.get_schedule_handle(id).delete()
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
        return
    schedule = temporal.Schedule(
        action=temporal.ScheduleActionStartWorkflow(
            contract.TRIGGER_WORKFLOW, contract.AgentRef(agent.id), id=id, task_queue=rt.driver.task_queue
        ),
        spec=_spec(agent.settings.schedule),
        policy=temporal.SchedulePolicy(catchup_window=_CATCH_UP),
        state=temporal.ScheduleState(paused=agent.lifecycle is Lifecycle.PAUSED, note=f"Runs {agent.principal.name}."),
    )
    with suppress(temporal.ScheduleAlreadyRunningError):
        await client.create_schedule(id, schedule)
        return
    await client.get_schedule_handle(id).update(lambda _: temporal.ScheduleUpdate(schedule))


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
