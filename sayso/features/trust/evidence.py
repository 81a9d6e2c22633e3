"""Verdicts, counted at each threshold that can be recommended."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = NDArray[np.float64]

THRESHOLDS: Numbers = (
    np.array(
        [
            10_000,
            9999,
            9995,
            *range(9990, 9900, -10),
            *range(9900, 9000, -20),
            *range(9000, 8000, -50),
            *range(8000, -1, -100),
        ]
    )
    / 10_000
)
"""Thresholds run from the strictest to the most lenient.

They are fixed before any verdict is seen, as the guarantee needs.
"""


@dataclass(frozen=True)
class Tally:
    """Calls that reached people on the same terms. Each array counts those at or above each of `THRESHOLDS`.

    The arrays may have leading axes, to judge many histories at once.
    """

    right: Numbers
    wrong: Numbers
    unseen: Numbers
    """Ran or were skipped without a person."""
    weight: float = 1.0
    """The lowest chance of review that any call had at the time, over the chance that these had."""
    blind_below: float = 0.0
    """At the time, calls below this confidence were skipped, so these say nothing about a lower threshold."""

    @property
    def weights(self) -> Numbers:
        return np.where(self.blind_below <= THRESHOLDS, self.weight, 0.0)


Evidence = Sequence[Tally]


def tally(
    confidence: ArrayLike,
    right: ArrayLike,
    wrong: ArrayLike,
    unseen: ArrayLike = 0,
    *,
    weight: float = 1.0,
    blind_below: float = 0.0,
) -> Tally:
    """Builds a tally from the number of right, wrong and unseen calls at each claimed confidence."""
    cells = cell_of(confidence)

    def at_or_above(counts: ArrayLike) -> Numbers:
        each = np.broadcast_to(np.asarray(counts, dtype=float), cells.shape)
        return np.bincount(cells, each, len(THRESHOLDS)).cumsum(dtype=float)

    return Tally(at_or_above(right), at_or_above(wrong), at_or_above(unseen), weight, blind_below)


def cell_of(confidence: ArrayLike) -> NDArray[np.intp]:
    """The index of the strictest threshold that each confidence meets."""
    return np.searchsorted(-THRESHOLDS, -np.atleast_1d(np.asarray(confidence, dtype=float)))


def pooled(evidence: Evidence) -> Tally:
    """Adds up all the counts, without their weights."""
    none = np.zeros(len(THRESHOLDS))
    return Tally(
        right=sum((part.right for part in evidence), none),
        wrong=sum((part.wrong for part in evidence), none),
        unseen=sum((part.unseen for part in evidence), none),
    )


def estimated_error(evidence: Evidence) -> Numbers:
    """The share of wrong calls at or above each threshold. NaN where the verdicts cannot tell."""
    total, none = pooled(evidence), np.zeros(len(THRESHOLDS))
    all_seen = total.unseen == 0
    wrong = np.where(all_seen, total.wrong, sum((part.weights * part.wrong for part in evidence), none))
    right = np.where(all_seen, total.right, sum((part.weights * part.right for part in evidence), none))
    return wrong / np.where(right + wrong > 0, right + wrong, np.nan)
