"""What the running stack counts as evidence, and what a replay of its log shows."""

import json
import os
from datetime import timedelta
from unittest.mock import patch

import pytest

from sayso.base.clock import now
from sayso.base.errors import Invalid
from sayso.core.tables import Redaction
from tests.support.agents import hosted, start, waiting_call
from tests.support.model import calls
from tests.support.people import body
from tests.support.policy import policy_text
from tests.trust.commands import run
from tests.trust.desk import on_one_store, why


@pytest.fixture
def simulate(sayso, tmp_path):
    def replay(*options, text=None, **changes):
        (config := tmp_path / "new.yaml").write_text(text or policy_text(sayso.ledger.url, **changes))
        with patch.dict(os.environ, SAYSO_DATABASE_URL=sayso.db.engine.url.render_as_string(hide_password=False)):
            return run("simulate", "--config", config, "--tenant", sayso.tenant, *options)

    return replay


@on_one_store
def test_repeating_or_withdrawing_does_not_dodge_a_spot_check(desk, agent):
    desk.policy(spot_check=0.5)

    def again(**more):
        return agent.propose("RECEIPT", {"order": "X"}, **{"confidence": 0.99} | more)

    desk.draw(0.4)
    picked = again()
    desk.draw(0.6)
    assert (why(picked), why(desk.call(0.99))[0]) == (("pending_approval", "spot_check"), "executed")
    assert again(confidence=1)["id"] == picked["id"]
    with_key = again(key="new")
    for action in (picked, with_key):
        body(agent.post(f"/v1/actions/{action['id']}/cancel"))
    last = again()
    assert why(with_key) == why(last) == ("pending_approval", "spot_check_again")
    desk.reviewer.approve(last["id"])

    record = desk.record()
    assert (record["verdicts"], record["wrong"], record["calls"]) == (1, 1, 2)
    assert why(again(key="newer")) == ("executed", "confident")


def test_a_spot_check_that_ends_with_its_stopped_run_does_not_count_against_the_agent(desk, model):
    desk.policy(spot_check=0.5)
    desk.draw(0.4)
    model.script = [calls("issue_receipt", order="A", confidence=0.99), "Done."]
    run = start(desk.admin, hosted(desk.admin, autonomyLevel="high"))
    picked = waiting_call(desk.admin, run)
    body(desk.admin.post(f"/v1/runs/{run['id']}/stop"))

    assert why(desk.admin.action(picked)) == ("cancelled", "spot_check")
    record = desk.record()
    assert (record["endings"]["undecided"], record["endings"]["withdrawn"], record["wrong"]) == (1, 0, 0)


@on_one_store
def test_shadow_mode_holds_every_call_and_the_report_counts_each_ending(desk, agent, reviewer, ledger, sayso):
    sayso.use_policy(REFUND={"shadow": True})
    calls = [("A", 1, 0.99), ("B", 1, 0.99), ("C", 1, 0.5), ("D", 1, 0.5), ("E", 900, 0.99)]
    sure, edited, unsure, _, ruled = (
        agent.propose("REFUND", {"order": order, "amount": amount}, confidence=claim) for order, amount, claim in calls
    )
    assert ledger.effects == []
    assert reviewer.events(sure["id"])[0]["data"]["reason"].endswith("The policy would have run this by itself.")
    assert unsure["reason"]["message"].endswith("The policy would have asked a person.")
    reviewer.approve(sure["id"])
    reviewer.approve(edited["id"], arguments={"order": "B", "amount": 2})
    desk.decide([unsure, ruled], "rejected")

    (record,) = json.loads(run("trust", "--url", sayso.url, "--token", reviewer.token, "--json"))["items"]
    assert {name: count for name, count in record["endings"].items() if count} == {
        "approved": 1,
        "edited": 1,
        "rejected": 2,
        "waiting": 1,
    }
    assert (record["verdicts"], record["wrong"]) == (3, 2), "what a rule stopped is no evidence about a threshold"
    assert (record["shadow"]["wouldHaveRun"], record["shadow"]["wrong"]) == (2, 1)
    assert [(band["claimed"], band["approved"]) for band in record["diagram"]] == [(0.5, 0), (0.99, 0.5)]
    assert "agent, REFUND: The error so far" in run("trust", "--url", sayso.url, "--token", reviewer.token)
    with pytest.raises(Invalid, match="go with --from"):
        run("trust", "--max-error", 0.1)


@on_one_store
def test_the_report_warns_of_hasty_approvals_and_of_calls_that_nobody_sees(desk, sayso, agent):
    desk.policy()
    approved, dropped = desk.calls(5), desk.calls(5)
    desk.decide(approved, "approved")
    desk.call(0.99)
    for action in dropped:
        body(agent.post(f"/v1/actions/{action['id']}/cancel"))

    def warnings(seconds_apart):
        start = now()
        for index, action in enumerate(approved, 1):
            sayso.alter(action["id"], decided_at=start + timedelta(seconds=60 + index * seconds_apart))
        return [warning["code"] for warning in desk.record()["warnings"]]

    sayso.alter(approved[0]["id"], created_at=now() + timedelta(seconds=61))
    assert warnings(seconds_apart=1) == ["hasty", "undecided", "unseen"]
    assert warnings(seconds_apart=30) == ["undecided", "unseen"]


@on_one_store
def test_simulate_shows_what_would_change_and_above_all_what_was_rejected(desk, agent, reviewer, ledger, simulate):
    def refund(order, amount, confidence):
        return agent.propose("REFUND", {"order": order, "amount": amount}, confidence=confidence)

    rejected, edited, ruled, gone = refund("A", 5, 0.9), refund("B", 400, 0.9), refund("C", 900, 1), refund("D", 5, 0.9)
    reviewer.reject(rejected["id"], note="Wrong \x1b[2Jorder")
    body(reviewer.decide(edited["id"], arguments={"order": "B", "amount": 600}))
    desk.decide([ruled, gone], "rejected")
    desk.sayso.alter(gone["id"], redaction=Redaction.ALL, arguments=None)
    agent.propose("NOTE", {"text": "Hello"})
    agent.propose("BRIEF", content="Good morning")
    sent = list(ledger.effects)

    assert "No action would go another way" in simulate()
    new = {"REFUND": {"threshold": 0.8}, "NOTE": {"tier": 3}}
    result = json.loads(simulate("--json", **new))
    assert (result["replayed"], result["redacted"], result["reviewsBefore"], result["reviewsAfter"]) == (5, 1, 3, 2)
    assert result["changes"] == [
        {"actionType": "REFUND", "before": "review", "after": "run", "count": 2},
        {"actionType": "NOTE", "before": "run", "after": "review", "count": 1},
    ]
    regrets = [(one["id"], one["verdict"]) for one in result["wouldHaveRun"]]
    assert regrets == [(rejected["id"], "rejected"), (edited["id"], "edited")]
    text = simulate(**new)
    assert "2 actions that people found wrong would now have run" in text
    assert "Wrong <U+001B>[2Jorder" in text
    assert {shift["after"] for shift in json.loads(simulate("--json", text="upstreams: {}"))["changes"]} == {"deny"}
    assert "Replayed 0 actions" in simulate("--since", "1ms")
    assert ledger.effects == sent


def shifts(simulate, *options, **changes):
    result = json.loads(simulate("--json", *options, **changes))
    return [(one["before"], one["after"], one["count"]) for one in result["changes"]]


def test_simulate_applies_a_new_budget_over_its_window(sayso, agent, simulate):
    for hours_ago in (50, 25, 23, 22):
        action = agent.propose("REFUND", {"order": str(hours_ago), "amount": 100}, confidence=1)
        sayso.alter(action["id"], created_at=now() - timedelta(hours=hours_ago))
    day = {"limit": 250, "window": "1d", "sum": "args.amount"}
    assert shifts(simulate, budgets={"day": day}) == [("run", "review", 1)]
    assert shifts(simulate, budgets={"day": day | {"per": "subject", "actions": "REFUND"}}) == []
    assert shifts(simulate, "--since", "24h", budgets={"day": day | {"then": "deny"}}) == [("run", "deny", 1)]


def test_simulate_repeats_what_a_budget_decided_and_lifts_it_with_the_budget(sayso, agent, reviewer, simulate):
    def refund(amount, confidence=1):
        return agent.propose("REFUND", {"order": str(amount), "amount": amount}, confidence=confidence)

    sayso.use_policy(budgets=(budgets := {"day": {"limit": 250, "window": "1d", "sum": "args.amount"}}))
    reviewer.reject(refund(200, confidence=0)["id"])
    waiting = refund(1, confidence=0)
    assert refund(100)["executionStatus"] == "executed"
    reviewer.approve(waiting["id"], arguments={"order": "1", "amount": 140})
    assert why(refund(20)) == ("pending_approval", "budget")
    assert shifts(simulate, budgets=budgets) == []
    assert shifts(simulate) == [("review", "run", 1)]
