"""What a restored database cannot know: which of its calls have since been decided or sent."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from sayso.actions import administrative
from sayso.actions.administrative import Alteration
from sayso.actions.states import IN_FLIGHT, State, Step
from sayso.actions.transitions import lock, move, warn
from sayso.clock import now
from sayso.execution import holds
from sayso.runs.states import RunState
from sayso.store.tables import Action, Principal, Redaction, Restores, Run, StandingApproval

_RESTORED = "Sayso's database was restored from a backup."
_MAY_HAVE_RUN = f"{_RESTORED} This call may have been sent after the backup was taken."
_MAY_BE_DECIDED = (
    f"{_RESTORED} This may have been decided, and may have run, after the backup was taken. "
    "Look in the other system before you approve it."
)
_NOTICE = (
    f"{_RESTORED} Whatever happened after the backup was taken is missing from it. Calls that were queued are now "
    "unknown, waiting ones carry a warning, hosted runs are paused and standing approvals are revoked. "
    "Repeat any later revoking of a token, stop, change to an agent or redaction."
)
_CAN_RUN_LATER = (State.FAILED, State.STALE, State.EXPIRED)


@dataclass(frozen=True)
class Doubts:
    unknown: int
    waiting: int


def lock_restores(tx: Session) -> Restores:
    return tx.scalars(select(Restores).with_for_update().execution_options(populate_existing=True)).one()


def declare_restore(tx: Session) -> Doubts:
    lock_restores(tx).restored_at = now()
    tenants = tx.scalars(select(Principal.tenant).distinct().order_by(Principal.tenant)).all()
    for tenant in tenants:
        holds.bar_claims(tx, tenant)
    _doubt_permissions(tx)
    doubted = Counter(_doubt(tx, action_id) for action_id in _ids(tx, *IN_FLIGHT, State.PENDING_APPROVAL))
    for action_id in _ids(tx, *_CAN_RUN_LATER):
        warn(lock(tx, action_id), "restored", _MAY_BE_DECIDED)
    for tenant in tenants:
        if tx.scalar(select(Action.seq).filter_by(tenant=tenant).limit(1)):
            restore = Alteration("restore_database", "database", {}, {})
            administrative.announce(tx, administrative.itself(tx, tenant), restore, "", _NOTICE)
    return Doubts(doubted[State.UNKNOWN], doubted[State.PENDING_APPROVAL])


def _ids(tx: Session, *states: State) -> list[str]:
    query = select(Action.id).where(Action.execution_status.in_(states), Action.redaction == Redaction.NONE)
    return list(tx.scalars(query.order_by(Action.seq)))


def _doubt(tx: Session, action_id: str) -> State:
    action = lock(tx, action_id)
    if action.execution_status in IN_FLIGHT:
        action.error, action.outlived_request = _MAY_HAVE_RUN, True
        move(tx, action, Step.RESTORED, error=action.error)
    elif action.execution_status is State.PENDING_APPROVAL:
        warn(action, "restored", _MAY_BE_DECIDED)
        move(tx, action, Step.WARNED, reason=_MAY_BE_DECIDED)
    return action.execution_status


def _doubt_permissions(tx: Session) -> None:
    """A run would make its later calls again, and a standing approval may have been used up or revoked since."""
    live = (StandingApproval.revoked_at.is_(None), StandingApproval.expires_at > now())
    tx.execute(update(StandingApproval).where(*live).values(revoked_at=now()))
    paused = {"state": RunState.PAUSED, "paused_by": "Sayso, after a restore", "sweep_at": now()}
    tx.execute(update(Run).where(Run.ended_at.is_(None), Run.state != RunState.PAUSED).values(paused))
