"""Changing what agents are made from, keeping what was typed, and being told how things stand."""

import re

from playwright.sync_api import expect

from tests.browser.center import ASKS_FOR_A_REFUND, create, go_on, status_of_run, tick
from tests.support.agents import make, run_until, start, waiting_call
from tests.support.model import MODEL, calls
from tests.support.people import body
from tests.support.waiting import eventually

AN_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}|-[0-9a-f]{8}\b")


def test_the_builder_loses_nothing_and_is_never_stuck_on_a_field_that_is_out_of_sight(ui, reviewer):
    east, _ = make(reviewer, "workspaces", "East"), make(reviewer, "workspaces", "West")
    ui.tolerate(422)
    ui.visit("/agents/build")
    ui.field("Name").fill("Nightly")
    ui.field("Goal").fill("Tidy up.")
    tick(ui, "Workspaces", "East")
    ui.page.reload()
    go_on(ui, "Capabilities")

    ui.field("Model").fill(MODEL)
    ui.field("Schedule").select_option("At set times")
    ui.field("Hour").select_option("18")
    ui.field("Fri").uncheck()
    ui.field("Time zone").fill("Europe/Pariss")
    expect(ui.field("When it runs")).to_contain_text("Did you mean 'Europe/Paris'?")
    tick(ui, "Where it runs", "External")
    ui.page.reload()
    tick(ui, "Where it runs", "Hosted")
    expect(ui.field("Model")).to_have_value(MODEL)
    ui.button("Back").click()  # The draft is refused for its time zone, and that does not bar the way.
    expect(ui.page.get_by_role("alert")).to_contain_text("is not a time zone")
    ui.button("2 Capabilities").click()
    ui.field("Time zone").fill("Europe/Paris")
    expect(ui.field("When it runs")).to_contain_text(re.compile(r"At 18:00 on Monday.*Thursday.*Next due on"))
    ui.inspect("builder-schedule")
    ui.field("Time zone").fill("Nowhere")
    ui.field("Schedule").select_option("At an interval")
    go_on(ui, "Memory & Tools")

    ui.button("1 Basic Info").click()
    tick(ui, "Workspaces", "West")
    go_on(ui, "Capabilities")
    expect(ui.field("Workspace of scheduled runs")).to_have_value(east)
    [draft] = body(reviewer.get("/v1/agents"))["items"]
    assert (draft["goal"], draft["model"], draft["schedule"]["everySeconds"]) == ("Tidy up.", MODEL, 3600)


def test_a_change_in_the_library_says_what_it_affects_and_a_closed_form_is_kept(window, sayso, admin, ledger):
    sayso.use_policy(EMAIL={"reviewers": ["Credit"]})
    east, _ = make(admin, "workspaces", "East"), make(admin, "teams", "Credit")
    make(admin, "templates", "Usual", agent={"workspaceIds": [east]})
    body(admin.post("/v1/memory", json={"text": "The rate is 5.", "scope": "workspace"}))
    server = body(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "more_"}))["name"]
    create(admin, mcpIds=["ledger", server])
    ui = window().sign_in(admin.token)
    ui.visit("/agents/library")
    ui.open_dialog("Edit East")
    ui.field("Members").fill("Admin\nAnna")
    expect(ui.field("Unknown members")).to_contain_text("Nobody has signed in as Anna yet.")
    ui.page.keyboard.press("Escape")
    ui.page.reload()
    ui.open_dialog("Edit East")
    expect(ui.field("Members")).to_have_value("Admin\nAnna")
    ui.inspect("entry-kept")
    ui.button("Discard it").click()
    expect(ui.field("Members")).to_have_value("")
    ui.button("Cancel").click()

    ui.button("Delete East").click()
    expect(ui.region("These will do without it")).to_contain_text("The template Usual")
    expect(ui.button("Delete")).to_be_disabled()
    ui.dialog.get_by_text("Read the notes").click()
    expect(ui.dialog).to_contain_text("The rate is 5.")
    ui.field("Delete the 1 note in its memory too").check()
    ui.inspect("delete-workspace")
    ui.button("Delete").click()
    expect(ui.region("Workspaces")).to_contain_text("No workspaces yet")

    ui.page.get_by_role("tab", name="Teams").click()
    ui.open_dialog("Edit Credit")
    ui.field("Name").fill("Risk")
    expect(ui.dialog.get_by_role("link", name="the reviewers of Email")).to_have_attribute("href", "/policy")
    ui.inspect("rename-team")
    ui.button("Cancel").click()
    ui.button("Delete Credit").click()
    expect(ui.region("Deal with these first")).to_contain_text("The policy, in the reviewers of Email")
    expect(ui.button("Delete")).to_be_disabled()
    ui.button("Cancel").click()

    ui.page.get_by_role("tab", name="MCP servers").click()
    ui.open_dialog("Edit more")
    ui.field("Authorization header").fill("Bearer a-new-secret")
    ui.field("Prefix").fill("new_")
    expect(ui.region("These keep it, with the change")).to_contain_text("Refunder")
    assert "a-new-secret" not in ui.page.evaluate("JSON.stringify({...localStorage, ...sessionStorage})")
    ui.inspect("edit-server")
    ui.button("Save").click()
    expect(ui.dialog).to_have_count(0)
    assert any(one.get("authorization") == "Bearer a-new-secret" for one in ledger.headers)
    ui.button("Remove more").click()
    ui.region("These lose its tools").get_by_role("link", name="Refunder").click()
    expect(ui.region("Settings")).to_contain_text("Serversledger, more")
    expect(ui.page.locator("main")).not_to_contain_text(AN_ID)
    assert admin.delete(f"/v1/upstreams/{server}").status_code == 204


def test_a_name_that_two_servers_come_to_share_is_shown_with_who_loses_the_tool(window, admin, other_ledger):
    tools, other_ledger.tools = other_ledger.tools, {}
    server = body(admin.post("/v1/upstreams", json={"name": "more", "url": other_ledger.url}))["name"]
    other_ledger.tools = {"add_note": tools["add_note"]}
    agent = create(admin, mcpIds=["ledger", server], permissions=None)
    eventually(lambda: body(admin.get(f"/v1/agents/{agent['id']}/access"))["withheld"])
    ui = window().sign_in(admin.token)
    ui.visit(f"/agents/{agent['id']}")
    expect(ui.region("What it can do")).to_contain_text("Until then it lacks add_note.")
    ui.go_to("Connections")
    expect(ui.region("Upstreams").get_by_text("lacks these until one has a prefix: add_note.")).to_have_count(2)
    assert admin.delete(f"/v1/upstreams/{server}").status_code == 204


def test_a_run_says_what_was_done_and_what_can_be(ui, reviewer, model, ledger):
    said = "**Refunded** <b>it</b>. ![chart](http://127.0.0.1:9/chart.png)\n\n- one\n- two"
    model.script = [calls("wipe", table="**all**"), calls("get_record", id="A"), ASKS_FOR_A_REFUND, said]
    ledger.next_call("get_record", error="ENOENT: no such file or directory, open 'A'")
    agent = create(reviewer, permissions=["ledger.get_record", "ledger.refund"], schedule={"cron": "0 7 29 2 *"})
    item = waiting_call(reviewer, run := start(reviewer, agent))
    body(reviewer.patch(f"/v1/agents/{agent['id']}", json={"status": "archived"}))
    ui.visit(f"/agents/runs/{run['id']}")
    expect(ui.page.get_by_role("note")).to_contain_text("Its agent is archived")
    expect(ui.button("Stop")).to_be_visible()
    expect(ui.button("Resume")).to_have_count(0)

    body(reviewer.patch(f"/v1/agents/{agent['id']}", json={"status": "idle"}))
    reviewer.reject(item)
    run_until(reviewer, run, "completed")
    expect(status_of_run(ui)).to_have_text("Ended, 3 calls not done")
    ending = ui.page.get_by_role("note")
    expect(ending).to_contain_text("It ended without getting any of its calls done")
    expect(ending.locator("strong")).to_have_text("Refunded")
    expect(ending).to_contain_text("<b>it</b>. [image not loaded: chart]")
    refused = ui.page.get_by_role("listitem").filter(has_text="Call of wipe Not granted")
    refused.locator("summary").click()
    expect(refused).to_contain_text("**all**")
    expect(ui.region("Trace").get_by_text("No such file or folder, open 'A'")).to_be_visible()
    ui.inspect("run-not-done")
    ui.link("The agent's page").click()
    expect(ui.region("Settings")).to_contain_text(re.compile(r"At 07:00 on .*February.*Next run29 Feb"))
    expect(ui.region("Asks first")).to_contain_text("Asks first when Amount is more than 500.")


def test_an_agents_page_follows_its_request_its_token_and_its_new_name(ui, sayso, admin, reviewer):
    make(reviewer, "workspaces", "Crédit")
    agent = create(reviewer, model=None, autonomyLevel="high")
    ui.visit("/agents?q=refunder&sort=newest")
    expect(ui.region("Agents")).to_contain_text("No token")
    expect(ui.region("Agents")).not_to_contain_text("Idle")
    ui.link("Refunder").click()
    ui.link("Agent Center").click()
    expect(ui.field("Search")).to_have_value("refunder")

    sayso.agent("Refunder").propose("NOTE", {"text": "Under its first name."})
    ui.link("Refunder").click()
    ui.link("Edit").click()
    ui.field("Name").fill("Repayer")
    tick(ui, "Workspaces", "Crédit")
    ui.button("5 Review & Save").click()
    expect(ui.page.locator("main")).to_contain_text("Its request for more access is still waiting")
    expect(ui.page.get_by_role("row", name="Workspaces")).to_contain_text("Crédit")
    expect(ui.page.locator("main")).not_to_contain_text(AN_ID)
    ui.inspect("builder-renaming")
    ui.button("Save changes").click()
    waiting = ui.page.get_by_role("note", name="More access is waiting")
    expect(waiting).to_contain_text("It asks for high autonomy.")

    admin.reject(body(admin.get(f"/v1/agents/{agent['id']}"))["accessRequestId"], note="Too early.")
    expect(ui.page.get_by_role("note", name="was rejected")).to_contain_text("admin wrote: “Too early.”")
    ui.inspect("request-rejected")
    ui.button("Ask again").click()
    expect(waiting).to_be_visible()
    ui.link("See its actions").click()
    expect(ui.page.get_by_role("table")).to_contain_text("Under its first name.")
    ui.visit("/agents?q=credit")
    expect(ui.region("Agents").get_by_role("link")).to_have_text(["Repayer"])
    ui.visit("/log")
    change = ui.link("Change agent access").first
    expect(change).to_be_visible()
    expect(ui.page.get_by_role("table")).not_to_contain_text(AN_ID)
    change.click()
    expect(ui.card.get_by_role("row", name="Workspaces")).to_contain_text("Crédit")
