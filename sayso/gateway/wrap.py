"""An upstream's tool, with the gate in front of it."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from mcp import types

from sayso.actions.intake import propose
from sayso.actions.judging import facts_of
from sayso.actions.proposal import Proposal
from sayso.actions.repeats import note_told
from sayso.actions.states import State
from sayso.actions.waiting import is_at_rest, is_closed, wait_until
from sayso.errors import Unavailable
from sayso.gateway.schemas import gate_fields, with_gate_fields, with_verdict
from sayso.gateway.verdicts import as_result, verdict
from sayso.identity.caller import Caller
from sayso.offload import runner_for
from sayso.policy.gate import Call, Outcome, decide, is_read
from sayso.policy.model import ActionType
from sayso.runtime import Runtime
from sayso.store.tables import Action
from sayso.upstreams.pool import UpstreamTool
from sayso.upstreams.replies import Answer
from sayso.upstreams.vetting import doubts_about
from sayso.values import JsonObject, check_value
from sayso.wire import parse

_READ_TIMEOUT = 2 * ActionType.model_fields["timeout"].default
"""A read has no type to set one, and waiting longer for it risks nothing."""
_REPORT_SECONDS = 5
"""Well inside the timeouts of clients and proxies, which a progress notification resets."""

_NOTICE = (
    "Calls may be held for a person's approval. Give an honest `{0}` and your `{1}`. A reply with a `status` and an "
    "`actionId` means that the call did not run just now: follow its `message`, and never report it as done unless "
    "the status is `executed`."
)


@dataclass(frozen=True)
class ToolRequest:
    arguments: JsonObject
    gone: asyncio.Event
    """Set when the agent stops waiting for the answer."""
    idempotency_key: object = None
    group: object = None
    model: object = None
    report: Callable[[float, float, str], Awaitable[None]] | None = None
    """Tells the agent how far a wait has come. Without it, a call is never held open."""


@dataclass(frozen=True)
class WrappedTool:
    define: Callable[[], types.Tool]
    call: Callable[[ToolRequest], Awaitable[types.CallToolResult]]


def wrap_mcp_tool(rt: Runtime, agent: Caller, tool: UpstreamTool) -> WrappedTool:
    """Add `confidence` and `reasoning` to the tool's schema, gate each call, and strip them again."""
    policy, original = rt.policy, tool.definition
    reads = is_read(policy, tool.name, tool.read_only_hint) and not any(doubts_about(tool))
    names = gate_fields(original.input_schema)

    def define() -> types.Tool:
        # Sayso does not relay MCP tasks, so it does not pass on a tool's offer of them.
        changes: JsonObject = {"name": tool.served_as, "execution": None}
        if not reads:
            changes |= {
                "description": f"{original.description or ''}\n\n{_NOTICE.format(*names)}".strip(),
                "input_schema": with_gate_fields(original.input_schema, policy.idempotency_arguments(tool.name)),
                "output_schema": with_verdict(original.output_schema),
            }
            if original.annotations and original.annotations.read_only_hint:
                changes["annotations"] = original.annotations.model_copy(update={"read_only_hint": False})
        return original.model_copy(update=changes)

    async def call(request: ToolRequest) -> types.CallToolResult:
        arguments = {name: value for name, value in request.arguments.items() if name not in names}
        if reads:
            run = runner_for(arguments)
            await run(check_value, arguments, "The arguments", rt.settings.max_payload_bytes)
            if (await run(decide, policy, Call(tool.name, arguments), facts_of(agent, tool))).outcome is Outcome.PASS:
                async with tool.connection.slots.hold(agent.tenant):
                    return await _pass_through(tool, arguments)
        proposal = {
            "tool": str(tool.name),
            "arguments": arguments,
            "confidence": request.arguments.get(names.confidence),
            "reasoning": request.arguments.get(names.reasoning),
            "idempotencyKey": request.idempotency_key,
            "groupId": request.group,
            "model": request.model,
        }
        [taken] = await propose(rt, agent, [parse(Proposal, proposal)], request.gone)
        action = await _hold(rt, taken.action, request)
        if action is not taken.action and not request.gone.is_set():
            await note_told(rt.db, [action])
        answered = action.execution_status in (State.EXECUTED, State.FAILED) and action.answer
        as_asked = action.original_arguments is None and not action.notes
        if answered and as_asked and not taken.repeat and not Answer(answered).is_stand_in:
            return types.CallToolResult.model_validate(answered)
        return as_result(verdict(action, repeat=taken.repeat))

    return WrappedTool(define, call)


async def _hold(rt: Runtime, action: Action, request: ToolRequest) -> Action:
    """Wait for the type's `hold_for`. A decision in its last moment still gets time to run."""
    spec = rt.policy.actions.get(action.action_type or "")
    if not (spec and spec.hold_for and request.report and action.execution_status.is_open):
        return action
    began, total = time.monotonic(), spec.hold_for.total_seconds()
    while not (is_closed(action) or request.gone.is_set() or rt.stopping.is_set()):
        if (waited := time.monotonic() - began) >= total:
            return await wait_until(rt, action, is_at_rest, _REPORT_SECONDS)
        await request.report(waited, total, f"Action {action.id} is {action.execution_status.replace('_', ' ')}.")
        action = await wait_until(rt, action, is_closed, min(_REPORT_SECONDS, total - waited))
    return action


async def _pass_through(tool: UpstreamTool, arguments: JsonObject) -> types.CallToolResult:
    reply = await tool.read(arguments, _READ_TIMEOUT)
    if not isinstance(reply, Answer):
        raise Unavailable(reply.why)
    return types.CallToolResult.model_validate(reply.wire)
