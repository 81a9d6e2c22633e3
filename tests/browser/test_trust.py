from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.dashboard import NARROW
from tests.trust.credits import Credits
from tests.trust.desk import Desk, why


@pytest.fixture
def desk(sayso, agent, reviewer, monkeypatch):
    return Desk(sayso, agent, reviewer, monkeypatch)


def test_from_verdicts_to_a_promotion_to_an_automatic_call_to_a_demotion(window, desk, ledger, monkeypatch):
    monkeypatch.setattr("sayso.features.trust.verdicts.HASTY", timedelta(minutes=10))
    desk.policy(max_error=0.3)
    ui = window().sign_in(desk.admin.token)
    page, today, evidence = ui.page, ui.region("Today"), ui.region("What the evidence supports")
    ui.visit("/trust")
    expect(page.get_by_text("No calls yet")).to_be_visible()

    desk.decide(desk.calls(3, confidence=0.4), "rejected")
    desk.decide(desk.calls(5), "approved")
    page.get_by_role("link", name="Receipt").click()
    expect(evidence).to_contain_text("There is too little evidence")
    desk.decide(desk.calls(8), "approved")
    expect(evidence).to_contain_text("At a threshold of 0.9, 81.2% of calls would run alone")
    expect(page.get_by_role("note").filter(has_text="too fast to have been read")).to_be_visible()

    reading = page.get_by_role("status", name="At this threshold")
    expect(reading).to_contain_text("12 fewer reviews than today. About 0% of them are wrong. Supported")
    page.get_by_role("slider", name="Threshold").press("Home")
    expect(reading).to_contain_text("At 40%, 100% of calls run alone")
    expect(reading).to_contain_text("About 18.8% of them are wrong. Not supported")
    page.get_by_text("The figures, with 95% intervals").click()
    expect(ui.region("Claimed confidence against approval").get_by_role("row").last).to_contain_text("90%13100%")
    ui.inspect("trust-record")

    page.get_by_role("link", name="Decide the promotion").click()
    expect(ui.card).to_contain_text("That would have saved 12 reviews of 16 calls")
    ui.button("Approve").click()
    expect(ui.receipt).to_contain_text("Approved")
    ui.go_to("Policy")
    expect(page.get_by_role("row").filter(has_text="Receipt")).to_contain_text("Promoted to 90% agent")
    page.get_by_role("link", name="agent", exact=True).click()
    expect(today).to_contain_text("Promoted to 90% by admin")

    automatic = desk.call()
    assert (why(automatic), automatic["kind"]) == (("executed", "confident"), None)
    assert automatic["arguments"] in ledger.effects_of("issue_receipt")

    desk.draw(0)
    desk.decide(desk.calls(9), "rejected")
    expect(today).to_contain_text("A person approves every call")
    assert why(desk.call(1)) == ("pending_approval", "demoted")
    page.set_viewport_size(NARROW)
    ui.inspect("trust-demoted")
    ui.button("Lift the demotion").click()
    ui.dialog.get_by_role("button", name="Lift the demotion").click()
    expect(today).to_contain_text("Runs if 95% confident")
    ui.button("Put the agent in shadow mode").click()
    expect(today).to_contain_text("The agent is in shadow mode")
    assert why(desk.call(1)) == ("pending_approval", "shadow")

    ui.open(desk.notice())
    expect(ui.card).to_contain_text("agent was demoted for RECEIPT")
    ui.card.get_by_role("link", name="The evidence").click()
    expect(evidence).to_contain_text("Only calls since its demotion count")


def test_an_admin_finds_a_suggestion_from_the_overview_accepts_it_and_revokes_it(window, desk, monkeypatch):
    (credits := Credits(desk, monkeypatch)).earn()
    ui = window().sign_in(desk.admin.token)
    page = ui.page
    ui.visit("/overview")
    expect(ui.region("How often people are asked").get_by_role("heading", name="Median time")).to_be_visible()
    expect(ui.region("Reviews for each 100 calls")).to_contain_text("35 of 35 calls went to a person")
    ui.inspect("overview-reviews")
    page.get_by_role("link", name="See 1 suggestion").click()

    offer = page.get_by_role("article").first
    expect(offer).to_contain_text('"amount" is from 10 to 80: all 21 were approved unchanged')
    expect(offer.get_by_role("group", name="Would still be asked about")).to_contain_text("Amount: 500")
    expect(offer).to_contain_text("The bound is")
    expect(page.get_by_role("article").filter(has_text="Needs more verdicts")).not_to_contain_text("The bound is")
    ui.inspect("suggestion")
    offer.get_by_role("button", name="Let these run").click()
    page.get_by_role("dialog").get_by_role("button", name="Accept").click()
    expect(page.get_by_text("Accepted by admin")).to_be_visible()
    assert credits.call() == ("queued", "suggestion")

    page.get_by_role("button", name="Revoke").click()
    page.get_by_role("dialog").get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Accepted by admin")).to_be_hidden()
    assert credits.call()[0] == "pending_approval"
