"""Keeping the budgets' accounts. An automatic call reserves its amount on arrival, and every call pays at its claim."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.wire import Wire
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.features.budgets.tables import Spending
from sayso.policy.budgets import Charge, Overrun, overrun_of
from sayso.policy.model import Policy

_COUNTED = (State.QUEUED, State.EXECUTING, State.UNKNOWN, State.EXECUTED, State.GENERATED)
_SHOWN = 20


class Account(Wire):
    name: str | None
    """The agent, subject or tenant."""
    spent: float


class BudgetView(Wire):
    name: str
    actions: list[str] | None
    sum: str | None
    """Null when it counts calls."""
    limit: float
    per: str
    window_seconds: float
    then: str
    accounts: list[Account]
    """The 20 that have spent most in the present window."""


def overruns(tx: Session, charges: Sequence[Charge], action_id: str) -> tuple[Overrun, ...]:
    def spent(charge: Charge) -> float:
        others = (Spending.account == charge.account, Spending.action_id != action_id, *_within(charge.budget.window))
        return tx.scalar(select(func.sum(Spending.amount)).join(Action).where(*others)) or 0

    return tuple(overrun for charge in charges if (overrun := overrun_of(charge, spent(charge))))


def pay(tx: Session, charges: Sequence[Charge], action_id: str) -> None:
    if charges:
        tx.execute(delete(Spending).filter_by(action_id=action_id))
        tx.add_all(
            Spending(action_id=action_id, budget=one.name, account=one.account, amount=one.amount or 0, at=now())
            for one in charges
        )


def describe(tx: Session, policy: Policy, tenant: str) -> list[BudgetView]:
    owners = {"agent": Action.agent_name, "subject": Action.subject_id, "tenant": Action.tenant}
    views = []
    for name, budget in policy.budgets.items():
        total = func.sum(Spending.amount)
        query = select(func.max(owners[budget.per]), total).select_from(Spending).join(Action)
        query = query.where(Spending.budget == name, Action.tenant == tenant, *_within(budget.window))
        rows = tx.execute(query.group_by(Spending.account).order_by(total.desc()).limit(_SHOWN))
        accounts = [Account(name=owner, spent=spent) for owner, spent in rows]
        seconds = budget.window.total_seconds()
        views.append(BudgetView(**dict(budget), name=name, window_seconds=seconds, accounts=accounts))
    return views


def _within(window: timedelta) -> list[ColumnElement[bool]]:
    return [Spending.at > now() - window, Action.execution_status.in_(_COUNTED)]
