"""OAuth client credentials for upstreams, against a token endpoint of the test's own, and tokens that expire."""

import base64
import json
from datetime import timedelta
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest

from sayso.base.errors import Invalid
from sayso.core.tables import Token
from tests.production.servers import http_server
from tests.support.people import Agent, Reviewer, body, refusal
from tests.support.policy import QUICK_RETRY
from tests.support.rows import stored

SECRET = "client-secret-value"
REFUND = {"order": "A", "amount": 5}


@pytest.fixture
def issuer(sayso, ledger, monkeypatch):
    state = SimpleNamespace(asked=[], more={"expires_in": 3600}, instead=None)

    def answer(request, content):
        state.asked.append((request.headers["Authorization"], dict(parse_qsl(content.decode()))))
        token = {"access_token": f"access-token-{len(state.asked)}", "token_type": "Bearer"} | state.more
        status, said = state.instead or (200, json.dumps(token))
        return status, "application/json", said.encode()

    def use(**changes):
        oauth = {"token_url": url, "client_id": "sayso", "client_secret": "${LEDGER_SECRET}"} | changes
        sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "oauth": oauth}}, REFUND={"retry": QUICK_RETRY})

    monkeypatch.setenv("LEDGER_SECRET", SECRET)
    with http_server(answer) as url:
        state.use = use
        yield state


def refund(agent, order="A"):
    return agent.propose("REFUND", REFUND | {"order": order}, confidence=1)


@pytest.mark.parametrize("lasts", [3600, "3600", None])
def test_one_token_signs_every_request_and_is_never_stored(sayso, issuer, agent, ledger, lasts):
    issuer.more = {"expires_in": lasts}
    issuer.use(scope="refunds", parameters={"audience": "ledger"})
    ledger.next_call("refund", text=f"Signed with access-token-1 of {SECRET}")
    assert [refund(agent, order)["executionStatus"] for order in "AB"] == ["executed"] * 2

    basic = "Basic " + base64.b64encode(f"sayso:{SECRET}".encode()).decode()
    assert issuer.asked == [(basic, {"grant_type": "client_credentials", "scope": "refunds", "audience": "ledger"})]
    assert {headers["authorization"] for headers in ledger.headers} == {"Bearer access-token-1"}
    assert "Signed with [redacted] of [redacted]" in stored(sayso.db)


def test_a_token_is_replaced_before_it_expires(issuer, agent, ledger):
    issuer.more = {"expires_in": 20}
    issuer.use(auth_method="client_secret_post")
    refund(agent)
    first = ledger.headers[-1]["authorization"]
    refund(agent, "B")
    assert ledger.headers[-1]["authorization"] != first
    assert issuer.asked[-1][1]["client_secret"] == SECRET


def test_a_token_that_the_upstream_refuses_is_replaced_and_the_call_is_made_once(issuer, agent, ledger):
    issuer.use()
    ledger.statuses.append(401)
    assert refund(agent)["executionStatus"] == "executed"
    assert (ledger.effects_of("refund"), ledger.headers[-1]["authorization"]) == ([REFUND], "Bearer access-token-2")


def test_without_a_token_nothing_is_sent_and_the_error_says_why(issuer, agent, reviewer, ledger):
    issuer.more = {"expires_in": 20}
    issuer.use()
    id = agent.propose("REFUND", REFUND)["id"]
    issuer.instead = 401, json.dumps({"error": "invalid_client", "error_description": f"not {SECRET}"})
    item = reviewer.approve(id)
    assert (item["executionStatus"], ledger.calls) == ("failed", [])
    assert "refused the client credentials: invalid_client: not [redacted]" in item["error"]

    issuer.instead = None
    assert body(reviewer.do("retry", id))["executionStatus"] == "executed"


@pytest.mark.parametrize("said", [(502, "<html>"), (200, "[]"), (200, "{}"), (200, '{"access_token": "a\\nb"}')])
def test_an_answer_that_is_no_token_is_blamed_on_the_token_endpoint(issuer, agent, ledger, said):
    issuer.instead = said
    issuer.use()
    assert "its token endpoint" in refusal(agent.try_propose("REFUND", REFUND), 503)
    assert ledger.headers == []


def test_a_token_url_must_be_an_address(issuer):
    with pytest.raises(Invalid, match=r"upstreams\.ledger\.oauth\.token_url must be an address"):
        issuer.use(token_url="token")


def test_an_expired_token_ends_access_and_sessions_and_leaves_its_actions_to_be_decided(sayso, ledger):
    admin = sayso.reviewer("admin", "admin")
    bot, person = (
        body(admin.post("/v1/tokens", json={"name": role, "role": role, "expiresAfter": "1h"}))
        for role in ("agent", "reviewer")
    )
    with Agent(sayso.url, bot["token"]) as agent, Reviewer(sayso.url, person["token"]) as browser:
        id = agent.propose("REFUND", REFUND)["id"]
        body(browser.post("/v1/session", json={"token": browser.token}))
        del browser.headers["Authorization"]
        body(browser.get("/v1/inbox"))

        def pass_an_hour(tx):
            for token in tx.query(Token).filter(Token.expires_at.is_not(None)):
                token.expires_at -= timedelta(minutes=61)

        sayso.db.write_now(pass_an_hour)
        assert "expired" in refusal(agent.get("/v1/actions"), 401)
        assert "expired" in refusal(agent.post("/mcp", json={}), 401)
        assert "session has ended" in refusal(browser.get("/v1/inbox"), 401)
    assert admin.approve(id)["executionStatus"] == "executed"


def test_a_tenant_can_do_without_the_shared_credentials(sayso, agent, ledger):
    oauth = {"token_url": ledger.url, "client_id": "sayso", "client_secret": SECRET}
    sayso.use_policy(
        upstreams={"ledger": {"url": ledger.url, "oauth": oauth, "headers": {"X-Api-Key": "shared"}}},
        tenants={sayso.tenant: {"upstreams": {"ledger": {"url": ledger.url, "oauth": None, "headers": {}}}}},
    )
    assert refund(agent)["executionStatus"] == "executed"
    assert not any(headers.keys() & {"authorization", "x-api-key"} for headers in ledger.headers)
