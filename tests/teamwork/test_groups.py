"""Groups, and the design's races 7 to 9."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.base.clock import now
from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.waiting import eventually


def refund(agent, order, **more):
    return agent.propose("REFUND", {"order": order, "amount": 5}, **{"groupId": "g"} | more)


def update(agent, **fields):
    return agent.propose("UPDATE", {"id": "loan", **fields}, groupId="g")


def approve_all(reviewer, *steps, wait=45):
    shown = [{"id": step["id"], "revision": step["revision"]} for step in steps]
    return reviewer.post(f"/v1/groups/{steps[0]['groupKey']}/approve", json={"steps": shown}, params={"wait": wait})


def decide_in_bulk(reviewer, status, *steps):
    items = [{"id": step["id"], "revision": step["revision"], "status": status} for step in steps]
    return body(reviewer.post("/v1/inbox/decisions", json={"items": items}, params={"wait": 45}))["items"]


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


@on_one_store
def test_one_approval_covers_only_the_steps_and_revisions_shown(agent, reviewer, ledger):
    first, second, unseen = refund(agent, "A"), refund(agent, "B"), refund(agent, "C")
    edited = body(reviewer.decide(second["id"], arguments={"order": "B", "amount": 6}))
    assert "No step was approved" in refusal(approve_all(reviewer, first, second), 409)
    assert "not a step" in refusal(approve_all(reviewer, first, refund(agent, "D", groupId="other")), 422)
    assert agent.action(first["id"])["status"] == "pending"
    assert states(approve_all(reviewer, first, edited)) == ["executed", "executed"]
    assert (orders(ledger), agent.action(unseen["id"])["status"]) == (["A", "B"], "pending")


@on_one_store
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


@on_one_store
def test_steps_behind_a_rejected_one_say_so_and_are_approved_only_one_by_one(agent, reviewer, ledger):
    first, second, third = (refund(agent, order) for order in "ABC")
    reviewer.reject(second["id"])
    warned = reviewer.action(third["id"])
    assert (warned["revision"], warned["decideAlone"]) == (2, True)
    assert "“Refund”, was rejected" in warned["reason"]["message"]
    assert third["reason"]["message"] in warned["reason"]["message"]
    refusal(reviewer.decide(third["id"], status="approved"), 409)
    assert "approved by itself" in refusal(approve_all(reviewer, first, warned), 409)
    results = decide_in_bulk(reviewer, "approved", first, warned)
    assert (results[0]["item"]["executionStatus"], results[1]["problem"]["status"]) == ("executed", 409)
    assert orders(ledger) == ["A"]
    assert reviewer.approve(third["id"], revision=2)["executionStatus"] == "executed"


@on_one_store
def test_a_step_that_joins_after_a_rejection_says_so_whatever_else_stopped_it(sayso, agent, reviewer):
    sayso.use_policy(REFUND={"tier": 3})
    reviewer.reject(refund(agent, "A")["id"])
    joined = refund(agent, "B")
    assert "was rejected" in joined["reason"]["message"]
    refusal(approve_all(reviewer, joined), 409)


def test_a_whole_group_can_be_rejected_in_bulk(agent, reviewer):
    results = decide_in_bulk(reviewer, "rejected", *(refund(agent, order) for order in "ABC"))
    assert [result["item"]["status"] for result in results] == ["rejected"] * 3


@on_one_store
def test_the_warning_about_a_failed_step_goes_once_that_is_retried(agent, reviewer, ledger):
    first, second = refund(agent, "A"), refund(agent, "B")
    ledger.next_call("refund", error="No funds")
    reviewer.approve(first["id"])
    assert "“Refund”, failed" in reviewer.action(second["id"])["reason"]["message"]
    body(reviewer.do("retry", first["id"]))
    assert reviewer.action(second["id"])["reason"] == reviewer.action(first["id"])["reason"]


def test_one_call_can_be_two_steps_and_the_second_needs_an_approval_of_its_own(agent, reviewer, ledger):
    ledger.records["loan"] = {"id": "loan", "branch": "main"}
    steps = [
        step
        for number, branch in enumerate("ABA")
        for step in (update(agent, branch=branch), refund(agent, f"commit {number}"))
    ]
    assert [(step["repeat"], step["decideAlone"]) for step in steps] == [(False, number == 4) for number in range(6)]
    assert "may be a repeat" in steps[4]["reason"]["message"]
    assert refund(agent, "commit 2")["id"] == steps[5]["id"]
    refusal(approve_all(reviewer, *steps), 409)
    assert states(approve_all(reviewer, *steps[:4], steps[5])) == ["executed"] * 4 + ["queued"]
    reviewer.approve(steps[4]["id"])
    agent.until(steps[5]["id"], "executed")
    done = [arguments.get("branch") or arguments["order"] for _, arguments in ledger.effects]
    assert done == ["A", "commit 0", "B", "commit 1", "A", "commit 2"]


def test_a_possible_repeat_waits_however_confident_and_a_key_or_dedupe_for_still_wins(sayso, agent):
    first, _ = refund(agent, "A", key="k"), refund(agent, "B")
    assert refund(agent, "A", key="k")["id"] == first["id"]
    again = refund(agent, "A", confidence=1)
    assert (again["executionStatus"], again["reason"]["code"]) == ("pending_approval", "possible_repeat")
    sayso.use_policy(REFUND={"dedupe_for": "1h"})
    assert refund(agent, "B")["repeat"]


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


@on_one_store
def test_a_members_own_write_does_not_make_later_ones_stale(agent, reviewer, ledger):
    ledger.records["loan"] = {"id": "loan", "rate": 5}
    steps = [update(agent, rate=rate) for rate in (6, 7, 8)]
    assert states(approve_all(reviewer, *steps)) == ["executed"] * 3
    assert agent.action(steps[2]["id"])["baseline"]["values"] == {"rate": 7}


@on_one_store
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
