"""Clients that share a token number their requests alike, and each can cancel only its own."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from subprocess import PIPE

import pytest

from cli.parts import api_running
from cli.serving import listen, url_of
from sayso.app import open_services
from sayso.core.repository import load
from tests.support.hosts import bridge
from tests.support.launcher import environment
from tests.support.marks import on_one_store
from tests.support.people import Agent, body, text_of
from tests.support.waiting import eventually


@asynccontextmanager
async def python_call(connecting, text):
    """A task that gives the result's text, and the way to cancel the call."""
    async with connecting as client:

        async def call():
            return text_of(await client.call_tool("add_note", {"text": text}))

        calling = asyncio.create_task(call())
        yield calling, calling.cancel


@asynccontextmanager
async def typescript_call(node, agent, text):
    call = json.dumps({"name": "add_note", "arguments": {"text": text}})
    env = environment(node.env | {"SAYSO_TOKEN": agent.token})
    command = ["node", node.folder / "cancel.js", f"{agent.url}/mcp", call]
    process = await asyncio.create_subprocess_exec(*command, env=env, stdin=PIPE, stdout=PIPE)

    async def result():
        return json.loads(await process.stdout.readline())["content"][0]["text"]

    printed = asyncio.create_task(result())
    try:
        yield printed, lambda: (printed.cancel(), process.stdin.write(b"cancel\n"))
    finally:
        process.stdin.close()
        await process.wait()


CLIENTS = {
    "typescript": typescript_call,
    "python 2025": lambda _, agent, text: python_call(agent.mcp(mode="legacy"), text),
    "python 2026": lambda _, agent, text: python_call(agent.mcp(), text),
    "sayso stdio": lambda _, agent, text: python_call(bridge(agent), text),
}


@on_one_store
@pytest.mark.parametrize("kind", CLIENTS)
def test_of_two_clients_that_share_a_token_a_cancellation_ends_only_its_own_request(sayso, agent, ledger, node, kind):
    first, second = (ledger.next_call("add_note", hold="before") for _ in range(2))

    def was_given_up(text):
        [action] = body(agent.get("/v1/actions", params={"q": text}))["items"]
        return sayso.db.read_now(load, action["id"]).outlived_request

    async def one_gives_up():
        async with CLIENTS[kind](node, agent, "steady") as (answer, _):
            await asyncio.to_thread(first.wait_until_reached)
            async with CLIENTS[kind](node, agent, "hasty") as (_, cancel):
                await asyncio.to_thread(second.wait_until_reached)
                cancel()
                await asyncio.to_thread(eventually, lambda: was_given_up("hasty"))
                first.release()
                return await answer

    try:
        assert asyncio.run(one_gives_up()) == '{"receipt": 1}'
    finally:
        second.release()
    assert not was_given_up("steady")


def test_a_cancellation_that_reaches_another_api_ends_the_request(sayso, agent, ledger, temporal):
    def post(client, session, **message):
        headers = {"Accept": "application/json, text/event-stream", "Mcp-Session-Id": session}
        return client.post("/mcp", json={"jsonrpc": "2.0", **message}, headers=headers)

    def call(session, text):
        params = {"name": "add_note", "arguments": {"text": text}}
        return body(post(agent, session, id=3, method="tools/call", params=params))["result"]

    @asynccontextmanager
    async def another_api(listener):
        async with (
            open_services(sayso.services.settings, temporal.address) as services,
            api_running(services, listener),
        ):
            yield

    slow = [ledger.next_call("add_note", hold="before") for _ in range(2)]
    with (
        listen("127.0.0.1", 0) as listener,
        sayso.portal.wrap_async_context_manager(another_api(listener)),
        Agent(url_of(listener), agent.token) as elsewhere,
        ThreadPoolExecutor() as threads,
    ):
        steady, hasty = (threads.submit(call, name, name) for name in ("steady", "hasty"))
        try:
            for fault in slow:
                fault.wait_until_reached()
            assert post(elsewhere, "hasty", method="notifications/cancelled", params={"requestId": 3}).is_success
            assert hasty.result(30)["structuredContent"]["status"] == "executing"
        finally:
            for fault in slow:
                fault.release()
        assert steady.result()["content"][0]["text"].startswith('{"receipt"')
    agent.until(hasty.result()["structuredContent"]["actionId"], "executed")
