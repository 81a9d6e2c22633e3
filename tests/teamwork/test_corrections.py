"""Correcting a call that failed, and being told beforehand what would be refused."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import body, refusal

MEANT, TYPO = {"order": "A-1", "amount": 45}, {"order": "A-!", "amount": 45}


def fail_on_a_typo(agent, reviewer, ledger, **more):
    ledger.next_call("refund", error="There is no such order.")
    id = agent.propose("REFUND", {"order": "A-1", "amount": 50}, **more)["id"]
    assert reviewer.approve(id, arguments=TYPO)["executionStatus"] == "failed"
    return id


def correctable(agent, reviewer, ledger, **more):
    body(reviewer.do("resolve", id := fail_on_a_typo(agent, reviewer, ledger, **more), happened=False))
    return id


def refusals(person, id):
    return body(person.get(f"/v1/actions/{id}/refusals"))


def test_a_corrected_copy_waits_for_approval_and_takes_the_failed_calls_place(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"idempotency_argument": "key"})
    id = fail_on_a_typo(agent, reviewer, ledger)
    assert "part of its work" in refusal(reviewer.do("correct", id, arguments=MEANT), 409)
    body(reviewer.do("resolve", id, happened=False))
    assert "Nothing was changed" in refusal(reviewer.do("correct", id, arguments=TYPO), 422)

    sayso.use_policy(REFUND={"idempotency_argument": "key", "threshold": 0})
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda n: reviewer.do("correct", id, arguments=MEANT | {"note": n}), "abc"))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409]
    [copy] = reviewer.inbox(status="pending")
    assert (copy["corrects"], copy["agent"], copy["reason"]["code"], ledger.effects) == (id, "agent", "correction", [])
    assert [event["actor"] for event in reviewer.events(copy["id"])] == ["reviewer"]
    assert reviewer.events(id)[-1]["data"] == {"correctionId": copy["id"]}  # Redacting the copy leaves nothing here.
    assert copy["id"] in refusal(reviewer.do("retry", id), 409)
    assert reviewer.inbox(attention=True) == []
    assert agent.verdict("sayso_get_action", {"actionId": id})["correctionId"] == copy["id"]
    assert agent.propose("REFUND", {"order": "A-1", "amount": 50})["id"] == copy["id"]

    reviewer.approve(copy["id"])
    assert [(one["order"], one["key"]) for one in ledger.effects_of("refund")] == [("A-1", copy["id"])]


@on_one_store
def test_a_correction_is_held_to_the_policy_and_to_who_may_decide(sayso, agent, reviewer, ledger):
    rules = [{"when": "args.amount > 500", "approvals": 2}, {"when": "args.amount > 5000", "then": "deny"}]
    sayso.use_policy(REFUND={"rules": rules, "reviewers": ["reviewer", "second"]})
    id, outsider = correctable(agent, reviewer, ledger), sayso.reviewer("outsider")
    refusal(outsider.do("correct", id, arguments=MEANT), 403)
    assert "is for reviewer or second" in refusals(outsider, id)["recover"]
    assert set(refusals(reviewer, id).values()) == {None}
    refusal(agent.post(f"/v1/inbox/{id}/correct", json={"arguments": MEANT}), 403)
    assert "not allowed" in refusal(reviewer.do("correct", id, arguments=MEANT | {"amount": 6000}), 422)
    assert "required" in refusal(reviewer.do("correct", id, arguments={"order": "A-1"}), 422)
    assert body(reviewer.do("correct", id, arguments=MEANT | {"amount": 600}))["approvalsNeeded"] == 2


@on_one_store
def test_nothing_is_corrected_that_may_have_run_or_was_proposed_again(agent, reviewer, ledger):
    ledger.next_call("refund", drop=True)
    unknown = reviewer.approve(agent.propose("REFUND", {"order": "B", "amount": 1})["id"])["id"]
    assert "Only a failed one" in refusal(reviewer.do("correct", unknown, arguments=MEANT), 409)

    id = correctable(agent, reviewer, ledger)
    assert "may have run" in refusal(reviewer.do("correct", id, arguments={"order": "B", "amount": 1}), 409)
    agent.propose("REFUND", MEANT)
    assert "run twice" in refusal(reviewer.do("correct", id, arguments=MEANT), 409)
    again = agent.propose("REFUND", {"order": "A-1", "amount": 50})["id"]
    assert again in refusal(reviewer.do("correct", id, arguments=MEANT | {"amount": 44}), 409)
    said = refusals(reviewer, id)
    assert "proposed again" in said["recover"] == said["correct"]
    assert again not in said["recover"]


@on_one_store
def test_an_undo_is_asked_for_again_and_not_corrected_so_that_only_one_runs(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"undo": {"tool": "add_note", "arguments": '{"text": "Void."}'}})
    done = reviewer.approve(agent.propose("REFUND", MEANT)["id"])["id"]
    ledger.next_call("add_note", error="That is too short.")
    failed = reviewer.approve(body(reviewer.do("undo", done))["id"])["id"]
    body(reviewer.do("resolve", failed, happened=False))
    assert "undo again" in refusal(reviewer.do("correct", failed, arguments={"text": "Void A-1."}), 409)
    reviewer.approve(body(reviewer.do("undo", done), 201)["id"], arguments={"text": "Void A-1."})
    body(reviewer.do("undo", done), 200)
    assert ledger.effects_of("add_note") == [{"text": "Void A-1."}]


@on_one_store
@pytest.mark.parametrize("twice", [False, True])
def test_a_late_success_of_the_first_call_withdraws_its_copy(sayso, agent, reviewer, ledger, monkeypatch, twice):
    sayso.use_policy(REFUND={"timeout": "1s"})
    slow = ledger.next_call("refund", hold="before")
    id = agent.propose("REFUND", TYPO)["id"]
    monkeypatch.setattr(sayso.services.core.claims, "_grace", timedelta(minutes=1))  # The request stays open so long.
    assert reviewer.approve(id)["executionStatus"] == "unknown"
    sayso.alter(id, unanswered={"long ago": 1})
    body(reviewer.do("resolve", id, happened=False))
    copy = body(reviewer.do("correct", id, arguments=MEANT))
    if twice:
        sayso.use_policy(REFUND={"timeout": "1m"})
        ledger.next_call("refund", error="That is too much.")
        assert reviewer.approve(copy["id"])["executionStatus"] == "failed"
        body(reviewer.do("resolve", copy["id"], happened=False))
        copy = body(reviewer.do("correct", copy["id"], arguments=MEANT | {"amount": 40}))
    slow.release()
    assert "run after all" in reviewer.until(copy["id"], "cancelled")["error"]
    assert ledger.effects == [("refund", TYPO)]


@on_one_store
def test_a_copy_is_stale_if_the_record_has_changed_since_the_agent_read_it(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"pre_check": None})
    ledger.records["L-1"] = {"id": "L-1", "rate": 5}
    agent.call("get_record", {"id": "L-1"})
    ledger.next_call("update_record", error="That is no rate.")
    id = reviewer.approve(
        agent.propose("UPDATE", {"id": "L-1", "rate": 6})["id"], arguments={"id": "L-1", "rate": "y"}
    )["id"]
    ledger.records["L-1"]["rate"] = 9
    body(reviewer.do("resolve", id, happened=False))
    copy = body(reviewer.do("correct", id, arguments={"id": "L-1", "rate": 7}))
    assert (reviewer.approve(copy["id"])["executionStatus"], ledger.effects) == ("stale", [])


@on_one_store
def test_a_person_is_told_beforehand_that_an_approval_or_a_standing_one_would_be_refused(sayso, agent, admin, reviewer):
    sayso.use_policy(REFUND={"owner_may_approve": False})
    assert set(refusals(reviewer, agent.propose("REFUND", MEANT)["id"]).values()) == {None}
    create(admin, autonomyLevel="medium")
    id = sayso.agent("clerk").propose("REFUND", MEANT)["id"]
    assert "admin owns clerk" in refusals(admin, id)["approve"]
    standing = {"agent": "clerk", "actionType": "REFUND"}
    assert [name for name, why in refusals(reviewer, id).items() if why] == ["allowMore"]
    assert refusals(reviewer, id)["allowMore"] == refusal(reviewer.post("/v1/standing-approvals", json=standing), 422)
