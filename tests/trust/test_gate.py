"""Promotions, demotions, shadow mode and spot checks at the gate."""

from collections import Counter
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.features.trust import sampling
from sayso.policy.earned import Promotion, Trust
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.grant import Autonomy, Grant
from sayso.policy.model import Policy, ToolName

EARNED = Promotion(threshold=0.8, model=None, tool="up.pay", policy_threshold=0.95, max_error=0.02, delta=0.05)
PROMOTED = {"promotions": {"PAY": EARNED}}


def judge(confidence, spec=None, trust=None, amount=1, others=None, **facts):
    actions = {"PAY": {"tool": "up.pay", "tier": 2} | (spec or {})} | (others or {})
    policy = Policy.model_validate({"upstreams": {"up": {"url": "http://127.0.0.1"}}, "actions": actions})
    call = Call(ToolName("up", "pay"), {"amount": amount}, confidence)
    return decide(policy, call, Facts(trust=Trust(**trust or {}), **facts))


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({}, "confident"),
        ({"spec": {"compliance_blocked": True}}, "compliance"),
        ({"spec": {"rules": [{"when": "args.amount > 0", "then": "review"}]}}, "rule"),
        ({"spec": {"rules": [{"when": "args.amount > 0", "then": "deny"}]}}, "rule"),
        ({"spec": {"auto_execute": False}}, "not_automatic"),
        ({"spec": {"shadow": True}}, "shadow"),
        ({"grant": Grant(shadow=True)}, "shadow"),
        ({"grant": Grant(autonomy=Autonomy.GUIDED)}, "autonomy"),
        ({"rejected_before": True}, "rejected_before"),
        ({"spec": {"threshold": 0.99}}, "below_threshold"),
        ({"spec": {"max_error": 0.01}}, "below_threshold"),
        ({"spec": {"delta": 0.01}}, "below_threshold"),
        ({"spec": {"max_confidence": 0.9}}, "below_threshold"),
        ({"others": {"SMALL": {"tool": "up.pay", "tier": 1}}}, "below_threshold"),
    ],
)
def test_a_promotion_lowers_a_threshold_and_nothing_else(changes, code):
    verdict = judge(0.85, trust=PROMOTED, **changes)
    assert (verdict.reason.code, verdict.outcome is Outcome.RUN) == (code, code == "confident")


@given(st.floats(0, 1), st.sampled_from(["inbox_review", "draft", "skip"]), st.sampled_from([1, 9]))
def test_shadow_mode_reviews_all_that_is_not_denied_and_says_what_would_have_happened(confidence, fallback, amount):
    spec = {"fallback": fallback, "rules": [{"when": "args.amount > 5", "then": "deny"}]}
    usual, shadowed = (judge(confidence, spec | {"shadow": on}, amount=amount) for on in (False, True))
    words = {Outcome.RUN: "run this", Outcome.REVIEW: "asked a", Outcome.DRAFT: "left a draft", Outcome.SKIP: "skipped"}
    if usual.outcome is Outcome.DENY:
        assert shadowed.outcome is Outcome.DENY
    else:
        assert shadowed.outcome is Outcome.ASK
        assert f"would have {words[usual.outcome]}" in shadowed.reason.message


def test_a_demoted_agent_is_reviewed_even_at_tier_1():
    assert judge(1, {"tier": 1}, {"demotions": frozenset({"PAY"})}).outcome is Outcome.ASK


def test_spot_checks_pick_their_share_of_identical_calls():
    # Six standard deviations either way, since the lot is the real one and has no seed.
    drawn = Counter(
        judge(1, {"spot_check": 0.2}, {"draw": sampling.draw(str(uuid4()))}).reason.code for _ in range(1000)
    )
    assert 124 <= drawn["spot_check"] == 1000 - drawn["confident"] <= 276


def test_a_promotion_is_spot_checked_though_its_type_is_not():
    assert [judge(1, trust=trust | {"draw": 0.04}).reason.code for trust in ({}, PROMOTED)] == [
        "confident",
        "spot_check",
    ]


@pytest.mark.parametrize(
    ("confidence", "changes", "shown", "weight", "blind_below"),
    [
        (0.5, {}, True, 0, 0),
        (0.5, {"spec": {"spot_check": 0.1}}, True, 0.1, 0),
        (1, {"spec": {"spot_check": 0.1}, "trust": {"draw": 0.05}}, True, 1, 0),
        (1, {"spec": {"spot_check": 0.1, "fallback": "skip"}, "trust": {"draw": 0.05}}, True, 1, 0.95),
        (0.5, {"spec": {"fallback": "skip"}}, False, 0, 0.95),
        (0.5, {"trust": PROMOTED}, True, 0.05, 0),
        (0.5, {"spec": {"shadow": True, "spot_check": 0.1, "fallback": "skip"}}, True, 1, 0),
        (1, {"trust": {"spot_check_unpassed": True}}, True, None, 0),
        (1, {"spec": {"rules": [{"when": "true", "then": "review"}]}}, True, None, 0),
        (0.5, {"others": {"SMALL": {"tool": "up.pay", "tier": 1}}}, True, None, 0),
    ],
)
def test_each_call_is_weighted_by_its_chance_of_review(confidence, changes, shown, weight, blind_below):
    verdict = judge(confidence, **changes)
    assert sampling.weigh(verdict, verdict.gauge) == (shown, weight, blind_below)
