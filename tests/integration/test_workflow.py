"""What an operator finds in Temporal, and how little Sayso trusts it."""

import json
from datetime import timedelta
from uuid import uuid4

import pytest
from temporalio.api.sdk.v1 import WorkflowMetadata
from temporalio.client import WorkflowExecutionStatus, WorkflowFailureError

from sayso.base.clock import now
from sayso.core.automatic import AutomaticCalls
from sayso.core.temporal.contract import DECISION_SIGNAL, WORKFLOW, ActionSnapshot, Decision, RetryPlan
from tests.support.marks import on_one_store
from tests.support.people import body
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}


def history_bytes(sayso, id):
    return b"".join(event.SerializeToString() for event in sayso.run(sayso.workflow(id).fetch_history()).events)


def started(sayso, id):
    async def listed():
        client = await sayso.services.driver.client()
        return [
            run async for run in client.list_workflows(f"WorkflowId = 'action-{id}' AND ExecutionStatus = 'Running'")
        ]

    return eventually(lambda: sayso.run(listed()))[0]


async def lost(*_):
    return False


@on_one_store
def test_an_operator_finds_a_run_by_its_attributes_and_reads_what_it_waits_for(sayso, agent, reviewer):
    action = agent.propose("REFUND", REFUND)
    client, handle = sayso.run(sayso.services.driver.client()), sayso.workflow(action["id"])

    def count(state):
        query = f"SaysoTenant = '{sayso.tenant}' AND SaysoAgent = 'agent' AND SaysoActionType = 'REFUND'"
        return sayso.run(client.count_workflows(f"{query} AND SaysoState = '{state}'")).count

    eventually(lambda: count("pending_approval") == 1)
    assert action["workflowUrl"].endswith(f"/namespaces/default/workflows/action-{action['id']}")
    assert sayso.run(sayso.run(handle.describe()).static_summary()) == "`REFUND` proposed by `agent`"
    metadata = sayso.run(handle.query("__temporal_workflow_metadata", result_type=WorkflowMetadata))
    assert metadata.current_details.startswith("Waiting for a person to approve or reject it in the inbox. Its expiry")

    reviewer.approve(action["id"])
    eventually(lambda: count("executed") == 1)
    assert sayso.run(handle.result())["state"] == "executed"


@on_one_store
def test_a_history_holds_no_arguments_results_notes_or_errors(sayso, agent, reviewer, ledger):
    ledger.statuses.append(429)
    ledger.next_call("refund", error="secret-error")
    id = agent.propose("REFUND", REFUND | {"order": "secret-order"}, reasoning="secret-reasoning")["id"]
    assert reviewer.approve(id, note="secret-note")["error"] == "secret-error"
    sayso.run(sayso.workflow(id).result())
    history = history_bytes(sayso, id)
    assert b"UpstreamUnavailable" in history
    assert b"secret-" not in history


@on_one_store
@pytest.mark.parametrize("payload", [[], [Decision("queued")], [{"status": "approved"}]])
def test_a_signal_with_no_recorded_decision_runs_nothing(sayso, agent, reviewer, ledger, payload):
    id = agent.propose("REFUND", REFUND)["id"]
    started(sayso, id)
    sayso.run(sayso.workflow(id).signal("decision", args=payload))

    def activity_ended():
        events = sayso.run(sayso.workflow(id).fetch_history()).events
        return any(event.HasField("activity_task_completed_event_attributes") for event in events)

    eventually(activity_ended)
    assert (reviewer.action(id)["executionStatus"], ledger.calls) == ("pending_approval", [])


@on_one_store
def test_a_rejection_ends_the_workflow(sayso, agent, reviewer):
    id = agent.propose("REFUND", REFUND)["id"]
    started(sayso, id)
    reviewer.reject(id)
    assert sayso.run(sayso.workflow(id).result())["state"] == "rejected"


def test_the_sweep_makes_up_for_a_lost_start_and_a_lost_signal(sayso, agent, reviewer, ledger, monkeypatch):
    monkeypatch.setattr(sayso.services.core.waker, "start", lost)
    monkeypatch.setattr(sayso.services.core.waker, "wake_soon", lambda action: None)
    id = agent.propose("REFUND", REFUND)["id"]
    started(sayso, id)
    assert reviewer.approve(id)["executionStatus"] == "executed"
    assert len(ledger.effects) == 1


def test_the_sweep_replaces_a_terminated_workflow(sayso, agent):
    id = agent.propose("REFUND", REFUND)["id"]
    first = started(sayso, id)
    sayso.run(sayso.workflow(id).terminate())
    sayso.alter(id, sweep_at=now())
    eventually(lambda: sayso.run(sayso.workflow(id).describe()).status is WorkflowExecutionStatus.RUNNING)
    assert sayso.run(sayso.workflow(id).describe()).run_id != first.run_id


def test_the_sweep_runs_an_automatic_call_that_its_process_abandoned(sayso, agent, ledger, monkeypatch):
    async def abandon(_, action, _host):
        return action

    sayso.use_policy(NOTE={"record": '"notes"'})  # It is then claimed in a transaction of its own.
    monkeypatch.setattr(AutomaticCalls, "_see_through", abandon)
    action = agent.propose("NOTE", {"text": "hi"})
    assert action["executionStatus"] == "queued"
    sayso.alter(action["id"], sweep_at=now())
    sayso.reviewer().until(action["id"], "executed")
    assert agent.propose("NOTE", {"text": "hi"})["repeat"]
    assert len(ledger.effects) == 1


def test_a_sender_whose_lease_has_run_out_does_not_send(sayso, agent, reviewer, ledger, monkeypatch):
    monkeypatch.setattr(sayso.services.core.claims, "_lease", timedelta(microseconds=1))
    sayso.use_policy(NOTE={"retry": {"maximum_attempts": 1}})
    action = reviewer.until(agent.propose("NOTE", {"text": "hi"})["id"], "failed")
    assert "lease ran out" in action["error"]
    assert ledger.calls == []


def test_the_event_stream_has_only_the_tenants_events_and_resumes_where_it_stopped(sayso, agent, reviewer):
    def read(count, headers=None, then=lambda: None):
        events = []
        with reviewer.stream("GET", "/v1/events", headers=headers) as stream:
            for block in stream.iter_text():
                for text in filter(None, block.split("\n\n")):
                    event = dict(line.split(": ", 1) for line in text.splitlines())
                    if event["event"] == "ready":
                        then()
                    events += [event] * (event["event"] == "action")
                if len(events) >= count:
                    break
        return events

    def propose():
        sayso.agent(tenant=sayso.tenant + "x").propose("BRIEF", content="Elsewhere")
        agent.propose("NOTE", {"text": "hi"})

    events = read(3, then=propose)
    assert [json.loads(event["data"])["type"] for event in events] == ["proposed", "claimed", "executed"]
    assert read(2, {"Last-Event-ID": events[0]["id"]}) == events[1:]
    assert len(body(reviewer.get("/v1/actions"))["items"]) == 1


@on_one_store
@pytest.mark.parametrize("state", ["queued", "pending_approval"])
def test_a_workflow_whose_action_is_missing_ends_and_says_why(sayso, state):
    async def run():
        driver, id = sayso.services.driver, uuid4().hex
        lost = ActionSnapshot("lost", state, retry=RetryPlan(3, 1, 2, 10))
        return await (await driver.client()).execute_workflow(
            WORKFLOW, lost, id=id, task_queue=driver.task_queue, start_signal=DECISION_SIGNAL
        )

    with pytest.raises(WorkflowFailureError) as ended:
        sayso.run(run())
    why = ended.value.cause.cause
    assert (why.type, why.non_retryable) == ("RowMissing", True)
    assert "lost is not in" in why.message
