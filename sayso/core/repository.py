"""The only code that writes an action.

An `Action` cannot be assigned to. Each write here is a compare-and-set on its version, and updates the object.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol

from sqlalchemy import ColumnElement, Insert, Update, bindparam, insert, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import RowMissing
from sayso.base.values import Json, size_of
from sayso.core import search, transitions
from sayso.core.describing import words_of
from sayso.core.events import log
from sayso.core.states import State, Step
from sayso.core.tables import Action
from sayso.core.transitions import Changes
from sayso.db.statements import rows

_TABLE: Any = Action.__table__
_COLUMNS = dict(Action.__mapper__.columns.items())
_DEFAULTS: Changes = {name: getattr(column.default, "arg", None) for name, column in _COLUMNS.items()}
_BY_ID = select(*_COLUMNS.values()).where(_TABLE.c.id == bindparam("id"))
_LOCKED = _BY_ID.with_for_update(key_share=True)
_CONTENTS = {"arguments", "original_arguments", "content", "answer", "contexts", "baseline", "current", "request"}


class Follower(Protocol):
    def after_transition(self, tx: Session, actions: "ActionRepository", action: Action, before: State) -> None: ...


class ActionRepository:
    """Changes of state go through an instance, as the guards must hear of each one in its transaction."""

    def __init__(self, followers: Sequence[Follower] = ()) -> None:
        self._followers = followers

    def transition(
        self,
        tx: Session,
        action: Action,
        step: Step,
        actor: str | None = None,
        changes: Changes | None = None,
        **data: Json,
    ) -> Action:
        """Take one step with a locked row, and log it with `data`. The step's own changes come on top of `changes`."""
        before, given = action.execution_status, changes or {}
        taken = transitions.take_step(action.with_changes(given) if given else action, step, now())
        update_action(tx, action, given | taken.changes)
        log.append(tx, action, taken.event, actor, **data)
        for follower in self._followers:
            follower.after_transition(tx, self, action, before)
        return action

    def expire_if_overdue(self, tx: Session, action: Action) -> bool:
        if overdue := transitions.is_overdue(action, now()):
            self.transition(tx, action, Step.EXPIRED)
        return overdue


def new_action(**values: Any) -> Action:
    """An action that is not stored yet."""
    return Action.of(_DEFAULTS | {"voters": {}, "unanswered": {}} | values)


def find(tx: Session, action_id: str) -> Action | None:
    return _one(found, action_id) if (found := rows(tx, _BY_ID, id=action_id)) else None


def load(tx: Session, action_id: str) -> Action:
    return _one(rows(tx, _BY_ID, id=action_id), action_id)


def lock(tx: Session, action_id: str) -> Action:
    """The row, which no other transaction can change until this one ends."""
    return _one(rows(tx, _LOCKED, id=action_id), action_id)


def insert_action(tx: Session, action: Action, title: str | None = None, author: str | None = None) -> Action:
    """Store a new action, in the state that it arrives in. A search also finds it by `title`, which is its type's."""
    state, at, values = action.execution_status, now(), vars(action)
    values |= transitions.timers(action, state, at)
    values |= {"sweep_at": transitions.next_sweep(state, action.deferred, at), "size": _size_of(action)}
    given = {name: value for name in _COLUMNS if (value := values[name]) is not None}
    [(values["seq"],)] = rows(tx, _insert_of(tuple(given)), **{f"new_{name}": given[name] for name in given})
    search.add(tx, action.seq, words_of(action, title))
    said = {name: values[name] for name in ("tool", "arguments", "meta", "content", "confidence", "reasoning")}
    if action.local:
        said["folder"] = action.local.folder
    judged = {"actionType": action.action_type, "reason": action.reason.message, "policy": action.policy_version}
    log.append(tx, action, "proposed", author or action.agent_name, **said, **judged)
    return action


def update_action(tx: Session, action: Action, changes: Changes) -> Action:
    """Change a locked row. Only a transition may change its state."""
    values = vars(action)
    # A column that keeps its value stays out of the statement, or SQLite would rewrite each index that has it.
    changes = {name: value for name, value in changes.items() if value is not values[name]}
    if not _CONTENTS.isdisjoint(changes):
        changes["size"] = _size_of(action.with_changes(changes))
    if changes:
        given = {f"new_{name}": value for name, value in changes.items()}
        if not rows(tx, _update_of(tuple(changes)), seen_seq=action.seq, seen_version=action.version, **given):
            raise RuntimeError(f"Action {action.id} changed since it was read, so it cannot have been locked.")
        values |= changes
    return action


def update_where(tx: Session, changes: Changes, *conditions: ColumnElement[bool]) -> bool:
    """Sets flags and reminders, which need no lock and raise no version. Returns whether any row met the conditions."""
    tx.flush()
    return bool(tx.connection().execute(update(_TABLE).where(*conditions).values(changes)).rowcount)


def _one(found: list[Any], action_id: str) -> Action:
    if not found:
        raise RowMissing(f"The action {action_id} is not in the database.")
    return Action.of(dict(zip(_COLUMNS, found[0], strict=True)))


def _size_of(action: Action) -> int:
    readings = [reading.values for reading in (action.baseline, action.current) if reading]
    contents = [action.arguments, action.original_arguments, action.content, action.answer, action.contexts]
    extras = filter(None, [action.meta, action.definition])
    return size_of([*contents, *extras, readings, action.request and action.request.body])


def _bound(names: tuple[str, ...]) -> dict[Any, Any]:
    return {_COLUMNS[name]: bindparam(f"new_{name}", type_=_COLUMNS[name].type) for name in names}


@cache
def _insert_of(names: tuple[str, ...]) -> Insert:
    return insert(_TABLE).values(_bound(names)).returning(_TABLE.c.seq)


@cache
def _update_of(names: tuple[str, ...]) -> Update:
    as_seen = (_TABLE.c.seq == bindparam("seen_seq"), _TABLE.c.version == bindparam("seen_version"))
    return update(_TABLE).where(*as_seen).values(_bound(names)).returning(_TABLE.c.seq)
