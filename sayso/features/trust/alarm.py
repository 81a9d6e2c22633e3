"""Noticing that calls which run alone have become worse than their bound.

This is the Shiryaev-Roberts procedure: a new bet against the agent starts at every call, so a long good record does not
delay the alarm.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

AVERAGE_RUN_LENGTH = 2000
"""While the bound holds, at least this many calls are checked, on average, before a false alarm."""
_ODDS_RATIOS = np.array([2.0, 4.0, 10.0, 40.0])
"""How much worse the bets suppose that the agent has become."""


def alarms(wrong: ArrayLike, max_error: float) -> NDArray[np.bool_]:
    """Says for each call, in order along the last axis, whether those up to it show an error above `max_error`."""
    outcomes = np.asarray(wrong, dtype=float)[..., None]
    steps = outcomes * np.log(_ODDS_RATIOS) - np.log1p(max_error * (_ODDS_RATIOS - 1))
    so_far = steps.cumsum(axis=-2)
    held = so_far + np.logaddexp.accumulate(steps - so_far, axis=-2)
    return np.asarray(np.logaddexp.reduce(held, axis=-1) >= np.log(AVERAGE_RUN_LENGTH * len(_ODDS_RATIOS)))


def worst_stretch(wrong: Sequence[bool], max_error: float) -> Sequence[bool]:
    """The last calls that most exceed twice `max_error`, to tell a person why the alarm rang."""
    excess = (np.array(wrong[::-1]) - min(2 * max_error, (1 + max_error) / 2)).cumsum()
    return wrong[-1 - int(excess.argmax()) :]
