"""The call that undoes an action, by its type's `undo`."""

from sayso.base.errors import Conflict
from sayso.base.values import JsonObject
from sayso.core.tables import Action
from sayso.core.views import undo_of
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.gate import Call
from sayso.policy.model import Policy, ToolName
from sayso.policy.watch import Reading
from sayso.upstreams.replies import Answer


def undoing_call(policy: Policy, action: Action) -> Call:
    if (undo := undo_of(policy, action)) is None:
        raise Conflict("Only an executed action, whose type has an `undo` and whose contents are kept, can be undone.")
    scope = Answer(action.answer or {"content": []}).scope(action.arguments or {})
    scope["baseline"] = _fields(action.baseline)
    try:
        if isinstance(undo.arguments, str):
            arguments = evaluate(undo.arguments, **scope)
        else:
            arguments = {name: evaluate(source, **scope) for name, source in undo.arguments.items()}
    except Unevaluable as error:
        raise Conflict(f"The policy's `undo` does not fit this action: {error}.") from None
    if not isinstance(arguments, dict):
        raise Conflict("The policy's `undo` must give a map of arguments.")
    return Call(policy.tool_of(undo, ToolName.parse(action.tool or "")), arguments, confidence=1.0)


def _fields(baseline: Reading | None) -> JsonObject | None:
    """What was watched, by field. Where that is the whole result, its fields can be named directly too."""
    if baseline is None or baseline.values is None:
        return None
    shown = baseline.shown()
    return (shown["result"] if isinstance(shown.get("result"), dict) else {}) | shown
