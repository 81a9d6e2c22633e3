"""An agent calls, a person decides, and the call runs once."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.base.clock import now
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of

REFUND = {"order": "A", "amount": 50}
EMAIL = {"to": "buyer@example.com", "subject": "Hello", "body": "Text"}


def test_a_safe_call_runs_at_once_and_returns_the_upstreams_own_result(agent, reviewer, ledger):
    result = agent.call("add_note", {"text": "hi"})
    assert (text_of(result), result.structured_content) == ('{"receipt": 1}', None)
    [logged] = body(reviewer.get("/v1/actions"))["items"]
    assert (logged["executionStatus"], logged["kind"], logged["workflowId"]) == ("executed", None, None)
    assert reviewer.inbox() == []
    assert ledger.effects == [("add_note", {"text": "hi"})]


def test_a_deferred_call_waits_and_then_runs_once(agent, reviewer, ledger):
    verdict = agent.verdict("refund", REFUND | {"confidence": 0.5})
    assert verdict["status"] == "pending_approval"
    assert "awaiting approval" in verdict["message"]
    assert ledger.calls == []

    item = reviewer.approve(verdict["actionId"])
    assert (item["status"], item["executionStatus"], item["result"]) == ("approved", "executed", {"receipt": 1})
    assert "already approved by reviewer" in refusal(reviewer.decide(item["id"], status="approved"), 409)
    assert ledger.calls == [("refund", REFUND)]
    assert [event["type"] for event in reviewer.events(item["id"])] == ["proposed", "approved", "claimed", "executed"]


def test_the_card_shows_exactly_what_the_upstream_later_receives(agent, reviewer, ledger):
    arguments = {"order": "é\r\n", "amount": 12.5, "note": None}
    verdict = agent.verdict("refund", arguments | {"confidence": "0.4", "reasoning": "Damaged."})
    [card] = reviewer.inbox()
    assert (card["confidence"], card["reasoning"], card["subjectId"]) == (0.4, "Damaged.", "é\r\n")
    reviewer.approve(verdict["actionId"])
    assert json.dumps(ledger.effects_of("refund")) == json.dumps([card["arguments"]]) == json.dumps([arguments])


@pytest.mark.parametrize(
    ("fallback", "state", "item"),
    [
        ("inbox_review", "pending_approval", [("high", False)]),
        ("draft", "pending_approval", [("medium", True)]),
        ("skip", "skipped", []),
    ],
)
def test_each_fallback_leaves_its_own_kind_of_item(sayso, agent, reviewer, ledger, fallback, state, item):
    sayso.use_policy(EMAIL={"fallback": fallback})
    assert agent.propose("EMAIL", EMAIL, confidence=0.94)["executionStatus"] == state
    assert [(one["urgency"], one["draft"]) for one in reviewer.inbox()] == item
    assert ledger.calls == []


@on_one_store
def test_fyi_leaves_a_notice_that_can_only_be_marked(sayso, agent, reviewer):
    sayso.use_policy(NOTE={"fyi": True})
    action = agent.propose("NOTE", {"text": "hi"})
    assert (action["kind"], action["status"], action["executionStatus"]) == ("informational", "pending", "executed")
    assert "reviewed or dismissed" in refusal(reviewer.decide(action["id"], status="approved"), 422)
    assert body(reviewer.decide(action["id"], status="dismissed"))["status"] == "dismissed"


def test_three_parallel_calls_decided_in_reverse_each_get_their_own_outcome(agent, reviewer, ledger):
    with ThreadPoolExecutor() as pool:
        ids = list(pool.map(lambda order: agent.verdict("refund", {"order": order, "amount": 5})["actionId"], "ABC"))
    reviewer.approve(ids[2], arguments={"order": "C", "amount": 3})
    reviewer.reject(ids[1], note="Not ours.")
    reviewer.approve(ids[0])

    first, second, third = (agent.verdict("sayso_get_action", {"actionId": id}) for id in ids)
    assert (first["status"], first["result"], "edited" in first) == ("executed", {"receipt": 2}, False)
    assert (second["status"], second["note"]) == ("rejected", "Not ours.")
    assert (third["status"], third["edited"], third["arguments"]["amount"]) == ("executed", True, 3)
    assert ledger.effects_of("refund") == [{"order": "C", "amount": 3}, {"order": "A", "amount": 5}]


def test_of_competing_reviewers_exactly_one_decides(sayso, agent, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    people = [(sayso.reviewer(f"reviewer {n}"), "approved" if n % 2 else "rejected") for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda pair: pair[0].decide(id, status=pair[1]), people))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    [winner] = [reply.json() for reply in replies if reply.is_success]
    assert len(ledger.effects) == (winner["status"] == "approved")


@on_one_store
def test_it_runs_though_its_agent_stopped_waiting(agent, reviewer, ledger):
    id = agent.verdict("refund", REFUND)["actionId"]
    assert agent.verdict("sayso_get_action", {"actionId": id, "wait": 1})["status"] == "pending_approval"
    with pytest.raises(ExceptionGroup):
        agent.call("sayso_get_action", {"actionId": id, "wait": 30}, read_timeout_seconds=1)
    assert reviewer.approve(id)["executionStatus"] == "executed"
    assert len(ledger.effects) == 1


def test_a_waiting_agent_hears_the_outcome(agent, reviewer):
    id = agent.propose("REFUND", REFUND)["id"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(agent.get, f"/v1/actions/{id}?wait=60")
        reviewer.approve(id)
        assert body(waiting.result())["executionStatus"] == "executed"


@on_one_store
def test_the_reply_is_202_while_the_call_still_runs(agent, reviewer, ledger):
    held = ledger.next_call("refund", hold="before")
    id = agent.propose("REFUND", REFUND)["id"]
    assert body(reviewer.decide(id, wait=0, status="approved"), 202)["status"] == "approved"
    held.release()
    reviewer.until(id, "executed")


@on_one_store
def test_nothing_runs_for_an_agent_that_was_revoked_meanwhile(sayso, agent, ledger):
    id, admin = agent.propose("REFUND", REFUND)["id"], sayso.reviewer(role="admin")
    [token] = [one for one in body(admin.get("/v1/tokens"))["items"] if one["name"] == "agent"]
    assert admin.delete(f"/v1/tokens/{token['id']}").status_code == 204
    item = admin.approve(id)
    assert (item["status"], item["executionStatus"]) == ("approved", "denied")
    assert "revoked" in item["error"]
    assert ledger.calls == []


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"EMAIL": {"rules": [{"when": "true", "then": "deny", "reason": "Mail is frozen."}]}}, "Mail is frozen."),
        ({"playbooks": {"mail": {}}}, "does not include EMAIL"),
        ({"playbooks": {}}, "not in the policy"),
    ],
)
def test_nothing_runs_that_the_policy_has_since_denied(sayso, reviewer, ledger, change, why):
    id = sayso.agent(playbook="mail").propose("EMAIL", EMAIL)["id"]
    sayso.use_policy(**change)
    item = reviewer.approve(id)
    assert item["executionStatus"] == "denied"
    assert why in item["error"]
    assert ledger.calls == []


@on_one_store
def test_nothing_is_sent_that_no_longer_fits_the_tools_schema(agent, reviewer, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    schema = ledger.tools["refund"].input_schema | {"required": ["note"]}
    ledger.tools["refund"] = ledger.tools["refund"].model_copy(update={"input_schema": schema})
    item = reviewer.approve(id)
    assert item["executionStatus"] == "failed"
    assert '"note" is a required property' in item["error"]
    assert ledger.calls == []


@on_one_store
def test_an_agent_can_withdraw_what_has_not_run(agent, reviewer, ledger):
    id = agent.propose("REFUND", REFUND)["id"]
    assert agent.verdict("sayso_cancel_action", {"actionId": id})["status"] == "cancelled"
    assert "already cancelled" in refusal(reviewer.decide(id, status="approved"), 409)
    ran = agent.propose("NOTE", {"text": "hi"})["id"]
    assert "is executed" in refusal(agent.post(f"/v1/actions/{ran}/cancel"), 409)
    assert ledger.effects_of("refund") == []


@on_one_store
def test_an_undecided_action_expires_and_can_be_reopened(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"expires_after": "300ms"})
    id = agent.propose("REFUND", REFUND)["id"]
    assert reviewer.until(id, "expired")["status"] == "expired"
    assert "already expired" in refusal(reviewer.decide(id, status="approved"), 409)

    sayso.use_policy()
    item = body(reviewer.do("reopen", id))
    assert (item["status"], item["revision"]) == ("pending", 2)
    assert "revision 2, not 1" in refusal(reviewer.decide(id, status="approved"), 409)
    assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"
    assert len(ledger.effects) == 1


def test_an_approved_action_that_is_not_sent_by_its_expiry_expires(sayso, agent, reviewer, ledger):
    ledger.records["L"] = {"date": 1}
    id = agent.propose("UPDATE", {"id": "L", "date": 2})["id"]
    reading = ledger.next_call("get_record", hold="after")
    body(reviewer.decide(id, wait=0, status="approved"), 202)
    reading.wait_until_reached()
    sayso.alter(id, expires_at=now())
    reading.release()
    assert reviewer.until(id, "expired")["status"] == "approved"
    assert ledger.effects == []


def test_approval_racing_expiry_has_one_end_and_the_reply_agrees(sayso, agent, reviewer, ledger):
    proposals = [{"actionType": "REFUND", "arguments": {"order": str(n), "amount": 1}} for n in range(34)]
    actions = body(agent.post("/v1/actions/batch", json=proposals))["items"]

    def race(n):
        # From already past, through the moments of the decision and the claim, to far off.
        left = {0: -1, 33: 3600}.get(n, 0.0005 * (3 * n) ** 1.6)
        sayso.alter(actions[n]["id"], expires_at=now() + timedelta(seconds=left), sweep_at=now())
        return reviewer.decide(actions[n]["id"], status="approved")

    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(race, range(34)))
    sent = [effect["order"] for effect in ledger.effects_of("refund")]
    for n, reply in enumerate(replies):
        end = reviewer.action(actions[n]["id"])
        told = ("expired", "expired") if reply.status_code == 409 else ("approved", body(reply)["executionStatus"])
        assert (end["status"], end["executionStatus"]) == told
        assert sent.count(str(n)) == {"executed": 1, "expired": 0}[end["executionStatus"]]
    assert (replies[0].status_code, replies[-1].status_code) == (409, 200)
