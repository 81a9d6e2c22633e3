"""An approval is for the place that the call was proposed for."""

import pytest

from sayso.policy.addresses import Upstream
from sayso.upstreams.destination import destination_of
from tests.support.ledger import Ledger
from tests.support.marks import on_one_store
from tests.support.people import body, refusal

REFUND = {"order": "A", "amount": 50}


@pytest.fixture
def production():
    started = Ledger().start()
    yield started
    started.stop()


@on_one_store
@pytest.mark.parametrize("moved", ["before the approval", "after the approval"])
def test_a_call_whose_upstream_was_pointed_elsewhere_returns_to_review(
    sayso, agent, reviewer, ledger, production, moved
):
    stop, id = body(reviewer.post("/v1/stops", json={})), agent.propose("REFUND", REFUND)["id"]
    if moved == "before the approval":
        sayso.use_policy(upstreams={"ledger": {"url": production.url}})
    body(reviewer.decide(id, status="approved"), 202)
    sayso.use_policy(upstreams={"ledger": {"url": production.url}})
    reviewer.delete(f"/v1/stops/{stop['id']}")
    returned = reviewer.until(id, "pending_approval", "executed")
    assert "another address" in returned["reason"]["message"]
    assert (ledger.calls, production.calls) == ([], [])
    reviewer.approve(id, revision=returned["revision"])
    assert production.effects_of("refund") == [REFUND]


def test_a_call_is_not_undone_in_another_system_than_the_one_where_it_ran(sayso, agent, reviewer, production):
    undoable = {"undo": {"tool": "add_note", "arguments": '{"text": "Void " + string(result.receipt)}'}}
    sayso.use_policy(REFUND=undoable)
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    sayso.use_policy(REFUND=undoable, upstreams={"ledger": {"url": production.url}})
    assert "another address" in refusal(reviewer.do("undo", id), 409)
    sayso.use_policy(REFUND=undoable)
    assert body(reviewer.do("undo", id))["undoes"] == id


URL, OLD, NEW = "https://shop.example/mcp", "k3J9xQ7mB2vN8pL4wZ6t", "Hq5Rt8Yc1Fd4Gs7Ua0Ke"


@pytest.mark.parametrize(
    ("settings", "old", "new", "moved"),
    [
        (lambda value: {"url": URL, "headers": {"Authorization": f"Bearer {value}"}}, OLD, NEW, False),
        (lambda value: {"url": f"{URL}?api_key={value}"}, OLD, NEW, False),
        (lambda value: {"command": ["db", "--token", value]}, OLD, NEW, False),
        (lambda value: {"command": ["db"], "env": {"DB": f"postgres://me:{value}@staging/db"}}, "old", "new", False),
        (lambda value: {"url": URL, "max_concurrency": value}, 1, 2, False),
        (lambda value: {"url": URL, "headers": {"Authorization": f"Bearer sk_{value}_{OLD}"}}, "test", "live", True),
        (lambda value: {"url": URL, "headers": {"X-Environment": value}}, "a", "b", True),
        (lambda value: {"command": ["db"], "env": {"DB": f"postgres://me:{OLD}@{value}/db"}}, "a", "b", True),
        (lambda value: {"command": ["jira"], "env": {"JIRA_PROJECT_KEY": value}}, "SANDBOX", "PLATFORM", True),
        (lambda value: {"command": ["db"], "env": {"PGPASSWORD": value}}, "old", "new", False),
        (lambda value: {"command": ["db"], "env": {"AWS_ACCESS_KEY_ID": value}}, "AKIAOLD", "AKIANEW", False),
        (lambda value: {"command": ["db"], "env": {"API_TOKEN_2": value}}, OLD, NEW, False),
        (lambda value: {"command": ["db"], "env": {"KEYCLOAK_URL": f"https://{value}.example"}}, "a", "b", True),
        (lambda value: {"command": ["db"], "env": {"AUTH0_DOMAIN": f"{value}.example"}}, OLD, NEW, True),
        (lambda value: {"command": ["db"], "env": {"SECRET_PROJECT": value}}, "a", "b", True),
        (lambda value: {"command": ["db"], "env": {"APPLICATION_CREDENTIALS": value}}, "/a.json", "/b.json", True),
        (lambda value: {"command": ["db", "--keyspace", value]}, "a", "b", True),
        (lambda value: {"command": ["files", "--no-auth", value]}, "/a", "/b", True),
        (lambda value: {"url": URL, "headers": {"X-Auth-Project": value}}, "a", "b", True),
        (lambda value: {"command": ["files", value]}, "/a", "/b", True),
        (lambda value: {"command": ["git"], "cwd": value}, "/a", "/b", True),
        (lambda value: {"openapi": "shop.yaml", "base_url": f"https://{value}.example"}, "a", "b", True),
    ],
)
def test_replacing_a_credential_is_not_a_move_and_any_other_change_of_address_is(settings, old, new, moved):
    before, after = (destination_of(Upstream(**settings(value))) for value in (old, new))
    assert (before != after) == moved
