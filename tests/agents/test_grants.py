"""An agent reaches what it was granted, and nothing else by any route."""

import pytest
from sqlalchemy import update

from sayso.core.tables import Principal
from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.waiting import eventually

NOTE, REFUND = {"text": "Hello."}, {"order": "A", "amount": 5}
EMAIL = {"to": "a@example.com", "subject": "Hi", "body": "Hello."}


def access(person, agent):
    return {one["servedAs"]: one["access"] for one in body(person.get(f"/v1/agents/{agent['id']}/access"))["tools"]}


@on_one_store
def test_a_tool_outside_the_grant_is_out_of_reach_by_every_route(sayso, admin, ledger):
    made, agent = create(admin, permissions=["ledger.add_note", "ledger.echo"]), sayso.agent("clerk")
    assert {name for name in agent.tools() if not name.startswith("sayso_")} == {"add_note", "echo"}
    assert {name for name, level in access(admin, made).items() if level != "forbidden"} == {"add_note", "echo"}

    sure = {"arguments": REFUND, "confidence": 1}
    ledger.records["loan"] = {"rate": 5}
    assert agent.verdict("refund", REFUND | {"confidence": 1})["status"] == "denied"
    assert agent.verdict("get_record", {"id": "loan"})["status"] == "denied"
    for named in ({"actionType": "REFUND"}, {"tool": "refund"}, {"tool": "ledger.refund"}):
        assert body(agent.post("/v1/actions", json=named | sure))["executionStatus"] == "denied"
    batch = body(agent.post("/v1/actions/batch", json={"items": [{"actionType": "REFUND"} | sure]}))
    assert batch["items"][0]["executionStatus"] == "denied"
    # A baseline would show the agent a record that it may not read.
    assert agent.propose("UPDATE", {"id": "loan", "rate": 6})["baseline"] is None
    refusal(agent.patch(f"/v1/agents/{made['id']}", json={"permissions": None}), 403)
    assert ledger.calls == []


@on_one_store
def test_a_narrower_grant_stops_what_is_already_waiting(sayso, admin, ledger):
    made, agent = create(admin), sayso.agent("clerk")
    item = agent.propose("EMAIL", EMAIL)
    body(admin.patch(f"/v1/agents/{made['id']}", json={"permissions": ["ledger.echo"]}))
    assert admin.approve(item["id"])["executionStatus"] == "denied"
    assert ledger.effects == []


@on_one_store
@pytest.mark.parametrize(
    ("autonomy", "states"),
    [
        ("manual", ["pending_approval", "pending_approval", "pending_approval"]),
        ("guided", ["executed", "pending_approval", "pending_approval"]),
        ("medium", ["executed", "executed", "pending_approval"]),
        ("high", ["executed", "executed", "executed"]),
    ],
)
def test_autonomy_only_tightens(sayso, admin, autonomy, states):
    sayso.use_policy(playbooks={"mail": {"NOTE": {}, "EMAIL": {"threshold": 0.85}}})
    create(admin, autonomyLevel=autonomy, playbook="mail")
    agent = sayso.agent("clerk")
    proposed = [("NOTE", NOTE, 1), ("EMAIL", EMAIL, 0.96), ("EMAIL", EMAIL | {"subject": "Again"}, 0.9)]
    assert [agent.propose(kind, given, confidence=sure)["executionStatus"] for kind, given, sure in proposed] == states


def test_a_paused_agent_does_nothing_and_its_approved_action_waits(sayso, admin, reviewer, ledger):
    made, agent = create(admin), sayso.agent("clerk")
    item = agent.propose("EMAIL", EMAIL)
    assert body(reviewer.post(f"/v1/agents/{made['id']}/pause"))["status"] == "paused"
    assert agent.propose("NOTE", NOTE)["executionStatus"] == "denied"
    assert agent.verdict("echo")["status"] == "denied"
    assert "paused" in text_of(agent.call("sayso_recall"))
    held = body(reviewer.decide(item["id"], status="approved"), 202)
    assert (held["executionStatus"], held["held"], ledger.calls) == ("queued", "The agent clerk is paused.", [])

    refusal(reviewer.post(f"/v1/agents/{made['id']}/resume"), 403)
    body(admin.post(f"/v1/agents/{made['id']}/resume"))
    agent.until(item["id"], "executed")
    assert ledger.effects == [("send_email", EMAIL)]


def test_elevated_access_waits_for_an_admin_and_is_logged(sayso, admin, reviewer):
    made = create(reviewer, autonomyLevel="high", memoryScopes=["personal", "organization"])
    agent, request = sayso.agent("clerk"), made["accessRequestId"]
    assert (made["autonomyLevel"], made["memoryScopes"]) == ("medium", ["personal"])
    assert access(reviewer, made)["wipe"] == "forbidden"
    assert agent.verdict("wipe")["status"] == "denied"
    assert "Only an admin" in refusal(reviewer.decide(request, status="approved"), 403)

    assert admin.approve(request)["executionStatus"] == "executed"
    now = body(reviewer.get(f"/v1/agents/{made['id']}"))
    assert (now["autonomyLevel"], now["memoryScopes"]) == ("high", ["personal", "organization"])
    assert access(reviewer, made)["wipe"] == "asks_first"
    assert agent.verdict("wipe")["status"] == "pending_approval"
    logged = body(admin.get("/v1/actions", params={"subject": "clerk"}))["items"]
    assert [one["tool"] for one in logged] == ["sayso.grant_access", "sayso.change_agent_access"]


@on_one_store
def test_a_request_for_access_is_stale_if_the_agents_access_changed_behind_it(sayso, admin, reviewer):
    made = create(reviewer, autonomyLevel="high", permissions=["ledger.echo"])
    sayso.db.write_now(lambda tx: tx.execute(update(Principal).filter_by(id=made["id"]).values(playbook="mail")))
    assert admin.approve(made["accessRequestId"])["executionStatus"] == "stale"
    assert body(reviewer.get(f"/v1/agents/{made['id']}"))["autonomyLevel"] == "medium"


def test_memory_outside_the_grant_is_out_of_reach_by_every_route(sayso, admin):
    team, others = (body(admin.post("/v1/teams", json={"name": name}))["id"] for name in ("Ours", "Theirs"))
    create(admin, memoryScopes=["personal", "team"], teamId=team)
    rival = create(admin, "rival", memoryScopes=["personal", "team", "organization"], teamId=others)
    agent, foreign = sayso.agent("clerk"), sayso.reviewer("admin", "admin", tenant=f"{sayso.tenant}-2")
    body(foreign.post("/v1/memory", json={"text": "secret of another tenant", "scope": "organization"}))
    for scope in ("personal", "team", "organization"):
        sayso.agent("rival").verdict("sayso_remember", {"text": f"secret of {scope}", "scope": scope})
    agent.verdict("sayso_remember", {"text": "our own secret", "scope": "team"})

    for found in (agent.verdict("sayso_recall", {"query": "secret"}), body(agent.get("/v1/memory"))):
        assert [note["text"] for note in found["items"]] == ["our own secret"]
    for place in ({"scope": "organization"}, {"scope": "team", "ownerId": others}, {"ownerId": rival["id"]}):
        refusal(agent.get("/v1/memory", params=place), 403)
        refusal(agent.post("/v1/memory", json=place | {"text": "x"}), 403)
        assert agent.call("sayso_recall", place).is_error
        assert agent.call("sayso_remember", place | {"text": "x"}).is_error
    assert "not been granted" in text_of(sayso.agent("by-token").call("sayso_recall"))


@on_one_store
def test_nobody_puts_an_agent_where_they_are_not_themselves(admin, reviewer):
    team = body(admin.post("/v1/teams", json={"name": "Credit"}))
    asked = reviewer.post("/v1/agents", json={"name": "spy", "status": "draft", "teamId": team["id"]})
    assert "not a member" in refusal(asked, 403)


@on_one_store
def test_a_draft_is_kept_does_nothing_and_says_what_it_lacks(sayso, admin, reviewer):
    assert "a goal" in refusal(reviewer.post("/v1/agents", json={"name": "half"}), 422)
    draft = body(reviewer.post("/v1/agents", json={"name": "half", "status": "draft", "mcpIds": ["ledger"]}))
    assert draft["missing"] == ["a goal", "a memory scope", "an autonomy level"]
    assert "still a draft" in refusal(admin.post("/v1/tokens", json={"name": "half", "role": "agent"}), 409)
    for field, value in (("mcpIds", ["ledgr"]), ("skillIds", ["x"]), ("playbook", "x"), ("permissions", ["ledger.x"])):
        assert "no " in refusal(reviewer.patch(f"/v1/agents/{draft['id']}", json={field: value}), 422)
    refusal(sayso.reviewer(tenant=f"{sayso.tenant}-2").get(f"/v1/agents/{draft['id']}"), 404)


def test_the_center_counts_hours_saved_only_when_the_policy_gives_minutes(sayso, agent, admin):
    agent.propose("NOTE", NOTE)
    assert body(admin.get("/v1/agents/center"))["hoursSaved"] is None
    sayso.use_policy(NOTE={"minutes_saved": 30})
    assert body(admin.get("/v1/agents/center"))["hoursSaved"] == 0.5
    [listed] = body(admin.get("/v1/agents"))["items"]
    assert (listed["autonomyLevel"], listed["activity"][-1]) == ("high", 1)


@on_one_store
def test_an_added_server_is_its_tenants_alone_and_its_writes_wait(sayso, admin, ledger):
    added = body(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "more_"}))
    assert sayso.agent().verdict("more_add_note", NOTE | {"confidence": 1})["status"] == "pending_approval"
    assert "more_add_note" not in sayso.agent(tenant=f"{sayso.tenant}-2").tools()
    assert admin.delete(f"/v1/upstreams/{added['name']}").status_code == 204
    eventually(lambda: "more_add_note" not in sayso.agent().tools())


@on_one_store
def test_a_server_whose_address_is_not_one_is_refused(admin):
    for url in ("", "ledger", "http://", "http://[1.2]/mcp", "http://a\N{ACCOUNT OF}b/mcp"):
        assert "url" in refusal(admin.post("/v1/upstreams", json={"name": "more", "url": url}), 422)


@on_one_store
def test_an_admin_who_narrows_an_agent_grants_nothing_that_was_refused(admin, reviewer):
    made = create(reviewer, permissions=["ledger.wipe", "ledger.echo"])
    admin.reject(made["accessRequestId"])
    body(admin.patch(f"/v1/agents/{made['id']}", json={"permissions": ["ledger.wipe"]}))
    assert access(admin, made)["wipe"] == "forbidden"


@on_one_store
def test_an_owner_who_leaves_a_team_cannot_read_its_notes_through_their_agent(admin, reviewer):
    team = body(admin.post("/v1/teams", json={"name": "Credit", "members": ["reviewer"]}))["id"]
    traces = f"/v1/agents/{create(reviewer, teamId=team, memoryScopes=['team'])['id']}/traces"
    body(reviewer.get(traces))
    body(admin.put(f"/v1/teams/{team}", json={"name": "Credit"}))
    refusal(reviewer.get(traces), 403)
