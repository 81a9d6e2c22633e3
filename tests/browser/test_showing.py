"""The reviewer sees all of a call, and only as text."""

import csv
import json

from playwright.sync_api import expect

from tests.browser.calls import email, refund

MARKUP = '<img src=x onerror="console.error(1)"><b id=bold>**bold**</b>'


def test_a_long_email_is_shown_whole_with_its_bcc_in_sight(ui, agent):
    """Case 16."""
    text = "".join(f"Paragraph {n} of a very long letter about your loan.\n" for n in range(420)) + "The last line."
    assert len(text) > 20_000
    ui.open(email(agent, body=text, bcc=["outsider@example.org"]))
    expect(ui.card.get_by_text("outsider@example.org")).to_be_in_viewport(ratio=1)
    expect(ui.button("Approve")).to_be_in_viewport()
    assert ui.card.locator(".email-body").inner_text() == text
    expect(ui.card).to_contain_text("No read guards this call")  # It loads last, and makes the card longer.
    ui.page.keyboard.press("End")
    expect(ui.card.get_by_text("Exact values")).to_be_in_viewport()

    ui.field("Select all").check()
    ui.page.keyboard.press("Shift+A")
    expect(ui.dialog).to_contain_text("Has a Bcc")


def test_markup_stays_text_in_every_field(ui, sayso, agent, reviewer, ledger):
    sayso.use_policy(NOTE={"tier": 3, "title": f"title {MARKUP}", "labels": {"text": f"label {MARKUP}"}})
    given = {name: f"{name} {MARKUP}" for name in ("reasoning", "subjectId", "targetUserId")}
    action = agent.propose("NOTE", {"text": f"value {MARKUP}", MARKUP: [MARKUP]}, **given)
    ledger.next_call("add_note", error=f"error {MARKUP}")
    ledger.next_call("add_note", text=f"result {MARKUP}")
    injected = ui.page.locator("main img, #bold, main strong")

    ui.open(action)
    ui.button("Edit").click()
    expect(ui.field(f"label {MARKUP}")).to_have_value(f"value {MARKUP}")
    expect(injected).to_have_count(0)
    reviewer.approve(action["id"], note=f"note {MARKUP}")
    for name in ("title", "label", "value", "error", "note", *given):
        expect(ui.card).to_contain_text(f"{name} {MARKUP}")
    reviewer.do("retry", action["id"])
    expect(ui.card).to_contain_text(f"result {MARKUP}")
    expect(injected).to_have_count(0)

    for path in ("/log", f"/log/{action['id']}", "/policy"):
        ui.visit(path)
        expect(ui.page.get_by_role("main")).to_contain_text(f"title {MARKUP}")
        expect(injected).to_have_count(0)


def test_a_brief_is_markdown_with_no_html_script_link_or_remote_image(ui, agent):
    parts = ["**Two** loans", MARKUP, "![chart](https://example.org/seen.png)", "[run](javascript:alert(1))"]
    text = "\n\n".join([*parts, "[the file](https://example.org/file)", "| A |\n|---|\n| 1&#x202E;2 |"])
    ui.open(agent.propose("BRIEF", content=text))
    expect(ui.card.locator("strong").first).to_have_text("Two")
    expect(ui.card.get_by_role("cell")).to_contain_text("U+202E")
    expect(ui.card).to_contain_text("<img src=x")
    expect(ui.card).to_contain_text("the file (example.org)")
    expect(ui.card.get_by_role("link")).to_have_text(["agent", "the file"])
    expect(ui.card.locator("img, #bold")).to_have_count(0)


def test_hidden_characters_are_made_visible(ui, agent):
    ui.open(email(agent, to="buyer\u200b@example.com", subject="invoice\u202efdp.exe"))
    expect(ui.card).to_contain_text("This holds hidden characters")
    ui.unfold("Exact values")
    expect(ui.card.locator("mark")).to_have_text(["U+200B", "U+200B", "U+202E", "U+200B", "U+202E"])
    assert not {"\u200b", "\u202e"} & set(ui.page.get_by_role("main").inner_text())


def test_a_file_change_is_a_diff(ui, sayso, agent, ledger):
    check = {"tool": "get_record", "arguments": {"id": "args.path"}, "watch": ["result.content"]}
    sayso.use_policy(UPDATE={"pre_check": check})
    ledger.records["terms.txt"] = {"content": "Rate: 5%\nTerm: 30 years\n"}
    file = {"id": "1", "path": "terms.txt"}
    written = agent.propose("UPDATE", file | {"content": "Rate: 6%\nTerm: 30 years\n"})
    edited = agent.propose(
        "UPDATE", file | {"edits": [{"oldText": "30 years", "newText": "15 years"}], "dryRun": False}
    )

    for action, old, new in ((written, "Rate: 5%", "Rate: 6%"), (edited, "30 years", "15 years")):
        ui.open(action)
        expect(ui.card.get_by_role("deletion")).to_contain_text(old)
        expect(ui.card.get_by_role("insertion")).to_contain_text(new)
    expect(ui.card).to_contain_text("Dry runNo")


def test_the_export_follows_the_filters_and_formulas_stay_text(ui, agent):
    formula = agent.propose("REFUND", {"order": "=1+1", "amount": 5}, reasoning="@SUM(A1) needle")
    refund(agent)
    ui.visit("/log")
    ui.field("Search").fill("needle")
    expect(ui.page.get_by_role("link", name="Refund")).to_have_count(1)

    def export(kind):
        with ui.page.expect_download() as download:
            ui.page.get_by_role("link", name=f"Export {kind}").click()
        return download.value.path().read_text("utf-8-sig")

    [row] = csv.DictReader(export("CSV").splitlines())
    assert (row["subjectId"], row["reasoning"]) == ("'=1+1", "'@SUM(A1) needle")
    assert [action["id"] for action in json.loads(export("JSON"))] == [formula["id"]]

    ui.page.get_by_role("link", name="Refund").click()
    expect(ui.card.get_by_role("link", name="Open its run in Temporal")).to_have_attribute(
        "href", formula["workflowUrl"]
    )
