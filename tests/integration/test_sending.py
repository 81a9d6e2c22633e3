"""Never twice: what is resent, what is not, and what `unknown` means."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso.core.claims import Claims
from sayso.db.database import DatabaseUnavailable
from tests.support.ledger import Ledger
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.policy import QUICK_RETRY
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}


@pytest.fixture(params=["approved", "automatic"])
def send(request, agent, reviewer):
    """Proposes a refund, runs `meanwhile`, and returns the action once it has been sent, by either path."""

    def run(meanwhile=lambda: None):
        if request.param == "automatic":
            agent.tools()
            meanwhile()
            return agent.propose("REFUND", REFUND, confidence=1)
        id = agent.propose("REFUND", REFUND)["id"]
        meanwhile()
        return reviewer.approve(id)

    return run


@on_one_store
def test_a_connection_dropped_after_the_effect_is_unknown_and_not_resent(send, reviewer, ledger):
    ledger.next_call("refund", drop=True)
    action = send()
    assert action["executionStatus"] == "unknown"
    assert [item["id"] for item in reviewer.inbox(attention=True)] == [action["id"]]
    assert "is unknown" in refusal(reviewer.do("retry", action["id"]), 409)
    assert ledger.calls == [("refund", REFUND)]


@on_one_store
def test_a_refused_connection_is_retried_and_runs_once(sayso, send, reviewer, ledger):
    sayso.use_policy(REFUND={"retry": {"maximum_attempts": 200, "initial_interval": "100ms", "backoff_coefficient": 1}})
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(send, ledger.stop)
        eventually(lambda: [one for one in body(reviewer.get("/v1/actions"))["items"] if one["error"]])
        ledger.start()
        action = sending.result()
    assert (action["executionStatus"], action["error"]) == ("executed", None)
    assert ledger.calls == [("refund", REFUND)]


@on_one_store
def test_an_upstream_that_stays_down_fails_the_action_and_a_person_can_retry(sayso, send, reviewer, ledger):
    sayso.use_policy(REFUND={"retry": QUICK_RETRY})
    action = send(ledger.stop)
    assert action["executionStatus"] == "failed"
    assert "nothing answers at its address" in action["error"]
    ledger.start()
    assert body(reviewer.do("retry", action["id"]))["executionStatus"] == "executed"
    assert ledger.calls == [("refund", REFUND)]


@on_one_store
@pytest.mark.parametrize(("status", "state"), [(401, "failed"), (429, "executed"), (502, "unknown")])
def test_only_an_http_status_that_rules_out_the_effect_is_trusted(send, ledger, status, state):
    assert send(lambda: ledger.statuses.append(status))["executionStatus"] == state
    assert len(ledger.calls) == (state == "executed")


@on_one_store
@pytest.mark.parametrize("fault", [{"error": "No funds."}, {"text": "Error: No funds.", "effect": False}])
def test_a_tools_error_is_a_failure_and_is_not_resent(send, ledger, fault):
    ledger.next_call("refund", **fault)
    action = send()
    assert action["executionStatus"] == "failed"
    assert "No funds." in action["error"]
    assert len(ledger.calls) == 1


@on_one_store
def test_an_automatic_calls_error_reaches_the_agent_unchanged(agent, ledger):
    ledger.next_call("add_note", error="No room.")
    result = agent.call("add_note", {"text": "hi"})
    assert (result.is_error, text_of(result)) == (True, "No room.")


@on_one_store
def test_a_failed_when_that_cannot_be_evaluated_does_not_invite_a_second_send(sayso, agent, reviewer):
    sayso.use_policy(NOTE={"failed_when": "result.missing"})
    action = agent.propose("NOTE", {"text": "hi"})
    assert action["executionStatus"] == "executed"
    assert "could not be evaluated" in reviewer.events(action["id"])[-1]["data"]["remark"]


def test_an_upstream_that_restarted_and_lost_its_session_gets_the_call_once(sayso, agent):
    old_style = Ledger(sessions=True).start()
    sayso.cleanup.callback(old_style.stop)
    sayso.use_policy(upstreams={"ledger": {"url": old_style.url}})
    agent.propose("NOTE", {"text": "one"})
    assert "mcp-session-id" in old_style.headers[-1]
    old_style.stop()
    old_style.start()
    assert agent.propose("NOTE", {"text": "two"})["executionStatus"] == "executed"
    assert [call["text"] for _, call in old_style.calls] == ["one", "two"]


@on_one_store
def test_a_tools_own_idempotent_hint_is_not_permission_to_resend(agent, ledger):
    ledger.tools["add_note"] = ledger.tools["add_note"].model_copy(deep=True)
    ledger.tools["add_note"].annotations.idempotent_hint = True
    ledger.next_call("add_note", drop=True)
    assert agent.verdict("add_note", {"text": "hi"})["status"] == "unknown"
    assert len(ledger.calls) == 1


@on_one_store
def test_a_call_with_an_idempotency_argument_is_resent_under_the_same_key(sayso, agent, send, ledger):
    sayso.use_policy(REFUND={"idempotency_argument": "key", "retry": QUICK_RETRY})
    assert "key" not in agent.tools()["refund"].input_schema["properties"]
    ledger.next_call("refund", drop=True)
    action = send()
    assert action["executionStatus"] == "executed"
    assert ledger.calls == [("refund", REFUND | {"key": action["id"]})] * 2
    assert ledger.effects_of("refund") == [action["arguments"]]


@on_one_store
@pytest.mark.parametrize("then", ["error", "down", "denied"])
def test_once_an_attempt_may_have_landed_it_cannot_end_as_not_done(sayso, agent, reviewer, ledger, then):
    resend = {"idempotent": True, "retry": {"maximum_attempts": 2, "initial_interval": "500ms"}}
    sayso.use_policy(REFUND=resend)
    first = ledger.next_call("refund", hold="after", drop=True)
    ledger.next_call("refund", error="Already refunded.")
    id = agent.propose("REFUND", REFUND)["id"]
    reviewer.decide(id, wait=0, status="approved")
    first.wait_until_reached()
    if then == "denied":
        sayso.use_policy(REFUND=resend | {"rules": [{"when": "true", "then": "deny"}]})
    if then == "down":
        sayso.use_policy(REFUND=resend, upstreams={"ledger": {"url": ledger.url + "/gone"}})
    first.release()
    assert reviewer.until(id, "unknown", "failed", "denied")["executionStatus"] == "unknown"
    assert len(ledger.effects) == 1


def test_a_late_answer_settles_an_unknown(sayso, send, reviewer, ledger, monkeypatch):
    monkeypatch.setattr(
        sayso.services, "settings", sayso.services.settings.model_copy(update={"grace": sayso.services.settings.lease})
    )
    sayso.use_policy(REFUND={"timeout": "300ms"})
    slow = ledger.next_call("refund", hold="before")
    action = send()
    assert action["executionStatus"] == "unknown"
    slow.release()
    assert reviewer.until(action["id"], "executed")["result"] == {"receipt": 1}
    assert reviewer.inbox(attention=True) == []


@on_one_store
def test_not_happened_is_refused_while_the_call_can_still_land(agent, reviewer, ledger):
    ledger.next_call("refund", drop=True)
    action = agent.propose("REFUND", REFUND, confidence=1)
    assert action["mayLandUntil"]
    assert "can still land" in refusal(reviewer.do("resolve", action["id"], happened=False), 409)
    assert "Resolve it first" in refusal(reviewer.decide(action["id"], status="dismissed"), 409)
    item = body(reviewer.do("resolve", action["id"], happened=True))
    assert (item["executionStatus"], item["status"]) == ("executed", "reviewed")


@on_one_store
def test_a_call_resolved_as_not_happened_can_be_retried(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"timeout": "1s"})
    ledger.next_call("refund", drop=True, effect=False)
    id = reviewer.approve(agent.propose("REFUND", REFUND)["id"])["id"]
    eventually(lambda: reviewer.do("resolve", id, happened=False).status_code == 200)
    sayso.use_policy()
    assert body(reviewer.do("retry", id))["executionStatus"] == "executed"
    assert len(ledger.effects) == 1


@on_one_store
def test_retry_is_refused_once_a_later_identical_action_exists(agent, reviewer, ledger):
    ledger.next_call("refund", error="No funds.")
    failed = reviewer.approve(agent.propose("REFUND", REFUND)["id"])
    later = agent.propose("REFUND", REFUND)
    assert later["id"] in refusal(reviewer.do("retry", failed["id"]), 409)
    assert body(reviewer.do("acknowledge", failed["id"]))["needsAttention"] is False


def test_the_agent_gets_its_result_though_recording_fails(agent, ledger, monkeypatch):
    def down(*_, **__):
        raise DatabaseUnavailable("The database is not available.")

    with monkeypatch.context() as outage:
        outage.setattr(Claims, "record", down)
        assert text_of(agent.call("add_note", {"text": "hi"})) == '{"receipt": 1}'
        [action] = body(agent.get("/v1/actions"))["items"]
        assert action["executionStatus"] == "executing"
    assert agent.until(action["id"], "executed")["result"] == {"receipt": 1}
    assert len(ledger.calls) == 1


VERIFY = {"tool": "list_refunds", "arguments": {"order": "args.order"}, "found_when": "size(result) > 0"}


@on_one_store
def test_verify_settles_an_unknown_whose_effect_it_finds(sayso, send, reviewer, ledger):
    # The type that judges the call borrows its `verify` from another that the call is of.
    sayso.use_policy(ANY_REFUND={"tool": "ledger.refund", "tier": 1, "verify": VERIFY})
    ledger.next_call("refund", drop=True)
    id = reviewer.until(send()["id"], "executed")["id"]
    assert [event["type"] for event in reviewer.events(id)][-2:] == ["unanswered", "verified"]
    assert len(ledger.effects) == 1


@on_one_store
def test_not_finding_the_effect_proves_nothing_and_verify_looks_again(sayso, agent, reviewer, ledger):
    sayso.use_policy(REFUND={"verify": VERIFY})
    ledger.next_call("refund", drop=True, effect=False)
    id = agent.propose("REFUND", REFUND, confidence=1)["id"]
    eventually(lambda: [name for name, _ in ledger.calls].count("list_refunds") >= 2)
    assert reviewer.action(id)["executionStatus"] == "unknown"
    ledger.perform("refund", REFUND)
    reviewer.until(id, "executed")


def test_attempts_are_counted_across_the_handover_from_the_api_to_a_workflow(sayso, agent, reviewer, ledger):
    sayso.use_policy(NOTE={"idempotent": True, "retry": {"maximum_attempts": 2, "initial_interval": "1s"}})
    first = ledger.next_call("add_note", hold="after", drop=True)
    for _ in range(2):
        ledger.next_call("add_note", drop=True)
    with ThreadPoolExecutor() as pool:
        proposing = pool.submit(agent.propose, "NOTE", {"text": "hi"})
        first.wait_until_reached()
        stop = body(reviewer.post("/v1/stops", json={}))
        first.release()
        assert proposing.result()["held"]
    reviewer.delete(f"/v1/stops/{stop['id']}")
    reviewer.until(proposing.result()["id"], "unknown")
    assert len(ledger.calls) == 2
