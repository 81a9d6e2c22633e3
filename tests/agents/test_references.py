"""A change says what it affects, and then carries its references along or is refused."""

from tests.support.agents import USUAL, create, hosted, make, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import MODEL, calls
from tests.support.people import body, refusal, text_of
from tests.support.rows import stored
from tests.support.waiting import eventually

EMAIL = {"to": "a@example.com", "subject": "Hi", "body": "Hello."}


def change(person, agent, **changes):
    return body(person.patch(f"/v1/agents/{agent['id']}", json=changes))


def uses(person, path):
    found = body(person.get(f"/v1/{path}/uses"))
    return found | {"items": [(use["kind"], use["name"], use["blocks"]) for use in found["items"]]}


def test_a_deleted_workspace_leaves_its_runs_to_its_members_and_takes_its_notes_only_if_told_to(sayso, reviewer, model):
    model.script = [calls("send_email", **EMAIL), "Done."]
    east, west = make(reviewer, "workspaces", "East"), make(reviewer, "workspaces", "West", members=["outsider"])
    agent = hosted(reviewer, workspaceIds=[east, west], type="workspace", permissions=["ledger.send_email"])
    run = start(reviewer, agent, workspaceId=east)
    waiting_call(reviewer, run)
    body(reviewer.post("/v1/memory", json={"text": "The rate is 5.", "scope": "workspace", "ownerId": east}))

    found = uses(reviewer, f"workspaces/{east}")
    assert (found["items"], found["notes"], found["runs"]) == ([("agent", "clerk", True)], 1, 1)
    assert "clerk" in refusal(reviewer.delete(f"/v1/workspaces/{east}"), 409)
    change(reviewer, agent, workspaceIds=[west])
    assert "has notes" in refusal(reviewer.delete(f"/v1/workspaces/{east}"), 409)
    assert reviewer.delete(f"/v1/workspaces/{east}", params={"withNotes": True}).status_code == 204

    assert "The rate is 5." not in stored(sayso.db)
    assert [one["id"] for one in body(reviewer.get(f"/v1/agents/{agent['id']}/traces"))["items"]] == [run["id"]]
    refusal(sayso.reviewer("outsider").get(f"/v1/runs/{run['id']}"), 403)
    assert body(reviewer.post(f"/v1/runs/{run['id']}/stop"))["status"] == "stopped"
    refusal(reviewer.patch(f"/v1/agents/{agent['id']}", json={"workspaceIds": [east]}), 422)
    assert make(reviewer, "workspaces", "East") != east


def test_a_team_keeps_its_items_through_a_new_name_and_is_not_deleted_from_under_them(sayso, admin, agent, reviewer):
    sayso.use_policy(EMAIL={"reviewers": ["credit"]})
    team = f"teams/{make(admin, 'teams', 'Credit', members=['reviewer'])}"
    item, renamed = agent.propose("EMAIL", EMAIL), {"name": "Risk", "members": ["reviewer"]}
    assert uses(admin, team)["items"] == [("policy", "the reviewers of Email", True), ("item", "Email", True)]
    assert "the reviewers of Email" in refusal(admin.put(f"/v1/{team}", json=renamed), 409)
    assert "the reviewers of Email" in refusal(admin.delete(f"/v1/{team}"), 409)
    assert body(admin.put(f"/v1/{team}", json=renamed | {"name": "CREDIT"}))["name"] == "CREDIT"

    sayso.use_policy(EMAIL={"reviewers": ["credit", "Risk"]})
    body(admin.put(f"/v1/{team}", json=renamed))
    assert [one["reviewers"] for one in reviewer.inbox(view="teams")] == [["Risk"]]
    sayso.use_policy()
    assert "Decide the items" in refusal(admin.delete(f"/v1/{team}"), 409)
    assert reviewer.approve(item["id"])["executionStatus"] == "executed"
    assert admin.delete(f"/v1/{team}").status_code == 204


@on_one_store
def test_every_place_where_the_policy_names_a_team_is_found(sayso, admin):
    rule = {"when": "args.amount > 5", "reviewers": ["Credit"]}
    types = {"REFUND": {"rules": [rule]}, "EMAIL": {"escalate": {"after": "1h", "to": ["Credit"]}}}
    sayso.use_policy(playbooks={"notes": {"NOTE": {"reviewers": ["Credit"]}}}, **types)
    found = uses(admin, f"teams/{make(admin, 'teams', 'Credit')}")["items"]
    assert [name for _, name, _ in found] == ["the escalation of Email", "a rule of Refund", "the playbook notes"]


@on_one_store
def test_a_template_does_without_whatever_is_deleted(admin):
    made = {
        "skills": make(admin, "skills", "Tone", instructions="Be brief."),
        "personas": make(admin, "personas", "Clerk", prompt="Be careful."),
        "teams": make(admin, "teams", "Credit"),
        "workspaces": make(admin, "workspaces", "East"),
    }
    refers = {"skillIds": [made["skills"]], "personaId": made["personas"], "teamId": made["teams"]}
    refers |= {
        "workspaceIds": [made["workspaces"]],
        "schedule": {"cron": "0 7 29 2 *", "workspaceId": made["workspaces"]},
    }
    template = make(admin, "templates", "Usual", agent=USUAL | refers | {"model": MODEL})
    for shelf, id in made.items():
        assert uses(admin, f"{shelf}/{id}")["items"] == [("template", "Usual", False)]
        assert admin.delete(f"/v1/{shelf}/{id}").status_code == 204

    shown = body(admin.get(f"/v1/templates/{template}"))["agent"]
    assert not any(id in str(shown) for id in made.values())
    assert body(admin.post("/v1/agents", json={"name": "new", "templateId": template}))["goal"] == USUAL["goal"]
    said = refusal(admin.post("/v1/templates", json={"name": "Late", "agent": {"skillIds": [made["skills"]]}}), 422)
    assert said == "There is no such skill. It may have been deleted."


@on_one_store
def test_only_a_hosted_agent_stands_in_the_way_of_deleting_its_persona(reviewer):
    persona = make(reviewer, "personas", "Clerk", prompt="Be careful.")
    draft = hosted(reviewer, personaId=persona, status="draft")
    refusal(reviewer.delete(f"/v1/personas/{persona}"), 409)
    change(reviewer, draft, hosting="external", model=None, status="idle")
    assert reviewer.delete(f"/v1/personas/{persona}").status_code == 204
    assert change(reviewer, draft, goal="Another.")["personaId"] is None


@on_one_store
def test_a_member_matches_in_any_letter_case_unless_that_is_someone_elses_name(sayso, admin, reviewer):
    workspace = make(admin, "workspaces", "East", members=["Reviewer"])
    agent = create(admin, type="workspace", workspaceIds=[workspace])
    assert body(reviewer.get(f"/v1/agents/{agent['id']}"))["canUse"]
    assert body(sayso.reviewer("Reviewer").get(f"/v1/agents/{agent['id']}"))["canUse"]
    assert not body(reviewer.get(f"/v1/agents/{agent['id']}"))["canUse"]


@on_one_store
def test_a_server_is_refused_for_a_name_that_is_taken_be_it_its_own_or_a_tools(admin, agent, ledger):
    said = refusal(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url}), 409)
    assert "those of ledger" in said
    assert "such as more_." in said
    added = body(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "more_"}))
    again = admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "other_"})
    assert "already a server named more" in refusal(again, 409)
    refusal(admin.patch(f"/v1/upstreams/{added['name']}", json={"prefix": ""}), 409)
    assert {"echo", "more_echo"} <= set(agent.tools())
    assert admin.delete(f"/v1/upstreams/{added['name']}").status_code == 204


@on_one_store
def test_a_name_that_comes_to_be_shared_is_withheld_only_from_agents_that_have_both(sayso, admin, ledger, other_ledger):
    tools, other_ledger.tools = other_ledger.tools, {}
    added = body(admin.post("/v1/upstreams", json={"name": "more", "url": other_ledger.url}))["name"]
    other_ledger.tools = {"add_note": tools["add_note"]}
    create(admin), create(admin, "other", mcpIds=[added])
    both = create(admin, "both", mcpIds=["ledger", added])
    eventually(lambda: body(admin.get(f"/v1/agents/{both['id']}/access"))["withheld"] == ["add_note"])
    assert [one["sharedNames"] for one in body(admin.get("/v1/upstreams"))["items"]] == [["add_note"]] * 2

    clerk = sayso.agent("clerk")
    assert "add_note" in clerk.tools()
    assert not clerk.call("add_note", {"text": "One.", "confidence": 1}).is_error
    by_rest = {"tool": "add_note", "arguments": {"text": "Two."}, "confidence": 1}
    assert body(clerk.post("/v1/actions", json=by_rest))["tool"] == "ledger.add_note"
    assert body(sayso.agent("other").post("/v1/actions", json=by_rest))["tool"] == f"{added}.add_note"
    assert "each have a tool" in text_of(sayso.agent("both").call("add_note", {"text": "Three."}))
    assert (len(ledger.effects), other_ledger.effects) == (2, [])
    assert admin.delete(f"/v1/upstreams/{added}").status_code == 204


@on_one_store
def test_an_edited_server_keeps_its_agents_and_neither_headers_nor_approvals_follow_it(
    sayso, admin, ledger, other_ledger
):
    given = {"name": "more", "url": ledger.url, "prefix": "more_", "headers": {"Authorization": "Bearer first-secret"}}
    added = body(admin.post("/v1/upstreams", json=given))
    path, _ = f"/v1/upstreams/{added['name']}", create(admin, mcpIds=[added["name"]])
    clerk = sayso.agent("clerk")
    edited = body(admin.patch(path, json={"prefix": "new_"}))
    assert (edited["name"], edited["title"]) == (added["name"], "more")
    assert not clerk.call("new_list_refunds", {"order": "A"}).is_error
    assert ledger.call_headers[-1]["authorization"] == "Bearer first-secret"
    waiting = clerk.verdict("new_wipe")["actionId"]

    assert "not sent to a new address" in refusal(admin.patch(path, json={"url": other_ledger.url}), 422)
    assert other_ledger.headers == []
    refusal(sayso.reviewer().patch(path, json={"prefix": "x_"}), 403)
    refusal(admin.patch("/v1/upstreams/ledger", json={"prefix": "x_"}), 404)
    body(admin.patch(path, json={"url": other_ledger.url, "headers": {"Authorization": "Bearer second-secret"}}))
    assert not clerk.call("new_list_refunds", {"order": "A"}).is_error
    assert {one["authorization"] for one in other_ledger.headers} == {"Bearer second-secret"}
    assert "second-secret" not in stored(sayso.db)
    assert admin.approve(waiting)["executionStatus"] == "pending_approval"
    assert ledger.effects == other_ledger.effects == []
    assert admin.delete(path).status_code == 204


def test_a_removed_server_is_taken_from_all_that_had_it(sayso, admin, reviewer, ledger):
    name = body(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "more_"}))["name"]
    tools = {"mcpIds": ["ledger", name], "permissions": ["ledger.echo", f"{name}.wipe"]}
    agent, persona = create(reviewer, **tools), make(admin, "personas", "Clerk", prompt="Be careful.", **tools)
    template = make(admin, "templates", "Usual", agent=USUAL | tools)
    sayso.agent().verdict("more_wipe")
    found = uses(admin, f"upstreams/{name}")
    assert ({name for _, name, _ in found["items"]}, found["waiting"]) == ({"clerk", "agent", "Clerk", "Usual"}, 1)

    assert admin.delete(f"/v1/upstreams/{name}").status_code == 204
    for path in (f"agents/{agent['id']}", f"personas/{persona}", f"templates/{template}"):
        left = admin.get(f"/v1/{path}").text
        assert name not in left
        assert "ledger.echo" in left
    assert admin.action(agent["accessRequestId"])["executionStatus"] == "cancelled"


@on_one_store
def test_a_persona_is_launched_again_whatever_was_edited_of_its_agent(reviewer, model):
    model.script = ["Hello."]
    tools = {"mcpIds": ["ledger"], "permissions": ["ledger.echo"]}
    asked = {"personaId": make(reviewer, "personas", "Greeter", prompt="Greet.", model=MODEL, **tools)}

    def launched():
        return {"id": run_until(reviewer, body(reviewer.post("/v1/runs", json=asked)), "completed")["agentId"]}

    first = launched()
    name = change(reviewer, first, goal="Greet them warmly.")["name"]
    assert body(reviewer.post("/v1/runs/estimate", json=asked))["agentId"] == first["id"]
    assert launched() == first
    change(reviewer, first, name="Mine now")
    create(reviewer, name)
    assert launched() != first


def test_a_waiting_request_follows_the_agents_edits_and_loses_only_what_is_taken_back(admin, reviewer):
    agent = create(reviewer, autonomyLevel="high", permissions=["ledger.echo"])
    first = agent["accessRequestId"]
    assert change(reviewer, agent, goal="Another.", name="renamed")["accessRequestId"] == first

    wider = change(reviewer, agent, permissions=["ledger.wipe"], memoryScopes=["personal", "organization"])
    assert wider["accessRequest"]["asksFor"] == [
        "high autonomy",
        "the organization's memory",
        "tier 3 calls of ledger.wipe",
    ]
    assert "a new request takes its place" in admin.events(first)[-1]["data"]["reason"]
    refusal(admin.decide(first, status="approved"), 409)
    change(reviewer, agent, memoryScopes=["personal"])
    last = change(admin, agent, shadow=True)["accessRequestId"]
    assert [(one["id"], one["agent"]) for one in admin.inbox(status="pending")] == [(last, "reviewer")]

    assert admin.approve(last)["executionStatus"] == "executed"
    now = body(reviewer.get(f"/v1/agents/{agent['id']}"))
    assert (now["autonomyLevel"], now["memoryScopes"], now["tier3Tools"]) == ("high", ["personal"], ["ledger.wipe"])
    assert now["accessRequest"] is None


@on_one_store
def test_a_rejected_request_stays_on_the_agent_until_it_is_asked_for_again(admin, reviewer):
    agent = create(reviewer, autonomyLevel="high", permissions=["ledger.echo"])
    admin.reject(agent["accessRequestId"], note="Too early.")
    after = change(reviewer, agent, shadow=True)
    told = [after["accessRequest"][field] for field in ("executionStatus", "asksFor", "decidedBy", "note")]
    assert (after["accessRequestId"], told) == (None, ["rejected", ["high autonomy"], "admin", "Too early."])
    assert change(reviewer, agent, autonomyLevel="high")["accessRequestId"]
    assert change(reviewer, agent, autonomyLevel="medium")["accessRequest"] is None
    assert admin.inbox(status="pending") == []


@on_one_store
def test_scheduled_runs_stay_in_their_workspace_and_a_draft_may_lack_one(reviewer):
    east, west, north = (make(reviewer, "workspaces", name) for name in ("East", "West", "North"))
    draft = hosted(reviewer, status="draft", workspaceIds=[east], schedule={"cron": "0 7 29 2 *"})
    assert change(reviewer, draft, workspaceIds=[west, east])["schedule"]["workspaceId"] == east
    assert change(reviewer, draft, workspaceIds=[west, north])["missing"] == ["a workspace for its scheduled runs"]
    assert "for its scheduled runs" in refusal(
        reviewer.patch(f"/v1/agents/{draft['id']}", json={"status": "idle"}), 422
    )
    assert change(reviewer, draft, workspaceIds=[north])["missing"] == []
