"""What people find an action by: its subject, whom it is for, and its words."""

import json
from contextlib import suppress

from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.model import ActionType
from sayso.store import search
from sayso.store.tables import Action
from sayso.values import JsonObject, levels


def describe(action: Action, spec: ActionType, arguments: JsonObject) -> None:
    """The policy's `subject` wins, so that an agent cannot label a call with one record while it changes another."""
    action.subject_id = label_of(spec.subject, arguments) or action.subject_id
    action.target_user_id = action.target_user_id or label_of(spec.target, arguments)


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
