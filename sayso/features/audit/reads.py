"""Removing contents from agents' reads: those that belong to an action, and those that are only in a trail."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Text, cast, delete, exists, func, or_, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.values import Json, JsonObject
from sayso.core.masking import Fields
from sayso.core.repeats import WINDOW
from sayso.core.repository import lock
from sayso.core.tables import Action, ActionRead, Read
from sayso.core.trail import guards, reads
from sayso.core.trail.guards import GuardingRead, write_of
from sayso.policy.model import Policy, ToolName
from sayso.policy.trail.explaining import found_in
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.scope import Scope
from sayso.upstreams.replies import Answer

_PAGE = _MOST_SEARCHED = 50
_HAS_OPEN_ACTION = exists().where(
    ActionRead.read_id == Read.id, Action.id == ActionRead.action_id, Action.settled_at.is_(None)
)


def values_in(wire: JsonObject | None) -> list[Json]:
    """A tool's text can say more than its structured result, which can itself hold JSON as text."""
    if wire is None:
        return []
    return [Answer(wire).value, seen_in(wire).result, *(Answer({"content": [one]}).value for one in wire["content"])]


def masked_answer(wire: JsonObject | None, fields: Fields) -> JsonObject | None:
    if wire is None:
        return None
    answer, values = Answer(wire), values_in(wire)
    held = [*values, answer.attachments, wire.get("_meta")]
    if (left := fields.mask(held)) == held:
        return wire
    return {"content": [], "structuredContent": left[0 if values[0] == values[1] else 1], "isError": answer.is_error}


def of_action(tx: Session, action: Action, *, scheduled: bool) -> list[Read]:
    """The action's reads and, when a person asks, its agent's other reads that name its ids or its subject."""
    ids = set() if scheduled else {*write_of(action).ids, *filter(None, [action.subject_id])}
    naming = [one for one in _around(tx, action, ids) if found_in([one.arguments, values_in(one.answer)], ids)]
    return list({*reads.attached_to(tx, action.id), *naming})


def contents_of(tx: Session, action: Action, own: Sequence[Read]) -> list[Json]:
    answers = [one for guard in guards.load(tx, action) for one in (guard.baseline, guard.current, guard.after_send)]
    return [[read.arguments for read in own], *map(values_in, (*answers, *(read.answer for read in own)))]


def mask(tx: Session, action: Action, own: Sequence[Read], fields: Fields, *, scheduled: bool) -> bool:
    """Masks the action's reads, and the other reads of its agent that repeat a value. Returns whether any was there."""
    stored = guards.load(tx, action)
    if (left := [_masked_guard(guard, fields) for guard in stored]) != stored:
        guards.store(tx, action, left)
    # A fresh read is left to the policy's own pass, so that it can still guard the agent's next call.
    others = [one for one in _around(tx, action, fields.echoes) if not (scheduled and one.at > now() - WINDOW)]
    masked = [read.id for read in {*own, *others} if _mask_read(read, fields)]
    _change_copies(tx, masked, partial(_with_masked_answers, fields), action.id)
    return bool(masked) or left != stored


def remove(tx: Session, action: Action, own: Sequence[Read], *, scheduled: bool) -> bool:
    """When a person asks, the reads go from other actions too."""
    ids, had_guards = [read.id for read in own], action.guarded
    if not scheduled:
        _change_copies(tx, ids, lambda guard: guard.based_on(None), action.id)
        tx.execute(delete(Read).where(Read.id.in_(ids)))
    reads.detach(tx, action.id)
    guards.store(tx, action, [])
    return bool(ids) or had_guards


def oldest_kept(retention: timedelta | None) -> datetime:
    return now() - min(retention or reads.MAX_AGE, reads.MAX_AGE)


def due_for_redaction(tx: Session, policy: Policy) -> Sequence[str]:
    """As with an action, the fields go ten minutes after the read, and not while a call that it belongs to is open."""
    upstreams = [Read.tool.startswith(f"{name}.", autoescape=True) for name in _fields_by_upstream(policy)]
    if not upstreams:
        return []
    due = select(Read.id).where(~Read.policy_redacted, Read.at < now() - WINDOW, or_(*upstreams))
    return tx.scalars(due.where(~_HAS_OPEN_ACTION).limit(_PAGE)).all()


def apply_policy(tx: Session, policy: Policy, read_ids: Collection[str]) -> None:
    names = _fields_by_upstream(policy)
    for read in tx.scalars(select(Read).where(Read.id.in_(read_ids))):
        contents = [read.arguments, values_in(read.answer)]
        _mask_read(read, fields := Fields(names[ToolName.parse(read.tool).upstream], contents))
        _change_copies(tx, [read.id], partial(_with_masked_answers, fields))
        read.policy_redacted = True


def _fields_by_upstream(policy: Policy) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {}
    for spec in policy.actions.values():
        if spec.tool and spec.redact:
            names.setdefault(ToolName.parse(spec.tool).upstream, set()).update(spec.redact)
    return names


def _around(tx: Session, action: Action, values: Collection[str]) -> list[Read]:
    """The agent's reads that may have one of the values: those in its trail, and those within a day of the action."""
    if not values:
        return []
    may_have = select(Read).where(Read.agent_id == action.agent_id)
    # However JSON spells a value, it has these letters and digits together. The database rules most reads out by them.
    pieces = {max(re.findall("[a-z0-9]*", value.lower()), key=len) for value in values}
    if len(pieces) <= _MOST_SEARCHED:
        text = func.lower(cast(Read.arguments, Text) + func.coalesce(cast(Read.answer, Text), ""))
        may_have = may_have.where(or_(*map(text.contains, pieces)))
    near = Read.at.between(action.created_at - reads.MAX_AGE, (action.settled_at or now()) + reads.MAX_AGE)
    return [*tx.scalars(may_have.where(reads.IN_TRAIL)), *tx.scalars(may_have.where(reads.PAST, near))]


def _change_copies(
    tx: Session, read_ids: Collection[str], change: Callable[[GuardingRead], GuardingRead], but: str = ""
) -> None:
    """Changes the baselines that other settled actions took from these reads. An open one still needs its own."""
    linked = select(ActionRead.action_id).where(ActionRead.read_id.in_(read_ids))
    settled = select(Action.id).where(
        Action.id.in_(linked), Action.id != but, Action.guarded, Action.settled_at.is_not(None)
    )
    for id in tx.scalars(settled.order_by(Action.seq)).all() if read_ids else ():
        stored = guards.load(tx, action := lock(tx, id))
        left = [change(guard) if guard.read_id in read_ids else guard for guard in stored]
        if left != stored and action.settled_at:
            guards.store(tx, action, left)


def _mask_read(read: Read, fields: Fields) -> bool:
    left = fields.mask_members(read.arguments), masked_answer(read.answer, fields)
    if changed := left != (read.arguments, read.answer):
        read.arguments, read.answer, read.redacted = *left, True
    return changed


def _with_masked_answers(fields: Fields, guard: GuardingRead) -> GuardingRead:
    left = {"baseline": masked_answer(guard.baseline, fields), "current": masked_answer(guard.current, fields)}
    if masked_answer(guard.after_send, fields) != guard.after_send:
        left["after_send"] = None  # With a mask in it, it could not serve as a baseline.
    if guard.model_copy(update=left) == guard:
        return guard
    return guard.model_copy(update=left | {"changes": [], "scope": guard.scope.model_copy(update={"mentions": []})})


def _masked_guard(guard: GuardingRead, fields: Fields) -> GuardingRead:
    left = _with_masked_answers(fields, guard).model_copy(update={"arguments": fields.mask_members(guard.arguments)})
    # The scope only repeats these, and a redacted action is never checked again.
    return guard if left == guard else left.model_copy(update={"scope": Scope(extent=guard.scope.extent, identity={})})
