"""A verdict, with all that the tool answered."""

from mcp import types

from sayso.base.values import JsonObject
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.gateway.verdicts import as_result
from sayso.policy.observing import text_says_more
from sayso.upstreams.replies import Answer


def with_answer(said: JsonObject, action: Action) -> types.CallToolResult:
    """Adds to the verdict `said` what its `result` or `error` cannot hold. Images, files and links follow it."""
    if not action.answer or action.execution_status not in (State.EXECUTED, State.FAILED):
        return as_result(said)
    answer, structured = Answer(action.answer), action.answer.get("structuredContent")
    more: JsonObject = {} if structured is None else {"result": structured}
    if structured is not None and text_says_more(answer.wire):
        more["text"] = answer.text
    if structured is None and action.execution_status is State.FAILED and answer.text not in ("", action.error):
        more["text"] = answer.text
    if attachments := answer.attachments:
        more["attachments"] = list(map(_without_bytes, attachments))
    reply = as_result(said | more)
    own = types.CallToolResult.model_validate({"content": attachments, "_meta": answer.wire.get("_meta")})
    return reply.model_copy(update={"content": [*reply.content, *own.content], "meta": own.meta})


def _without_bytes(block: JsonObject) -> JsonObject:
    """Some hosts show a model only the structured content, so the verdict says what came with it."""
    about = block | block.get("resource", {})
    return {key: about[key] for key in ("type", "mimeType", "uri", "name") if key in about}
