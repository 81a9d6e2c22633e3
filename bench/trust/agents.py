"""Simulated agents, whose true error at every threshold is known."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sayso.features.trust.evidence import THRESHOLDS, Numbers, cell_of

_STEPS = 200_000
_CLAIMS = ((np.arange(_STEPS) + 0.5) / _STEPS) ** (1 / 8)
"""Equally likely confidences, in rising order, spread like Beta(8, 1)."""


@dataclass(frozen=True)
class SimulatedAgent:
    name: str
    error_at: Callable[[Numbers], Numbers]
    """The chance that a call with this confidence is wrong."""

    def calls(self, random: np.random.Generator, *shape: int) -> tuple[Numbers, NDArray[np.bool_]]:
        confidence = random.beta(8, 1, shape)
        return confidence, random.random(shape) < self.error_at(confidence)

    @cached_property
    def _errors(self) -> Numbers:
        """Of all the calls from each of `_CLAIMS` up, and last of no calls."""
        return np.append(self.error_at(_CLAIMS)[::-1].cumsum()[::-1] / np.arange(_STEPS, 0, -1), 0)

    def error(self, threshold: Numbers) -> Numbers:
        return np.asarray(self._errors[np.searchsorted(_CLAIMS, threshold)])

    def best_threshold(self, max_error: float) -> float:
        return float(np.append(_CLAIMS, np.inf)[np.argmax(self._errors <= max_error)])


def automated(threshold: Numbers) -> Numbers:
    return np.asarray(1 - np.minimum(threshold, 1) ** 8)


def at_or_above(confidence: Numbers, chosen: NDArray[np.bool_]) -> Numbers:
    """For each run, how many of its chosen calls meet each threshold."""
    runs, width = len(confidence), len(THRESHOLDS)
    places = np.nonzero(chosen)[0] * width + cell_of(confidence[chosen])
    return np.bincount(places, minlength=runs * width).reshape(runs, width).cumsum(axis=1, dtype=float)


def flat(name: str, error: float) -> SimulatedAgent:
    return SimulatedAgent(name, lambda confidence: np.full_like(confidence, error))


CALIBRATED = SimulatedAgent("calibrated", lambda confidence: 1 - confidence)
STEADY = [
    CALIBRATED,
    SimulatedAgent("overconfident", lambda confidence: 1 - confidence**3),
    flat("uninformative, 11% wrong", 1 / 9),
    flat("uninformative, 5.1% wrong", 0.051),
    flat("uninformative, 2% wrong", 0.02),
]
WORST_WHEN_SUREST = SimulatedAgent("worst when surest", lambda confidence: np.where(confidence >= 0.95, 0.2, 0.01))
DRIFTS = [
    SimulatedAgent("does not drift", CALIBRATED.error_at),
    SimulatedAgent("becomes overconfident", STEADY[1].error_at),
    flat("becomes 25% wrong", 0.25),
    flat("becomes 50% wrong", 0.5),
]
