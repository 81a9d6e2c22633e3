"""An automatic call reserves its amount when it arrives, and every call pays at its claim."""

from sqlalchemy.orm import Session

from sayso.core.ports import Candidate, Guard
from sayso.core.states import State
from sayso.features.budgets import accounts
from sayso.policy.budgets import Charge, charges_of


class BudgetGuard(Guard):
    def locks(self, candidate: Candidate) -> list[str]:
        return [f"budget {charge.account}" for charge in _charges(candidate)]

    def on_arrival(self, tx: Session, candidate: Candidate) -> Candidate:
        return candidate.with_facts(overruns=accounts.overruns(tx, _charges(candidate), candidate.action.id))

    on_rejudging = on_arrival

    def on_stored(self, tx: Session, candidate: Candidate) -> None:
        if candidate.action.execution_status is State.QUEUED:
            self.on_claimed(tx, candidate)

    def allows_claim(self, tx: Session, candidate: Candidate) -> bool:
        return accounts.overruns(tx, _charges(candidate), candidate.action.id) == candidate.facts.overruns

    def on_claimed(self, tx: Session, candidate: Candidate) -> None:
        accounts.pay(tx, _charges(candidate), candidate.action.id)


def _charges(candidate: Candidate) -> list[Charge]:
    action, policy = candidate.action, candidate.policy
    if not policy.budgets:
        return []
    return charges_of(policy, candidate.verdict.types, candidate.call.arguments, action.tenant, action.agent_id)
