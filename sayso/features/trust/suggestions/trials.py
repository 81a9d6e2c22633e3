"""When a condition is guessed, and when later verdicts have shown it to keep its bound.

Each guess is fixed from the verdicts so far, gets a share of `delta`, and is bet on by the verdicts after it alone. So
it does not matter how many conditions were considered, and by Ville's inequality it does not matter how often anyone
looks. A trial that passes hands its share on to the next, as a threshold does.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sayso.features.trust.alarm import alarms
from sayso.features.trust.bound import Bound, wealth_after

Effect = Literal["allow", "deny"]

FIRST_GUESS: dict[Effect, int] = {"allow": 30, "deny": 10}
"""After this many verdicts, or for a denial rejections, and again each time that their number has doubled."""
LEARNED_FROM = 1000
"""A guess reads the latest verdicts, and at most this many."""
DENIAL_ERROR = 0.1
"""The share of denied calls that a person might have let through. A wrong denial is noticed, and can be taken back."""
_SHARES = (0.25, 0.35, 0.25, 0.08)
"""An early guess has the most verdicts to come, and a later one is more often right. Each further one gets half."""


def verdicts_for(effect: Effect, number: int) -> int:
    return int(FIRST_GUESS[effect] * 2**number)


def shares_through(number: int) -> float:
    """How much of `delta` the guesses up to this one may have between them."""
    return sum(_SHARES[: number + 1]) + (1 - sum(_SHARES)) * (1 - 0.5 ** max(number + 1 - len(_SHARES), 0))


def is_worth_trying(wrong: Sequence[bool], max_error: float) -> bool:
    """`wrong` is of the calls that a guess was made from and covers. If it is not tried, the next gets its share."""
    return len(wrong) >= 8 and sum(wrong) <= 1 + max_error * len(wrong)


def is_within(wrong: int, calls: int, max_error: float) -> bool:
    """Nothing is suggested whose record, as it is shown, is worse than its bound."""
    return wrong <= max_error * calls


@dataclass(frozen=True)
class Standing:
    passed: bool
    verdicts_needed: int | None
    """About how many more of the calls that it covers. None if it has passed, or if no number would do."""


def standings(trials: Sequence[tuple[float, NDArray[np.bool_]]], bound: Bound) -> list[Standing]:
    """Each trial is its share, and whether each later call that it covers was wrong, in order."""
    found, share = [], 0.0
    for own, wrong in trials:
        share += own
        errors, calls = np.cumsum(np.append(0, wrong)), np.arange(len(wrong) + 1)
        reached = np.flatnonzero(wealth_after(calls - errors, errors, bound.max_error) * share * bound.delta >= 1)
        # These can only withhold what the bet has earned, from a condition whose record has since gone bad.
        is_sound = is_within(int(errors[-1]), len(wrong), bound.max_error)
        is_sound = is_sound and not (len(reached) and alarms(wrong[reached[0] :], bound.max_error).any())
        needed = _needed(len(wrong), int(errors[-1]), share, bound) if is_sound and not len(reached) else None
        found.append(Standing(bool(len(reached)) and is_sound, needed))
        share *= bool(len(reached))
    return found


def _needed(calls: int, errors: int, share: float, bound: Bound) -> int | None:
    more = np.unique(np.geomspace(1, 100_000, 800).round())
    rate = errors / max(calls, 1)
    wealth = wealth_after(calls - errors + more * (1 - rate), errors + more * rate, bound.max_error)
    enough = more[wealth * share * bound.delta >= 1]
    return math.ceil(enough[0]) if len(enough) else None
