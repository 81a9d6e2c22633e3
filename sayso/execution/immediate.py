"""Calls that run at once. They skip Temporal, and go through the same attempt as the others."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from sqlalchemy import update
from sqlalchemy.orm import Session

from sayso.actions import queries
from sayso.actions.states import IN_FLIGHT, State
from sayso.actions.waiting import is_at_rest, wait_until
from sayso.background import running
from sayso.execution.attempt import attempt
from sayso.execution.patience import through_outage
from sayso.execution.wake import wake
from sayso.runtime import Runtime
from sayso.store.database import DatabaseUnavailable
from sayso.store.tables import Action

REQUEST_SECONDS = 50
"""An agent is answered within this long, as common MCP clients give up at 60 s."""


async def run_now(rt: Runtime, actions: Sequence[Action], gone: asyncio.Event) -> list[Action]:
    """Run the actions in order, outside the request's task, and return them as they stand when it must answer.

    `gone` is set when the agent stops waiting.
    """
    latest = {action.id: action for action in actions}
    work = rt.background.spawn(_run_all(rt, latest))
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


async def _run_all(rt: Runtime, latest: dict[str, Action]) -> None:
    for action_id in latest:
        try:
            latest[action_id] = await _run(rt, action_id)
        except DatabaseUnavailable:
            return  # what is still queued is safely stored, and the sweep hands it to a workflow


async def _run(rt: Runtime, action_id: str) -> Action:
    for number in count(1):
        progress = await attempt(rt, action_id, number, deferred=False)
        if progress.retry_in is None:
            break
        await asyncio.sleep(progress.retry_in.total_seconds())
    action = progress.action
    if action.execution_status is State.UNKNOWN or action.deferred:
        rt.background.spawn(wake(rt, action))
    if action.execution_status in IN_FLIGHT:  # a workflow has it now, or its answer is yet to be recorded
        return await wait_until(rt, action, is_at_rest, REQUEST_SECONDS)
    return action


def _mark_outlived(tx: Session, ids: list[str]) -> None:
    for action_id in ids:  # one row at a time, so that two of these cannot deadlock
        tx.execute(update(Action).filter_by(id=action_id).values(outlived_request=True))
