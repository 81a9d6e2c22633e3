import re

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.calls import refund
from tests.browser.center import ASKS_FOR_A_REFUND, create, go_on, status_of_run, tick
from tests.browser.dashboard import LOOKS
from tests.support.model import MODEL
from tests.support.people import body


@pytest.mark.parametrize("look", LOOKS)
def test_an_agent_is_built_and_run_and_goes_on_after_its_call_is_approved(window, reviewer, model, ledger, look):
    model.script = [["I will refund it.", ASKS_FOR_A_REFUND], "Order A-1 is <b>refunded</b>."]
    ui = window(**LOOKS[look]).sign_in(reviewer.token)
    ui.visit("/agents")
    ui.link("Build an agent").click()
    ui.field("Name").fill("Refunder")
    ui.button("Continue").click()
    expect(ui.field("Goal")).to_have_accessible_description(re.compile("Say what it is for"))
    ui.inspect("builder-1")
    ui.field("Goal").fill("Refund what came broken.")
    go_on(ui, "Capabilities")
    ui.field("Model").fill(MODEL)
    ui.inspect("builder-2")
    go_on(ui, "Memory & Tools")
    tick(ui, "Memory", "Personal")
    tick(ui, "Servers", "ledger")
    go_on(ui, "Permissions")

    ui.page.reload()  # the draft is kept
    tick(ui, "Autonomy", "Guided")
    tick(ui, "Tools", "Only the tools that I tick")
    tick(ui, "Tools of ledger", "refund")
    tick(ui, "Tools of ledger", "add_note")
    ui.inspect("builder-4")
    go_on(ui, "Review & Create")
    expect(ui.region("Runs by itself")).to_contain_text("ledger.add_note")
    expect(ui.region("Asks first")).to_contain_text("ledger.refund")
    ui.region("Forbidden").locator("summary").click()
    expect(ui.region("Forbidden")).to_contain_text("ledger.send_email")
    expect(ui.region("Memory it can read and write")).to_contain_text("Its own notes.")
    ui.inspect("builder-5")
    ui.button("Create agent").click()

    ui.open_dialog("Run")
    ui.field("Task").fill("Order A-1 came broken.")
    expect(ui.field("Estimate")).to_contain_text(re.compile(r"About \$0\.\d+ to \$0\.\d+"))
    ui.button("Start run").click()
    expect(status_of_run(ui)).to_have_text("Waiting for approval")
    ui.link("Review it in the inbox").click()
    expect(ui.card).to_contain_text("Asked by Refunder")
    assert ledger.effects == []
    ui.button("Approve").click()
    ui.receipt.get_by_role("link", name="View").click()
    ui.link("Its run").click()

    expect(status_of_run(ui)).to_have_text("Completed")
    assert len(ledger.effects) == 1
    steps = ui.page.get_by_role("list", name="Steps").locator("> li")
    told = ["Order A-1 came broken.", "I will refund it.", "Call of refund Executed", "Order A-1 is <b>refunded</b>."]
    expect(steps).to_contain_text(told)
    expect(ui.region("Tokens")).to_contain_text("2,000 in, 200 out")
    steps.nth(2).locator("summary").click()
    expect(ui.field("What it was told")).to_contain_text("executed")
    ui.inspect("run")
    ui.link("The agent's page").click()
    expect(ui.region("Traces")).to_contain_text("1 run, 100% success")
    ui.inspect("agent")
    ui.link("Agent Center").click()
    expect(ui.region("Agents")).to_contain_text("100% success")
    expect(ui.region("Top capabilities")).to_contain_text("Refund 1")
    ui.inspect("center")


def test_more_access_waits_for_an_admin_and_a_reviewer_cannot_give_it(ui, window, sayso, reviewer):
    agent = create(reviewer)
    ui.visit(f"/agents/build/{agent['id']}?step=4")
    tick(ui, "Autonomy", "High")
    ui.link("The agent's page").click()
    expect(ui.dialog).to_contain_text("Leave without saving?")
    ui.button("Cancel").click()
    go_on(ui, "Review & Save")
    assert body(reviewer.get(f"/v1/agents/{agent['id']}"))["accessRequestId"] is None
    ui.inspect("builder-changes")
    ui.button("Save changes").click()
    expect(ui.region("Settings")).to_contain_text("Guided")
    ui.link("See the request").click()
    expect(ui.card).to_contain_text("Only an admin can decide this.")
    expect(ui.button("Approve")).to_have_count(0)

    admin = window().sign_in(sayso.token("admin", "admin"))
    admin.visit("/inbox")
    expect(admin.comparison("Autonomy level")).to_contain_text("guidedhigh")
    expect(admin.button("Edit")).to_have_count(0)
    admin.inspect("access-request")
    admin.button("Approve").click()
    expect(ui.card).to_contain_text("Approved by admin")
    ui.card.get_by_role("link", name="Refunder").click()
    expect(ui.region("Settings")).to_contain_text("High")


def test_an_action_of_a_paused_agent_says_why_it_is_on_hold(window, sayso, agent, ledger):
    action, ui = refund(agent), window().sign_in(sayso.token("admin", "admin"))
    ui.visit("/agents")
    ui.button("Pause agent").click()
    expect(ui.region("Agents")).to_contain_text("Paused")
    sayso.reviewer().decide(action["id"], wait=0, status="approved").raise_for_status()
    ui.visit(f"/log/{action['id']}")
    expect(ui.card).to_contain_text("Cleared to run, but on holdThe agent agent is paused.")
    assert ledger.effects == []

    ui.card.get_by_role("link", name="agent", exact=True).click()
    ui.button("Resume").click()
    agent.until(action["id"], "executed")
    ui.button("Archive").click()
    ui.dialog.get_by_role("button", name="Archive").click()
    expect(ui.button("Restore")).to_be_visible()
    ui.visit("/agents?tab=archive")
    expect(ui.region("Agents")).to_contain_text("Archived")


def test_a_persona_is_launched_after_its_estimate_and_stopping_the_run_withdraws_its_call(ui, reviewer, model):
    model.script = [ASKS_FOR_A_REFUND]
    ui.visit("/agents/library?tab=personas")
    ui.open_dialog("New persona")
    ui.field("Name").fill("Clerk")
    ui.field("Prompt").fill("You are a careful clerk.")
    tick(ui, "Servers", "ledger")
    tick(ui, "Tools", "Only the tools that I tick")
    tick(ui, "Tools of ledger", "refund")
    ui.inspect("new-persona")
    ui.button("Create persona").click()
    expect(ui.dialog).to_have_count(0)

    ui.link("Agent Center").click()
    ui.open_dialog("Quick launch")
    ui.field("Who does it").select_option(label="Clerk")
    ui.field("Task").fill("Refund A-1.")
    expect(ui.button("Start run")).to_be_disabled()
    ui.field("Model").fill(MODEL)
    expect(ui.button("Start run")).to_be_enabled()
    ui.inspect("quick-launch")
    ui.button("Start run").click()
    expect(status_of_run(ui)).to_have_text("Waiting for approval")
    assert "You are a careful clerk." in str(model.requests[0]["system"])
    [action] = reviewer.inbox()

    ui.button("Pause").click()
    expect(status_of_run(ui)).to_have_text("Paused")
    ui.link("The agent's page").click()
    expect(ui.page.get_by_role("main")).to_contain_text("Run paused")
    ui.page.go_back()
    ui.button("Stop").click()
    ui.button("Stop the run").click()
    expect(status_of_run(ui)).to_have_text("Stopped")
    reviewer.until(action["id"], "cancelled")

    body(reviewer.patch(f"/v1/agents/{action['agentId']}", json={"goal": "Another goal."}))
    ui.go_to("Agents")
    ui.open_dialog("Quick launch")
    ui.field("Who does it").select_option(body(reviewer.get("/v1/personas"))["items"][0]["id"])
    ui.field("Task").fill("Refund A-2.")
    ui.field("Model").fill(MODEL)
    ui.button("Start run").click()
    expect(status_of_run(ui)).to_have_text("Waiting for approval")


def test_teams_workspaces_skills_and_templates_are_made_and_then_used(window, sayso):
    admin = sayso.reviewer("admin", "admin")
    ui = window().sign_in(admin.token)
    ui.visit("/agents/library")
    made = {
        "Workspaces": ("Members", "ana, ben\r\n"),
        "Teams": ("Members", "ana"),
        "Skills": ("Instructions", "Be brief."),
    }
    for tab, (field, text) in made.items():
        one = tab.lower().removesuffix("s")
        ui.page.get_by_role("tab", name=tab).click()
        ui.open_dialog(f"New {one}")
        ui.field("Name").fill(f"<i>Sales</i> {one}")
        ui.field(field).fill(text)
        ui.button(f"Create {one}").click()
        expect(ui.region(tab)).to_contain_text(f"<i>Sales</i> {one}")
    [workspace], [team], [skill] = (body(admin.get(f"/v1/{tab.lower()}"))["items"] for tab in made)
    assert workspace["members"] == ["ana", "ben"]
    create(admin, type="team", teamId=team["id"], workspaceIds=[workspace["id"]], skillIds=[skill["id"]])
    create(admin, "Mailer")
    ui.button("Delete <i>Sales</i> skill").click()
    expect(ui.region("Deal with these first").get_by_role("link")).to_have_text("Refunder")
    expect(ui.button("Delete")).to_be_disabled()

    ui.visit("/agents?tab=team")
    expect(ui.region("Agents").get_by_role("heading")).to_have_text("<i>Sales</i> team")
    expect(ui.region("Agents").get_by_role("listitem")).to_have_text(re.compile("Refunder.*workspace.*skill"))
    ui.page.get_by_role("tab", name="Templates").click()
    ui.open_dialog("New template")
    ui.field("Name").fill("Refunds")
    ui.field("Settings of").select_option(label="Refunder")
    ui.button("Create template").click()
    expect(ui.dialog).to_have_count(0)
    ui.inspect("templates")
    ui.link("Use Refunds").click()
    ui.button("5 Review & Create").click()
    ui.button("Create agent").click()
    expect(ui.region("Settings")).to_contain_text("Skills<i>Sales</i> skill")

    ui.visit("/agents?sort=newest&q=sales")
    expect(ui.region("Agents").get_by_role("link")).to_have_text(["Refunds", "Refunder"])


def test_an_autonomous_agent_needs_a_trigger_and_its_webhook_command_works(ui, reviewer, model):
    model.script = ["Nothing to do."]
    draft = create(reviewer, type="autonomous", status="draft")
    ui.tolerate(422)
    ui.visit(f"/agents/build/{draft['id']}?step=2")
    ui.button("Continue").click()
    expect(ui.field("Schedule")).to_have_accessible_description(re.compile("needs a schedule or a webhook"))
    ui.field("Schedule").select_option("By a cron line")
    ui.field("Cron line").fill("every morning")
    ui.button("Continue").click()
    expect(ui.page.get_by_role("alert")).to_contain_text("is not a cron line")
    ui.field("Cron line").fill("0 7 29 2 *")
    ui.field("Another system can start it, by webhook").check()
    ui.button("5 Review & Create").click()
    ui.button("Create agent").click()
    expect(ui.region("Settings")).to_contain_text(re.compile(r"At 07:00 on .*February.* \(UTC\)"))

    ui.button("Create a webhook secret").click()
    ui.button("Create secret").click()
    url, secret = re.search(r"(http\S+).*Bearer (\S+)'", ui.dialog.locator("pre").inner_text(), re.DOTALL).groups()
    body(httpx2.post(url, headers={"Authorization": f"Bearer {secret}"}, trust_env=False), 202)
    ui.button("Close").click()
    expect(ui.region("Traces")).to_contain_text("by its webhook")


def test_an_owner_reads_and_removes_what_an_agent_remembers(ui, reviewer):
    agent = create(reviewer)
    body(reviewer.post("/v1/memory", json={"text": "Ana <b>never</b> pays.", "ownerId": agent["id"]}))
    ui.visit(f"/agents/{agent['id']}")
    expect(ui.region("Its own notes")).to_contain_text("Ana <b>never</b> pays.")
    ui.button("Remove").click()
    ui.button("Remove note").click()
    expect(ui.region("Its own notes")).to_contain_text("It has written none.")
    assert body(reviewer.get("/v1/memory"))["items"] == []


def test_an_admin_adds_and_removes_an_mcp_server(window, sayso, ledger):
    ui = window().sign_in(sayso.token("admin", "admin"))
    ui.visit("/agents/library?tab=servers")
    ui.open_dialog("Add an MCP server")
    ui.field("Name").fill("second")
    ui.field("Address").fill(ledger.url)
    ui.tolerate(409)
    ui.button("Add server").click()
    expect(ui.dialog.get_by_role("alert")).to_contain_text("such as second_.")
    ui.field("Prefix").fill("second_")
    ui.inspect("new-server")
    ui.button("Add server").click()
    expect(ui.region("Upstreams")).to_contain_text("secondConnected")
    expect(ui.dialog).to_have_count(0)
    ui.open_dialog("Add an MCP server")
    ui.field("Name").fill("second")
    ui.field("Address").fill(ledger.url)
    ui.button("Add server").click()
    expect(ui.dialog.get_by_role("alert")).to_contain_text("already a server named second")
    ui.button("Cancel").click()
    ui.button("Remove second").click()
    ui.button("Remove").click()
    expect(ui.region("Upstreams")).not_to_contain_text("second")
