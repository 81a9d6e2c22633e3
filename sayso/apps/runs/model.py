"""One turn of a Pydantic AI agent. Every tool is external to it, so it can ask for a call and never make one."""

import asyncio
import json
import re
from collections.abc import Container, Sequence
from datetime import timedelta

from mcp import types
from pydantic_ai import (
    Agent,
    DeferredToolRequests,
    DeferredToolResults,
    ExternalToolset,
    ToolDefinition,
    capture_run_messages,
)
from pydantic_ai.exceptions import (
    AgentRunError,
    ModelAPIError,
    ModelHTTPError,
    ToolFailed,
    UnexpectedModelBehavior,
    UserError,
)
from pydantic_ai.messages import ModelMessage, ModelMessagesTypeAdapter, ModelResponse
from pydantic_ai.models import Model
from pydantic_ai.usage import RunUsage, UsageLimits

from sayso.apps.models import open_model
from sayso.apps.runs.tables import Run, RunStep
from sayso.apps.runs.turns import ModelTurn, RunFailed, ToolCall, TurnUsage
from sayso.base.errors import Invalid, Unavailable, shorten
from sayso.base.settings import Settings
from sayso.base.values import digest, storable

_FIT_FOR_PROVIDERS = re.compile(r"[A-Za-z0-9_-]{1,64}")


def connect(name: str, settings: Settings) -> Model:
    try:
        return open_model(name, settings)
    except Invalid as error:
        raise RunFailed(str(error)) from None


async def next_turn(
    model: Model,
    run: Run,
    steps: Sequence[RunStep],
    instructions: str,
    tools: list[types.Tool],
    *,
    turns_left: int,
    timeout: timedelta,
) -> ModelTurn:
    """Raises `Unavailable` when the provider may answer later."""
    by_alias = {_alias(tool.name): tool for tool in tools}
    offered = [
        ToolDefinition(name=alias, description=tool.description, parameters_json_schema=tool.input_schema)
        for alias, tool in by_alias.items()
    ]
    agent = Agent[None, str | DeferredToolRequests](
        model,
        instructions=f"{instructions}\n\nThis run began on {run.created_at:%A %Y-%m-%d at %H:%M} UTC.",
        toolsets=[ExternalToolset(offered)],
        output_type=[str, DeferredToolRequests],
        model_settings={"timeout": timeout.total_seconds()},
        retries=2,
    )
    history = [
        message for step in steps if step.messages for message in ModelMessagesTypeAdapter.validate_json(step.messages)
    ]
    usage = RunUsage()
    try:
        with capture_run_messages() as exchanged:
            async with asyncio.timeout(timeout.total_seconds()), agent:
                result = await agent.run(
                    None if history else run.task,
                    message_history=history,
                    deferred_tool_results=_results_of_last_turn(steps) if history else None,
                    usage=usage,
                    usage_limits=UsageLimits(request_limit=turns_left),
                )
    except TimeoutError:
        late = f"{timeout.total_seconds():g} seconds (SAYSO_AGENT_TIMEOUT)"
        raise Unavailable(f"The model {run.model} did not answer in {late}.") from None
    except (AgentRunError, UserError) as error:
        status = error.status_code if isinstance(error, ModelHTTPError) else 503
        if isinstance(error, ModelAPIError) and (status in (408, 429) or status >= 500):
            raise Unavailable(f"The model {run.model} did not answer: {shorten(str(error))}") from None
        refused = _calls_outside(by_alias, history, exchanged)
        why = f"failed: {shorten(str(error), 600)}"
        if refused and isinstance(error, UnexpectedModelBehavior):
            why = "kept asking for a tool that the agent does not have."
        return ModelTurn(refused=refused, error=f"The model {run.model} {why}", usage=_usage_of(usage))

    asked = result.output.calls if isinstance(result.output, DeferredToolRequests) else []
    return ModelTurn(
        calls=[ToolCall(by_alias[call.tool_name].name, call.args_as_dict(), call.tool_call_id) for call in asked],
        refused=_calls_outside(by_alias, history, exchanged),
        text=result.response.text,
        messages=result.new_messages_json().decode(),
        usage=_usage_of(usage),
    )


def _calls_outside(
    offered: Container[str], history: list[ModelMessage], exchanged: list[ModelMessage]
) -> list[ToolCall]:
    """Lists this turn's calls of tools that were not offered. The library answers those itself."""
    earlier = sum(isinstance(message, ModelResponse) for message in history)
    responses = [message for message in exchanged if isinstance(message, ModelResponse)][earlier:]
    calls = (call for response in responses for call in response.tool_calls if call.tool_name not in offered)
    return [ToolCall(shorten(storable(call.tool_name), 200) or "?", call.args_as_dict()) for call in calls]


def _alias(name: str) -> str:
    """MCP allows names that providers refuse."""
    if _FIT_FOR_PROVIDERS.fullmatch(name):
        return name
    return f"{re.sub('[^A-Za-z0-9_-]', '_', name)[:55]}_{digest(name)[:8]}"


def _results_of_last_turn(steps: Sequence[RunStep]) -> DeferredToolResults:
    last_turn = max(step.number for step in steps if step.messages)
    results = DeferredToolResults()
    for step in steps:
        if step.number > last_turn and step.call_id:
            # As text, since the library takes some shapes of object for messages of its own.
            text = step.result if isinstance(step.result, str) else json.dumps(step.result, ensure_ascii=False)
            results.calls[step.call_id] = ToolFailed(text) if step.is_error else text
    return results


def _usage_of(usage: RunUsage) -> TurnUsage:
    cost = 0.0 if not usage.total_tokens else None if usage.cost is None else float(usage.cost)
    return TurnUsage(usage.requests, usage.input_tokens, usage.output_tokens, cost)
