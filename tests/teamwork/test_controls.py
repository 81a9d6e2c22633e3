"""Budgets, standing approvals and the stop switch."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from sayso.base.clock import now
from sayso.features.budgets.tables import Spending
from sayso.features.standing.tables import StandingApproval
from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.waiting import eventually

DAILY = {"actions": ["REFUND"], "window": "1d"}


def refund(agent, amount, order="A", confidence=1):
    return agent.propose("REFUND", {"order": order, "amount": amount}, confidence=confidence)


def state(action):
    return action["executionStatus"]


def stand(person, **given):
    return person.post("/v1/standing-approvals", json={"agent": "agent", "actionType": "REFUND"} | given)


def test_50_concurrent_calls_against_a_budget_of_10_run_exactly_10(sayso, ledger):
    sayso.use_policy(budgets={"calls": DAILY | {"limit": 10}})
    agents = [sayso.agent(f"agent{n}") for n in range(5)]
    with ThreadPoolExecutor(50) as pool:
        actions = list(pool.map(lambda n: refund(agents[n % 5], n), range(50)))
    assert Counter(map(state, actions)) == {"executed": 10, "pending_approval": 40}
    assert len(ledger.effects) == 10


def test_concurrent_approvals_cannot_overspend_a_budget_that_denies(sayso, agent, reviewer, ledger):
    sayso.use_policy(budgets={"money": DAILY | {"limit": 100, "sum": "args.amount", "then": "deny"}})
    ids = [refund(agent, 40, order, confidence=0)["id"] for order in "ABCDE"]
    assert "overspend" in refusal(reviewer.decide(ids[0], arguments={"order": "A", "amount": 101}), 422)
    with ThreadPoolExecutor() as pool:
        assert Counter(map(state, pool.map(reviewer.approve, ids))) == {"executed": 2, "denied": 3}
    assert [state(refund(agent, amount)) for amount in (21, 20)] == ["denied", "executed"]
    assert body(reviewer.get("/v1/budgets"))["items"][0]["accounts"] == [{"name": sayso.tenant, "spent": 100}]


@on_one_store
def test_a_budget_counts_what_ran_within_its_window_for_each_subject(sayso, agent, reviewer, ledger):
    sayso.use_policy(budgets={"money": DAILY | {"limit": 0.3, "sum": "args.amount", "per": "subject"}})
    ledger.next_call("refund", error="No funds")
    assert [state(refund(agent, amount)) for amount in (0.3, 0.1, 0.2)] == ["failed", "executed", "executed"]
    over, negative = refund(agent, 0.05), refund(agent, -5, "B")
    assert [one["reason"]["code"] for one in (over, negative)] == ["budget", "budget"]
    assert state(refund(agent, 0.3, "B")) == "executed"
    assert state(reviewer.approve(over["id"])) == "executed"
    sayso.db.write_now(lambda tx: tx.execute(update(Spending).values(at=now() - timedelta(hours=25))))
    assert state(refund(agent, 0.25)) == "executed"


def test_a_standing_approval_covers_one_subject_up_to_its_count(sayso, agent, reviewer, ledger):
    granted = body(stand(reviewer, subjectId="A", maxUses=3))
    assert state(refund(agent, 1, "B", confidence=0)) == "pending_approval"
    assert state(refund(sayso.agent("other"), 1, confidence=0)) == "pending_approval"
    assert refund(agent, 600, confidence=0)["reason"]["code"] == "rule"
    assert refund(agent, 100)["standingId"] is None
    with ThreadPoolExecutor(8) as pool:
        actions = list(pool.map(lambda n: refund(agent, n, confidence=0), range(8)))
    assert [one["standingId"] for one in actions if state(one) == "executed"] == [granted["id"]] * 3
    assert body(reviewer.get("/v1/standing-approvals"))["items"] == []


@on_one_store
def test_a_standing_approval_ends_when_it_expires_or_is_revoked(sayso, agent, reviewer, ledger):
    body(stand(reviewer))
    sayso.db.write_now(lambda tx: tx.execute(update(StandingApproval).values(expires_at=now())))
    assert state(refund(agent, 1, confidence=0)) == "pending_approval"

    granted, stop = body(stand(reviewer)), body(reviewer.post("/v1/stops", json={}))
    waiting = refund(agent, 2, confidence=0)
    assert state(waiting) == "queued"
    assert reviewer.delete(f"/v1/standing-approvals/{granted['id']}").status_code == 204
    reviewer.delete(f"/v1/stops/{stop['id']}")
    agent.until(waiting["id"], "pending_approval")
    assert ledger.effects == []


@on_one_store
def test_a_standing_approval_gives_no_more_than_its_giver_could(sayso, agent, admin, reviewer):
    body(stand(reviewer))
    create(admin)
    assert "high autonomy" in refusal(stand(reviewer, agent="clerk"), 422)
    assert "no `subject`" in refusal(stand(reviewer, actionType="RECEIPT", subjectId="A"), 422)
    for number, (stricter, status) in enumerate(
        [({"tier": 3}, 422), ({"approvals": 2}, 422), ({"reviewers": "x"}, 403)]
    ):
        sayso.use_policy(REFUND=stricter)
        refusal(stand(reviewer), status)
        assert state(refund(agent, number, confidence=0)) == "pending_approval"


@pytest.mark.parametrize("target", [{}, {"agent": "agent"}, {"upstream": "ledger"}])
def test_after_a_stop_nothing_is_claimed_until_it_is_resumed(sayso, agent, reviewer, ledger, target):
    waiting = refund(agent, 1, confidence=0)
    stop = body(reviewer.post("/v1/stops", json=target))
    held = [body(reviewer.decide(waiting["id"], status="approved"), 202), refund(agent, 2)]
    assert all(state(one) == "queued" and "reviewer has stopped" in one["held"] for one in held)
    assert not agent.call("echo").is_error
    assert ledger.effects == []
    assert state(refund(sayso.agent("other"), 3)) == ("executed" if "agent" in target else "queued")

    refusal(sayso.reviewer("colleague").delete(f"/v1/stops/{stop['id']}"), 403)
    assert reviewer.delete(f"/v1/stops/{stop['id']}").status_code == 204
    eventually(lambda: len(ledger.effects) == 3)


def test_a_stop_catches_a_call_between_its_pre_check_and_its_claim(agent, reviewer, ledger):
    ledger.records["loan"] = {"rate": 5}
    id = agent.propose("UPDATE", {"id": "loan", "rate": 6})["id"]
    checking = ledger.next_call("get_record", hold="after")
    reviewer.decide(id, wait=0, status="approved")
    checking.wait_until_reached()
    body(reviewer.post("/v1/stops", json={}))
    checking.release()
    eventually(lambda: agent.action(id)["held"])
    assert ledger.effects == []


def test_approve_and_allow_does_both_or_neither(sayso, agent, reviewer, ledger):
    def allow(id, **more):
        wanted = {"agent": "agent", "actionType": "REFUND", "approve": {"id": id, "revision": 1}}
        return reviewer.post("/v1/standing-approvals", json=wanted | more)

    rejected, waiting = (agent.propose("REFUND", {"order": order, "amount": 5})["id"] for order in "AB")
    sayso.reviewer("quicker").reject(rejected)
    assert "already rejected by quicker" in refusal(allow(rejected), 409)
    refusal(allow(waiting, actionType="BRIEF"), 422)
    assert (body(reviewer.get("/v1/standing-approvals"))["items"], agent.action(waiting)["status"]) == ([], "pending")
    granted = body(allow(waiting))
    reviewer.until(waiting, "executed")
    assert body(reviewer.get("/v1/standing-approvals"))["items"] == [granted]
