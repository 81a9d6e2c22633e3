import asyncio
from collections.abc import Callable
from contextlib import suppress

from sayso.actions import queries
from sayso.actions.states import State
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action

_LOOK_SECONDS = 1
"""A waiter looks for itself this often, which is how it notices a shutdown or the end of an outage."""


async def wait_until(rt: Runtime, action: Action, done: Callable[[State], bool], seconds: float) -> Action:
    """The action once its state is `done`, or as it last stood when the time ran out."""
    if done(action.execution_status) or seconds <= 0:
        return action
    with rt.feed.listen(action.id) as changed, suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not rt.stopping.is_set():
                changed.clear()
                with suppress(DatabaseUnavailable):
                    action = await rt.db.read(queries.load, action.id)
                if done(action.execution_status):
                    break
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)
    return action
