"""Groups, and the design's races 7 to 9."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.clock import now
from tests.support.people import body, refusal
from tests.support.waiting import eventually


def refund(agent, order, **more):
    return agent.propose("REFUND", {"order": order, "amount": 5}, **{"groupId": "g"} | more)


def update(agent, **fields):
    return agent.propose("UPDATE", {"id": "loan", **fields}, groupId="g")


def approve_all(reviewer, *steps, wait=45):
    shown = [{"id": step["id"], "revision": step["revision"]} for step in steps]
    return reviewer.post(f"/v1/groups/{steps[0]['groupKey']}/approve", json={"steps": shown}, params={"wait": wait})


def states(response):
    return [step["executionStatus"] for step in body(response)["items"]]


def orders(ledger):
    return [arguments["order"] for arguments in ledger.effects_of("refund")]


def test_members_run_in_the_order_proposed_whatever_order_they_are_approved_in(agent, reviewer, ledger):
    first, second, automatic = refund(agent, "A"), refund(agent, "B"), refund(agent, "C", confidence=1)
    assert (automatic["executionStatus"], automatic["groupKey"]) == ("queued", first["id"])
    assert "earlier step" in body(reviewer.decide(second["id"], status="approved"), 202)["held"]
    assert refund(agent, "apart", confidence=1, groupId="other")["executionStatus"] == "executed"
    reviewer.approve(first["id"])
    agent.until(automatic["id"], "executed")
    assert orders(ledger) == ["apart", "A", "B", "C"]


def test_one_approval_covers_only_the_steps_and_revisions_shown(agent, reviewer, ledger):
    first, second, unseen = refund(agent, "A"), refund(agent, "B"), refund(agent, "C")
    edited = body(reviewer.decide(second["id"], arguments={"order": "B", "amount": 6}))
    assert "No step was approved" in refusal(approve_all(reviewer, first, second), 409)
    assert "not a step" in refusal(approve_all(reviewer, first, refund(agent, "D", groupId="other")), 422)
    assert agent.action(first["id"])["status"] == "pending"
    assert states(approve_all(reviewer, first, edited)) == ["executed", "executed"]
    assert (orders(ledger), agent.action(unseen["id"])["status"]) == (["A", "B"], "pending")


def test_after_a_rejection_nothing_behind_it_runs_unasked(sayso, agent, reviewer, ledger):
    first, approved, automatic = refund(agent, "A"), refund(agent, "B"), refund(agent, "C", confidence=1)
    reviewer.decide(approved["id"], status="approved")
    reviewer.reject(first["id"])
    joined = refund(agent, "D", confidence=1)
    for step in (approved, automatic, joined):
        seen = agent.action(step["id"])
        assert (seen["executionStatus"], seen["status"]) == ("pending_approval", "pending")
        assert "earlier step of its group" in seen["reason"]["message"]
        agent.post(f"/v1/actions/{step['id']}/cancel")
    assert ledger.effects == []

    for step in (first, approved, automatic, joined):
        sayso.alter(step["id"], settled_at=now() - timedelta(minutes=11))
    fresh = refund(agent, "E", confidence=1)
    assert (fresh["executionStatus"], fresh["groupKey"]) == ("executed", fresh["id"])


def test_a_failed_member_cannot_be_retried_once_a_later_one_was_claimed(agent, reviewer, ledger):
    first, second = refund(agent, "A"), refund(agent, "B")
    ledger.next_call("refund", error="No funds")
    assert states(approve_all(reviewer, first, second)) == ["failed", "pending_approval"]
    reviewer.approve(second["id"], revision=2)
    assert "out of order" in refusal(reviewer.do("retry", first["id"]), 409)
    assert orders(ledger) == ["B"]


def test_an_unknown_member_holds_up_its_group(agent, reviewer, ledger):
    ledger.next_call("refund", drop=True)
    first, second = refund(agent, "A", confidence=1), refund(agent, "B", confidence=1)
    assert (first["executionStatus"], second["executionStatus"], orders(ledger)) == ("unknown", "queued", ["A"])
    body(reviewer.do("resolve", first["id"], happened=True))
    agent.until(second["id"], "executed")
    assert orders(ledger) == ["A", "B"]


def test_a_members_own_write_does_not_make_later_ones_stale(agent, reviewer, ledger):
    ledger.records["loan"] = {"id": "loan", "rate": 5}
    steps = [update(agent, rate=rate) for rate in (6, 7, 8)]
    assert states(approve_all(reviewer, *steps)) == ["executed"] * 3
    assert agent.action(steps[2]["id"])["baseline"]["values"] == {"rate": 7}


@pytest.mark.parametrize("when", ["before", "after"])
def test_carrying_a_group_forward_hides_no_outside_write(agent, reviewer, ledger, when):
    ledger.records["loan"] = {"id": "loan", "rate": 5, "term": 30}
    first, second = update(agent, rate=6), update(agent, rate=7, term=15)
    if when == "before":
        ledger.records["loan"]["term"] = 20
    assert reviewer.approve(first["id"])["executionStatus"] == "executed"
    if when == "after":
        eventually(lambda: agent.action(second["id"])["baseline"]["values"]["rate"] == 6)
        ledger.records["loan"]["term"] = 20
    assert (reviewer.approve(second["id"])["executionStatus"], ledger.records["loan"]["term"]) == ("stale", 20)


def test_a_sender_holds_the_turns_of_the_members_behind_it(sayso, agent, reviewer, ledger):
    ledger.records["loan"] = {"id": "loan", "rate": 5}
    first, second = refund(agent, "A"), update(agent, rate=6)
    sending, rival = ledger.next_call("refund", hold="before"), sayso.agent("rival")
    approve_all(reviewer, first, wait=0)
    sending.wait_until_reached()
    with ThreadPoolExecutor() as pool:
        theirs = pool.submit(rival.propose, "UPDATE", {"id": "loan", "rate": 9}, confidence=1)
        eventually(lambda: body(rival.get("/v1/actions"))["items"])
        sending.release()
        assert theirs.result()["executionStatus"] == "executed"
    assert [name for name, _ in ledger.effects] == ["refund", "update_record"]
    assert reviewer.approve(second["id"])["executionStatus"] == "stale"


def test_a_batch_a_header_mcp_meta_and_the_policy_can_each_name_the_group(sayso, agent, ledger):
    sayso.use_policy(NOTE={"group": '"g"'})
    items = [{"actionType": "REFUND", "arguments": {"order": order, "amount": 5}} for order in "AB"]
    key = body(agent.post("/v1/actions/batch", json={"items": items, "groupId": "g"}))["items"][0]["id"]
    agent.post("/v1/actions", json=items[0] | {"arguments": {"order": "C", "amount": 5}}, headers={"Sayso-Group": "g"})
    assert (
        agent.verdict("issue_receipt", {"order": "A", "confidence": 1}, meta={"sayso/group": "g"})["status"] == "queued"
    )
    assert agent.verdict("add_note", {"text": "Done."})["status"] == "queued"
    assert sayso.agent("other").propose("NOTE", {"text": "Mine."})["executionStatus"] == "executed"
    assert len(body(agent.get("/v1/actions", params={"groupKey": key}))["items"]) == 5


def test_a_member_that_joins_as_another_is_rejected_never_runs(agent, reviewer, ledger):
    with ThreadPoolExecutor() as pool:
        for name in "abcdef":
            first = refund(agent, name, groupId=name)
            joining = pool.submit(refund, agent, f"{name}2", groupId=name, confidence=1)
            reviewer.reject(first["id"])
            assert agent.action(joining.result()["id"])["executionStatus"] == "pending_approval"
    assert ledger.effects == []
