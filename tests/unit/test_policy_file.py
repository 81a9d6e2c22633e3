"""A policy file is read as people write it, and each fault in it is named with its place."""

import json

import pytest

from sayso.policy.findings import missing_variables, silent_skips
from sayso.policy.fit import ToolFacts, misfits
from sayso.policy.parse import PolicyError, parse_policy
from tests.support.ledger import TOOLS
from tests.support.policy import policy_text

POLICY = """\
upstreams:
  loans:
    url: http://127.0.0.1:9000/mcp
actions:
  EMAIL:
    tool: loans.send_email
    tier: 2
    fallback: inbox_review
    expires_after: 2d
    match: args.to != "é"
playbooks:
  P4: {EMAIL: {threshold: 0.85}}
"""
LEDGER = {tool.name: ToolFacts(tool.input_schema, tool.annotations.read_only_hint) for tool in TOOLS}
URL = "http://127.0.0.1:9000/mcp"


@pytest.mark.parametrize(
    "variant",
    [
        POLICY.replace("\n", "\r\n").encode(),
        POLICY.encode("utf-8-sig"),
        POLICY.encode("utf-16"),
        f"---\n{POLICY}...\n".encode(),
        POLICY.replace("inbox_review", "Inbox Review").encode(),
        POLICY.replace("2d", "48 hours").encode(),
        POLICY.replace("tier: 2", 'tier: "2"').encode(),
    ],
    ids=["crlf", "bom", "utf-16", "markers", "words", "hours", "quoted"],
)
def test_the_way_a_file_is_saved_or_spelt_does_not_change_its_meaning(variant):
    assert parse_policy(variant).model_dump() == parse_policy(POLICY.encode()).model_dump()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("tier: 2", "teir: 2", "policy:7: actions.EMAIL.teir: unknown key. Did you mean 'tier'?"),
        ("tier: 2", "tier: 4", "policy:7: actions.EMAIL.tier: the value should be less than or equal to 3"),
        ("tier: 2", "tier: 2\n    tier: 1", 'policy:8: this is not valid YAML: found duplicate key "tier"'),
        ("    tier", "\ttier", "Indent with spaces"),
        ("2d", "2", "policy:9: actions.EMAIL.expires_after: 2 is not a length of time"),
        ("args.to", "arg.to", "policy:10: actions.EMAIL.match: `arg.to"),
        ("loans.send", "lons.send", "policy:6: actions.EMAIL.tool: there is no upstream 'lons'. Did you mean 'loans'?"),
        ("{EMAIL:", "{MAIL:", "policy:12: playbooks.P4.MAIL: there is no action type"),
        ("0.85", "85", "policy:12: playbooks.P4.EMAIL.threshold"),
        ("url: ", "url:\xa0", "policy:3: this line has a no-break space"),
        ("    tier", "\xa0\xa0\xa0\xa0tier", "policy:7: this line has a no-break space"),
        ("upstreams:", "```yaml\nupstreams:", "Remove the Markdown fence"),
        ("actions:", "---\nactions:", "policy:4: a policy is one YAML document"),
        ("tier: 2", "tier: !!bool two", "policy: this is not valid YAML"),
        ("é", "\0", "Save it as UTF-8"),
        (POLICY, '{"mcpServers": {}}', "`sayso init --from` writes a policy from it"),
        (POLICY, "", "`sayso init` writes a starter policy"),
    ],
)
def test_a_fault_is_named_with_its_line_and_path(old, new, said):
    with pytest.raises(PolicyError) as refused:
        parse_policy(POLICY.replace(old, new).encode())
    assert said in str(refused.value)


@pytest.mark.parametrize("header", ["{A: [hunter22]}", "{A: hunter22, A: hunter22}", "{A: 'hunter22}", "hunter22"])
def test_an_error_does_not_quote_a_credential(header):
    with pytest.raises(PolicyError) as refused:
        parse_policy(POLICY.replace("    url", f"    headers: {header}\n    url").encode())
    assert "hunter22" not in str(refused.value)


def described(findings):
    return [f"{one.level} {'.'.join(map(str, one.place))}: {one.message}" for one in findings if one.level != "note"]


def policy(**changes):
    return parse_policy(policy_text(URL, **changes).encode())


def pre_check(**changes):
    return {"REFUND": {"pre_check": {"tool": "get_record", "arguments": {"id": "args.order"}} | changes}}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"NOTE": {"tool": "ledger.add_nose"}}, "error actions.NOTE.tool: ledger has no tool 'add_nose'. Did you mean"),
        ({"upstreams": {"ledger": {"url": URL, "reads": ["ecko"]}}}, "error upstreams.ledger.reads.0: ledger has no"),
        (pre_check(tool="get"), "error actions.REFUND.pre_check.tool: ledger has no tool 'get'"),
        (pre_check(tool="update_record"), "error actions.REFUND.pre_check.tool: ledger.update_record is not a read"),
        (
            pre_check(arguments={}),
            "error actions.REFUND.pre_check.arguments: ledger.get_record needs the argument 'id'",
        ),
        (pre_check(arguments={"id": "'a'", "x": "1"}), "error actions.REFUND.pre_check.arguments.x: ledger.get_record"),
        (pre_check(arguments={"id": "args.amount"}), "error actions.REFUND.pre_check.arguments.id: `args.amount` does"),
        (pre_check(arguments={"id": 7}), "error actions.REFUND.pre_check.arguments.id: `7` does not fit"),
        ({"NOTE": {"verify": {"tool": "wipe", "found_when": True}}}, "error actions.NOTE.verify.tool: ledger.wipe is"),
        ({"NOTE": {"idempotency_argument": "key"}}, "error actions.NOTE.idempotency_argument: ledger.add_note has no"),
        ({"REFUND": {"subject": "args.ordr"}}, "error actions.REFUND.subject: ledger.refund has no argument 'ordr'"),
        ({"REFUND": {"match": "args['sum'] > 1"}}, "error actions.REFUND.match: ledger.refund has no argument 'sum'"),
        ({"NOTE": {"subject": "args.txt"}}, "warning actions.NOTE.subject: ledger.add_note declares no argument 'txt'"),
        ({"playbooks": {"p": {"EMAIL": {"target": "args.who"}}}}, "error playbooks.p.EMAIL.target: ledger.send_email"),
    ],
)
def test_what_does_not_fit_the_live_tools_is_found(changes, said):
    [finding] = described(misfits(policy(**changes), {"ledger": LEDGER}))
    assert finding.startswith(said)


def test_methods_strings_open_schemas_and_silent_upstreams_raise_no_alarm():
    fine = policy(REFUND={"match": 'args.size() > 1 && args.note != "args.x"'}, NOTE={"subject": "args.anything"})
    assert described(misfits(fine, {"ledger": LEDGER})) == []
    assert list(misfits(policy(NOTE={"tool": "ledger.nothing"}), {})) == []


@pytest.mark.parametrize(("prefix", "count"), [("", 1), ("copy_", 0)])
def test_a_name_that_two_upstreams_serve_is_found(prefix, count):
    both = policy(upstreams={"copy": {"url": URL, "prefix": prefix}})
    found = described(misfits(both, {"ledger": LEDGER, "copy": LEDGER}))
    assert ["Give it a `prefix`" in finding for finding in found] == [True] * count


@pytest.mark.parametrize(
    ("changes", "places"),
    [
        ({}, []),
        ({"NOTE": {"threshold": 0.5}, "playbooks": {"p": {"NOTE": {}}}}, [("actions", "NOTE")]),
        ({"playbooks": {"p": {"NOTE": {"threshold": 0.9}}}}, [("playbooks", "p", "NOTE")]),
        ({"playbooks": {"p": {"EMAIL": {"fallback": "skip"}}}}, [("playbooks", "p", "EMAIL")]),
        ({"NOTE": {"tier": 3, "fallback": "skip"}}, []),
    ],
)
def test_a_threshold_below_which_calls_vanish_is_a_warning(changes, places):
    assert [(one.level, one.place) for one in silent_skips(policy(**changes))] == [("warning", at) for at in places]


def test_every_missing_variable_is_found_in_tenants_too():
    upstreams = {"a": {"command": ["${SET}", "${ONE}", "${TWO:-2}"]}}
    tenants = {"t": {"upstreams": {"a": {"env": {"K": "${THREE}"}}}}}
    found = missing_variables(parse_policy(json.dumps({"upstreams": upstreams, "tenants": tenants}).encode()), {"SET"})
    assert [one.place for one in found] == [
        ("upstreams", "a", "command", 1),
        ("tenants", "t", "upstreams", "a", "env", "K"),
    ]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (b"actions: {A: {strategy: none, threshold: 0,8}}", "a comma inside a number"),
        (b"My policy\nactions: {}", "Start a title with #"),
    ],
)
def test_a_decimal_comma_or_a_title_is_named(typed, said):
    with pytest.raises(PolicyError, match=said):
        parse_policy(typed)
