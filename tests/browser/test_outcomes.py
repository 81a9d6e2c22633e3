from playwright.sync_api import expect

from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from tests.browser.calls import refund, update


def test_a_stale_action_shows_then_now_and_proposed_and_can_be_reopened(ui, agent, ledger):
    action = update(agent, ledger)
    ui.open(action)
    dates = ui.comparison("Closing date").get_by_role("cell")
    expect(dates).to_have_text(["2030-03-01", "2030-03-08"])
    expect(ui.card).to_contain_text("The record has not changed")
    ledger.records["L-1"]["closingDate"] = "2030-04-01"
    ui.button("Approve").click()

    expect(ui.card).to_contain_text("The record changed, so nothing was sent")
    expect(dates).to_have_text(["2030-03-01", "2030-04-01", "2030-03-08"])
    expect(ui.card).to_contain_text("The record has changed. Checked")
    assert ledger.effects == []

    ui.button("Reopen").click()
    expect(dates).to_have_text(["2030-04-01", "2030-03-08"])
    ui.button("Approve").click()
    expect(ui.receipt).to_contain_text("Executed")
    assert ledger.records["L-1"]["closingDate"] == "2030-03-08"


def test_a_failed_action_shows_its_error_and_can_be_retried(ui, agent, ledger):
    ledger.next_call("refund", error="The till is closed.")
    ui.open(refund(agent))
    ui.button("Approve").click()
    expect(ui.card).to_contain_text("The till is closed.")
    expect(ui.page.get_by_role("tab", name="Attention")).to_have_text("Attention1")

    ui.press("t", of="Retry")
    expect(ui.dialog).to_contain_text("may have done part of its work")
    ui.inspect("retry")
    ui.button("Send it again").click()
    expect(ui.receipt).to_contain_text("Executed")
    expect(ui.page.get_by_role("tab", name="Attention")).to_have_text("Attention")
    assert len(ledger.effects) == 1


def test_an_unknown_action_asks_whether_it_happened(ui, sayso, agent, ledger):
    sayso.use_policy(REFUND={"timeout": "10m"})  # The call could still arrive for this long.
    ledger.next_call("refund", drop=True)
    action = refund(agent)
    ui.open(action)
    ui.button("Approve").click()
    expect(ui.card).to_contain_text("Nobody knows whether this happened")
    expect(ui.card).to_contain_text("It could still arrive")
    expect(ui.button("No, it did not")).to_be_disabled()

    ui.field("Did it happen?").fill("It is on the statement.")
    ui.button("Yes, it happened").click()
    expect(ui.receipt).to_contain_text("Executed")
    assert agent.action(action["id"])["note"] == "It is on the statement."
    assert len(ledger.calls) == 1


def test_a_call_that_did_not_happen_can_be_left_as_it_is(ui, sayso, agent, reviewer, ledger):
    ledger.next_call("refund", drop=True, effect=False)
    action = reviewer.approve(refund(agent)["id"])
    sayso.alter(action["id"], unanswered={"long ago": 1})
    ui.visit("/inbox?tab=attention")
    ui.button("No, it did not").click()
    expect(ui.card).to_contain_text("reviewer found that the call did not happen")
    ui.button("Leave as it is").click()
    expect(ui.page.get_by_text("Nothing needs attention")).to_be_visible()
    assert (agent.action(action["id"])["executionStatus"], ledger.effects) == ("failed", [])


def test_a_redacted_action_says_what_is_gone_and_offers_no_retry(ui, sayso, agent, reviewer, ledger):
    ledger.next_call("refund", error="The till is closed.")
    action = reviewer.approve(refund(agent, "A-1234")["id"])
    ui.visit(f"/log/{action['id']}")
    expect(ui.button("Retry")).to_be_visible()

    def remove(fields):
        sayso.run(seal(sayso.db))
        assert sayso.db.write_now(redact, action["id"], fields)

    remove(["order"])
    expect(ui.card).to_contain_text("Some values were removed")
    expect(ui.card).to_contain_text("Order[redacted]")
    expect(ui.card).not_to_contain_text("A-1234")
    expect(ui.button("Retry")).to_have_count(0)

    remove(None)
    expect(ui.card).to_contain_text("The contents were removed")
    expect(ui.card.get_by_role("list", name="History")).to_contain_text("Contents removed")
    for untrue in ("It gave none", "takes no values", "It came broken"):
        expect(ui.card).not_to_contain_text(untrue)
    ui.page.get_by_role("link", name="Back to the log").click()
    expect(ui.page.get_by_role("row").filter(has_text="Refund")).to_contain_text("Contents removed")
