"""The most that an agent can do with a tool, found by asking the gate."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from sayso.policy.gate import Facts, Outcome, Verdict, best_case, is_tier_3
from sayso.policy.model import Policy, ToolName


class Access(StrEnum):
    """From the most to the least."""

    RUNS_BY_ITSELF = auto()
    ASKS_FIRST = auto()
    FORBIDDEN = auto()

    @classmethod
    def of(cls, outcome: Outcome) -> "Access":
        if outcome is Outcome.DENY:
            return cls.FORBIDDEN
        return cls.RUNS_BY_ITSELF if outcome in (Outcome.PASS, Outcome.RUN, Outcome.DELIVER) else cls.ASKS_FIRST


@dataclass(frozen=True)
class Case:
    """One kind of call of a tool, and the mildest verdict that it can get."""

    match: str | None
    """None for the calls that no `match` picks out."""
    verdict: Verdict


def cases(policy: Policy, tool: ToolName, facts: Facts) -> list[Case]:
    types = policy.types_of(tool)
    always = [name for name, spec in types.items() if spec.match is None]
    picked = [
        Case(spec.match, best_case(policy, tool, [name, *always], facts)) for name, spec in types.items() if spec.match
    ]
    return [*picked, Case(None, best_case(policy, tool, always, facts))]


def access_to(policy: Policy, tool: ToolName, facts: Facts) -> Access:
    return Access.of(min(case.verdict.outcome for case in cases(policy, tool, facts)))


def reaches_tier_3(policy: Policy, tool: ToolName, facts: Facts) -> bool:
    """Whether the agent could propose a tier 3 call of this tool, if an admin allowed it."""
    allowed = replace(facts, grant=replace(facts.grant, tier_3_tools=None, halted=None))
    types = policy.types_of(tool)
    verdicts = (case.verdict for case in cases(policy, tool, allowed))
    reachable = any(verdict.outcome not in (Outcome.PASS, Outcome.DENY) for verdict in verdicts)
    playbook = policy.playbooks.get(facts.playbook or "", types)
    return reachable and (not types or any(is_tier_3(spec) for name, spec in types.items() if name in playbook))
