"""Every screen, checked by axe."""

import pytest
from playwright.sync_api import expect

from tests.browser.calls import email, refund, update
from tests.browser.dashboard import LOOKS

BRIEF = "## Good morning\n\n**One loan** needs you.\n\n| Loan | Closes |\n|---|---|\n| L-1 | Friday |\n\n- [x] Survey"


@pytest.fixture
def cards(sayso, agent, reviewer, ledger):
    """An action for each look that a card can have."""
    file_check = {"tool": "get_record", "arguments": {"id": "args.id"}, "watch": ["result.content"]}
    sayso.use_policy(NOTE={"tier": 3, "title": "Write a file", "pre_check": file_check})
    ledger.records["terms"] = {"content": "Loan terms\n\nRate: 5%\nTerm: 30 years\n"}
    file = {"id": "terms", "text": "New rate", "path": "loans/terms.txt", "content": "Loan terms\n\nRate: 6%\n"}
    stale = update(agent, ledger, "L-2")
    ledger.records["L-2"]["closingDate"] = "2030-04-01"
    ledger.next_call("refund", error="The till is closed.")
    ledger.next_call("refund", drop=True)
    return {
        "stale": reviewer.approve(stale["id"]),
        "failed": reviewer.approve(refund(agent, "A-2")["id"]),
        "unknown": reviewer.approve(refund(agent, "A-3")["id"]),
        "executed": reviewer.approve(refund(agent, "A-4")["id"], arguments={"order": "A-4", "amount": 45}),
        "brief": agent.propose("BRIEF", content=BRIEF),
        "file": agent.propose("NOTE", file),
        "record": update(agent, ledger),
        "email": email(agent, bcc=["audit\u200b@example.org"]),
    }


def tour(ui, cards, token):
    """Yields the name of each screen once it is showing."""
    page = ui.page
    page.goto("/sign-in")
    ui.field("Access token").fill(token)
    yield "sign-in"
    ui.button("Sign in").click()
    expect(ui.rows).to_have_count(3)
    ui.field("Select all").check()
    yield "inbox"
    page.keyboard.press("Shift+A")
    expect(ui.button("Approve 3 items")).to_be_enabled()
    yield "bulk"

    for name, action in cards.items():
        ui.visit(f"/{'log' if name == 'executed' else 'inbox'}/{action['id']}")
        expect(ui.card).to_be_visible()
        yield name
    ui.button("Edit").click()
    ui.field("Subject").fill("Your bank statements")
    yield "edit"
    ui.button("Discard").click()
    ui.button("Reject").click()
    yield "reject"

    ui.visit("/inbox?tab=notices")
    ui.button("Filters").click()
    yield "empty"
    page.keyboard.press("?")
    expect(ui.dialog).to_be_visible()
    yield "keys"
    page.keyboard.press("Escape")
    expect(ui.screens.first).to_be_visible()
    for link in ui.screens.all()[1:]:
        ui.go_to(link.text_content())
        yield link.get_attribute("href").strip("/")
    ui.go_to("Connections")
    ui.open_dialog("New token")
    yield "new-token"
    page.keyboard.press("Escape")
    ui.tolerate("net")
    ui.context.set_offline(True)
    ui.go_to("Action log")
    expect(page.get_by_text("Could not load")).to_be_visible()
    yield "offline"


@pytest.mark.parametrize("look", LOOKS)
def test_every_screen_is_accessible_and_fits(window, sayso, cards, look):
    ui = window(**LOOKS[look])
    for name in tour(ui, cards, sayso.token("admin", "admin")):
        ui.inspect(name)
