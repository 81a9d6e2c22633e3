"""The policy as people read it: with every default filled in, and no address or credential."""

from datetime import datetime

from sayso.base.spelling import as_title
from sayso.base.wire import Wire
from sayso.policy.model import ActionType, Fallback, Policy, ToolName, Tuning


class Limits(Wire):
    """When a call runs by itself, and what happens when it does not."""

    threshold: float
    max_confidence: float
    fallback: Fallback
    compliance_blocked: bool
    can_run_alone: bool
    """Some confidence is enough."""


class RuleView(Wire):
    when: str
    then: str
    reason: str | None
    approvals: int
    reviewers: list[str] | None


class ActionTypeView(Wire):
    name: str
    title: str
    tool: str | None
    tier: int | None
    """Null for content, as is `limits`."""
    limits: Limits | None
    pre_checked: bool
    unguarded: bool
    """It has `pre_check: none`, so not even the agent's reads guard it."""
    match: str | None
    rules: list[RuleView]
    fyi: bool
    shadow: bool
    spot_check: float
    approvals: int
    reviewers: list[str] | None
    has_subject: bool
    """The policy says what each call is about, so a standing approval can be for one subject."""


class PlaybookView(Wire):
    name: str
    actions: dict[str, Limits | None]
    """The action types that it may use, with their limits in this playbook."""


class EarnedView(Wire):
    """A promotion or a demotion: one agent's exception to the policy's threshold for one type."""

    agent_id: str
    agent: str
    playbook: str | None
    action_type: str
    threshold: float | None
    """Null for a demotion, under which a person approves every call."""
    policy_threshold: float
    model: str | None
    """The one model that a promotion is for."""
    spot_check: float
    void: str | None
    """Why a promotion has no effect for now."""
    action_id: str
    """Its entry in the log."""
    changed_by: str | None
    """Null when Sayso itself acted."""
    changed_at: datetime


class PolicyView(Wire):
    version: str
    problem: str | None
    """Why the file as it now stands was not taken. This version stays in force meanwhile."""
    misfits: list[str]
    """Where this version does not fit an upstream, which was down when it was checked or has changed since."""
    action_types: list[ActionTypeView]
    playbooks: list[PlaybookView]
    earned: list[EarnedView]


def title_of(policy: Policy, action_type: str | None, tool: str | None) -> str:
    spec = policy.actions.get(action_type or "")
    name = action_type or ToolName.parse(tool or "").name
    return spec.title if spec and spec.title else as_title(name)


def limits_of(spec: ActionType, tuning: Tuning | None = None) -> Limits | None:
    if spec.tool is None:
        return None
    threshold, fallback, blocked = spec.limits(tuning)
    cap = spec.confidence_cap(tuning)
    return Limits(
        threshold=threshold,
        max_confidence=cap,
        fallback=fallback,
        compliance_blocked=blocked,
        can_run_alone=spec.auto_execute and not blocked and cap >= threshold,
    )


def describe_policy(policy: Policy, problem: str | None, misfits: list[str], earned: list[EarnedView]) -> PolicyView:
    types = [
        ActionTypeView(
            name=name,
            title=title_of(policy, name, spec.tool),
            tool=spec.tool,
            tier=spec.tier if spec.tool else None,
            limits=limits_of(spec),
            pre_checked=spec.pre_check is not None,
            unguarded=spec.pre_check is None and not spec.is_guarded_by_reads,
            match=spec.match,
            rules=[RuleView(**rule.model_dump()) for rule in spec.rules],
            fyi=spec.fyi,
            shadow=spec.shadow,
            spot_check=spec.spot_check,
            approvals=spec.approvals,
            reviewers=spec.reviewers,
            has_subject=spec.subject is not None,
        )
        for name, spec in policy.actions.items()
    ]
    playbooks = [
        PlaybookView(name=name, actions={kind: limits_of(policy.actions[kind], own) for kind, own in entries.items()})
        for name, entries in policy.playbooks.items()
    ]
    return PolicyView(
        version=policy.version, problem=problem, misfits=misfits, action_types=types, playbooks=playbooks, earned=earned
    )
