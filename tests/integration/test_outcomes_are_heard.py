"""Nothing fails unseen, and nobody is misquoted."""

import asyncio
from datetime import timedelta

import pytest

from sayso.base.clock import now
from tests.support.marks import on_one_store
from tests.support.people import body
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}


def told(agent, id):
    return agent.verdict("sayso_get_action", {"actionId": id})


def needing_attention(reviewer):
    return [(item["id"], item["executionStatus"]) for item in reviewer.inbox(attention=True)]


@on_one_store
def test_a_tools_error_is_not_told_as_nothing_having_happened(agent, reviewer, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    ledger.next_call("refund", error="The second half failed")
    assert reviewer.approve(id)["mayHavePartlyRun"]
    message = told(agent, id)["message"]
    assert "reported an error, and may have done part of its work" in message
    assert "not done" not in message

    ledger.statuses.append(403)
    assert body(reviewer.do("retry", id))["executionStatus"] == "failed"
    assert "earlier attempt the tool reported an error" in told(agent, id)["message"]


@on_one_store
@pytest.mark.parametrize("ending", ["failed", "denied", "expired"])
def test_a_held_automatic_call_that_ends_undone_asks_for_attention(sayso, agent, reviewer, ledger, ending):
    stop = body(reviewer.post("/v1/stops", json={}))
    id = agent.propose("NOTE", {"text": "hi"})["id"]
    if ending == "failed":
        ledger.next_call("add_note", error="Full")
    elif ending == "denied":
        sayso.use_policy(NOTE={"rules": [{"when": "true", "then": "deny"}]})
    else:
        sayso.alter(id, expires_at=now() - timedelta(seconds=1))
    reviewer.delete(f"/v1/stops/{stop['id']}")
    reviewer.until(id, ending)
    assert needing_attention(reviewer) == [(id, ending)]
    body(reviewer.do("acknowledge", id))
    assert (needing_attention(reviewer), reviewer.inbox(status="pending")) == ([], [])


@on_one_store
def test_an_approved_call_that_expires_unsent_asks_for_attention(sayso, agent, reviewer):
    stop, id = body(reviewer.post("/v1/stops", json={})), agent.propose("REFUND", REFUND)["id"]
    body(reviewer.decide(id, status="approved"), 202)
    sayso.alter(id, expires_at=now() - timedelta(seconds=1))
    reviewer.delete(f"/v1/stops/{stop['id']}")
    reviewer.until(id, "expired")
    assert needing_attention(reviewer) == [(id, "expired")]


@on_one_store
def test_a_failure_is_left_to_the_agent_only_if_the_agent_heard_it(agent, reviewer, ledger):
    ledger.next_call("add_note", error="Full")
    assert agent.propose("NOTE", {"text": "heard"})["executionStatus"] == "failed"
    assert needing_attention(reviewer) == []
    slow = ledger.next_call("add_note", error="Full", hold="before")

    async def give_up(client):
        calling = asyncio.create_task(client.call_tool("add_note", {"text": "unheard"}))
        await asyncio.to_thread(slow.wait_until_reached)
        calling.cancel()

    agent.with_mcp(give_up)
    slow.release()
    assert [state for _, state in eventually(lambda: needing_attention(reviewer))] == ["failed"]


@on_one_store
def test_a_rejection_does_not_borrow_an_approvers_note(sayso, agent):
    sayso.use_policy(REFUND={"approvals": 2})
    id = agent.propose("REFUND", REFUND)["id"]
    sayso.reviewer("first").approve(id, note="Looks right.")
    item = sayso.reviewer("second").reject(id)
    assert (item["decidedBy"], item["note"]) == ("second", None)
    assert item["notes"] == [{"by": "first", "step": "voted", "text": "Looks right."}]
    assert told(agent, id)["message"].endswith("first wrote when approving: Looks right.")


@on_one_store
def test_a_resolvers_note_is_not_put_in_the_approvers_mouth(sayso, agent, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    ledger.next_call("refund", drop=True)
    sayso.reviewer("first").approve(id, note="Go ahead.")
    item = body(sayso.reviewer("second").do("resolve", id, happened=True, note="It is on the statement."))
    assert (item["decidedBy"], item["note"]) == ("first", "Go ahead.")
    assert told(agent, id)["message"].endswith(
        "first wrote when approving: Go ahead. second wrote on finding that it happened: It is on the statement."
    )


@on_one_store
def test_the_agent_reads_no_reassignment_note(sayso, agent, reviewer):
    id = agent.propose("REFUND", REFUND)["id"]
    sayso.reviewer("other")
    body(reviewer.do("reassign", id, to="other", note="This agent is unreliable."))
    assert "unreliable" in str(reviewer.events(id))
    assert "unreliable" not in str([agent.events(id), agent.action(id), told(agent, id)])
