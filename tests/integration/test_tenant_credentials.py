"""Credentials go only to the address that they were written for, and a tenant's own win."""

import json

import pytest

from sayso.policy.parse import parse_policy
from tests.production.servers import http_server
from tests.support.ledger import Ledger
from tests.support.marks import on_one_store

OAUTH = {"token_url": "http://127.0.0.1:1/token", "client_id": "sayso", "client_secret": "secret"}
SIGNED = {"headers": {"Authorization": "Bearer shared", "X-Stage": "live"}}
HTTP = {"url": "http://shared/mcp"} | SIGNED
SERVICE = {"openapi": "a.json", "base_url": "http://shared", "oauth": OAUTH} | SIGNED
CHILD = {"command": ["shared"], "env": {"TOKEN": "shared"}}
NOTHING = {"headers": {}, "oauth": None, "env": {}}


@pytest.fixture
def oauth():
    token = b'{"access_token": "the-operators", "token_type": "Bearer"}'
    with http_server(lambda *_: (200, "application/json", token)) as url:
        yield OAUTH | {"token_url": url}


def use(sayso, shared, own):
    sayso.use_policy(upstreams={"ledger": shared}, tenants={sayso.tenant: {"upstreams": {"ledger": own}}})


@on_one_store
def test_the_shared_credentials_do_not_go_to_a_tenants_own_server(sayso, agent, ledger, oauth):
    theirs = Ledger().start()
    sayso.cleanup.callback(theirs.stop)
    use(sayso, {"url": ledger.url, "oauth": oauth, "headers": {"X-Api-Key": "shared"}}, {"url": theirs.url})
    assert agent.propose("NOTE", {"text": "hi"})["executionStatus"] == "executed"
    assert len(theirs.effects) == 1
    assert not any(headers.keys() & {"authorization", "x-api-key"} for headers in theirs.headers)


@on_one_store
@pytest.mark.parametrize("shared_by", ["oauth", "address"])
def test_a_tenants_own_authorization_wins(sayso, agent, ledger, oauth, shared_by):
    shared = {"url": ledger.url, "oauth": oauth}
    if shared_by == "address":
        shared = {"url": ledger.url.replace("//", "//operator:password@")}
    use(sayso, shared, {"headers": {"authorization": "Bearer theirs"}})
    agent.propose("NOTE", {"text": "hi"})
    assert {one["authorization"] for one in ledger.headers if one["mcp-method"] == "tools/call"} == {"Bearer theirs"}


@pytest.mark.parametrize(
    ("shared", "own", "expected"),
    [
        (HTTP, {"url": "http://shared/other"}, NOTHING),
        (SERVICE, {"base_url": "http://theirs"}, NOTHING),
        (CHILD, {"command": ["theirs"]}, NOTHING),
        (CHILD, {"url": "http://theirs"}, NOTHING | {"command": None}),
        (CHILD, {"command": ["theirs"], "env": {"A": "b"}}, {"env": {"A": "b"}}),
        (CHILD, {"cwd": "theirs"}, CHILD),
        (HTTP, {"url": HTTP["url"]}, HTTP),
        (HTTP, {"url": None}, HTTP),
        (HTTP, {"oauth": OAUTH}, {"headers": {"X-Stage": "live"}}),
        (SERVICE, {"headers": {"X-Api-Key": "theirs"}}, {"oauth": None, "headers": {"X-Api-Key": "theirs"}}),
        ({"url": "http://shared?api_key=ours&v=2"}, {"oauth": OAUTH}, {"url": "http://shared?v=2"}),
        ({"url": "http://shared?token=ours"}, {"headers": {"X-Project-Key": "A"}}, {"url": "http://shared?token=ours"}),
    ],
)
def test_what_a_tenant_inherits(shared, own, expected):
    text = json.dumps({"upstreams": {"shop": shared}, "tenants": {"acme": {"upstreams": {"shop": own}}}})
    upstream = parse_policy(text.encode()).upstream_for("shop", "acme")
    assert {key: getattr(upstream, key) for key in expected} == expected
