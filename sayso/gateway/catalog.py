"""The tools of one agent."""

from collections import Counter
from collections.abc import Callable, Sequence

from mcp import types

from sayso.base.errors import Forbidden, SaysoError, Unavailable
from sayso.core.caller import Caller
from sayso.core.judge import facts_of
from sayso.core.policies import LivePolicy
from sayso.gateway import connect_tool
from sayso.gateway.hosts import tool_for_host
from sayso.gateway.resources import Resources
from sayso.gateway.tools import ToolRequest, WrappedTool
from sayso.gateway.verdicts import as_error
from sayso.gateway.wrap import ToolWrapper
from sayso.policy.access import Access, access_to
from sayso.policy.fit import OWN_TOOLS
from sayso.upstreams.pool import Upstreams
from sayso.upstreams.signer import NotConnected


class Catalog:
    def __init__(
        self,
        policies: LivePolicy,
        upstreams: Upstreams,
        resources: Resources,
        wrapper: ToolWrapper,
        own_tools: Sequence[Callable[[Caller], Sequence[WrappedTool]]],
    ) -> None:
        self._policies, self._upstreams, self._wrapper, self._own_tools = policies, upstreams, wrapper, own_tools
        self._resources = resources

    async def list_tools(self, agent: Caller) -> list[types.Tool]:
        """A name that two of the agent's tools share is withheld: guessing could send a write to the wrong system."""
        # Many hosts list the tools once, so one that is missing now stays missing for their whole session.
        await self._upstreams.wait_for_start(agent.tenant, agent.grant.upstreams)
        offered, policy = await self._upstreams.tools(agent.tenant, agent.origin), self._policies.current
        offered = [tool for tool in offered if agent.grant.includes(*tool.name)]
        uses = Counter([*OWN_TOOLS, *(tool.served_as for tool in offered)])
        wrapped = [
            tool_for_host(self._wrapper.define(tool))
            for tool in offered
            if uses[tool.served_as] == 1
            and tool.name.upstream in policy.upstreams
            and access_to(policy, tool.name, facts_of(agent, tool)) is not Access.FORBIDDEN
        ]
        if requests := await connect_tool.open_requests(self._upstreams, agent):
            wrapped.append(connect_tool.define(requests))
        return [*wrapped, *(tool.define() for tool in self._own(agent).values())]

    async def uses_own_account(self, agent: Caller, name: str) -> bool:
        """Whether this tool may be called in the account of the agent's person. In doubt, it may."""
        personal = [key for key, one in self._upstreams.of_tenant(agent.tenant).items() if one.upstream.per_user]
        if not (personal and agent.works_for) or name in OWN_TOOLS:
            return False
        try:
            return (await self._upstreams.find(agent.tenant, name, agent.origin, agent.grant)).name.upstream in personal
        except SaysoError as error:
            return isinstance(error, Unavailable) and not isinstance(error, NotConnected)

    async def call_tool(self, agent: Caller, name: str, request: ToolRequest) -> types.CallToolResult:
        try:
            if name not in OWN_TOOLS:
                tool = await self._upstreams.find(agent.tenant, name, agent.origin, agent.grant)
                result = await self._wrapper.call(agent, tool, request)
                self._resources.note_links(agent, tool.name.upstream, result)
                return result
            if name == connect_tool.NAME:
                return connect_tool.result_of(await connect_tool.open_requests(self._upstreams, agent))
            if (own := self._own(agent).get(name)) is None:
                raise Forbidden("The agent has not been granted any memory.")
            return await own.call(request)
        except SaysoError as error:
            return as_error(str(error))

    def _own(self, agent: Caller) -> dict[str, WrappedTool]:
        return {tool.name: tool for tools_of in self._own_tools for tool in tools_of(agent)}
