import asyncio
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_ai import Agent, ApprovalRequired, DeferredToolRequests, ModelMessage, RunContext, ToolFailed
from pydantic_ai.toolsets import FunctionToolset, ToolsetTool, WrapperToolset

from sayso_client import AsyncSayso, NoResult, StillOpen, mention_edit

sayso = AsyncSayso()
SAVED = Path("paused.json")
Paused = TypeAdapter(tuple[list[ModelMessage], DeferredToolRequests])


@sayso.gate(timeout=0, key=lambda ctx: ctx.tool_call_id, on_edit=mention_edit)
async def refund(ctx: RunContext, order: str, amount: int) -> str:
    """Refund an amount on an order."""
    print(f"Refunding {amount} on {order}.", file=sys.stderr)
    return f"Refunded {amount}."


class PauseForSayso(WrapperToolset):
    async def call_tool(self, name: str, tool_args: dict[str, Any], ctx: RunContext, tool: ToolsetTool) -> Any:
        try:
            return await super().call_tool(name, tool_args, ctx, tool)
        except StillOpen as waiting:
            raise ApprovalRequired({"action": waiting.action.id}) from None
        except NoResult as ending:
            raise ToolFailed(str(ending)) from None


async def main() -> None:
    tools = PauseForSayso(FunctionToolset([refund]))
    agent = Agent("anthropic:claude-sonnet-5-5", toolsets=[tools], output_type=[str, DeferredToolRequests])
    if SAVED.exists():
        history, deferred = Paused.validate_json(SAVED.read_bytes())
        # This only lets each call ask Sayso again. The verdict is the reviewer's.
        result = await agent.run(
            message_history=history, deferred_tool_results=deferred.build_results(approve_all=True)
        )
    else:
        result = await agent.run("Refund 50 on order A-17. The parcel was lost.")
    if isinstance(result.output, DeferredToolRequests):
        SAVED.write_bytes(Paused.dump_json((result.all_messages(), result.output)))
        print("Waiting for approval. Run this again later.")
    else:
        SAVED.unlink(missing_ok=True)
        print(result.output)


asyncio.run(main())
