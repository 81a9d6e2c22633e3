"""Suggestions as people read them: in words, with their evidence, examples, and the policy that would do the same."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.errors import shorten
from sayso.base.values import Json, JsonObject, is_small, map_leaves
from sayso.base.wire import Wire
from sayso.core.tables import Action, Principal
from sayso.features.trust.assessment import percent
from sayso.features.trust.conditions.learning import Condition
from sayso.features.trust.in_force import IN_FORCE, accepted_as, allowing
from sayso.features.trust.levels import Position
from sayso.features.trust.suggestions import printing
from sayso.features.trust.suggestions.evidence import Trial, trials_of
from sayso.features.trust.suggestions.rounds import rounds_of
from sayso.features.trust.suggestions.trials import Effect
from sayso.features.trust.tables import Sample, Suggestion
from sayso.features.trust.verdicts import hasty_approvals, hasty_warning, undecided_warning
from sayso.policy.earned import PROMOTED_SPOT_CHECK
from sayso.policy.model import ActionType, Policy
from sayso.policy.summary import title_of

_EXAMPLES = 3


class Example(Wire):
    id: str
    arguments: JsonObject | None
    """As proposed, with long texts cut short. Null if they are very large, or have been removed."""
    verdict: str
    """`approved`, `rejected`, `edited` or `undone`."""


class Described(Wire):
    id: str
    effect: Effect
    agent_id: str
    agent: str
    model: str | None
    action_type: str
    title: str
    message: str
    """The condition and its evidence, in a few sentences."""
    condition: Condition
    max_error: float
    delta: float
    spot_check: float
    policy: str
    """YAML that does the same for every agent."""


class SuggestionView(Described):
    verdicts: int
    """On the calls that it covers."""
    agreed: int
    """Of those, the ones approved unchanged or, for a denial, rejected."""
    saved: float
    """The share of the type's reviews that it would have saved, after spot checks."""
    verdicts_needed: int | None
    """About how many more verdicts like these it needs. Null once it can be accepted."""
    obstacle: str | None
    """Why it would have no effect for now."""
    warnings: list[str]
    covered: list[Example]
    not_covered: list[Example]


class AcceptedView(Described):
    accepted_by: str
    accepted_at: datetime
    void: str | None
    """Why it has no effect for now."""


class Suggestions(Wire):
    items: list[SuggestionView]
    """Those that an admin can accept, with the ones that let calls run first."""
    promising: list[SuggestionView]
    """Those that need more verdicts."""
    accepted: list[AcceptedView]


def suggestions(tx: Session, policy: Policy, tenant: str) -> Suggestions:
    ready, promising, hasty = [], [], hasty_approvals(tx, tenant)
    for round in rounds_of(tx, policy, Action.tenant == tenant):
        position = Position.of(tx, policy, round.key.agent_id, round.key.action_type)
        if position.tuning is None or (round.effect == "allow" and never_lifted(position)):
            continue
        tried = list(trials_of(tx, round))
        warnings = [hasty_warning(hasty.get(round.key, []))] if round.effect == "allow" else []
        if passed := [one for one in tried if one.has_passed]:
            ready.append(view_of(tx, policy, position, max(reversed(passed), key=lambda one: one.reach), warnings))
        elif hopeful := [one for one in tried if one.verdicts_needed]:
            nearest = min(hopeful, key=lambda one: one.verdicts_needed or 0)
            promising.append(view_of(tx, policy, position, nearest, warnings))
    in_force = select(Suggestion).join(Principal, Principal.id == Suggestion.agent_id).filter_by(tenant=tenant)
    return Suggestions(
        items=sorted(ready, key=lambda one: (one.effect, -one.verdicts)),
        promising=sorted(promising, key=lambda one: (one.effect, one.verdicts_needed)),
        accepted=[
            accepted_view(tx, policy, one)
            for one in tx.scalars(in_force.where(IN_FORCE).order_by(Suggestion.accepted_at)).all()
        ],
    )


def view_of(
    tx: Session, policy: Policy, position: Position, trial: Trial, warnings: list[str | None]
) -> SuggestionView:
    denies, round = trial.guess.denies, trial.round
    saved = trial.reach * (1 - _spot_check(position.spec, denies=denies))
    undecided = undecided_warning(trial.unjudged, trial.unjudged + len(trial.inside))
    # Calls that people decided the other way show best where the line is.
    outside = sorted(trial.outside, key=lambda one: not round.is_right(one[1]))
    return SuggestionView(
        **_described(tx, policy, position, trial.guess, round.max_error, round.spec.delta),
        message=_message(title_of(policy, position.name, position.spec.tool), trial, saved),
        verdicts=len(trial.inside),
        agreed=trial.right,
        saved=saved,
        verdicts_needed=None if trial.has_passed else trial.verdicts_needed,
        obstacle=None if denies else obstacle_of(position),
        warnings=list(filter(None, [*warnings, undecided, _unreviewed(position) if denies else _shadow(position)])),
        covered=_examples(tx, trial.inside),
        not_covered=_examples(tx, outside),
    )


def accepted_view(tx: Session, policy: Policy, one: Suggestion) -> AcceptedView:
    assert one.accepted_at is not None
    position = Position.of(tx, policy, one.agent_id, one.action_type)
    latest = select(Sample.model).filter_by(agent_id=one.agent_id, action_type=one.action_type)
    void = None
    if accepted_as(one).outdated_by(position.spec):
        void = "The policy has changed this type's tool or its bound since."
    elif not one.denies:
        moved_on = tx.scalar(latest.order_by(Sample.seq.desc()).limit(1)) != one.model
        moved = "The agent's latest call came from another model. This holds only for the model that earned it."
        void = obstacle_of(position) or _shadow(position) or (moved if moved_on else None)
    return AcceptedView(
        **_described(tx, policy, position, one, one.max_error or 0, one.delta or 0),
        message=one.evidence or "",
        accepted_by=one.accepted_by or "",
        accepted_at=one.accepted_at,
        void=void,
    )


def never_lifted(position: Position) -> str | None:
    if position.tuning is None:
        return "The policy no longer gives the agent this action type."
    if position.spec.limits().compliance_blocked or position.spec.approvals > 1:
        return "The policy has people approve each of these calls, and no suggestion lifts that."
    return None


def obstacle_of(position: Position) -> str | None:
    if position.demoted:
        return "The agent has been demoted for this type. An admin must lift that first."
    return never_lifted(position) or position.autonomy_barrier


def _shadow(position: Position) -> str | None:
    is_on = position.spec.shadow or position.agent.settings.shadow
    return "Shadow mode is on, so nothing runs by itself until it is turned off." if is_on else None


def _unreviewed(position: Position) -> str | None:
    said = "It also denies such calls when they would run by themselves, and the evidence leaves those out."
    return None if position.barrier else said


def _spot_check(spec: ActionType, *, denies: bool) -> float:
    return 0 if denies else spec.spot_check or PROMOTED_SPOT_CHECK


def _described(
    tx: Session, policy: Policy, position: Position, one: Suggestion, max_error: float, delta: float
) -> JsonObject:
    assert one.condition is not None, "only a guess that was tried is shown"
    return {
        "id": one.id,
        "effect": "deny" if one.denies else "allow",
        "agent_id": one.agent_id,
        "agent": position.agent.principal.name,
        "model": one.model,
        "action_type": one.action_type,
        "title": title_of(policy, one.action_type, one.tool),
        "condition": one.condition,
        "max_error": max_error,
        "delta": delta,
        "spot_check": _spot_check(position.spec, denies=one.denies),
        "policy": _as_policy(tx, position, one, one.condition),
    }


def _message(title: str, trial: Trial, saved: float) -> str:
    condition, calls, right = trial.condition, len(trial.inside), trial.right
    which = f"{title}, where {' and '.join(condition.main)}" if condition.main else f"{title}, like those seen so far"
    how_many = f"all {calls:,}" if right == calls else f"{right:,} of {calls:,}"
    ended, otherwise = ("rejected", "let through") if trial.guess.denies else ("approved unchanged", "refuse")
    found = f"{which}: {how_many} were {ended}. This would have saved {saved:.0%} of these reviews."
    most = percent(trial.round.max_error, exactly=True)
    if trial.has_passed:
        return f"{found} At most {most} of such calls would be ones you {otherwise}."
    needed = f"about {trial.verdicts_needed or 0:,} more verdicts like these"
    return f"{found} It takes {needed} to show that at most {most} would be ones you {otherwise}."


def _as_policy(tx: Session, position: Position, one: Suggestion, condition: Condition) -> str:
    name, spec = position.name, position.spec
    if one.denies:
        return printing.denying(name, spec, condition)
    if why := never_lifted(position):
        return f"# {why}\n"
    others = [other for other in allowing(tx, one.agent_id, name) if other.id != one.id and other.model == one.model]
    tests = [other.when for other in map(accepted_as, others) if not other.outdated_by(spec)]
    return printing.allowing(name, spec, [*sorted(tests), condition.when], _spot_check(spec, denies=False))


def _examples(tx: Session, verdicts: list[tuple[int, str]]) -> list[Example]:
    def cut_short(leaf: Json) -> Json:
        return shorten(leaf, 200) if isinstance(leaf, str) else leaf

    examples = []
    for seq, ending in verdicts[: -_EXAMPLES - 1 : -1]:
        id, proposed, arguments = tx.execute(
            select(Action.id, Action.original_arguments, Action.arguments).filter_by(seq=seq)
        ).one()
        shown = map_leaves(arguments if proposed is None else proposed, cut_short)
        examples.append(Example(id=id, arguments=shown if is_small(shown) else None, verdict=ending))
    return examples
