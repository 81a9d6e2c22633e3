import re

from playwright.sync_api import expect

from tests.browser.calls import email, refund
from tests.browser.dashboard import NARROW
from tests.support.people import body
from tests.support.waiting import eventually


def test_items_arrive_live_most_urgent_first_and_the_view_survives_a_reload(ui, agent):
    ui.visit("/inbox")
    expect(ui.page.get_by_role("link", name="Connect an agent")).to_have_attribute("href", "/connections")
    draft, _ = email(agent), refund(agent)
    expect(ui.rows).to_contain_text(["Refund", "Email"])
    expect(ui.page).to_have_title("Inbox (2) · Sayso")

    ui.page.keyboard.press("/")
    ui.page.keyboard.type("documents")
    expect(ui.rows).to_have_count(1)
    ui.button("Filters").click()
    ui.field("Urgency").select_option("Medium")
    expect(ui.page).to_have_url(re.compile(rf"/inbox/{draft['id']}\?q=documents&urgency=medium$"))

    ui.page.reload()
    expect(ui.field("Search")).to_have_value("documents")
    expect(ui.rows).to_have_count(1)
    expect(ui.card).to_contain_text("Your documents")


def test_a_long_inbox_draws_only_what_is_in_sight_and_pages_as_it_scrolls(ui, agent):
    for start in (0, 60):
        briefs = [{"actionType": "BRIEF", "content": f"Report {n}."} for n in range(start, start + 60)]
        body(agent.post("/v1/actions/batch", json=briefs))
    ui.visit("/inbox?tab=briefs")
    expect(ui.rows.first).to_contain_text("Report 119.")
    ui.rows.first.hover()

    def scroll_on():
        ui.page.mouse.wheel(0, 50_000)
        return "Report 0." in ui.rows.last.inner_text()

    eventually(scroll_on)
    expect(ui.rows.last).to_have_attribute("aria-setsize", "120")
    assert ui.rows.count() < 30


def test_a_phone_goes_from_the_list_to_a_card_and_back(window, agent, reviewer):
    action, _ = refund(agent), refund(agent, "A-2")
    phone = window(viewport=NARROW, has_touch=True, is_mobile=True).sign_in(reviewer.token)
    phone.visit("/inbox")
    phone.rows.first.get_by_role("link").tap()
    phone.button("Approve").tap()
    expect(phone.card).to_contain_text("A-2")
    phone.page.get_by_role("link", name="Back to the list").tap()
    expect(phone.rows).to_have_count(1)
    agent.until(action["id"], "executed")


def test_the_overview_shows_measured_figures_and_none_when_there_are_none(ui, agent, reviewer):
    ui.visit("/overview")
    share = ui.page.get_by_role("region", name="Ran by itself")
    expect(share).to_contain_text("No calls in this period")
    expect(share).not_to_contain_text("%")

    agent.propose("NOTE", {"text": "Filed."})
    reviewer.reject(refund(agent)["id"])
    refund(agent, "A-2")
    refund(agent, "A-3")
    expect(share).to_contain_text("25%1 of 4 calls")
    expect(ui.region("Time to decision")).to_contain_text("Median of 1 decision")
    ui.page.get_by_role("link", name="2 Waiting for approval").click()
    expect(ui.rows).to_have_count(2)


def test_the_policy_shows_the_threshold_of_each_playbook(ui):
    ui.visit("/policy")
    row = ui.page.get_by_role("row").filter(has_text="ledger.send_email")
    expect(row).to_contain_text("Runs if 95% confident")
    ui.field("Playbook").select_option("mail")
    expect(row).to_contain_text("Runs if 85% confident")
    expect(ui.page.get_by_text("ledger.refund")).to_have_count(0)
