"""One agent's flood of calls harms nobody else."""

from contextlib import closing
from datetime import timedelta

import pytest

from sayso.base.clock import now
from sayso.base.settings import Settings
from sayso.core.repository import load
from tests.support.people import body, refusal, text_of
from tests.support.stack import Sayso, running_stack


@pytest.fixture
def sayso(new_database, temporal, ledger, tmp_path):
    with (
        running_stack(new_database(), temporal, tmp_path, max_waiting=100, sweep_interval="1h") as stack,
        closing(Sayso(stack, ledger)) as tenant,
    ):
        yield tenant


def flood(agent, count):
    items = [{"actionType": "REFUND", "arguments": {"order": str(number), "amount": 5}} for number in range(count)]
    return [item["id"] for item in body(agent.post("/v1/actions/batch", json=items))["items"]]


def test_past_its_limit_an_agent_is_refused_whatever_would_wait(sayso, agent, reviewer):
    assert Settings().max_waiting == 1000
    waiting, one_more = flood(agent, 100), {"order": "more", "amount": 5}
    assert "already has 100 calls waiting" in refusal(agent.try_propose("REFUND", one_more), 409)
    assert "already has 100 calls waiting" in text_of(agent.call("refund", one_more))
    assert agent.propose("REFUND", {"order": "0", "amount": 5})["repeat"]
    assert agent.propose("NOTE", {"text": "This runs at once."})["executionStatus"] == "executed"
    assert sayso.agent("other").propose("REFUND", one_more)["executionStatus"] == "pending_approval"

    body(reviewer.post("/v1/stops", json={}))
    refusal(agent.try_propose("NOTE", {"text": "This would be held."}), 409)
    reviewer.reject(waiting[0])
    assert agent.propose("REFUND", one_more)["executionStatus"] == "pending_approval"


def test_an_approved_call_is_woken_ahead_of_a_flood(sayso, agent, reviewer):
    def woken():
        return sum(sayso.db.read_now(load, id).woken_version > 0 for id in waiting)

    waiting, approved = flood(agent, 100), sayso.agent("other").propose("REFUND", {"order": "A", "amount": 5})["id"]
    for id in waiting:
        sayso.alter(id, sweep_at=now() - timedelta(minutes=1))
    # As if the process that took the approval had died before it could signal.
    sayso.alter(approved, execution_status="queued", voters={"reviewer": "reviewer"}, sweep_at=now())
    sayso.run(sayso.services.core.sweep.wake_due())
    reviewer.until(approved, "executed")
    assert woken() < 100
    assert reviewer.approve(waiting[-1])["executionStatus"] == "executed"
