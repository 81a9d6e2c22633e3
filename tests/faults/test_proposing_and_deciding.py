"""The API is killed while it takes a proposal or a decision, or wakes the workflow."""

import httpx2
import pytest

from tests.faults.site import CHANGE, approve, only_action, unheard
from tests.faults.tripwires import ADMIT, ADOPT, DECIDE, MARK_WOKEN, START_WORKFLOW, Tripwire
from tests.support.people import refusal

PROPOSING = {
    "before the insert": (Tripwire("before", ADMIT), False),
    "before the commit": (Tripwire("after", ADMIT), False),
    "before the workflow starts": (Tripwire("committed", ADMIT), True),
    "after the workflow starts": (Tripwire("after", START_WORKFLOW), True),
}
UNDECIDED = {
    "before the update": Tripwire("before", DECIDE),
    "before the commit": Tripwire("after", DECIDE),
}
DECIDED = {
    "after the commit": Tripwire("committed", DECIDE),
    "before the signal": Tripwire("before", START_WORKFLOW),
    "after the signal": Tripwire("after", START_WORKFLOW),
    "after the signal is noted": Tripwire("committed", MARK_WOKEN),
}


@pytest.mark.parametrize(("tripwire", "stored"), PROPOSING.values(), ids=PROPOSING)
def test_a_proposal_made_again_after_a_crash_is_one_action_and_runs_once(site, tripwire, stored):
    site.worker()
    doomed = site.api(tripwire)
    unheard(doomed.agent.propose, "UPDATE", CHANGE)
    doomed.wait_until_killed()

    api = site.api()
    action = api.agent.propose("UPDATE", CHANGE)
    assert (action["id"], action["repeat"], site.writes()) == (only_action(api)["id"], stored, [])
    approve(api, action["id"])
    api.agent.until(action["id"], "executed")
    assert site.writes() == [CHANGE]


def test_a_proposal_whose_workflow_never_started_still_expires(site):
    site.use_policy(UPDATE={"expires_after": "1s"})
    doomed = site.api(Tripwire("committed", ADMIT))
    unheard(doomed.agent.propose, "UPDATE", CHANGE)
    doomed.wait_until_killed()

    site.worker()
    api = site.api()
    api.agent.until(only_action(api)["id"], "expired")
    assert site.writes() == []


@pytest.mark.parametrize("tripwire", UNDECIDED.values(), ids=UNDECIDED)
def test_an_approval_that_was_not_committed_is_not_acknowledged_and_leaves_no_trace(site, tripwire):
    site.worker()
    api, doomed = site.api(), site.api(tripwire)
    id = api.agent.propose("UPDATE", CHANGE)["id"]
    with pytest.raises(httpx2.TransportError):
        approve(doomed, id)
    doomed.wait_until_killed()

    assert [event["type"] for event in api.reviewer.events(id)] == ["proposed"]
    assert (api.agent.action(id)["status"], site.writes()) == ("pending", [])
    approve(api, id)
    api.agent.until(id, "executed")
    assert site.writes() == [CHANGE]


@pytest.mark.parametrize("tripwire", DECIDED.values(), ids=DECIDED)
def test_a_committed_approval_runs_once_though_the_api_dies(site, tripwire):
    worker, api, doomed = site.worker(), site.api(), site.api(tripwire)
    id = api.agent.propose("UPDATE", CHANGE)["id"]
    unheard(approve, doomed, id)
    doomed.wait_until_killed()

    api.agent.until(id, "executed")
    assert "already approved" in refusal(api.reviewer.decide(id, status="approved"), 409)
    worker.finish()
    assert site.writes() == [CHANGE]


def test_an_approval_runs_though_the_sweep_that_found_it_dies_too(site):
    api, doomed = site.api(), site.api(Tripwire("committed", DECIDE))
    id = api.agent.propose("UPDATE", CHANGE)["id"]
    unheard(approve, doomed, id)
    doomed.wait_until_killed()
    site.worker(Tripwire("committed", ADOPT)).wait_until_killed()

    site.worker()
    api.agent.until(id, "executed")
    assert site.writes() == [CHANGE]


def test_a_committed_rejection_stands_and_the_agent_reads_its_reason(site):
    worker, doomed = site.worker(), site.api(Tripwire("committed", DECIDE))
    id = doomed.agent.propose("UPDATE", CHANGE)["id"]
    unheard(doomed.reviewer.reject, id, note="Too late in the year.")
    doomed.wait_until_killed()

    action = site.api().agent.propose("UPDATE", CHANGE)
    assert (action["id"], action["executionStatus"], action["note"]) == (id, "rejected", "Too late in the year.")
    worker.finish()
    assert site.writes() == []
