"""A worker freezes for longer than its lease, another takes over, and the first then carries on where it was."""

import signal

import pytest

from tests.faults.site import CHANGE, approve
from tests.faults.tripwires import CLAIM, PRE_CHECK, RECORD, SEND, Tripwire
from tests.support.people import body, refusal

UNCLAIMED = {"after the pre-check": Tripwire("after", PRE_CHECK), "inside the claim": Tripwire("after", CLAIM)}
COMMITTED_TO_SEND = {
    "after its last look at the lease": (Tripwire("before", SEND, "update_record"), 0),
    "after its send": (Tripwire("before", RECORD), 1),
}


def approve_until_paused(site, tripwire):
    frozen, api = site.worker(tripwire.pausing()), site.api()
    id = api.agent.propose("UPDATE", CHANGE)["id"]
    approve(api, id)
    frozen.wait_until_paused()
    site.worker()
    return frozen, api, id


@pytest.mark.parametrize("tripwire", UNCLAIMED.values(), ids=UNCLAIMED)
def test_a_worker_that_resumes_without_a_claim_does_not_repeat_what_another_sent(site, tripwire):
    frozen, api, id = approve_until_paused(site, tripwire)
    api.agent.until(id, "executed")
    frozen.send(signal.SIGCONT)
    frozen.finish()
    assert [event["type"] for event in api.reviewer.events(id)] == ["proposed", "approved", "claimed", "executed"]
    assert site.writes() == [CHANGE]


def test_a_worker_that_resumes_past_its_lease_does_not_send_and_says_so(site):
    frozen, api, id = approve_until_paused(site, Tripwire("committed", CLAIM))
    api.agent.until(id, "unknown")
    frozen.send(signal.SIGCONT)
    assert "lease ran out" in api.agent.until(id, "failed")["error"]
    frozen.finish()
    assert site.writes() == []
    assert body(api.reviewer.do("retry", id))["executionStatus"] == "executed"
    assert site.writes() == [CHANGE]


@pytest.mark.parametrize(("tripwire", "sent"), COMMITTED_TO_SEND.values(), ids=COMMITTED_TO_SEND)
def test_a_worker_that_resumes_with_its_send_under_way_settles_the_unknown(site, tripwire, sent):
    site.use_policy(UPDATE={"timeout": "5m"})
    frozen, api, id = approve_until_paused(site, tripwire)
    api.agent.until(id, "unknown")
    assert len(site.writes()) == sent
    assert "can still land" in refusal(api.reviewer.do("resolve", id, happened=False), 409)
    frozen.send(signal.SIGCONT)
    assert api.agent.until(id, "executed")["result"] == {"receipt": 1}
    frozen.finish()
    assert site.writes() == [CHANGE]
