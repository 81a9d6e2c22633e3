"""The worker's loops for hosted agents."""

import asyncio

from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest

from sayso.apps.runs.schedules import check_schedules, follow_schedules
from sayso.apps.runs.wake import mark_all_due, wake_due_runs
from sayso.base.background import every
from sayso.runtime import Runtime

_SWEEPS_PER_CHECK = 10
"""Looking at what Temporal holds costs more than looking at the store, and rarely finds anything."""


async def keep_runs_going(rt: Runtime) -> None:
    seconds = rt.settings.sweep_interval.total_seconds()
    await asyncio.gather(
        every(seconds, lambda: wake_due_runs(rt), "the sweep for waiting runs"),
        every(seconds, lambda: follow_schedules(rt.db, rt.driver), "updating schedules"),
        every(
            _SWEEPS_PER_CHECK * seconds, lambda: check_schedules(rt.db, rt.driver, seconds / 10), "checking schedules"
        ),
        _watch_namespace(rt, _SWEEPS_PER_CHECK * seconds),
    )


async def _watch_namespace(rt: Runtime, seconds: float) -> None:
    """A namespace with a new id has lost its workflows, and the search attributes without which none can start.

    A worker that has just started cannot know what the id was, so it takes it for new.
    """
    known = None

    async def look() -> None:
        nonlocal known
        service = (await rt.driver.client()).workflow_service
        described = await service.describe_namespace(DescribeNamespaceRequest(namespace=rt.driver.namespace))
        if described.namespace_info.id != known:
            await rt.driver.register_search_attributes()
            await rt.db.write(mark_all_due)
            known = described.namespace_info.id

    await every(seconds, look, "checking Temporal's namespace")
