"""The sender is killed while it checks, claims, sends or records: a worker, or the API for an automatic call."""

import pytest

from tests.faults.site import CHANGE, REFUND, approve, only_action, unheard
from tests.faults.tripwires import (
    ACTIVITY,
    ADMIT,
    ADMIT_AND_CLAIM,
    CLAIM,
    LAPSE,
    PRE_CHECK,
    RECORD,
    SEND,
    TAKE_TURN,
    Tripwire,
)
from tests.support.people import body, refusal

# Where it dies, how the action ends, and how many writes reach the upstream.
EITHER = {
    "holding the turn": (Tripwire("committed", TAKE_TURN), "executed", 1),
    "after the pre-check": (Tripwire("after", PRE_CHECK), "executed", 1),
    "before the claim commits": (Tripwire("after", CLAIM), "executed", 1),
    "after the claim commits": (Tripwire("committed", CLAIM), "unknown", 0),
    "before the send": (Tripwire("before", SEND, "update_record"), "unknown", 0),
    "holding the answer": (Tripwire("after", SEND, "update_record"), "unknown", 1),
    "before the record commits": (Tripwire("after", RECORD), "unknown", 1),
    "after the record commits": (Tripwire("committed", RECORD), "executed", 1),
}
APPROVED = {
    "as the activity starts": (Tripwire("before", ACTIVITY), "executed", 1),
    **EITHER,
    "as the activity ends": (Tripwire("after", ACTIVITY), "executed", 1),
}
AUTOMATIC = {"after the insert commits": (Tripwire("committed", ADMIT), "executed", 1), **EITHER}


def approve_until_killed(site, tripwire, action_type, arguments):
    doomed, api = site.worker(tripwire), site.api()
    id = api.agent.propose(action_type, arguments)["id"]
    approve(api, id)
    doomed.wait_until_killed()
    return api, id


@pytest.mark.parametrize(("tripwire", "state", "writes"), APPROVED.values(), ids=APPROVED)
def test_an_approved_call_is_sent_at_most_once_wherever_its_worker_dies(site, tripwire, state, writes):
    api, id = approve_until_killed(site, tripwire, "UPDATE", CHANGE)
    site.worker()
    site.wait_until_caught_up(api, id, state)
    assert site.writes() == [CHANGE] * writes


@pytest.mark.parametrize(("tripwire", "state", "writes"), AUTOMATIC.values(), ids=AUTOMATIC)
def test_an_automatic_call_is_sent_at_most_once_wherever_its_api_dies(site, tripwire, state, writes):
    site.worker()
    doomed = site.api(tripwire)
    unheard(doomed.agent.propose, "UPDATE", CHANGE, confidence=1, key="once")
    doomed.wait_until_killed()

    api = site.api()
    again = api.agent.propose("UPDATE", CHANGE, confidence=1, key="once")
    assert (again["id"], again["repeat"]) == (only_action(api)["id"], True)
    site.wait_until_caught_up(api, again["id"], state)
    assert [item["id"] for item in api.reviewer.inbox(attention=True)] == [again["id"]] * (state == "unknown")
    assert site.writes() == [CHANGE] * writes


@pytest.mark.parametrize(("when", "state", "writes"), [("after", "executed", 1), ("committed", "unknown", 0)])
def test_a_call_with_no_pre_check_is_admitted_and_claimed_together_or_not_at_all(site, when, state, writes):
    site.worker()
    doomed = site.api(Tripwire(when, ADMIT_AND_CLAIM))
    unheard(doomed.agent.propose, "REFUND", REFUND, confidence=1, key="once")
    doomed.wait_until_killed()

    api = site.api()
    again = api.agent.propose("REFUND", REFUND, confidence=1, key="once")
    assert (again["id"], again["repeat"]) == (only_action(api)["id"], when == "committed")
    site.wait_until_caught_up(api, again["id"], state)
    assert site.writes() == [REFUND] * writes


def test_an_automatic_call_that_died_unanswered_is_recognised_without_a_key(site):
    site.worker()
    doomed = site.api(Tripwire("before", RECORD))
    unheard(doomed.agent.propose, "REFUND", REFUND, confidence=1)
    doomed.wait_until_killed()

    verdict = site.api().agent.verdict("refund", REFUND | {"confidence": 1})
    assert (verdict["status"], verdict["repeat"]) == ("unknown", True)
    assert site.writes() == [REFUND]


@pytest.mark.parametrize("hold", ["before", "after"])
def test_a_refund_whose_worker_dies_during_the_call_is_unknown_and_is_made_once(site, hold):
    held = site.ledger.next_call("refund", hold=hold)
    doomed, api = site.worker(), site.api()
    id = api.agent.propose("REFUND", REFUND)["id"]
    approve(api, id)
    held.wait_until_reached()
    doomed.kill()

    site.worker()
    site.wait_until_caught_up(api, id, "unknown")
    assert "is unknown" in refusal(api.reviewer.do("retry", id), 409)
    assert (site.writes(), len(site.ledger.effects)) == ([REFUND], hold == "after")
    assert body(api.reviewer.do("resolve", id, happened=True))["executionStatus"] == "executed"


def test_a_check_that_passed_before_a_crash_is_made_again(site):
    api, id = approve_until_killed(site, Tripwire("after", PRE_CHECK), "UPDATE", CHANGE)
    site.ledger.records["loan"]["closing"] = "July"
    site.worker()
    assert api.agent.until(id, "stale")["current"]["values"] == {"closing": "July"}
    assert site.writes() == []


def test_a_call_with_an_idempotency_argument_is_sent_again_under_the_same_key(site):
    site.use_policy(REFUND={"idempotency_argument": "key"})
    api, id = approve_until_killed(site, Tripwire("before", RECORD), "REFUND", REFUND)
    site.worker()
    api.agent.until(id, "executed")
    assert site.writes() == [REFUND | {"key": id}] * 2
    assert len(site.ledger.effects) == 1


def test_verify_settles_a_call_whose_worker_died_holding_the_answer(site):
    verify = {"tool": "list_refunds", "arguments": {"order": "args.order"}, "found_when": "size(result) > 0"}
    site.use_policy(REFUND={"verify": verify})
    api, id = approve_until_killed(site, Tripwire("before", RECORD), "REFUND", REFUND)
    site.worker()
    api.agent.until(id, "executed")
    assert api.reviewer.events(id)[-1]["type"] == "verified"
    assert site.writes() == [REFUND]


@pytest.mark.parametrize("when", ["after", "committed"])
def test_a_dead_workers_claim_becomes_unknown_though_the_worker_that_finds_it_dies_too(site, when):
    api, id = approve_until_killed(site, Tripwire("before", RECORD), "REFUND", REFUND)
    site.worker(Tripwire(when, LAPSE)).wait_until_killed()
    site.worker()
    site.wait_until_caught_up(api, id, "unknown")
    assert site.writes() == [REFUND]
