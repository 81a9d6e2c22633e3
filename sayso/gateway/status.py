"""Each upstream's health, and how the policy treats each of its tools."""

import math
from collections import Counter
from typing import Literal

from sayso.base.wire import Wire
from sayso.core.caller import Caller
from sayso.core.policies import LivePolicy
from sayso.features.servers import added
from sayso.policy.gate import is_read
from sayso.policy.model import Policy
from sayso.upstreams.pool import Upstreams, UpstreamTool
from sayso.upstreams.shapes import ToolChange


class ToolView(Wire):
    name: str
    served_as: str
    """Its name on /mcp."""
    description: str | None
    reads: bool
    """It passes through unjudged."""
    action_types: list[str]
    """A write with none is tier 3."""
    change: ToolChange | None
    """Set while it would be used as a read, but is new or has changed and awaits an admin."""


class UpstreamView(Wire):
    name: str
    title: str
    """For an added server, the name that it was given."""
    prefix: str
    kind: Literal["mcp", "openapi"]
    """An agent is given the first by `mcpIds`, and the second by `connectorIds`."""
    mode: Literal["generate", "send"] | None
    """Null for an MCP server."""
    transport: Literal["http", "stdio"]
    health: Literal["up", "down", "starting"]
    problem: str | None
    added: bool
    """An admin added it through the API, and can remove it there."""
    tools: list[ToolView]
    """While it is down, those that it last had."""
    shared_names: list[str]
    """The names on /mcp that another upstream has too. An agent that has both tools gets neither."""
    left_out: dict[str, str]
    """The tools or operations that cannot be served, each with the reason."""


async def upstream_status(policies: LivePolicy, upstreams: Upstreams, person: Caller) -> list[UpstreamView]:
    """An upstream with `per_user` is shown as it is in the person's own account."""
    policy, tenant = policies.current, person.tenant
    tools = await upstreams.tools(tenant, viewer=person.as_viewer)
    connections = {
        name: await channel.listing(math.inf, 0) if channel.known.upstream.per_user else channel.known
        for name, channel in upstreams.channels(tenant, None, person.as_viewer).items()
    }
    titles, uses = added.titles(connections, policies.added), Counter(tool.served_as for tool in tools)
    shared = [tool for tool in tools if uses[tool.served_as] > 1]
    return [
        UpstreamView(
            name=name,
            title=titles[name],
            prefix=connection.upstream.prefix,
            shared_names=[tool.served_as for tool in shared if tool.name.upstream == name],
            kind="openapi" if connection.upstream.openapi else "mcp",
            mode=connection.upstream.mode if connection.upstream.openapi else None,
            transport="stdio" if connection.upstream.command else "http",
            left_out=connection.left_out,
            health="down" if connection.problem else "starting" if connection.is_starting else "up",
            problem=connection.problem,
            added=name in policies.added,
            tools=[_tool_view(policy, tool) for tool in tools if tool.name.upstream == name],
        )
        for name, connection in connections.items()
        if name in policy.upstreams
    ]


def _tool_view(policy: Policy, tool: UpstreamTool) -> ToolView:
    return ToolView(
        name=tool.name.name,
        served_as=tool.served_as,
        description=tool.definition.description,
        reads=is_read(policy, tool.name, tool.read_only_hint) and not (tool.unaccepted or tool.misfit),
        change=tool.change,
        action_types=list(policy.types_of(tool.name)),
    )
