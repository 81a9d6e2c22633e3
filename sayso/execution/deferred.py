"""What a deferred action's workflow has done each time that it wakes."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from sayso.actions.states import State, Step
from sayso.actions.transitions import lock, may_land_until, move
from sayso.clock import now
from sayso.errors import SaysoError
from sayso.execution.attempt import attempt, has_moved, retry_in
from sayso.execution.precheck import effect_found
from sayso.execution.wake import wake_next
from sayso.policy.gate import Call, how_to_run
from sayso.policy.model import ToolName
from sayso.review import timers
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.temporal.contract import Standing
from sayso.temporal.driver import standing_of

_VERIFY_FOR = timedelta(hours=1)
"""How long `verify` goes on after an attempt can no longer land. The upstream that lost the answer may be down."""
_LONGEST_YIELD = timedelta(seconds=30)


async def advance(rt: Runtime, action_id: str) -> tuple[Standing, timedelta | None]:
    """Act on the row. Returns where the action then stands and, if it is to be tried again, how soon."""
    action = await attempt(rt, action_id, deferred=True)
    if timers.is_due(action):
        action = await rt.db.write(timers.fire, action_id)
    if action.group_key and action.execution_status.is_settled:
        rt.background.spawn(wake_next(rt, action))
    if action.held and action.expires_at:  # whoever ends the hold has it woken
        return replace(standing_of(action), due_at=action.expires_at.timestamp()), None
    if action.execution_status is State.QUEUED and retry_in(action) is None:
        # It waits on a timer, and leaves the worker's slot to actions of other upstreams.
        again = now() + min((now() - action.updated_at) / 10, _LONGEST_YIELD)
        return replace(standing_of(action), due_at=again.timestamp()), None
    call = Call(tool := ToolName.parse(action.tool or ""), action.arguments or {}, action_type=action.action_type)
    if action.execution_status is State.UNKNOWN and (spec := how_to_run(rt.policy, call)) and spec.verify:
        if await _is_where_it_was_sent(rt, action, tool) and await effect_found(
            rt, action.tenant, tool, spec, call.arguments
        ):
            action = await rt.db.write(_verified, action)
        elif due := _next_look(action):
            return replace(standing_of(action), due_at=due.timestamp()), None
    return standing_of(action), retry_in(action)


async def _is_where_it_was_sent(rt: Runtime, action: Action, tool: ToolName) -> bool:
    """What another system has says nothing about this call."""
    with suppress(SaysoError):
        return not has_moved(action, await rt.upstreams.get(action.tenant, tool))
    return False


def _next_look(action: Action) -> datetime | None:
    """Each wait is as long as all before it."""
    due = now() + max(now() - action.updated_at, timedelta(seconds=1))
    return due if due <= (may_land_until(action) or now()) + _VERIFY_FOR else None


def _verified(tx: Session, seen: Action) -> Action:
    action = lock(tx, seen.id)
    return move(tx, action, Step.VERIFIED) if action.version == seen.version else action
