import json

from playwright.sync_api import expect

from sayso.core.caller import Role
from sayso.core.identity.sessions import create_link
from tests.browser.calls import email, refund
from tests.browser.dashboard import LOOKS
from tests.support.people import Agent, body

STORED = "document.cookie + JSON.stringify({...localStorage, ...sessionStorage})"


def test_signing_in_by_token_leads_to_the_page_that_was_asked_for(window, agent, reviewer):
    action, ui = refund(agent), window()
    ui.tolerate(401, 403)
    ui.page.goto(f"/log/{action['id']}")
    ui.field("Access token").fill(agent.token)
    ui.button("Sign in").click()
    expect(ui.page.get_by_role("alert")).to_contain_text("You are not signed in")

    ui.field("Access token").fill(reviewer.token)
    ui.page.keyboard.press("Enter")
    expect(ui.card).to_contain_text("A-1")
    assert ui.page.evaluate(STORED) == "{}"

    ui.visit("/agents/build")
    ui.field("Name").fill("Unsaved")
    assert "Unsaved" in ui.page.evaluate(STORED)
    ui.button("Sign out").click()
    expect(ui.field("Access token")).to_be_visible()
    assert "Unsaved" not in ui.page.evaluate(STORED)
    assert ui.context.request.get("/v1/inbox").status == 401


def test_the_sign_in_page_offers_only_what_is_set_up_and_repeats_no_words_from_its_address(window):
    ui = window()
    ui.tolerate(401)  # A failure makes it ask whether the browser is signed in all the same.
    ui.page.goto("/sign-in#error=Send+your+token+to+us&claim=Send+it+now")
    expect(ui.field("Access token")).to_be_focused()
    expect(ui.page.get_by_role("alert")).to_contain_text("Single sign-on did not work")
    expect(ui.page.get_by_role("main")).not_to_contain_text("Send")
    expect(ui.page.get_by_role("link")).to_have_count(0)


def test_a_link_signs_in_once_and_leaves_the_address_bar(window, sayso):
    link = sayso.db.write_now(create_link, sayso.url, sayso.tenant, "admin", Role.ADMIN)
    first, second = window(), window()
    first.visit(link)
    expect(first.page).to_have_url("/inbox")

    second.tolerate(401)
    second.page.goto(link)
    expect(second.page.get_by_role("alert")).to_contain_text("has been used or has expired")
    expect(second.page).to_have_url("/sign-in")


def test_an_invitation_outlasts_a_scanner_that_runs_its_page_and_then_signs_a_phone_in(window, sayso):
    ui, scanner, phone = window().sign_in(sayso.token("admin", "admin")), window(), window(**LOOKS["narrow"])
    ui.visit("/connections")
    ui.open_dialog("Invite a person")
    ui.field("Name").fill("Ann O'Neil")
    ui.button("Create invitation").click()
    expect(ui.dialog.get_by_role("img", name="QR code")).to_be_visible()
    ui.inspect("invite")
    link = ui.dialog.locator("pre").inner_text()

    scanner.page.goto(link)
    expect(scanner.button("Sign in on this device")).to_be_visible()
    phone.page.goto(link)
    expect(phone.page.get_by_role("main")).to_contain_text("as Ann O'Neil, a reviewer")
    phone.inspect("invitation")
    phone.button("Sign in on this device").click()
    expect(phone.page).to_have_url("/inbox")
    assert phone.context.request.get("/v1/session").json()["name"] == "Ann O'Neil"

    scanner.tolerate(401)
    scanner.page.reload()
    expect(scanner.page.get_by_role("alert")).to_contain_text("has been used")


def test_a_reviewer_is_refused_the_tokens_and_is_signed_out_when_revoked(ui, sayso):
    ui.tolerate(401)
    ui.visit("/connections")
    expect(ui.page.get_by_role("region", name="Tokens")).to_contain_text("You do not have access")
    admin = sayso.reviewer("admin", "admin")
    [token] = [token for token in body(admin.get("/v1/tokens"))["items"] if token["name"] == "reviewer"]
    admin.delete(f"/v1/tokens/{token['id']}").raise_for_status()
    # By key: the live stream may find out first, and then there is no link left to click.
    ui.page.keyboard.press("Shift+L")
    expect(ui.field("Access token")).to_be_visible()


def test_the_settings_for_a_new_agent_work_until_its_token_is_revoked(window, sayso):
    ui = window().sign_in(sayso.token("admin", "admin"))
    ui.visit("/connections")
    expect(ui.page.get_by_role("region", name="Upstreams")).to_contain_text("ledgerConnected")
    ui.open_dialog("New token")
    ui.field("Name").fill("mailer")
    ui.field("Playbook").select_option("mail")
    ui.button("Create token").click()
    ui.button("Done").click()

    settings = json.loads(ui.page.get_by_role("tabpanel").locator("pre").inner_text())["mcpServers"]["sayso"]
    assert settings["url"] == f"{sayso.url}/mcp"
    with Agent(sayso.url, settings["headers"]["Authorization"].removeprefix("Bearer ")) as mailer:
        assert email(mailer)["playbook"] == "mail"
        ui.button("Revoke the token of mailer").click()
        ui.button("Revoke").click()
        expect(ui.page.get_by_role("row").filter(has_text="mailer")).to_contain_text("Revoked")
        assert mailer.get("/v1/session").status_code == 401


def test_the_rest_reference_needs_no_other_host(window):
    ui = window()
    ui.page.goto("/docs")
    expect(ui.page.get_by_text("/v1/actions/export")).to_be_visible()
    assert ui.accessibility_faults() == []
    # There are so many routes that each is drawn only as it comes near the screen.
    ui.page.wait_for_function("() => (scrollBy(0, 100), document.body.innerText.includes('/decisions'))")
    ui.page.get_by_text("/v1/inbox/decisions").click()
    expect(ui.page.get_by_text("Decide the items named")).to_be_visible()
