"""Which calls an agent may make at all, by its grant and its playbook."""

from sayso.policy.model import ActionType, Policy, ToolName
from sayso.policy.verdict import Facts


def is_tier_3(spec: ActionType) -> bool:
    return spec.tool is not None and (spec.tier == 3 or spec.limits().compliance_blocked)


def is_read(policy: Policy, tool: ToolName, read_only_hint: bool) -> bool:
    if policy.runs_at_caller(tool):  # One shell both reads and writes, so a type covers only the calls that it matches.
        return read_only_hint
    reads = policy.upstreams[tool.upstream].reads
    return not policy.types_of(tool) and (read_only_hint if reads is None else tool.name in reads)


def passes_as_read(policy: Policy, tool: ToolName, facts: Facts) -> bool:
    return is_read(policy, tool, facts.read_only_hint) and facts.unaccepted is None


def content_types(policy: Policy, facts: Facts) -> list[str]:
    content = [name for name, spec in policy.actions.items() if spec.tool is None]
    return [name for name in content if not beyond_scope(policy, name, facts)]


def _beyond_grant(tool: ToolName | None, facts: Facts, *, tier_3: bool) -> str | None:
    if not facts.agent_active:
        return "The agent's access has been revoked."
    if facts.grant.halted:
        return f"The agent is {'still a draft' if facts.grant.halted == 'draft' else facts.grant.halted}."
    if tool and not facts.grant.includes(*tool):
        return f"The agent has not been granted {tool}."
    if tier_3 and not facts.grant.includes_tier_3(str(tool)):
        return f"This is a tier 3 call of {tool}, which an admin has not granted to the agent."
    return None


def _beyond_playbook(policy: Policy, what: str, facts: Facts) -> str:
    if facts.playbook not in policy.playbooks:
        return f"The agent's playbook {facts.playbook} is not in the policy."
    return f"The playbook {facts.playbook} does not include {what}."


def beyond_scope(policy: Policy, name: str, facts: Facts) -> str | None:
    """Why the agent may not use this type, if it may not."""
    spec = policy.actions[name]
    if facts.playbook is not None and name not in policy.playbooks.get(facts.playbook, {}):
        return _beyond_grant(None, facts, tier_3=False) or _beyond_playbook(policy, name, facts)
    return _beyond_grant(ToolName.parse(spec.tool) if spec.tool else None, facts, tier_3=is_tier_3(spec))


def untyped_beyond_scope(policy: Policy, tool: ToolName, facts: Facts) -> str | None:
    """A call that no type covers is in scope if any of its tool's types is."""
    reads = passes_as_read(policy, tool, facts)
    if refusals := [beyond_scope(policy, name, facts) for name in policy.types_of(tool)]:
        return refusals[0] if all(refusals) else None
    why: str | None
    if facts.playbook is not None and not reads:
        why = _beyond_grant(None, facts, tier_3=False) or _beyond_playbook(policy, str(tool), facts)
    else:
        why = _beyond_grant(tool, facts, tier_3=not reads)
    return f"{why} {facts.unaccepted.message}" if why and facts.unaccepted else why
