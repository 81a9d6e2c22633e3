from datetime import timedelta
from uuid import uuid4

from sqlalchemy import select

from sayso.actions.states import State, Urgency
from sayso.clock import now
from sayso.policy.gate import Reason
from sayso.store import search
from sayso.store.tables import Action, Base, Principal


def queue(tx, words="t"):
    """Insert a queued action of the database's first agent, and return its id."""
    names = dict.fromkeys(("tenant", "agent_name", "fingerprint", "policy_version"), "t")
    action = Action(
        **names,
        id=str(uuid4()),
        agent_id=tx.scalar(select(Principal.id).order_by(Principal.created_at).limit(1)),
        confidence=1,
        urgency=Urgency.LOW,
        execution_status=State.QUEUED,
        deferred=True,
        reason=Reason(code="confident", message=""),
        created_at=now(),
        updated_at=now(),
        lifetime=timedelta(hours=1),
    )
    tx.add(action)
    tx.flush()
    search.add(tx, action.seq, words)
    return action.id


def stored(db):
    """Every column of every row."""
    return str(db.read_now(lambda tx: [tx.execute(select(table)).all() for table in Base.metadata.sorted_tables]))
