"""What an upstream asks, what an agent sends beside its arguments, and a lost session, as a reviewer sees them."""

import pytest
from playwright.sync_api import expect

from tests.browser.calls import email, read, refund
from tests.browser.dashboard import LOOKS
from tests.support.asking import AskingLedger, form, page
from tests.support.workbench import ACTIONS, running_workbench

DETAILS = form(
    "**Where** should it go? <img src=x>",
    required=["code", "sure"],
    code={"type": "string", "title": "Till code", "description": "On the receipt.", "pattern": "^[0-9]+$"},
    sure={"type": "boolean", "title": "Goods returned"},
    fee={"type": "number", "minimum": 0, "default": 1.5},
    day={"type": "string", "format": "date"},
    method={"type": "string", "enum": ["c", "v"], "enumNames": ["Card", "Voucher"], "default": "c"},
    tell={"type": "array", "items": {"anyOf": [{"const": "b", "title": "Buyer"}, {"const": "s", "title": "Seller"}]}},
)


@pytest.fixture
def ledger():
    started = AskingLedger().start()
    yield started
    started.stop()


def test_a_question_follows_the_approval_keeps_what_is_typed_and_gives_way_to_the_next(ui, agent, reviewer, ledger):
    ledger.questions["A-1"] = [DETAILS, page("Confirm it.", "https://bank.example/confirm?order=A-1")]
    action = agent.propose("REFUND", {"order": "A-1", "amount": 50}, meta={"host/call": 9007199254740993})
    following = email(agent)
    ui.open(action)
    expect(ui.field("Also sent")).to_contain_text('{"host/call":9007199254740993}')
    ui.press("a", of="Approve")
    question = ui.group("Question")
    expect(question).to_contain_text("**Where** should it go? <img src=x>")
    expect(ui.card).to_contain_text("ApprovedNeeds an answer")
    expect(ui.button("Leave as it is")).to_have_count(0)

    ui.button("Answer").click()
    expect(question).to_contain_text("Choose one.")
    expect(ui.field("Till code")).to_be_focused()
    ui.field("Till code").fill("seven")
    ui.field("No").check()
    ui.field("Seller").check()
    ui.page.keyboard.press("j")
    reviewer.post(f"/v1/inbox/{action['id']}/comments", json={"text": "Ask the shop."}).raise_for_status()
    expect(ui.card).to_contain_text("Ask the shop.")
    ui.open(action)
    expect(ui.field("Till code")).to_have_value("seven")
    ui.tolerate(422)
    ui.button("Answer").click()
    expect(question).to_contain_text("The answer does not fit the question. Till code: 'seven' is not in the form")
    ui.inspect("question")

    ui.field("Till code").fill("007")
    ui.press("Control+Enter", of="Answer")
    expect(question).to_contain_text("Sitebank.exampleAddresshttps://bank.example/confirm?order=A-1")
    expect(ui.link("Open the page")).to_have_attribute("href", "https://bank.example/confirm?order=A-1")
    ui.button("Decline").click()
    ui.expect_open(following)
    content = {"code": "007", "sure": False, "fee": 1.5, "method": "c", "tell": ["s"]}
    assert ledger.answers == [{"action": "accept", "content": content}, {"action": "decline"}]

    ui.link("View").click()
    ui.unfold("History")
    steps = ["asked a question", "Question answered by reviewer", "asked a question", "Question declined by reviewer"]
    expect(ui.card.get_by_role("list", name="History").locator("> li")).to_contain_text(steps)


def test_questions_reach_a_reviewer_who_approved_in_bulk_and_is_elsewhere(window, agent, reviewer, ledger):
    ledger.questions = {"A-1": [page("Sign in.", "javascript:alert(1)")], "A-2": [form("Go on?")]}
    refund(agent, "A-1"), refund(agent, "A-2")
    ui = window(**LOOKS["narrow"]).sign_in(reviewer.token)
    ui.visit("/inbox")
    expect(ui.rows).to_have_count(2)
    ui.field("Select all").check()
    ui.page.keyboard.press("Shift+A")
    ui.button("Approve 2 items").click()
    expect(ui.dialog.get_by_role("link", name="See the question")).to_have_count(2)
    ui.button("Done").click()
    ui.page.get_by_role("tab", name="Attention").click()
    expect(ui.rows.filter(has_text="Needs an answer")).to_contain_text(["It asks: “Sign in.”", "It asks: “Go on?”"])

    ui.go_to("Overview")
    banner = ui.field("Open questions")
    expect(banner).to_contain_text("2 approved calls need answers")
    expect(ui.link("2 Waiting for an answer")).to_be_visible()
    ui.link("See the question").click()
    expect(ui.group("Question")).to_contain_text("This is not an ordinary web address")
    expect(ui.group("Question").get_by_role("link")).to_have_count(0)
    ui.inspect("question-without-a-link")
    ui.button("Decline").click()
    ui.button("Answer").click()
    expect(banner).to_be_empty()
    expect(ui.page.get_by_text("Nothing needs attention")).to_be_visible()
    assert [answer["action"] for answer in ledger.answers] == ["decline", "accept"]


def test_a_step_asks_on_its_groups_card(ui, agent, ledger):
    ledger.questions["A-1"] = [form("Go on?")]
    first, last = (agent.propose("REFUND", {"order": order, "amount": 5}, groupId="g") for order in ("A-1", "A-2"))
    ui.open(first)
    ui.press("a", of="Approve 2 steps")
    ui.field("Step 1").get_by_role("button", name="Answer").click()
    agent.until(last["id"], "executed")


def test_a_lost_session_heads_the_card_of_a_call_that_came_back_or_went_stale(ui, sayso, agent, node, tmp_path):
    check = {"tool": "where", "arguments": {}, "watch": ["result.selected"]}
    with running_workbench(node, tmp_path, "http") as bench:
        checked = {"DROP": ACTIONS["DROP"] | {"pre_check": check}}
        sayso.use_policy(upstreams={"db": bench.upstream}, **ACTIONS | checked)
        read(agent, "select", {"name": "orders"})
        insert, drop = agent.propose("INSERT", {"row": "r"}), agent.propose("DROP", {})
        ui.open(insert)
        bench.lose_session_of(agent)
        ui.press("a", of="Approve")
        warning = ui.card.get_by_role("alert").filter(has_text="The agent lost its place")
        expect(warning).to_contain_text("reject it and ask the agent to start again")
        expect(ui.card.get_by_text("what that server remembered")).to_have_count(1)
        expect(ui.rows.filter(has_text="Lost its place")).to_have_count(2)
        ui.inspect("lost-session")
        ui.unfold("History")
        expect(ui.card.get_by_role("list", name="History")).to_contain_text("lost its place")

        sayso.reviewer("colleague").approve(drop["id"])
        ui.open(drop)
        expect(warning).to_contain_text("may be why the record looks different")
        assert bench.effects() == []
        sayso.use_policy()
