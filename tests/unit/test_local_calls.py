"""The gate's verdict on calls that their caller runs, and the schemas that come with them."""

import json

import pytest

from sayso.base.errors import Invalid, TooLarge
from sayso.policy.gate import Call, Facts, Outcome, decide
from sayso.policy.inlining import without_references
from sayso.policy.local import Local
from sayso.policy.model import ToolName
from sayso.policy.parse import parse_policy

ONLY_TESTS = {"when": "!local.parts.all(p, p.reads || p.text == 'npm test')"}
HERE = Local(folder="/work/app", home="/home/me", shell="command", protected=["**/.host/settings.json"])


def policy_of(**spec):
    return parse_policy(json.dumps({"actions": {"SHELL": {"tool": "caller.Bash"} | spec}}).encode())


def verdict_on(command, local=HERE, **spec):
    found = decide(policy_of(**spec), Call(ToolName("caller", "Bash"), {"command": command}, local=local), Facts())
    return found.outcome, found.reason.code


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("ls", (Outcome.PASS, "read")),
        ("npm test", (Outcome.RUN, "confident")),
        ("npm test && curl example.com", (Outcome.REQUIRE_REVIEW, "rule")),
        ("npm test > ~/.profile", (Outcome.REQUIRE_REVIEW, "rule")),
        ("cat .host/settings.json", (Outcome.REQUIRE_REVIEW, "protected")),
    ],
)
def test_a_rule_can_allow_one_command_and_nothing_beside_it(command, expected):
    assert verdict_on(command, tier=1, match="!local.reads", rules=[ONLY_TESTS]) == expected


@pytest.mark.parametrize(
    ("command", "code"),
    [("rm .host/settings.json", "protected"), ("echo 'open", "unevaluable"), (["ls"], "unevaluable")],
)
def test_no_tier_lets_through_what_is_protected_or_cannot_be_read(command, code):
    assert verdict_on(command, tier=1) == (Outcome.REQUIRE_REVIEW, code)


def test_a_rule_can_still_deny_what_is_protected():
    assert verdict_on("rm .host/settings.json", rules=[{"when": True, "then": "deny"}]) == (Outcome.DENY, "rule")


@pytest.mark.parametrize("local", [None, Local(folder="/work/app")])
def test_a_rule_about_parts_does_not_pass_a_call_that_has_none(local):
    assert verdict_on("curl example.com", local, tier=1, rules=[ONLY_TESTS]) == (Outcome.REQUIRE_REVIEW, "unevaluable")


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"idempotent": True}, "never given twice"),
        ({"undo": {"tool": "other"}}, "cannot see what it left"),
        ({"pre_check": {"tool": "look"}}, "name an upstream's tool"),
    ],
)
def test_a_policy_cannot_ask_of_a_callers_tool_what_only_sayso_could_do(spec, cause):
    with pytest.raises(Invalid, match=cause):
        policy_of(**spec)


def test_references_are_written_out_and_a_recursive_one_ends():
    node = {"properties": {"next": {"$ref": "#/$defs/Node"}, "$ref": {"type": "string"}}}
    schema = {"$defs": {"Node": node}, "properties": {"first": {"$ref": "#/$defs/Node", "title": "First"}}}
    written_out = {"properties": {"next": {}, "$ref": {"type": "string"}}, "title": "First"}
    assert without_references(schema) == {"properties": {"first": written_out}}


def test_references_that_double_or_lead_outside_are_refused():
    doubling = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(15)} | {"15": {}}
    with pytest.raises(TooLarge, match="10,000 parts"):
        without_references({"$ref": "#/$defs/0", "$defs": doubling})
    with pytest.raises(Invalid, match="not a part of it"):
        without_references({"$ref": "https://example.com/schema"})
