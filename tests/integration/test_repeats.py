"""The same call, made again."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.base.clock import now
from sayso.core.repeats import rejected_before
from sayso.core.repository import load
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}


def test_an_idempotency_key_returns_the_first_action_and_refuses_other_arguments(agent, reviewer, ledger):
    first = body(agent.try_propose("REFUND", REFUND, key="k"), 201)
    assert first["id"] in refusal(agent.try_propose("REFUND", REFUND | {"amount": 500}, key="k"), 409)
    over_mcp = agent.call("refund", REFUND | {"amount": 500}, meta={"sayso/idempotencyKey": "k"})
    assert over_mcp.is_error
    assert "different call" in text_of(over_mcp)
    reviewer.approve(first["id"])
    again = body(agent.try_propose("REFUND", REFUND, key="k"), 200)
    assert (again["id"], again["repeat"], again["result"]) == (first["id"], True, {"receipt": 1})
    assert ledger.effects_of("refund") == [REFUND]


@on_one_store
def test_keys_and_repeats_belong_to_one_agent(sayso, agent):
    other = sayso.agent("other")
    ids = [who.propose("REFUND", REFUND, key="k")["id"] for who in (agent, other)]
    assert [who.propose("REFUND", REFUND)["id"] for who in (agent, other)] == ids
    assert len(set(ids)) == 2


@on_one_store
def test_identical_calls_under_keys_of_their_own_are_two_actions(agent):
    assert agent.propose("REFUND", REFUND, key="1")["id"] != agent.propose("REFUND", REFUND, key="2")["id"]


@on_one_store
def test_raising_the_confidence_does_not_get_a_waiting_call_through(agent, ledger):
    first = agent.verdict("refund", REFUND | {"confidence": 0.5})
    again = agent.verdict("refund", {"amount": 50.0, "order": "A", "confidence": 1})
    assert (again["actionId"], again["repeat"], again["status"]) == (first["actionId"], True, "pending_approval")
    assert ledger.calls == []


@pytest.mark.parametrize("key", [None, "k"])
def test_looking_for_a_repeat_and_inserting_are_one_step(agent, reviewer, key):
    with ThreadPoolExecutor(12) as pool:
        actions = list(pool.map(lambda _: agent.propose("REFUND", REFUND, key=key), range(12)))
    assert sorted(action["repeat"] for action in actions) == [False] + [True] * 11
    assert {action["id"] for action in actions} == {item["id"] for item in reviewer.inbox()}


@on_one_store
def test_a_call_repeated_after_its_decision_returns_that_with_the_edit(agent, reviewer, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    reviewer.approve(id, arguments=REFUND | {"amount": 40})
    for amount in (50, 40):
        again = agent.verdict("refund", REFUND | {"amount": amount, "confidence": 1})
        assert (again["actionId"], again["status"], again["arguments"]["amount"]) == (id, "executed", 40)
    assert len(ledger.effects) == 1


TELLINGS = {
    "REST": lambda agent, id: agent.action(id),
    "a list": lambda agent, id: body(agent.get("/v1/actions")),
    "sayso_get_action": lambda agent, id: agent.verdict("sayso_get_action", {"actionId": id}),
    "sayso_list_actions": lambda agent, id: agent.verdict("sayso_list_actions"),
    "a repeat": lambda agent, id: agent.verdict("refund", REFUND),
}


@on_one_store
@pytest.mark.parametrize("by", TELLINGS)
def test_a_call_made_after_the_agent_was_told_that_it_ran_is_a_new_one(agent, reviewer, by):
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    assert id in str(TELLINGS[by](agent, id))
    again = agent.verdict("refund", REFUND)
    assert (again["status"], again["actionId"] == id) == ("pending_approval", False)


@on_one_store
def test_having_been_told_does_not_lift_dedupe_for_and_a_reviewers_look_tells_nobody(sayso, agent, reviewer):
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    reviewer.action(id)
    assert agent.propose("REFUND", REFUND)["id"] == id
    sayso.use_policy(REFUND={"dedupe_for": "1h"})
    assert agent.propose("REFUND", REFUND)["id"] == id


@pytest.mark.parametrize("then", ["ten minutes pass", "another write executes"])
def test_the_window_after_a_decision_ends(sayso, agent, reviewer, then):
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    if then == "ten minutes pass":
        sayso.alter(id, settled_at=now() - timedelta(minutes=10))
    else:
        agent.propose("NOTE", {"text": "hi"})
    assert agent.propose("REFUND", REFUND)["id"] != id


@on_one_store
def test_a_rejected_call_goes_to_review_whatever_its_confidence_until_its_expiry(sayso, agent, reviewer, ledger):
    id = reviewer.reject(agent.propose("REFUND", REFUND)["id"], note="Paid already.")["id"]
    assert "Paid already." in agent.verdict("refund", REFUND | {"confidence": 1})["message"]

    sayso.alter(id, settled_at=now() - timedelta(days=6))
    again = sayso.agent("other").propose("REFUND", REFUND, confidence=1)
    assert (again["urgency"], again["reason"]["code"], ledger.calls) == ("high", "rejected_before", [])

    sayso.alter(id, settled_at=now() - timedelta(days=8))
    assert agent.propose("REFUND", REFUND, confidence=1)["executionStatus"] == "executed"


@on_one_store
def test_an_unknown_call_is_not_made_again(agent, ledger):
    ledger.next_call("add_note", drop=True)
    first, again = (agent.verdict("add_note", {"text": "hi"}) for _ in range(2))
    assert (again["actionId"], again["status"]) == (first["actionId"], "unknown")
    assert len(ledger.calls) == 1


@pytest.mark.parametrize(("dedupe_for", "effects"), [(None, 2), ("1h", 1)])
def test_an_identical_call_after_an_automatic_one_is_new_unless_deduped(sayso, agent, ledger, dedupe_for, effects):
    sayso.use_policy(NOTE={"dedupe_for": dedupe_for})
    for _ in range(2):
        agent.call("add_note", {"text": "hi"})
    assert len(ledger.effects) == effects


@on_one_store
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_automatic_call_that_outlived_its_request_answers_the_next(sayso, agent, ledger, mode):
    slow = ledger.next_call("add_note", hold="before")

    async def give_up_and_ask_again(client):
        calling = asyncio.create_task(client.call_tool("add_note", {"text": "hi"}))
        await asyncio.to_thread(slow.wait_until_reached)
        calling.cancel()
        [action] = body(agent.get("/v1/actions"))["items"]
        await asyncio.to_thread(eventually, lambda: sayso.db.write_now(load, action["id"]).outlived_request)
        slow.release()
        sayso.reviewer().until(action["id"], "executed")
        return await client.call_tool("add_note", {"text": "hi"})

    again = agent.with_mcp(give_up_and_ask_again, mode=mode).structured_content
    assert (again["repeat"], again["status"], again["result"]) == (True, "executed", {"receipt": 1})
    assert len(ledger.effects) == 1


@on_one_store
def test_a_reused_tool_call_id_is_not_an_idempotency_key(agent):
    def call(order):
        params = {"name": "refund", "arguments": REFUND | {"order": order}}
        request = {"jsonrpc": "2.0", "id": "call_1", "method": "tools/call", "params": params}
        reply = agent.post("/mcp", json=request, headers={"Accept": "application/json, text/event-stream"})
        return body(reply)["result"]["structuredContent"]["actionId"]

    assert call("A") != call("B")


@on_one_store
def test_a_batch_says_which_proposal_reused_a_key(agent):
    agent.propose("NOTE", {"text": "first"}, key="taken")
    batch = [{"actionType": "NOTE", "arguments": {"text": key}, "idempotencyKey": key} for key in ("free", "taken")]
    assert refusal(agent.post("/v1/actions/batch", json=batch), 409).startswith("Proposal 1: This idempotency key")
    assert len(body(agent.get("/v1/actions"))["items"]) == 1


@on_one_store
def test_a_call_of_two_types_is_filed_under_the_one_that_a_rejection_makes_strictest(sayso, agent, reviewer):
    noted, filed = {"subject": "args.text"}, {"tool": "ledger.add_note", "tier": 2, "subject": "args.folder"}
    sayso.use_policy(NOTE=noted, FILING=filed)
    note = {"text": "Hello", "folder": "Letters"}
    first = agent.propose("NOTE", note, confidence=0.5)
    reviewer.reject(first["id"])
    again = agent.propose("NOTE", note, confidence=0.5, key="again")
    assert [(one["actionType"], one["subjectId"]) for one in (first, again)] == [
        ("FILING", "Letters"),
        ("NOTE", "Hello"),
    ]


@on_one_store
def test_looking_for_an_earlier_rejection_reads_only_that_calls_rows(sayso):
    def plan(tx):
        asked, driver = [], tx.info["driver"]
        driver.set_trace_callback(asked.append)
        rejected_before(tx, "a call")
        driver.set_trace_callback(None)
        return [row[3] for row in driver.execute(f"EXPLAIN QUERY PLAN {asked[-1]}")]

    reads = [step for step in sayso.db.read_now(plan) if " actions " in f"{step} "]
    assert reads
    assert all("fingerprint=?" in step for step in reads), reads
