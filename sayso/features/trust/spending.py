"""The budgets' accounts in a replay of the log, kept in memory."""

import heapq
from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from itertools import count

from sayso.policy.budgets import Charge, Overrun, overrun_of


class Accounts:
    """Calls must be asked about in the order of their arrival. A payment may be for a later moment."""

    def __init__(self) -> None:
        self._paid: defaultdict[str, deque[tuple[datetime, Fraction]]] = defaultdict(deque)
        self._totals: defaultdict[str, Fraction] = defaultdict(Fraction)
        self._due: list[tuple[datetime, int, Sequence[Charge]]] = []
        self._order = count()

    def overruns(self, charges: Sequence[Charge], at: datetime) -> tuple[Overrun, ...]:
        while self._due and self._due[0][0] <= at:
            moment, _, due = heapq.heappop(self._due)
            measured = [charge for charge in due if charge.amount is not None]
            # An approved call is checked again at its claim, and nobody can approve past a budget that denies.
            if not any(overrun.denies for overrun in self._overruns(measured, moment)):
                for charge in measured:
                    self._paid[charge.account].append((moment, amount := Fraction(charge.amount or 0)))
                    self._totals[charge.account] += amount
        return self._overruns(charges, at)

    def pay(self, charges: Sequence[Charge], at: datetime) -> None:
        if charges:
            heapq.heappush(self._due, (at, next(self._order), charges))

    def _overruns(self, charges: Sequence[Charge], at: datetime) -> tuple[Overrun, ...]:
        return tuple(overrun for charge in charges if (overrun := overrun_of(charge, self._spent(charge, at))))

    def _spent(self, charge: Charge, at: datetime) -> float:
        paid = self._paid[charge.account]
        while paid and paid[0][0] <= at - charge.budget.window:
            self._totals[charge.account] -= paid.popleft()[1]
        return float(self._totals[charge.account])
