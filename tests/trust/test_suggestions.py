"""From verdicts to an accepted suggestion, and back."""

import pytest
import yaml

from sayso.features.trust.suggestions import trials
from tests.support.people import body, refusal
from tests.support.waiting import keep_clear_of_midnight
from tests.trust.commands import run
from tests.trust.credits import AMOUNTS, Credits
from tests.trust.desk import on_one_store, why


@pytest.fixture
def credits(desk, monkeypatch):
    return Credits(desk, monkeypatch)


RUNS, WAITS = ("queued", "suggestion"), ("pending_approval", "not_automatic")


def test_a_suggestion_is_earned_accepted_and_revoked(credits, desk, sayso):
    [first] = credits.calls(40, confidence=1)
    assert (why(first), first["urgency"], first["urgentBecause"]) == (WAITS, "medium", None)
    credits.review(*AMOUNTS * 3)
    [promising] = (listed := credits.listed())["promising"]
    assert listed["items"] == []
    assert "do not support" in refusal(credits.accept(promising), 409)
    credits.review(*(AMOUNTS * 9)[: promising["verdictsNeeded"] + 2])
    [ready] = credits.listed()["items"]
    calls = ready["verdicts"]
    assert ready["message"] == (
        f'Credit, where "amount" is from 10 to 80: all {calls} were approved unchanged. This would have saved '
        f"{ready['saved']:.0%} of these reviews. At most 30% of such calls would be ones you refuse."
    )
    assert 0.55 < ready["saved"] < 0.6
    assert [{one["verdict"] for one in ready[side]} for side in ("covered", "notCovered")] == [
        {"approved"},
        {"rejected"},
    ]

    refusal(credits.accept(ready, desk.reviewer), 403)
    refusal(credits.accept(ready, sayso.reviewer("admin", role="admin", tenant="another")), 404)
    assert body(credits.accept(ready))["acceptedBy"] == "admin"
    assert [credits.call(amount) for amount in (10, 80, 9, 81)] == [RUNS, RUNS, WAITS, WAITS]
    assert credits.call(agent=sayso.agent("other")) == credits.call(model="another") == WAITS

    [cleared] = credits.calls(40)
    assert desk.admin.delete(f"/v1/suggestions/{ready['id']}").status_code == 204
    assert "waits for a person" in refusal(desk.agent.post(f"/v1/actions/{cleared['id']}/claim"), 409)
    assert credits.call() == WAITS
    assert credits.listed()["accepted"] == []
    refusal(credits.accept(ready), 409)


@on_one_store
def test_it_lifts_no_rule_quorum_budget_or_tier_3(credits):
    body(credits.accept(ready := credits.earn()))
    for change, code in [
        ({"rules": [{"when": "args.amount == 40"}]}, "rule"),
        ({"approvals": 2}, "not_automatic"),
        ({"budgets": {"none": {"limit": 0, "window": "1d"}}}, "budget"),
        ({"tier": 3}, "compliance"),
        ({"shadow": True}, "shadow"),
        ({"max_error": 0.1}, "not_automatic"),
    ]:
        credits.policy(**change)
        assert credits.call() == ("pending_approval", code)
    assert "has changed" in credits.listed()["accepted"][0]["void"]

    credits.policy(**yaml.safe_load(ready["policy"])["actions"]["CREDIT"])
    assert [credits.call(80), credits.call(81)] == [("queued", "confident"), ("pending_approval", "rule")]


@on_one_store
def test_a_suggestion_that_was_earned_on_top_of_another_is_printed_and_revoked_with_it(credits, desk):
    first = body(credits.accept(credits.earn()))
    credits.review(*(5, 200) * 10, most=300)
    credits.review(*(5, 100) * 30, most=300)
    second = body(credits.accept(credits.listed()["items"][0]))
    assert all(one["condition"]["when"] in second["policy"] for one in (first, second))
    assert credits.call(40) == credits.call(5) == RUNS

    credits.policy(approvals=2)
    assert [yaml.safe_load(one["policy"]) for one in credits.listed()["accepted"]] == [None, None]
    assert "suggestion" not in desk.record()["barrier"]
    credits.policy()
    assert desk.admin.delete(f"/v1/suggestions/{first['id']}").status_code == 204
    assert credits.call(40) == WAITS
    assert credits.listed()["accepted"] == []


@on_one_store
def test_it_warns_when_calls_that_it_covers_got_no_verdict(credits):
    def warnings():
        return " ".join(credits.listed()["items"][0]["warnings"])

    credits.earn()
    credits.calls(*[500] * 7)
    assert "no verdict" not in warnings()
    credits.calls(*[40] * 7)
    assert "25% of the calls sent for review still wait" in warnings()


@on_one_store
def test_spot_checks_that_go_wrong_demote_the_agent_and_end_the_suggestion(credits, desk):
    body(credits.accept(credits.earn()))
    desk.draw(0.01)
    checked = credits.calls(*[40] * 10)
    assert set(map(why, checked)) == {("pending_approval", "spot_check")}
    desk.decide(checked, "rejected")
    assert "spot checks were wrong" in desk.notice()["reason"]["message"]
    desk.draw(0.999)
    assert credits.call() == ("pending_approval", "demoted")
    body(desk.admin.delete(f"/v1/trust/levels/{checked[0]['agentId']}/CREDIT"))
    assert credits.call() == WAITS
    assert credits.listed() == {"items": [], "promising": [], "accepted": []}


@on_one_store
def test_what_people_always_reject_can_be_denied_by_command(credits, desk, monkeypatch):
    monkeypatch.setattr(trials, "DENIAL_ERROR", 0.3)
    credits.policy(tier=3)
    credits.review(*(200, 500, 40) * 12)
    [ready] = credits.listed()["items"]
    assert (ready["effect"], ready["condition"]["main"]) == ("deny", ['"amount" is from 200 to 500'])
    where = "--url", desk.sayso.url, "--token", desk.admin.token
    assert "all 24 were rejected" in run("suggestions", "list", *where)
    assert "then: deny" in run("suggestions", "policy", ready["id"], *where)
    run("suggestions", "accept", ready["id"], *where)
    assert [credits.call(300), credits.call(501)] == [("denied", "suggestion"), ("pending_approval", "compliance")]
    run("suggestions", "revoke", ready["id"], *where)
    assert credits.call(300) == ("pending_approval", "compliance")


@on_one_store
def test_a_denial_goes_by_the_calls_that_a_rule_stopped_too(credits, monkeypatch):
    monkeypatch.setattr(trials, "DENIAL_ERROR", 0.3)
    credits.policy(rules=[{"when": "args.amount > 100"}], max_confidence=1)
    credits.review(*(200, 500) * 12)
    [ready] = credits.listed()["items"]
    assert (ready["effect"], ready["agreed"]) == ("deny", 24)
    assert "when they would run by themselves" in ready["warnings"][0]
    credits.review(*[300] * 12, most=300)
    assert credits.listed()["items"] == []


@on_one_store
@pytest.mark.parametrize("change", [{}, {"tier": 3, "max_confidence": 1}], ids=["always asks", "tier 3"])
def test_trust_asks_for_no_verdicts_where_no_threshold_could_help(credits, desk, change):
    credits.policy(**change)
    credits.review(40)
    record = desk.record()
    assert (record["verdictsNeeded"], record["message"]) == (None, record["barrier"])


@on_one_store
def test_the_overview_counts_reviews_for_each_100_calls(credits, desk):
    keep_clear_of_midnight(30)
    credits.review(40, 200)
    credits.calls(50)
    credits.policy(tier=1)
    credits.calls(60)
    overview = body(desk.reviewer.get("/v1/overview"))
    today = overview["periods"][-1]
    assert (today["reviews"], today["reviewsPer100Calls"], overview["reviewsPer100Calls"]) == (3, 75, 75)
    assert today["medianSecondsToDecision"] == overview["medianSecondsToDecision"] > 0
    assert overview["periods"][0]["reviewsPer100Calls"] is None
