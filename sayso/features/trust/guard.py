"""Trust at the gate: its facts go in, and a sample records how each call came to be reviewed or not."""

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from sayso.core.ports import Candidate, Guard
from sayso.core.tables import Action
from sayso.features.trust import in_force, sampling
from sayso.features.trust.tables import Suggestion


class TrustGuard(Guard):
    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        action, types = candidate.action, map(candidate.policy.actions.__getitem__, candidate.verdict.types)
        trust = sampling.for_new_call(tx, action, candidate.model, types)
        return candidate.with_facts(trust=trust)

    def on_stored(self, tx: Session, candidate: Candidate) -> None:
        action = candidate.action
        if not (action.undoes or action.corrects or action.conversation_id):  # These are not the agent's own calls.
            sampling.store_sample(tx, action, candidate.model, candidate.verdict)

    def on_rejudging(self, tx: Session, candidate: Candidate) -> Candidate:
        return candidate.with_facts(trust=sampling.for_stored_call(tx, candidate.action))

    def after_restore(self, tx: Session) -> None:
        """A suggestion may have been revoked since the backup."""
        in_force.end(tx, tx.scalar(select(func.max(Action.seq))) or 0, ~Suggestion.denies)
