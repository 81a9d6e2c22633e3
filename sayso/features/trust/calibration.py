"""Whether an agent's confidence means anything."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

import numpy as np

from sayso.base.wire import Wire
from sayso.features.trust.evidence import THRESHOLDS, Evidence, Numbers, cell_of, estimated_error, pooled

_EDGES = [0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99, math.inf]
_ENOUGH = 20
"""Calls, below which a pattern is too likely to be chance to warn about."""
_Z = 1.96


class Band(Wire):
    """One point of the reliability diagram: the verdicts on calls of about the same confidence."""

    verdicts: int
    claimed: float
    """Their mean confidence."""
    approved: float
    """The share that was approved unchanged and not undone."""
    low: float
    high: float
    """With `low`, a 95% Wilson interval for `approved`."""


class Caution(Wire):
    code: Literal["constant", "uninformative", "overconfident", "hasty", "undecided", "unseen", "lenient"]
    message: str


def diagram(evidence: Evidence) -> list[Band]:
    right, wrong, _ = _by_cell(evidence)
    bands = []
    for start, end in pairwise(_EDGES):
        within = (start <= THRESHOLDS) & (end > THRESHOLDS)
        if verdicts := int((counts := (right + wrong) * within).sum()):
            approved = float(right[within].sum()) / verdicts
            low, high = _wilson(approved, verdicts)
            claimed = float(counts @ THRESHOLDS) / verdicts
            bands.append(Band(verdicts=verdicts, claimed=claimed, approved=approved, low=low, high=high))
    return bands


def cautions(evidence: Evidence) -> Iterator[Caution]:
    right, wrong, unseen = _by_cell(evidence)
    calls, verdicts = right + wrong + unseen, int((right + wrong).sum())
    if calls.sum() >= _ENOUGH and calls.max() >= 0.95 * calls.sum():
        claims = f"{calls.max() / calls.sum():.0%} of the calls claim {THRESHOLDS[calls.argmax()]:g}"
        yield Caution(code="constant", message=f"The confidence says nothing: {claims}, so no threshold can sort them.")
    elif min(right.sum(), wrong.sum()) >= _ENOUGH:
        # The area under the ROC curve: how often a right call claims more than a wrong one.
        ranked = float(wrong @ (right.cumsum() - right / 2) / (right.sum() * wrong.sum()))
        if ranked < 0.55:
            how_often = f"a right call claims more than a wrong one {ranked:.0%} of the time, and chance gives 50%"
            yield Caution(code="uninformative", message=f"The confidence says nothing: {how_often}.")
    if verdicts >= _ENOUGH:
        claimed, approved = float((right + wrong) @ THRESHOLDS) / verdicts, float(right.sum()) / verdicts
        if claimed > _wilson(approved, verdicts)[1] + 0.05:
            gap = f"reviewed calls claim {claimed:.0%} on average, and {approved:.0%} were right"
            yield Caution(code="overconfident", message=f"The agent is overconfident: {gap}.")


def too_lenient(evidence: Evidence, threshold: float, max_error: float) -> Iterator[Caution]:
    """Whether the calls that a threshold lets run are plainly worse than the bound."""
    total, (cell,) = pooled(evidence), cell_of(threshold)
    verdicts, error = int(total.right[cell] + total.wrong[cell]), float(estimated_error(evidence)[cell])
    if verdicts >= _ENOUGH and error > max_error and _wilson(total.wrong[cell] / verdicts, verdicts)[0] > max_error:
        found = f"about {error:.1%} of the calls that meet today's threshold of {threshold:g} are wrong"
        yield Caution(code="lenient", message=f"The bound is {max_error * 100:g}%, and {found}.")


def _by_cell(evidence: Evidence) -> Numbers:
    total = pooled(evidence)
    return np.diff([total.right, total.wrong, total.unseen], prepend=0)


def _wilson(share: float, count: int) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * count)
    spread = _Z * math.sqrt(share * (1 - share) / count + (_Z / (2 * count)) ** 2)
    scale = 1 + _Z**2 / count
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
