import asyncio
import os

from fastmcp import Client
from langchain.agents import create_agent
from langchain.mcp import MCPAdapter
from langchain.messages import HumanMessage


async def main() -> None:
    async with MCPAdapter(Client(f"{os.environ['SAYSO_URL']}/mcp", auth=os.environ["SAYSO_TOKEN"])) as sayso:
        agent = create_agent("anthropic:claude-sonnet-5-5", await sayso.list_tools())
        result = await agent.ainvoke({"messages": [HumanMessage("Refund 50 on order A-17. The parcel was lost.")]})
    print(result["messages"][-1].text)


asyncio.run(main())
