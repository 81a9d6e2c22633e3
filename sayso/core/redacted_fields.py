"""Which fields the policy wants removed from an action: those of every type that the call is, was, or may be of."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from sayso.base.values import JsonObject, levels
from sayso.core.tables import Action, Event
from sayso.policy.expressions import Unevaluable, inputs_of, is_true
from sayso.policy.model import ActionType, Policy, ToolName
from sayso.upstreams.secrets import MASK


def versions_of(tx: Session, action: Action) -> list[JsonObject]:
    """Its arguments as they are, and as they were before each edit or correction."""
    edits = select(Event.data).where(Event.action_id == action.id, Event.type.in_(("edited", "revised")))
    earlier = [data.get("before") for data in tx.scalars(edits)] if action.revision > 1 else []
    earlier += [action.original_arguments] if action.corrects else []
    return [one for one in (action.arguments, *earlier) if isinstance(one, dict)]


def fields_to_redact(policy: Policy, action: Action, versions: Sequence[JsonObject]) -> set[str]:
    specs = [policy.actions[action.action_type]] if action.action_type in policy.actions else []
    candidates = list(policy.types_of(ToolName.parse(action.tool or "")).values())
    if any(spec.redact for spec in candidates):
        for arguments in versions:
            # Slipping past every `match` must not be a way to have a field kept.
            specs += [spec for spec in candidates if _may_match(spec, arguments)] or candidates
    return {name for spec in specs for name in spec.redact}


def _may_match(spec: ActionType, arguments: JsonObject) -> bool:
    try:
        if spec.match is None or is_true(spec.match, args=arguments):
            return True
    except Unevaluable:
        return True
    return any(MASK in level for level in levels(inputs_of(spec.match, args=arguments)))
