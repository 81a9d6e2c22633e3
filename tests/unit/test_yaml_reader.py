"""YAML's own syntax never changes an expression or a value without a word."""

import pytest

from sayso.features.trust.examples import Examples
from sayso.policy.parse import PolicyError, parse_beside, parse_policy

HEAD = "upstreams:\n  mail: {url: 'http://127.0.0.1:9/mcp'}\nactions:\n  SEND:\n    tool: mail.send\n"


def send(lines):
    return parse_policy(f"{HEAD}    {lines}\n".encode()).actions["SEND"]


def refusal(lines):
    with pytest.raises(PolicyError) as refused:
        send(lines)
    return str(refused.value)


def example(arguments):
    text = f"tests:\n  - tool: mail.send\n    expect: run\n    arguments: {arguments}\n"
    return parse_beside(Examples, text.encode(), "tests", "`tests:`").tests[0].arguments


@pytest.mark.parametrize("layout", ["rules:\n      - when: %s", "rules:\n      - {when: %s, then: deny}"])
@pytest.mark.parametrize(
    "expression",
    [
        '! args.to.endsWith("@corp.example")',
        '!args.to.endsWith("@corp.example")',
        "! args.to.endsWith('@corp.example')",
        "!args.internal",
        "!!args.internal",
        "!has(args.cc) && args.urgent",
        "!(args.size > 5)",
        '! ("x" in args.tags)',
        '"x" in args.tags',
    ],
)
def test_an_expression_that_yaml_would_change_is_refused_with_its_line_and_quoted_form(layout, expression):
    quoted = "'" + expression.replace("'", "''") + "'"
    said = refusal(layout % expression)
    assert said.startswith("policy:7: ")
    assert said.endswith(f"Write {quoted}")
    assert send(layout % quoted).rules[0].when == expression


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("failed_when: ! result.ok  # a note", "Write '! result.ok'"),
        ("pre_check: {tool: get, watch: [! result.open]}", "Write '! result.open'"),
        ("match: && args.urgent", "Write '&& args.urgent'"),
        ('match: args.to == "a #b"', """Write 'args.to == "a #b"'"""),
        ("""match: "args.to.matches('\\bceo')" """, "Use single quotes"),
        ("match: >\n      args.a // the first\n      || args.b", "would swallow the rest"),
        ("match: args.a // the first\n      || args.b", "would swallow the rest"),
        ("title: Order #1", "Quote the value"),
        ("title: #general", "Quote the value"),
        ("title: &more text", "No alias uses this one"),
        ("title: ! Urgent", "Put the value in single quotes"),
        ("reviewers: [007]", "drops its leading"),
        ("reviewers: [+15551234567]", "drops its leading"),
    ],
)
def test_other_syntax_that_changes_a_value_is_refused(lines, said):
    assert refusal(lines).startswith("policy:6: actions.SEND.")
    assert said in refusal(lines)


@pytest.mark.parametrize("value", ["!hunter22", "! hunter22", "&hunter22 x", "x #hunter22", "!ENV hunter22", "022"])
def test_a_credential_that_yaml_would_change_is_refused_and_not_quoted(value):
    with pytest.raises(PolicyError, match=r"policy:5: upstreams\.db\.env\.PASSWORD") as refused:
        parse_policy(f"upstreams:\n  db:\n    command: [db]\n    env:\n      PASSWORD: {value}\n".encode())
    assert "22" not in str(refused.value)


def test_comments_used_anchors_and_standard_tags_still_work():
    spec = send(
        "subject: &to args.to #whom\n    target: *to\n    tier: 2 #two\n    fallback: draft #for now\n"
        "    title: '5' # five\n    threshold: !!float 1\n    labels: &unused {to: C# code}\n"
        "    match: |\n      args.a // the first\n      || args.b\n"
        "    failed_when: >\n      text == 'http://a'\n      || text == '' // empty\n"
        "    undo: {tool: recall, arguments: {force: &yes true, quiet: *yes}}"
    )
    assert (spec.subject, spec.target, spec.title, spec.labels) == ("args.to", "args.to", "5", {"to": "C# code"})
    assert spec.undo.arguments == {"force": "true", "quiet": "true"}


@pytest.mark.parametrize(
    "arguments",
    ["{body: Hello, world}", "{to:bob}", "{zip: 01234}", "{text: ! loud}", "\n      subject: Invoice #42"],
)
def test_an_example_that_yaml_would_change_is_refused(arguments):
    with pytest.raises(PolicyError, match=r"tests:[45]: tests\[0\]\.arguments\."):
        example(arguments)


def test_an_examples_times_stay_as_they_are_written():
    written = {"at": "2030-03-01T10:00:00Z", "until": "2030-03-01 11:00:00", "on": "2030-03-01"}
    assert example("".join(f"\n      {key}: {value}" for key, value in written.items())) == written
