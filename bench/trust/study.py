"""The three experiments. Each returns the rows of its table."""

from collections.abc import Callable

import numpy as np

from bench.trust.agents import CALIBRATED, SimulatedAgent, at_or_above, automated
from sayso.features.trust.alarm import alarms
from sayso.features.trust.bound import Bound, lowest
from sayso.features.trust.evidence import THRESHOLDS, Numbers, Tally

BOUND = Bound(max_error=0.05, delta=0.05)
SPOT_CHECK, FIXED = 0.05, 0.95

Row = dict[str, str | float | None]
Method = Callable[[list[Tally]], Numbers]


def _sayso(evidence: list[Tally]) -> Numbers:
    return lowest(evidence, BOUND)


def _naive(evidence: list[Tally]) -> Numbers:
    """The lowest threshold at which the verdicts so far are within the bound."""
    right, wrong = np.sum([part.right for part in evidence], 0), np.sum([part.wrong for part in evidence], 0)
    within = (right > 0) & (wrong <= BOUND.max_error * (right + wrong))
    return np.asarray(np.where(within, THRESHOLDS, np.inf).min(axis=-1))


def _unweighted(evidence: list[Tally]) -> Numbers:
    return _sayso([Tally(part.right, part.wrong, 0 * part.unseen) for part in evidence])


def steady(agent: SimulatedAgent, random: np.random.Generator, runs: int, verdicts: int, every: int) -> list[Row]:
    """Every call is reviewed, and the report is read again and again."""
    methods: dict[str, Method] = {
        "Sayso": _sayso,
        "naive": _naive,
        f"fixed {FIXED}": lambda _: np.full(runs, FIXED),
        "best possible": lambda _: np.full(runs, agent.best_threshold(BOUND.max_error)),
    }
    right, wrong, none = np.zeros((3, runs, len(THRESHOLDS)))
    looks = []
    for _ in range(verdicts // every):
        confidence, is_wrong = agent.calls(random, runs, every)
        right, wrong = right + at_or_above(confidence, ~is_wrong), wrong + at_or_above(confidence, is_wrong)
        looks.append([method([Tally(right, wrong, none)]) for method in methods.values()])
    return _scores(agent, list(methods), np.array(looks))


def sampled(agent: SimulatedAgent, random: np.random.Generator, runs: int, calls: int, every: int) -> list[Row]:
    """Calls below the fixed threshold are reviewed, and the others only when spot-checked."""
    methods: dict[str, Method] = {"Sayso": _sayso, "Sayso without weights": _unweighted, "naive": _naive}
    counts = np.zeros((6, runs, len(THRESHOLDS)))
    looks = []
    for _ in range(calls // every):
        confidence, wrong = agent.calls(random, runs, every)
        below, drawn = confidence < FIXED, random.random(wrong.shape) < SPOT_CHECK
        checked, unseen = ~below & drawn, ~below & ~drawn
        kinds = [below & ~wrong, below & wrong, below & unseen, checked & ~wrong, checked & wrong, unseen]
        counts += [at_or_above(confidence, kind) for kind in kinds]
        evidence = [Tally(counts[0], counts[1], counts[2], SPOT_CHECK), Tally(counts[3], counts[4], counts[5])]
        looks.append([method(evidence) for method in methods.values()])
    return _scores(agent, list(methods), np.array(looks))


def _scores(agent: SimulatedAgent, methods: list[str], looks: Numbers) -> list[Row]:
    """`looks` has thresholds by [look, method, run]."""
    best = float(automated(np.array(agent.best_threshold(BOUND.max_error))))
    return [
        {
            "agent": agent.name,
            "method": method,
            "ever broken": float((agent.error(looks[:, index]) > BOUND.max_error).any(axis=0).mean()),
            "automated": (share := float(automated(looks[-1, index]).mean())),
            "of the best": share / best if best else None,
        }
        for index, method in enumerate(methods)
    ]


def drifting(after: SimulatedAgent, random: np.random.Generator, runs: int, verdicts: int, calls: int) -> Row:
    """A calibrated agent is promoted, runs `calls` calls as before, and then runs as many as `after`."""
    passed, wrong_passed, errors, early = [], [], [], 0
    for _ in range(runs):
        confidence, wrong = CALIBRATED.calls(random, 1, verdicts)
        right_at, wrong_at = at_or_above(confidence, ~wrong), at_or_above(confidence, wrong)
        threshold = _sayso([Tally(right_at, wrong_at, 0 * right_at)])[0]
        errors.append(float(after.error(threshold)))
        first, second = CALIBRATED.calls(random, calls), after.calls(random, calls)
        confidence, wrong = np.append(first[0], second[0]), np.append(first[1], second[1])
        cleared = confidence >= threshold
        checked = cleared & (random.random(2 * calls) < SPOT_CHECK)
        rung = np.flatnonzero(checked)[alarms(wrong[checked], BOUND.max_error)]
        if len(rung) and rung[0] < calls:
            early += 1
        elif len(rung):
            alone = (cleared & ~checked)[calls : rung[0]]
            passed.append(int(alone.sum()))
            wrong_passed.append(int((alone & wrong[calls : rung[0]]).sum()))
    # A run that was never demoted counts as the longest, so that it cannot flatter the quantiles.
    never = [np.inf] * (runs - early - len(passed))

    def quantile(counts: list[int], share: float) -> str:
        found = np.quantile(counts + never, share, method="inverted_cdf")
        return f"{found:,.0f}" if np.isfinite(found) else "never"

    return {
        "agent": after.name,
        "error after": float(np.mean(errors)),
        "demoted before": early / runs,
        "demoted after": len(passed) / (runs - early),
        "calls passed, median": quantile(passed, 0.5),
        "95th percentile": quantile(passed, 0.95),
        "wrong calls passed, median": quantile(wrong_passed, 0.5),
    }
