"""The tools of one agent."""

from collections import Counter

from mcp import types

from sayso.actions.judging import facts_of
from sayso.errors import Forbidden, SaysoError
from sayso.gateway.own_tools import NAMES, own_tools
from sayso.gateway.verdicts import as_error
from sayso.gateway.wrap import ToolRequest, wrap_mcp_tool
from sayso.identity.caller import Caller
from sayso.policy.access import Access, access_to
from sayso.runtime import Runtime


async def list_tools(rt: Runtime, agent: Caller) -> list[types.Tool]:
    """A name that two upstreams share is withheld: guessing could send a write to the wrong system."""
    offered = await rt.upstreams.tools(agent.tenant)
    uses = Counter([*NAMES, *(tool.served_as for tool in offered)])
    wrapped = [
        wrap_mcp_tool(rt, agent, tool)
        for tool in offered
        if uses[tool.served_as] == 1
        and tool.name.upstream in rt.policy.upstreams
        and access_to(rt.policy, tool.name, facts_of(agent, tool)) is not Access.FORBIDDEN
    ]
    return [tool.define() for tool in (*wrapped, *own_tools(rt, agent).values())]


async def call_tool(rt: Runtime, agent: Caller, name: str, request: ToolRequest) -> types.CallToolResult:
    try:
        if name in NAMES:
            if (own := own_tools(rt, agent).get(name)) is None:
                raise Forbidden("The agent has not been granted any memory.")
            return await own.call(request)
        return await wrap_mcp_tool(rt, agent, await rt.upstreams.find(agent.tenant, name)).call(request)
    except SaysoError as error:
        return as_error(str(error))
