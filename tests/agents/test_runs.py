"""Hosted runs, with the real Anthropic client in front of a scripted endpoint."""

import json
from datetime import timedelta

import pytest
from temporalio.client import ScheduleOverlapPolicy

from sayso.base.clock import now
from tests.support.agents import hosted, run_until, start, waiting_call
from tests.support.marks import on_one_store
from tests.support.model import MODEL, calls
from tests.support.people import body, refusal
from tests.support.rows import stored
from tests.support.waiting import eventually

EMAIL = {"to": "a@example.com", "subject": "Closing", "body": "It is on Friday."}


def test_a_run_waits_for_the_verdict_and_goes_on_with_the_edit(sayso, admin, model, ledger):
    ledger.records["loan"] = {"closing": "Friday"}
    model.script = [
        [calls("get_record", id="loan"), calls("add_note", text="Looked.", confidence=0.9)],
        calls("send_email", **EMAIL, confidence=0.5, reasoning="They asked."),
        "The mail went out.",
    ]
    skill = body(admin.post("/v1/skills", json={"name": "Tone", "instructions": "Be brief."}))
    agent = hosted(admin, skillIds=[skill["id"]])
    run = start(admin, agent, task="Tell them the date.")
    item = waiting_call(admin, run)
    assert body(admin.get(f"/v1/agents/{agent['id']}"))["status"] == "waiting_for_approval"
    assert (len(model.requests), ledger.effects_of("send_email")) == (2, [])

    edited = EMAIL | {"body": "It is on Monday."}
    admin.approve(item, arguments=edited, note="The date moved.")
    trace = run_until(admin, run, "completed")
    assert ledger.effects == [("add_note", {"text": "Looked."}), ("send_email", edited)]
    verdict = json.loads(model.told()[-1])
    assert (verdict["status"], verdict["arguments"], verdict["note"]) == ("executed", edited, "The date moved.")
    assert "Be brief." in json.dumps(model.requests[0]["system"])

    assert [step["tool"] for step in trace["steps"]] == [None, "get_record", "add_note", None, "send_email", None]
    assert (trace["output"], trace["turns"], trace["inputTokens"]) == ("The mail went out.", 3, 3000)
    assert trace["cost"] == pytest.approx(3 * (1000 * 2 + 100 * 10) / 1e6)
    assert body(admin.get(f"/v1/agents/{agent['id']}/traces"))["items"] == [trace]
    after = body(admin.get(f"/v1/agents/{agent['id']}"))
    assert (after["status"], after["successRate"], after["lastRunAt"]) == ("completed", 1, trace["createdAt"])

    workflow = sayso.run(sayso.services.driver.client()).get_workflow_handle(f"run-{run['id']}")
    payloads = b"".join(event.SerializeToString() for event in sayso.run(workflow.fetch_history()).events)
    assert run["id"].encode() in payloads
    assert not any(word in payloads for word in (b"Friday", b"Monday", b"Tell them"))


@on_one_store
def test_a_rejection_reaches_the_model_with_its_reason(admin, model, ledger):
    model.script = [calls("send_email", **EMAIL), "It was not sent."]
    run = start(admin, hosted(admin))
    admin.reject(waiting_call(admin, run), note="Wrong borrower.")
    run_until(admin, run, "completed")
    assert "Wrong borrower." in model.told()[0]
    assert ledger.effects == []


@on_one_store
def test_a_model_is_offered_only_its_grant_and_cannot_call_past_it(admin, model, ledger):
    model.script = [calls("refund", order="A", amount=1, confidence=1), "Done."]
    run_until(admin, start(admin, hosted(admin, permissions=["ledger.add_note"])), "completed", "failed")
    assert [tool["name"] for tool in model.requests[0]["tools"] if "sayso_" not in tool["name"]] == ["add_note"]
    assert ledger.calls == []


@on_one_store
@pytest.mark.parametrize(
    ("limits", "why", "turns"),
    [({"steps": 2}, "2 model turns", 2), ({"cost": 0.01}, "$0.01", 4), ({"tokens": 1000}, "1,000 tokens", 1)],
)
def test_a_run_ends_at_its_limit(admin, model, limits, why, turns):
    model.script = [calls("echo")]
    trace = run_until(admin, start(admin, hosted(admin, limits=limits)), "failed")
    assert (trace["error"], len(model.requests)) == (f"The run reached its limit of {why}.", turns)


def test_a_paused_runs_call_is_held_until_it_is_resumed_and_a_stopped_one_withdraws_its_call(admin, model, ledger):
    model.script = [calls("send_email", **EMAIL), calls("refund", order="A", amount=1), "Done."]
    run = start(admin, hosted(admin))
    first = waiting_call(admin, run)
    assert body(admin.post(f"/v1/runs/{run['id']}/pause"))["status"] == "paused"
    held = body(admin.decide(first, status="approved"), 200, 202)
    assert (held["executionStatus"], held["held"], ledger.effects) == ("queued", "admin has paused its run.", [])
    assert (run_until(admin, run, "paused")["pausedBy"], len(model.requests)) == ("admin", 1)

    body(admin.post(f"/v1/runs/{run['id']}/resume"))
    second = eventually(lambda: (waiting := waiting_call(admin, run)) != first and waiting)
    assert body(admin.post(f"/v1/runs/{run['id']}/stop"))["status"] == "stopped"
    assert admin.action(second)["executionStatus"] == "cancelled"
    assert "already ended" in refusal(admin.post(f"/v1/runs/{run['id']}/resume"), 409)
    assert ledger.effects == [("send_email", EMAIL)]


@pytest.mark.parametrize(("verb", "state"), [("pause", "queued"), ("stop", "cancelled")])
def test_a_call_is_not_claimed_if_its_run_is_halted_during_the_pre_check(admin, model, ledger, verb, state):
    ledger.records["L-1"] = {"id": "L-1", "rate": 5}
    model.script = [calls("update_record", id="L-1", rate=6), "Done."]
    item = waiting_call(admin, run := start(admin, hosted(admin)))
    reading = ledger.next_call("get_record", hold="before")
    body(admin.decide(item, wait=0, status="approved"), 200, 202)
    reading.wait_until_reached()
    body(admin.post(f"/v1/runs/{run['id']}/{verb}"))
    reading.release()
    eventually(lambda: (seen := admin.action(item))["held"] or seen["executionStatus"] in ("executed", "cancelled"))
    assert (admin.action(item)["executionStatus"], ledger.effects) == (state, [])


@on_one_store
def test_a_call_that_arrives_as_its_run_is_stopped_is_not_sent(admin, model, ledger):
    ledger.records["L-1"] = {"id": "L-1", "rate": 5}
    model.script = [calls("update_record", id="L-1", rate=6, confidence=1), "Done."]
    baseline = ledger.next_call("get_record", hold="before")
    run = start(admin, hosted(admin))
    baseline.wait_until_reached()
    body(admin.post(f"/v1/runs/{run['id']}/stop"))
    baseline.release()
    [call] = eventually(lambda: body(admin.get("/v1/actions", params={"runId": run["id"]}))["items"])
    assert call["reason"]["code"] == "confident"
    assert (admin.until(call["id"], "cancelled", "executed")["executionStatus"], ledger.effects) == ("cancelled", [])


@on_one_store
def test_an_overloaded_provider_is_asked_again_and_a_refusal_ends_the_run(admin, model):
    model.script, agent = ["Done."], hosted(admin)
    model.statuses.append(529)
    assert run_until(admin, start(admin, agent), "completed", "failed")["output"] == "Done."
    model.statuses.append(401)
    assert "401" in run_until(admin, start(admin, agent), "failed")["error"]
    assert body(admin.get(f"/v1/agents/{agent['id']}"))["successRate"] == 0.5


@on_one_store
def test_a_model_with_no_key_says_what_is_missing(admin, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    assert "ANTHROPIC_API_KEY" in run_until(admin, start(admin, hosted(admin)), "failed")["error"]


@on_one_store
def test_a_schedule_fires_and_stops_when_its_agent_is_paused(sayso, admin, model):
    model.script = ["Nothing to do."]
    refused = admin.post("/v1/agents", json={"name": "x", "type": "autonomous", "model": "anthropic:x"})
    assert "a schedule or a webhook" in refusal(refused, 422)
    agent = hosted(admin, type="autonomous", schedule={"everySeconds": 1, "task": "Look around."})
    schedule = sayso.run(sayso.services.driver.client()).get_schedule_handle(f"agent-{agent['id']}")

    def traces():
        return body(admin.get(f"/v1/agents/{agent['id']}/traces", params={"limit": 50}))["items"]

    fired = eventually(lambda: [trace for trace in traces() if trace["status"] == "completed"])
    assert (fired[0]["trigger"], fired[0]["task"]) == ("schedule", "Look around.")
    body(admin.post(f"/v1/agents/{agent['id']}/pause"))
    before = len(traces())
    eventually(lambda: sayso.run(schedule.describe()).schedule.state.paused)
    # A firing that was already on its way when the agent was paused starts nothing either.
    ran = sayso.run(schedule.describe()).info.num_actions
    sayso.run(schedule.trigger(overlap=ScheduleOverlapPolicy.BUFFER_ALL))  # or one still running would drop it
    eventually(lambda: (info := sayso.run(schedule.describe()).info).num_actions > ran and not info.running_actions)
    assert len(traces()) == before

    body(admin.post(f"/v1/agents/{agent['id']}/resume"))
    eventually(lambda: len(traces()) > before)
    body(admin.patch(f"/v1/agents/{agent['id']}", json={"status": "archived"}))


@on_one_store
def test_a_webhook_starts_one_run_and_its_secret_opens_nothing_else(admin, model):
    model.script = ["Seen."]
    agent, other = (hosted(admin, name, type="autonomous", webhook=True) for name in ("one", "other"))
    hook = body(admin.post(f"/v1/agents/{agent['id']}/webhook-secret"))
    signed = {"Authorization": f"Bearer {hook['secret']}", "Idempotency-Key": "delivery-1"}
    runs = [body(admin.post(hook["path"], headers=signed, json={"loan": "L-7"}), 202) for _ in range(2)]
    assert runs[0] == runs[1]
    assert "L-7" in run_until(admin, runs[0], "completed")["task"]
    refusal(admin.post(hook["path"], json={}), 401)
    refusal(admin.post(f"/v1/agents/{other['id']}/webhook", headers=signed, json={}), 401)
    refusal(admin.get("/v1/actions", headers=signed), 401)


@on_one_store
def test_a_run_names_its_workspace_and_reaches_only_that_ones_memory(admin, model):
    east, west = (body(admin.post("/v1/workspaces", json={"name": name}))["id"] for name in ("East", "West"))
    for id, text in ((east, "The east rate is 5."), (west, "The west rate is 6.")):
        body(admin.post("/v1/memory", json={"text": text, "scope": "workspace", "ownerId": id}))
    agent = hosted(admin, type="workspace", workspaceIds=[east, west], memoryScopes=["workspace"])
    assert "several workspaces" in refusal(admin.post(f"/v1/agents/{agent['id']}/run"), 422)

    model.script = [[calls("sayso_recall", query="rate"), calls("sayso_recall", ownerId=west)], "Done."]
    run_until(admin, start(admin, agent, workspaceId=east), "completed")
    found, refused = model.told()
    assert [note["text"] for note in json.loads(found)["items"]] == ["The east rate is 5."]
    assert "no access" in refused


@on_one_store
def test_quick_launch_estimates_a_personas_task_and_then_runs_it(reviewer, model):
    model.script = ["Hello."]
    given = {"name": "Greeter", "prompt": "You greet people.", "mcpIds": ["ledger"], "permissions": ["ledger.echo"]}
    asked = {"personaId": body(reviewer.post("/v1/personas", json=given))["id"], "task": "Greet."}
    asked["model"] = MODEL
    estimate = body(reviewer.post("/v1/runs/estimate", json=asked))
    assert 0 < estimate["low"] < estimate["high"] <= estimate["limit"]
    assert body(reviewer.get("/v1/agents"))["total"] == 0
    assert run_until(reviewer, body(reviewer.post("/v1/runs", json=asked)), "completed")["output"] == "Hello."
    assert "You greet people." in json.dumps(model.requests[0]["system"])


@on_one_store
def test_quick_launch_uses_the_persona_as_it_is_now(reviewer, model):
    model.script = ["Hello."]
    given = {"name": "Greeter", "prompt": "You greet people.", "mcpIds": ["ledger"], "model": MODEL}
    persona = body(reviewer.post("/v1/personas", json=given))
    asked = {"personaId": persona["id"], "task": "Greet."}

    def offered():
        run_until(reviewer, body(reviewer.post("/v1/runs", json=asked)), "completed")
        return [tool["name"] for tool in model.requests[-1]["tools"] if "sayso_" not in tool["name"]]

    def change(**changes):
        body(reviewer.put(f"/v1/personas/{persona['id']}", json=given | changes))

    assert "add_note" in offered()
    with_all = body(reviewer.post("/v1/runs/estimate", json=asked))["low"]
    change(permissions=["ledger.echo"])
    assert body(reviewer.post("/v1/runs/estimate", json=asked))["low"] < with_all
    assert offered() == ["echo"]
    change(model="anthropic:another")
    assert ("add_note" in offered(), model.requests[-1]["model"]) == (True, "another")
    change(mcpIds=[])
    assert "at least one tool" in refusal(reviewer.post("/v1/runs", json=asked), 422)


def test_a_persona_keeps_one_agent_until_that_is_archived_and_then_gets_another(reviewer, model):
    model.script = ["Hello."]
    given = {"name": "Greeter", "prompt": "You greet people.", "mcpIds": ["ledger"]}
    persona = body(reviewer.post("/v1/personas", json=given))

    def launched():
        run = body(reviewer.post("/v1/runs", json={"personaId": persona["id"], "task": "Greet.", "model": MODEL}))
        return body(reviewer.get(f"/v1/agents/{run_until(reviewer, run, 'completed')['agentId']}"))

    first = launched()
    assert launched()["id"] == first["id"]
    body(reviewer.patch(f"/v1/agents/{first['id']}", json={"status": "archived"}))
    assert launched()["name"] == f"{first['name']} 2"


def test_a_run_loses_its_contents_with_those_of_its_action(sayso, admin, model):
    sayso.use_policy(NOTE={"redact": ["text"]})
    model.script = [calls("add_note", text="The code is 8641."), "I noted 8641."]
    run = start(admin, hosted(admin), task="Note 8641.")
    sayso.alter(run_until(admin, run, "completed")["steps"][1]["actionId"], settled_at=now() - timedelta(hours=1))
    sayso.run(sayso.services.retention.remove_due())
    trace = body(admin.get(f"/v1/runs/{run['id']}"))
    assert (trace["redacted"], trace["turns"], trace["task"], trace["output"]) == (True, 2, "", None)
    assert "code is" not in stored(sayso.db)


@on_one_store
def test_a_second_run_does_not_repeat_a_call_that_the_first_waits_for(admin, model):
    model.script, agent = [calls("send_email", **EMAIL), "Done."], hosted(admin)
    item = waiting_call(admin, start(admin, agent))
    run_until(admin, start(admin, agent), "completed")
    told = json.loads(model.told()[0])
    assert (told["actionId"], told["repeat"], len(admin.inbox())) == (item, True, 1)
