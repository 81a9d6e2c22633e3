"""Expressions calculate as people do, and a deny rule cannot be got around by making it fail."""

import json

import pytest

from sayso.policy.budgets import charges_of
from sayso.policy.expressions import Unevaluable, evaluate
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.model import ToolName
from sayso.policy.parse import PolicyError, parse_policy

ID = 2**63 - 1


def policy_of(spec, **more):
    actions = {"PAY": {"tool": "bank.pay", "tier": 1} | spec}
    document = {"upstreams": {"bank": {"url": "http://127.0.0.1:9"}}, "actions": actions} | more
    return parse_policy(json.dumps(document).encode())


def outcome(when, then, **args):
    policy = policy_of({"rules": [{"when": when, "then": then}]})
    return decide(policy, Call(ToolName("bank", "pay"), args), Facts())


@pytest.mark.parametrize(
    ("when", "args", "is_true"),
    [
        ("args.qty * args.price > 500", {"qty": 200, "price": 3.5}, True),
        ("args.qty * args.price > 500", {"qty": 100, "price": 3.5}, False),
        ("args.cents / 100 > 500", {"cents": 50099}, True),
        ("args.cents / 100 > 500", {"cents": 50000}, False),
        ("args.cents / 100 > 499.5", {"cents": 49951}, True),
        ("args.net * 1.2 > 500", {"net": 420}, True),
        ("args.net + args.tax > 0.3", {"net": 0.1, "tax": 0.2}, False),
        ("args.price * 100 >= 1999", {"price": 19.99}, True),
        ("args.price - 1 >= 0.2", {"price": 1.2}, True),
        ("args.price % 1 != 0", {"price": 2.5}, True),
        ("size(args.to) * 0.5 > 1", {"to": [1, 2, 3]}, True),
        ("args.lines.exists(line, line.qty * line.price > 500)", {"lines": [{"qty": 200, "price": 3.5}]}, True),
        ("args.amount > 500", {"amount": 501, "id": 10**30}, True),
        ("args.order.amount > 500", {"order": {"amount": 1, "id": 10**30}}, False),
    ],
)
def test_a_rule_calculates_as_a_person_does(when, args, is_true):
    verdict = outcome(when, "deny", **args)
    assert (verdict.outcome, verdict.reason.code) == ((Outcome.DENY, "rule") if is_true else (Outcome.RUN, "confident"))


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("args.id - 1", ID - 1),
        ("args.id + 1", ID + 1),
        ("(args.id - 1) / 2", ID // 2),
        ("int(args.id / 10)", ID // 10),
        ("args.id % 10", 7),
        ("args.id == args.id - 1", False),
        ("args.long", 10**30 + 1),
        ("-7 % 2", -1),
        ("int(-7 / 2)", -3),
        ("10 / 2", 5),
        ("7 / 2", 3.5),
        ("2.5 * 2.0", 5.0),
        ("int(19.99 * 100)", 1999),
        ("args.list[size(args.list) / 2]", "b"),
        ("args.list[size(args.list) / 2 - 1]", "a"),
        ("'abc'.substring(size('abc') / 2)", "bc"),
        ("'a/b' + 'é' + string(1 + 1)", "a/bé2"),
        ("args.list + [1, 2.0, null, {'a': [true]}]", ["a", "b", "c", 1, 2.0, None, {"a": [True]}]),
        ("[1, 2].map(n, n / 2).filter(n, n + 1 > 0)", [0.5, 1]),
        ("[1, 2].exists_one(n, n * 1.5 == 3)", True),
        ("{'n': 2 * 3, 'f': args.whole}", {"f": 2.0, "n": 6}),
        ("string(timestamp('2030-01-01T00:00:00Z') + duration('36h'))", "2030-01-02T12:00:00Z"),
        ("timestamp('2030-01-02T00:00:00Z') - timestamp('2030-01-01T00:00:00+01:00') == duration('25h')", True),
        (
            "[has(args.id), has(args.none), args.?none.orValue(1), args['list'][0], 'id' in args]",
            [True, False, 1, "a", True],
        ),
        ("has(args.id)", True),
        ("1 / (args.id - args.id) > 1 || true", True),
    ],
)
def test_a_value_keeps_its_digits_and_its_json_type(source, value):
    policy_of({"subject": source})
    args = {"id": ID, "list": ["a", "b", "c"], "whole": 2.0} | ({"long": 10**30 + 1} if "long" in source else {})
    assert json.dumps(evaluate(source, args=args), sort_keys=True) == json.dumps(value, sort_keys=True)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("1 / args.n", "evaluated: division by zero"),
        ("args.id * args.id", "out of range"),
        ("args.n + 'a'", "overload"),
    ],
)
def test_what_has_no_answer_is_an_error(source, why):
    with pytest.raises(Unevaluable, match=why):
        evaluate(source, args={"n": 0, "id": ID})


@pytest.mark.parametrize("when", ["1 * 2.5 > arg.n", "1 * 2.5 > 1 && 'a' * 2 > 1", "args.n + 1"])
def test_mixed_numbers_hide_no_other_fault(when):
    with pytest.raises(PolicyError):
        policy_of({"match": when})


def test_a_budget_sums_mixed_numbers():
    policy = policy_of({}, budgets={"day": {"limit": 1000, "window": "1d", "sum": "args.qty * args.cents / 100"}})
    [charge] = charges_of(policy, ["PAY"], {"qty": 1.5, "cents": 199}, "tenant", "agent")
    assert charge.amount == 2.985


@pytest.mark.parametrize(
    ("when", "args"),
    [
        ("args.amount > 500", {"amount": "900"}),
        ("args.amount > 500", {"amount": 10**30}),
        ("args.qty * args.price > 500", {"qty": ID, "price": ID}),
        ("args.to.exists(to, to == 'rival')", {"to": ["friend"] * 10_000 + ["rival"]}),
    ],
)
def test_a_call_that_makes_a_deny_rule_fail_is_denied(when, args):
    denied = outcome(when, "deny", **args)
    assert (denied.outcome, denied.reason.code) == (Outcome.DENY, "unevaluable")
    assert outcome(when, "review", **args).outcome is Outcome.REQUIRE_REVIEW


@pytest.mark.parametrize("args", [{}, {"cc": None}, {"cc": []}])
def test_a_deny_rule_about_a_value_that_was_not_given_asks_a_person_and_says_so(args):
    verdict = outcome("args.cc[0].endsWith('@rival.example')", "deny", **args)
    assert verdict.outcome is Outcome.REQUIRE_REVIEW
    assert "may forbid this" in verdict.reason.message
