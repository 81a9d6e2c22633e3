"""What an agent is told about an action, in words that a model will pass on truthfully."""

import json

from mcp import types

from sayso.base.values import JsonObject
from sayso.core import notes
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.core.views import reason_of, request_view
from sayso.upstreams.replies import Answer

_CHECK = "Call sayso_get_action with this actionId to learn the outcome."
_SAYS = {
    State.PENDING_APPROVAL: (
        "This has NOT been done: it is waiting for a person. {reason} Tell the user that it is awaiting approval, "
        "not that it is done. It will run by itself if approved, so do not call again. " + _CHECK
    ),
    State.QUEUED: "This is cleared to run and has not run yet. Do not call again. " + _CHECK,
    State.EXECUTING: "This is running now. Do not call again. " + _CHECK,
    State.EXECUTED: "This has been done.",
    State.GENERATED: "This has NOT been done: its request was generated, for someone else to send. Nothing was sent.",
    State.FAILED: "This was not done: it failed. {error}",
    State.UNKNOWN: (
        "Nobody knows yet whether this happened. {error} Do not try again, or it may happen twice. Tell the user "
        "that the outcome is unknown and that a person has been asked to check."
    ),
    State.STALE: "This was not done. {error} Read the record again, and call again only if that is still right.",
    State.EXPIRED: "This was not done: it expired before it could run.",
    State.REJECTED: "This was not done: {person} rejected it. Do not try the same call again.",
    State.CANCELLED: "This was withdrawn, and not done.",
    State.DENIED: "This was not done, because it is not allowed. Do not try to get around that. {reason}",
    State.SKIPPED: "This was not done, and nobody will review it. {reason} Tell the user that it was skipped.",
    State.NOT_APPLICABLE: "This was delivered to the inbox.",
}
_SAYS_TO_CALLER = _SAYS | {
    State.PENDING_APPROVAL: (
        "This has NOT been done: it is waiting for a person. {reason} Tell the user that it is awaiting approval, "
        "not that it is done. It is your own tool, so it will not run by itself: once it is approved, make the same "
        "call again. " + _CHECK
    ),
    State.QUEUED: (
        "This is cleared to run and has NOT been done. It is your own tool, so it runs only if you make the same call "
        "again before it expires."
    ),
    State.EXECUTING: "You took this to run it, and have not reported how it ended. Do not call again.",
    State.STALE: "This was not done. {error} Read that again, and call again only if the call is still right.",
}
_TOOL_ERROR = "The tool reported an error, and may have done part of its work. Check before you try again. {error}"
_EARLIER_TOOL_ERROR = " On an earlier attempt the tool reported an error, and may have done part of its work."
_AFTER_A_RESTORE = (
    "Sayso's database was restored from a backup, so this may have run although it is now {state}. Do not call again. "
    "Tell the user that a person has to check."
)
_NOT_IN_DOUBT = (State.EXECUTED, State.GENERATED, State.UNKNOWN)


def verdict(action: Action, *, repeat: bool = False) -> JsonObject:
    state = action.execution_status
    partly = action.may_have_partly_run and state is not State.EXECUTED
    tool_erred = partly and state is State.FAILED and action.answer is not None
    usual = (_SAYS_TO_CALLER if action.run_by_caller else _SAYS)[state]
    says = _TOOL_ERROR if tool_erred else usual + (_EARLIER_TOOL_ERROR if partly else "")
    message = says.format(reason=reason_of(action).message, error=action.error or "", person=action.decided_by)
    if "restored" in (action.warnings or {}) and state not in _NOT_IN_DOUBT:
        message = _AFTER_A_RESTORE.format(state=state.replace("_", " "))
    said: JsonObject = {"status": state.value, "actionId": action.id}
    if action.held:
        message += f" It is held: {action.held}"
    if action.is_asking:
        message += " The tool has asked a question, and a person has to answer it first."
    if state is State.PENDING_APPROVAL and action.review.approvals > 1:
        message += f" It needs {action.review.approvals} approvals, and has {len(action.voters)}."
    if repeat:
        message = f"You made this call before, and it was not made again. {message}"
        said["repeat"] = True
    if action.original_arguments is not None:
        message += " A person edited the arguments: `arguments` has them as they now are."
        said |= {"edited": True, "arguments": action.arguments}
    if action.correction_id:
        message += " A person has put a corrected copy in its place, so do not call again. Call sayso_get_action with"
        message += " the `correctionId` to learn its outcome."
        said["correctionId"] = action.correction_id
    if action.notes:
        message = " ".join([message, *notes.in_words(action)])
        said["notes"] = action.notes
    if note := notes.of_verdict(action):
        said["note"] = note
    if action.error:
        said["error"] = action.error
    if action.answer and state is State.EXECUTED:
        said["result"] = Answer(action.answer).value
    if state is State.GENERATED and (request := request_view(action)):
        said["request"] = request.model_dump()
    return said | {"message": message}


def as_result(value: JsonObject) -> types.CallToolResult:
    """Even a refusal is not marked as an error: some agent frameworks answer an error by making the model try again."""
    text = types.TextContent(text=json.dumps(value, ensure_ascii=False))
    return types.CallToolResult(content=[text], structured_content=value)


def with_notice(reply: types.CallToolResult, notice: str) -> types.CallToolResult:
    """Some hosts show a model only the structured content. A verdict's has room for it, and a tool's own may not."""
    said = reply.structured_content
    if isinstance(said, dict) and said.keys() >= {"status", "actionId", "message"}:
        noted = as_result(said | {"message": f"{said['message']} {notice}"})
        return reply.model_copy(
            update={"content": [*noted.content, *reply.content[1:]], "structured_content": noted.structured_content}
        )
    return reply.model_copy(update={"content": [*reply.content, types.TextContent(text=notice)]})


def as_error(message: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True)
