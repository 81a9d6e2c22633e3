"""Linking a Slack account in the dashboard."""

from playwright.sync_api import expect

from sayso.features.slack import links

ACCOUNT = links.Account("U0ADA", "ada.l")


def test_a_reviewer_is_shown_a_code_sees_the_link_and_ends_it(ui, sayso):
    page = ui.page
    page.goto(f"{sayso.url}/connections/slack?request={sayso.db.write_now(links.ask, ACCOUNT)}")
    expect(page.get_by_text("The Slack account @ada.l asks to decide as reviewer.")).to_be_visible()
    code = page.get_by_text("/sayso link ").inner_text().split()[-1]
    sayso.db.write_now(links.finish, ACCOUNT, code, "")

    entry = page.get_by_role("group", name="The Slack account of reviewer")
    entry.get_by_role("button", name="Unlink").click()
    page.get_by_role("dialog").get_by_role("button", name="Unlink").click()
    expect(entry).to_be_hidden()
    assert sayso.db.read_now(links.of_account, ACCOUNT.id, sayso.tenant) is None
