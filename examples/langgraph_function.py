import sys
from collections.abc import Callable
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ToolCallRequest, wrap_tool_call
from langchain.messages import HumanMessage, ToolMessage
from langchain.tools import ToolRuntime
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command, interrupt

from sayso_client import NoResult, Sayso, StillOpen, mention_edit

sayso = Sayso()


@sayso.gate(timeout=0, key=lambda runtime: runtime.tool_call_id, on_edit=mention_edit)
def refund(order: str, amount: int, runtime: ToolRuntime) -> str:
    """Refund an amount on an order."""
    print(f"Refunding {amount} on {order}.", file=sys.stderr)
    return f"Refunded {amount}."


@wrap_tool_call
def pause_for_sayso(request: ToolCallRequest, run_tool: Callable[[ToolCallRequest], Any]) -> Any:
    while True:
        try:
            return run_tool(request)
        except StillOpen as waiting:
            interrupt(waiting.action.id)  # It returns once for each earlier resume, and then pauses the graph.
        except NoResult as ending:
            return ToolMessage(str(ending), tool_call_id=request.tool_call["id"], status="error")


with SqliteSaver.from_conn_string("paused.db") as saver:
    agent = create_agent("anthropic:claude-sonnet-5-5", [refund], middleware=[pause_for_sayso], checkpointer=saver)
    thread: RunnableConfig = {"configurable": {"thread_id": "support"}}
    if paused := agent.get_state(thread).interrupts:
        result = agent.invoke(Command(resume={one.id: True for one in paused}), thread)
    else:
        result = agent.invoke({"messages": [HumanMessage("Refund 50 on order A-17. The parcel was lost.")]}, thread)
print("Waiting for approval. Run this again later." if "__interrupt__" in result else result["messages"][-1].text)
