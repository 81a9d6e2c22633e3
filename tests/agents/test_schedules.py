"""The store says when an agent runs, whatever is done to Temporal."""

import asyncio
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from threading import Event
from uuid import uuid4

import pytest
from sqlalchemy import update
from temporalio.client import (
    ScheduleBackfill,
    ScheduleIntervalSpec,
    ScheduleOverlapPolicy,
    ScheduleSpec,
    ScheduleUpdate,
    WorkflowFailureError,
)
from temporalio.service import RPCError

from sayso.apps.runs.control import RunControl
from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.core.agent_settings import Schedule
from sayso.core.tables import Agent
from sayso.core.temporal import contract
from tests.support.agents import hosted, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import calls
from tests.support.people import body
from tests.support.services import temporal_server
from tests.support.stack import Sayso, running_stack
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def stack(new_database, temporal, tmp_path_factory):
    with running_stack(new_database(), temporal, tmp_path_factory.mktemp("stack"), sweep_interval="100ms") as running:
        yield running


def daily(minutes_ago):
    return {"cron": f"{now() - timedelta(minutes=minutes_ago):%M %H} * * *"}


class Scheduled:
    """An agent with a schedule, and what an operator can do to that in Temporal's UI."""

    def __init__(self, sayso, admin, schedule, name="clerk"):
        self.sayso, self.admin, self.id = sayso, admin, hosted(admin, name, schedule=schedule)["id"]
        self.client = sayso.run(sayso.services.driver.client())
        self.handle = self.client.get_schedule_handle(contract.schedule_id(self.id))
        eventually(self.described)

    def described(self):
        with suppress(RPCError):
            return self.sayso.run(self.handle.describe())

    def runs(self):
        return body(self.admin.get(f"/v1/agents/{self.id}/traces"))["items"]

    def has_had_its_schedule_for(self, **span):
        self.sayso.db.write_now(
            lambda tx: tx.execute(update(Agent).filter_by(id=self.id).values(due_after=now() - timedelta(**span)))
        )

    def fire_by_hand(self):
        return self.sayso.run(run_workflow(self.sayso, contract.TRIGGER_WORKFLOW, contract.AgentRef(self.id)))

    def wait_for_firings(self, count):
        eventually(lambda: (info := self.described().info).num_actions >= count and not info.running_actions)


async def run_workflow(sayso, kind, given):
    driver = sayso.services.driver
    return await (await driver.client()).execute_workflow(kind, given, id=uuid4().hex, task_queue=driver.task_queue)


@on_one_store
def test_a_trigger_a_backfill_and_a_workflow_started_by_hand_start_no_run(sayso, admin, model):
    model.script = ["Done."]
    agent = Scheduled(sayso, admin, daily(minutes_ago=5))
    sayso.run(agent.handle.trigger())
    agent.wait_for_firings(1)
    sayso.run(
        agent.handle.backfill(ScheduleBackfill(now() - timedelta(days=3), now(), ScheduleOverlapPolicy.ALLOW_ALL))
    )
    agent.wait_for_firings(4)
    assert (agent.fire_by_hand(), agent.runs()) == (None, [])


def test_one_due_time_starts_one_run_and_one_that_was_missed_long_ago_starts_none(sayso, admin, model):
    model.script = ["Done."]
    due, missed = Scheduled(sayso, admin, daily(minutes_ago=5)), Scheduled(sayso, admin, daily(minutes_ago=20), "late")
    for agent in (due, missed):
        agent.has_had_its_schedule_for(hours=1)
    body(admin.patch(f"/v1/agents/{due.id}", json={"description": "Another change does not cost it its run."}))
    due.fire_by_hand()
    [run] = eventually(due.runs)
    run_until(admin, run, "completed")
    assert (due.fire_by_hand(), len(due.runs())) == (None, 1)
    assert (missed.fire_by_hand(), missed.runs()) == (None, [])


@on_one_store
def test_a_run_that_is_caught_up_while_another_firing_is_under_way_is_not_lost(sayso, admin, model, monkeypatch):
    model.script = ["Done."]
    start_scheduled, has_looked, may_end = RunControl.start_scheduled, Event(), asyncio.Event()

    async def linger(*given):
        run_id = await start_scheduled(*given)
        has_looked.set()
        await may_end.wait()
        return run_id

    monkeypatch.setattr(RunControl, "start_scheduled", linger)
    agent = Scheduled(sayso, admin, daily(minutes_ago=5))
    sayso.run(agent.handle.trigger())
    eventually(has_looked.is_set)
    agent.has_had_its_schedule_for(hours=1)
    body(admin.patch(f"/v1/agents/{agent.id}", json={"description": "A change has its schedule put again."}))
    eventually(lambda: sayso.db.read_now(lambda tx: (row := tx.get(Agent, agent.id)).scheduled_version == row.version))
    assert (len(agent.described().info.running_actions), agent.runs()) == (1, [])

    sayso.portal.call(may_end.set)
    [run] = eventually(agent.runs)
    run_until(admin, run, "completed")


@on_one_store
def test_a_time_that_came_while_the_agent_was_paused_is_not_due(sayso, admin):
    agent = Scheduled(sayso, admin, daily(minutes_ago=5))
    body(admin.post(f"/v1/agents/{agent.id}/pause"))
    agent.has_had_its_schedule_for(hours=1)
    body(admin.post(f"/v1/agents/{agent.id}/resume"))
    assert (agent.fire_by_hand(), agent.runs()) == (None, [])


@pytest.mark.parametrize(
    ("schedule", "after", "expected"),
    [
        ({"everySeconds": 3600}, "2030-01-01T10:00", "2030-01-01T11:00"),
        ({"cron": "0 7 1-31 * mon"}, "2030-01-01T10:00", "2030-01-07T07:00"),
        ({"cron": "0 7 * * *", "timeZone": "Europe/Paris"}, "2030-07-01T05:00", "2030-07-02T05:00"),
        # The clocks go back, and 02:30 comes at 00:30 and again at 01:30 in UTC.
        ({"cron": "30 2 * * *", "timeZone": "Europe/Paris"}, "2030-10-27T00:30", "2030-10-28T01:30"),
        ({"cron": "30 2 * * *", "timeZone": "Europe/Paris"}, "2030-10-27T01:20", "2030-10-28T01:30"),
    ],
)
def test_the_next_time_of_a_schedule(schedule, after, expected):
    after, expected = (datetime.fromisoformat(text).replace(tzinfo=UTC) for text in (after, expected))
    assert Schedule.model_validate(schedule).next_after(after) == expected


def edited(**changes):
    return lambda handle: handle.update(lambda given: ScheduleUpdate(replace(given.description.schedule, **changes)))


@on_one_store
@pytest.mark.parametrize(
    "meddle",
    [
        lambda handle: handle.delete(),
        lambda handle: handle.pause(),
        edited(spec=ScheduleSpec(intervals=[ScheduleIntervalSpec(timedelta(days=300))])),
    ],
    ids=["deleted", "paused", "edited"],
)
def test_a_schedule_that_is_changed_in_temporal_is_restored(sayso, admin, meddle):
    untouched = [
        Scheduled(sayso, admin, {"cron": "*/20 7,8 29 2 *", "timeZone": "Europe/Paris"}, "by cron"),
        Scheduled(sayso, admin, {"everySeconds": 366 * 86_400}, "by interval"),
    ]
    agent = Scheduled(sayso, admin, daily(minutes_ago=60))
    before = agent.described().schedule
    for _ in range(2):  # after which the others have been compared at least once
        sayso.run(meddle(agent.handle))
        eventually(
            lambda: (
                (seen := agent.described()) and (seen.schedule.spec, seen.schedule.state) == (before.spec, before.state)
            )
        )
    assert [other.described().info.last_updated_at for other in untouched] == [None, None]


def test_schedules_and_waiting_runs_go_on_after_temporals_database_is_lost(ledger, model, tmp_path, monkeypatch):
    model.script = [calls("send_email", to="a@example.com", subject="Closing", body="Friday."), "Done."]
    with (
        temporal_server(tmp_path) as temporal,
        running_stack(f"sqlite:///{tmp_path}/sayso.db", temporal, tmp_path, sweep_interval="100ms") as stack,
        closing(Sayso(stack, ledger)) as sayso,
    ):
        admin = sayso.reviewer("admin", "admin")
        agent = Scheduled(sayso, admin, daily(minutes_ago=5))
        item = waiting_call(admin, run := start(admin, hosted(admin, "waits")))
        temporal.stop()
        for file in tmp_path.glob("temporal.db*"):
            file.unlink()
        sayso.db.write_now(lambda tx: tx.execute(update(Run).values(sweep_at=now() + timedelta(hours=1))))
        agent.has_had_its_schedule_for(hours=1)
        # As on any new server but the embedded one, Sayso's search attributes are gone too.
        monkeypatch.setattr("cli.temporal_server.SEARCH_ATTRIBUTES", ())
        sayso.run(temporal.start())

        def has_workflow():
            with suppress(RPCError):
                return sayso.run(agent.client.get_workflow_handle(contract.run_workflow_id(run["id"])).describe())

        eventually(agent.described)
        eventually(has_workflow)
        admin.approve(item)
        run_until(admin, run, "completed")
        assert len(eventually(agent.runs)) == 1, "the run that came due meanwhile"
        assert len(ledger.effects) == 1


@on_one_store
@pytest.mark.parametrize(
    ("kind", "given"),
    [
        (contract.RUN_WORKFLOW, contract.RunSnapshot("lost", "running")),
        (contract.TRIGGER_WORKFLOW, contract.AgentRef("lost")),
    ],
    ids=["run", "trigger"],
)
def test_a_workflow_whose_row_is_missing_ends_and_says_why(sayso, kind, given):
    with pytest.raises(WorkflowFailureError) as ended:
        sayso.run(run_workflow(sayso, kind, given))
    why = ended.value.cause.cause
    assert (why.type, why.non_retryable) == ("RowMissing", True)
    assert "lost is not in" in why.message
