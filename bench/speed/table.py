"""The figures of each kind of work, against their target."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

HEADER = "| Work | Sayso | Baseline | Ratio (range) | Target | Met |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Target:
    limit: float
    at_least: bool = False
    of_ratio: bool = True
    """It bounds the median ratio. Otherwise it bounds Sayso's own figure, in every round."""


@dataclass(frozen=True)
class Row:
    work: str
    unit: str
    target: Target | None
    ours: Sequence[float]
    """A figure for each round, as in `theirs`."""
    theirs: Sequence[float] = ()
    baseline: str = ""

    def __str__(self) -> str:
        ours = f"{_number(median(self.ours))} {self.unit}"
        if self.theirs:
            theirs = f"{_number(median(self.theirs))} {self.unit}, {self.baseline}"
            figures = [ours, theirs, f"{median(self._ratios):.2f} {_range(self._ratios)}"]
        else:
            figures = [f"{ours} {_range(self.ours)}" if len(self.ours) > 1 else ours, "", ""]
        return f"| {' | '.join([self.work, *figures, *self._verdict()])} |"

    @property
    def _ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]

    def _verdict(self) -> tuple[str, str]:
        if (target := self.target) is None:
            return "", ""
        judged, unit = ([median(self._ratios)], "times") if target.of_ratio else (list(self.ours), self.unit)
        met = min(judged) >= target.limit if target.at_least else max(judged) <= target.limit
        return f"{'at least' if target.at_least else 'at most'} {target.limit:g} {unit}", "yes" if met else "**no**"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _range(values: Sequence[float]) -> str:
    return f"({_number(min(values))} to {_number(max(values))})"
