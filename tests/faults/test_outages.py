"""Whole parts go away: in good order on SIGTERM, or all at once."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.site import REFUND, approve, only_action
from tests.faults.tripwires import TRIPPED, Tripwire
from tests.support.people import body


def refunds(count):
    return [{"order": f"{number:02}", "amount": 50} for number in range(count)]


def by_order(writes):
    return sorted(writes, key=lambda refund: refund["order"])


def terminate_during(held, part):
    """The upstream answers only once the process has begun to shut down."""
    held.wait_until_reached()
    part.send(signal.SIGTERM)
    part.wait_for(TRIPPED)
    held.release()
    assert part.wait_until_ended() == 0, part.output


@pytest.mark.parametrize("store", ["postgresql", "sqlite"])
def test_pending_items_outlive_the_api_the_worker_and_temporal_and_each_runs_once(site, store):
    if store == "sqlite":
        site.use_sqlite()
    site.use_own_temporal()
    worker, api = site.worker(), site.api()
    worker.wait_for("polling")
    ids = [api.agent.propose("REFUND", refund)["id"] for refund in refunds(20)]
    api.kill()
    worker.kill()
    site.kill_temporal()

    site.restart_temporal()
    worker, api = site.worker(), site.api()
    assert [item["id"] for item in api.reviewer.inbox(status="pending")] == ids
    for id in ids:
        approve(api, id)
    for id in ids:
        api.agent.until(id, "executed")
    worker.finish()
    assert by_order(site.writes()) == refunds(20)


def test_calls_and_approvals_are_taken_while_temporal_is_down_and_run_when_it_is_back(site):
    site.use_own_temporal()
    worker, api = site.worker(), site.api()
    worker.wait_for("polling")
    earlier, later = refunds(2)
    ids = [api.agent.propose("REFUND", earlier)["id"]]
    site.kill_temporal()

    assert body(api.agent.get("/readyz"))["status"] == "degraded"
    ids.append(api.agent.propose("REFUND", later)["id"])
    assert [approve(api, id)["executionStatus"] for id in ids] == ["queued", "queued"]
    assert api.agent.propose("REFUND", REFUND, confidence=1)["executionStatus"] == "executed"
    assert site.writes() == [REFUND]

    site.restart_temporal()
    for id in ids:
        api.agent.until(id, "executed")
    assert by_order(site.writes()) == [earlier, later, REFUND]


def test_sigterm_lets_a_worker_finish_its_call(site):
    held = site.ledger.next_call("refund", hold="before")
    worker, api = site.worker(Tripwire("before", "temporalio.worker:Worker.shutdown", sends=None)), site.api()
    approve(api, api.agent.propose("REFUND", REFUND)["id"])
    terminate_during(held, worker)
    assert only_action(api)["executionStatus"] == "executed"
    assert site.writes() == [REFUND]


def test_sigterm_lets_an_api_finish_its_call_and_answer_the_agent(site):
    held = site.ledger.next_call("refund", hold="before")
    api = site.api(Tripwire("before", "uvicorn:Server.shutdown", sends=None))
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(api.agent.propose, "REFUND", REFUND, confidence=1)
        terminate_during(held, api)
    assert answer.result()["result"] == {"receipt": 1}
    assert only_action(site.api())["executionStatus"] == "executed"
    assert site.writes() == [REFUND]
