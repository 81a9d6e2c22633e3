"""What an agent has earned or lost, as the gate is told it. sayso/features/trust decides it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sayso.base.values import JsonObject
from sayso.base.wire import Wire
from sayso.policy.expressions import Unevaluable, is_true
from sayso.policy.model import ActionType

PROMOTED_SPOT_CHECK = 0.05
"""For a type that sets none: without spot checks, nothing would show that a promotion has gone wrong."""


class Promotion(Wire, frozen=True):
    """An admin's exception to a threshold of the policy, as the policy then stood."""

    threshold: float
    model: str | None
    tool: str | None
    policy_threshold: float
    max_error: float
    delta: float

    def outdated_by(self, spec: ActionType, policy_threshold: float) -> bool:
        stricter = policy_threshold > self.policy_threshold or spec.max_error < self.max_error
        return stricter or spec.delta < self.delta or spec.tool != self.tool


@dataclass(frozen=True)
class Accepted:
    """A suggestion that an admin has accepted for one agent."""

    id: str
    action_type: str
    denies: bool
    when: str
    tool: str
    max_error: float
    delta: float

    def outdated_by(self, spec: ActionType) -> bool:
        stricter = spec.max_error < self.max_error or spec.delta < self.delta
        return spec.tool != self.tool or (stricter and not self.denies)


def covers(when: str, scope: JsonObject) -> bool:
    """A suggestion does not cover a call for which its test has no value."""
    try:
        return is_true(when, **scope)
    except Unevaluable:
        return False


@dataclass(frozen=True)
class Terms:
    """On which one agent's calls of one type run by themselves."""

    threshold: float
    spot_check: float
    promoted: bool


@dataclass(frozen=True)
class Gauge:
    """How one call measured up, whatever else decided it."""

    terms: Terms
    cleared: bool
    """Its confidence was enough."""
    skips: bool
    """A call whose confidence is not enough is dropped."""
    overlaps: bool
    suggestion: str | None = None
    """The accepted suggestion that covers it, where its confidence was not enough."""

    @property
    def may_run(self) -> bool:
        return self.cleared or self.suggestion is not None


@dataclass(frozen=True)
class Trust:
    promotions: Mapping[str, Promotion] = field(default_factory=dict)
    """By action type. Only those earned by the model that makes this call."""
    demotions: frozenset[str] = frozenset()
    draw: float = 1.0
    """Uniform on [0, 1) for a new call, which is spot-checked if this is below the rate. It is never drawn again."""
    spot_check_unpassed: bool = False
    """This very call was picked for a spot check before, and was not approved as it stood."""
    overlaps: bool = False
    """The call is of several types at once. No evidence covers such calls, so no promotion does."""

    suggestions: Sequence[Accepted] = ()
    """Those that allow are only the ones earned by the model that makes this call."""

    def suggestion_for(self, name: str, spec: ActionType, scope: JsonObject, *, denies: bool) -> str | None:
        for one in self.suggestions:
            fits = (one.action_type, one.denies) == (name, denies) and (denies or not self.overlaps)
            if fits and not one.outdated_by(spec) and covers(one.when, scope):
                return one.id
        return None

    def terms(self, name: str, spec: ActionType, threshold: float, cap: float) -> Terms:
        """`threshold` and `cap` are the policy's, for this agent. A cap below the threshold means never alone."""
        if (promotion := self.promotions.get(name)) is None:
            return Terms(threshold, spec.spot_check, promoted=False)
        if self.overlaps or cap < threshold or promotion.outdated_by(spec, threshold):
            # After a demotion, what was earned can be the stricter of the two.
            return Terms(max(threshold, promotion.threshold), spec.spot_check, promoted=False)
        return Terms(promotion.threshold, spec.spot_check or PROMOTED_SPOT_CHECK, promoted=True)
