"""Setting aside the kinds of call that people decide the other way, until those that are left are alike."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from sayso.features.trust.conditions.fields import Place, Values, scalars
from sayso.features.trust.conditions.sorts import Number, Sort, number_in
from sayso.features.trust.evidence import Numbers

Mask = NDArray[np.bool_]
_WORTH_A_CUT = 5.0
"""A log likelihood ratio. Below it, a stray rejection or two would cut off many good calls."""
_OVERSHOOT = 0.1
"""About this is the chance that a bound on a number is left inside the range that people often refuse."""


def peel(calls: Sequence[Values], good: Mask, sorts: Mapping[Place, Sort | None]) -> tuple[Mask, dict[Place, set[str]]]:
    """Returns the calls that are left, and for each field the groups of values that must not be covered."""
    members: defaultdict[tuple[Place, str], Mask] = defaultdict(lambda: np.zeros(len(calls), dtype=bool))
    extremes: defaultdict[tuple[Place, int], Numbers] = defaultdict(lambda: np.full(len(calls), -np.inf))
    for index, call in enumerate(calls):
        for place, values in call.items():
            for value in scalars(place, values) if (sort := sorts.get(place)) else ():
                for group in (sort.groups(value) if sort else None) or ():
                    members[place, group][index] = True
                if isinstance(sort, Number) and (number := number_in(value)) is not None:
                    for sign in (1, -1):
                        extremes[place, sign][index] = max(extremes[place, sign][index], sign * number)

    left = np.ones(len(calls), dtype=bool)
    for own in members.values():
        left &= ~own | (own & good).any()
    while (left & good).any():
        cuts = [(_gain(own & left, left, good), own) for own in members.values()]
        cuts += [cut for numbers in extremes.values() for cut in _best_tail(numbers, left, good)]
        gain, cut = max(cuts, key=lambda one: one[0], default=(0, left))
        if gain < _WORTH_A_CUT:
            break
        left = left & ~cut
    refused: dict[Place, set[str]] = defaultdict(set)
    for (place, group), own in members.items():
        if (own & ~good).any() and (own & left & good).sum() <= (own & left & ~good).sum():
            refused[place].add(group)
            left = left & ~own
    return left, refused


def _gain(cut: Mask, left: Mask, good: Mask) -> float:
    return float(_gains(np.array([cut.sum()]), np.array([(cut & ~good).sum()]), left, good)[0])


def _gains(sizes: NDArray[np.intp], bad: NDArray[np.intp], left: Mask, good: Mask) -> Numbers:
    """How much better two rates of bad calls explain what is left than one does, where the cut has the higher."""

    def fit(wrong: NDArray[np.intp], calls: NDArray[np.intp]) -> Numbers:
        parts = np.stack([wrong, calls - wrong])
        return np.asarray((parts * np.log(np.maximum(parts, 1) / np.maximum(calls, 1))).sum(axis=0))

    total, all_bad = np.full_like(sizes, left.sum()), np.full_like(sizes, (left & ~good).sum())
    gains = fit(bad, sizes) + fit(all_bad - bad, total - sizes) - fit(all_bad, total)
    return np.where(bad * total > all_bad * sizes, gains, 0.0)


def _best_tail(numbers: Numbers, left: Mask, good: Mask) -> Iterator[tuple[float, Mask]]:
    order = np.flatnonzero(left & np.isfinite(numbers))
    if len(order) == 0:
        return
    order = order[np.argsort(-numbers[order])]
    ends = np.flatnonzero(np.diff(numbers[order], append=-np.inf))
    bad = np.cumsum((~good[order]).astype(np.intp))[ends]
    best = int((gains := _gains(ends + 1, bad, left, good)).argmax())
    # Where some calls of the tail were approved, so were a few just before its first rejection.
    approved = (ends[best] + 1.5 - bad[best]) / (ends[best] + 2)
    margin = math.floor(math.log(_OVERSHOOT) / math.log(approved))
    # A value that more calls have than the margin takes stays, since the rest of them vouch for it.
    kept = order[ends[best] + margin + 1 :]
    yield float(gains[best]), numbers > (numbers[kept[0]] if len(kept) else -np.inf)
