"""What is typed into a form is sent as it was typed, or refused at its field."""

from playwright.sync_api import expect

from tests.browser.calls import refund
from tests.support.agents import hosted
from tests.support.ledger import tool
from tests.support.people import body

BOOKING = {"day": "2030-03-08", "at": "14:30:00Z", "until": "2030-03-09T10:00:00Z", "seats": 2}
FORMATS = {"day": "date", "at": "time", "until": "date-time", "backup": "date"}


def booking(sayso, agent, ledger):
    fields = {name: {"type": "string", "format": format} for name, format in FORMATS.items()}
    ledger.tools["book"] = tool("book", fields | {"seats": {"type": "integer"}}, list(BOOKING))
    sayso.use_policy(BOOK={"tool": "ledger.book", "tier": 3})
    return agent.propose("BOOK", BOOKING)


def retype(field, keys):
    field.press("Control+a")
    field.press("Backspace")
    field.press_sequentially(keys)


def expect_refused(field):
    expect(field).to_have_attribute("aria-invalid", "true")


def test_a_date_time_or_number_that_is_none_is_an_error_at_its_field_and_nothing_is_sent(ui, sayso, agent, ledger):
    ui.open(action := booking(sayso, agent, ledger))
    ui.button("Edit").click()
    wrong = {
        "Day": ["02/31", "2030-02-31", "2030-13-01", "2030-02", ""],
        "At": ["25:00", "14:"],
        "Until": ["2030-02-31T10:00:00Z", "2030-03-09T"],
        "Seats": ["1.5", "-"],
    }
    for label, attempts in wrong.items():
        for keys in attempts:
            retype(ui.field(label), keys)
            expect_refused(ui.field(label))
            expect(ui.field(label)).to_have_value(keys)
            expect(ui.button("Approve with changes")).to_be_disabled()
            ui.page.keyboard.press("Control+Enter")
            if keys == "02/31":
                expect(ui.card).to_contain_text("Enter a date that exists")
                ui.inspect("bad-date")
        ui.button("Reset").click()

    ui.button("Add Backup").click()
    expect(ui.button("Approve with changes")).to_be_disabled()
    ui.card.get_by_label("Open the calendar").last.click()
    ui.page.keyboard.press("Escape")
    # The calendar is the browser's own window, so a choice in it is made on the field that it belongs to.
    ui.card.locator("input[type=date]").last.evaluate(
        """(field) => {
            field.valueAsDate = new Date("2030-04-01");
            field.dispatchEvent(new Event("input", { bubbles: true }));
        }"""
    )
    expect(ui.field("Backup")).to_have_value("2030-04-01")
    retype(ui.field("Day"), "2032-02-29")
    ui.press("Control+Enter", of="Approve with changes")
    agent.until(action["id"], "executed")
    assert ledger.effects_of("book") == [BOOKING | {"day": "2032-02-29", "backup": "2030-04-01"}]
    assert agent.action(action["id"])["revision"] == 2


def test_a_count_with_a_point_is_not_taken_for_a_larger_one(ui, agent, reviewer):
    ui.open(action := refund(agent))
    ui.press("s", of="Allow more like this")
    ui.expect_dialog()
    times = ui.dialog.get_by_label("At most this many times")
    retype(times, "1.5")
    expect(times).to_have_value("1.5")
    expect_refused(times)
    times.press("Enter")
    retype(times, "2")
    ui.button("Approve and allow").click()
    agent.until(action["id"], "executed")
    assert [one["maxUses"] for one in body(reviewer.get("/v1/standing-approvals"))["items"]] == [2]


def test_the_builder_stays_on_a_step_whose_number_is_unfinished(ui, reviewer):
    agent = hosted(reviewer, permissions=["ledger.add_note"])
    ui.visit(f"/agents/build/{agent['id']}?step=4")
    cost, review = ui.page.get_by_label("Most cost of a run"), ui.page.get_by_role("button", name="Review & Save")
    retype(cost, "1,000")
    expect_refused(cost)
    review.click()
    expect(cost).to_be_focused()
    ui.inspect("bad-number")
    retype(cost, "1000")
    review.click()
    ui.button("Save changes").click()
    expect(ui.page).to_have_url(f"/agents/{agent['id']}")
    assert body(reviewer.get(f"/v1/agents/{agent['id']}"))["limits"]["cost"] == 1000


def test_a_filter_and_an_absence_say_that_a_date_does_not_exist(ui):
    ui.visit("/log")
    retype(ui.field("From"), "2030-02-31")
    expect_refused(ui.field("From"))
    ui.inspect("bad-filter")
    ui.go_to("Inbox")
    ui.open_dialog("Away")
    retype(ui.field("Your last day away"), "02/31")
    expect_refused(ui.field("Your last day away"))
