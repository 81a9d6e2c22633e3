"""The screens say what is so, in a reviewer's words."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.calls import email, refund
from tests.browser.dashboard import ROOT
from tests.support.people import body

UUID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-")
OTHER_SCREENS = (
    "Quick launch",
    "What agents are made from",
    "Show older actions",
    "Actions by outcome",
    "Tools with no action type",
    "Play again",
    "Create token",
    "Agents and action types",
    "Review & Create",
)
"""Words that are in the code of one of the other screens."""


def test_the_inbox_loads_no_other_screen_and_each_says_what_is_so(window, sayso, agent, reviewer, ledger):
    rule = {"when": r'!args.to.matches("^[a-z]+@example[.]org$")'}
    sayso.use_policy(EMAIL={"rules": [rule]}, RECEIPT={"tier": 1, "shadow": True, "title": "Refund"})
    action = email(agent)
    ledger.next_call("add_note", error="No.")
    agent.propose("NOTE", {"text": "Filed."}), sayso.agent("Zoë").propose(None, {}, tool="caller.cancelOrder")
    body(reviewer.post("/v1/standing-approvals", json={"agent": "agent", "actionType": "REFUND"}))
    ui, fetched = window(timezone_id="Asia/Tokyo").sign_in(reviewer.token), []
    ui.page.on("request", lambda request: request.url.endswith(".js") and fetched.append(request.url.split("/")[-1]))
    ui.open(action)
    expect(ui.card).to_contain_text("A rule asks for a person when To is not in the form that the policy expects.")
    code = {file.name: file.read_text() for file in (ROOT / "api/static/assets").glob("*.js")}
    assert any("Nothing is waiting for you" in code[name] for name in fetched)
    for own_words in OTHER_SCREENS:
        files = {name for name, text in code.items() if own_words in text}
        assert files, own_words
        assert files.isdisjoint(fetched), own_words

    ui.go_to("Policy")
    shadowed = ui.page.get_by_role("row").filter(has_text="ledger.issue_receipt")
    expect(shadowed).to_contain_text("Needs approval for nowIt is in shadow mode. Without that it would run by itself.")
    expect(ui.page.get_by_role("main")).not_to_contain_text("[a-z]")
    ui.inspect("shadow")
    ui.go_to("Overview")
    expect(ui.region("Failed")).to_contain_text("11 automatic, 0 after approval")
    expect(ui.region("Reviews for each 100 calls")).to_contain_text("66.7")
    ui.inspect("figures")

    ui.go_to("Action log")
    rows = ui.page.get_by_role("row")
    expect(rows).to_have_count(5)
    expect(ui.page.get_by_role("main")).to_contain_text("in Asia/Tokyo time")
    expect(ui.page.get_by_role("main")).not_to_contain_text(UUID)
    expect(rows.filter(has_text="standing approval")).to_contain_text(
        "Action: Refund · Record: Any · Calls allowed: 10"
    )
    expect(ui.field("Type").get_by_role("option", name="Refund", exact=True)).to_have_count(1)
    ui.inspect("log-filters")
    ui.page.clock.install()
    ui.page.clock.pause_at("2100-01-01")  # so that the filter cannot apply itself after a pause in typing
    ui.field("Agent").fill("ZOE")
    with ui.page.expect_download() as download:
        ui.link("Export CSV").click()
    [row] = csv.DictReader(download.value.path().read_text().splitlines())
    assert (row["agent"], row["createdAt"][-6:]) == ("Zoë", "+09:00")
    ui.page.clock.resume()
    ui.field("Type").select_option("Cancel order")
    ui.field("Agent").fill("")
    ui.page.keyboard.press("Escape")
    expect(ui.field("Agent")).not_to_be_focused()
    expect(ui.page).to_have_url(re.compile(r"log\?actionType=caller.cancelOrder$"))
    expect(rows).to_contain_text(["Action", "Cancel order"])
    expect(rows).to_have_count(2)


def test_only_what_would_go_through_is_offered(ui, sayso, agent, admin, ledger):
    sayso.use_policy(REFUND={"reviewers": ["admin"]})
    ledger.next_call("refund", error="The till is closed.")
    failed = admin.approve(refund(agent)["id"])
    refund(agent, "A-2")
    body(admin.patch(f"/v1/agents/{failed['agentId']}", json={"autonomyLevel": "medium"}))
    ui.open(failed)
    expect(ui.card).to_contain_text("This is for admin to decide.")
    expect(ui.button("Retry")).to_have_count(0)
    expect(ui.rows.get_by_role("checkbox")).to_have_count(0)

    sayso.use_policy()
    with ui.page.expect_response("**/refusals"):
        ui.open(unsure := refund(agent, "A-3"))
    assert unsure["reason"]["code"] == "below_threshold"
    expect(ui.button("Approve")).to_be_enabled()
    expect(ui.button("Allow more like this")).to_have_count(0)

    body(admin.patch(f"/v1/agents/{failed['agentId']}", json={"status": "archived"}))
    expect(ui.card).to_contain_text("If you approve this, it is put on holdThe agent agent is archived.")
    expect(ui.button("Approve and hold")).to_be_enabled()
    ui.inspect("archived-agent")
    ui.page.keyboard.press("x")
    ui.page.keyboard.press("Shift+A")
    expect(ui.dialog).to_contain_text("It would be put on hold. The agent agent is archived.")
    ui.page.keyboard.press("Escape")
    expect(ui.dialog).to_have_count(0)
    ui.page.keyboard.press("x")
    expect(ui.page.get_by_role("group", name="Selected items")).to_have_count(0)

    ui.press("r", of="Reject")
    ui.button("Filters").click()
    ui.field("Urgency").focus()
    ui.page.keyboard.press("Escape")
    expect(ui.field("Urgency")).not_to_be_focused()
    expect(ui.field("Reason for rejecting")).to_be_visible()


def test_a_group_is_commented_on_edited_and_rejected_whole_by_keys(ui, agent, reviewer, ledger):
    named = {"groupId": "0b9d6c52-6f0e-4a51-9a5d-0d1f6f1e7a11", "confidence": 0.8}
    steps = [agent.propose("REFUND", {"order": order, "amount": 50}, **named) for order in "ABC"]
    ui.open(steps[0])
    ui.press("c", of="Comment")
    ui.field("Your comment").fill("Odd.")
    ui.page.keyboard.press("Control+Enter")
    expect(ui.field("Step 1").get_by_role("group", name="Comments")).to_contain_text("Odd.")
    reviewer.post(f"/v1/inbox/{steps[1]['id']}/comments", json={"text": "So is this."}).raise_for_status()
    expect(ui.group("Comments")).to_have_count(2)
    expect(ui.card).not_to_contain_text(UUID)
    expect(ui.dialog).to_have_count(0)
    ui.press("e", of="Edit step 1")
    expect(ui.field("Amount")).to_have_value("50")
    ui.page.go_back()

    ui.press("r", of="Reject 3 steps")
    ui.field("Reason for rejecting").fill("None of these.")
    ui.page.keyboard.press("Escape")
    expect(ui.dialog).to_have_count(0)
    ui.inspect("whole-group")
    ui.press("r", of="Reject 3 steps")
    expect(ui.field("Reason for rejecting")).to_be_focused()
    ui.page.keyboard.press("Control+Enter")
    expect(ui.page.get_by_text("Nothing is waiting for you")).to_be_visible()
    assert {(one["status"], one["note"]) for one in (agent.action(step["id"]) for step in steps)} == {
        ("rejected", "None of these.")
    }
