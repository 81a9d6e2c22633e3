"""Commands and changes to files, which their agent runs itself."""

from playwright.sync_api import expect

from tests.browser.dashboard import LOOKS
from tests.support.agents import create
from tests.support.people import body

LOCAL = {"folder": "/home/me/shop", "home": "/home/me"}
PRICES = "/home/me/shop/prices.toml"


def propose(agent, tool, arguments, files=None, **local):
    local = LOCAL | local | {"paths": list(files or ())}
    call = {"tool": f"caller.{tool}", "arguments": arguments, "reading": files, "local": local}
    return body(agent.post("/v1/actions", json=call))


def test_a_command_is_shown_by_its_parts_and_then_waits_for_its_agent(ui, agent):
    command = "ls dist && rm -r dist\u200b"
    action = propose(agent, "Bash", {"command": command, "description": "Clears the build"}, shell="command")
    ui.open(action)
    expect(ui.rows).to_contain_text("ls dist && rm -r distU+200B")
    expect(ui.group("Command")).to_contain_text("In the folder /home/me/shop")
    parts = ["Only readsls dist", "May change somethingrm -r 'distU+200B'"]
    expect(ui.group("Command").get_by_role("listitem")).to_have_text(parts)
    expect(ui.card).to_contain_text("Clears the build")
    ui.inspect("command")

    ui.button("Approve").click()
    expect(ui.receipt).to_contain_text("Waiting for its agent")
    ui.open(action)
    expect(ui.card).to_contain_text("runs only if the agent comes back")
    claim = body(agent.post(f"/v1/actions/{action['id']}/claim"))["claimId"]
    expect(ui.card).to_contain_text("Its report is due in 60 minutes")
    agent.post(f"/v1/actions/{action['id']}/report", json={"claimId": claim, "result": "<b>index.js</b>"})
    expect(ui.region("Result")).to_have_text("<b>index.js</b>")


def test_a_diff_follows_an_edit_and_a_stale_one_shows_what_changed_in_the_file(window, agent, reviewer):
    ui = window(**LOOKS["narrow"]).sign_in(reviewer.token)
    change = {"file_path": PRICES, "old_string": "3", "new_string": "4"}
    action = propose(agent, "Edit", change, {PRICES: "[drinks]\ntea = 3\n"})
    ui.open(action)
    expect(ui.card.locator("del, ins")).to_have_text(["tea = 3", "tea = 4"])
    expect(ui.card).to_contain_text("Sayso cannot see whether a file has changed")
    expect(ui.button("Check again")).to_have_count(0)
    ui.button("Edit").click()
    ui.field("New string").fill("5")
    expect(ui.card.locator("ins")).to_have_text("tea = 5")
    ui.button("Approve with changes").click()
    reviewer.until(action["id"], "queued")

    agent.post(f"/v1/actions/{action['id']}/claim", json={"reading": {PRICES: "[hot drinks]\ntea = 3\n"}})
    ui.open(action)
    expect(ui.card).to_contain_text("Changed since the proposal")
    expect(ui.card.locator("del, ins")).to_have_text(["[drinks]", "[hot drinks]", "tea = 3", "tea = 5"])
    ui.inspect("stale-file")
    ui.button("Approve anyway").click()
    assert reviewer.until(action["id"], "queued")["baseline"]["values"] == {PRICES: "[hot drinks]\ntea = 3\n"}


def test_a_narrowed_agent_is_given_its_own_tools_and_the_stop_switch_names_them(window, sayso, admin):
    sayso.use_policy(SHELL={"tool": "caller.Bash", "tier": 2, "auto_execute": False, "match": "!local.reads"})
    coder = create(admin, "coder")
    ui = window().sign_in(admin.token)
    ui.visit(f"/agents/build/{coder['id']}?step=3")
    ui.page.get_by_role("checkbox", name="Tools that it runs itself").check()
    ui.page.get_by_role("button", name="Review & Save").click()
    ui.button("Save changes").click()
    expect(ui.region("Asks first")).to_contain_text("Bash, which the agent runs itself, when it may change something")
    expect(ui.region("Runs by itself")).to_contain_text("Any other call that only reads")
    ui.inspect("own-tools")

    ui.button("Stop switch").click()
    ui.field("What to stop").select_option(label="The tools that agents run themselves")
    ui.button("Stop now").click()
    expect(ui.page.get_by_role("status", name="Stops in force")).to_contain_text("tools that agents run themselves")
    assert [stop["name"] for stop in body(admin.get("/v1/stops"))["items"]] == ["caller"]
