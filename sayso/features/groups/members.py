"""One agent's actions that run in the order proposed. A group's key is the id of its first member.

Whoever locks several members locks them oldest first.
"""

from datetime import timedelta

from sqlalchemy import ColumnElement, Select, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.base.spelling import as_title
from sayso.core.states import UNSETTLED, State
from sayso.core.tables import Action
from sayso.policy.model import ToolName

LINGER = timedelta(minutes=10)
"""A group ends this long after its last member settles. Its name then begins a new one."""
MOST_OPEN = 200
"""Each send reads the pre-check of every later member, so the work grows with the square of this."""

_SETTLED = set(State) - UNSETTLED
_ENDINGS = {
    State.FAILED: "failed",
    State.STALE: "went stale",
    State.EXPIRED: "expired",
    State.REJECTED: "was rejected",
    State.CANCELLED: "was withdrawn",
    State.DENIED: "was denied",
    State.SKIPPED: "was skipped",
}
_MOST_NAMED = 3


def key_to_join(tx: Session, action: Action) -> str:
    """The key of the group that a new action belongs to. The group's name must be locked."""
    named = select(Action.group_key).filter_by(
        agent_id=action.agent_id, group_id=action.group_id, works_for=action.works_for
    )
    key = tx.scalar(named.where(Action.group_key.is_not(None)).order_by(Action.seq.desc()).limit(1))
    if key is None:
        return action.id
    # A member that is settling now either shows as settled below, or waits and then finds this one behind it.
    unsettled = tx.scalars(_locking(_members(key, Action.execution_status.in_(UNSETTLED)))).all()
    if len(unsettled) >= MOST_OPEN:
        raise Conflict(f"The group has {MOST_OPEN} steps that have not ended. Wait for them, or begin another group.")
    lives = unsettled or _any(tx, key, Action.execution_status.in_(_SETTLED), Action.settled_at > now() - LINGER)
    return key if lives else action.id


def undone_before(tx: Session, action: Action) -> str | None:
    """What became of the latest earlier members that ended undone, in words for the reviewer of this one."""
    undone = select(Action.action_type, Action.tool, Action.execution_status).where(
        Action.group_key == action.group_key, Action.execution_status.in_(_ENDINGS)
    )
    earlier = undone.where(Action.seq < action.seq) if action.seq else undone
    found = tx.execute(earlier.order_by(Action.seq.desc()).limit(_MOST_NAMED + 1)).all()
    named = [
        f"An earlier step of its group, “{as_title(kind or ToolName.parse(tool or '').name)}”, {_ENDINGS[state]}."
        for kind, tool, state in found
    ]
    more = ["Others before those were not done either."] if found[_MOST_NAMED:] else []
    return " ".join([*named[:_MOST_NAMED], *more, "Check that this one still makes sense."]) if found else None


def has_steps_after(tx: Session, earlier: Action, new: Action) -> bool:
    """Whether `earlier` is a member of the group that `new` names, and other members have joined behind it."""
    key = earlier.group_key
    return key is not None and earlier.group_id == new.group_id and _any(tx, key, Action.seq > earlier.seq)


def waits_for_earlier(tx: Session, action: Action) -> bool:
    key = action.group_key
    return key is not None and _any(tx, key, Action.execution_status.in_(UNSETTLED), Action.seq < action.seq)


def later(action: Action) -> Select[Action]:
    """The unsettled members behind this one, in order."""
    behind = (Action.group_key == action.group_key, Action.execution_status.in_(UNSETTLED), Action.seq > action.seq)
    return select(Action).where(*behind).order_by(Action.seq)


def lock_later(tx: Session, action: Action) -> list[str]:
    return list(tx.scalars(_locking(later(action).with_only_columns(Action.id))))


def refuse_if_overtaken(tx: Session, action: Action) -> None:
    if action.group_key:
        lock_later(tx, action)
        if _any(tx, action.group_key, Action.seq > action.seq, Action.claim_id.is_not(None)):
            raise Conflict("A later step of its group has been sent, so this one would run out of order.")


def _members(key: str, *conditions: ColumnElement[bool]) -> Select[str]:
    return select(Action.id).where(Action.group_key == key, *conditions)


def _any(tx: Session, key: str, *conditions: ColumnElement[bool]) -> bool:
    return tx.scalar(_members(key, *conditions).limit(1)) is not None


def _locking(query: Select[str]) -> Select[str]:
    return query.order_by(None).order_by(Action.seq).with_for_update(key_share=True)
