"""What people find an action by: its subject, whom it is for, and its words."""

import json
from contextlib import suppress

from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import ActionType
from sayso.store.tables import Action
from sayso.values import JsonObject, levels

_SEARCHED_PER_VALUE, _SEARCHED = 1000, 4000
"""Characters. Search is for finding an item, and must not scan megabytes for each."""


def describe(action: Action, spec: ActionType, arguments: JsonObject) -> None:
    """The policy's `subject` wins, so that an agent cannot label a call with one record while it changes another."""
    action.subject_id = label_of(spec.subject, arguments) or action.subject_id
    action.target_user_id = action.target_user_id or label_of(spec.target, arguments)
    names = [action.id, action.action_type, spec.title, action.tool, action.agent_name, action.subject_id]
    values = [item for level in levels(arguments) for item in level[:200] if isinstance(item, str | int | float)]
    words = (str(part)[:_SEARCHED_PER_VALUE] for part in (*names, action.reasoning, *values) if part is not None)
    action.search_text = " ".join(words).casefold()[:_SEARCHED]


def label_of(source: str | None, arguments: JsonObject) -> str | None:
    with suppress(Unevaluable):
        if source and (value := evaluate(source, args=arguments)) is not None:
            return (value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))[:256]
    return None
