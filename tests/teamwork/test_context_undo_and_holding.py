import asyncio

import pytest

from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of

REFUND = {"order": "A", "amount": 50}
CONTEXT = {
    "context": {"tool": "get_record", "arguments": {"id": "args.order"}},
    "rules": [
        {"when": 'context.status == "fraud"', "then": "deny"},
        {"when": "args.amount > context.paid", "then": "review"},
    ],
}
UNDO = {"undo": {"tool": "update_record", "arguments": {"id": "args.id", "rate": "baseline.rate"}}}


def test_rules_test_the_context_and_reviewers_see_it(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND=CONTEXT)
    ledger.records["A"] = order = {"status": "paid", "paid": 60}
    assert agent.propose("REFUND", REFUND, confidence=1)["executionStatus"] == "executed"
    item = agent.propose("REFUND", REFUND | {"amount": 70}, confidence=1)
    assert (item["reason"]["code"], item["contexts"]) == ("rule", [])
    assert reviewer.action(item["id"])["contexts"][0]["value"] == order
    order["status"] = "fraud"
    assert reviewer.approve(item["id"])["executionStatus"] == "denied"


@on_one_store
def test_a_context_that_cannot_be_read_sends_the_call_to_review(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND=CONTEXT)
    item = agent.propose("REFUND", REFUND, confidence=1)
    assert (item["executionStatus"], item["reason"]["code"]) == ("pending_approval", "context")
    assert "not found" in reviewer.action(item["id"])["contexts"][0]["error"]
    assert reviewer.approve(item["id"])["executionStatus"] == "executed"

    ledger.records["B"] = {"status": "paid", "paid": 60}
    item = agent.propose("REFUND", REFUND | {"order": "B"})
    del ledger.records["B"]
    assert reviewer.approve(item["id"])["executionStatus"] == "pending_approval"


@pytest.fixture
def changed(sayso, agent, ledger):
    sayso.use_policy(UPDATE=UNDO)
    ledger.records["loan"] = {"id": "loan", "rate": 5}
    return agent.propose("UPDATE", {"id": "loan", "rate": 6}, confidence=1)


def test_an_undo_is_one_linked_action_that_a_person_approves(agent, reviewer, ledger, changed):
    body(reviewer.post(f"/v1/agents/{changed['agentId']}/pause"))
    refusal(agent.post(f"/v1/inbox/{changed['id']}/undo"), 403)
    undo = body(reviewer.do("undo", changed["id"]), 201)
    assert (undo["arguments"], undo["undoes"]) == ({"id": "loan", "rate": 5}, changed["id"])
    assert (reviewer.action(changed["id"])["undoId"], ledger.records["loan"]["rate"]) == (undo["id"], 6)
    reviewer.reject(undo["id"])
    again = body(reviewer.do("undo", changed["id"]), 201)
    assert (reviewer.approve(again["id"])["executionStatus"], ledger.records["loan"]["rate"]) == ("executed", 5)
    assert body(reviewer.do("undo", changed["id"]), 200)["id"] == again["id"]


@on_one_store
def test_an_undo_cannot_overwrite_work_done_before_or_after_it_was_asked_for(reviewer, ledger, changed):
    ledger.records["loan"]["rate"] = 7
    assert "has changed since" in refusal(reviewer.do("undo", changed["id"]), 409)
    ledger.records["loan"]["rate"] = 6
    undo = body(reviewer.do("undo", changed["id"]))
    ledger.records["loan"]["rate"] = 8
    assert (reviewer.approve(undo["id"])["executionStatus"], ledger.records["loan"]["rate"]) == ("stale", 8)


@on_one_store
def test_an_undo_can_use_the_result_and_only_an_executed_action_has_one(sayso, agent, reviewer):
    sayso.use_policy(REFUND={"undo": {"tool": "add_note", "arguments": '{"text": "Void " + string(result.receipt)}'}})
    item = agent.propose("REFUND", REFUND)
    assert not item["canUndo"]
    refusal(reviewer.do("undo", item["id"]), 409)
    assert reviewer.approve(item["id"])["canUndo"]
    undo = body(reviewer.do("undo", item["id"]))
    assert (undo["arguments"], undo["executionStatus"]) == ({"text": "Void 1"}, "pending_approval")


@on_one_store
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_held_call_reports_progress_and_then_gives_the_tools_own_result(sayso, agent, reviewer, mode):
    sayso.use_policy(REFUND={"hold_for": "60s"})

    async def use(client):
        heard = asyncio.Queue()

        async def hear(progress, total, message):
            heard.put_nowait((total, message))

        calling = asyncio.create_task(client.call_tool("refund", REFUND, progress_callback=hear))
        total, message = await asyncio.wait_for(heard.get(), 30)
        assert total == 60
        await asyncio.to_thread(reviewer.approve, message.split()[1])
        return await calling

    assert text_of(agent.with_mcp(use, mode=mode)) == '{"receipt": 1}'


@on_one_store
def test_a_held_call_that_nobody_decides_goes_on_waiting_in_the_inbox(sayso, agent, reviewer):
    sayso.use_policy(REFUND={"hold_for": "200ms"})
    verdict = agent.verdict("refund", REFUND)
    assert verdict["status"] == "pending_approval"
    assert reviewer.approve(verdict["actionId"])["executionStatus"] == "executed"


@on_one_store
def test_a_pre_checked_action_is_never_undone_without_a_pre_check(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE=UNDO | {"match": "args.rate == 6"})
    ledger.records["loan"] = {"id": "loan", "rate": 5}
    done = agent.propose("UPDATE", {"id": "loan", "rate": 6}, confidence=1)
    assert "might overwrite later work" in refusal(reviewer.do("undo", done["id"]), 409)
