import pytest
from playwright.sync_api import expect

from sayso.base.errors import RateLimited
from sayso.core.identity.rates import RateLimit
from tests.browser.calls import refund
from tests.browser.relay import Relay


@pytest.fixture
def relay(sayso):
    with sayso.portal.wrap_async_context_manager(Relay(sayso).serving()) as serving:
        yield serving


@pytest.fixture
def ui(relay, window, reviewer):
    opened = window(relay.url).sign_in(reviewer.token)
    opened.tolerate("net")
    return opened


def test_the_inbox_is_whole_after_a_lost_connection_and_nothing_is_sent_later(ui, relay, agent, reviewer, ledger):
    kept, gone = refund(agent), refund(agent, "A-2")
    ui.open(kept)
    expect(ui.rows).to_have_count(2)
    relay.cut()
    expect(ui.page.get_by_text("The connection is lost")).to_be_visible()
    ui.button("Approve").click()
    expect(ui.card.get_by_role("alert")).to_contain_text("No answer from Sayso")
    reviewer.reject(gone["id"])
    refund(agent, "A-3")

    relay.mend()
    expect(ui.connection).to_have_text("Live")
    expect(ui.card).not_to_contain_text("No answer from Sayso")
    expect(ui.card).to_contain_text("The connection is back")
    expect(ui.rows).to_contain_text(["A-1", "A-3"])
    expect(ui.rows).to_have_count(2)
    assert (agent.action(kept["id"])["status"], ledger.effects) == ("pending", [])


def test_a_connection_that_falls_silent_counts_as_lost(ui, relay, agent):
    ui.page.clock.install()
    ui.visit("/inbox")
    relay.silence()
    refund(agent)
    ui.page.clock.fast_forward(13_000)
    expect(ui.connection).to_have_text("Offline")
    relay.mend()
    expect(ui.rows).to_have_count(1)


def test_a_screen_that_could_not_load_recovers_by_itself(ui, relay):
    ui.visit("/inbox")
    relay.cut()
    ui.page.get_by_role("link", name="Policy").click()
    expect(ui.page.get_by_text("Could not load this page")).to_be_visible()
    relay.mend()
    expect(ui.page.get_by_text("ledger.refund")).to_be_visible()


def test_what_cannot_be_renewed_stays_and_is_marked(ui, agent):
    def refuse(route):
        # Only from the click on, or a renewal that an event had set off could take the button away first.
        if ui.page.evaluate("'clicked' in window"):
            route.continue_()
        else:
            route.fulfill(status=503, json={"detail": "The store is down."})

    refund(agent)
    ui.tolerate(503)
    ui.visit("/log")
    expect(ui.page.get_by_role("link", name="Refund")).to_have_count(1)
    ui.page.route("**/v1/actions?*", refuse)
    refund(agent, "A-2")
    expect(ui.page.get_by_role("note")).to_contain_text("incomplete or out of dateThe store is down.")
    expect(ui.page.get_by_role("link", name="Refund")).to_have_count(1)

    ui.page.evaluate("addEventListener('click', () => (window.clicked = true), {capture: true})")
    ui.button("Try again").click()
    expect(ui.page.get_by_role("link", name="Refund")).to_have_count(2)


def test_past_the_rate_limit_a_decision_is_refused_and_only_reads_come_back_by_themselves(
    ui, agent, ledger, monkeypatch
):
    def refuse(_, caller):
        if not caller.is_agent:
            raise RateLimited("Too many.", 2)

    action = refund(agent)
    ui.tolerate(429)
    ui.open(action)
    expect(ui.rows).to_have_count(1)
    with monkeypatch.context() as limited:
        limited.setattr(RateLimit, "count", refuse)
        ui.button("Approve").click()
        expect(ui.card.get_by_role("alert")).to_contain_text(
            "too many requests in a short time. Try again in 2 seconds"
        )
        refund(agent, "A-2")
        expect(ui.page.get_by_role("region", name="Items").get_by_role("note")).to_contain_text("too many requests")

    expect(ui.rows).to_have_count(2)
    expect(ui.page.get_by_role("note")).to_have_count(0)
    assert (agent.action(action["id"])["status"], ledger.effects) == ("pending", [])
