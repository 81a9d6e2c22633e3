"""A run's calls wait while it is paused, and the run hears when one of them settles."""

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from sayso.apps.runs.states import RunState
from sayso.apps.runs.tables import Run
from sayso.base.clock import now
from sayso.core.ports import Guard
from sayso.core.repository import ActionRepository
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.db.statements import rows

_RUN = select(Run.paused_by, Run.state).filter_by(id=bindparam("id"))


class RunGuard(Guard):
    def applies_to(self, action: Action) -> bool:
        return action.run_id is not None

    def blocker(self, tx: Session, action: Action) -> str | None:
        for paused_by, state in rows(tx, _RUN, id=action.run_id):
            if paused_by:
                return f"{paused_by} has paused its run."
            # A stop withdraws every call that is stored. This one arrived later, and its run is about to withdraw it.
            if state is RunState.STOPPED and action.version == 1:
                return "Its run was stopped."
        return None

    def after_transition(self, tx: Session, actions: ActionRepository, action: Action, before: State) -> None:
        if action.deferred and action.execution_status.is_settled:
            tx.execute(update(Run).filter_by(id=action.run_id, ended_at=None).values(sweep_at=now()))

    def after_restore(self, tx: Session) -> None:
        """A run would make again the calls that it made after the backup."""
        paused = {"state": RunState.PAUSED, "paused_by": "Sayso, after a restore", "sweep_at": now()}
        tx.execute(update(Run).where(Run.ended_at.is_(None), Run.state != RunState.PAUSED).values(paused))
