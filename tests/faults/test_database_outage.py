"""The database fails at one step of an automatic call, whose agent is still told the truth."""

import asyncio
import gc
import threading
from contextlib import closing
from datetime import timedelta

from sayso.base.background import running
from sayso.base.clock import now
from sayso.core import automatic
from sayso.core.repository import load, update_action
from sayso.db.database import Database, DatabaseUnavailable
from tests.support.people import body
from tests.support.waiting import eventually

NOTE = {"text": "hi"}


def fail_once(monkeypatch, module, name, *, committed=False, meanwhile=lambda tx, *_: None):
    """With `committed`, the transaction goes through and only its acknowledgement is lost."""
    original, failed = getattr(module, name), []

    def failing(tx, *arguments, **named):
        if failed:
            return original(tx, *arguments, **named)
        failed.append(name)
        if committed:
            original(tx, *arguments, **named)
        meanwhile(tx, *arguments)
        tx.info["driver"].commit()
        raise DatabaseUnavailable("The database is not available.")

    monkeypatch.setattr(module, name, failing)
    return failed


def test_a_call_that_was_queued_again_is_not_reported_as_failed(sayso, agent, ledger, monkeypatch):
    agent.tools()
    ledger.statuses.append(429)
    failed = fail_once(monkeypatch, sayso.services.core.claims, "record", committed=True)
    monkeypatch.setattr("sayso.core.transitions.HAND_OVER_AFTER", timedelta(seconds=3))
    action = agent.propose("NOTE", NOTE)
    assert action["executionStatus"] != "failed"
    agent.until(action["id"], "executed")
    assert (failed, len(ledger.effects)) == (["record"], 1)


def test_an_idempotent_call_whose_claim_lapsed_unrecorded_is_not_reported_as_failed(sayso, agent, ledger, monkeypatch):
    def lapse(tx, claim, _):
        action = update_action(tx, load(tx, claim.candidate.action.id), {"lease_until": now()})
        sayso.services.core.claims.lapse(tx, action.id)

    sayso.use_policy(NOTE={"idempotent": True})
    ledger.next_call("add_note", error="Busy.")
    failed = fail_once(monkeypatch, sayso.services.core.claims, "record", meanwhile=lapse)
    action = agent.propose("NOTE", NOTE)
    assert action["executionStatus"] != "failed"
    agent.until(action["id"], "executed")
    assert (failed, len(ledger.effects)) == (["record"], 1)


def test_a_call_whose_agent_left_during_an_outage_still_answers_the_next(sayso, agent, reviewer, ledger, monkeypatch):
    held = ledger.next_call("add_note", hold="before")
    failed = fail_once(monkeypatch, automatic, "_mark_outlived")

    async def give_up(client):
        calling = asyncio.create_task(client.call_tool("add_note", NOTE))
        await asyncio.to_thread(held.wait_until_reached)
        calling.cancel()
        await asyncio.to_thread(eventually, lambda: failed)

    agent.with_mcp(give_up)
    [action] = body(agent.get("/v1/actions"))["items"]
    eventually(lambda: sayso.db.write_now(load, action["id"]).outlived_request)
    held.release()
    reviewer.until(action["id"], "executed")
    assert agent.propose("NOTE", NOTE)["repeat"]
    assert len(ledger.effects) == 1


def test_a_claim_that_met_an_outage_is_made_again_and_is_no_fault(sayso, agent, ledger, monkeypatch, caplog):
    sayso.use_policy(NOTE={"record": '"notes"'})  # It is then claimed in a transaction of its own.
    failed = fail_once(monkeypatch, sayso.services.core.claims, "commit")
    assert agent.propose("NOTE", NOTE)["executionStatus"] == "executed"
    assert (failed, len(ledger.effects)) == (["commit"], 1)
    assert [record for record in caplog.records if record.exc_info] == []


def test_a_write_that_meets_an_outage_after_its_caller_left_is_not_logged_as_a_fault(tmp_path, caplog):
    begun, left = threading.Event(), threading.Event()

    def fail(tx):
        begun.set()
        left.wait(45)
        raise DatabaseUnavailable("The database is not available.")

    async def leave():
        with closing(Database(f"sqlite:///{tmp_path / 'empty.db'}")) as db:
            async with running(db.write(fail)):
                await asyncio.to_thread(begun.wait, 45)
            left.set()
            await db.write(lambda tx: None)  # SQLite's writes go in order, so the first has now failed

    asyncio.run(leave())
    gc.collect()
    assert [record for record in caplog.records if record.name == "asyncio" and record.exc_info] == []
