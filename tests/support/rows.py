from datetime import timedelta
from uuid import uuid4

from sqlalchemy import select

from sayso.base.clock import now
from sayso.core import search
from sayso.core.repository import insert_action, new_action
from sayso.core.states import State, Urgency
from sayso.core.tables import Principal
from sayso.db.base import Base
from sayso.policy.gate import Reason


def queue(tx, words="t", agent_id=None):
    """Insert a queued action by default of the first agent, and return its id."""
    names = dict.fromkeys(("tenant", "agent_name", "fingerprint", "policy_version"), "t")
    action = new_action(
        **names,
        id=str(uuid4()),
        agent_id=agent_id or tx.scalar(select(Principal.id).order_by(Principal.created_at).limit(1)),
        confidence=1,
        urgency=Urgency.LOW,
        execution_status=State.QUEUED,
        deferred=True,
        reason=Reason(code="confident", message=""),
        created_at=now(),
        updated_at=now(),
        lifetime=timedelta(hours=1),
    )
    insert_action(tx, action)
    search.replace(tx, action.seq, words)
    return action.id


def stored(db):
    """Every column of every row."""
    return str(db.read_now(lambda tx: [tx.execute(select(table)).all() for table in Base.metadata.sorted_tables]))
