"""Fields that an admin has marked as noise for a type of action."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.errors import Conflict, NotFound
from sayso.core import queries
from sayso.core.caller import Caller, Role
from sayso.core.events import log
from sayso.core.repository import lock
from sayso.core.tables import Action, NoiseField
from sayso.core.trail import guards
from sayso.db.database import advisory_lock


def marks_of(tx: Session, action: Action) -> Sequence[NoiseField]:
    return tx.scalars(select(NoiseField).filter_by(**_kind_of(action)).order_by(NoiseField.id)).all()


def fields_of(tx: Session, action: Action) -> set[tuple[str, str]]:
    return {(one.tool, one.field) for one in marks_of(tx, action)}


def mark(tx: Session, admin: Caller, action_id: str, tool: str, field: str) -> Action:
    action = _locked(tx, admin, action_id)
    if (tool, field) in fields_of(tx, action):
        return action
    stored = guards.load(tx, action)
    left = [[one for one in guard.changes if (guard.tool, one.noise_field) != (tool, field)] for guard in stored]
    if left == [guard.changes for guard in stored]:
        raise Conflict("Only a field that has changed under this item, and that the call does not set, can be noise.")
    guards.store(tx, action, [one.model_copy(update={"changes": rest}) for one, rest in zip(stored, left, strict=True)])
    tx.add(NoiseField(**_kind_of(action), tool=tool, field=field, marked_by=admin.name))
    log.append(tx, action, "marked_noise", admin.name, tool=tool, field=field)
    return action


def unmark(tx: Session, admin: Caller, action_id: str, mark_id: int) -> Action:
    action = _locked(tx, admin, action_id)
    if (found := next((one for one in marks_of(tx, action) if one.id == mark_id), None)) is None:
        raise NotFound(f"This type of action has no noise field {mark_id}.")
    tx.delete(found)
    log.append(tx, action, "unmarked_noise", admin.name, tool=found.tool, field=found.field)
    return action


def _locked(tx: Session, admin: Caller, action_id: str) -> Action:
    admin.require(Role.ADMIN)
    advisory_lock(tx, f"noise {admin.tenant}")
    return lock(tx, queries.get_item(tx, admin, action_id).id)


def _kind_of(action: Action) -> dict[str, str]:
    return {"tenant": action.tenant, "action_type": action.action_type or action.tool or ""}
