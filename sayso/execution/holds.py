"""What keeps a queued action from being claimed for now, without ending it."""

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from sayso.actions import groups
from sayso.actions.states import State
from sayso.actions.transitions import lock, schedule_sweep
from sayso.agents.settings import Lifecycle
from sayso.clock import now
from sayso.events import log
from sayso.policy.model import ToolName
from sayso.runs.states import RunState
from sayso.store.database import rows, serialise, share
from sayso.store.tables import Action, Agent, Run, Stop

_IN_THE_WAY = (
    select(Agent.lifecycle, Stop.scope, Stop.target, Stop.name, Stop.stopped_by)
    .outerjoin_from(Agent, Stop, Stop.tenant == bindparam("tenant"))
    .where(Agent.id == bindparam("agent"))
)
_RUN = select(Run.paused_by, Run.state).filter_by(id=bindparam("id"))


def bar_claims(tx: Session, tenant: str) -> None:
    """Wait for the claims under way. Every later one sees what this transaction commits."""
    serialise(tx, f"claims {tenant}")


def admit_claim(tx: Session, tenant: str, action_id: str) -> Action:
    """The locked action. No hold can begin or end in its tenant until this transaction does."""
    share(tx, f"claims {tenant}")
    return lock(tx, action_id)


def reason_to_hold(tx: Session, action: Action) -> str | None:
    if reason := reason_stopped(tx, action):
        return reason
    return "It waits for an earlier step of its group." if groups.waits_for_earlier(tx, action) else None


def reason_stopped(tx: Session, action: Action) -> str | None:
    targets = {
        "tenant": action.tenant,
        "agent": action.agent_id,
        "upstream": ToolName.parse(action.tool or "").upstream,
    }
    found = rows(tx, _IN_THE_WAY, tenant=action.tenant, agent=action.agent_id)
    for stop in found:
        if stop.scope and targets[stop.scope] == stop.target:
            what = "everything" if stop.scope == "tenant" else f"the {stop.scope} {stop.name}"
            return f"{stop.stopped_by} has stopped {what}."
    if (lifecycle := found[0].lifecycle) is not Lifecycle.ENABLED:
        return f"The agent {action.agent_name} is {lifecycle}."
    return _reason_of_run(tx, action) if action.run_id else None


def _reason_of_run(tx: Session, action: Action) -> str | None:
    for paused_by, state in rows(tx, _RUN, id=action.run_id):
        if paused_by:
            return f"{paused_by} has paused its run."
        # A stop withdraws every call that is stored. This one arrived later, and its run is about to withdraw it.
        if state is RunState.STOPPED and action.version == 1:
            return "Its run was stopped."
    return None


def hold(tx: Session, tenant: str, action_id: str) -> Action:
    """Record why the action waits, if it still has to. An automatic call is handed to a workflow."""
    action = admit_claim(tx, tenant, action_id)
    reason = reason_to_hold(tx, action) if action.execution_status is State.QUEUED else None
    if reason and reason != action.held:
        log.append(tx, action, "held", reason=reason)
    action.held = reason
    if reason and not action.deferred:
        action.deferred = action.outlived_request = True
        schedule_sweep(action)
    return action


def look_again(tx: Session, tenant: str, agent_id: str | None = None) -> None:
    """After `bar_claims`: have the held actions woken, to see whether they are free."""
    held = select(Action.seq).where(Action.tenant == tenant, Action.held.is_not(None))
    oldest_first = (held.filter_by(agent_id=agent_id) if agent_id else held).order_by(Action.seq)
    locked = Action.seq.in_(oldest_first.with_for_update(key_share=True))
    tx.execute(update(Action).where(locked).values(held=None, sweep_at=now()))
