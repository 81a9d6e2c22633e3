"""What people find an action by: its subject, whom it is for, and its words."""

import json
from contextlib import suppress

from sayso.base.values import JsonObject, levels
from sayso.core import search
from sayso.core.tables import Action
from sayso.core.transitions import Changes
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import ActionType


def labels(action: Action, spec: ActionType, arguments: JsonObject) -> Changes:
    """The policy's `subject` wins, so that an agent cannot label a call with one record while it changes another."""
    return {
        "subject_id": label_of(spec.subject, arguments) or action.subject_id,
        "target_user_id": action.target_user_id or label_of(spec.target, arguments),
    }


def words_of(action: Action, title: str | None = None) -> str:
    """`title` is that of its type."""
    names = [action.id, action.action_type, title, action.tool, action.agent_name, action.subject_id]
    held = levels([*names, action.reasoning, action.arguments, action.content])
    return search.distinct_words(str(item) for level in held for item in level if isinstance(item, str | int | float))


def label_of(source: str | None, arguments: JsonObject) -> str | None:
    with suppress(Unevaluable):
        if source and (value := evaluate(source, args=arguments)) is not None:
            return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:256]
    return None
