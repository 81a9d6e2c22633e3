"""Removing contents from agents' reads: those that belong to an action, and those that are only in a trail."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, exists, or_, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.values import Json, JsonObject
from sayso.core.masking import Fields
from sayso.core.repeats import WINDOW
from sayso.core.tables import Action, ActionRead, Read
from sayso.core.trail import guards, reads
from sayso.core.trail.guards import GuardingRead, write_of
from sayso.policy.model import Policy, ToolName
from sayso.policy.trail.explaining import found_in
from sayso.policy.trail.results import seen_in
from sayso.policy.trail.scope import Scope
from sayso.upstreams.replies import Answer

_PAGE = 50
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


def contents_of(tx: Session, action: Action) -> list[Json]:
    answers = [one for guard in guards.load(tx, action) for one in (guard.baseline, guard.current)]
    stored = reads.attached_to(tx, action.id)
    return [[read.arguments for read in stored], *map(values_in, (*answers, *(read.answer for read in stored)))]


def mask(tx: Session, action: Action, fields: Fields) -> bool:
    """Masks the action's reads, and the other reads of its agent that repeat a value. Returns whether any was there."""
    stored = guards.load(tx, action)
    if (left := [_masked_guard(guard, fields) for guard in stored]) != stored:
        guards.store(tx, action, left)
    others = [read for read in _trail_of(tx, action) if fields.may_repeat_in([read.arguments, read.answer])]
    return sum(_mask_read(read, fields) for read in {*reads.attached_to(tx, action.id), *others}) > 0 or left != stored


def remove(tx: Session, action: Action, *, everywhere: bool) -> bool:
    """`everywhere` erases the reads from other actions too, along with the trail's other reads of the same records."""
    attached, had_guards = [read.id for read in reads.attached_to(tx, action.id)], action.guarded
    if everywhere:
        ids = {*write_of(action).ids, *filter(None, [action.subject_id])}
        attached += [one.id for one in _trail_of(tx, action) if found_in([one.arguments, values_in(one.answer)], ids)]
        tx.execute(delete(Read).where(Read.id.in_(attached)))
    reads.detach(tx, action.id)
    guards.store(tx, action, [])
    return bool(attached) or had_guards


def oldest_kept(retention: timedelta | None) -> datetime:
    return now() - min(retention or reads.MAX_AGE, reads.MAX_AGE)


def due_for_redaction(tx: Session, policy: Policy) -> Sequence[str]:
    """As with an action, the fields go ten minutes after the read, and not while a call that it belongs to is open."""
    upstreams = [Read.tool.startswith(f"{name}.", autoescape=True) for name in _fields_by_upstream(policy)]
    if not upstreams:
        return []
    due = select(Read.id).where(reads.IN_TRAIL, ~Read.policy_redacted, Read.at < now() - WINDOW, or_(*upstreams))
    return tx.scalars(due.where(~_HAS_OPEN_ACTION).limit(_PAGE)).all()


def apply_policy(tx: Session, policy: Policy, read_ids: Collection[str]) -> None:
    names = _fields_by_upstream(policy)
    for read in tx.scalars(select(Read).where(Read.id.in_(read_ids))):
        contents = [read.arguments, values_in(read.answer)]
        _mask_read(read, Fields(names[ToolName.parse(read.tool).upstream], contents))
        read.policy_redacted = True


def _fields_by_upstream(policy: Policy) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {}
    for spec in policy.actions.values():
        if spec.tool and spec.redact:
            names.setdefault(ToolName.parse(spec.tool).upstream, set()).update(spec.redact)
    return names


def _trail_of(tx: Session, action: Action) -> Sequence[Read]:
    return tx.scalars(select(Read).where(reads.IN_TRAIL, Read.agent_id == action.agent_id)).all()


def _mask_read(read: Read, fields: Fields) -> bool:
    left = fields.mask_members(read.arguments), masked_answer(read.answer, fields)
    if changed := left != (read.arguments, read.answer):
        read.arguments, read.answer, read.redacted = *left, True
    return changed


def _masked_guard(guard: GuardingRead, fields: Fields) -> GuardingRead:
    left = {
        "arguments": fields.mask_members(guard.arguments),
        "baseline": masked_answer(guard.baseline, fields),
        "current": masked_answer(guard.current, fields),
    }
    if guard.model_copy(update=left) == guard:
        return guard
    # The scope and the changes only repeat these, and a redacted action is never checked again.
    return guard.model_copy(update=left | {"scope": Scope(extent=guard.scope.extent, identity={}), "changes": []})
