"""High urgency is kept for a reason that the card can name."""

from sayso.core.states import Kind, Urgency
from sayso.core.tables import Action
from sayso.policy.gate import Outcome, Verdict

_BY_REASON = {
    "rule": "a rule stopped it",
    "compliance": "a person must always decide this",
    "untyped": "the policy does not cover it",
    "below_threshold": "the agent is unsure",
    "rejected_before": "it was rejected before",
    "unevaluable": "it could not be checked",
    "context": "it could not be checked",
    "masked": "it could overwrite a secret",
    "protected": "it touches what governs the agent",
    "tool_changed": "its tool has changed",
    "misfit": "the policy does not fit its tool",
}


def is_urgent(verdict: Verdict, confidence: float) -> bool:
    """An agent that states no confidence has not said that it is unsure."""
    is_unsure = verdict.outcome is Outcome.REVIEW and verdict.reason.code == "below_threshold" and confidence > 0
    is_flagged = verdict.outcome is Outcome.DELIVER and verdict.reason.code == "rule"
    return is_unsure or is_flagged or verdict.outcome is Outcome.REQUIRE_REVIEW


def why_urgent(action: Action) -> str | None:
    if action.kind is None or action.urgency is not Urgency.HIGH:
        return None
    if action.kind is Kind.INFORMATIONAL:
        return "it needs attention"
    if action.review.escalate_after and action.escalate_at is None:
        return "it has waited too long"
    has_own_reason = action.reason.code != "below_threshold" or action.confidence > 0
    own = _BY_REASON.get(action.reason.code) if has_own_reason else None
    return own or ("it came back for a new decision" if action.revision > 1 else None)
