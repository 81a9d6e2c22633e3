"""Access that only an admin can grant: tier 3 tools, the organization's memory, and high autonomy."""

from dataclasses import dataclass
from itertools import chain

from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.values import JsonObject
from sayso.core import administrative
from sayso.core.agent_settings import AgentSettings, Lifecycle
from sayso.core.caller import Scope
from sayso.core.tables import Action, Agent
from sayso.policy.access import reaches_tier_3
from sayso.policy.gate import Facts
from sayso.policy.grant import Autonomy, Grant
from sayso.policy.model import CALLER, Policy, ToolName
from sayso.upstreams.pool import UpstreamTool

REQUEST = "grant_access"
TOOL_FIELDS = {"mcp_ids", "connector_ids", "permissions"}
_ACCESS_FIELDS = {"autonomy_level", "shadow", "memory_scopes", "workspace_ids", "team_id", *TOOL_FIELDS}


@dataclass(frozen=True)
class Available:
    """The policy and the tools that a change is measured against."""

    policy: Policy
    tools: list[UpstreamTool]

    def tier_3(self, settings: AgentSettings, playbook: str | None) -> set[str]:
        grant = settings.grant(None)
        return self._own_tools(grant) | {
            str(tool.name)
            for tool in self.tools
            if tool.name.upstream in self.policy.upstreams
            and reaches_tier_3(self.policy, tool.name, Facts({}, tool.read_only_hint, playbook, grant))
        }

    def _own_tools(self, grant: Grant) -> set[str]:
        """Nothing lists the tools that an agent runs itself, and any of them without a type is tier 3."""
        every_tool = ToolName(CALLER, "*")
        if CALLER not in (grant.upstreams or ()) or not self.policy.runs_at_caller(every_tool):
            return set()
        named = {str(every_tool)} if grant.permissions is None else grant.permissions
        return {tool for tool in named if ToolName.parse(tool).upstream == CALLER}


@dataclass(frozen=True)
class AccessSplit:
    """What someone who is not an admin gets at once, and what must be asked for."""

    settings: AgentSettings
    tier_3_tools: list[str] | None
    asked: JsonObject
    """The values that the access would have."""


def access_of(agent: Agent) -> JsonObject:
    settings = agent.settings.model_dump(mode="json", include=_ACCESS_FIELDS)
    return settings | {"playbook": agent.principal.playbook, "tier3Tools": agent.tier_3_tools}


def split(
    available: Available, agent: Agent, wanted: AgentSettings, playbook: str | None, *, tools_chosen: bool
) -> AccessSplit:
    """`agent` is as it was before the change. A draft has been granted nothing."""
    is_new = agent.lifecycle is Lifecycle.DRAFT
    had, granted = (AgentSettings(), []) if is_new else (agent.settings, agent.tier_3_tools)
    same_playbook = playbook == agent.principal.playbook
    settings = wanted
    asked: JsonObject = {}

    # High autonomy takes its thresholds from the playbook, so it is granted for that playbook.
    if wanted.autonomy_level is Autonomy.HIGH and not (had.autonomy_level is Autonomy.HIGH and same_playbook):
        meanwhile = Autonomy.MEDIUM if had.autonomy_level in (None, Autonomy.HIGH) else had.autonomy_level
        settings = settings.model_copy(update={"autonomy_level": meanwhile})
        asked["autonomyLevel"] = Autonomy.HIGH.value
    if Scope.ORGANIZATION in wanted.memory_scopes and Scope.ORGANIZATION not in had.memory_scopes:
        narrower = [scope for scope in wanted.memory_scopes if scope is not Scope.ORGANIZATION]
        settings = settings.model_copy(update={"memory_scopes": narrower})
        asked["memoryScopes"] = [scope.value for scope in wanted.memory_scopes]
    if is_new or tools_chosen or not same_playbook:
        held = available.tier_3(had, agent.principal.playbook) if granted is None else granted
        granted = sorted(tool for tool in held if wanted.grant(None).includes(*ToolName.parse(tool)))
        if more := sorted(available.tier_3(wanted, playbook) - set(granted)):
            asked["tier3Tools"] = sorted([*granted, *more])
    return AccessSplit(settings, granted, asked)


def outstanding(agent: Agent, *requests: JsonObject) -> JsonObject:
    """What these requests ask for that the agent lacks and could still use, as the values that it would have."""
    settings, granted = agent.settings, agent.tier_3_tools
    fields, tools = {name for one in requests for name in one}, [one.get("tier3Tools", ()) for one in requests]
    asked: JsonObject = {}
    if "autonomyLevel" in fields and settings.autonomy_level is not Autonomy.HIGH:
        asked["autonomyLevel"] = Autonomy.HIGH.value
    if "memoryScopes" in fields and Scope.ORGANIZATION not in settings.memory_scopes:
        asked["memoryScopes"] = [scope.value for scope in (*settings.memory_scopes, Scope.ORGANIZATION)]
    grant = settings.grant(None)
    usable = {tool for tool in chain(*tools) if grant.includes(*ToolName.parse(tool))}
    if granted is not None and usable - set(granted):
        asked["tier3Tools"] = sorted({*granted, *usable})
    return asked


def in_words(asked: JsonObject, granted: list[str] | None) -> list[str]:
    more = [tool for tool in asked.get("tier3Tools", ()) if tool not in (granted or ())]
    parts = {
        "high autonomy": "autonomyLevel" in asked,
        "the organization's memory": "memoryScopes" in asked,
        f"tier 3 calls of {', '.join(more)}": bool(more),
    }
    return [words for words, is_asked in parts.items() if is_asked]


def carry_out(tx: Session, request: Action) -> None:
    """Grants the access once an admin has approved, unless the agent's access has changed meanwhile."""
    asked = dict(request.arguments or {})
    agent = tx.get_one(Agent, asked.pop("agentId"))
    if administrative.may_proceed(tx, request, access_of(agent)):
        agent.tier_3_tools = asked.pop("tier3Tools", agent.tier_3_tools)
        agent.settings = AgentSettings.model_validate(agent.settings.model_dump() | asked)
        agent.version, agent.updated_at = agent.version + 1, now()
