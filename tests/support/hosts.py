"""The ways in which a host reaches Sayso."""

from mcp import Client, StdioServerParameters

from tests.support.processes import SAYSO


def bridge(agent):
    env = {"SAYSO_TOKEN": agent.token, "SAYSO_URL": agent.url}
    return Client(StdioServerParameters(command=SAYSO[0], args=[*SAYSO[1:], "stdio"], env=env), mode="legacy")


HOSTS = {"2026": lambda agent: agent.mcp(), "2025": lambda agent: agent.mcp(mode="legacy"), "2025 over stdio": bridge}
