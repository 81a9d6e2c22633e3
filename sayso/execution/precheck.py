"""The reads around a write: its context and pre-check before it, and `verify` after one that got no answer."""

from sayso.clock import now
from sayso.errors import Invalid, Unavailable, shorten
from sayso.policy.context import Context
from sayso.policy.expressions import Unevaluable, holds
from sayso.policy.model import ActionType, PreCheck, ToolName
from sayso.policy.watch import Reading, Target, read_arguments, watch_entries, watched_values
from sayso.runtime import Runtime
from sayso.upstreams.pool import UnknownTool
from sayso.upstreams.replies import Answer
from sayso.values import JsonObject, digest, storable

Answers = dict[str, Answer]
"""Reads that have just been made, for several pre-checks to share."""


class ReadFailed(Unavailable):
    code = "pre_check_failed"


class ReadRefused(ReadFailed):
    """The upstream did answer, so asking again is unlikely to help."""


def target_of(rt: Runtime, tool: ToolName, check: PreCheck, arguments: JsonObject) -> Target:
    try:
        asked = read_arguments(check, arguments)
    except Unevaluable as error:
        raise Invalid(f"The pre-check cannot tell which record this call changes: {error}.") from None
    return Target(tool=str(rt.policy.tool_of(check, tool)), arguments=asked, watch=watch_entries(check, arguments))


async def take_baseline(rt: Runtime, tenant: str, tool: ToolName, spec: ActionType, args: JsonObject) -> Reading | None:
    """A reading outside an attempt, which has no slot of the upstream's yet."""
    if spec.pre_check is None:
        return None
    async with (await rt.upstreams.get(tenant, tool)).connection.slots.hold(tenant):
        return await take_reading(rt, tenant, tool, spec, args)


async def take_reading(
    rt: Runtime, tenant: str, tool: ToolName, spec: ActionType, args: JsonObject, answers: Answers | None = None
) -> Reading | None:
    """What the call would overwrite, as of now. None when its type has no pre-check."""
    if (check := spec.pre_check) is None:
        return None
    target = target_of(rt, tool, check, args)
    answers, asked = {} if answers is None else answers, digest(target.tool, target.arguments)
    if asked not in answers:
        answers[asked] = await _read(rt, tenant, ToolName.parse(target.tool), target.arguments, spec)
    scope = (answer := answers[asked]).scope(args)
    try:
        if _is_absent(check, scope):
            return Reading(target=target, values=None, taken_at=now())
        if answer.is_error or (check.failed_when and holds(check.failed_when, **scope)):
            raise ReadRefused(f"The pre-check {target.tool} answered with an error: {shorten(answer.text, 1000)}")
        return Reading(target=target, values=watched_values(target.watch, scope), taken_at=now())
    except Unevaluable as error:
        raise ReadRefused(f"The pre-check {target.tool} gave an unexpected result: {error}.") from None


async def read_contexts(rt: Runtime, tenant: str, types: dict[str, ActionType], args: JsonObject) -> list[Context]:
    """One for each of the types that has a `context`, with an error in place of a value if it could not be read."""
    contexts = []
    for name, spec in types.items():
        if read := spec.context:
            tool, value, error = rt.policy.tool_of(read, ToolName.parse(spec.tool or "")), None, None
            try:
                answer = await _read(rt, tenant, tool, read_arguments(read, args), spec, "context")
                if answer.is_error or (read.failed_when and holds(read.failed_when, **answer.scope(args))):
                    raise ReadFailed(f"The context {tool} answered with an error: {shorten(answer.text, 1000)}")
                value = answer.value
            except (Unavailable, Unevaluable) as failure:
                error = storable(str(failure))
            contexts.append(Context(action_type=name, tool=str(tool), value=value, error=error, taken_at=now()))
    return contexts


async def effect_found(rt: Runtime, tenant: str, tool: ToolName, spec: ActionType, args: JsonObject) -> bool:
    """False proves nothing: the read may have failed, or the call may be yet to land."""
    if (verify := spec.verify) is None:
        return False
    try:
        answer = await _read(rt, tenant, rt.policy.tool_of(verify, tool), read_arguments(verify, args), spec)
        return not answer.is_error and holds(verify.found_when, **answer.scope(args))
    except (Unavailable, Unevaluable):
        return False


async def _read(
    rt: Runtime, tenant: str, name: ToolName, arguments: JsonObject, spec: ActionType, what: str = "pre-check"
) -> Answer:
    try:
        # Asked of the listing first, or a server's "tool not found" could pass for "record not found".
        reader = await rt.upstreams.get(tenant, name)
    except UnknownTool as error:
        raise ReadFailed(f"The {what} cannot be read. {error}") from None
    reply = await reader.connection.read(name.name, arguments, spec.timeout)
    if not isinstance(reply, Answer):
        raise ReadFailed(f"The {what} {name} could not be read. {reply.why}")
    return reply


def _is_absent(check: PreCheck, scope: JsonObject) -> bool:
    try:
        return bool(check.absent_when and holds(check.absent_when, **scope))
    except Unevaluable:
        return False
