"""Trust at the gate: its facts go in, and a sample records how each call came to be reviewed or not."""

from sqlalchemy.orm import Session

from sayso.core.ports import Candidate, Guard
from sayso.features.trust import sampling


class TrustGuard(Guard):
    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        action, types = candidate.action, map(candidate.policy.actions.__getitem__, candidate.verdict.types)
        trust = sampling.for_new_call(tx, action, candidate.model, types)
        return candidate.with_facts(trust=trust)

    def on_stored(self, tx: Session, candidate: Candidate) -> None:
        action = candidate.action
        if not (action.undoes or action.conversation_id):  # The confidence of neither is the agent's own.
            sampling.store_sample(tx, action, candidate.model, candidate.verdict)

    def on_rejudging(self, tx: Session, candidate: Candidate) -> Candidate:
        return candidate.with_facts(trust=sampling.for_stored_call(tx, candidate.action))
