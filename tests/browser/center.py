"""Making agents, and finding the way through the Agent Center."""

from playwright.sync_api import expect

from tests.support.model import MODEL, calls
from tests.support.people import body

USUAL = {
    "goal": "Refund what came broken.",
    "model": MODEL,
    "memoryScopes": ["personal"],
    "mcpIds": ["ledger"],
    "permissions": ["ledger.refund", "ledger.add_note"],
    "autonomyLevel": "guided",
}
ASKS_FOR_A_REFUND = calls("refund", order="A-1", amount=50, confidence=0.99, reasoning="It came broken.")


def create(person, name="Refunder", **changes):
    return body(person.post("/v1/agents", json={"name": name, **USUAL, **changes}))


def tick(ui, group, name):
    ui.page.get_by_label(group, exact=True).get_by_label(name, exact=True).check()


def go_on(ui, to):
    ui.button("Continue").click()
    expect(ui.page.get_by_role("heading", name=to)).to_be_focused()


def status_of_run(ui):
    return ui.page.get_by_role("status", name="Status of the run")
