"""The cleared calls of a paused or archived agent wait."""

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from sayso.core.agent_settings import Lifecycle
from sayso.core.ports import Guard
from sayso.core.tables import Action, Agent
from sayso.db.statements import rows

_LIFECYCLE = select(Agent.lifecycle).filter_by(id=bindparam("id"))


class LifecycleGuard(Guard):
    def blocker(self, tx: Session, action: Action) -> str | None:
        [(lifecycle,)] = rows(tx, _LIFECYCLE, id=action.agent_id)
        return None if lifecycle is Lifecycle.ENABLED else f"The agent {action.agent_name} is {lifecycle}."
