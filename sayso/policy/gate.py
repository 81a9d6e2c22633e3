"""The gate: one pure function that decides what happens to a call, however it came in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from sayso.base.values import JsonObject, levels
from sayso.policy.arguments import BrokenSchema, check_arguments
from sayso.policy.earned import PROMOTED_SPOT_CHECK, Gauge
from sayso.policy.expressions import Unevaluable, is_true, lacks_input, without_nul
from sayso.policy.grant import Autonomy, Grant
from sayso.policy.local import Local
from sayso.policy.model import ActionType, Fallback, Policy, Rule, ToolName, Tuning
from sayso.policy.review import review_of, strictest_review
from sayso.policy.safeguards import combined
from sayso.policy.scope import beyond_scope, content_types, is_read, is_tier_3, passes_as_read, untyped_beyond_scope
from sayso.policy.verdict import Call, Facts, Outcome, Reason, ReasonCode, Verdict

__all__ = [
    "Call",
    "Facts",
    "Outcome",
    "Reason",
    "ReasonCode",
    "Verdict",
    "best_case",
    "content_types",
    "decide",
    "how_to_run",
    "is_read",
    "is_tier_3",
    "threshold_for",
    "validate_arguments",
]


_UNTUNED = Tuning()
_ALWAYS_APPROVED = Reason(code="suggestion", message="People have approved calls like this, so an admin lets them run.")
_ALWAYS_REJECTED = Reason(
    code="suggestion", message="People have rejected calls like this, so an admin has them denied."
)
_FALLBACKS = {Fallback.INBOX_REVIEW: Outcome.REVIEW, Fallback.DRAFT: Outcome.DRAFT, Fallback.SKIP: Outcome.SKIP}
_WOULD_HAVE = {Fallback.INBOX_REVIEW: "asked a person", Fallback.DRAFT: "left a draft", Fallback.SKIP: "skipped this"}


def decide(policy: Policy, call: Call, facts: Facts) -> Verdict:
    """Raises `Invalid` when the arguments fail the tool's own schema."""
    if call.tool is None:
        name = call.action_type or ""
        return _judge(policy, name, policy.actions[name], call, facts, doubt=None)

    facts = validate_arguments(call, facts)
    if call.local:
        doubt = _local_doubt(call.local, call.arguments) or facts.doubt
        facts = replace(facts, doubt=doubt, read_only_hint=call.local.only_reads(call.arguments) and not doubt)
    matched = list(_matching(policy, call.tool, call))
    if len(matched) > 1:
        facts = replace(facts, trust=replace(facts.trust, overlaps=True))
    verdicts = []
    for name, spec, unsure in matched:
        if unsure and beyond_scope(policy, name, facts) and not untyped_beyond_scope(policy, call.tool, facts):
            # It may not be of this type, so the type's scope cannot deny it. Its rules can.
            as_if = _judge(policy, name, spec, call, replace(facts, playbook=None, grant=Grant()), unsure)
            verdicts.append(replace(as_if, action_type=None, gauge=None))
        else:
            verdicts.append(_judge(policy, name, spec, call, facts, unsure or facts.doubt))
    verdict = _strictest(verdicts, call) if verdicts else _judge_untyped(policy, call.tool, facts)
    if verdict.outcome not in (Outcome.PASS, Outcome.DENY) and _carries_mask(call, facts):
        verdict = _held_for_mask(verdict, facts.masks[0])
    verdict = _despite_misfit(policy, verdict, facts)
    if not policy.runs_at_caller(call.tool) and policy.upstreams[call.tool.upstream].generates:
        return replace(verdict, review=verdict.review.model_copy(update={"sends": False}))
    return verdict


def validate_arguments(call: Call, facts: Facts) -> Facts:
    """The facts once line 1 is passed. It can take seconds, so whoever decides a call twice takes it once."""
    try:
        if facts.schema:
            check_arguments(facts.schema, call.arguments)
    except BrokenSchema as error:
        doubt = Reason(code="unevaluable", message=f"The tool's own schema could not be applied: {error}")
        return replace(facts, schema={}, doubt=doubt)
    return replace(facts, schema={}) if facts.schema else facts


def best_case(policy: Policy, tool: ToolName, types: list[str], facts: Facts) -> Verdict:
    """The verdict on a call that is of exactly these types, trips no rule, and has full confidence."""
    call = Call(tool, {}, confidence=1.0)
    facts = replace(facts, trust=replace(facts.trust, overlaps=len(types) > 1))
    unruled: JsonObject = {"rules": [], "context": None}
    verdicts = [
        replace(_judge(policy, name, spec.model_copy(update=unruled), call, facts, None), spec=spec)
        for name in types
        for spec in [policy.actions[name]]
    ]
    return _despite_misfit(
        policy, _strictest(verdicts, call) if verdicts else _judge_untyped(policy, tool, facts), facts
    )


def threshold_for(spec: ActionType, tuning: Tuning, grant: Grant) -> float:
    """The policy's threshold for one agent. Only high autonomy lets a playbook lower it."""
    tuned = spec.limits(tuning).threshold
    return tuned if grant.autonomy is Autonomy.HIGH else max(tuned, spec.limits().threshold)


def _local_doubt(local: Local, arguments: JsonObject) -> Reason | None:
    if place := local.protected_place(arguments):
        message = f"This touches {place}. A person must approve whatever could reach Sayso or the host's settings."
        return Reason(code="protected", message=message)
    if problem := local.problem(arguments):
        return Reason(code="unevaluable", message=f"{problem} A person must read it.")
    return None


def _matching(policy: Policy, tool: ToolName, call: Call) -> Iterator[tuple[str, ActionType, Reason | None]]:
    """The types that a call is of. One whose `match` cannot be evaluated comes with the reason."""
    for name, spec in policy.types_of(tool).items():
        try:
            if spec.match is None or is_true(spec.match, **call.scope):
                yield name, spec, None
        except Unevaluable as error:
            yield name, spec, Reason(code="unevaluable", message=f"The policy's test {error}", rule=spec.match)


def _despite_misfit(policy: Policy, verdict: Verdict, facts: Facts) -> Verdict:
    """A person decides, with the quorum and the reviewers of each type that may have been meant for the call."""
    if facts.misfit is None or verdict.outcome is Outcome.DENY:
        return verdict
    tunings = policy.playbooks.get(facts.playbook or "", {})
    meant = {name: policy.actions[name] for name in facts.misfit.types if name in policy.actions}
    reviews = [review_of(spec, tunings.get(name, spec), spec.rules) for name, spec in meant.items()]
    has_own_reason = verdict.outcome is Outcome.REQUIRE_REVIEW and verdict.reason.code not in ("untyped", "compliance")
    reason = verdict.reason if has_own_reason else facts.misfit.reason
    review = strictest_review([verdict.review, *reviews])
    return replace(verdict, outcome=Outcome.REQUIRE_REVIEW, reason=reason, review=review, gauge=None)


@lru_cache(4096)
def _untyped(tool: ToolName) -> ActionType:
    return ActionType(tool=str(tool))


def _judge_untyped(policy: Policy, tool: ToolName, facts: Facts) -> Verdict:
    spec = _untyped(tool)
    if beyond := untyped_beyond_scope(policy, tool, facts):
        return Verdict(Outcome.DENY, Reason(code="out_of_scope", message=beyond), None, spec)
    if passes_as_read(policy, tool, facts) and not facts.overheard:
        return Verdict(Outcome.PASS, Reason(code="read", message="The tool only reads."), None, spec)
    if denial := _overspent(facts, denies=True):
        return Verdict(Outcome.DENY, denial, None, spec)
    # Slipping past every `match` must not be a way around the quorum, the reviewers or the budgets of the tool's types.
    types, tunings = policy.types_of(tool), policy.playbooks.get(facts.playbook or "", {})
    reviews = [review_of(one, tunings.get(name, one), one.rules) for name, one in types.items()]
    reason = Reason(code="untyped", message="No action type covers this call, so a person must approve it.")
    if facts.unaccepted and not types:
        reason = facts.unaccepted
    if policy.runs_at_caller(tool):
        reason = facts.doubt or reason
    return Verdict(Outcome.REQUIRE_REVIEW, reason, None, spec, None, strictest_review(reviews), tuple(types))


def _judge(policy: Policy, name: str, spec: ActionType, call: Call, facts: Facts, doubt: Reason | None) -> Verdict:
    """Lines 2 to 6 of the gate, for one action type."""
    if beyond := beyond_scope(policy, name, facts):
        return Verdict(Outcome.DENY, Reason(code="out_of_scope", message=beyond), name, spec)
    tuning = _UNTUNED if facts.playbook is None else policy.playbooks[facts.playbook][name]
    if tuning.target:
        spec = spec.model_copy(update={"target": tuning.target})

    _, fallback, blocked = spec.limits(tuning)
    counted = min(call.confidence, cap := spec.confidence_cap(tuning))
    terms = facts.trust.terms(name, spec, threshold_for(spec, tuning, facts.grant), cap)
    threshold, cleared = terms.threshold, spec.auto_execute and not blocked and counted >= terms.threshold
    denial, review, tripped = _apply_rules(name, spec, call, facts)
    needed, suggestion = review_of(spec, tuning, tripped), None
    if facts.trust.suggestions:
        denial = denial or (
            _ALWAYS_REJECTED if facts.trust.suggestion_for(name, spec, call.scope, denies=True) else None
        )
        if not (cleared or blocked or needed.approvals > 1):
            suggestion = facts.trust.suggestion_for(name, spec, call.scope, denies=False)
    if suggestion:
        terms = replace(terms, spot_check=spec.spot_check or PROMOTED_SPOT_CHECK)
    gauge = Gauge(terms, cleared, fallback is Fallback.SKIP, facts.trust.overlaps, suggestion)

    def verdict(outcome: Outcome, reason: Reason) -> Verdict:
        return Verdict(outcome, reason, name, spec, gauge if call.tool else None, needed, (name,))

    if denial := denial or _overspent(facts, denies=True):
        return verdict(Outcome.DENY, denial)
    if call.tool is None:
        return verdict(Outcome.DELIVER, review or Reason(code="content", message="Content is delivered to the inbox."))

    if reason := review or doubt:
        return verdict(Outcome.REQUIRE_REVIEW, reason)
    if facts.rejected_before:
        message = "A person rejected this very call before, so a person must decide it."
        return verdict(Outcome.REQUIRE_REVIEW, Reason(code="rejected_before", message=message))
    if blocked:
        message = "A person must always approve this kind of action."
        return verdict(Outcome.REQUIRE_REVIEW, Reason(code="compliance", message=message))

    if facts.overheard:
        message = "This was heard in a conversation, so a person must approve it."
        return verdict(Outcome.ASK, Reason(code="conversation", message=message))
    if reason := facts.asks or _overspent(facts, denies=False):
        return verdict(Outcome.ASK, reason)
    autonomy = facts.grant.autonomy
    if autonomy.always_asks(spec.tier):
        which = "change that it makes" if autonomy is Autonomy.MANUAL else "change above tier 1"
        message = f"The agent's autonomy is {autonomy}, so a person approves every {which}."
        return verdict(Outcome.ASK, Reason(code="autonomy", message=message))
    if reason := _under_watch(name, spec, facts, gauge, fallback):
        return verdict(Outcome.ASK, reason)

    if suggestion:
        return verdict(Outcome.RUN, _ALWAYS_APPROVED)
    if facts.standing == name and autonomy is Autonomy.HIGH and needed.approvals == 1:
        return verdict(Outcome.RUN, Reason(code="standing", message="A person's standing approval lets this run."))
    if not spec.auto_execute or (cap == 0 and not cleared):
        message = "The policy has a person approve this kind of action."
        return verdict(_FALLBACKS[fallback], Reason(code="not_automatic", message=message))
    if cleared:
        message = (
            "The agent's record lets this run by itself." if terms.promoted else "The policy lets this run by itself."
        )
        return verdict(Outcome.RUN, Reason(code="confident", message=message, threshold=threshold))
    capped = ", as capped by the policy," if counted < call.confidence else ""
    message = f"The agent's confidence{capped} is too low for this to run by itself."
    return verdict(_FALLBACKS[fallback], Reason(code="below_threshold", message=message, threshold=threshold))


def _carries_mask(call: Call, facts: Facts) -> bool:
    if not facts.masks:
        return False
    text = "\n".join(item for level in levels(call.arguments) for item in level if isinstance(item, str))
    return any(mask in text for mask in facts.masks)


def _held_for_mask(verdict: Verdict, mask: str) -> Verdict:
    """Any other reason for which a person must see the call is still given."""
    message = f"The arguments contain {mask}, which Sayso shows in place of a secret. Sending it could overwrite one."
    if verdict.outcome < Outcome.ASK:
        return replace(verdict, outcome=Outcome.REQUIRE_REVIEW, reason=Reason(code="masked", message=message))
    other = verdict.reason
    # Redaction finds by their codes the reasons that can quote an argument.
    code: ReasonCode = other.code if other.code in ("unevaluable", "protected") else "masked"
    reason = Reason(code=code, message=f"{message} {other.message}", rule=other.rule)
    return replace(verdict, outcome=Outcome.REQUIRE_REVIEW, reason=reason)


def _under_watch(name: str, spec: ActionType, facts: Facts, gauge: Gauge, fallback: Fallback) -> Reason | None:
    """Why a person must see a call that the policy would settle by itself, if one must."""
    threshold = gauge.terms.threshold
    if name in facts.trust.demotions:
        message = "Too many of the agent's calls of this kind were wrong, so a person approves each one for now."
        return Reason(code="demoted", message=message)
    if spec.shadow or facts.grant.shadow:
        otherwise = "run this by itself" if gauge.may_run else _WOULD_HAVE[fallback]
        message = f"In shadow mode a person approves every call. The policy would have {otherwise}."
        return Reason(code="shadow", message=message, threshold=threshold)
    if gauge.may_run and facts.trust.spot_check_unpassed:
        message = "This very call was picked for a spot check before, so a person must decide it."
        return Reason(code="spot_check_again", message=message, threshold=threshold)
    if gauge.may_run and facts.trust.draw < gauge.terms.spot_check:
        message = "This could have run by itself, and was picked at random for a spot check."
        return Reason(code="spot_check", message=message, threshold=threshold)
    return None


def _overspent(facts: Facts, *, denies: bool) -> Reason | None:
    return next((Reason(code="budget", message=one.message) for one in facts.overruns if one.denies == denies), None)


def _apply_rules(
    name: str, spec: ActionType, call: Call, facts: Facts
) -> tuple[Reason | None, Reason | None, list[Rule]]:
    """The first reason to deny, the first reason to ask a person, and the rules that hold or may."""
    review, scope = None, call.scope
    tripped: list[Rule] = []
    if spec.context:
        if read := next((one for one in facts.contexts if one.action_type == name and one.error is None), None):
            scope["context"] = without_nul(read.value)
        else:
            review = Reason(code="context", message="The context of this call could not be read.")
    for rule in spec.rules:
        try:
            if not is_true(rule.when, **scope):
                continue
            verb = "forbids this" if rule.then == "deny" else "asks for a person"
            reason = Reason(code="rule", message=rule.reason or f"A rule {verb}: {rule.when}", rule=rule.when)
            if rule.then == "deny":
                return reason, None, []
        except Unevaluable as error:
            may_forbid = "A rule may forbid this. " if rule.then == "deny" else ""
            reason = Reason(code="unevaluable", message=f"{may_forbid}The rule {error}", rule=rule.when)
            # Padding a list, or sending a number as text, must not turn a denial into a question.
            if may_forbid and not lacks_input(rule.when, **scope):
                return reason, None, []
        review, tripped = review or reason, [*tripped, rule]
    return None, review, tripped


def _strictest(verdicts: list[Verdict], call: Call) -> Verdict:
    if not verdicts[1:]:
        return verdicts[0]
    winner = max(
        verdicts, key=lambda one: (one.outcome, one.reason.code == "standing", one.action_type == call.action_type)
    )
    types = tuple(name for verdict in verdicts for name in verdict.types)
    spec = combined(winner.spec, [verdict.spec for verdict in verdicts])
    if spec is None and winner.outcome is not Outcome.DENY:
        message = (
            f"It is of the types {', '.join(types)}, whose pre-checks differ. Make each change in a call of its own."
        )
        winner = replace(winner, outcome=Outcome.DENY, reason=Reason(code="unevaluable", message=message))
    review = strictest_review([verdict.review for verdict in (winner, *verdicts)])
    return replace(winner, spec=spec or winner.spec, review=review, types=types)


def how_to_run(policy: Policy, call: Call) -> ActionType | None:
    """The settings of a call's types, whoever makes it. None if its upstream has left the policy."""
    return decide(policy, call, Facts()).spec if call.tool and policy.can_have(call.tool) else None
