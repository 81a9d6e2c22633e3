"""The tools that a conversation may propose, and a planner for each such set."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayso.apps.planning.talk import Tool
from sayso.base.errors import Unavailable
from sayso.base.settings import Settings
from sayso.core.caller import Caller
from sayso.core.judge import facts_of
from sayso.core.policies import LivePolicy
from sayso.policy.access import Access, access_to
from sayso.policy.gate import is_read
from sayso.policy.model import Policy
from sayso.upstreams.pool import Upstreams, UpstreamTool, tools_of

if TYPE_CHECKING:
    from sayso.apps.planning.planner import Planner

_PLANNERS_KEPT = 32


@dataclass(frozen=True)
class Toolset:
    planner: "Planner"
    tools: dict[str, UpstreamTool]
    """The keys are the names that the planner knows."""


def proposable(policy: Policy, agent: Caller, tools: Iterable[UpstreamTool]) -> list[UpstreamTool]:
    """Returns the writes that the gate would not deny outright."""
    return [
        tool
        for tool in tools
        if tool.name.upstream in policy.upstreams
        and not is_read(policy, tool.name, tool.read_only_hint)
        and access_to(policy, tool.name, facts_of(agent, tool)) is not Access.FORBIDDEN
    ]


class Toolbox:
    def __init__(self, policies: LivePolicy, upstreams: Upstreams, settings: Settings) -> None:
        self._policies, self._upstreams, self._settings = policies, upstreams, settings
        self._built: OrderedDict[Hashable, Toolset] = OrderedDict()
        self._building = asyncio.Lock()

    async def choose_tools(self, agent: Caller, upstreams: Sequence[str]) -> Toolset:
        """Raises `Unavailable` rather than choose among too few: what was said would be missed for good."""
        if agent.grant.halted:
            raise Unavailable(f"The agent {agent.name} is {agent.grant.halted}.")
        connections = await self._upstreams.listed(agent.tenant, upstreams)
        policy = self._policies.current
        key = policy.version, agent.grant, agent.playbook, *((one, one.edition) for one in connections)
        if key not in self._built:
            tools = [tool for one in connections for tool in tools_of(one)]
            async with self._building:
                if key not in self._built:
                    self._built[key] = await asyncio.to_thread(_build, policy, agent, tools, self._settings)
        self._built.move_to_end(key)
        if len(self._built) > _PLANNERS_KEPT:
            self._built.popitem(last=False)
        return self._built[key]


def _build(policy: Policy, agent: Caller, offered: list[UpstreamTool], settings: Settings) -> Toolset:
    # Imported here, so that a server that holds no conversation never loads a model.
    from sayso.apps.planning.embedding import local_embedder
    from sayso.apps.planning.model import configured_model
    from sayso.apps.planning.planner import Planner

    chosen = proposable(policy, agent, offered)
    uses = Counter(tool.name.name for tool in chosen)
    named = {tool.name.name if uses[tool.name.name] == 1 else str(tool.name): tool for tool in chosen}
    tools = [_for_planner(policy, name, tool) for name, tool in named.items()]
    return Toolset(Planner(tools, local_embedder(), configured_model(settings), settings.planner_timeout), named)


def _for_planner(policy: Policy, name: str, tool: UpstreamTool) -> Tool:
    schema = tool.definition.input_schema
    if filled := policy.idempotency_arguments(tool.name):
        schema = schema | {
            "properties": {key: value for key, value in schema.get("properties", {}).items() if key not in filled},
            "required": [key for key in schema.get("required", ()) if key not in filled],
        }
    return Tool(name, tool.definition.description or "", schema)
