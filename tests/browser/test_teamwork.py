from datetime import timedelta

from playwright.sync_api import expect

from sayso.base.clock import now
from tests.browser.calls import email, refund
from tests.browser.dashboard import LOOKS
from tests.support.people import body
from tests.support.waiting import eventually


def step(agent, order, **more):
    given = {"groupId": "returns", "confidence": 0.8, "reasoning": "It came broken."} | more
    return agent.propose("REFUND", {"order": order, "amount": 50}, **given)


def orders(ledger):
    return [arguments["order"] for arguments in ledger.effects_of("refund")]


def test_a_group_is_one_card_and_one_approval_runs_the_steps_that_were_read_in_order(ui, agent, ledger):
    step(agent, "A-1", confidence=1), step(agent, "A-2"), step(agent, "A-3")
    other = email(agent)
    ui.visit("/inbox")
    expect(ui.rows).to_contain_text(["2 steps", "Email"])
    expect(ui.rows).to_have_count(2)
    expect(ui.field("Step 1")).to_contain_text("Executed")
    expect(ui.button("Approve 2 steps")).to_be_enabled()
    ui.inspect("group")

    last = step(agent, "A-4")
    expect(ui.field("Step 4")).to_contain_text("New or changed")
    ui.page.keyboard.press("a")
    expect(ui.button("Approve step 2")).to_be_disabled()
    ui.button("I have read it").click()
    assert orders(ledger) == ["A-1"]
    ui.press("a", of="Approve 3 steps")
    ui.expect_open(other)
    agent.until(last["id"], "executed")
    assert orders(ledger) == ["A-1", "A-2", "A-3", "A-4"]


def test_steps_are_decided_one_by_one_and_what_follows_a_rejection_asks_again(window, agent, reviewer, ledger):
    first, second, third = (step(agent, order) for order in ("A-1", "A-2", "A-3"))
    ui = window(**LOOKS["narrow"]).sign_in(reviewer.token)
    ui.open(second)
    ui.button("Approve step 3").click()
    expect(ui.field("Step 3")).to_contain_text("It waits for an earlier step")
    ui.link("Open step 1").click()
    expect(ui.card).to_contain_text("Step 1 of 3")
    ui.button("Edit").click()
    ui.field("Amount").fill("40")
    ui.button("Approve with changes").click()

    ui.open_dialog("Reject step 2")
    ui.field("Reason for rejecting").fill("Already refunded.")
    ui.button("Reject").click()
    expect(ui.field("Step 3")).to_contain_text("Needs approval")
    ui.inspect("group")
    assert agent.until(first["id"], "executed")["arguments"]["amount"] == 40
    assert (agent.action(second["id"])["note"], orders(ledger)) == ("Already refunded.", ["A-1"])
    assert agent.action(third["id"])["reason"]["code"] == "group"


def test_a_call_that_needs_two_people_runs_at_the_second_approval(ui, window, sayso, agent, ledger):
    context = {"tool": "get_record", "arguments": {"id": "args.order"}}
    sayso.use_policy(REFUND={"approvals": 2, "context": context})
    ledger.records["A-1"] = {"customer": "<b>Ana</b>", "account": 9007199254740993}
    action, second = refund(agent), window(**LOOKS["narrow"]).sign_in(sayso.token("second", "reviewer"))
    second.open(action)
    ui.open(action)
    expect(ui.card).to_contain_text("Customer<b>Ana</b>Account9007199254740993")
    ui.press("c", of="Comment")
    ui.field("Your comment").fill("I saw the <i>photo</i>.")
    ui.page.keyboard.press("Control+Enter")
    expect(ui.dialog).to_have_count(0)
    ui.press("a", of="Approve")
    expect(ui.receipt).to_contain_text("1 of 2 approvals")
    ui.rows.get_by_role("link").click()
    expect(ui.button("You have approved")).to_be_disabled()
    ui.inspect("votes")

    expect(second.card).to_contain_text("Approved so far by reviewer")
    expect(second.group("Comments")).to_contain_text("I saw the <i>photo</i>.")
    second.inspect("votes")
    assert ledger.effects == []
    second.button("Approve").click()
    expect(ui.card).to_contain_text("It ranApproved by reviewer and second")
    assert orders(ledger) == ["A-1"]


def test_an_undo_is_shown_before_it_runs_and_is_refused_over_later_work(ui, sayso, agent, ledger):
    sayso.use_policy(
        UPDATE={"undo": {"tool": "update_record", "arguments": {"id": "args.id", "rate": "baseline.rate"}}}
    )
    ledger.records["L-1"] = record = {"id": "L-1", "rate": 5}
    action = agent.propose("UPDATE", {"id": "L-1", "rate": 6}, confidence=1)
    ui.tolerate(409)
    ui.visit(f"/log/{action['id']}")
    ledger.records["L-1"] = record | {"rate": 7}
    ui.button("Undo").click()
    expect(ui.card.get_by_role("alert")).to_contain_text("has changed since")

    ledger.records["L-1"] = record | {"rate": 6}
    ui.press("u", of="Undo")
    expect(ui.link("The action that it undoes")).to_be_visible()
    expect(ui.comparison("Rate")).to_have_text("Rate65")
    ui.inspect("undo")
    assert ledger.records["L-1"]["rate"] == 6
    ui.button("Approve").click()
    expect(ui.receipt).to_contain_text("Executed")
    assert ledger.records["L-1"]["rate"] == 5
    ui.visit(f"/log/{action['id']}")
    expect(ui.card).to_contain_text("Its undoApprovedExecuted")
    expect(ui.button("Undo")).to_have_count(0)


def test_the_stop_switch_holds_what_is_approved_until_it_is_resumed(ui, window, sayso, agent, ledger):
    action, other = refund(agent), window(**LOOKS["narrow"]).sign_in(sayso.token("other", "reviewer"))
    other.open(action)
    ui.visit("/overview")
    ui.open_dialog("Stop switch")
    ui.field("Why").fill("The till is wrong.")
    ui.page.keyboard.press("Escape")
    expect(ui.dialog).to_have_count(0)
    ui.open_dialog("Stop switch")
    expect(ui.field("Why")).to_have_value("The till is wrong.")
    ui.field("What to stop").select_option(label="ledger")
    ui.inspect("stop")
    ui.button("Stop now").click()

    expect(other.field("Stops in force")).to_contain_text("reviewer stopped the upstream ledger")
    expect(other.field("Stops in force").get_by_role("button")).to_have_count(0)
    other.button("Approve and hold").click()
    expect(other.receipt).to_contain_text("ApprovedOn hold")
    other.inspect("stopped")
    assert ledger.effects == []

    ui.button("Resume the upstream ledger").click()
    ui.button("Resume now").click()
    expect(other.receipt).to_contain_text("ApprovedExecuted")
    expect(other.field("Stops in force")).to_be_empty()
    assert orders(ledger) == ["A-1"]


def test_items_are_routed_reassigned_and_delegated(ui, window, sayso, agent):
    admin, ana = sayso.reviewer("admin", "admin"), window().sign_in(sayso.token("ana", "reviewer"))
    body(admin.post("/v1/teams", json={"name": "finance", "members": ["ana"]}))
    sayso.use_policy(REFUND={"reviewers": ["finance"]})
    theirs, _ = refund(agent), email(agent)
    ui.open(theirs)
    expect(ui.card).to_contain_text("This is for finance to decide.")
    expect(ui.button("Approve")).to_have_count(0)
    ui.field("Whose items").get_by_text("Mine").click()
    expect(ui.region("Items")).to_contain_text("Nothing matches")

    ana.visit("/inbox")
    ana.rows.filter(has_text="Email").get_by_role("link").click()
    expect(ana.card).to_contain_text("Your documents")
    ana.button("Reassign").click()
    ana.dialog.get_by_label("To", exact=True).select_option("reviewer")
    ana.button("Reassign it").click()
    expect(ui.rows).to_contain_text(["Email"])
    ui.button("Reassign").click()
    ui.dialog.get_by_label("To", exact=True).select_option("ana")
    ui.button("Reassign it").click()
    expect(ui.region("Items")).to_contain_text("Nothing matches")

    ana.open_dialog("Away")
    ana.field("Who stands in for you").select_option("reviewer")
    ana.field("Your last day away").fill(f"{now() + timedelta(days=2):%Y-%m-%d}")
    ana.inspect("away")
    ana.button("Delegate").click()
    expect(ana.button("You are away")).to_be_visible()
    ui.field("Whose items").get_by_text("My teams").click()
    expect(ui.rows).to_contain_text(["Refund"])
    ui.button("Approve").click()
    ui.receipt.get_by_role("link", name="View").click()
    expect(ui.card).to_contain_text("Approved by reviewer")


def test_a_standing_approval_covers_one_record_until_it_is_revoked(ui, sayso, agent, ledger):
    sayso.use_policy(budgets={"refunds": {"actions": ["REFUND"], "sum": "args.amount", "limit": 2000, "window": "1d"}})
    ui.open(refund(agent))
    ui.press("s", of="Allow more like this")
    expect(ui.button("Approve and allow")).to_be_enabled()
    ui.inspect("allow")
    ui.button("Approve and allow").click()
    eventually(lambda: orders(ledger) == ["A-1"])
    assert refund(agent, amount=20)["executionStatus"] == "executed"
    assert refund(agent, "A-2")["executionStatus"] == "pending_approval"

    ui.go_to("Policy")
    expect(ui.region("Standing approvals")).to_contain_text("Used 1 of 10 times")
    expect(ui.region("Budgets")).to_contain_text("Spent 70 of 2,000")
    ui.button("Revoke agent: Refund, on A-1").scroll_into_view_if_needed()
    ui.inspect("controls")
    ui.button("Revoke agent: Refund, on A-1").click()
    ui.button("Revoke").click()
    expect(ui.region("Standing approvals")).to_contain_text("None is in force.")
    assert refund(agent, amount=30)["executionStatus"] == "pending_approval"


def test_a_step_behind_a_rejected_one_is_left_out_of_the_groups_approval(ui, sayso, agent, ledger):
    first, second, third = (step(agent, order) for order in ("A-1", "A-2", "A-3"))
    sayso.reviewer("colleague").reject(second["id"], note="Refunded already.")
    ui.open(first)
    expect(ui.field("Step 2")).to_contain_text("colleague, when rejecting: “Refunded already.”")
    expect(ui.field("Step 3")).to_contain_text("An earlier step of its group, “Refund”, was rejected.")
    ui.inspect("warned-step")
    ui.press("a", of="Approve 1 step")
    expect(ui.field("Step 1")).to_contain_text("Executed")
    ui.link("Open step 3").click()
    expect(ui.card).to_contain_text("Decide this one by itself")
    ui.inspect("warned-item")
    assert (orders(ledger), agent.action(third["id"])["status"]) == (["A-1"], "pending")
    ui.press("a", of="Approve")
    eventually(lambda: orders(ledger) == ["A-1", "A-3"])


def test_allowing_more_grants_nothing_once_a_colleague_has_rejected_the_item(ui, sayso, agent, reviewer):
    def reject_first(route):
        sayso.reviewer("colleague").reject(action["id"])
        route.continue_()

    ui.tolerate(409)
    ui.open(action := refund(agent))
    ui.press("s", of="Allow more like this")
    ui.page.route("**/v1/standing-approvals", reject_first)
    ui.button("Approve and allow").click()
    expect(ui.dialog).to_contain_text("already rejected by colleague")
    assert body(reviewer.get("/v1/standing-approvals"))["items"] == []
