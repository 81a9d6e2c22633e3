"""What a reviewer has typed outlasts a slip, stays theirs, and is never applied to what they have not seen."""

from playwright.sync_api import expect

from sayso.core.caller import Role
from sayso.core.identity.sessions import create_link
from tests.browser.calls import email, refund
from tests.support.people import body


def test_an_edit_and_a_reason_are_kept_and_a_newer_revision_is_shown_first(ui, agent, reviewer, ledger):
    action, _ = refund(agent), email(agent)
    ui.open(action)
    ui.press("r", of="Reject")
    ui.page.keyboard.type("Too much.")
    ui.page.keyboard.press("Escape")
    ui.press("e", of="Edit")
    ui.field("Amount").fill("4,")
    ui.rows.filter(has_text="Email").get_by_role("link").click()
    expect(ui.card).to_contain_text("Your documents")
    ui.rows.filter(has_text="Unsaved edit").get_by_role("link").click()
    expect(ui.field("Amount")).to_have_value("4,")
    ui.field("Amount").fill("45.50")
    ui.field("Search").fill("documents")
    expect(ui.card).to_contain_text("Your documents")

    body(reviewer.decide(action["id"], arguments={"order": "A-2", "amount": 50}))
    ui.open(action)
    expect(ui.card.get_by_role("alert").get_by_role("cell")).to_have_text(["A-1", "A-2"])
    expect(ui.field("Amount")).to_have_value("45.50")
    ui.inspect("kept-edit")
    expect(ui.button("Approve with changes")).to_be_disabled()
    ui.button("Keep my changes on the new version").click()
    expect(ui.field("Order")).to_have_value("A-2")
    ui.button("Save only").click()
    ui.press("r", of="Reject")
    expect(ui.field("Reason for rejecting")).to_have_value("Too much.")
    ui.press("Control+Enter", of="Reject")
    expect(ui.receipt).to_contain_text("Rejected")
    assert agent.action(action["id"])["arguments"] == {"order": "A-2", "amount": 45.5}
    assert (ui.page.evaluate("sessionStorage.length"), ledger.effects) == (0, [])


def test_a_call_that_failed_on_a_typo_is_corrected_once_it_is_known_to_have_done_nothing(ui, agent, reviewer, ledger):
    ledger.next_call("refund", error="ENOENT: no such file or directory, open 'A-!'")
    action = reviewer.approve(refund(agent)["id"], arguments={"order": "A-!", "amount": 45})
    ui.visit("/inbox?tab=attention")
    expect(ui.card).to_contain_text("It failedno such file or folder, open 'A-!'")
    expect(ui.button("It did nothing")).to_be_enabled()
    expect(ui.button("Correct")).to_have_count(0)
    ui.inspect("failed-on-typo")
    ui.press("Shift+N", of="It did nothing")
    ui.dialog.get_by_role("button", name="It did nothing").click()
    ui.press("e", of="Correct")
    ui.field("Order").fill("A-1")
    ui.press("Control+Enter", of="Propose the correction")
    expect(ui.link("The failed call that it corrects")).to_be_visible()
    ui.inspect("corrected")
    ui.press("a", of="Approve")
    expect(ui.receipt).to_contain_text("Executed")
    assert ledger.effects == [("refund", {"order": "A-1", "amount": 45})]
    ui.visit(f"/log/{action['id']}")
    expect(ui.link("A corrected copy has taken its place")).to_be_visible()
    expect(ui.button("Retry")).to_have_count(0)


def test_a_used_link_keeps_the_session_and_a_second_sign_in_reaches_the_first_window(window, sayso, agent):
    action, ui = refund(agent), window()
    ann, bob = (sayso.db.write_now(create_link, sayso.url, sayso.tenant, one, Role.REVIEWER) for one in ("ann", "bob"))
    ui.tolerate(401)
    ui.visit(ann)
    ui.page.goto(ann)
    expect(ui.page.get_by_role("alert")).to_contain_text("You are already signed inYou can go on as ann.")
    ui.inspect("used-link")
    ui.link("Continue").click()
    ui.press("e", of="Edit")
    ui.field("Amount").fill("45")

    ui.context.new_page().goto(bob)
    expect(ui.page.get_by_role("alert")).to_contain_text("You are now signed in as bob")
    expect(ui.region("Account")).to_contain_text("bob")
    assert ui.page.evaluate("sessionStorage.length") == 0

    # This sign-in has no window to tell of it.
    ui.tolerate(403)
    expect(ui.connection).to_have_text("Live")
    expect(ui.button("Approve")).to_be_enabled()
    ui.sign_in(sayso.token("bob", "reviewer"))
    with ui.page.expect_response("**/v1/session"):
        ui.button("Approve").click()
    expect(ui.card.get_by_role("alert")).to_contain_text("a new sign-in in another window, so nothing was changed")
    ui.inspect("second-sign-in")
    ui.button("Approve").click()
    done = agent.until(action["id"], "executed")
    assert (done["decidedBy"], done["arguments"]["amount"]) == ("bob", 50)
