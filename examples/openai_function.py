import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from agents import (
    Agent,
    RunContextWrapper,
    Runner,
    RunState,
    ToolApprovalItem,
    default_tool_error_function,
    function_tool,
)
from agents.tool_context import ToolContext

from sayso_client import AsyncSayso, NoResult, mention_edit

sayso = AsyncSayso()
SAVED = Path("paused.json")


@sayso.gate(key=lambda ctx: ctx.tool_call_id, on_edit=mention_edit)
async def refund(ctx: ToolContext, order: str, amount: int) -> str:
    """Refund an amount on an order."""
    print(f"Refunding {amount} on {order}.", file=sys.stderr)
    return f"Refunded {amount}."


def tell_model(ctx: RunContextWrapper[Any], error: Exception) -> str:
    return str(error) if isinstance(error, NoResult) else default_tool_error_function(ctx, error)


async def is_waiting(item: ToolApprovalItem) -> bool:
    call_id, arguments = item.call_id or "", item.arguments or "{}"
    ctx = ToolContext(None, tool_name="refund", tool_call_id=call_id, tool_arguments=arguments)
    try:
        return (await sayso.propose_call(refund, ctx, **json.loads(arguments))).is_waiting
    except (TypeError, ValueError):  # The arguments are wrong, which the SDK will tell the model.
        return False


async def main() -> None:
    agent = Agent(name="Support", tools=[function_tool(refund, needs_approval=True, failure_error_function=tell_model)])
    if SAVED.exists():
        result = await Runner.run(agent, await RunState.from_string(agent, SAVED.read_text("utf-8")))
    else:
        result = await Runner.run(agent, "Refund 50 on order A-17. The parcel was lost.")
    while decided := [item for item in result.interruptions if not await is_waiting(item)]:
        state = result.to_state()
        for item in decided:
            state.approve(item)  # This only lets the call pick up its verdict, which may be a rejection.
        result = await Runner.run(agent, state)
    if result.interruptions:
        SAVED.write_text(result.to_state().to_string(), "utf-8")
        print("Waiting for approval. Run this again later.")
    else:
        SAVED.unlink(missing_ok=True)
        print(result.final_output)


asyncio.run(main())
