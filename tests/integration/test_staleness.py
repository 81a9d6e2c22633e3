"""Never stale: pre-checks, turns, and edits of pre-checked actions."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.policy import PRE_CHECK, QUICK_RETRY
from tests.support.waiting import eventually

CHANGE = {"id": "L", "closingDate": "2027-02-01"}


@pytest.fixture(autouse=True)
def loan(ledger):
    ledger.records["L"] = {"id": "L", "closingDate": "2027-01-01", "amount": 1}
    return ledger.records["L"]


@on_one_store
def test_a_change_upstream_makes_it_stale_with_both_values_shown(agent, reviewer, ledger, loan):
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["closingDate"] = "2027-03-01"
    item = reviewer.approve(id)
    assert (item["status"], item["executionStatus"]) == ("approved", "stale")
    assert item["baseline"]["values"] == {"closingDate": "2027-01-01"}
    assert item["current"]["values"] == {"closingDate": "2027-03-01"}
    assert ledger.effects == []

    item = body(reviewer.do("reopen", id))
    assert (item["status"], item["revision"], item["current"]) == ("pending", 2, None)
    assert item["baseline"]["values"] == {"closingDate": "2027-03-01"}
    assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"
    assert ledger.effects_of("update_record") == [CHANGE]


@on_one_store
@pytest.mark.parametrize(
    ("watch", "state"), [("written", "executed"), (["result.closingDate"], "executed"), (["result"], "stale")]
)
def test_only_what_is_watched_counts(sayso, agent, reviewer, loan, watch, state):
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"watch": watch}})
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["amount"] = 2
    assert reviewer.approve(id)["executionStatus"] == state


@pytest.mark.parametrize(("then", "now"), [("a\0b", "a\0c"), (1, True), (None, "x")])
def test_values_that_only_look_alike_are_a_change(agent, reviewer, loan, then, now):
    loan["closingDate"] = then
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["closingDate"] = now
    assert reviewer.approve(id)["executionStatus"] == "stale"


@on_one_store
def test_a_written_field_that_appears_meanwhile_is_a_change(agent, reviewer, loan):
    id = agent.propose("UPDATE", CHANGE | {"rate": 5})["id"]
    loan["rate"] = 6
    assert reviewer.approve(id)["executionStatus"] == "stale"


@on_one_store
def test_absent_then_and_now_passes_and_anything_else_is_stale(agent, reviewer, ledger):
    still, created, deleted = (agent.propose("UPDATE", CHANGE | {"id": id}) for id in ("M", "N", "L"))
    assert still["baseline"]["absent"]
    ledger.records = {"N": {}}
    ends = [reviewer.approve(action["id"])["executionStatus"] for action in (still, created, deleted)]
    assert ends == ["executed", "stale", "stale"]


@on_one_store
def test_with_no_baseline_the_agent_gets_an_error_and_nothing_is_stored(agent, ledger):
    ledger.next_call("get_record", error="Busy.")
    assert "Busy." in refusal(agent.try_propose("UPDATE", CHANGE), 503)
    assert body(agent.get("/v1/actions"))["items"] == []


@on_one_store
def test_a_read_that_fails_is_never_a_passed_pre_check(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"retry": QUICK_RETRY})
    id = agent.propose("UPDATE", CHANGE)["id"]
    for _ in range(3):
        ledger.next_call("get_record", error="Busy.")
    assert reviewer.approve(id)["executionStatus"] == "failed"
    assert ledger.effects == []


@on_one_store
def test_a_missing_read_tool_is_not_a_missing_record(sayso, agent):
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"tool": "get_recrod"}})
    assert "Did you mean 'get_record'" in refusal(agent.try_propose("UPDATE", CHANGE), 503)


def test_of_several_approved_changes_to_one_record_only_the_first_runs(agent, reviewer, ledger):
    ids = [agent.propose("UPDATE", CHANGE | {"closingDate": str(n)})["id"] for n in range(5)]
    with ThreadPoolExecutor(5) as pool:
        ends = [item["executionStatus"] for item in pool.map(reviewer.approve, ids)]
    assert sorted(ends) == ["executed"] + ["stale"] * 4
    assert len(ledger.effects) == 1


def test_an_automatic_call_takes_its_baseline_before_it_waits_for_its_turn(agent, reviewer, ledger):
    first = ledger.next_call("update_record", hold="before")
    with ThreadPoolExecutor() as pool:
        pool.submit(agent.propose, "UPDATE", CHANGE, confidence=1)
        first.wait_until_reached()
        second = pool.submit(agent.propose, "UPDATE", CHANGE | {"closingDate": "later"}, confidence=1)
        eventually(lambda: body(reviewer.get("/v1/actions?executionStatus=queued"))["items"])
        first.release()
        assert second.result()["executionStatus"] == "stale"
    assert ledger.effects_of("update_record") == [CHANGE]


def test_an_unknown_keeps_the_records_turn_while_it_can_still_land(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"timeout": "2s"}, NOTE={"record": '["ledger.get_record", {"id": "L"}]'})
    ledger.next_call("update_record", drop=True, effect=False)
    unknown = agent.propose("UPDATE", CHANGE, confidence=1)
    note = agent.propose("NOTE", {"text": "on the same record"})
    claimed = next(event for event in reviewer.events(note["id"]) if event["type"] == "claimed")
    assert claimed["at"] >= unknown["mayLandUntil"]


@on_one_store
def test_a_resend_that_sees_its_own_first_write_is_not_stale(sayso, agent, ledger):
    sayso.use_policy(UPDATE={"idempotent": True, "retry": QUICK_RETRY})
    ledger.next_call("update_record", drop=True)
    assert agent.propose("UPDATE", CHANGE, confidence=1)["executionStatus"] == "unknown"
    assert len(ledger.effects) == 1


@on_one_store
def test_an_edit_of_a_watched_field_keeps_the_first_baseline(agent, reviewer, loan):
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["closingDate"] = "2027-03-01"
    assert reviewer.approve(id, arguments=CHANGE | {"closingDate": "2027-04-01"})["executionStatus"] == "stale"


@on_one_store
@pytest.mark.parametrize(
    ("edit", "shown"),
    [({"amount": 9}, {"closingDate": "2027-01-01", "amount": 1}), ({"id": "M"}, {"closingDate": "m"})],
)
def test_an_edit_that_reaches_a_new_field_or_record_stays_pending(agent, reviewer, ledger, edit, shown):
    ledger.records["M"] = {"closingDate": "m"}
    id = agent.propose("UPDATE", CHANGE)["id"]
    item = reviewer.approve(id, arguments=CHANGE | edit)
    assert (item["status"], item["revision"], item["baseline"]["values"]) == ("pending", 2, shown)
    assert ledger.effects == []
    assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"


@on_one_store
def test_an_edit_that_adds_a_field_cannot_hide_a_change_to_another(agent, reviewer, loan):
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["closingDate"] = "2027-03-01"
    body(reviewer.decide(id, arguments=CHANGE | {"amount": 9}))
    assert reviewer.approve(id, revision=2)["executionStatus"] == "stale"


@on_one_store
def test_a_pre_check_added_to_the_policy_sends_an_approved_action_back(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"pre_check": None})
    id = agent.propose("UPDATE", CHANGE)["id"]
    sayso.use_policy()
    item = reviewer.approve(id)
    assert (item["status"], item["revision"], item["reason"]["code"]) == ("pending", 2, "changed")
    assert ledger.effects == []


@on_one_store
def test_an_automatic_call_that_now_needs_a_person_goes_to_the_inbox(sayso, agent, reviewer, ledger):
    baseline = ledger.next_call("get_record", hold="after")
    with ThreadPoolExecutor() as pool:
        calling = pool.submit(agent.propose, "UPDATE", CHANGE, confidence=1)
        baseline.wait_until_reached()
        sayso.use_policy(UPDATE={"tier": 3})
        baseline.release()
        action = calling.result()
    assert (action["executionStatus"], action["kind"], ledger.effects) == ("pending_approval", "decisional", [])
    assert reviewer.approve(action["id"], revision=2)["executionStatus"] == "executed"


@on_one_store
def test_reopen_is_refused_when_the_call_has_been_proposed_again(agent, reviewer, loan):
    id = agent.propose("UPDATE", CHANGE)["id"]
    loan["closingDate"] = "2027-03-01"
    reviewer.approve(id)
    assert agent.propose("UPDATE", CHANGE)["id"] in refusal(reviewer.do("reopen", id), 409)
