from playwright.sync_api import expect

from tests.browser.calls import email, refund, update
from tests.support.people import body


def test_an_approval_runs_once_and_the_next_item_opens(ui, agent, ledger):
    first, second = refund(agent), refund(agent, "A-2")
    ui.visit("/")
    ui.expect_open(first)
    for fact in ("Asked by agent", "Record A-1", "80% confident, 95% needed", "It came broken.", "Expires in 7 days"):
        expect(ui.card).to_contain_text(fact)

    ui.button("Approve").click()
    ui.expect_open(second)
    expect(ui.receipt).to_contain_text("ApprovedExecuted")
    expect(ui.rows).to_have_count(1)
    assert ledger.effects == [("refund", {"order": "A-1", "amount": 50})]

    ui.receipt.get_by_role("link", name="View").click()
    expect(ui.card.get_by_role("region", name="Result")).to_have_text("Receipt1")


def test_a_rejection_by_keyboard_tells_the_agent_why_and_no_key_reaches_the_item_that_was_left(ui, agent, ledger):
    first, second = refund(agent), refund(agent, "A-2")
    ui.open(first)
    expect(ui.rows).to_have_count(2)
    expect(ui.button("Approve")).to_be_enabled()
    # An A that comes at the very moment that J has changed the address is meant for neither item.
    ui.page.evaluate("""async () => {
        const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        const before = location.href;
        press("j");
        for (let n = 0; n < 1000 && location.href === before; n++) await null;
        press("a");
    }""")
    ui.expect_open(second)
    ui.press("r", of="Reject")
    expect(ui.field("Reason for rejecting")).to_be_focused()
    ui.page.keyboard.type("a jacket, already refunded")  # most of these letters are also keys
    ui.page.keyboard.press("Control+Enter")

    ui.expect_open(first)
    assert agent.until(second["id"], "rejected")["note"] == "a jacket, already refunded"
    assert (agent.action(first["id"])["status"], ledger.effects) == ("pending", [])


def test_a_held_or_doubled_key_does_not_approve_the_next_item(ui, agent, ledger):
    first, second = refund(agent), refund(agent, "A-2")
    ui.open(first)
    expect(ui.rows).to_have_count(2)
    expect(ui.button("Approve")).to_be_enabled()
    ui.page.keyboard.press("Control+a")
    # From inside the page, the second press comes at the very moment that the next card appears.
    ui.page.evaluate("""() => new MutationObserver((_, observer) => {
        if (!document.querySelector("article")?.textContent.includes("A-2")) return;
        observer.disconnect();
        setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "a", bubbles: true})), 50);
    }).observe(document.body, {childList: true, subtree: true})""")

    ui.page.keyboard.down("a")
    ui.expect_open(second)
    expect(ui.button("Approve")).to_be_enabled()
    ui.page.keyboard.down("a")  # still held, so it repeats
    ui.page.keyboard.up("a")

    ui.press("r", of="Reject")
    ui.press("Control+Enter", of="Reject")
    assert agent.until(second["id"], "rejected", "executed")["status"] == "rejected"
    assert [one["order"] for one in ledger.effects_of("refund")] == ["A-1"]


def test_of_two_reviewers_on_one_item_only_the_first_decides(ui, window, sayso, agent, ledger):
    action = refund(agent)
    other = window().sign_in(sayso.token("second", "reviewer"))
    other.tolerate(409)
    ui.open(action)
    other.open(action)
    on_its_way = []
    other.page.route(f"**/v1/inbox/{action['id']}", lambda route: on_its_way.append(route))
    with other.page.expect_request(lambda request: request.method == "PATCH"):
        other.button("Approve").click()

    ui.button("Approve").click()
    expect(other.card).to_contain_text("Approved by reviewer")
    on_its_way[0].continue_()
    expect(other.card.get_by_role("alert")).to_contain_text("already approved by reviewer")
    expect(other.button("Approve")).to_have_count(0)
    agent.until(action["id"], "executed")
    assert len(ledger.effects) == 1


def test_a_revision_that_arrives_unseen_cannot_be_approved(ui, agent, reviewer, ledger):
    action = refund(agent)
    ui.open(action)
    expect(ui.button("Approve")).to_be_enabled()
    body(reviewer.decide(action["id"], arguments={"order": "A-1", "amount": 400}))

    warning = ui.card.get_by_role("alert")
    expect(warning).to_contain_text("This item changed while you had it open")
    expect(warning.get_by_role("cell")).to_have_text(["50", "400"])
    ui.page.keyboard.press("a")
    expect(ui.button("Approve")).to_be_disabled()
    ui.button("Review the new version").click()
    assert agent.action(action["id"])["status"] == "pending"

    ui.press("a", of="Approve")
    agent.until(action["id"], "executed")
    assert ledger.effects == [("refund", {"order": "A-1", "amount": 400})]


def test_bulk_approval_has_a_result_for_each_and_leaves_a_latecomer_pending(ui, agent, ledger):
    """Case 18."""
    for n in range(8):
        update(agent, ledger, f"L-{n}")
    ledger.records["L-3"]["closingDate"] = "2030-04-01"
    ui.visit("/inbox")
    expect(ui.rows).to_have_count(8)
    ui.field("Select all").check()
    ninth = update(agent, ledger, "L-8")
    expect(ui.rows).to_have_count(9)

    ui.page.get_by_role("group", name="Selected items").get_by_role("button", name="Approve").click()
    results = ui.dialog.get_by_role("listitem")
    expect(results.filter(has_text="Record changed")).to_contain_text(["L-3"])
    ui.button("Approve 8 items").click()
    expect(results).to_contain_text([f"L-{n}Approved{'Stale' if n == 3 else 'Executed'}" for n in range(8)])
    ui.button("Done").click()

    expect(ui.rows).to_have_count(1)
    assert agent.action(ninth["id"])["status"] == "pending"
    assert sorted(one["id"] for one in ledger.effects_of("update_record")) == [f"L-{n}" for n in range(8) if n != 3]


def test_an_item_that_is_edited_or_decided_after_it_was_ticked_is_not_approved(ui, agent, reviewer, ledger):
    edited, decided, edited_later = (refund(agent, order) for order in ("A-1", "A-2", "A-3"))
    email(agent, cc=["agent@example.org"])
    ui.visit("/inbox")
    expect(ui.rows).to_have_count(4)
    ui.page.keyboard.press("Shift+X")
    body(reviewer.decide(edited["id"], arguments={"order": "A-1", "amount": 400}))
    reviewer.reject(decided["id"])
    expect(ui.page.get_by_role("group", name="Selected items")).to_contain_text("2 selected")
    expect(ui.region("Items")).to_contain_text("1 item changed after you ticked")

    ui.page.keyboard.press("Shift+A")
    expect(ui.dialog).to_contain_text("To: buyer@example.comCc: agent@example.org")
    ui.inspect("ticks")
    body(reviewer.decide(edited_later["id"], arguments={"order": "A-3", "amount": 400}))
    ui.press("Control+Enter", of="Approve 2 items")
    expect(ui.dialog.get_by_role("listitem")).to_contain_text(["Not decided", "Executed"])
    expect(ui.dialog).to_contain_text("This has changed since you saw it. Open it to see the change")
    assert [tool for tool, _ in ledger.effects] == ["send_email"]


def test_notices_and_briefs_are_marked_reviewed_or_dismissed(ui, sayso, agent, reviewer):
    sayso.use_policy(NOTE={"fyi": True})
    notice, brief = agent.propose("NOTE", {"text": "Filed."}), agent.propose("BRIEF", content="## Good morning")
    ui.visit("/inbox?tab=notices")
    ui.press("a", of="Mark as reviewed")
    expect(ui.page.get_by_text("No new notices")).to_be_visible()
    ui.page.keyboard.press("4")
    expect(ui.card.get_by_role("heading", name="Good morning")).to_be_visible()
    ui.press("d", of="Dismiss")
    expect(ui.page.get_by_text("No new briefs")).to_be_visible()
    assert [reviewer.action(one["id"])["status"] for one in (notice, brief)] == ["reviewed", "dismissed"]
