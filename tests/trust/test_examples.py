"""`sayso check --tests`. The policy's upstream does not exist, and its secret is not set."""

import re
from pathlib import Path

import pytest

from sayso.base.errors import Invalid
from tests.trust.commands import run

POLICY = """
upstreams:
  loans: {url: "http://127.0.0.1:9/mcp", headers: {Authorization: "Bearer ${NOT_SET}"}}
actions:
  SEND_EMAIL: {tool: loans.send_email, tier: 2, fallback: draft}
  REFUND:
    tool: loans.refund
    tier: 2
    rules: [{when: args.amount > 500, then: review}, {when: args.amount > 50000, then: deny}]
  MOVE: {tool: loans.move, tier: 1, rules: [{when: 'args.to < "2030-01-01" || args.force', then: deny}]}
  BRIEF: {strategy: none}
playbooks:
  P4: {SEND_EMAIL: {threshold: 0.85}}
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sayso.yaml").write_text(POLICY)

    def with_examples(text, status=0):
        Path("tests.yaml").write_bytes(text.encode())
        return run("check", "--tests", "tests.yaml", status=status)

    return with_examples


def test_the_examples_in_the_manual_pass(check):
    manual = (Path(__file__).parents[2] / "docs/reference/thresholds.md").read_text()
    assert "4 examples: 4 passed, 0 failed." in check(re.search(r"```yaml\n(tests:.*?)```", manual, re.S)[1])


def test_every_fate_can_be_expected_in_a_file_from_windows(check):
    examples = """tests:
      - {tool: loans.get_loan, read_only: true, expect: Read}
      - {action_type: BRIEF, expect: deliver}
      - {action_type: SEND_EMAIL, confidence: "0.9", expect: draft}
      - {action_type: SEND_EMAIL, confidence: 1, autonomy: manual, expect: review, reason: autonomy}
      - {action_type: REFUND, playbook: P4, expect: deny, reason: out-of-scope}
      - {action_type: MOVE, arguments: {to: 2030-03-01, force: &no false}, expect: run}
      - {action_type: MOVE, arguments: {to: 2029-03-01, force: *no}, expect: deny}
      - {tool: loans.wipe, expect: review, reason: untyped}
    """
    assert "8 passed" in check("\ufeff" + examples.replace("\n", "\r\n"))


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        ("name: Big, tool: loans.refund, arguments: {amount: 900}, expect: run", "Big: expected run, got review (rule"),
        ("tool: loans.refund, arguments: {amount: 1}, expect: review, reason: rule", "got review (below_threshold"),
        ("tool: loans.refnud, expect: review", "add `reason: untyped`"),
        ("tool: loans.refund, arguments: {amuont: 900}, expect: review", "add `reason: unevaluable`"),
        ("tool: loans.send_email, action_type: REFUND, expect: draft", "expected the type REFUND"),
        ("action_type: refund, expect: review", "Did you mean 'REFUND'?"),
        ("action_type: REFUND, playbook: P5, expect: deny", "no playbook 'P5'"),
        ("tool: refund, expect: review", "must be caller.NAME, or upstream.tool"),
        ("tool: loans.refund, arguments: {amount: .nan}, expect: review", "NaN"),
    ],
)
def test_a_failure_names_its_line_and_cause(check, example, cause):
    text = check(f"tests:\n  - {{action_type: BRIEF, expect: deliver}}\n  - {{{example}}}", status=1)
    assert text.startswith("failed: tests.yaml:3: ")
    assert cause in text
    assert "1 passed, 1 failed" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected `tests:`"),
        ("- {tool: loans.refund, expect: run}", "expected `tests:`"),
        ("tests: []", "at least 1 item"),
        ("tests: [{expect: run}]", "give a `tool` or an `action_type`"),
        ("tests: [{actionType: REFUND, expect: run}]", "Did you mean 'action_type'?"),
        ("tests: [{action_type: REFUND, expect: allow}]", "'review'"),
        ("tests: [{action_type: REFUND, confidence: 95, expect: run}]", "from 0 to 1"),
        ("tests:\n\t- a", "Indent with spaces"),
    ],
)
def test_a_bad_file_of_examples_is_refused_with_its_cause(check, text, cause):
    with pytest.raises(Invalid, match=re.escape(cause)):
        check(text)
