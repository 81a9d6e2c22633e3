"""Tools that changed under the policy, as the dashboard shows them."""

from playwright.sync_api import expect

from tests.browser.dashboard import LOOKS
from tests.support.ledger import TEXT, tool
from tests.support.people import body
from tests.support.waiting import eventually


def tools_of(person):
    return {one["name"]: one for one in body(person.get("/v1/upstreams"))["items"][0]["tools"]}


def change(person, ledger, **more):
    before = tools_of(person)["list_refunds"]["change"]
    ledger.tools["list_refunds"] = tool("list_refunds", {"order": TEXT, **more}, ["order"], reads=True)
    eventually(lambda: tools_of(person)["list_refunds"]["change"] != before)


def test_an_admin_sees_the_difference_and_accepts_exactly_that(window, sayso, reviewer, ledger):
    tools_of(reviewer)
    ledger.tools["purge"] = tool("purge", {"<b>all</b>": TEXT}, reads=True)
    change(reviewer, ledger, delete={"type": "boolean"})

    onlooker = window(**LOOKS["narrow"]).sign_in(reviewer.token)
    onlooker.visit("/connections")
    expect(onlooker.region("Upstreams")).to_contain_text('argument <b>all</b>: {"type": "string"}')
    expect(onlooker.page.get_by_role("button", name="Accept")).to_have_count(0)
    onlooker.inspect("changed-tools-narrow")

    ui = window().sign_in(sayso.token("admin", "admin"))
    ui.visit("/connections")
    expect(ui.region("Upstreams")).to_contain_text("2 tools await an admin")
    ui.inspect("changed-tools")
    ui.button("Accept list_refunds").click()
    expect(ui.dialog.locator("ins")).to_have_text(['argument delete: {"type": "boolean"}'])
    ui.inspect("accept-tool")

    change(reviewer, ledger, delete={"type": "boolean"}, everything=TEXT)
    ui.tolerate(409)
    ui.dialog.get_by_role("button", name="Accept").click()
    expect(ui.dialog).to_contain_text("has changed again")
    ui.button("Cancel").click()
    ui.button("Accept all 2").click()
    expect(ui.dialog).to_contain_text("argument everything")
    ui.dialog.get_by_role("button", name="Accept").click()
    expect(ui.region("Upstreams")).not_to_contain_text("await")
    assert tools_of(reviewer)["list_refunds"]["reads"]

    ui.visit("/log")
    ui.page.get_by_role("row").get_by_text("Accept tool").first.click()
    expect(ui.card).to_contain_text("ledger.")
    ui.inspect("accepted-tool")


def test_the_policy_page_and_the_upstreams_items_say_that_a_named_tool_is_missing(ui, sayso, agent, ledger):
    sayso.use_policy(REFUND={"tool": "ledger.refnud"})
    id = agent.propose(None, {"order": "A", "amount": 60_000}, tool="ledger.refund")["id"]
    ui.visit("/policy")
    expect(ui.page.get_by_role("alert")).to_contain_text("ledger has no tool 'refnud'. Did you mean 'refund'?")
    ui.inspect("policy-misfit")
    ui.visit(f"/inbox/{id}")
    expect(ui.card).to_contain_text("The policy does not fit this upstream")
    expect(ui.card).to_contain_text("Its rules may have been meant for this call")
    ui.inspect("item-misfit")
