"""No token, tenant or upstream can use up what the others need."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso.upstreams.slots import Busy, Slots
from tests.support.ledger import Ledger
from tests.support.people import body, refusal
from tests.support.waiting import eventually


def test_a_token_past_its_rate_is_told_when_to_return_and_holds_up_no_other(deploy, ledger):
    sayso = deploy(rate_limit="1000/second; 3/hour")
    busy, other = sayso.agent(), sayso.agent("other")
    for number in range(3):
        busy.propose("NOTE", {"text": str(number)})
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "add_note", "arguments": {"text": ""}},
    }
    for response in (busy.try_propose("NOTE", {"text": "over"}), busy.post("/mcp", json=call)):
        assert "limited to 3 per 1 hour" in refusal(response, 429)
        assert 3000 < int(response.headers["Retry-After"]) <= 3600
    other.propose("NOTE", {"text": "other"})
    assert [note["text"] for note in ledger.effects_of("add_note")] == ["0", "1", "2", "other"]
    body(busy.get("/readyz"))


def test_waiting_as_long_as_retry_after_says_is_enough(deploy):
    agent = deploy(rate_limit="1/second").agent()
    refused = eventually(lambda: (response := agent.get("/v1/session")).status_code == 429 and response)
    time.sleep(int(refused.headers["Retry-After"]))
    body(agent.get("/v1/session"))


def test_a_stuck_upstream_gets_no_more_than_its_limit_and_holds_up_no_other(sayso, agent, reviewer, ledger):
    quick = Ledger().start()
    sayso.cleanup.callback(quick.stop)
    upstreams = {"ledger": {"url": ledger.url, "max_concurrency": 2}, "quick": {"url": quick.url, "prefix": "quick_"}}
    sayso.use_policy(upstreams=upstreams, NOTE={"tool": "quick.add_note"}, REFUND={"timeout": "5m"})
    held = [ledger.next_call("refund", hold="before") for _ in range(2)]
    ids = [agent.propose("REFUND", {"order": str(number), "amount": 1})["id"] for number in range(5)]
    for id in ids:
        body(reviewer.decide(id, wait=0, status="approved"), 202)
    for fault in held:
        fault.wait_until_reached()

    assert agent.propose("NOTE", {"text": "at once"})["executionStatus"] == "executed"
    assert reviewer.approve(agent.propose(None, {}, tool="quick.wipe")["id"])["executionStatus"] == "executed"
    assert not agent.call("quick_echo", {}).is_error
    assert len(ledger.calls) == 2

    for fault in held:
        fault.release()
    for id in ids:
        agent.until(id, "executed")
    assert len(ledger.calls) == 5


def test_a_tenants_call_does_not_wait_behind_another_tenants_backlog(sayso, agent, ledger):
    sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "max_concurrency": 1}}, tenants={})
    quiet, held = sayso.agent(tenant=sayso.tenant + "x"), ledger.next_call("echo", hold="before")
    slots = sayso.services.upstreams.of_tenant(None)["ledger"].slots
    with ThreadPoolExecutor(5) as pool:
        calls = [pool.submit(agent.call, "echo", {"by": "busy"}) for _ in range(4)]
        held.wait_until_reached()
        eventually(lambda: len(slots._of_tenant[sayso.tenant]._waiters or ()) == 3)
        calls.append(pool.submit(quiet.call, "echo", {"by": "quiet"}))
        eventually(lambda: slots._all._waiters)
        held.release()
    assert not any(call.result().is_error for call in calls)
    assert [given["by"] for _, given in ledger.calls] == ["busy", "quiet", "busy", "busy", "busy"]


def test_a_call_that_gives_up_waiting_says_why_and_takes_no_slot_with_it():
    async def run():
        slots = Slots("ledger", 1)
        async with slots.hold("a"):
            for tenant in "ab":
                with pytest.raises(Busy, match="ledger is busy"):
                    async with slots.hold(tenant, 0.01):
                        pass
        for tenant in "ab":
            async with slots.hold(tenant):
                pass

    asyncio.run(run())
