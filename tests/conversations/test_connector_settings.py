"""What a policy says of an OpenAPI upstream: its document, its address and its credentials."""

import json
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest

from sayso.base.errors import Invalid
from sayso.policy.addresses import Upstream
from sayso.policy.parse import parse_policy
from sayso.upstreams.pool import connection_to
from sayso.upstreams.replies import Answer, Oversized, Refused
from sayso.upstreams.secrets import resolve
from tests.conversations.service import CONTRACT, KEY

CALL = ("renameFile", {"name": "a", "to": "b"})
WAIT = timedelta(seconds=30)


@asynccontextmanager
async def connector(service, **settings):
    upstream = resolve(Upstream(**service.upstream(**settings)), "shop")
    connection = connection_to("shop", upstream, service.contract.parent, 1000)
    try:
        await connection.refresh(0)
        yield connection
    finally:
        await connection.close()


async def test_a_credential_is_shown_as_a_name_however_the_policy_gives_it(service, monkeypatch):
    monkeypatch.setenv("SHOP_URL", f"{service.url}/v2?api_key=in-the-address")
    headers = {"Authorization": "Bearer spelt-out", "X-Token": "${UNSET:-a-default}", "X-Stage": "${STAGE:-test}"}
    async with connector(service, base_url="${SHOP_URL}", headers=headers, mode="send") as shop:
        request = shop.request_for(*CALL)
        await shop.call(*CALL, WAIT)
    assert request.url == f"{service.url}/v2/files/a?api_key=${{SHOP_API_KEY}}"
    assert [request.headers[name] for name in headers] == ["Bearer ${SHOP_AUTHORIZATION}", "${UNSET}", "test"]
    [arrived] = service.arrivals
    assert arrived.target == "/v2/files/a?api_key=in-the-address"
    assert [arrived.headers[name.lower()] for name in headers] == ["Bearer spelt-out", "a-default", "test"]


async def test_generate_mode_needs_no_credential_and_cannot_send(service, monkeypatch):
    monkeypatch.delenv("SHOP_KEY")
    async with connector(service) as shop:
        assert isinstance(await shop.call(*CALL, WAIT), Refused)
    assert service.arrivals == []
    with pytest.raises(Invalid, match="needs the environment variable SHOP_KEY"):
        await connector(service, mode="send").__aenter__()


async def test_a_refused_access_token_is_replaced(service):
    oauth = {"token_url": f"{service.url}/token", "client_id": "sayso", "client_secret": KEY}
    for token, status in (("first-token", 401), ("second-token", 200)):
        service.answer(200, {"access_token": token, "token_type": "Bearer", "expires_in": 600})
        service.answer(status)
    async with connector(service, mode="send", oauth=oauth) as shop:
        assert shop.request_for(*CALL).headers["Authorization"] == "Bearer ${SHOP_ACCESS_TOKEN}"
        assert isinstance(await shop.read(*CALL, WAIT), Answer)
    assert [one.headers["authorization"] for one in service.arrivals[1::2]] == [
        "Bearer first-token",
        "Bearer second-token",
    ]


async def test_a_document_is_fetched_without_credentials_and_a_large_answer_is_not_kept(service):
    service.answer(200, CONTRACT)
    service.answer(200, "x" * 1001)
    async with connector(service, openapi=f"{service.url}/openapi.json", mode="send") as shop:
        await shop.refresh(0)
        assert isinstance(await shop.call(*CALL, WAIT), Oversized)
    assert ["authorization" in one.headers for one in service.arrivals] == [False, True]


async def test_a_changed_document_is_taken_up_and_a_broken_one_is_named(service):
    async with connector(service, openapi="shop.json") as shop:
        service.contract.write_text(json.dumps(CONTRACT).replace("createTask", "addTask"))
        await shop.refresh(0)
        assert "addTask" in shop.tools
        service.contract.write_text("swagger: '2.0'")
        await shop.refresh(0)
        assert ("Swagger 2" in shop.problem, "addTask" in shop.tools) == (True, True)
        service.contract.unlink()
        await shop.refresh(0)
        assert shop.problem == "its document shop.json cannot be read: No such file or directory"


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        ("upstreams: {shop: {openapi: a.json}}", "as `base_url`"),
        ("upstreams: {shop: {url: 'http://a', mode: generate}}", "need an `openapi` document"),
        ("upstreams: {shop: {openapi: a.json, base_url: 'http://a', reads: [x]}}", "sends nothing"),
        (
            "upstreams: {shop: {openapi: a.json, base_url: 'http://a'}}\ntenants: {t: {upstreams: {shop: {url: b}}}}",
            "address as `base_url`",
        ),
    ],
)
def test_settings_that_do_not_fit_together_are_named(policy, message):
    with pytest.raises(Invalid, match=message):
        parse_policy(policy.encode())
