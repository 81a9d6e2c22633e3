"""The lowest threshold whose error is shown to be within a bound.

Each threshold has a gambler, who starts with 1 and bets on every call at or above it being right, at odds that are fair
if the error is exactly `max_error`. Where it is higher, the chance that the gambler *ever* holds 1/d is at most d
(Ville's inequality), so the report can be read at any time. `delta` is divided among the thresholds beforehand, and one
that passes hands its share on to the next (the fallback procedure), so all can be tried.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sayso.features.trust.evidence import THRESHOLDS, Evidence, Numbers, pooled

_STAKES = np.array([0.99, 0.7, 0.5, 0.36, 0.26, 0.16, 0.07])
"""The part of a purse that one wrong call loses. A stake of s grows fastest when the error is (1 - s) * max_error."""
_PURSES = np.array([0.2, 0.12, 0.16, 0.25, 0.18, 0.06, 0.03])
"""How a gambler's 1 is split among the stakes. As stakes never change, the order of the verdicts does not matter."""

_STARTS = {1.0: 0.08, 0.99: 0.3, 0.98: 0.1, 0.95: 0.3, 0.9: 0.1, 0.85: 0.02, 0.8: 0.03, 0.7: 0.01, 0.5: 0.01}
"""Most of `delta` starts at the round numbers that models claim, since a share is lost on a threshold with no calls."""
_SHARES = np.array([_STARTS.get(threshold, 0.0) for threshold in THRESHOLDS.tolist()])
_SHARES += (1 - _SHARES.sum()) / len(THRESHOLDS)

_FARTHEST = 10_000_000
"""A need for more verdicts than this is reported as out of reach."""


@dataclass(frozen=True)
class Bound:
    max_error: float
    """The share of calls that run alone which a person would have edited or rejected."""
    delta: float
    """The chance that a threshold which breaks `max_error` is ever recommended."""


def supported(evidence: Evidence, bound: Bound) -> NDArray[np.bool_]:
    """Which of `THRESHOLDS` are shown to keep the bound."""
    return _passing(_winnings(evidence, bound.max_error), bound.delta)


def lowest(evidence: Evidence, bound: Bound) -> Numbers:
    """The threshold to recommend for each history, or infinity.

    Of those that take in the same verdicts it is the strictest: a lower one saves nothing, and nothing is known there.
    """
    total = pooled(evidence)
    taken_in = supported(evidence, bound) * (total.right + total.wrong)
    return np.where(taken_in.any(axis=-1), THRESHOLDS[taken_in.argmax(axis=-1)], np.inf)


def recommend(evidence: Evidence, bound: Bound) -> float | None:
    threshold = float(lowest(evidence, bound))
    return threshold if math.isfinite(threshold) else None


def verdicts_needed(evidence: Evidence, bound: Bound, below: float = math.inf) -> int | None:
    """How many more verdicts like these would support a threshold that takes in more than `below`. None if none."""
    total = pooled(evidence)
    seen, winnings = total.right + total.wrong, _winnings(evidence, bound.max_error)
    verdicts, wanted = int(seen[-1]), seen > seen[below <= THRESHOLDS].max(initial=0)

    too_few, plenty = -1, _FARTHEST
    while verdicts and plenty - too_few > 1:
        tries = np.unique(np.geomspace(too_few + 2, plenty + 1, 24).round()) - 1
        scaled = winnings[:, None] * (1 + tries / verdicts)[:, None, None]
        enough = (_passing(scaled, bound.delta) & wanted).any(axis=-1)
        if not enough[-1]:
            return None
        plenty = int(tries[enough][0])
        too_few = int(tries[tries < plenty].max(initial=too_few))
    return plenty if verdicts else None


def wealth_after(right: ArrayLike, wrong: ArrayLike, max_error: float) -> Numbers:
    """What one gambler holds after these numbers of verdicts, each of a call that was certain to be reviewed."""
    return _wealth(_won(np.asarray(right), np.asarray(wrong), _STAKES, max_error))


def _won(right: Numbers, wrong: Numbers, stakes: Numbers, max_error: float) -> Numbers:
    gain, loss = np.log1p(stakes * max_error / (1 - max_error)), np.log1p(-stakes)
    return np.asarray(right[..., None] * gain + wrong[..., None] * loss)


def _wealth(winnings: Numbers) -> Numbers:
    # Far past any wealth that matters, and short of what overflows.
    return np.asarray(np.exp(np.clip(winnings, -600, 600)) @ _PURSES)


def _winnings(evidence: Evidence, max_error: float) -> Numbers:
    """The log of each purse's growth, by [reading, ..., threshold, stake].

    There are two sound readings of calls that no person saw. The first weights the verdicts so that every call had the
    same chance to count. The second takes each unseen call as wrong, which is better when there are few.
    """

    def won(right: Numbers, wrong: Numbers, weights: Numbers) -> Numbers:
        return _won(right, wrong, weights[:, None] * _STAKES, max_error)

    total = pooled(evidence)
    at_worst = won(total.right, total.wrong + total.unseen, total.weights)
    weighted = sum((won(part.right, part.wrong, part.weights) for part in evidence), np.zeros_like(at_worst))
    return np.stack([weighted, at_worst])


def _passing(winnings: Numbers, delta: float) -> NDArray[np.bool_]:
    wealth = _wealth(winnings).mean(axis=0)
    passed, share = np.zeros(wealth.shape, dtype=bool), np.zeros(wealth.shape[:-1])
    for index, own in enumerate(_SHARES):
        share = share + own
        passed[..., index] = wealth[..., index] * share * delta >= 1
        share = share * passed[..., index]
    return passed
