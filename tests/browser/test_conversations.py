"""The conversation screen, in front of the demo's wedding backend."""

import json
import os
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cli.serving import listen, serving, url_of
from sayso.apps.demo.talk import transcript
from sayso.apps.demo.wedding import Book, create_backend
from tests.browser.dashboard import NARROW
from tests.conversations.talking import Talk
from tests.support.waiting import eventually
from tests.support.word import as_docx

TOKEN = "the-wedding-token"
TITLE = 'Call "Blue/Lantern" & say it\'s $(on) \\ <b>'
SPILLS_SIDEWAYS = """[...document.querySelectorAll("html, main, .talk *")].some((box) =>
    box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowY === "auto")"""


@pytest.fixture
def book(sayso, tmp_path, monkeypatch):
    monkeypatch.setenv("WEDDING_TOKEN", TOKEN)
    with closing(Book(tmp_path / "wedding.db")) as book, listen("127.0.0.1", 0) as listener:
        backend = create_backend(book, TOKEN)
        (contract := tmp_path / "wedding.json").write_text(json.dumps(backend.openapi()))
        signed = {"Authorization": "Bearer ${WEDDING_TOKEN}"}
        wedding = {"openapi": str(contract), "base_url": url_of(listener), "headers": signed}
        sayso.use_policy(upstreams={"wedding": wedding, "live": wedding | {"mode": "send", "prefix": "live_"}})
        with sayso.portal.wrap_async_context_manager(serving(backend, listener)):
            yield book


def regions(ui):
    return (ui.page.get_by_role("region", name=name, exact=True) for name in ("Transcript", "Proposals"))


def check(ui, name):
    assert ui.accessibility_faults() == []
    assert not ui.page.evaluate(SPILLS_SIDEWAYS)
    if folder := os.environ.get("SCREENSHOTS"):
        ui.photograph(Path(folder) / f"conversation-{name}.png")


def test_a_streamed_proposal_is_edited_approved_and_copied_while_nothing_is_sent(window, reviewer, agent, book):
    ui = window(permissions=["clipboard-read", "clipboard-write"]).sign_in(reviewer.token)
    said, proposed = regions(ui)
    talk = Talk(agent, upstreams=["wedding"], title="Wedding planning")
    ui.visit(f"/conversations/{talk.id}")
    with talk.stream() as stream:
        stream.send(1, "<img src=x> 🎉 Create a", final=False)
        expect(said).to_contain_text("<img src=x> 🎉 Create a")
        stream.send(1, "<img src=x> 🎉 Hello.")
        stream.send(2, "🎉 Create a task to call the band, due on Thursday.")
        stream.proposal()
        expect(proposed).to_contain_text("2030-06-06")
        stream.send(3, "Make that Friday.")
        expect(proposed).to_contain_text("2030-06-07")

    proposed.get_by_role("link").click()
    expect(said.locator("[data-mark=chosen]").last).to_contain_text("Friday")
    expect(ui.card.get_by_role("region", name="What was said")).to_contain_text("the deterministic planner")
    ui.button("Edit").click()
    ui.field("Title").fill(TITLE)
    ui.button("Approve with changes").click()
    request = ui.card.get_by_role("region", name="Generated request")
    expect(request).to_contain_text("Authorization: Bearer ${WEDDING_TOKEN}")
    check(ui, "generated")
    assert book.all("log") == []

    request.get_by_role("button", name="Copy").click()
    line, shell = eventually(lambda: ui.page.evaluate("navigator.clipboard.readText()")), {"PATH": os.environ["PATH"]}
    subprocess.run(
        ["sh", "-c", line], env=shell | {"WEDDING_TOKEN": TOKEN}, check=True, capture_output=True, timeout=30
    )
    assert book.all("tasks") == [{"title": TITLE, "dueDate": "2030-06-07"}]
    ui.go_to("Overview")
    expect(ui.field("Totals")).to_contain_text("Approved and ran 0Generated, and not sent 1")


def test_the_demos_transcript_is_imported_and_its_draft_completed(ui, book):
    _, proposed = regions(ui)
    ui.visit("/conversations")
    ui.button("New conversation").click()
    ui.field("wedding").uncheck()
    ui.field("live").check()
    ui.tolerate(422)
    ui.field("Transcript").set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff"})
    ui.button("Import").click()
    expect(ui.dialog).to_contain_text("is not UTF-8")
    check(ui, "new")
    saved = as_docx(transcript().decode())
    ui.field("Transcript").set_input_files({"name": "call.docx", "mimeType": "application/msword", "buffer": saved})
    ui.button("Import").click()
    rows = proposed.get_by_role("listitem")
    expect(rows).to_have_count(5, timeout=90_000)
    expect(rows).to_contain_text(["Priya Raman", "2800", "Withdrawn", "invitations", "Missing: Amount"])
    check(ui, "proposals")

    rows.last.get_by_role("link").click()
    expect(ui.button("Complete")).to_be_enabled()
    expect(ui.button("Approve")).to_be_disabled()
    check(ui, "draft")
    ui.button("Complete").click()
    expect(ui.field("Amount")).to_be_focused()
    ui.field("Amount").fill("1500")
    ui.button("Approve with changes").click()
    expect(ui.card).to_contain_text("It ran")
    assert book.all("budget") == [{"category": "photography", "amount": 1500}]
    ui.visit("/conversations")
    expect(ui.page.get_by_role("row")).to_contain_text(["Proposals", "3 waiting"])
    expect(ui.page.get_by_role("row")).to_have_count(2)
    check(ui, "list")


def test_a_bulk_approval_warns_of_what_a_conversation_has_not_given(ui, reviewer, book):
    _, proposed = regions(ui)
    ui.visit(f"/conversations/{Talk(reviewer, upstreams=['wedding']).id}")
    ui.field("Words").fill("Set the cake budget.")
    ui.button("Say").click()
    expect(proposed).to_contain_text("Missing: Amount")
    ui.visit("/inbox")
    expect(ui.rows).to_have_count(1)
    ui.field("Select all").check()
    ui.page.get_by_role("group", name="Selected items").get_by_role("button", name="Approve").click()
    expect(ui.dialog).to_contain_text("Nobody has given: Amount.")


def test_on_a_phone_a_line_is_typed_rejected_and_played_again(window, reviewer, book):
    ui = window(viewport=NARROW, color_scheme="dark").sign_in(reviewer.token)
    said, proposed = regions(ui)
    ui.visit(f"/conversations/{Talk(reviewer, upstreams=['wedding']).id}")
    ui.field("Words").fill("Set the cake budget to 400 dollars.")
    ui.button("Say").click()
    expect(said.locator("[data-mark]").first).to_be_visible()
    check(ui, "narrow-transcript")
    ui.page.get_by_text("Proposals (1)").click()
    proposed.get_by_role("link").click()
    expect(ui.button("Reject")).to_be_enabled()
    check(ui, "narrow-card")
    ui.button("Reject").click()
    ui.button("Reject").click()
    expect(ui.card).to_contain_text("It was rejected")

    ui.button("End").click()
    ui.button("Play again").click()
    ui.button("Play").click()
    expect(ui.page).to_have_url(re.compile("play="))
    [again] = eventually(lambda: reviewer.inbox(status="pending"))
    assert (again["conversationId"] in ui.page.url, again["arguments"]["amount"]) == (True, 400)
    expect(ui.button("Play again")).to_be_visible()


def test_a_withdrawn_proposal_is_restored_corrected_and_taken_back_too_late(ui, reviewer, agent, book):
    _, proposed = regions(ui)
    talk = Talk(agent, upstreams=["live"])
    [gone] = talk.say("Create a task to call the band, due on Thursday.", "Never mind.")
    ui.visit(f"/conversations/{talk.id}")
    expect(proposed).to_contain_text("Taken back with “Never mind")
    check(ui, "withdrawn")
    ui.button("Restore").click()
    expect(proposed).to_contain_text("restored by reviewer")
    ui.open(gone["action"])
    ui.link("Open the restored item").click()
    expect(ui.card).to_contain_text("Needs approval")

    [again] = talk.say("Never mind.")
    expect(ui.card).to_contain_text("Is it still wanted?")
    check(ui, "withdrawn-card")
    ui.button("Restore").click()
    expect(ui.page).not_to_have_url(re.compile(again["action"]["id"]))
    ui.button("Edit").click()
    ui.field("Title").fill("Call the quartet")
    ui.button("Save only").click()
    expect(ui.card).to_contain_text("A reviewer has edited the call.")
    [changed] = talk.say("Actually, make that Friday.")
    expect(ui.comparison("Due date")).to_contain_text(re.compile("2030-06-06.*2030-06-07"))
    expect(ui.card).to_contain_text(changed["action"]["reasoning"])
    check(ui, "overruled")
    ui.button("Approve").click()
    expect(ui.card).to_contain_text("It ran")

    talk.say("Never mind.")
    expect(ui.card).to_contain_text(re.compile("Taken back after it was approved.*Never mind.*It has already run"))
    ui.unfold("History")
    expect(ui.card.get_by_role("list", name="History")).to_contain_text(
        re.compile("Restored by.*It had already run", re.S)
    )
    check(ui, "late-card")
    ui.link("All proposals (1)").click()
    expect(proposed).to_contain_text("It has already run")
    expect(proposed).to_contain_text(changed["action"]["reasoning"])
    check(ui, "late")
    assert len(book.all("tasks")) == 1


def test_a_line_becomes_a_draft_that_is_saved_part_way_and_completed(ui, agent, book):
    talk = Talk(agent, upstreams=["live"])
    assert talk.say("The weather was lovely this morning.") == []
    ui.visit(f"/conversations/{talk.id}")
    ui.button("Propose a call from line 1").click()
    ui.dialog.get_by_role("radio", name=re.compile("budget", re.I)).check()
    check(ui, "from-line")
    ui.button("Propose").click()
    expect(ui.card).to_contain_text("Added by reviewer")
    ui.press("e", of="Complete")
    expect(ui.field("Category")).to_be_focused()
    expect(ui.card.locator("[aria-invalid=true]")).to_have_count(0)
    ui.field("Category").select_option(label="music")
    expect(ui.button("Approve with changes")).to_be_disabled()
    check(ui, "completing")
    ui.button("Save for later").click()
    expect(ui.card).to_contain_text("Nobody has given: Amount.")
    # The live stream can bring that news before the answer does, and until the answer the edit counts as unsaved.
    expect(ui.button("Complete")).to_be_visible()

    ui.page.reload()
    ui.button("Complete").click()
    expect(ui.field("Amount")).to_be_focused()
    ui.tolerate(422)
    ui.page.keyboard.type("-5")
    ui.button("Approve with changes").click()
    expect(ui.card).to_contain_text("Nothing was saved. Amount: -5 is less than")
    check(ui, "refused")
    ui.field("Amount").fill("700")
    ui.button("Approve with changes").click()
    expect(ui.card).to_contain_text("It ran")
    assert book.all("budget") == [{"category": "music", "amount": 700}]


def test_playback_goes_on_when_its_conversation_is_opened_again(ui, reviewer, book):
    source = Talk(reviewer, upstreams=["wedding"])
    source.tell("la " * 1000)
    played = Talk(reviewer, upstreams=["wedding"], title="Once more")
    ui.visit(f"/conversations/{played.id}?play={source.id}")
    eventually(played.chunks)
    ui.button("Pause").click()
    expect(ui.button("Resume")).to_be_visible()
    ui.go_to("Conversations")
    left_at = played.chunks()
    ui.link("Once more").click()
    expect(ui.page.get_by_text("Playing line 1 of 1")).to_be_visible()
    eventually(lambda: played.chunks() != left_at)
    check(ui, "playing")
