import asyncio
import os

from agents import Agent, Runner
from agents.mcp import MCPServerStreamableHttp


async def main() -> None:
    async with MCPServerStreamableHttp(
        {"url": f"{os.environ['SAYSO_URL']}/mcp", "headers": {"Authorization": f"Bearer {os.environ['SAYSO_TOKEN']}"}},
        client_session_timeout_seconds=60,  # the default is 5, and Sayso gives a tool 30 to answer
    ) as sayso:
        agent = Agent(name="Support", mcp_servers=[sayso])
        result = await Runner.run(agent, "Refund 50 on order A-17. The parcel was lost.")
    print(result.final_output)


asyncio.run(main())
