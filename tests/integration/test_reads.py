"""The trail of reads through /mcp, on both stores, in front of a real MCP server."""

import pytest

from tests.support.agents import hosted, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import calls
from tests.support.people import body, refusal

REFUND = {"order": "A-1", "amount": 40}


@pytest.fixture(autouse=True)
def order(ledger):
    ledger.records["A-1"] = {"id": "A-1", "amount": 90, "odd": "\0 📦"}
    return ledger.records["A-1"]


def reads(user, id):
    return body(user.get(f"/v1/actions/{id}/reads"))


def test_a_change_is_told_to_the_agent_shown_to_the_reviewer_and_approved_over(sayso, agent, reviewer, ledger, order):
    agent.call("get_record", {"id": "A-1"})
    order["amount"] = 80
    told = agent.verdict("refund", REFUND)
    assert (told["status"], reviewer.inbox()) == ("stale", [])
    assert "amount was 90 and is now 80" in told["message"]

    agent.call("get_record", {"id": "A-1"})
    id = agent.verdict("refund", REFUND)["actionId"]
    assert agent.propose("UPDATE", {"id": "A-1", "note": "Called."}, confidence=1)["executionStatus"] == "executed"
    shown = reads(reviewer, id)
    assert [(one["tool"], one["result"]["amount"], one["guards"]) for one in shown["items"]] == [
        ("ledger.get_record", 90, False),
        ("ledger.get_record", 80, True),
    ]
    assert [one["arguments"] for one in shown["actionsSince"]] == [{"id": "A-1", "note": "Called."}]
    for stranger in (sayso.agent("other"), sayso.reviewer(tenant="elsewhere")):
        refusal(stranger.get(f"/v1/actions/{id}/reads"), 404)

    ledger.records["A-1"]["amount"] = 70
    checked = body(reviewer.do("check", id))
    assert [(one["field"], one["before"], one["now"]) for one in checked["changes"]] == [("amount", 80, 70)]
    assert checked["present"] == [{"path": ["amount"], "value": 70}]
    refusal(reviewer.decide(id, status="approved", against="another state"), 409)
    assert reviewer.approve(id)["executionStatus"] == "stale"
    assert reviewer.approve(id, against=checked["state"])["executionStatus"] == "executed"
    assert ledger.effects_of("refund") == [REFUND]


@on_one_store
def test_the_session_header_narrows_the_trail(agent, reviewer):
    def in_session(name):
        agent.headers["Sayso-Session"] = agent.options["headers"]["Sayso-Session"] = name
        return agent

    in_session("one").call("get_record", {"id": "A-1"})
    for amount, (session, guarded_by) in enumerate([("one", "reads"), ("two", "nothing")], 1):
        id = in_session(session).propose("REFUND", REFUND | {"amount": amount})["id"]
        assert reads(reviewer, id)["guardedBy"] == guarded_by
    assert "256 characters" in refusal(in_session("x" * 257).try_propose("REFUND", REFUND), 422)


@on_one_store
def test_a_hosted_run_is_guarded_by_its_own_reads_and_no_other_runs(admin, model, order):
    model.script = [calls("get_record", id="A-1"), calls("refund", **REFUND), "It had changed."]
    first = start(admin, clerk := hosted(admin))
    item = waiting_call(admin, first)
    order["amount"] = 80
    assert admin.approve(item)["executionStatus"] == "stale"
    run_until(admin, first, "completed")

    model.script = [calls("refund", **REFUND), "It was refused."]
    item = waiting_call(admin, second := start(admin, clerk))
    assert reads(admin, item)["items"] == []
    admin.reject(item)
    run_until(admin, second, "completed")
