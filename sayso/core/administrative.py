"""Changes to Sayso's own settings, as actions: logged like any other and, if need be, decided in the inbox.

Such a change is made in the transaction that approves it, so there is nothing to send and no doubt about its outcome.
"""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.values import JsonObject, digest, same
from sayso.core.caller import Caller, Role
from sayso.core.ports import Executor
from sayso.core.repository import ActionRepository, insert_action, lock, new_action
from sayso.core.states import Kind, State, Status, Step, Urgency
from sayso.core.tables import Action, Principal
from sayso.db.database import advisory_lock
from sayso.policy.gate import Reason
from sayso.policy.model import OWN_UPSTREAM, ActionType
from sayso.policy.watch import Reading, Target
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Answer

_ACTIONS = ActionRepository()
"""No guard applies to such a change."""
_LIFETIME = ActionType.model_fields["expires_after"].default


@dataclass(frozen=True)
class Alteration:
    name: str
    """An example is `grant_access`."""
    subject: str
    before: JsonObject
    """The settings that it depends on. If they differ at approval, it is stale."""
    arguments: JsonObject
    reasoning: str | None = None


class SettingsExecutor(Executor):
    """Carries out one kind of change, in the transaction that approves it."""

    def __init__(self, name: str, carry_out: Callable[[Session, Action], None]) -> None:
        self._tool, self._carry_out = f"{OWN_UPSTREAM}.{name}", carry_out

    def accepts(self, action: Action, tool: UpstreamTool | None) -> bool:
        return action.administrative and action.tool == self._tool

    def finish_in(self, tx: Session, actions: ActionRepository, action: Action, tool: UpstreamTool | None) -> bool:
        self._carry_out(tx, action)
        return True


def log_done(tx: Session, person: Caller, alteration: Alteration, policy_version: str) -> Action:
    why = "The person who made this change is allowed to."
    return _insert(tx, person, alteration, policy_version, why, execution_status=State.EXECUTED, settled_at=now())


def announce(tx: Session, person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    """Log a change that nobody asked for, with a notice in the inbox."""
    notice = {"kind": Kind.INFORMATIONAL, "status": Status.PENDING, "urgency": Urgency.HIGH}
    done = {"execution_status": State.EXECUTED, "settled_at": now()}
    return _insert(tx, person, alteration, policy_version, why, **notice, **done)


def itself(tx: Session, tenant: str) -> Caller:
    return unnamed(tx, tenant, "Sayso (automatic)", Role.REVIEWER)


def ask_admin(tx: Session, person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    """The sweep starts its workflow, unless the caller is quicker."""
    item = {"kind": Kind.DECISIONAL, "status": Status.PENDING, "urgency": Urgency.MEDIUM}
    waits = {"execution_status": State.PENDING_APPROVAL, "deferred": True, "expires_at": now() + _LIFETIME}
    return _insert(tx, person, alteration, policy_version, why, **item, **waits)


def unnamed(tx: Session, tenant: str, name: str, role: Role) -> Caller:
    """The author of a change that came with no token. With a bracket in it, `name` is one that no token can have."""
    advisory_lock(tx, id := f"{name} {tenant}")
    if tx.get(Principal, id) is None:
        tx.add(Principal(id=id, tenant=tenant, name=name, is_agent=False, created_at=now()))
        tx.flush()
    return Caller(id, tenant, name, role, None, "")


def waiting(tx: Session, tenant: str, name: str) -> list[Action]:
    pending = select(Action).filter_by(tenant=tenant, status=Status.PENDING, kind=Kind.DECISIONAL)
    return list(tx.scalars(pending.filter_by(tool=f"{OWN_UPSTREAM}.{name}", administrative=True)))


def withdraw(tx: Session, action_id: str, person: Caller, reason: str | None = None) -> None:
    if (action := lock(tx, action_id)).execution_status is State.PENDING_APPROVAL:
        _ACTIONS.transition(tx, action, Step.CANCELLED, person.name, reason=reason)


def may_proceed(tx: Session, action: Action, settings_now: JsonObject) -> bool:
    """End an approved change as stale, or as executed: the caller then makes it, in this transaction."""
    if action.baseline and not same(action.baseline.shown(), settings_now):
        error = "The settings changed after this was asked for, so nothing was changed."
        changes = {"current": _reading(action.tool or "", settings_now), "error": error}
        _ACTIONS.transition(tx, action, Step.STALE, changes=changes, error=error)
        return False
    claim, answer = str(uuid4()), Answer.stand_in("The change was made.").wire
    _ACTIONS.transition(tx, action, Step.CLAIMED, changes={"claim_id": claim}, claim=claim)
    _ACTIONS.transition(tx, action, Step.EXECUTED, changes={"answer": answer}, claim=claim)
    return True


def _insert(
    tx: Session, person: Caller, alteration: Alteration, policy_version: str, why: str, **state: object
) -> Action:
    tool = f"{OWN_UPSTREAM}.{alteration.name}"
    action = new_action(
        id=str(uuid4()),
        tenant=person.tenant,
        agent_id=person.id,
        agent_name=person.name,
        administrative=True,
        tool=tool,
        arguments=alteration.arguments,
        baseline=_reading(tool, alteration.before),
        confidence=1.0,
        reasoning=alteration.reasoning,
        subject_id=alteration.subject,
        fingerprint=digest(person.tenant, tool, alteration.arguments),
        policy_version=policy_version,
        reason=Reason(code="administrative", message=why),
        urgency=Urgency.LOW,
        deferred=False,
        created_at=now(),
        updated_at=now(),
        lifetime=_LIFETIME,
    )
    return insert_action(tx, action.with_changes(state))


def _reading(tool: str, settings: JsonObject) -> Reading:
    return Reading(
        target=Target(tool=tool, arguments={}, watch=["result"]), values={"result": settings}, taken_at=now()
    )
