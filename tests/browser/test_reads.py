"""The card of a call that the agent's own reads guard."""

import pytest
from mcp import types
from playwright.sync_api import expect

from tests.browser.calls import read, refund
from tests.browser.dashboard import LOOKS
from tests.support.people import body

NOTES = "Ring twice.\nLeave it at the door.\n"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
MARKUP = "<b id=bold>**bold**</b>"


@pytest.fixture(autouse=True)
def no_pre_check(sayso):
    sayso.use_policy(UPDATE={"pre_check": None, "subject": None})


def read_and_update(agent, ledger, order="A-1", *, group=None, **changes):
    ledger.records[order] = {"id": order, "city": "Leeds", "notes": NOTES, "account": 2**53 + 1, "views": 1}
    read(agent, "get_record", {"id": order})
    return agent.propose("UPDATE", {"id": order, "city": "York", **changes}, confidence=0.5, groupId=group)


def changes(ui):
    return ui.group("Changes in Get record").get_by_role("cell")


def test_a_change_is_shown_before_the_decision_and_an_approval_covers_only_what_was_shown(ui, agent, reviewer, ledger):
    action = read_and_update(agent, ledger, notes=NOTES.replace("twice", "once"), account=7, due="2030-03-08")
    ui.tolerate(409)
    ui.open(action)
    expect(ui.card).to_contain_text("The record has not changed")
    expect(ui.card).to_contain_text("Guarded by what the agent read: Get record (A-1)")
    expect(ui.comparison("City").get_by_role("cell")).to_have_text(["Leeds", "York"])
    expect(ui.comparison("Account").get_by_role("cell")).to_have_text(["9007199254740993", "7"])
    expect(ui.card.get_by_role("deletion")).to_have_text("Ring twice.")
    sources = ui.region("Sources").get_by_role("listitem")
    expect(sources.filter(has_text="A-1").first).to_contain_text("Read in Get record")
    expect(sources.filter(has_text="2030-03-08")).to_contain_text("In nothing that the agent read")

    ledger.records["A-1"]["city"] = "Hull"
    ui.open(action)
    expect(changes(ui)).to_have_text(["Leeds", "Hull"])
    expect(ui.button("Mark as noise")).to_have_count(0)
    ui.inspect("changed")
    ui.page.keyboard.press("a")

    ledger.records["A-1"]["city"] = "Bath"
    body(reviewer.post(f"/v1/inbox/{action['id']}/check"))
    ui.button("Approve anyway").click()
    expect(changes(ui)).to_have_text(["Leeds", "Bath"])
    assert (agent.action(action["id"])["status"], ledger.effects) == ("pending", [])

    ui.press("o", of="Approve anyway")
    expect(ui.receipt).to_contain_text("Executed")
    assert ledger.records["A-1"]["city"] == "York"


def test_a_check_that_fails_says_so_and_a_stale_item_is_approved_in_one_step(window, agent, reviewer, ledger):
    action = read_and_update(agent, ledger)
    ui = window(**LOOKS["narrow"]).sign_in(reviewer.token)
    ui.open(action)
    expect(ui.card).to_contain_text("The record has not changed")
    slow = ledger.next_call("get_record", hold="before", error="The archive is closed.")
    ui.button("Check again").click()
    expect(ui.card).to_contain_text("Checking whether the record has changed")
    slow.release()
    expect(ui.card).to_contain_text("The record could not be checked")

    ledger.records["A-1"]["city"] = "Hull"
    ui.button("Approve").click()
    expect(ui.card).to_contain_text("The record changed, so nothing was sent")
    expect(changes(ui)).to_have_text(["Leeds", "Hull"])
    ui.inspect("stale-read")
    assert ledger.effects == []
    ui.button("Approve anyway").click()
    expect(ui.receipt).to_contain_text("Executed")
    assert ledger.records["A-1"]["city"] == "York"


def test_a_call_that_was_stale_on_arrival_shows_in_the_log_what_changed_and_its_file_as_a_diff(ui, agent, ledger):
    ledger.records["terms.txt"] = {"content": "Rate: 5%\nTerm: 30 years\n"}
    read(agent, "get_record", {"id": "terms.txt"})
    ledger.records["terms.txt"] = {"content": "Rate: 5%\nTerm: 15 years\n"}
    file = {"id": "terms.txt", "path": "terms.txt", "content": "Rate: 6%\nTerm: 15 years\n"}
    ui.visit(f"/log/{agent.propose('UPDATE', file, confidence=0.5)['id']}")
    expect(ui.card).to_contain_text("The agent was told what had changed")
    expect(ui.card.get_by_role("deletion")).to_have_text(["Term: 30 years", "Rate: 5%"])
    expect(ui.card.get_by_role("insertion")).to_have_text(["Term: 15 years", "Rate: 6%"])
    expect(ui.button("Approve anyway")).to_have_count(0)


def test_an_admin_marks_a_field_as_noise_and_takes_that_back(window, sayso, agent, ledger):
    action = read_and_update(agent, ledger)
    ledger.records["A-1"]["views"] = 2
    ui = window().sign_in(sayso.token("admin", "admin"))
    ui.open(action)
    ui.button("Mark as noise").click()
    ui.button("Mark it").click()
    expect(ui.card).to_contain_text("Changes of “Views” in Get record do not count: admin marked it as noise")
    expect(ui.button("Approve")).to_be_visible()

    ui.button("Count them again").click()
    expect(changes(ui)).to_have_text(["1", "2"])


def test_a_step_whose_record_changed_is_not_approved_with_its_group(ui, agent, ledger):
    first, second = (read_and_update(agent, ledger, order, group="moves") for order in ("A-1", "A-2"))
    ledger.records["A-2"]["city"] = "Hull"
    ui.open(first)
    expect(ui.field("Step 2")).to_contain_text("The record has changed since the agent read it")
    ui.inspect("group-changed")
    ui.button("Approve 1 step").click()
    agent.until(first["id"], "executed")
    assert agent.action(second["id"])["status"] == "pending"

    ui.button("Approve step 2 anyway").click()
    agent.until(second["id"], "executed")


def test_what_was_read_is_text_or_a_raster_image_and_an_unguarded_call_says_so(ui, sayso, agent, ledger):
    sayso.use_policy(REFUND={"context": {"tool": "echo", "arguments": {}}})
    images = [types.ImageContent(data=PIXEL, mime_type=f"image/{kind}") for kind in ("png", "svg+xml")]
    for _ in ("the agent's read", "the context"):
        ledger.next_call("echo", text=MARKUP, attachments=images)
    read(agent, "echo", {"page": "front"})
    action = refund(agent)
    refund(agent, "A-2")
    ui.open(action)
    expect(ui.card).to_contain_text("No read guards this call")
    expect(ui.card).to_contain_text("What it has done since (1)")

    ui.unfold("What the agent did before (1)")
    ui.unfold("Echo (front)")
    for place in (ui.card.get_by_role("list", name="What the agent did before"), ui.group("Context from ledger.echo")):
        expect(place).to_contain_text(MARKUP)
        expect(place).to_contain_text("not shown here (image/svg+xml)")
        expect(place.locator("img")).to_have_js_property("naturalWidth", 1)
    expect(ui.card.locator("#bold, strong")).to_have_count(0)
    ui.inspect("trail")
