"""`sayso-client`, against the real stack."""

import asyncio
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

from sayso_client import (
    Action,
    AsyncSayso,
    Conflict,
    Forbidden,
    Invalid,
    NoAnswer,
    NotFound,
    Proposal,
    Sayso,
    StillOpen,
    Unauthenticated,
)
from tests.support.marks import on_one_store
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}


@pytest.fixture
def proposer(sayso):
    with Sayso(sayso.url, sayso.token("agent", "agent")) as client:
        yield client


@pytest.fixture
def person(sayso):
    with Sayso(sayso.url, sayso.token("reviewer", "reviewer")) as client:
        yield client


@pytest.fixture
def lossy(sayso):
    """An agent behind a proxy that passes every request on, and loses the answers that `lossy.lose` numbers."""
    requests = []

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            requests.append(self.path)
            number, sent = len(requests), self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name: value for name, value in self.headers.items() if name != "Host"}
            answer = httpx2.request(self.command, sayso.url + self.path, content=sent, headers=headers, trust_env=False)
            if number not in client.lose:
                self.send_response(answer.status_code)
                self.end_headers()
                self.wfile.write(answer.content)

        do_GET = do_POST = relay

    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        with Sayso(f"http://127.0.0.1:{proxy.server_port}", sayso.token("agent", "agent")) as client:
            client.lose, client.requests = {1}, requests
            yield client
        proxy.shutdown()


@on_one_store
def test_a_waiting_agent_learns_what_ran_and_what_was_edited(proposer, person, ledger):
    action = proposer.propose("REFUND", REFUND, confidence=0.5, reasoning="Damaged.")
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(proposer.wait, action, 60)
        [seen] = person.inbox().items
        edited = person.edit(seen, REFUND | {"amount": 40})
        with pytest.raises(Conflict, match="revision 2"):
            person.approve(seen)
        person.approve(edited, note="Less postage.")
    done = waiting.result()
    assert (done.executed, done.result, done.note) == (True, {"receipt": 1}, "Less postage.")
    assert (done.original_arguments, [done.arguments]) == (REFUND, ledger.effects_of("refund"))


@on_one_store
def test_a_wait_that_runs_out_leaves_the_action_open_until_it_is_withdrawn(proposer):
    action = proposer.propose(tool="ledger.refund", arguments=REFUND)
    with pytest.raises(StillOpen) as ran_out:
        proposer.wait(action.id, timeout=0.1)
    assert ran_out.value.action.is_open
    proposer.cancel(action)
    assert proposer.wait(action).execution_status == "cancelled"


def test_a_batch_mixes_calls_and_content_and_the_inbox_pages_through_it(proposer, person):
    refunds = [Proposal(action_type="REFUND", arguments=REFUND | {"order": order}) for order in "ABC"]
    actions = proposer.propose_batch([*refunds, Proposal(action_type="BRIEF", content="All quiet.")])
    first = person.inbox(limit=3)
    rest = person.inbox(limit=3, cursor=first.next_cursor)
    assert ([item.id for item in first.items + rest.items], rest.next_cursor) == ([one.id for one in actions], None)
    assert person.reject(actions[0], note="No.").status == "rejected"
    assert [item.content for item in person.inbox(kind=["content", "informational"]).items] == ["All quiet."]


@on_one_store
def test_failed_stale_and_unknown_actions_can_each_be_recovered(proposer, person, ledger):
    ledger.next_call("refund", error="The till is closed.")
    failed = person.approve(proposer.propose("REFUND", REFUND), wait=45)
    assert (failed.execution_status, person.retry(failed, wait=45).executed) == ("failed", True)

    update = proposer.propose("UPDATE", {"id": "r", "size": 1})
    ledger.records["r"] = {"size": 2}
    assert person.approve(update, wait=45).current.values == {"size": 2}
    assert person.approve(person.reopen(update), wait=45).executed

    ledger.next_call("add_note", drop=True)
    unknown = proposer.propose("NOTE", {"text": "hi"})
    assert (unknown.execution_status, person.resolve(unknown, happened=True).executed) == ("unknown", True)


@on_one_store
def test_each_refusal_has_its_own_type_and_says_why(sayso, proposer):
    with pytest.raises(Invalid, match='"amount" is a required property'):
        proposer.propose("REFUND", {"order": "A"})
    action = proposer.propose("REFUND", REFUND, idempotency_key="k")
    with pytest.raises(Conflict, match="Use a new key"):
        proposer.propose("REFUND", REFUND | {"amount": 500}, idempotency_key="k")
    with pytest.raises(Forbidden):
        proposer.approve(action)
    with pytest.raises(NotFound) as missing:
        proposer.get("nothing")
    assert (missing.value.status, missing.value.code) == (404, "not_found")
    with Sayso(sayso.url, "wrong") as stranger, pytest.raises(Unauthenticated):
        stranger.get(action)


@on_one_store
@pytest.mark.parametrize("key", [None, "ké"])
@pytest.mark.parametrize("batch", [False, True])
def test_a_proposal_whose_answer_is_lost_is_sent_again_only_with_a_key(lossy, ledger, batch, key):
    def propose():
        if batch:
            return lossy.propose_batch([Proposal(action_type="NOTE", arguments={"text": "hi"})], idempotency_key=key)[0]
        return lossy.propose("NOTE", {"text": "hi"}, idempotency_key=key)

    if key:
        assert propose().repeat
    else:
        with pytest.raises(NoAnswer):
            propose()
    assert (len(lossy.requests), len(ledger.effects)) == (2 if key else 1, 1)


@on_one_store
def test_a_wait_outlasts_a_lost_connection(lossy, person):
    lossy.lose = {3}
    action = lossy.propose("REFUND", REFUND)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(lossy.wait, action, 60)
        eventually(lambda: len(lossy.requests) == 3)
        person.reject(action)
    assert waiting.result().execution_status == "rejected"


@on_one_store
def test_the_async_client_reads_its_address_and_token_from_the_environment(sayso, monkeypatch):
    monkeypatch.setenv("SAYSO_URL", f"{sayso.url}/mcp")
    monkeypatch.setenv("SAYSO_TOKEN", sayso.token("agent", "agent"))

    async def deliver():
        async with AsyncSayso() as client:
            return await client.propose("BRIEF", content={"risk": "low"})

    assert asyncio.run(deliver()).kind == "content"


@on_one_store
def test_fields_and_states_of_a_newer_server_are_taken(agent):
    action = Action.model_validate(agent.propose("REFUND", REFUND) | {"executionStatus": "paused", "votes": 2})
    assert (action.execution_status, action.executed, action.model_extra["votes"]) == ("paused", False, 2)


def test_the_blocking_client_has_every_method_of_the_async_one():
    assert {name for name in vars(AsyncSayso) if not name.startswith("_")} <= set(vars(Sayso))


def test_the_client_imports_nothing_of_the_service_and_need_not_be_closed():
    script = "import sys, sayso_client; client = sayso_client.Sayso(token='t'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-I", "-c", script], text=True, timeout=60).split()
    assert not {"sayso", "api", "cli", "mcp", "temporalio", "sqlalchemy"} & set(modules)
