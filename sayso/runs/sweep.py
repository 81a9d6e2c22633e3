"""The worker's loops for hosted agents."""

import asyncio

from sayso.agents.schedules import follow_schedules
from sayso.background import every
from sayso.runs.wake import wake_due_runs
from sayso.runtime import Runtime


async def keep_runs_going(rt: Runtime) -> None:
    seconds = rt.settings.sweep_interval.total_seconds()
    await asyncio.gather(
        every(seconds, lambda: wake_due_runs(rt), "the sweep for waiting runs"),
        every(seconds, lambda: follow_schedules(rt), "updating schedules"),
    )
