"""Holding a request open until an action has moved on."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from sayso.core.events.feed import Feed
from sayso.core.repository import load
from sayso.core.states import IN_FLIGHT, State
from sayso.core.tables import Action
from sayso.db.database import Database, DatabaseUnavailable

_POLL_SECONDS = 1
"""A waiter polls the row this often, which is how it notices a shutdown or the end of an outage."""


def is_at_rest(action: Action) -> bool:
    """Whether nothing more will happen to the action in the next moments."""
    waits_for_others = action.held is not None or action.is_asking or action.run_by_caller
    return action.execution_status not in IN_FLIGHT or waits_for_others


def is_agents_turn(action: Action) -> bool:
    """Whether it has ended, or its agent can claim it."""
    is_cleared = action.execution_status is State.QUEUED and action.held is None
    return is_closed(action) or (action.run_by_caller and is_cleared)


def is_closed(action: Action) -> bool:
    return not action.execution_status.is_open


class Waiter:
    def __init__(self, db: Database, feed: Feed, stopping: asyncio.Event) -> None:
        self._db, self._feed, self.stopping = db, feed, stopping

    async def until(self, action: Action, done: Callable[[Action], bool], seconds: float) -> Action:
        """Returns the action once it is `done`, or as it last stood when the time ran out."""
        if done(action) or seconds <= 0:
            return action
        with self._feed.listen(action.id) as changed, suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not self.stopping.is_set():
                    changed.clear()
                    with suppress(DatabaseUnavailable):
                        action = await self._db.read_inline(load, action.id)
                    if done(action):
                        break
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_POLL_SECONDS):
                            await changed.wait()
        return action

    async def in_order(self, actions: Sequence[Action], seconds: float) -> list[Action]:
        """Returns each once it is at rest. One that is behind an earlier one is read only after that has ended."""
        deadline = time.monotonic() + seconds
        found = {}
        for action in sorted(actions, key=lambda action: action.seq):
            with suppress(DatabaseUnavailable):
                action = await self._db.read_inline(load, action.id) if action.group_key else action
            found[action.id] = await self.until(action, is_at_rest, deadline - time.monotonic())
        return [found[action.id] for action in actions]
