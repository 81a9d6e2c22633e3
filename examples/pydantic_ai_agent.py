import asyncio
import os

from pydantic_ai import Agent
from pydantic_ai.mcp import MCPToolset


async def main() -> None:
    sayso = MCPToolset(f"{os.environ['SAYSO_URL']}/mcp", auth=os.environ["SAYSO_TOKEN"])
    async with Agent("anthropic:claude-sonnet-5-5", toolsets=[sayso]) as agent:
        result = await agent.run("Refund 50 on order A-17. The parcel was lost.")
    print(result.output)


asyncio.run(main())
