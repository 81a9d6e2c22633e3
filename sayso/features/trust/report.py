"""The trust report: for each agent, model and action type, what people made of its calls and what follows."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement
from sqlalchemy.orm import Session

from sayso.base.wire import Wire
from sayso.core import administrative
from sayso.core.tables import Action
from sayso.features.trust.assessment import Assessment, Point, assess, curve
from sayso.features.trust.bound import Bound, verdicts_needed
from sayso.features.trust.calibration import Band, Caution, diagram, too_lenient
from sayso.features.trust.evidence import Evidence, cell_of, pooled
from sayso.features.trust.levels import Position
from sayso.features.trust.verdicts import (
    WRONG,
    History,
    Key,
    hasty_approvals,
    hasty_warning,
    histories,
    undecided_warning,
)
from sayso.policy.earned import PROMOTED_SPOT_CHECK
from sayso.policy.model import Policy
from sayso.policy.summary import EarnedView, title_of

REQUEST = "promote_agent"


class Endings(Wire):
    """Every call, under the first of these that fits it."""

    rejected: int = 0
    edited: int = 0
    undone: int = 0
    withdrawn: int = 0
    """A spot check that was cancelled. It counts as wrong."""
    approved: int = 0
    waiting: int = 0
    undecided: int = 0
    """Expired or cancelled before a verdict."""
    unseen: int = 0
    """Ran by itself, or was skipped."""


class Shadow(Wire):
    of_type: bool
    of_agent: bool
    would_have_run: int
    """Calls that only shadow mode kept from running."""
    wrong: int
    """Of those."""


class TrustRecord(Assessment):
    """The figures of the recommendation count only calls since the last demotion, and that a threshold decides."""

    agent_id: str
    agent: str
    model: str | None
    current: bool
    """This model made the agent's latest call of the type."""
    action_type: str
    title: str
    endings: Endings
    shadow: Shadow
    calls: int
    """Those that `curve` is about: the verdicts, and the calls that nobody saw."""
    policy_threshold: float
    threshold_in_force: float | None
    """Null when no confidence is enough. Shadow mode does not change it."""
    barrier: str | None
    """What keeps every call from running by itself, and that no promotion lifts."""
    spot_check: float
    spot_check_if_promoted: float
    earned: EarnedView | None
    reviews_saved: int | None
    """Of `calls`, by a promotion to `threshold`, after spot checks. Null when there is an `obstacle`."""
    obstacle: str | None
    """Why no promotion can be asked for."""
    request_id: str | None
    """The inbox item of a promotion that waits for an admin."""
    diagram: list[Band]
    curve: list[Point]


def report(tx: Session, policy: Policy, tenant: str, *conditions: ColumnElement[bool]) -> list[TrustRecord]:
    found, hasty = histories(tx, Action.tenant == tenant, *conditions), hasty_approvals(tx, tenant)
    newest_last = sorted(found, key=lambda key: found[key].latest)
    current = {key[:2]: key for key in newest_last}
    requests = {
        (asked["agentId"], asked["actionType"]): request.id
        for request in administrative.waiting(tx, tenant, REQUEST)
        if (asked := request.arguments)
    }
    records = []
    for key in reversed(newest_last):
        position, is_current = Position.of(tx, policy, key.agent_id, key.action_type), current[key[:2]] == key
        record = _record(policy, key, position, found[key], current=is_current)
        record.warnings += _cautions(position, found[key], hasty.get(key, []))
        record.request_id = requests.get(key[:2]) if is_current else None
        records.append(record)
    return sorted(records, key=lambda record: (record.agent.casefold(), record.action_type))


def _record(policy: Policy, key: Key, position: Position, history: History, *, current: bool) -> TrustRecord:
    spec, evidence = position.spec, history.evidence
    bound = Bound(spec.max_error, spec.delta)
    assessment, total = assess(evidence, bound), pooled(evidence)
    if position.level and position.level.evidence_after and assessment.threshold is None:
        assessment.message += " Only calls since its demotion count."
    in_force = None if position.demoted or position.barrier else position.terms.threshold
    saved = 0 if assessment.threshold is None else _reviews_saved(evidence, position, assessment.threshold)
    obstacle = position.barrier or (None if current else "The agent has since moved to another model.")
    if in_force == 0 and not obstacle:
        obstacle = "Every call already runs by itself, so no threshold could save a review."
    if obstacle and assessment.threshold is None:
        assessment.verdicts_needed, assessment.message = None, obstacle
    if not obstacle and saved < 1:
        obstacle = _nothing_to_gain(evidence, bound, assessment, in_force)
    marked = [threshold for threshold in (assessment.threshold, in_force) if threshold is not None]
    return TrustRecord(
        **dict(assessment),
        agent_id=key.agent_id,
        agent=position.agent.principal.name,
        model=key.model,
        current=current,
        action_type=key.action_type,
        title=title_of(policy, key.action_type, spec.tool),
        endings=Endings(**history.endings),
        shadow=Shadow(
            of_type=spec.shadow,
            of_agent=position.agent.settings.shadow,
            would_have_run=history.shadowed.total(),
            wrong=sum(history.shadowed[ending] for ending in WRONG),
        ),
        calls=round(total.right[-1] + total.wrong[-1] + total.unseen[-1]),
        policy_threshold=position.policy_threshold,
        threshold_in_force=in_force,
        barrier=position.barrier,
        spot_check=position.terms.spot_check,
        spot_check_if_promoted=spec.spot_check or PROMOTED_SPOT_CHECK,
        earned=position.view() if current else None,
        reviews_saved=None if obstacle else saved,
        obstacle=obstacle,
        request_id=None,
        diagram=diagram(evidence),
        curve=curve(evidence, bound, *marked),
    )


def _reviews_saved(evidence: Evidence, position: Position, threshold: float) -> int:
    total, terms = pooled(evidence), position.terms
    calls = total.right + total.wrong + total.unseen

    def alone(at: float, spot_check: float) -> float:
        return float(calls[cell_of(at)[0]]) * (1 - spot_check) if at <= position.cap else 0

    today = 0 if position.demoted else alone(terms.threshold, terms.spot_check)
    return round(alone(threshold, position.spec.spot_check or PROMOTED_SPOT_CHECK) - today)


def _nothing_to_gain(evidence: Evidence, bound: Bound, assessment: Assessment, in_force: float | None) -> str:
    if assessment.threshold is None:
        return "The verdicts support no threshold yet."
    needed = None if in_force is None else verdicts_needed(evidence, bound, below=in_force)
    outlook = f" A lower one needs more verdicts like these: about {needed:,}." if needed else ""
    return f"No threshold that the verdicts support would save reviews.{outlook}"


def _cautions(position: Position, history: History, hasty: list[bool]) -> Iterator[Caution]:
    endings = history.endings
    if not (position.demoted or position.barrier):
        yield from too_lenient(history.evidence, position.terms.threshold, position.spec.max_error)
    if message := hasty_warning(hasty):
        yield Caution(code="hasty", message=message)
    shown = endings.total() - endings["unseen"]
    if message := undecided_warning(endings["undecided"] + endings["waiting"], shown):
        yield Caution(code="undecided", message=message)
    watched = position.terms.spot_check or position.spec.shadow or position.agent.settings.shadow or position.demoted
    if pooled(history.evidence).unseen[-1] and position.terms.threshold > 0 and not (watched or position.barrier):
        message = (
            "Calls that run by themselves are never reviewed. Set `spot_check`, or turn shadow mode on for a while."
        )
        yield Caution(code="unseen", message=message)
