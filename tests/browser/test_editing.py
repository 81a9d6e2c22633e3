import json

from playwright.sync_api import expect

from tests.browser.calls import email, refund, update


def test_editing_one_string_leaves_every_other_value_exactly_as_it_was(ui, sayso, agent, ledger):
    """Case 6."""
    sayso.use_policy(NOTE={"tier": 3})
    proposed = {
        "text": "First line\r\nSecond line",
        "account": 2**53 + 1,
        "ratio": 1.0,
        "digits": "007",
        "nothing": None,
        "mixed": [1, "2", None, [True], {"deep": 10**30}],
        "untouched": "a\r\nb\n",
        "__proto__": {"constructor": 1},
    }
    action = agent.propose("NOTE", proposed)
    ui.open(action)
    expect(ui.card).to_contain_text("9007199254740993")
    ui.press("e", of="Edit")
    expect(ui.field("Text")).to_be_focused()
    ui.page.keyboard.press("Control+End")
    ui.page.keyboard.type(", amended")
    ui.press("Control+Enter", of="Approve with changes")

    agent.until(action["id"], "executed")
    edited = proposed | {"text": "First line\r\nSecond line, amended"}
    # As text, because Python takes 1.0 and True for 1.
    assert json.dumps(ledger.effects_of("add_note"), sort_keys=True) == json.dumps([edited], sort_keys=True)
    [event] = [event for event in agent.events(action["id"]) if event["type"] == "edited"]
    assert event["data"] == {"before": proposed, "after": edited}

    ui.visit(f"/log/{action['id']}")
    history = ui.card.get_by_role("list", name="History")
    expect(history).to_contain_text("Edited by reviewer")
    expect(history.get_by_role("deletion")).to_have_text("Second line")
    expect(history.get_by_role("insertion")).to_have_text("Second line, amended")


def test_the_form_follows_the_schema_and_adds_only_what_is_asked_for(ui, agent, ledger):
    action = email(agent)
    ui.open(action)
    ui.button("Edit").click()
    ui.field("Subject").fill("A slip")
    ui.button("Reset").click()
    expect(ui.field("Subject")).to_have_value("Your documents")
    ui.button("Add Cc").click()
    ui.field("Cc 1").fill("officer@example.com")
    ui.button("Approve with changes").click()

    agent.until(action["id"], "executed")
    assert ledger.effects_of("send_email") == [action["arguments"] | {"cc": ["officer@example.com"]}]


def test_an_edit_that_is_unfinished_or_denied_says_so_and_keeps_what_was_typed(ui, agent, ledger):
    action = refund(agent)
    ui.tolerate(422)
    ui.open(action)
    ui.button("Edit").click()
    ui.field("Amount").fill("1,200")
    expect(ui.card).to_contain_text("Enter a number")
    expect(ui.button("Approve with changes")).to_be_disabled()

    ui.field("Amount").fill("60000")
    ui.button("Approve with changes").click()
    expect(ui.card.get_by_role("alert")).to_contain_text("The edit is not allowed")
    ui.card.get_by_role("heading", name="Refund").click()
    ui.page.keyboard.press("3")  # with nothing typed, this key leaves for another tab
    expect(ui.field("Amount")).to_have_value("60000")
    ui.expect_open(action)
    assert (agent.action(action["id"])["revision"], ledger.effects) == (1, [])


def test_an_edit_that_reaches_another_record_is_shown_before_it_is_approved(ui, agent, ledger):
    action = update(agent, ledger)
    ledger.records["L-2"] = {"id": "L-2", "closingDate": "2031-12-31"}
    ui.open(action)
    ui.button("Edit").click()
    ui.field("Id").fill("L-2")
    ui.button("Approve with changes").click()

    expect(ui.card.get_by_role("alert")).to_contain_text("Your edit is saved, but not approved yet")
    expect(ui.comparison("Closing date").get_by_role("cell")).to_have_text(["2031-12-31", "2030-03-08"])
    assert ledger.effects == []
    ui.button("Approve").click()
    agent.until(action["id"], "executed")
    assert ledger.records["L-2"]["closingDate"] == "2030-03-08"
