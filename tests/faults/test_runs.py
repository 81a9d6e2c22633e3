"""A hosted run outlives its worker."""

import json

from tests.faults.site import REFUND
from tests.support.agents import hosted, run_until, start, waiting_call
from tests.support.model import ScriptedModel, calls


def begin(site, *script):
    model = site.enter_context(ScriptedModel())
    model.script, site.env = script, model.env
    person, worker = site.api().reviewer, site.worker()
    return model, person, worker, start(person, hosted(person))


def test_a_run_that_waits_goes_on_with_another_worker(site):
    model, person, worker, run = begin(site, calls("refund", **REFUND), "Refunded.")
    item = waiting_call(person, run)
    worker.kill()
    person.decide(item, wait=0, status="approved")
    site.worker()
    assert run_until(person, run, "completed", "failed")["output"] == "Refunded."
    assert (site.writes(), len(model.requests)) == ([REFUND], 2)


def test_a_run_killed_in_mid_call_does_not_make_it_again(site):
    held = site.ledger.next_call("refund", hold="after")
    model, person, worker, run = begin(site, calls("refund", **REFUND, confidence=1), "Refunded.")
    assert held.reached.wait(120)
    worker.kill()
    site.worker()
    item = waiting_call(person, run)
    person.until(item, "unknown")
    person.do("resolve", item, happened=True)
    run_until(person, run, "completed")
    assert json.loads(model.told()[0])["status"] == "executed"
    assert (site.writes(), len(model.requests)) == ([REFUND], 2)
