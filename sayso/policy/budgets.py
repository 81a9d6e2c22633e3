"""What a call costs each budget that it falls under."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from sayso.base.values import Json, JsonObject, digest
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import Budget, Policy


@dataclass(frozen=True)
class Charge:
    name: str
    budget: Budget
    account: str
    """Equal for the calls that share one limit."""
    amount: float | None
    """None when the call cannot be measured."""


@dataclass(frozen=True)
class Overrun:
    message: str
    denies: bool


def charges_of(policy: Policy, types: Collection[str], args: JsonObject, tenant: str, agent_id: str) -> list[Charge]:
    """`types` are all that the call is of, so that a narrow type is no way around the budget of a broad one."""
    charges = []
    for name, budget in policy.budgets.items():
        if covered := [policy.actions[one] for one in types if budget.covers(one) and policy.actions[one].tool]:
            owner, amount = agent_id if budget.per == "agent" else None, None
            with suppress(Unevaluable):
                if budget.per == "subject":
                    owner = _spelt_alike(evaluate(covered[0].subject or "", args=args))
                value = evaluate(budget.sum, args=args) if budget.sum else 1
                # A negative amount would refill the budget.
                amount = float(value) if type(value) in (int, float) and value >= 0 else None
            charges.append(Charge(name, budget, digest(name, tenant, owner), amount))
    return charges


def _spelt_alike(subject: Json) -> str:
    """An upstream may take 17, 17.0 and "17" for one record."""
    return str(int(subject) if isinstance(subject, float) and subject.is_integer() else subject).strip().casefold()


def overrun_of(charge: Charge, spent: float) -> Overrun | None:
    denies = charge.budget.then == "deny"
    if charge.amount is None:
        return Overrun(f"This call could not be measured against the budget {charge.name}.", denies)
    if round(spent + charge.amount, 9) > charge.budget.limit:  # or 0.1 + 0.2 would be over 0.3
        return Overrun(f"This call would overspend the budget {charge.name}.", denies)
    return None
