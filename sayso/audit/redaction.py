"""Removing contents from settled actions and their events. What happened, when and by whom stays."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from sayso.actions.transitions import lock, measure
from sayso.audit import chain
from sayso.audit.verify import Tampered
from sayso.errors import Conflict
from sayso.events import log
from sayso.policy.watch import Reading
from sayso.store.tables import Action, Event, Redaction, Seal
from sayso.upstreams.replies import Answer
from sayso.upstreams.secrets import MASK
from sayso.values import Json, JsonObject, levels

_CONTENTS = {"arguments", "content", "before", "after", "result", "reasoning", "note", "error", "remark"}
"""The keys of an event's data that hold text from agents, people and tools."""
_SHORTEST_ECHO = 4
"""A removed value is also removed where other text repeats it, unless it is so short as to be anywhere."""


def settled_matching(tx: Session, after: int, *conditions: ColumnElement[bool]) -> list[tuple[int, str]]:
    query = select(Action.seq, Action.id).where(Action.seq > after, Action.settled_at.is_not(None), *conditions)
    return [(seq, id) for seq, id in tx.execute(query.order_by(Action.seq).limit(200))]


def redact(tx: Session, action_id: str, fields: Collection[str] | None, actor: str | None = None) -> bool:
    """Remove the values of these fields, at any depth, or with None all contents. Returns whether any was there."""
    action = lock(tx, action_id)
    if not action.execution_status.is_settled:
        raise Conflict(f"Action {action.id} is {action.execution_status}. Only a settled action can be redacted.")
    events = [event for event in log.of_action(tx, action.id) if event.type != chain.REDACTED]
    scrub = (lambda _: None) if fields is None else _scrubber(fields, action, events)

    digests = {}
    for event in events:
        scrubbed = {key: scrub(value) if key in _CONTENTS else value for key, value in event.data.items()}
        if (data := {key: value for key, value in scrubbed.items() if value is not None}) != event.data:
            digests[str(event.id)] = _rewrite(tx, event, data)
    before = _contents(action)
    _scrub_row(action, scrub, everything=fields is None)
    if changed := bool(digests) or _contents(action) != before:
        action.redaction = Redaction.ALL if fields is None or action.redaction is Redaction.ALL else Redaction.FIELDS
        action.attention_since = None
        action.version += 1
        measure(action)
        log.append(tx, action, chain.REDACTED, actor, fields=fields and sorted(fields), digests=digests)
    return changed


def _rewrite(tx: Session, event: Event, data: JsonObject) -> str:
    seal = tx.get(Seal, event.position) if event.position else None
    if seal is None:
        raise Conflict(f"Action {event.action_id} has events that are not sealed yet. Try again.")
    if not chain.data_is_intact(tx, event, seal):  # or the redaction would vouch for the change
        raise Tampered(f"Event {event.position} was changed, so action {event.action_id} was not redacted.")
    event.data, seal.salt = data, chain.new_salt()
    return chain.data_digest(seal.salt, data)


def _contents(action: Action) -> list[Json]:
    texts = [action.reasoning, action.note, action.error, action.subject_id]
    return [*texts, action.arguments, action.original_arguments, action.content, action.answer, *_seen(action)]


def _seen(action: Action) -> list[Json]:
    return [[reading.shown(), reading.target.arguments] for reading in (action.baseline, action.current) if reading]


def _scrub_row(action: Action, scrub: Callable[[Json], Json], *, everything: bool) -> None:
    def reading(old: Reading | None) -> Reading | None:
        if old is None or everything:
            return None
        values = old.values and {entry: scrub(seen) for entry, seen in old.values.items()}
        target = old.target.model_copy(update={"arguments": scrub(old.target.arguments)})
        return old.model_copy(update={"values": values, "target": target})

    for name in ("arguments", "original_arguments", "content", "reasoning", "note", "error", "subject_id"):
        setattr(action, name, scrub(getattr(action, name)))
    action.baseline, action.current = reading(action.baseline), reading(action.current)
    if action.answer and everything:
        action.answer = None
    elif action.answer:
        answer = Answer(action.answer)
        if (value := scrub(answer.value)) != answer.value or scrub(answer.text) != answer.text:
            action.answer = {"content": [], "structuredContent": value, "isError": answer.is_error}
    names = (action.id, action.action_type, action.tool, action.agent_name, action.subject_id)
    action.search_text = " ".join(filter(None, names)).casefold()


def _scrubber(fields: Collection[str], action: Action, events: Sequence[Event]) -> Callable[[Json], Json]:
    wanted = {field.casefold() for field in fields}

    def is_wanted(key: str) -> bool:
        return key.casefold() in wanted or key.rpartition(".")[2].casefold() in wanted  # readings use dotted paths

    def values_of_fields(value: Json) -> Iterator[Json]:
        for level in levels(value):
            for holder in level:
                if isinstance(holder, dict):
                    yield from (item for key, item in holder.items() if is_wanted(key))

    logged = [value for event in events for key, value in event.data.items() if key in _CONTENTS]
    texts = {str(leaf) for found in values_of_fields([logged, _seen(action)]) for leaf in _scalars(found)}
    echoes = sorted((text for text in texts if len(text) >= _SHORTEST_ECHO and text != MASK), key=len, reverse=True)
    echo = re.compile("|".join(map(re.escape, [MASK, *echoes])))

    def scrub(value: Json) -> Json:
        if isinstance(value, dict):
            return {key: MASK if is_wanted(key) else scrub(item) for key, item in value.items()}
        if isinstance(value, list):
            return [scrub(item) for item in value]
        return echo.sub(MASK, value) if isinstance(value, str) else value

    return scrub


def _scalars(value: Json) -> Iterator[Json]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _scalars(item)
    elif value is not None and not isinstance(value, bool):
        yield value
