"""Recognising a call that has been made before."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import ColumnElement, Select, bindparam, case, exists, or_, select, union_all
from sqlalchemy.orm import Session, aliased

from sayso.base.clock import now
from sayso.base.errors import Conflict
from sayso.base.values import digest
from sayso.core.caller import Caller
from sayso.core.repository import update_where
from sayso.core.states import DONE, UNSETTLED, State
from sayso.core.tables import Action
from sayso.db.database import Database, DatabaseUnavailable
from sayso.db.statements import rows
from sayso.policy.gate import Call
from sayso.policy.model import Policy

WINDOW = timedelta(minutes=10)
"""An agent that never heard the outcome asks again within this long, and a deliberate second call comes later."""

_OTHER = aliased(Action)
_WROTE_SINCE = exists().where(
    _OTHER.agent_id == Action.agent_id,
    _OTHER.works_for.is_not_distinct_from(Action.works_for),
    _OTHER.execution_status.in_(DONE),
    _OTHER.settled_at > Action.settled_at,
)
_REJECTED = Action.execution_status == State.REJECTED
_SAME_CALL = or_(Action.fingerprint == bindparam("call"), Action.edited_fingerprint == bindparam("call"))
_EVER_MADE = select(Action.seq).where(_SAME_CALL).limit(1)
_ENDS = select(Action.settled_at, Action.lifetime, Action.execution_status)
# Apart, as with an OR between them SQLite would read every rejection that there has ever been.
_MAYBE_REJECTED = union_all(
    _ENDS.filter_by(fingerprint=bindparam("call"), execution_status=State.REJECTED),
    _ENDS.filter_by(edited_fingerprint=bindparam("call")),
)
_KEYED = select(Action).filter_by(agent_id=bindparam("agent"), idempotency_key=bindparam("key"))


def fingerprint(policy: Policy, tenant: str, works_for: str | None, call: Call) -> str:
    """Equal for identical calls, whatever their confidence, and whatever Sayso filled in.

    The same call in two people's own accounts, or in two folders, is two calls.
    """
    if call.tool is None:
        return digest(tenant, call.action_type, call.arguments)
    filled = policy.idempotency_arguments(call.tool)
    given = {name: value for name, value in call.arguments.items() if name not in filled}
    is_personal = (upstream := policy.upstreams.get(call.tool.upstream)) is not None and upstream.per_user
    folder = [{"folder": call.local.folder}] if call.local else []
    return digest(tenant, str(call.tool), given, *[works_for] * is_personal, *folder)


def stored_key(agent: Caller, key: str | None) -> str | None:
    """An agent has its keys anew for each person whom its tokens work for. A hosted run's are Sayso's own."""
    return f"{digest(agent.works_for)} {key}" if key is not None and agent.works_for and not agent.run_id else key


def find_repeat(tx: Session, new: Action, dedupe_for: timedelta | None) -> Action | None:
    """The earlier action that answers this one, which is not yet stored, if there is one."""
    agent_id, run_id, key, call = new.agent_id, new.run_id, new.idempotency_key, new.fingerprint
    if key is not None:
        first = tx.scalar(_KEYED, {"agent": agent_id, "key": key})
        if first and (first.fingerprint, first.works_for) != (call, new.works_for):
            raise Conflict(
                f"This idempotency key belongs to action {first.id}, which is a different call. Use a new key."
            )
        if first or run_id is None:  # a hosted run's keys are Sayso's own, and do not say that a call is meant as new
            return first
    if not was_ever_made(tx, call):
        return None

    def newest(*conditions: ColumnElement[bool]) -> Action | None:
        own_session_first = case((Action.session_key == new.session_key, 0), else_=1), Action.seq.desc()
        return tx.scalar(
            _identical(call)
            .filter_by(agent_id=agent_id, works_for=new.works_for)
            .where(*conditions)
            .order_by(*own_session_first)
        )

    found = newest(Action.execution_status.in_(UNSETTLED)) or newest(
        Action.execution_status.in_([*DONE, State.REJECTED]),
        Action.settled_at > now() - WINDOW,
        or_(Action.deferred, Action.outlived_request),
        ~Action.agent_told | _REJECTED,
        ~_WROTE_SINCE,
    )
    if found is None and new.run_by_caller:  # Its agent learns the verdict only by making the call again.
        found = newest(_REJECTED, ~Action.agent_told, Action.expires_at > now())
    if found or dedupe_for is None:
        return found
    return newest(Action.execution_status.in_([*DONE, State.NOT_APPLICABLE]), Action.settled_at > now() - dedupe_for)


def was_ever_made(tx: Session, call: str) -> bool:
    return bool(rows(tx, _EVER_MADE, call=call))


async def note_told(db: Database, actions: Iterable[Action]) -> None:
    """Call this before telling an agent how these stand. If one ran as proposed, its next call is no repeat."""

    for action in actions:
        ran_as_proposed = action.execution_status in DONE and action.original_arguments is None
        answers_repeats = (action.deferred or action.outlived_request) and not action.agent_told
        callers_rejection = action.run_by_caller and action.execution_status is State.REJECTED
        if answers_repeats and (callers_rejection or (ran_as_proposed and action.updated_at > now() - WINDOW)):
            with suppress(DatabaseUnavailable):  # the next call then counts as a repeat, which sends nothing
                await db.write(update_where, {"agent_told": True}, Action.id == action.id)


def rejected_before(tx: Session, call: str) -> bool:
    """A person rejected this very call, from any agent of the tenant, within its type's `expires_after`."""
    ends = rows(tx, _MAYBE_REJECTED, call=call)
    last = max(((at, lifetime) for at, lifetime, state in ends if state is State.REJECTED and at), default=None)
    return last is not None and last[0] + last[1] > now()


def identities(action: Action) -> list[str]:
    return [call for call in (action.fingerprint, action.edited_fingerprint) if call]


def later_identical(tx: Session, action: Action, states: Iterable[State]) -> str | None:
    later = _identical(*identities(action)).where(Action.seq > action.seq, Action.execution_status.in_(list(states)))
    return tx.scalar(later.with_only_columns(Action.id))


def any_unsettled(tx: Session, call: str) -> bool:
    return tx.scalar(_identical(call).where(Action.execution_status.in_(UNSETTLED))) is not None


def _identical(*calls: str) -> Select[Action]:
    return select(Action).where(or_(Action.fingerprint.in_(calls), Action.edited_fingerprint.in_(calls))).limit(1)
