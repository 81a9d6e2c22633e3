"""What the Agent Center says of agents and runs is so, and is in people's words."""

import re
from datetime import datetime

from sayso.apps.runs import script
from sayso.apps.runs.tables import RunStep
from sayso.base.clock import now
from tests.support.agents import USUAL, create, hosted, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import MODEL, calls
from tests.support.people import body, refusal

EMAIL = {"to": "a@example.com", "subject": "Hi", "body": "Hello."}
GONE = "6f1c1c0e-8a52-4b0e-9d55-0d3b6f0f3a11"


def found(person, **filters):
    return [one["name"] for one in body(person.get("/v1/agents", params=filters))["items"]]


def test_a_run_counts_the_calls_that_were_not_done_and_lists_those_that_were_not_granted(admin, model, ledger):
    model.script = [
        [calls("wipe", table="all"), calls("add_note", text="Looked.", confidence=1)],
        calls("no_such_tool"),
        [calls("refund", order="A", amount=60_000), calls("send_email", **EMAIL)],
        "All done.",
    ]
    run = start(admin, hosted(admin, permissions=["ledger.add_note", "ledger.refund", "ledger.send_email"]))
    admin.reject(waiting_call(admin, run))
    trace = run_until(admin, run, "completed")
    made = [(step["tool"], step["executionStatus"], step["notGranted"]) for step in trace["steps"] if step["tool"]]
    assert made == [
        ("wipe", None, True),
        ("add_note", "executed", False),
        ("no_such_tool", None, True),
        ("refund", "denied", False),
        ("send_email", "rejected", False),
    ]
    assert trace["steps"][0]["arguments"] == {"table": "all"}
    assert trace["callsNotDone"] == body(admin.get("/v1/agents/center"))["recentRuns"][0]["callsNotDone"] == 4
    assert [name for name, _ in ledger.effects] == ["add_note"]


@on_one_store
def test_a_run_that_fails_on_a_tool_that_it_lacks_says_so_and_lists_each_try(admin, model):
    model.script = [calls("wipe")]
    trace = run_until(admin, start(admin, hosted(admin, permissions=["ledger.echo"])), "failed")
    assert "kept asking for a tool that the agent does not have" in trace["error"]
    assert [step["tool"] for step in trace["steps"] if step["notGranted"]] == ["wipe"] * len(model.requests)


def test_a_rule_based_agent_accounts_for_its_calls_by_how_they_ended():
    def step(tool, result, action_id=None):
        return RunStep(tool=tool, result=result, action_id=action_id, is_error=False)

    steps = [
        step("list_loans", {"status": "open"}),
        step("send", {"actionId": "1", "status": "rejected"}, "1"),
        step("send", {"notice": "A session ended.", "result": {"actionId": "2", "status": "denied"}}, "2"),
        step("flag", {"status": "flagged"}, "3"),
    ]
    assert list(script.account_of(steps)) == [
        "Done: list_loans (1), flag (1).",
        "Rejected: send (1).",
        "Denied: send (1).",
    ]


def test_an_agent_says_what_keeps_it_from_working(sayso, admin, model):
    def obstacle(agent):
        return body(admin.get(f"/v1/agents/{agent['id']}"))["obstacle"]

    external, runner = create(admin), hosted(admin, "runner")
    assert (obstacle(external), obstacle(runner)) == ("no_token", None)
    assert (found(admin, obstacle="no_token"), found(admin, obstacle="none")) == (["clerk"], ["runner"])
    token = body(admin.post("/v1/tokens", json={"name": "clerk", "role": "agent"}))
    assert obstacle(external) is None
    admin.delete(f"/v1/tokens/{token['id']}").raise_for_status()
    assert obstacle(external) == "no_token"

    model.script = [calls("send_email", **EMAIL)]
    waiting_call(admin, run := start(admin, runner))
    body(admin.post(f"/v1/runs/{run['id']}/pause"))
    assert obstacle(runner) == "run_paused"
    body(admin.post("/v1/stops", json={"agent": "runner"}))
    assert obstacle(runner) == "stopped"
    body(admin.patch(f"/v1/agents/{runner['id']}", json={"status": "archived"}))
    assert "Restore and resume the agent" in refusal(admin.post(f"/v1/runs/{run['id']}/resume"), 409)
    body(admin.post(f"/v1/runs/{run['id']}/stop"))


@on_one_store
def test_agents_are_found_by_their_workspaces_and_teams_whatever_the_accents(admin):
    workspace = body(admin.post("/v1/workspaces", json={"name": "Crédit Łódź"}))["id"]
    team = body(admin.post("/v1/teams", json={"name": "Zurich"}))["id"]
    create(admin, "Émile", workspaceIds=[workspace]), create(admin, "Fred", teamId=team)
    assert found(admin, q="credit lodz") == found(admin, q="EMILE") == ["Émile"]
    assert found(admin, q="zürich") == ["Fred"]
    assert found(admin, owner="Admin") == ["Émile", "Fred"]


@on_one_store
def test_a_schedule_is_given_in_words_with_its_next_run(admin):
    def words(**schedule):
        return body(admin.post("/v1/agents/schedule-preview", json=schedule))["inWords"]

    assert words(cron="0 7 * * mon-fri", timeZone="Europe/Paris") == "At 07:00 on Monday through Friday (Europe/Paris)"
    assert [words(everySeconds=seconds) for seconds in (3600, 5400)] == ["Every hour", "Every 90 minutes"]
    agent = hosted(admin, schedule={"cron": "0 7 29 2 *", "timeZone": "Asia/Tokyo"})
    due = datetime.fromisoformat(agent["nextRunAt"])
    assert (due.month, due.day, due.hour, due > now()) == (2, 28, 22, True)
    assert body(admin.post(f"/v1/agents/{agent['id']}/pause"))["nextRunAt"] is None


@on_one_store
def test_no_refusal_quotes_a_regular_expression_an_id_or_a_request(admin, ledger):
    bare = body(admin.post("/v1/personas", json={"name": "Bare", "prompt": "Hello.", "model": MODEL}))["id"]
    agent = USUAL | {"name": "clerk"}
    refused = [
        ("agents", agent | {"model": "Claude Sonnet"}, "a colon and the model's name"),
        ("agents", agent | {"model": MODEL, "schedule": {"cron": "0 7 * * *", "timeZone": "paris"}}, "Europe/Paris"),
        ("agents", agent | {"skillIds": [GONE]}, "no such skill"),
        ("agents", {"name": "clerk"}, "saved as a draft"),
        ("skills", {"name": "A\tB", "instructions": "Be brief."}, "a tab or a line break"),
        ("upstreams", {"name": "my server", "url": ledger.url}, "letters, digits"),
        ("upstreams", {"name": "more", "url": ledger.url, "prefix": "a b"}, "letters, digits"),
        ("runs", {"personaId": bare}, "Bare needs at least one tool"),
        ("runs/estimate", {"personaId": bare}, "Bare needs at least one tool"),
    ]
    said = [(refusal(admin.post(f"/v1/{path}", json=given), 422), expected) for path, given, expected in refused]
    said += [(refusal(admin.get(f"/v1/{path}/{GONE}"), 404), "no such") for path in ("agents", "runs", "teams")]
    for words, expected in said:
        assert expected in words
        assert not re.search(rf"[`^$]|pattern|{GONE}", words), words
