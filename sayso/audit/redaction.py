"""Removing contents from settled actions and their events. What happened, when and by whom stays."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, func, select, text
from sqlalchemy.orm import Session

from sayso.actions.describing import words_of
from sayso.actions.transitions import lock, measure
from sayso.audit import chain, digests
from sayso.audit.chain import Tampered
from sayso.audit.fields import Fields
from sayso.errors import Conflict
from sayso.events import log
from sayso.policy.watch import Reading
from sayso.store import search
from sayso.store.database import is_sqlite
from sayso.store.tables import Action, Event, Redaction, Seal
from sayso.upstreams.replies import Answer
from sayso.upstreams.secrets import MASK
from sayso.values import Json, JsonObject

_ARGUMENTS = {"arguments", "content", "before", "after"}
_CONTENTS = _ARGUMENTS | {"result", "reasoning", "note", "error", "remark", "reason"}
"""The keys of an event's data that can hold text from agents, people and tools."""
_VALUES = ("arguments", "original_arguments", "content", "reasoning", "error")
_READINGS = ("baseline", "current", "undo_baseline")
_LABELS = ("subject_id", "target_user_id")
_ROW = (*_VALUES, *_LABELS, *_READINGS, "answer", "contexts", "notes", "reason")


def settled_matching(tx: Session, after: int, *conditions: ColumnElement[bool]) -> list[tuple[int, str]]:
    query = select(Action.seq, Action.id).where(Action.seq > after, Action.settled_at.is_not(None), *conditions)
    return [(seq, id) for seq, id in tx.execute(query.order_by(Action.seq).limit(200))]


def count_unsettled(tx: Session, *conditions: ColumnElement[bool]) -> int:
    return tx.execute(select(func.count(Action.seq)).where(Action.settled_at.is_(None), *conditions)).scalar_one()


def redact(tx: Session, action_id: str, names: Collection[str] | None) -> bool:
    """Remove the values of these fields, at any depth, or with None all contents. Returns whether any was there."""
    if not is_sqlite(tx):  # hashing a very large action can outlast the usual limit, and only that action's row is held
        tx.execute(text("SET LOCAL idle_in_transaction_session_timeout = '10min'"))
    action = lock(tx, action_id)
    if not action.execution_status.is_settled:
        raise Conflict(f"Action {action.id} is {action.execution_status}. Only a settled action can be redacted.")
    events = [event for event in log.of_action(tx, action.id) if event.type != chain.REDACTED]
    fields = None if names is None else Fields(names, _contents(action, events))

    proofs = {}
    for event in events:
        if (left := _left_of(event.data, fields)) != event.data:
            proofs[str(event.id)] = _rewrite(tx, event, left)
    before = [getattr(action, name) for name in _ROW]
    if fields:
        _mask_row(action, fields)
    else:
        _empty_row(action)
    if changed := bool(proofs) or [getattr(action, name) for name in _ROW] != before:
        action.redaction = Redaction.ALL if names is None or action.redaction is Redaction.ALL else Redaction.FIELDS
        action.attention_since = None
        action.request = None  # it holds the values encoded, where no mask would find them
        action.version += 1
        search.replace(tx, action.seq, words_of(action))
        measure(action)
        log.append(tx, action, chain.REDACTED, fields=names and sorted(names), proofs=proofs)
    return changed


def _contents(action: Action, events: Sequence[Event]) -> list[Json]:
    logged = [value for event in events for key, value in event.data.items() if key in _CONTENTS]
    seen = [[reading.shown(), reading.target.arguments] for reading in (action.baseline, action.current) if reading]
    return [logged, seen, _block_values(action), [context["value"] for context in action.contexts or ()]]


def _block_values(action: Action) -> list[Json]:
    """A tool's text can say more than its structured result."""
    return [Answer({"content": [block]}).value for block in (action.answer or {}).get("content", ())]


def _left_of(data: JsonObject, fields: Fields | None) -> JsonObject:
    if fields is None:
        return {key: value for key, value in data.items() if key not in _CONTENTS}
    masks = dict.fromkeys(_CONTENTS, fields.mask) | dict.fromkeys(_ARGUMENTS, fields.mask_members)
    return {key: masks[key](value) if key in masks else value for key, value in data.items()}


def _rewrite(tx: Session, event: Event, left: JsonObject) -> str:
    seal = tx.get(Seal, event.position) if event.position else None
    if seal is None:
        raise Conflict(f"Action {event.action_id} has events that are not sealed yet. Try again.")
    if not chain.data_is_intact(tx, event, seal):  # or the removal would destroy the evidence
        raise Tampered(f"Event {event.position} was changed, so action {event.action_id} was not redacted.")
    proof = digests.after_removal(event.data, left, json.loads(seal.salt))
    event.data, seal.salt = left, json.dumps(proof)
    return digests.sha256(proof)


def _empty_row(action: Action) -> None:
    for name in (*_VALUES, *_LABELS, *_READINGS, "answer", "contexts", "notes"):
        setattr(action, name, None)
    if action.reason.code == "unevaluable":  # the one reason that can quote an argument
        action.reason = action.reason.model_copy(update={"message": MASK})


def _mask_row(action: Action, fields: Fields) -> None:
    def reading(old: Reading | None) -> Reading | None:
        if old is None:
            return None
        values = old.values and {entry: fields.mask_members(seen) for entry, seen in old.values.items()}
        target = old.target.model_copy(update={"arguments": fields.mask_members(old.target.arguments)})
        return old.model_copy(update={"values": values, "target": target})

    for name in _VALUES:
        setattr(action, name, fields.mask_members(getattr(action, name)))
    for name in _LABELS:
        setattr(action, name, fields.mask_label(getattr(action, name)))
    for name in _READINGS:
        setattr(action, name, reading(getattr(action, name)))
    action.contexts = action.contexts and [
        context | {key: fields.mask(context[key]) for key in ("value", "error")} for context in action.contexts
    ]
    action.notes = action.notes and [note | {"text": fields.mask(note["text"])} for note in action.notes]
    action.reason = action.reason.model_copy(update={"message": fields.mask(action.reason.message)})
    if action.answer:
        answer = Answer(action.answer)
        held = [answer.value, _block_values(action), answer.attachments, action.answer.get("_meta")]
        if (left := fields.mask(held)) != held:
            action.answer = {"content": [], "structuredContent": left[0], "isError": answer.is_error}
