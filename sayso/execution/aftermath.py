"""Reading what a write left behind, while its sender still holds the turns.

Later members of its group take that as their baseline, and so does its undo.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.actions import groups
from sayso.actions.compensation import undoing_call
from sayso.actions.states import State
from sayso.actions.transitions import lock, measure
from sayso.errors import SaysoError
from sayso.events import log
from sayso.execution import turns
from sayso.execution.claims import Claim
from sayso.execution.precheck import Answers, take_reading
from sayso.policy.gate import Call, how_to_run
from sayso.policy.model import ActionType, ToolName
from sayso.policy.watch import Reading
from sayso.runtime import Runtime
from sayso.store.tables import Action


@dataclass(frozen=True)
class Follower:
    """A later member that has a baseline."""

    action: Action
    spec: ActionType
    record: str | None
    reading: Reading | None = None


async def followers_of(rt: Runtime, action: Action) -> list[Follower]:
    if action.group_key is None:
        return []
    query = groups.later(action).where(Action.baseline.is_not(None))
    found = []
    for member in await rt.db.read(lambda tx: tx.scalars(query).all()):
        call = Call(ToolName.parse(member.tool or ""), member.arguments or {}, action_type=member.action_type)
        with suppress(SaysoError):
            if spec := how_to_run(rt.policy, call):
                found.append(Follower(member, spec, turns.record_of(rt.policy, member, spec)))
    return found


async def still_fresh(rt: Runtime, followers: list[Follower]) -> list[Follower]:
    """Just before the send: those whose record is as their baseline says."""
    if not followers:
        return []
    # They were listed before the turns were taken, and the step before may have carried them forward since.
    query = select(Action).where(Action.id.in_([one.action.id for one in followers]))
    latest = {member.id: member for member in await rt.db.read(lambda tx: tx.scalars(query).all())}
    unedited = [one for one in followers if latest[one.action.id].revision == one.action.revision]
    return [
        one
        for one in await _read(rt, [replace(one, action=latest[one.action.id]) for one in unedited])
        if (old := one.action.baseline)
        and one.reading
        and old.covers(one.reading.target)
        and old.agrees_with(one.reading)
    ]


async def look_after(rt: Runtime, action: Action, claim: Claim, followers: list[Follower]) -> None:
    """Just after it. Whatever cannot be read or stored keeps its old baseline, and so is stale and not overwritten."""
    with suppress(SaysoError):
        changed = await _read(rt, followers)
        await rt.db.write(_store, action.id, claim, changed, await _undo_baseline(rt, action))


async def _read(rt: Runtime, followers: list[Follower]) -> list[Follower]:
    read, answers = [], Answers()
    for one in followers:
        member, tool = one.action, ToolName.parse(one.action.tool or "")
        with suppress(SaysoError):
            reading = await take_reading(rt, member.tenant, tool, one.spec, member.arguments or {}, answers)
            read.append(replace(one, reading=reading))
    return read


async def _undo_baseline(rt: Runtime, action: Action) -> Reading | None:
    with suppress(SaysoError):
        if (call := undoing_call(rt.policy, action)).tool and (spec := how_to_run(rt.policy, call)):
            return await take_reading(rt, action.tenant, call.tool, spec, call.arguments)
    return None


def _store(tx: Session, action_id: str, claim: Claim, followers: list[Follower], left: Reading | None) -> None:
    action = lock(tx, action_id)
    members = [lock(tx, one.action.id) for one in followers]
    if turns.still_held(tx, action, claim.id) == len(claim.records):
        action.undo_baseline = left
        for member, one in zip(members, followers, strict=True):
            old, new = one.action.baseline, one.reading
            unsent = member.execution_status in (State.PENDING_APPROVAL, State.QUEUED)
            as_read = member.revision == one.action.revision and member.baseline == old
            if unsent and as_read and old and new and not old.agrees_with(new):
                member.baseline, member.version = new, member.version + 1
                measure(member)
                log.append(tx, member, "carried_forward", past=action.id)
    turns.release(tx, action, claim.id)
