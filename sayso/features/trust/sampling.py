"""Reading an agent's trust, and recording how each of its calls came to be reviewed or not."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from sqlalchemy import bindparam, insert, select
from sqlalchemy.orm import Session

from sayso.core.tables import Action
from sayso.db.statements import rows
from sayso.features.trust import in_force
from sayso.features.trust.evidence import THRESHOLDS, cell_of
from sayso.features.trust.tables import Sample, TrustLevel
from sayso.features.trust.verdicts import ENDING
from sayso.policy.earned import Gauge, Trust
from sayso.policy.gate import Outcome, Verdict
from sayso.policy.model import ActionType

_ALWAYS_SHOWN = {"compliance", "autonomy", "shadow", "demoted", "not_automatic"}
"""Reasons that send a call to a person whatever its confidence, and whatever its arguments."""
_BY_CONFIDENCE = {"confident", "spot_check", "below_threshold"}
_LEVELS = select(TrustLevel.action_type, TrustLevel.promotion, TrustLevel.demoted).filter_by(agent_id=bindparam("id"))
_ADD = insert(Sample).values({name: bindparam(name) for name in Sample.__table__.c.keys()}).inline()  # noqa: SIM118
_MODEL = select(Sample.model).filter_by(seq=bindparam("seq"))


def trust_in(tx: Session, agent_id: str, model: str | None, *, any_model: bool = False) -> Trust:
    levels = rows(tx, _LEVELS, id=agent_id)
    promotions = {level.action_type: level.promotion for level in levels if level.promotion}
    return Trust(
        promotions={name: one for name, one in promotions.items() if any_model or one.model == model},
        demotions=frozenset(level.action_type for level in levels if level.demoted),
        suggestions=in_force.for_gate(tx, agent_id, model, any_model=any_model),
    )


def for_new_call(tx: Session, action: Action, model: str | None, types: Iterable[ActionType]) -> Trust:
    trust = trust_in(tx, action.agent_id, model)
    if not (trust.promotions or trust.suggestions or any(spec.spot_check for spec in types)):
        return trust
    picked = select(ENDING).select_from(Action).join(Sample).where(Sample.spot_check)
    last = tx.scalar(picked.where(Action.fingerprint == action.fingerprint).order_by(Action.seq.desc()).limit(1))
    return replace(trust, draw=draw(action.id), spot_check_unpassed=last not in (None, "approved"))


def for_stored_call(tx: Session, action: Action) -> Trust:
    return trust_in(tx, action.agent_id, next((model for (model,) in rows(tx, _MODEL, seq=action.seq)), None))


def draw(action_id: str) -> float:
    """The id's last bits are the operating system's, so nothing predicts them, and a second admission draws alike."""
    return int(action_id[-12:], 16) / 16**12


@lru_cache(1024)
def _threshold_met(confidence: float) -> float:
    return float(THRESHOLDS[cell_of(confidence)[0]])


def store_sample(tx: Session, action: Action, model: str | None, verdict: Verdict) -> None:
    """A call that has no type, or is denied, is no evidence."""
    gauge, code = verdict.gauge, verdict.reason.code
    if gauge is None or verdict.action_type is None or verdict.outcome is Outcome.DENY:
        return
    shown, weight, blind_below = weigh(verdict, gauge)
    rows(
        tx,
        _ADD,
        seq=action.seq,
        agent_id=action.agent_id,
        action_type=verdict.action_type,
        model=model,
        meets=_threshold_met(action.confidence),
        cleared=gauge.cleared,
        shadow=code == "shadow",
        spot_check=code in ("spot_check", "spot_check_again"),
        shown=shown,
        weight=weight,
        blind_below=blind_below,
        suggestion_id=gauge.suggestion if code in ("suggestion", "spot_check") else None,
    )


def weigh(verdict: Verdict, gauge: Gauge) -> tuple[bool, float | None, float]:
    """Returns a sample's `shown`, `weight` and `blind_below`, which say how its verdict counts as evidence."""
    shown, code = verdict.outcome not in (Outcome.RUN, Outcome.SKIP), verdict.reason.code
    if gauge.suggestion:  # No threshold decides such a call, and no further suggestion needs to cover it.
        return shown, None, 0.0
    if not gauge.overlaps and code in _ALWAYS_SHOWN:
        return shown, 1.0, 0.0
    if not gauge.overlaps and code in _BY_CONFIDENCE:
        # A call above the threshold has the lowest chance of review, and one below it is certain of it.
        weight = 1.0 if code == "spot_check" else gauge.terms.spot_check
        return shown, weight, gauge.terms.threshold if gauge.skips else 0.0
    return shown, None, 0.0
