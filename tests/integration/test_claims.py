"""The races between claims, leases and answers, stepped by hand through the real transactions."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from uuid import uuid4

import pytest

from sayso.base.clock import now
from sayso.core import record_locks
from sayso.core.caller import Role
from sayso.core.claims import Claim, Claims, SendOutcome, lapsed
from sayso.core.executors import UpstreamExecutor
from sayso.core.identity.tokens import create_token, holder_of, revoke
from sayso.core.ports import Guards
from sayso.core.repository import ActionRepository, load, lock
from sayso.core.states import State, Step
from sayso.db.database import Database
from sayso.db.schema import migrate
from sayso.upstreams.replies import NoAnswer
from tests.support.people import body
from tests.support.rows import queue

HOUR = timedelta(hours=1)
actions = ActionRepository()
claims = Claims(actions, Guards(), [], HOUR, HOUR)
SUCCESS, ERROR = SendOutcome(None, {"content": []}), SendOutcome("No funds.")


@pytest.fixture(scope="module")
def write(new_database):
    with closing(Database(new_database())) as db:
        db.write_now(migrate)
        db.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
        yield db.write_now


def claim_of(write, id, record=None, *, resendable=False, lease=HOUR):
    action, tool = write(load, id), SimpleNamespace(request_for=lambda arguments: None)
    candidate = SimpleNamespace(action=action, agent_version=1)
    records = (record,) if record else ()
    return Claim(str(uuid4()), candidate, tool, UpstreamExecutor(), records, resendable, HOUR, lease, HOUR)


def take_turn(write, claim, seconds=3600):
    until = now() + timedelta(seconds=seconds)
    return write(lambda tx: record_locks.take(tx, lock(tx, claim.candidate.action.id), claim.records, claim.id, until))


def lapsed_claim(write, **more):
    claim = claim_of(write, write(queue), lease=timedelta(0), **more)
    if claim.records:
        take_turn(write, claim)
    write(claims.commit, claim)
    assert claim.candidate.action.id in write(lapsed)
    write(claims.lapse, claim.candidate.action.id)
    return claim


def record(write, claim, ending):
    return write(claims.record, claim, ending).execution_status


def step(write, claim, *steps):
    def take(tx):
        action = lock(tx, claim.candidate.action.id)
        for one in steps:
            actions.transition(tx, action, one, changes={"unanswered": {}})

    write(take)


def test_only_one_of_two_attempts_can_claim(write):
    id = write(queue)
    first, second = claim_of(write, id), claim_of(write, id)
    assert write(claims.commit, first).claim_id == first.id
    assert write(claims.commit, second) is None


def test_a_claim_commits_only_for_the_revision_that_was_checked(write):
    claim = claim_of(write, write(queue))
    step(write, claim, Step.RETURNED, Step.EDITED, Step.APPROVED)
    assert write(claims.commit, claim) is None
    assert write(load, claim.candidate.action.id).execution_status is State.QUEUED


def queue_for_new_agent(write):
    """The agent, and a queued action of its own."""
    name = f"agent {uuid4()}"
    write(create_token, tenant="t", name=name, role=Role.AGENT)
    agent = write(holder_of, "t", name)
    return agent, write(queue, agent_id=agent.id)


def test_a_claim_does_not_commit_once_the_agents_token_is_revoked(write):
    agent, id = queue_for_new_agent(write)
    claim = claim_of(write, id)
    write(revoke, agent.name, "t")
    assert write(claims.commit, claim) is None
    write(create_token, tenant="t", name=agent.name, role=Role.AGENT)
    assert write(claims.commit, claim).claim_id == claim.id, "nothing else stood in its way"


def test_a_claim_commits_only_under_the_agents_settings_that_were_checked(sayso, admin, agent, ledger):
    """The agent loses the tool while the pre-check reads, which is after the call was judged for the last time."""
    ledger.records["L-1"] = {"id": "L-1", "rate": 5}
    action = agent.propose("UPDATE", {"id": "L-1", "rate": 6}, confidence=0)
    reading = ledger.next_call("get_record", hold="before")
    body(admin.decide(action["id"], wait=0, status="approved"), 200, 202)
    reading.wait_until_reached()
    body(admin.patch(f"/v1/agents/{action['agentId']}", json={"permissions": ["ledger.add_note"]}))
    reading.release()
    assert admin.until(action["id"], "denied", "executed")["executionStatus"] == "denied"
    assert ledger.effects == []


def test_a_claim_commits_only_while_it_holds_the_records_turn(write):
    slow, quick = (claim_of(write, write(queue), "turn lost") for _ in range(2))
    assert take_turn(write, slow, seconds=0)
    assert take_turn(write, quick)
    assert write(claims.commit, slow) is None
    write(claims.commit, quick)
    record(write, quick, SUCCESS)
    assert write(claims.commit, slow) is None, "its pre-check is older than the other's write"
    assert write(load, slow.candidate.action.id).unanswered == {}


def test_a_lapsed_claim_is_unknown_keeps_its_turn_and_cannot_be_renewed(write):
    claim = lapsed_claim(write, record="kept")
    assert write(load, claim.candidate.action.id).execution_status is State.UNKNOWN
    assert write(claims.renew, claim) is None
    waiting = claim_of(write, write(queue), "kept")
    assert not take_turn(write, waiting)
    assert record(write, claim, ERROR) is State.FAILED
    assert take_turn(write, waiting)


def test_a_resend_that_succeeds_keeps_the_turn_while_the_first_attempt_can_land(write):
    first = lapsed_claim(write, record="resent", resendable=True)
    second = claim_of(write, first.candidate.action.id, "resent")
    assert take_turn(write, second)
    write(claims.commit, second)
    assert record(write, second, SUCCESS) is State.EXECUTED
    assert not take_turn(write, claim_of(write, write(queue), "resent"))


@pytest.mark.parametrize("ending", [ERROR, replace(ERROR, worth_retrying=True), NoAnswer("Lost.")])
def test_an_answer_changes_the_state_only_for_its_own_claim(write, ending):
    old = lapsed_claim(write, resendable=True)
    write(claims.commit, claim_of(write, old.candidate.action.id))
    assert record(write, old, ending) is State.EXECUTING


@pytest.mark.parametrize(
    "since",
    [
        [],
        [Step.RESOLVED_NOT_HAPPENED],
        [Step.RESOLVED_NOT_HAPPENED, Step.RETRIED],
        [Step.RESOLVED_NOT_HAPPENED, Step.RETRIED, Step.STALE, Step.REOPENED],
    ],
)
def test_a_late_success_always_makes_the_action_executed(write, since):
    claim = lapsed_claim(write)
    step(write, claim, *since)
    assert record(write, claim, SUCCESS) is State.EXECUTED


def test_recording_an_answer_twice_changes_nothing(write):
    claim = claim_of(write, write(queue))
    write(claims.commit, claim)
    record(write, claim, SUCCESS)
    version = write(load, claim.candidate.action.id).version
    record(write, claim, SUCCESS)
    assert write(load, claim.candidate.action.id).version == version
