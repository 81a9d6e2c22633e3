from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.base.errors import Invalid
from sayso.policy.access import Access, access_to
from sayso.policy.arguments import parse_confidence
from sayso.policy.budgets import charges_of, overrun_of
from sayso.policy.expressions import is_true
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.grant import Grant
from sayso.policy.model import Budget, Policy, ToolName

TOOL = ToolName("bank", "pay")


def policy_of(*types, playbook=None):
    actions = {f"T{n}": {"tool": str(TOOL), **spec} for n, spec in enumerate(types)}
    document = {"upstreams": {"bank": {"url": "http://127.0.0.1"}}, "actions": actions}
    return Policy.model_validate(document | {"playbooks": {"P": playbook or {}}})


def outcome(*types, confidence=1.0, amount=1, playbook=None, **facts):
    facts = Facts(playbook=None if playbook is None else "P", **facts)
    return decide(policy_of(*types, playbook=playbook), Call(TOOL, {"amount": amount}, confidence), facts).outcome


REVIEW, DENY = {"when": "args.amount > 5", "then": "review"}, {"when": "args.amount > 9", "then": "deny"}


@pytest.mark.parametrize(
    ("spec", "given_", "wanted"),
    [
        ({"tier": 1}, {"confidence": 0}, Outcome.RUN),
        ({"tier": 2}, {"confidence": 0.95}, Outcome.RUN),
        ({"tier": 2}, {"confidence": 0.949}, Outcome.REVIEW),
        ({"tier": 3}, {}, Outcome.REQUIRE_REVIEW),
        ({"tier": 3, "compliance_blocked": False}, {}, Outcome.RUN),
        ({"tier": 3}, {"playbook": {"T0": {"threshold": 0, "fallback": "skip"}}}, Outcome.REQUIRE_REVIEW),
        ({"tier": 2}, {"playbook": {"T0": {"threshold": 0.85}}, "confidence": 0.85}, Outcome.RUN),
        ({"tier": 2}, {"playbook": {"T0": {"fallback": "draft"}}, "confidence": 0}, Outcome.DRAFT),
        ({"tier": 1}, {"playbook": {}}, Outcome.DENY),
        ({"tier": 1, "threshold": 0.5}, {"confidence": 0.4}, Outcome.SKIP),
        ({"tier": 2, "max_confidence": 0.9}, {}, Outcome.REVIEW),
        ({"tier": 2, "auto_execute": False, "fallback": "draft"}, {}, Outcome.DRAFT),
        ({"tier": 1, "rules": [REVIEW, DENY]}, {"amount": 5}, Outcome.RUN),
        ({"tier": 1, "rules": [REVIEW, DENY]}, {"amount": 5.5}, Outcome.REQUIRE_REVIEW),
        ({"tier": 1, "rules": [REVIEW, DENY]}, {"amount": 10}, Outcome.DENY),
        ({"tier": 1, "rules": [DENY]}, {"amount": "10"}, Outcome.DENY),
        ({"tier": 1, "rules": [DENY]}, {"amount": 10**30}, Outcome.DENY),
        ({"tier": 1, "rules": [{"when": "args.amount", "then": "review"}]}, {}, Outcome.REQUIRE_REVIEW),
        ({"tier": 1, "match": "args.missing == 1"}, {}, Outcome.REQUIRE_REVIEW),
        ({"tier": 1, "match": "args.amount == 2"}, {"read_only_hint": True}, Outcome.REQUIRE_REVIEW),
        ({"tier": 1}, {"rejected_before": True}, Outcome.REQUIRE_REVIEW),
        ({"tier": 1}, {"agent_active": False}, Outcome.DENY),
        ({"tier": 1}, {"schema": {"$ref": "#/missing"}}, Outcome.REQUIRE_REVIEW),
    ],
)
def test_each_line_of_the_gate(spec, given_, wanted):
    assert outcome(spec, **given_) is wanted


def test_a_tool_with_no_type_passes_only_if_it_reads():
    assert (outcome(read_only_hint=True), outcome()) == (Outcome.PASS, Outcome.REQUIRE_REVIEW)


def test_the_schema_comes_before_everything():
    with pytest.raises(Invalid, match="required"):
        outcome({"tier": 1}, playbook={}, schema={"required": ["to"]})


def test_a_stricter_type_keeps_the_pre_check_of_a_milder_one():
    policy = policy_of({"tier": 1, "pre_check": {"tool": "balance"}}, {"tier": 3})
    verdict = decide(policy, Call(TOOL, {}), Facts())
    assert (verdict.action_type, verdict.spec.pre_check.tool) == ("T1", "balance")


@pytest.mark.parametrize(("given_", "wanted"), [(None, 0), ("0.9", 0.9), (1, 1), (0, 0)])
def test_confidences_that_are_taken(given_, wanted):
    assert parse_confidence(given_) == wanted


@pytest.mark.parametrize("wrong", [True, -0.1, 1.01, "high", "", "nan", [0.5], 10**400])
def test_anything_else_is_not_a_confidence(wrong):
    with pytest.raises(Invalid, match="from 0 to 1"):
        parse_confidence(wrong)


shares = st.sampled_from([0, 0.3, 0.85, 0.95, 1])
tests = st.sampled_from(["true", "false", "args.amount > 5", "args.amount < 3", "args.missing > 1"])
tuning = {"threshold": shares, "max_confidence": shares, "fallback": st.sampled_from(["inbox_review", "draft", "skip"])}
rules = st.fixed_dictionaries({"when": tests, "then": st.sampled_from(["review", "deny"])})
own = {"auto_execute": st.booleans(), "match": tests, "rules": st.lists(rules, max_size=2)}
types = st.fixed_dictionaries({"tier": st.integers(1, 3)}, optional=tuning | own)
playbooks = st.dictionaries(st.sampled_from(["T0", "T1", "T2"]), st.fixed_dictionaries({}, optional=tuning))
policies = st.builds(lambda specs, book: policy_of(*specs, playbook=book), st.lists(types, max_size=3), playbooks)
calls = st.builds(Call, st.just(TOOL), st.fixed_dictionaries({"amount": st.integers(0, 9)}), shares)
facts = st.builds(
    Facts,
    read_only_hint=st.booleans(),
    playbook=st.sampled_from([None, None, "P", "gone"]),
    rejected_before=st.sampled_from([False, False, True]),
)


def truth(test, call):
    """The test's value, worked out without CEL. None when it has none."""
    amount = call.arguments["amount"]
    return {None: True, "true": True, "false": False, "args.amount > 5": amount > 5, "args.amount < 3": amount < 3}.get(
        test
    )


@given(policies, calls, facts)
def test_a_call_runs_exactly_when_every_matching_type_allows_it(policy, call, facts):
    def allows(name, spec):
        book = None if facts.playbook is None else policy.playbooks.get(facts.playbook, {}).get(name)
        layers = [layer for layer in (book, spec) if layer]
        threshold = next(
            (layer.threshold for layer in layers if layer.threshold is not None), [0, 0.95, 1][spec.tier - 1]
        )
        return (
            (facts.playbook is None or book is not None)
            and truth(spec.match, call) is True
            and all(truth(rule.when, call) is False for rule in spec.rules)
            and spec.tier != 3
            and spec.auto_execute
            and min(call.confidence, *(layer.max_confidence for layer in layers)) >= threshold
        )

    matching = [allows(name, spec) for name, spec in policy.actions.items() if truth(spec.match, call) is not False]
    may_run = bool(matching) and all(matching) and not facts.rejected_before
    assert (decide(policy, call, facts).outcome is Outcome.RUN) == may_run


@given(policies, calls, facts, shares)
def test_more_confidence_never_makes_the_verdict_stricter(policy, call, facts, other):
    low, high = (replace(call, confidence=one) for one in sorted((call.confidence, other)))
    assert decide(policy, high, facts).outcome <= decide(policy, low, facts).outcome


@given(policies, calls, facts, st.sampled_from(["T0", "T1", "T2"]))
def test_neither_the_order_of_types_nor_the_name_proposed_changes_the_verdict(policy, call, facts, named):
    turned = Policy(
        upstreams=policy.upstreams, actions=dict(reversed(policy.actions.items())), playbooks=policy.playbooks
    )
    assert decide(turned, replace(call, action_type=named), facts).outcome is decide(policy, call, facts).outcome


@given(policies, calls, facts)
def test_a_tool_that_an_agent_cannot_see_is_denied(policy, call, facts):
    assert access_to(policy, TOOL, facts) is not Access.FORBIDDEN or decide(policy, call, facts).outcome is Outcome.DENY


def checking(field, tool="get"):
    return {"failed_when": f'text == "{field}" // or so', "pre_check": {"tool": tool, "watch": [f"result.{field}"]}}


@pytest.mark.parametrize("named", ["T0", "T1"])
def test_a_call_of_two_types_is_held_to_the_safeguards_of_both(named):
    policy = policy_of(checking("date"), checking("rate", "bank.get"))
    spec = decide(policy, Call(TOOL, {}, action_type=named), Facts()).spec
    assert spec.pre_check.watch == ["result.date", "result.rate"]
    assert [is_true(spec.failed_when, text=text) for text in ("date", "rate", "fine")] == [True, True, False]
    assert outcome(checking("date"), checking("rate", "get_rate")) is Outcome.DENY


def test_a_rule_that_runs_out_of_steps_sends_the_call_to_review():
    rule = {"when": "args.amount.exists(one, one > 5)", "then": "review"}
    assert outcome({"tier": 1, "rules": [rule]}, amount=[1] * 9_999) is Outcome.RUN
    assert outcome({"tier": 1, "rules": [rule]}, amount=[1] * 10_000) is Outcome.REQUIRE_REVIEW


def test_slipping_past_a_match_loses_no_quorum_budget_or_deny_rule():
    strict = {"match": 'args.kind == "wire"', "approvals": 2, "rules": [DENY]}
    policy, unprivileged = policy_of({"tier": 2, "match": "args.amount < 1"}, strict), Grant(tier_3_tools=frozenset())
    verdict = decide(policy, Call(TOOL, {"amount": 5, "kind": "WIRE"}), Facts())
    assert (verdict.reason.code, verdict.review.approvals, verdict.types) == ("untyped", 2, ("T0", "T1"))
    assert decide(policy, Call(TOOL, {"amount": 5}), Facts(grant=unprivileged)).review.approvals == 2
    assert decide(policy, Call(TOOL, {"amount": 10}), Facts(grant=unprivileged)).outcome is Outcome.DENY


def test_one_subject_has_one_account_however_it_is_spelt_and_what_cannot_be_measured_is_over():
    budget = {"limit": 1, "window": "1d", "per": "subject", "sum": "args.amount", "then": "deny"}
    policy = policy_of({"subject": "args.id"}).model_copy(update={"budgets": {"b": Budget(**budget)}})
    charges = [charges_of(policy, ["T0"], {"id": id, "amount": "9"}, "t", "a")[0] for id in (17, 17.0, " 17")]
    assert len({charge.account for charge in charges}) == 1
    assert overrun_of(charges[0], 0).denies
