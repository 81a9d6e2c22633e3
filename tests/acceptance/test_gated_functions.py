"""Functions under `sayso-client`'s decorator, against the real stack."""

import asyncio
import json
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest
from pydantic import BaseModel, SecretStr

from sayso_client import (
    AsyncSayso,
    Conflict,
    Denied,
    Expired,
    Failed,
    NoAnswer,
    NoResult,
    OutcomeUnknown,
    Rejected,
    ResultNotKept,
    Sayso,
    Stale,
    StillOpen,
    mention_edit,
)
from sayso_client._http import Http
from tests.support.launcher import environment
from tests.support.marks import on_one_store
from tests.support.people import body
from tests.support.waiting import eventually

pytestmark = on_one_store

AT_ONCE = {"tool": "caller.free", "tier": 1}


class Receipt(BaseModel):
    amount: Decimal
    on: date


@pytest.fixture
def client(sayso, agent):
    sayso.use_policy(FREE=AT_ONCE)
    with Sayso(agent.url, agent.token) as opened:
        yield opened


@pytest.fixture
def runs():
    return []


@pytest.fixture
def refund(client, runs):
    """Makes the usual function, which raises at once unless it is given a timeout."""

    def make(**options):
        @client.gate(**{"timeout": 0} | options)
        def refund(order: str, amount: Decimal, on: date = date(2027, 1, 2)) -> Receipt:
            """Pay it back."""
            runs.append((order, amount))
            return Receipt(amount=amount, on=on)

        return refund

    return make


@pytest.fixture
def on_request(monkeypatch):
    """`on_request[verb] = wrap` has `wrap(send)` make each request whose path ends in that verb."""
    wraps, once = {}, Http._once

    async def wrapped(self, method, path, *rest):
        wrap = wraps.get(path.rpartition("/")[2], lambda send: send())
        return await wrap(lambda: once(self, method, path, *rest))

    monkeypatch.setattr(Http, "_once", wrapped)
    return wraps


def raised(kind, function, *args):
    with pytest.raises(kind) as caught:
        function(*args)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    return caught.value


def waiting(function, *args):
    return raised(StillOpen, function, *args).action


def latest(agent):
    return agent.get("/v1/actions").json()["items"][0]


def test_a_call_is_claimed_once_and_reported_by_hand(client, reviewer):
    action = client.propose(tool="caller.build", arguments={"target": "all"}, input_schema={"type": "object"})
    with pytest.raises(Conflict):
        client.claim(action)
    reviewer.approve(action.id)
    cleared = client.wait(action, timeout=60)
    assert (cleared.run_by_caller, cleared.is_claimable) == (True, True)
    claimed = client.claim(cleared)
    with pytest.raises(Conflict):
        client.claim(action.id)
    assert claimed.report_by > claimed.created_at
    assert client.report(claimed, {"built": 3}).result == {"built": 3}
    assert client.report(action.id, {"built": 3}, claim_id=claimed.claim_id).executed


def test_a_call_waits_and_runs_with_the_reviewers_edit_in_its_types(refund, reviewer, runs):
    gated = refund(timeout=60, on_edit=lambda result, action: (result, mention_edit("done", action)))
    with ThreadPoolExecutor() as threads:
        call = threads.submit(gated, "A", Decimal(50))
        [item] = eventually(reviewer.inbox)
        assert (item["arguments"], runs) == ({"order": "A", "amount": "50", "on": "2027-01-02"}, [])
        assert reviewer.get(f"/v1/inbox/{item['id']}/tool").json()["description"] == "Pay it back."
        reviewer.approve(item["id"], arguments=item["arguments"] | {"amount": "40.10"}, note="Less postage.")
    result, told = call.result()
    assert (result, runs) == (Receipt(amount="40.10", on="2027-01-02"), [("A", Decimal("40.10"))])
    assert 'amount is "40.10" instead of "50". Their note: Less postage.' in told
    assert reviewer.action(item["id"])["result"] == {"amount": "40.10", "on": "2027-01-02"}


@pytest.mark.parametrize("kind", [Sayso, AsyncSayso])
def test_either_client_gates_plain_and_async_methods_from_any_event_loop(kind, agent, reviewer):
    client = kind(agent.url, agent.token)

    class Till:
        name = "front"

        @client.gate(timeout=0)
        def open(self, float_: int) -> "Till":
            return self

        @client.gate(timeout=0, context=["lock"])
        async def close(self, lock: asyncio.Lock, *, count: bool = True) -> str:
            async with lock:
                return f"{self.name} {count}"

    till = Till()
    opening, closing = waiting(till.open, 5), waiting(asyncio.run, till.close(asyncio.Lock()))
    assert (opening.tool, opening.arguments, closing.arguments) == ("caller.Till.open", {"float_": 5}, {"count": True})
    found = client.propose_call(till.open, 5)
    assert (found if kind is Sayso else asyncio.run(found)).id == opening.id
    reviewer.approve(opening.id)
    reviewer.approve(closing.id)
    assert (till.open(5), asyncio.run(till.close(asyncio.Lock()))) == (till, "front True")
    client.close() if kind is Sayso else asyncio.run(client.close())
    with pytest.raises(RuntimeError, match="closed"):
        till.open(5)


def test_each_ending_has_its_own_error_in_words_for_a_model(sayso, client, refund, reviewer, runs):
    rules = [{"when": "double(args.amount) > 500.0", "then": "deny"}]
    sayso.use_policy(
        PAY={"tool": "caller.refund", "tier": 2, "rules": rules},
        SOON={"tool": "caller.soon", "tier": 3, "expires_after": "200ms"},
    )
    gated = refund(key=lambda order: order)
    reviewer.reject(waiting(gated, "A", 50).id, note="It was {delivered}.")
    rejected = raised(Rejected, gated, "A", 50)
    assert rejected.note == "It was {delivered}."
    assert str(rejected).endswith("Do not make the same call again. The reviewer's note: It was {delivered}.")
    denied = raised(Denied, gated, "B", 501)
    assert denied.action.reason.message in str(denied)
    client.cancel(waiting(gated, "C", 50))
    assert "was not run, because it is cancelled" in str(raised(NoResult, gated, "C", 50))
    raised(Expired, refund(name="soon", timeout=60), "A", 50)
    assert runs == []


def test_a_wait_that_times_out_and_a_stop_leave_the_call_to_be_picked_up(refund, reviewer, admin, runs):
    gated = refund(timeout=0.05)
    reviewer.approve((action := waiting(gated, "A", 50)).id)
    stop = body(admin.post("/v1/stops", json={"note": "Audit."}))
    assert (waiting(gated, "A", 50).id, runs) == (action.id, [])
    assert admin.delete(f"/v1/stops/{stop['id']}").is_success
    assert refund(timeout=60)("A", 50).amount == 50


def test_a_call_on_a_changed_record_is_stale_and_an_edit_to_another_record_is_reviewed_again(refund, reviewer, runs):
    orders = {"A": {"paid": Decimal(50), "gift": True}, "B": None}
    gated = refund(reading=lambda order: orders[order])
    reviewer.approve(waiting(gated, "A", 50).id)
    del orders["A"]["gift"]
    assert raised(Stale, gated, "A", 50).action.current.values == {'order "A"': {"paid": "50"}}

    action = waiting(gated, "A", 50)
    reviewer.approve(action.id, arguments=action.arguments | {"order": "B"})
    returned = waiting(gated, "A", 50)
    assert (returned.id, returned.baseline.values, runs) == (action.id, {'order "B"': None}, [])
    reviewer.approve(action.id, revision=returned.revision)
    gated("A", 50)
    assert runs == [("B", 50)]


def test_an_edit_that_the_function_cannot_take_fails_with_the_cause(refund, reviewer, runs):
    gated = refund(reading=lambda order: 1)
    action = waiting(gated, "A", 50)
    assert reviewer.decide(action.id, arguments={"order": "A", "amount": "50"}).status_code == 422
    reviewer.approve(action.id, arguments=action.arguments | {"on": "0000-01-01"})
    assert "`on`" in str(raised(Failed, gated, "A", 50))
    assert ("`on`" in reviewer.action(action.id)["error"], runs) == (True, [])


def test_identical_calls_share_one_run_and_a_later_one_is_a_new_action(client, refund, reviewer, runs, on_request):
    gated, proposed = refund(timeout=60), []

    async def count(send):
        proposed.append(answer := await send())
        return answer

    on_request["actions"] = count
    with ThreadPoolExecutor(8) as threads:
        calls = [threads.submit(gated, "A", 50) for _ in range(8)]
        eventually(lambda: len(proposed) == 8)
        [item] = reviewer.inbox()
        reviewer.approve(item["id"])
    assert ([call.result() for call in calls], len(runs)) == ([Receipt(amount=50, on="2027-01-02")] * 8, 1)
    assert waiting(refund(), "A", 50).id != item["id"]


def test_a_replayed_key_gives_the_stored_result_in_its_type_and_runs_nothing(refund, runs):
    gated = refund(name="free", key=lambda order: order * 300)
    assert (gated("A", 50), len(runs)) == (gated("A", 50), 1)
    with pytest.raises(Conflict, match="different call"):
        gated("A", 60)


@pytest.mark.parametrize("result", [None, "123", "", [1, {"a": None}], False])
def test_a_replay_gives_plain_json_as_it_was(client, result):
    gated = client.gate(name="free", key=lambda: 1)(lambda: result)
    assert gated() == gated() == result


@pytest.mark.parametrize(
    ("error", "ending", "says"),
    [
        (StopIteration("no\0till\udc80"), Failed, "StopIteration: no"),
        (KeyboardInterrupt(), OutcomeUnknown, "stopped by KeyboardInterrupt"),
    ],
)
def test_the_functions_own_exception_is_reported_and_raised_unchanged(client, runs, error, ending, says):
    @client.gate(name="free", key=lambda: "once")
    def broken():
        runs.append(1)
        raise error

    with pytest.raises(type(error)) as caught:
        broken()
    assert (caught.value, vars(error)) == (error, {})
    assert (says in raised(ending, broken).action.error, runs) == (True, [1])


def test_an_exception_after_an_edit_notes_the_edit(client, reviewer):
    gated = client.gate(name="share", timeout=0)(lambda among: 1 / among)
    reviewer.approve(waiting(gated, 2).id, arguments={"among": 0})
    with pytest.raises(ZeroDivisionError, match="among is 0 instead of 2"):
        gated(2)


@pytest.mark.parametrize(("when", "ending"), [("claiming", "failed"), ("running", "unknown")])
def test_a_cancelled_call_reports_whether_it_may_have_run(client, agent, runs, on_request, when, ending):
    reached, cancelled = threading.Event(), threading.Event()

    async def slow_claim(send):
        answer = await send()
        reached.set()
        await asyncio.to_thread(cancelled.wait)
        return answer

    @client.gate(name="free")
    async def endless():
        runs.append("running")
        reached.set()
        await asyncio.Event().wait()

    async def cancel():
        call = asyncio.create_task(endless())
        await asyncio.to_thread(reached.wait, 60)
        call.cancel()
        with pytest.raises(asyncio.CancelledError):
            await call
        cancelled.set()

    if when == "claiming":
        on_request["claim"] = slow_claim
    asyncio.run(cancel())
    client.close()
    assert (latest(agent)["executionStatus"], bool(runs)) == (ending, when == "running")


@pytest.mark.parametrize(
    ("make", "hint", "stored"),
    [
        (object, object, "no form in JSON"),
        (lambda: {"rows": iter([1, 2])}, dict, "no form in JSON"),
        (lambda: "é" * 600_000, str, "1,200,002 bytes"),
        (lambda: json.loads("[" * 80 + "]" * 80), list, "not kept"),
        (lambda: SecretStr("hunter2"), SecretStr, "*****"),
    ],
)
def test_a_result_that_cannot_be_stored_is_returned_and_a_replay_says_so(client, make, hint, stored):
    result = make()

    @client.gate(name="free", key=lambda: "once")
    def fetch() -> hint:
        return result

    assert fetch() is result
    action = raised(ResultNotKept, fetch).action
    assert (action.executed, stored in str(action.result)) == (True, True)
    if hint is dict:
        assert list(result["rows"]) == [1, 2]


def test_a_report_that_does_not_get_through_loses_no_result_and_arrives_later(
    refund, agent, runs, on_request, monkeypatch, caplog
):
    async def down(_):
        raise NoAnswer("Down.")

    monkeypatch.setattr("sayso_client._background.REPORT_SECONDS", 0.05)
    monkeypatch.setattr("sayso_client._http._PAUSES", ())
    monkeypatch.setattr("sayso_client._reports._PAUSE_SECONDS", 0.05)
    on_request["report"], gated = down, refund(name="free")
    assert gated("A", 50).amount == 50
    assert "has not taken its report" in caplog.text
    action = waiting(gated, "A", 50)
    del on_request["report"]
    assert (agent.until(action.id, "executed")["result"]["amount"], len(runs)) == ("50", 1)


def test_a_claim_whose_answer_is_lost_runs_nothing(refund, runs, on_request):
    async def lose(send):
        await send()
        raise NoAnswer("Lost.")

    on_request["claim"] = lose
    raised(OutcomeUnknown, refund(name="free", timeout=None), "A", 50)
    assert runs == []


PROGRAM = """
import multiprocessing, os, signal, sys
from sayso_client import NoResult, Sayso

sayso = Sayso()

@sayso.gate(timeout=60)
def deploy(hosts: set[str], die: bool) -> str:
    print("ran", flush=True)
    if die:
        os.kill(os.getpid(), signal.SIGKILL)
    return "deployed"

def call(die):
    try:
        return deploy(set("abcdef"), die)
    except NoResult as ending:
        return type(ending).__name__

if sys.argv[1] == "die":
    print(call(True))
else:
    sayso.propose_call(deploy, set("abcdef"), False)
    with multiprocessing.get_context("fork").Pool(3) as pool:
        print(*pool.map(call, [False] * 3, 1))
"""


def run_program(agent, how, seed="0"):
    env = environment({"SAYSO_URL": agent.url, "SAYSO_TOKEN": agent.token, "PYTHONHASHSEED": seed})
    done = subprocess.run([sys.executable, "-c", PROGRAM, how], env=env, stdout=subprocess.PIPE, text=True, timeout=90)
    return done.returncode, done.stdout.split()


def test_a_process_killed_before_its_report_ends_unknown_and_no_later_one_runs_the_call(sayso, agent):
    sayso.use_policy(DEPLOY={"tool": "caller.deploy", "tier": 1, "timeout": "1s"})
    assert run_program(agent, "die", seed="1") == (-9, ["ran"])
    assert run_program(agent, "die", seed="2") == (0, ["OutcomeUnknown"])
    assert [action["executionStatus"] for action in agent.get("/v1/actions").json()["items"]] == ["unknown"]


def test_forked_workers_that_make_one_call_run_it_once(sayso, agent, reviewer, monkeypatch):
    proposals, propose = [], sayso.services.core.submitter.propose

    async def counted(*given):
        proposals.append(admitted := await propose(*given))
        return admitted

    monkeypatch.setattr(sayso.services.core.submitter, "propose", counted)
    with ThreadPoolExecutor() as threads:
        program = threads.submit(run_program, agent, "fork")
        eventually(lambda: len(proposals) == 4)
        [item] = reviewer.inbox()
        reviewer.approve(item["id"])
    assert program.result() == (0, ["ran", "deployed", "deployed", "deployed"])
