"""What an operator can tell from a workflow's history alone."""

from datetime import timedelta

from sayso.core.repository import load
from sayso.core.temporal import contract
from tests.support.marks import on_one_store
from tests.support.people import body
from tests.support.policy import QUICK_RETRY
from tests.support.waiting import eventually

pytestmark = on_one_store

REFUND, CHANGE = {"order": "A", "amount": 50}, {"id": "loan", "rate": 6}


def events(sayso, id, kind):
    history = sayso.run(sayso.workflow(id).fetch_history())
    return [getattr(event, field) for event in history.events if event.HasField(field := f"{kind}_event_attributes")]


def story(sayso, id):
    """The activities that ran, the codes with which any failed, and the workflow's result."""
    result = sayso.run(sayso.workflow(id).result())
    ran = [one.activity_type.name for one in events(sayso, id, "activity_task_scheduled")]
    codes = [one.failure.application_failure_info.type for one in events(sayso, id, "activity_task_failed")]
    return ran, codes, [result[key] for key in ("state", "decision", "pre_check", "attempts")]


def test_an_approved_action_shows_one_send_and_links_to_its_item(sayso, agent, reviewer, ledger):
    ledger.records["loan"] = {"rate": 5}
    id = reviewer.approve(agent.propose("UPDATE", CHANGE)["id"])["id"]
    assert story(sayso, id) == (["execute_mcp_call"], [], ["executed", "approved by a person", "passed", 1])
    assert f"({sayso.url}/inbox/{id})" in sayso.run(sayso.run(sayso.workflow(id).describe()).static_details())


def test_a_rejected_action_shows_no_send(sayso, agent, reviewer):
    id = reviewer.reject(agent.propose("REFUND", REFUND)["id"])["id"]
    assert story(sayso, id) == (["read_action"], [], ["rejected", "rejected by a person", "none", 0])


def test_a_stale_action_shows_a_failed_pre_check(sayso, agent, reviewer, ledger):
    ledger.records["loan"] = {"rate": 5}
    id = agent.propose("UPDATE", CHANGE)["id"]
    ledger.records["loan"]["rate"] = 7
    reviewer.approve(id)
    assert story(sayso, id)[1:] == (["StaleRecord"], ["stale", "approved by a person", "the record had changed", 0])


def test_a_tools_error_has_its_own_code(sayso, agent, reviewer, ledger):
    ledger.next_call("refund", error="No funds")
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"], arguments=REFUND | {"amount": 5})["id"]
    assert story(sayso, id)[1:] == (["ToolError"], ["failed", "edited and approved by a person", "none", 1])


def test_the_types_retry_is_the_activitys_and_the_state_is_true_meanwhile(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"retry": QUICK_RETRY})
    ledger.statuses.extend([429, 429])
    last, id = ledger.next_call("refund", hold="before"), agent.propose("REFUND", REFUND)["id"]
    body(reviewer.decide(id, status="approved", wait=0), 202)
    last.wait_until_reached()
    assert sayso.run(sayso.workflow(id).describe()).typed_search_attributes[contract.STATE] == "queued"
    last.release()
    assert story(sayso, id) == (["execute_mcp_call"], [], ["executed", "approved by a person", "none", 3])
    [scheduled], [started] = events(sayso, id, "activity_task_scheduled"), events(sayso, id, "activity_task_started")
    policy = scheduled.retry_policy
    assert (policy.maximum_attempts, policy.initial_interval.ToTimedelta()) == (3, timedelta(milliseconds=20))
    assert (started.attempt, started.last_failure.application_failure_info.type) == (3, "UpstreamUnavailable")


def test_a_cancellation_is_heard_during_a_long_wait_between_attempts(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"retry": {"initial_interval": "1h", "maximum_interval": "1h"}})
    ledger.statuses.append(429)
    id = body(reviewer.decide(agent.propose("REFUND", REFUND)["id"], status="approved", wait=0), 202)["id"]
    eventually(lambda: sayso.db.read_now(load, id).retry_at)
    body(agent.post(f"/v1/actions/{id}/cancel"))
    assert (story(sayso, id)[2][0], ledger.effects) == ("cancelled", [])


def test_reminding_escalating_and_expiring_have_names_of_their_own(sayso, agent):
    sayso.reviewer("boss")
    sayso.use_policy(REFUND={"remind_every": "1s", "escalate": {"after": "1h", "to": "boss"}})
    id = agent.propose("REFUND", REFUND)["id"]

    def ran():
        return {one.activity_type.name for one in events(sayso, id, "activity_task_scheduled")}

    eventually(lambda: sayso.db.read_now(load, id).woken_version and "remind_reviewers" in ran())
    proposed_at = sayso.db.read_now(load, id).created_at
    sayso.alter(id, escalate_at=proposed_at)
    eventually(lambda: "escalate" in ran())
    sayso.alter(id, expires_at=proposed_at)
    names, _, result = story(sayso, id)
    assert (names[-1], "execute_mcp_call" in names, result[:2]) == ("expire", False, ["expired", "not decided in time"])


def test_verifying_is_a_step_of_its_own(sayso, agent, reviewer, ledger):
    verify = {"tool": "list_refunds", "arguments": {"order": "args.order"}, "found_when": "size(result) > 0"}
    sayso.use_policy(REFUND={"verify": verify})
    ledger.next_call("refund", drop=True)
    ran, codes, result = story(sayso, reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"])
    assert (ran[0], ran[-1], codes, result[0]) == ("execute_mcp_call", "verify_effect", ["NoAnswer"], "executed")


def test_a_workflow_with_the_first_releases_input_finishes(sayso, agent, reviewer, ledger, monkeypatch):
    async def start_as_then(actions):
        first_input = {"action_id": actions[0].id, "state": "pending_approval", "due_at": 2e9, "timer": "expiry"}
        client, queue = await sayso.services.driver.client(), sayso.services.driver.task_queue
        await client.start_workflow(contract.WORKFLOW, first_input, id=f"action-{actions[0].id}", task_queue=queue)

    monkeypatch.setattr(sayso.services.core.waker, "start", start_as_then)
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    assert story(sayso, id)[2][0] == "executed"
    assert (len(events(sayso, id, "marker_recorded")), len(ledger.effects)) == (1, 1)
