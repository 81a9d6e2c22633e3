"""A standing approval lifts a call that only its confidence would have stopped."""

from sqlalchemy import update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.describing import label_of
from sayso.core.ports import Candidate, Guard
from sayso.features.standing import approvals
from sayso.features.standing.tables import StandingApproval
from sayso.policy.gate import Outcome

_FALLBACKS = (Outcome.DRAFT, Outcome.REVIEW, Outcome.SKIP)


class StandingGuard(Guard):
    """It goes by the verdict, so it must come after every guard that adds facts."""

    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        verdict = candidate.verdict
        if verdict.outcome in _FALLBACKS and verdict.action_type:
            subject = label_of(verdict.spec.subject, candidate.call.arguments)
            if found := approvals.find(tx, candidate.action.agent_id, verdict.action_type, subject):
                lifted = candidate.with_facts(standing=verdict.action_type)
                if lifted.verdict.outcome is Outcome.RUN and approvals.giver_may_decide(
                    tx, found, lifted.verdict.review
                ):
                    found.uses += 1
                    return lifted.with_changes({"standing_id": found.id})
        return candidate

    def on_rejudging(self, tx: Session, candidate: Candidate) -> Candidate:
        return candidate.with_facts(standing=approvals.type_covered(tx, candidate.action))

    def after_restore(self, tx: Session) -> None:
        """Each may have been used up or revoked since the backup."""
        live = (StandingApproval.revoked_at.is_(None), StandingApproval.expires_at > now())
        tx.execute(update(StandingApproval).where(*live).values(revoked_at=now()))
