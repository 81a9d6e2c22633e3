"""Removing contents from settled actions and their events. What happened, when and by whom stays."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, func, select, text
from sqlalchemy.orm import Session

from sayso.base.errors import Conflict
from sayso.base.values import Json, JsonObject
from sayso.core import search
from sayso.core.describing import words_of
from sayso.core.events import log
from sayso.core.masking import Fields
from sayso.core.repository import lock, update_action
from sayso.core.tables import Action, Event, Redaction
from sayso.core.transitions import Changes
from sayso.db.database import is_sqlite
from sayso.features.audit import chain, digests, reads
from sayso.features.audit.chain import Tampered
from sayso.features.audit.tables import Seal
from sayso.policy.watch import Reading
from sayso.upstreams.secrets import MASK

_ARGUMENTS = {"arguments", "meta", "content", "before", "after"}
_CONTENTS = _ARGUMENTS | {"result", "reasoning", "note", "error", "remark", "reason", "folder"}
"""The keys of an event's data that can hold text from agents, people and tools."""
_VALUES = ("arguments", "original_arguments", "meta", "content", "reasoning", "error")
_READINGS = ("baseline", "current", "undo_baseline")
_LABELS = ("subject_id", "target_user_id")


def settled_matching(tx: Session, after: int, *conditions: ColumnElement[bool]) -> list[tuple[int, str]]:
    query = select(Action.seq, Action.id).where(Action.seq > after, Action.settled_at.is_not(None), *conditions)
    return [(seq, id) for seq, id in tx.execute(query.order_by(Action.seq).limit(200))]


def count_unsettled(tx: Session, *conditions: ColumnElement[bool]) -> int:
    return tx.execute(select(func.count(Action.seq)).where(Action.settled_at.is_(None), *conditions)).scalar_one()


def redact(tx: Session, action_id: str, names: Collection[str] | None, *, scheduled: bool = False) -> bool:
    """Remove the values of these fields, at any depth, or with None all contents. Returns whether any was there.

    `scheduled` says that their time has come, so the agent's newer reads of the same records stay until theirs does.
    """
    if not is_sqlite(tx):  # hashing a very large action can outlast the usual limit, and only that action's row is held
        tx.execute(text("SET LOCAL idle_in_transaction_session_timeout = '10min'"))
    action = lock(tx, action_id)
    if not action.execution_status.is_settled:
        raise Conflict(f"Action {action.id} is {action.execution_status}. Only a settled action can be redacted.")
    events = [event for event in log.of_action(tx, action.id) if event.type != chain.REDACTED]
    own = reads.of_action(tx, action, scheduled=scheduled)
    fields = None if names is None else Fields(names, [_contents(action, events), reads.contents_of(tx, action, own)])
    if fields:
        in_reads = reads.mask(tx, action, own, fields, scheduled=scheduled)
    else:
        in_reads = reads.remove(tx, action, own, scheduled=scheduled)

    proofs = {}
    for event in events:
        if (left := _left_of(event.data, fields)) != event.data:
            proofs[str(event.id)] = _rewrite(tx, event, left)
    row = _masked(action, fields) if fields else _emptied(action)
    if changed := in_reads or bool(proofs) or any(getattr(action, name) != value for name, value in row.items()):
        whole = names is None or action.redaction is Redaction.ALL
        row |= {"redaction": Redaction.ALL if whole else Redaction.FIELDS, "version": action.version + 1}
        # The request holds the values encoded, where no mask would find them.
        update_action(tx, action, row | {"attention_since": None, "request": None})
        search.replace(tx, action.seq, words_of(action))
        log.append(tx, action, chain.REDACTED, fields=names and sorted(names), proofs=proofs)
    return changed


def _contents(action: Action, events: Sequence[Event]) -> list[Json]:
    logged = [value for event in events for key, value in event.data.items() if key in _CONTENTS]
    seen = [[reading.shown(), reading.target.arguments] for reading in (action.baseline, action.current) if reading]
    return [logged, seen, reads.values_in(action.answer), [context["value"] for context in action.contexts or ()]]


def _left_of(data: JsonObject, fields: Fields | None) -> JsonObject:
    if fields is None:
        return {key: value for key, value in data.items() if key not in _CONTENTS}
    masks = dict.fromkeys(_CONTENTS, fields.mask) | dict.fromkeys(_ARGUMENTS, fields.mask_members)
    return {key: masks[key](value) if key in masks else value for key, value in data.items()}


def _rewrite(tx: Session, event: Event, left: JsonObject) -> str:
    seal = tx.get(Seal, event.position) if event.position else None
    if seal is None:
        raise Conflict(f"Action {event.action_id} has events that are not sealed yet. Try again.")
    if not chain.data_is_intact(tx, event, seal):  # The removal would destroy the evidence.
        raise Tampered(f"Event {event.position} was changed, so action {event.action_id} was not redacted.")
    proof = digests.after_removal(event.data, left, json.loads(seal.salt))
    event.data, seal.salt = left, json.dumps(proof)
    return digests.sha256(proof)


def _emptied(action: Action) -> Changes:
    row: Changes = dict.fromkeys((*_VALUES, *_LABELS, *_READINGS, "answer", "contexts", "notes", "local", "definition"))
    if action.reason.code in ("unevaluable", "protected"):  # Only these reasons can quote an argument.
        row["reason"] = action.reason.model_copy(update={"message": MASK})
    return row


def _masked(action: Action, fields: Fields) -> Changes:
    def reading(old: Reading | None) -> Reading | None:
        if old is None:
            return None
        values = old.values and {entry: fields.mask_members(seen) for entry, seen in old.values.items()}
        target = old.target.model_copy(update={"arguments": fields.mask_members(old.target.arguments)})
        return old.model_copy(update={"values": values, "target": target})

    row: Changes = {name: fields.mask_members(getattr(action, name)) for name in _VALUES}
    row |= {name: fields.mask_label(getattr(action, name)) for name in _LABELS}
    row |= {name: reading(getattr(action, name)) for name in _READINGS}
    row["contexts"] = action.contexts and [
        context | {key: fields.mask(context[key]) for key in ("value", "error")} | _attachments_left(context, fields)
        for context in action.contexts
    ]
    if local := action.local:
        row["local"] = local.model_copy(update={"folder": fields.mask(local.folder), "paths": fields.mask(local.paths)})
    row["notes"] = action.notes and [note | {"text": fields.mask(note["text"])} for note in action.notes]
    row["reason"] = action.reason.model_copy(update={"message": fields.mask(action.reason.message)})
    return row | {"answer": reads.masked_answer(action.answer, fields)}


def _attachments_left(context: JsonObject, fields: Fields) -> JsonObject:
    attachments = context.get("attachments", [])
    return {} if fields.mask(attachments) == attachments else {"attachments": []}
