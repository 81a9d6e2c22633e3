"""Calls that run at once. They skip Temporal, and go through the same attempt as the others."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy.orm import Session

from sayso.actions import queries
from sayso.actions.admission import Taken
from sayso.actions.judging import Judged
from sayso.actions.states import IN_FLIGHT, State
from sayso.actions.transitions import HAND_OVER_AFTER, ask_for_attention, lock
from sayso.actions.waiting import is_at_rest, wait_until
from sayso.background import running
from sayso.events import log
from sayso.execution.attempt import attempt, first_attempt, retry_in
from sayso.execution.patience import through_outage
from sayso.execution.wake import wake
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action

_UNDONE = (State.FAILED, State.STALE, State.DENIED, State.EXPIRED)

REQUEST_SECONDS = 50
"""An agent is answered within this long, as common MCP clients give up at 60 s."""


async def run_now(rt: Runtime, taken: Sequence[Taken], gone: asyncio.Event) -> list[Action]:
    """Run the actions in order, outside the request's task, and return them as they stand when it must answer.

    `gone` is set when the agent stops waiting.
    """
    latest = {one.action.id: one.action for one in taken}
    work = rt.background.spawn(_run_all(rt, latest, taken[0].judged))
    try:
        async with running(gone.wait()) as leaving:
            await asyncio.wait([work, leaving], timeout=REQUEST_SECONDS, return_when=asyncio.FIRST_COMPLETED)
    finally:
        # The agent will not hear how these ended, so its next identical call must find them.
        unheard = [id for id, action in latest.items() if not work.done() or action.execution_status in IN_FLIGHT]
        if unheard:
            rt.background.spawn(through_outage(lambda: rt.db.write(_mark_outlived, unheard)))
    if not work.done():
        with suppress(DatabaseUnavailable):  # an error would tell the agent that nothing was stored
            return [await rt.db.read(queries.load, id) for id in latest]
    return list(latest.values())


async def _run_all(rt: Runtime, latest: dict[str, Action], judged: Judged | None) -> None:
    """`judged` is the first action's. The others wait for it, and so are judged again."""
    for action in latest.values():
        try:
            latest[action.id], judged = await _run(rt, action, judged), None
        except DatabaseUnavailable:
            return  # what is still queued is safely stored, and the sweep hands it to a workflow


async def _run(rt: Runtime, action: Action, judged: Judged | None) -> Action:
    action = await first_attempt(rt, action, judged)
    while not action.deferred and (delay := retry_in(action)):
        # The sweep hands a call that waits for longer to a workflow.
        await asyncio.sleep(min(delay, HAND_OVER_AFTER).total_seconds())
        action = await attempt(rt, action.id, deferred=False)
    if action.execution_status is State.UNKNOWN or action.deferred:
        rt.background.spawn(wake(rt, action))
    if action.execution_status in IN_FLIGHT:  # a workflow has it now, or its answer is yet to be recorded
        return await wait_until(rt, action, is_at_rest, REQUEST_SECONDS)
    return action


def _mark_outlived(tx: Session, ids: list[str]) -> None:
    for action_id in ids:  # oldest first, as every transaction locks them
        (action := lock(tx, action_id)).outlived_request = True
        if action.kind is None and action.execution_status in _UNDONE:  # it ended just as the agent stopped waiting
            ask_for_attention(action)
            log.append(tx, action, log.UNHEARD)
