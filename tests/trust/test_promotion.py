"""From verdicts to a promotion and back, on the running stack."""

import pytest

from sayso.features.trust import watch
from tests.support.people import body, refusal
from tests.trust.desk import ENOUGH, on_one_store, why

RAN, WAITS = ("executed", "confident"), ("pending_approval", "below_threshold")


@pytest.fixture(autouse=True)
def loose(desk):
    desk.policy()


def wake_held(desk):
    """What the worker does after a verdict, so that a test can say that nothing came of it."""
    services = desk.sayso.services
    desk.sayso.run(watch.review(services.db, services.policy, {(desk.record()["agentId"], "RECEIPT")}))


def test_a_promotion_is_an_admins_decision_that_is_logged_shown_and_can_be_taken_back(desk, sayso, agent, reviewer):
    request = desk.earn()
    assert (request["kind"], request["arguments"]["threshold"]) == ("decisional", 0.9)
    assert "found 0 wrong" in request["reasoning"]
    assert request["baseline"]["values"]["threshold"] == 0.95
    assert "would have saved" in request["reasoning"]
    assert "already waits" in refusal(desk.ask(), 409)
    assert "Only an admin" in refusal(reviewer.decide(request["id"], status="approved"), 403)
    refusal(agent.get(f"/v1/actions/{request['id']}"), 404)
    refusal(agent.get("/v1/trust"), 403)
    assert why(desk.call()) == WAITS

    assert desk.admin.approve(request["id"])["executionStatus"] == "executed"
    assert (why(desk.call()), why(desk.call(0.89))) == (RAN, WAITS)
    assert why(sayso.agent("other").propose("RECEIPT", {"order": "B"}, confidence=0.9)) == WAITS
    (shown,) = desk.earned()
    assert (shown["threshold"], shown["policyThreshold"], shown["changedBy"]) == (0.9, 0.95, "admin")
    assert shown["actionId"] == request["id"]
    access = reviewer.get(f"/v1/agents/{shown['agentId']}/access").text
    assert "at least 90% confident; otherwise it asks first. It earned this threshold by promotion." in access

    stranger = sayso.reviewer("stranger", role="admin", tenant="elsewhere")
    assert body(stranger.get("/v1/policy"))["earned"] == body(stranger.get("/v1/trust"))["items"] == []
    level = f"/v1/trust/levels/{shown['agentId']}/RECEIPT"
    refusal(stranger.delete(level), 404)
    refusal(reviewer.delete(level), 403)
    assert body(desk.admin.delete(level))["tool"] == "sayso.take_back_promotion"
    assert (why(desk.call()), desk.earned()) == (WAITS, [])
    assert "neither promoted nor demoted" in refusal(desk.admin.delete(level), 409)


@on_one_store
def test_spot_checks_that_go_wrong_demote_the_agent_until_it_earns_a_threshold_afresh(desk):
    desk.policy(max_error=0.02, spot_check=0.05)
    desk.draw(0.049)
    checks = desk.calls(3, confidence=0.99)
    assert {why(check) for check in checks} == {("pending_approval", "spot_check")}
    desk.decide(checks[:2], "rejected")
    wake_held(desk)
    assert desk.earned() == []

    desk.decide(checks[2:], "rejected")
    notice = desk.notice()
    assert (notice["tool"], notice["urgency"]) == ("sayso.demote_agent", "high")
    assert "3 of 3 spot checks were wrong, where at most 2% may be wrong" in notice["reason"]["message"]
    desk.draw(0.999)
    assert why(desk.call(1)) == ("pending_approval", "demoted")
    record = desk.record()
    assert (record["verdicts"], record["threshold"], record["thresholdInForce"]) == (0, None, None)
    assert record["endings"]["rejected"] == 3

    desk.policy()
    desk.promote()
    assert why(desk.call()) == RAN


@on_one_store
def test_another_model_does_not_inherit_a_promotion_and_ends_it(desk, agent):
    desk.promote(model="small")
    ran = agent.call("issue_receipt", {"order": "M", "confidence": 0.9}, meta={"sayso/model": "small"})
    assert "receipt" in ran.structured_content
    body(desk.admin.patch(f"/v1/agents/{desk.record()['agentId']}", json={"model": "openai:large"}))
    assert why(desk.call()) == WAITS
    assert "its model changed from small to openai:large" in desk.notice()["reason"]["message"]
    assert (why(desk.call(model="small")), why(desk.call(0.95))) == (WAITS, RAN)
    records = {record["model"]: record for record in desk.records()}
    assert records["small"]["verdicts"] > records["openai:large"]["verdicts"] == 0
    assert records["small"]["obstacle"] == "The agent has since moved to another model."


@on_one_store
def test_after_an_admin_says_no_only_a_person_asks_again_and_evidence_that_falls_apart_is_stale(desk):
    desk.admin.reject(desk.earn()["id"])
    wake_held(desk)
    assert desk.record()["requestId"] is None
    assert "no call of the type" in refusal(desk.ask(actionType="EMAIL"), 404)
    request = body(desk.ask())
    assert request["agent"] == "reviewer"

    desk.decide(desk.calls(2), "rejected")
    stale = desk.admin.approve(request["id"])
    assert (stale["executionStatus"], stale["current"]["values"]["evidenceHolds"]) == ("stale", False)
    assert why(desk.call()) == WAITS


@on_one_store
def test_a_compliance_block_gathers_evidence_and_gets_no_promotion(desk):
    desk.policy(tier=3)
    desk.decide(desk.calls(ENOUGH), "approved")
    wake_held(desk)
    assert (desk.record()["verdicts"], desk.record()["requestId"]) == (ENOUGH, None)
    assert "No promotion lifts a compliance block" in refusal(desk.ask(desk.admin), 409)


@on_one_store
def test_undos_demote_an_agent_whose_spot_checks_saw_nothing(desk, reviewer):
    undo = {"tool": "add_note", "arguments": {"text": '"Void " + args.order'}}
    desk.sayso.use_policy(RECEIPT={"spot_check": 0.05, "undo": undo})
    for ran in desk.calls(3, confidence=0.99):
        assert desk.earned() == []
        reviewer.approve(body(reviewer.do("undo", ran["id"]))["id"])
    assert "3 of 3 calls that ran alone were undone" in desk.notice()["reason"]["message"]
    assert why(desk.call(0.99)) == ("pending_approval", "demoted")
    assert desk.record()["endings"]["undone"] == 3
