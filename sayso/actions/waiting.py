import asyncio
import time
from collections.abc import Callable, Sequence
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
                    action = await rt.db.look(queries.load, action.id)
                if done(action):
                    break
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_SECONDS)
    return action


async def wait_in_order(rt: Runtime, actions: Sequence[Action], seconds: float) -> list[Action]:
    """Each once it is at rest. One that was held behind an earlier one is looked at only after that has ended."""
    deadline = time.monotonic() + seconds
    found = {}
    for action in sorted(actions, key=lambda action: action.seq):
        with suppress(DatabaseUnavailable):
            action = await rt.db.look(queries.load, action.id) if action.group_key else action
        found[action.id] = await wait_until(rt, action, is_at_rest, deadline - time.monotonic())
    return [found[action.id] for action in actions]
