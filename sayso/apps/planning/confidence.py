"""The probability that a call of the deterministic planner is exactly right: a logistic model of how it was found."""

import math

from sayso.apps.planning.talk import Tracked

WEIGHTS = {
    "base": -0.3,
    "closest": 1.42,
    "weakest": -0.07,
    "values": 0.43,
    "worded": -0.68,
    "uncased": -0.45,
    "assumed": -1.03,
}
"""From `python -m bench.dialogues DATA --fit`."""


def signals(tracked: Tracked) -> dict[str, float]:
    held = tracked.held.values()
    worded = [one.value for one in held if one.worded and isinstance(one.value, str)]
    return {
        "base": 1,
        "closest": max(-1, min([2, *(one.lead for one in held)])),
        "weakest": min([3, *(one.fit for one in held)]),
        "values": min(len(held), 6),
        "worded": min(len(worded), 3),
        "uncased": any(value.islower() for value in worded),
        "assumed": any(one.assumed for one in held),
    }


def confidence(tracked: Tracked) -> float:
    """A draft cannot be right as it stands."""
    odds = sum(WEIGHTS[name] * value for name, value in signals(tracked).items())
    return 0 if tracked.call.missing else round(1 / (1 + math.exp(-odds)), 2)
