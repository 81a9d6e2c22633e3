import asyncio
from collections.abc import Callable
from contextlib import suppress

from sayso.actions import queries
from sayso.actions.states import IN_FLIGHT
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action

_LOOK_SECONDS = 1
"""A waiter looks for itself this often, which is how it notices a shutdown or the end of an outage."""


def is_at_rest(action: Action) -> bool:
    """Nothing more will happen to it in the next moments."""
    return action.execution_status not in IN_FLIGHT or action.held is not None


def is_closed(action: Action) -> bool:
    return not action.execution_status.is_open


async def wait_until(rt: Runtime, action: Action, done: Callable[[Action], bool], seconds: float) -> Action:
    """The action once it is `done`, or as it last stood when the time ran out."""
    if done(action) or seconds <= 0:
        return action
    with rt.feed.listen(action.id) as changed, suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not rt.stopping.is_set():
                changed.clear()
                with suppress(DatabaseUnavailable):
                    action = await rt.db.read(queries.load, action.id)
                if done(action):
                    break
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)
    return action
