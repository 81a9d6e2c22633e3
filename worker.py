"""The Temporal worker: wiring only."""

import asyncio
from datetime import timedelta

from temporalio.worker import PollerBehaviorSimpleMaximum, Worker

from activities.actions import ActionActivities
from activities.runs import RunActivities
from sayso import __version__
from sayso.app import DRAIN_SECONDS, Services, worker_loops
from workflows.action import ActionWorkflow
from workflows.checkpoint import CheckpointWorkflow
from workflows.run import RunWorkflow, TriggerWorkflow

WORKFLOWS = [ActionWorkflow, RunWorkflow, TriggerWorkflow, CheckpointWorkflow]


async def run_worker(services: Services, ready: asyncio.Event | None = None) -> None:
    """Work until `services.stopping` is set, then let the calls in flight finish."""
    runs = RunActivities(services.db, services.runner, services.runs)
    async with services.supervisor.running(*worker_loops(services)):
        # Nothing is sent until it is known that the database has not gone back in time.
        if (client := await services.driver.wait_until_ready(services.stopping, services.checkpoints.take)) is None:
            return
        async with Worker(
            client,
            task_queue=services.driver.task_queue,
            workflows=WORKFLOWS,
            activities=[*ActionActivities(services.core.steps).all(), runs.take_turn, runs.start_scheduled_run],
            build_id=f"sayso-{__version__}",  # by default it spends over a second on hashing every loaded module
            # Each open poll of a frozen worker swallows one attempt, until its heartbeat is missed.
            activity_task_poller_behavior=PollerBehaviorSimpleMaximum(2),
            graceful_shutdown_timeout=timedelta(seconds=DRAIN_SECONDS),
            # An activity mostly waits for an upstream, and each upstream has a limit of its own.
            max_concurrent_activities=1000,
            # A task's 10 s run from when it is taken. A busy worker that takes many finishes none of them in time.
            max_concurrent_workflow_tasks=8,
            # A waiting workflow's history is a handful of events, so replaying it costs less than keeping it.
            max_cached_workflows=200,
            # A dead worker's workflows wait this long before another takes them.
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=2),
        ):
            if ready:
                ready.set()
            await services.stopping.wait()
