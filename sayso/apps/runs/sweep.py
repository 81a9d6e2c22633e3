"""The worker's loops for hosted agents."""

from collections.abc import Awaitable, Callable
from functools import partial

from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest

from sayso.apps.runs.schedules import check_schedules, follow_schedules
from sayso.apps.runs.wake import RunWaker, mark_all_due
from sayso.base.background import Loop
from sayso.core.temporal.driver import Driver, expecting_outages
from sayso.db.database import Database

_SWEEPS_PER_CHECK = 10
"""Looking at what Temporal holds costs more than looking at the store, and rarely finds anything."""


def run_loops(db: Database, driver: Driver, seconds: float) -> list[Loop]:
    rarely = _SWEEPS_PER_CHECK * seconds
    return [
        Loop.every(seconds, RunWaker(db, driver).wake_due, "the sweep for waiting runs"),
        _temporal_loop(seconds, partial(follow_schedules, db, driver), "updating schedules"),
        _temporal_loop(rarely, partial(check_schedules, db, driver, seconds / 10), "checking schedules"),
        _temporal_loop(rarely, _NamespaceWatch(db, driver).check, "checking Temporal's namespace"),
    ]


def _temporal_loop(seconds: float, step: Callable[[], Awaitable[None]], name: str) -> Loop:
    async def attempt() -> None:
        with expecting_outages():
            await step()

    return Loop.every(seconds, attempt, name)


class _NamespaceWatch:
    """A namespace with a new id has lost its workflows, and the search attributes without which none can start.

    A worker that has just started cannot know what the id was, so it takes it for new.
    """

    def __init__(self, db: Database, driver: Driver) -> None:
        self._db, self._driver = db, driver
        self._known: str | None = None

    async def check(self) -> None:
        service = (await self._driver.client()).workflow_service
        described = await service.describe_namespace(DescribeNamespaceRequest(namespace=self._driver.namespace))
        if described.namespace_info.id != self._known:
            await self._driver.register_search_attributes()
            await self._db.write(mark_all_due)
            self._known = described.namespace_info.id
