"""What a body of verdicts supports, in figures and in words. A file and the server get the same."""

import math
from functools import lru_cache

import numpy as np

from sayso.base.wire import Wire
from sayso.features.trust.bound import Bound, recommend, supported, verdicts_needed
from sayso.features.trust.calibration import Caution, cautions
from sayso.features.trust.evidence import THRESHOLDS, Evidence, cell_of, estimated_error, pooled, tally


class Assessment(Wire):
    threshold: float | None
    """The lowest that is shown to keep the bound. Null when none is."""
    max_error: float
    delta: float
    verdicts: int
    wrong: int
    """Of the verdicts, those edited, rejected or undone."""
    automated: float | None
    """The share of calls that would run alone at `threshold`."""
    error: float | None
    """The estimated share of those that would be wrong."""
    verdicts_needed: int | None
    """About how many more like these would support a threshold. Null if one is supported, or no number would do."""
    message: str
    warnings: list[Caution]


class Point(Wire):
    """What one threshold would have done."""

    threshold: float
    automated: float
    error: float | None
    """Null where the verdicts cannot tell."""
    supported: bool


def assess(evidence: Evidence, bound: Bound) -> Assessment:
    total, threshold = pooled(evidence), recommend(evidence, bound)
    verdicts = int(total.right[-1] + total.wrong[-1])
    needed = automated = error = None
    if threshold is not None:
        (point,) = (point for point in curve(evidence, bound, threshold) if point.threshold == threshold)
        automated, error = point.automated, point.error
        message = f"At a threshold of {threshold:g}, {percent(automated)} of calls would run alone. {promise(bound)}"
    elif not verdicts:
        needed = fewest_verdicts(bound)
        message = f"There are no verdicts yet. It takes at least {needed:,}, all of them approvals."
    elif needed := verdicts_needed(evidence, bound):
        message = f"There is too little evidence. A threshold needs more verdicts like these: about {needed:,}."
    elif math.isnan(estimated_error(evidence)[-1]):
        message = "Too many calls ran or were skipped with no chance of review, so nothing is known of their error."
    else:
        most = percent(bound.max_error, exactly=True)
        message = f"The error so far is not below {most} at any threshold, so more verdicts like these will not help."
    return Assessment(
        threshold=threshold,
        max_error=bound.max_error,
        delta=bound.delta,
        verdicts=verdicts,
        wrong=int(total.wrong[-1]),
        automated=automated,
        error=error,
        verdicts_needed=needed,
        message=message,
        warnings=list(cautions(evidence)),
    )


def curve(evidence: Evidence, bound: Bound, *also: float) -> list[Point]:
    """A point for each threshold that takes in more calls than the one above it, and for `also`. Strictest first."""
    total = pooled(evidence)
    calls, errors, passed = (
        total.right + total.wrong + total.unseen,
        estimated_error(evidence),
        supported(evidence, bound),
    )
    return [
        Point(
            threshold=THRESHOLDS[cell],
            automated=calls[cell] / max(calls[-1], 1),
            error=None if math.isnan(errors[cell]) else errors[cell],
            supported=bool(passed[cell]),
        )
        for cell in np.union1d(np.flatnonzero(np.diff(calls, prepend=0)), cell_of(also))
    ]


@lru_cache
def fewest_verdicts(bound: Bound) -> int:
    """Returns how many verdicts a flawless record needs, at the confidence that is quickest to support."""
    return 1 + (verdicts_needed([tally([0.95], right=1, wrong=0)], bound) or 0)


def promise(bound: Bound) -> str:
    sure, most = percent(1 - bound.delta, exactly=True), percent(bound.max_error, exactly=True)
    return f"With {sure} certainty, at most {most} of them would have been edited or rejected."


def percent(share: float, *, exactly: bool = False) -> str:
    return f"{round(100 * share, 6 if exactly else 2 if share < 0.01 else 1):g}%"
