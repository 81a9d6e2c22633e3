"""Tokens, roles, tenants and credentials."""

import logging
from datetime import timedelta

import httpx2
import pytest

from sayso.core.caller import Role
from sayso.core.identity.sessions import create_link
from tests.support.ledger import Ledger
from tests.support.marks import on_one_store
from tests.support.people import Agent, body, refusal, text_of
from tests.support.rows import stored
from tests.support.stdio_server import STDIO
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}
SIGN_IN = {("post", "/v1/session"), *(("get", f"/v1/session/{step}") for step in ("methods", "oidc", "oidc/callback"))}
SIGN_IN |= {("post", f"/v1/session/{step}") for step in ("invitation", "host", "host/consent")}
OPEN = {*SIGN_IN, ("get", "/healthz"), ("get", "/readyz")}


@pytest.fixture
def browser(sayso):
    with httpx2.Client(base_url=sayso.url, verify=False, trust_env=False, timeout=90) as client:
        yield client


@on_one_store
def test_every_route_but_health_and_sign_in_needs_a_token(browser):
    paths = body(browser.get("/openapi.json"))["paths"]
    routes = {(method, path) for path in paths for method in paths[path]} | {("post", "/mcp")}
    assert len(routes) > 20
    for method, path in routes - OPEN:
        response = browser.request(method, path.replace("{id}", "x"), json={})
        assert "Authorization: Bearer" in refusal(response, 401), path
        assert response.headers["www-authenticate"] == "Bearer"


def test_a_wrong_revoked_or_expired_token_is_told_apart(sayso, browser):
    def why(token):
        return refusal(browser.get("/v1/actions", headers={"Authorization": f"Bearer {token}"}), 401)

    admin = sayso.reviewer(role="admin")
    made = body(admin.post("/v1/tokens", json={"name": "new", "role": "agent"}))
    admin.delete(f"/v1/tokens/{made['id']}")
    assert "not known" in why("sayso_wrong")
    assert "revoked" in why(made["token"])
    assert "expired" in why(sayso.token("brief", "agent", lasts=timedelta(microseconds=1)))
    assert made["token"] not in stored(sayso.db)


@on_one_store
def test_no_agent_can_decide_and_no_person_can_propose(agent, reviewer):
    id = agent.propose("REFUND", REFUND)["id"]
    refusal(agent.patch(f"/v1/inbox/{id}", json={"status": "approved"}), 403)
    refusal(agent.post("/v1/inbox/decisions", json={"items": [{"id": id, "status": "approved"}]}), 403)
    for verb in ("retry", "reopen", "resolve", "acknowledge"):
        refusal(agent.post(f"/v1/inbox/{id}/{verb}", json={"happened": True}), 403)
    for path in ("inbox", "events", "policy", "overview", "tokens", "actions/export"):
        refusal(agent.get(f"/v1/{path}"), 403)
    refusal(reviewer.post("/v1/actions", json={"actionType": "NOTE"}), 403)
    refusal(reviewer.post("/mcp", json={}), 403)
    refusal(reviewer.get("/v1/tokens"), 403)
    assert reviewer.action(id)["status"] == "pending"


@on_one_store
def test_an_agents_name_cannot_also_be_a_persons_or_widen_its_playbook(sayso):
    sayso.agent(playbook="mail")
    admin = sayso.reviewer(role="admin")
    assert "is an agent" in refusal(admin.post("/v1/tokens", json={"name": "agent", "role": "reviewer"}), 409)
    assert body(admin.post("/v1/tokens", json={"name": "agent", "role": "agent"}))["playbook"] == "mail"
    wrong = {"name": "b", "role": "agent", "playbook": "Mail"}
    assert "Did you mean 'mail'" in refusal(admin.post("/v1/tokens", json=wrong), 422)


def test_another_agents_or_tenants_action_does_not_exist(sayso, agent):
    id = agent.propose("REFUND", REFUND)["id"]
    other, stranger = sayso.agent("other"), sayso.reviewer(role="admin", tenant=sayso.tenant + "x")
    for who in (other, stranger):
        refusal(who.get(f"/v1/actions/{id}"), 404)
        refusal(who.get(f"/v1/actions/{id}/events"), 404)
        assert body(who.get("/v1/actions"))["items"] == []
    refusal(other.post(f"/v1/actions/{id}/cancel"), 404)
    refusal(stranger.decide(id, status="approved"), 404)
    refusal(stranger.do("reopen", id), 404)
    assert [token["name"] for token in body(stranger.get("/v1/tokens"))["items"]] == ["reviewer"]


@on_one_store
def test_a_tenants_calls_go_to_its_own_address_with_its_own_credentials(sayso, agent, ledger):
    theirs, name = Ledger().start(), sayso.tenant + "x"
    sayso.cleanup.callback(theirs.stop)
    sayso.use_policy(
        upstreams={"ledger": {"url": ledger.url, "headers": {"X-Api-Key": "shared-key"}}},
        tenants={name: {"upstreams": {"ledger": {"url": theirs.url, "headers": {"X-Api-Key": "their-key"}}}}},
    )
    sayso.reviewer(tenant=name).approve(sayso.agent(tenant=name).propose("REFUND", REFUND)["id"])
    agent.call("add_note", {"text": "hi"})
    assert (theirs.effects, ledger.effects) == ([("refund", REFUND)], [("add_note", {"text": "hi"})])
    assert {one["x-api-key"] for one in theirs.headers} == {"their-key"}
    assert {(one["x-api-key"], one.get("authorization")) for one in ledger.headers} == {("shared-key", None)}


def test_upstream_credentials_reach_no_agent_log_or_row(sayso, agent, reviewer, ledger, monkeypatch, caplog):
    monkeypatch.setenv("LEDGER_TOKEN", "credential-one")
    monkeypatch.setenv("SAYSO_DATABASE_URL", "credential-three")
    caplog.set_level(logging.DEBUG, "sayso")
    http = {"url": ledger.url, "headers": {"Authorization": "Bearer ${LEDGER_TOKEN}"}}
    sayso.use_policy(upstreams={"ledger": http, "child": {"command": STDIO, "env": {"API_KEY": "credential-two"}}})
    ledger.next_call("refund", error="The token credential-one is wrong.")

    item = reviewer.approve(agent.propose("REFUND", REFUND)["id"])
    assert item["error"] == "The token [redacted] is wrong."
    assert ledger.call_headers[-1]["authorization"] == "Bearer credential-one"
    environment = text_of(agent.call("environment"))
    eventually(lambda: "API_KEY" in caplog.text)
    shown = [
        environment,
        caplog.text,
        stored(sayso.db),
        reviewer.get("/v1/upstreams").text,
        reviewer.get("/v1/policy").text,
    ]
    assert not any("credential-" in text for text in shown)


def test_a_browser_signs_in_with_a_cookie_that_needs_a_csrf_token(sayso, agent, browser):
    id, token = agent.propose("REFUND", REFUND)["id"], sayso.token("person", "reviewer")
    refusal(browser.post("/v1/session", json={"token": agent.token}), 403)
    refusal(browser.post("/v1/session", json={"token": token}, headers={"Sec-Fetch-Site": "cross-site"}), 403)
    response = browser.post("/v1/session", json={"token": token})
    assert {"httponly", "samesite=strict"} <= set(response.headers["set-cookie"].lower().split("; "))
    assert "Sayso-CSRF" in refusal(browser.patch(f"/v1/inbox/{id}", json={"status": "approved"}), 403)

    proof = {"Sayso-CSRF": body(response)["csrfToken"]}
    assert body(browser.patch(f"/v1/inbox/{id}", json={"status": "rejected"}, headers=proof))["decidedBy"] == "person"
    cookie = browser.cookies["sayso_session"]
    with Agent(sayso.url, cookie) as as_bearer:
        refusal(as_bearer.get("/v1/actions"), 401)
    browser.delete("/v1/session", headers=proof)
    refusal(browser.get("/v1/inbox", headers={"Cookie": f"sayso_session={cookie}"}), 401)


@on_one_store
def test_revoking_a_token_signs_its_browsers_out(sayso, browser):
    admin = sayso.reviewer(role="admin")
    made = body(admin.post("/v1/tokens", json={"name": "person", "role": "reviewer"}))
    body(browser.post("/v1/session", json={"token": made["token"]}))
    admin.delete(f"/v1/tokens/{made['id']}")
    refusal(browser.get("/v1/inbox"), 401)


def test_a_sign_in_link_works_once(sayso, browser):
    code = sayso.db.write_now(create_link, "", sayso.tenant, "admin", Role.ADMIN).partition("#code=")[2]
    assert body(browser.post("/v1/session", json={"code": code}))["role"] == "admin"
    assert "has been used" in refusal(browser.post("/v1/session", json={"code": code}), 401)
