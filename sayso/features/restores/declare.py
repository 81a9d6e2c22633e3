"""What a restored database cannot know: which of its calls have since been decided or sent."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core import administrative, blockers
from sayso.core.administrative import Alteration
from sayso.core.ports import Guards
from sayso.core.repository import ActionRepository, lock, update_action
from sayso.core.states import IN_FLIGHT, State, Step
from sayso.core.tables import Action, Principal, Redaction
from sayso.core.transitions import warning
from sayso.features.restores.tables import Restores

_RESTORED = "Sayso's database was restored from a backup."
_MAY_HAVE_RUN = f"{_RESTORED} This call may have run after the backup was taken."
_MAY_BE_DECIDED = (
    f"{_RESTORED} This may have been decided, and may have run, after the backup was taken. "
    "Look at what it would change before you approve it."
)
_NOTICE = (
    f"{_RESTORED} Whatever happened after the backup was taken is missing from it. Calls that were queued are now "
    "unknown, waiting ones carry a warning, hosted runs are paused and standing approvals are revoked. Accepted "
    "suggestions have ended, except those that deny, and accounts at upstreams must be connected again. "
    "Repeat any later revoking of a token, stop, change to an agent or redaction."
)
_CAN_RUN_LATER = (State.FAILED, State.STALE, State.EXPIRED)


@dataclass(frozen=True)
class Doubts:
    unknown: int
    waiting: int


def lock_restores(tx: Session) -> Restores:
    return tx.scalars(select(Restores).with_for_update().execution_options(populate_existing=True)).one()


def declare_restore(tx: Session, guards: Guards) -> Doubts:
    lock_restores(tx).restored_at = now()
    tenants = tx.scalars(select(Principal.tenant).distinct().order_by(Principal.tenant)).all()
    for tenant in tenants:
        blockers.block_claims(tx, tenant)
    for guard in guards.all:
        guard.after_restore(tx)
    actions = ActionRepository([guards])
    doubted = Counter(_doubt(tx, actions, action_id) for action_id in _ids(tx, *IN_FLIGHT, State.PENDING_APPROVAL))
    for action_id in _ids(tx, *_CAN_RUN_LATER):
        action = lock(tx, action_id)
        update_action(tx, action, warning(action, "restored", _MAY_BE_DECIDED))
    for tenant in tenants:
        if tx.scalar(select(Action.seq).filter_by(tenant=tenant).limit(1)):
            restore = Alteration("restore_database", "database", {}, {})
            administrative.announce(tx, administrative.itself(tx, tenant), restore, "", _NOTICE)
    return Doubts(doubted[State.UNKNOWN], doubted[State.PENDING_APPROVAL])


def _ids(tx: Session, *states: State) -> list[str]:
    query = select(Action.id).where(Action.execution_status.in_(states), Action.redaction == Redaction.NONE)
    return list(tx.scalars(query.order_by(Action.seq)))


def _doubt(tx: Session, actions: ActionRepository, action_id: str) -> State:
    action = lock(tx, action_id)
    if action.execution_status in IN_FLIGHT:
        changes = {"error": _MAY_HAVE_RUN, "outlived_request": True}
        actions.transition(tx, action, Step.RESTORED, changes=changes, error=_MAY_HAVE_RUN)
    elif action.execution_status is State.PENDING_APPROVAL:
        changes = warning(action, "restored", _MAY_BE_DECIDED)
        actions.transition(tx, action, Step.WARNED, changes=changes, reason=_MAY_BE_DECIDED)
    return action.execution_status
