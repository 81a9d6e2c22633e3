"""Changes to Sayso's own settings, as actions: logged like any other and, if need be, decided in the inbox.

Such a change is made in the transaction that approves it, so there is nothing to send and no doubt about its outcome.
"""

from dataclasses import dataclass
from uuid import uuid4

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.actions.states import Kind, State, Status, Step, Urgency
from sayso.actions.transitions import begin, lock, move
from sayso.clock import now
from sayso.identity.caller import Caller, Role
from sayso.policy.gate import Reason
from sayso.policy.model import OWN_UPSTREAM, ActionType
from sayso.policy.watch import Reading, Target
from sayso.store.database import serialise
from sayso.store.tables import Action, Principal
from sayso.upstreams.replies import Answer
from sayso.values import JsonObject, digest, same


@dataclass(frozen=True)
class Alteration:
    name: str
    """Such as `grant_access`."""
    subject: str
    before: JsonObject
    """The settings that it depends on. If they differ at approval, it is stale."""
    arguments: JsonObject
    reasoning: str | None = None


def log_done(tx: Session, person: Caller, alteration: Alteration, policy_version: str) -> Action:
    return begin(tx, _done(person, alteration, policy_version, "The person who made this change is allowed to."))


def announce(tx: Session, person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    """Log a change that nobody asked for, with a notice in the inbox."""
    action = _done(person, alteration, policy_version, why)
    action.kind, action.status, action.urgency = Kind.INFORMATIONAL, Status.PENDING, Urgency.HIGH
    return begin(tx, action)


def itself(tx: Session, tenant: str) -> Caller:
    return unnamed(tx, tenant, "Sayso (automatic)", Role.REVIEWER)


def ask_admin(tx: Session, person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    """The sweep starts its workflow, unless the caller is quicker."""
    action = _action(person, alteration, policy_version, why)
    action.execution_status, action.deferred, action.expires_at = State.PENDING_APPROVAL, True, now() + action.lifetime
    action.kind, action.status, action.urgency = Kind.DECISIONAL, Status.PENDING, Urgency.MEDIUM
    return begin(tx, action)


def unnamed(tx: Session, tenant: str, name: str, role: Role) -> Caller:
    """The author of a change that came with no token. With a bracket in it, `name` is one that no token can have."""
    serialise(tx, id := f"{name} {tenant}")
    if tx.get(Principal, id) is None:
        tx.add(Principal(id=id, tenant=tenant, name=name, is_agent=False, created_at=now()))
        tx.flush()
    return Caller(id, tenant, name, role, None, "")


def waiting(tx: Session, tenant: str, name: str) -> list[Action]:
    pending = select(Action).filter_by(tenant=tenant, status=Status.PENDING, kind=Kind.DECISIONAL)
    return list(tx.scalars(pending.filter_by(tool=f"{OWN_UPSTREAM}.{name}", administrative=True)))


def withdraw(tx: Session, action_id: str, person: Caller) -> None:
    if (action := lock(tx, action_id)).execution_status is State.PENDING_APPROVAL:
        move(tx, action, Step.CANCELLED, person.name)


def may_proceed(tx: Session, action: Action, settings_now: JsonObject) -> bool:
    """End an approved change as stale, or as executed: the caller then makes it, in this transaction."""
    if action.baseline and not same(action.baseline.shown(), settings_now):
        action.current = _reading(action.tool or "", settings_now)
        action.error = "The settings changed after this was asked for, so nothing was changed."
        move(tx, action, Step.STALE, error=action.error)
        return False
    action.claim_id, action.answer = str(uuid4()), Answer.stand_in("The change was made.").wire
    move(tx, action, Step.CLAIMED, claim=action.claim_id)
    move(tx, action, Step.EXECUTED, claim=action.claim_id)
    return True


def _done(person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    action = _action(person, alteration, policy_version, why)
    action.execution_status, action.settled_at = State.EXECUTED, now()
    return action


def _action(person: Caller, alteration: Alteration, policy_version: str, why: str) -> Action:
    spec = ActionType(tool=f"{OWN_UPSTREAM}.{alteration.name}")
    return Action(
        id=str(uuid4()),
        tenant=person.tenant,
        agent_id=person.id,
        agent_name=person.name,
        administrative=True,
        tool=spec.tool,
        arguments=alteration.arguments,
        baseline=_reading(spec.tool or "", alteration.before),
        confidence=1.0,
        reasoning=alteration.reasoning,
        subject_id=alteration.subject,
        fingerprint=digest(person.tenant, spec.tool, alteration.arguments),
        policy_version=policy_version,
        reason=Reason(code="administrative", message=why),
        urgency=Urgency.LOW,
        deferred=False,
        created_at=now(),
        updated_at=now(),
        lifetime=spec.expires_after,
    )


def _reading(tool: str, settings: JsonObject) -> Reading:
    return Reading(
        target=Target(tool=tool, arguments={}, watch=["result"]), values={"result": settings}, taken_at=now()
    )
