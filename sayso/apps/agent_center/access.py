"""What an agent can see and do, in plain words. Each line comes from the gate."""

from collections import Counter
from dataclasses import replace

from sqlalchemy.orm import Session

from sayso.base.wire import Wire
from sayso.core.agent_settings import Lifecycle
from sayso.core.caller import Caller, Scope
from sayso.core.identity import library, records
from sayso.core.identity.tokens import as_caller, is_active
from sayso.core.judge import facts_of
from sayso.db.database import Database
from sayso.features.agents import elevation
from sayso.features.trust.sampling import trust_in
from sayso.policy.access import Access, Case, access_to, cases
from sayso.policy.gate import Facts, Outcome, best_case, content_types, is_read
from sayso.policy.model import CALLER, Fallback, Policy, ToolName
from sayso.policy.summary import RuleView, title_of
from sayso.upstreams.pool import Upstreams, UpstreamTool


class CaseView(Wire):
    title: str
    action_type: str | None
    match: str | None
    """Which calls this is about. Null for all the others."""
    access: Access
    explanation: str
    rules: list[RuleView]
    """The exceptions to what `explanation` says."""


class OwnToolCase(CaseView):
    tool: str
    """`caller.NAME`, or `caller.*` for all the others."""


class ToolAccess(Wire):
    tool: str
    served_as: str
    title: str
    description: str | None
    reads: bool
    access: Access
    """The most that any call of it can do."""
    cases: list[CaseView]


class MemoryAccess(Wire):
    scope: Scope
    owner_id: str
    explanation: str


class AccessList(Wire):
    in_force: bool
    """False when this is what the agent could do if it were enabled."""
    tools: list[ToolAccess]
    own_tools: list[OwnToolCase]
    """The kinds of call of the tools that an external agent runs itself."""
    unlisted: list[str]
    """Upstreams whose tools are not known just now, and so are missing here."""
    withheld: list[str]
    """The names on /mcp that two of its tools share, so that it is offered neither."""
    content: list[str]
    """The kinds of content that it can deliver to the inbox."""
    memory: list[MemoryAccess]
    needs_admin: list[str]
    """For a draft: what is listed here but would wait for an admin, if you enabled it."""


async def access_list(
    db: Database, policy: Policy, upstreams: Upstreams, person: Caller, agent_id: str, *, as_if_enabled: bool
) -> AccessList:
    tools = await upstreams.tools(person.tenant, viewer=person.as_viewer)
    tools = [tool for tool in tools if tool.name.upstream in policy.upstreams]
    channels = upstreams.channels(person.tenant, None, person.as_viewer)
    unlisted = [name for name, channel in channels.items() if channel.known.tools is None]

    def read(tx: Session) -> AccessList:
        agent = records.get(tx, person, agent_id)
        caller, draft, active = as_caller(agent), agent.lifecycle is Lifecycle.DRAFT, is_active(tx, agent.id)
        in_force = not draft and (not as_if_enabled or (caller.grant.halted is None and active))
        if not in_force:
            caller = replace(caller, grant=agent.settings.grant(None if draft else agent.tier_3_tools))

        trust = trust_in(tx, agent.id, None, any_model=True)

        def facts(tool: UpstreamTool | None = None) -> Facts:
            return replace(facts_of(caller, tool), agent_active=active or not in_force, trust=trust)

        wishes = elevation.Available(policy, tools), agent, agent.settings, caller.playbook
        asked = elevation.split(*wishes, tools_chosen=True).asked if draft and not person.is_admin else {}
        uses = Counter(tool.served_as for tool in tools if caller.grant.includes(*tool.name))
        return AccessList(
            in_force=in_force,
            tools=[_tool_access(policy, tool, facts(tool)) for tool in tools],
            own_tools=_own_tools(policy, facts()) if agent.settings.hosting == "external" else [],
            unlisted=unlisted,
            withheld=[name for name, count in uses.items() if count > 1],
            content=[title_of(policy, name, None) for name in content_types(policy, facts())],
            memory=_memory(tx, caller) if facts().agent_active and not caller.grant.halted else [],
            needs_admin=elevation.in_words(asked, None),
        )

    return await db.read(read)


def _tool_access(policy: Policy, tool: UpstreamTool, facts: Facts) -> ToolAccess:
    found = cases(policy, tool.name, facts)
    return ToolAccess(
        tool=str(tool.name),
        served_as=tool.served_as,
        title=title_of(policy, None if found[1:] else found[0].verdict.action_type, str(tool.name)),
        description=tool.definition.description,
        reads=is_read(policy, tool.name, tool.read_only_hint),
        access=access_to(policy, tool.name, facts),
        cases=[_case_view(policy, tool.name, case, facts) for case in found],
    )


def _own_tools(policy: Policy, facts: Facts) -> list[OwnToolCase]:
    """Nothing lists such tools, so these are the ones that the policy or the agent's permissions name."""
    others = ToolName(CALLER, "*")
    if not policy.runs_at_caller(others):
        return []
    permitted = {ToolName.parse(name) for name in facts.grant.permissions or ()}
    typed = {ToolName.parse(spec.tool) for spec in policy.actions.values() if spec.tool}
    found = [
        OwnToolCase(**dict(_case_view(policy, tool, case, facts)), tool=str(tool))
        for tool in sorted((typed | permitted) - {others})
        if tool.upstream == CALLER
        for case in cases(policy, tool, facts)
        if case.verdict.action_type or tool not in typed
    ]
    for title, reads in (("Any other call that only reads", True), ("Any other call", False)):
        verdict = best_case(policy, others, [], replace(facts, read_only_hint=reads))
        view = _case_view(policy, others, Case(None, verdict), facts)
        if verdict.outcome is Outcome.PASS:
            view.explanation = "It passes, unless it touches a protected place."
        found.append(OwnToolCase(**dict(view) | {"title": title}, tool=str(others)))
    return found


def _case_view(policy: Policy, tool: ToolName, case: Case, facts: Facts) -> CaseView:
    verdict = case.verdict
    others = case.match is None and any(spec.match for spec in policy.types_of(tool).values())
    rules = [] if verdict.outcome in (Outcome.PASS, Outcome.DENY) else verdict.spec.rules
    return CaseView(
        title="Any other call" if others else title_of(policy, verdict.action_type, str(tool)),
        action_type=verdict.action_type,
        match=case.match,
        rules=[RuleView(**rule.model_dump()) for rule in rules],
        access=Access.of(verdict.outcome),
        explanation=_explanation(policy, case, facts),
    )


def _explanation(policy: Policy, case: Case, facts: Facts) -> str:
    outcome, reason, spec = case.verdict.outcome, case.verdict.reason, case.verdict.spec
    if outcome in (Outcome.PASS, Outcome.DENY):
        return reason.message
    if outcome is Outcome.RUN and reason.threshold:
        tuning = policy.playbooks.get(facts.playbook or "", {}).get(case.verdict.action_type or "")
        below = "it is skipped" if spec.limits(tuning).fallback is Fallback.SKIP else "it asks first"
        first = f"Runs by itself when the agent is at least {reason.threshold * 100:g}% confident; otherwise {below}."
    elif outcome is Outcome.RUN:
        first = "Runs by itself."
    elif outcome is Outcome.SKIP:
        first = "Never runs by itself. Unless a rule sends it to a person, it is skipped."
    else:
        first = (
            "No confidence is enough for this to run by itself." if reason.code == "below_threshold" else reason.message
        )
    if outcome is Outcome.RUN and (gauge := case.verdict.gauge):
        first += " It earned this threshold by promotion." if gauge.terms.promoted else ""
        first += f" {gauge.terms.spot_check * 100:g}% are spot-checked." if gauge.terms.spot_check else ""
    return first


def _memory(tx: Session, caller: Caller) -> list[MemoryAccess]:
    names = library.names(tx, caller.tenant)
    fixed = {Scope.PERSONAL: "Its own notes.", Scope.ORGANIZATION: "Notes shared with the whole organization."}
    return [
        MemoryAccess(scope=scope, owner_id=id, explanation=fixed.get(scope) or f"Notes of the {scope} {names[id]}.")
        for scope, id in caller.memory
    ]
