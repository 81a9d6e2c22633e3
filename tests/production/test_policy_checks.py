"""A policy that `sayso check` refuses does not go live, and one that stops fitting its upstream lets nothing slip."""

import json
import sys

import pytest

from sayso.policy.fit import ToolFacts, misfits
from sayso.policy.parse import parse_policy
from tests.support.ledger import TEXT, tool
from tests.support.people import body, text_of
from tests.support.policy import PRE_CHECK, policy_text
from tests.support.processes import run_sayso
from tests.support.stdio_server import STDIO
from tests.support.waiting import eventually

HUGE = {"order": "A", "amount": 60_000}
SERVICE = {"openapi": "sevrice.json", "base_url": "http://127.0.0.1:9", "prefix": "api_"}
FAULTS = {
    "ledger has no tool 'refnud'": {"REFUND": {"tool": "ledger.refnud"}},
    "sevrice.json cannot be read": {"upstreams": {"api": SERVICE}},
    "could not be started": {"upstreams": {"child": {"command": ["./no-such-program"], "prefix": "c_"}}},
    "ledger.wipe is not a read": {"UPDATE": {"pre_check": PRE_CHECK | {"tool": "wipe", "arguments": {}}}},
    "ledger has no tool 'ecko'": {"UPDATE": {"pre_check": PRE_CHECK | {"also": {"more": {"tool": "ecko"}}}}},
    "must be at least 24 bytes": {"notifications": {"ops": {"webhook": "http://127.0.0.1:9", "secret": "short"}}},
}


def policy_of(person):
    return body(person.get("/v1/policy"))


def save(folder, reviewer, text):
    """Returns the policy's view once the file has been taken or refused."""
    before = policy_of(reviewer)
    (folder / "sayso.yaml").write_text(text)
    eventually(lambda: any(policy_of(reviewer)[key] != before[key] for key in ("version", "problem")))
    return policy_of(reviewer)


def test_what_check_refuses_does_not_go_live_at_a_reload(deploy, ledger, tmp_path):
    sayso = deploy()
    agent, reviewer = sayso.agent(), sayso.reviewer()
    version = policy_of(reviewer)["version"]
    for said, changes in FAULTS.items():
        after = save(tmp_path, reviewer, policy_text(ledger.url, **changes))
        assert after["version"] == version
        assert said in after["problem"]
        assert agent.verdict("refund", HUGE)["status"] == "denied"


@pytest.mark.parametrize("command", ["up", "api", "worker"])
def test_what_check_refuses_does_not_start(command, ledger, tmp_path):
    (tmp_path / "sayso.yaml").write_text(policy_text(ledger.url, REFUND={"tool": "ledger.refnud"}))
    env = {"SAYSO_DATABASE_URL": f"sqlite:///{tmp_path / 'sayso.db'}", "TEMPORAL_ADDRESS": "127.0.0.1:9"}
    run_sayso("migrate", cwd=tmp_path, env=env)
    done = run_sayso(command, *["--port", "0"] * (command != "worker"), cwd=tmp_path, env=env, status=1)
    assert "sayso.yaml:1: actions.REFUND.tool: ledger has no tool 'refnud'. Did you mean 'refund'?" in done.stderr


def test_a_refused_file_is_not_let_in_by_an_outage_but_is_once_its_tool_exists(deploy, ledger, tmp_path):
    sayso = deploy()
    reviewer = sayso.reviewer()
    refused = save(tmp_path, reviewer, policy_text(ledger.url, ARCHIVE={"tool": "ledger.archive"}))
    assert "no tool 'archive'" in refused["problem"]

    ledger.stop()
    candidate = sayso.services.policy_file._candidate
    pause = candidate.pause
    eventually(lambda: candidate.pause > pause)  # it has been checked again
    assert policy_of(reviewer)["version"] == refused["version"]

    ledger.tools["archive"] = tool("archive", {})
    ledger.start()
    eventually(lambda: policy_of(reviewer)["version"] != refused["version"])


def test_an_upstream_that_is_down_blocks_nothing_and_a_misspelt_tool_then_lets_nothing_slip(start, ledger):
    ledger.stop()
    lenient = {"tool": "ledger.refund", "tier": 1}
    sayso = start(policy_text(ledger.url, REFUND={"tool": "ledger.refnud", "approvals": 2}, ANY_REFUND=lenient))
    agent, reviewer = sayso.agent(), sayso.reviewer()
    assert policy_of(reviewer)["problem"] is None
    ledger.start()
    eventually(lambda: "refund" in agent.tools())

    for name, arguments in (("refund", HUGE), ("echo", {})):
        assert agent.verdict(name, arguments)["status"] == "pending_approval"
    assert ledger.calls == []
    [misfit] = policy_of(reviewer)["misfits"]
    assert "actions.REFUND.tool: ledger has no tool 'refnud'" in misfit
    items = reviewer.inbox()
    assert [(one["reason"]["code"], one["misfits"], one["approvalsNeeded"]) for one in items] == [
        ("misfit", [misfit], 2)
    ] * 2
    assert agent.action(items[0]["id"])["misfits"] == []


def test_a_document_whose_host_is_down_blocks_no_start(start, ledger):
    ledger.stop()
    sayso = start(json.dumps({"upstreams": {"api": SERVICE | {"openapi": ledger.url}}}))
    [upstream] = body(sayso.reviewer().get("/v1/upstreams"))["items"]
    assert upstream["health"] == "down"


def test_a_renamed_tool_does_not_escape_its_type_and_the_others_carry_on(start, ledger):
    sayso = start(policy_text(ledger.url))
    agent, reviewer = sayso.agent(), sayso.reviewer()
    waiting = agent.propose("EMAIL", {"to": "a", "subject": "b", "body": "c"})
    ledger.tools["pay_back"] = ledger.tools.pop("refund").model_copy(update={"name": "pay_back"})
    eventually(lambda: policy_of(reviewer)["misfits"])

    assert "no tool 'refund'" in reviewer.action(waiting["id"])["misfits"][0]
    renamed = reviewer.action(agent.verdict("pay_back", HUGE)["actionId"])
    assert "REFUND is for a tool 'refund'" in renamed["reason"]["message"]
    assert agent.propose("NOTE", {"text": "hi"})["executionStatus"] == "executed"
    assert text_of(agent.call("echo", {})) == "{}"


def test_a_rule_about_an_argument_that_was_renamed_does_not_lapse(start, ledger):
    rules = [{"when": "args.?amount.orValue(0) > 500", "then": "deny"}]
    agent = start(policy_text(ledger.url, REFUND={"tier": 1, "rules": rules})).agent()
    ledger.tools["refund"] = tool("refund", {"order": TEXT, "total": {"type": "number"}})
    eventually(lambda: "total" in agent.tools()["refund"].input_schema["properties"])
    assert agent.verdict("refund", {"order": "A", "total": 60_000})["status"] == "pending_approval"


def test_checking_starts_no_second_copy_of_a_program(start, ledger, tmp_path):
    starts = tmp_path / "starts"
    counting = f"import os; open({str(starts)!r}, 'a').write('x'); os.execv({STDIO[0]!r}, {STDIO!r})"
    upstreams = {"child": {"command": [sys.executable, "-c", counting]}}
    sayso = start(policy_text(ledger.url, upstreams=upstreams))
    agent, reviewer = sayso.agent(), sayso.reviewer()
    eventually(lambda: "pid" in agent.tools())
    misspelt = {"child": upstreams["child"] | {"reads": ["pdi"]}}
    assert "no tool 'pdi'" in save(tmp_path, reviewer, policy_text(ledger.url, upstreams=misspelt))["problem"]
    assert save(tmp_path, reviewer, policy_text(ledger.url, upstreams=upstreams, NOTE={"fyi": True}))["problem"] is None
    assert "pid" in agent.tools()
    assert starts.read_text() == "x"


def test_upstreams_that_no_tenant_has_both_of_may_share_tool_names():
    def collisions(*audiences):
        upstreams = {f"u{n}": {"url": "http://127.0.0.1/", "only_for": who} for n, who in enumerate(audiences)}
        policy = parse_policy(json.dumps({"upstreams": upstreams}).encode())
        found = misfits(policy, {name: {"look": ToolFacts({}, read_only_hint=True)} for name in upstreams})
        return [finding.place[1] for finding in found]

    assert collisions(["north"], ["south"]) == []
    assert collisions(["north"], ["south"], ["south", "east"]) == ["u2"]
    assert collisions(["north"], None) == ["u1"]
