"""What a tool answered reaches the agent whole, whichever host it uses."""

import asyncio

import pytest

from tests.support.flawed_server import flawed, read
from tests.support.hosts import HOSTS
from tests.support.marks import on_one_store
from tests.support.people import text_of

pytestmark = on_one_store


def through(host, agent, use):
    async def run():
        async with HOSTS[host](agent) as client:
            return await use(client)

    return asyncio.run(run())


@pytest.mark.parametrize("host", HOSTS)
def test_a_result_that_is_no_object_reaches_a_host_of_either_protocol(sayso, agent, host):
    rows = {"type": "array", "items": {"type": "integer"}}
    tools = [read("rows", outputSchema=rows), read("insert", outputSchema=rows), read("count")]
    values = {"rows": [1, 2], "insert": [3], "count": 0}
    results = {name: {"content": [], "structuredContent": value} for name, value in values.items()}
    upstream = flawed(*tools, modern=True, results=results)
    sayso.use_policy(upstreams={"new": upstream}, INSERT={"tool": "new.insert", "tier": 1})

    async def use(client):
        listed = {tool.name: tool for tool in (await client.list_tools()).tools}
        return listed["rows"].output_schema, [await client.call_tool(name) for name in values]

    schema, got = through(host, agent, use)
    if host == "2026":
        assert (schema, [one.structured_content for one in got]) == (rows, [[1, 2], [3], 0])
    else:
        assert [one.structured_content for one in got] == [{"result": [1, 2]}, {"result": [3]}, {"result": 0}]
        assert (schema, list(map(text_of, got))) == (None, ["[1, 2]", "[3]", "0"])


IMAGE = {"type": "image", "data": "iVBORw0KGgo=", "mimeType": "image/png"}
LINK = {"type": "resource_link", "uri": "file:///chart.png", "name": "chart"}


def blocks_after_the_verdict(result):
    return [block.model_dump(by_alias=True, exclude_none=True) for block in result.content[1:]]


def test_an_approved_calls_image_link_and_text_arrive_with_its_verdict_and_with_a_repeat(sayso, agent, reviewer):
    answer = {"content": [IMAGE, {"type": "text", "text": "Two are late."}, LINK], "structuredContent": {"bars": 3}}
    sayso.use_policy(upstreams={"charts": flawed({"name": "draw"}, results={"draw": answer})})
    key = {"sayso/idempotencyKey": "one"}
    id = reviewer.approve(agent.verdict("draw", meta=key)["actionId"])["id"]
    for result in (agent.call("sayso_get_action", {"actionId": id}), agent.call("draw", meta=key)):
        said = result.structured_content
        assert (said["status"], said["result"], said["text"]) == ("executed", {"bars": 3}, "Two are late.")
        assert said["attachments"] == [{"type": "image", "mimeType": "image/png"}, LINK]
        assert blocks_after_the_verdict(result) == [IMAGE, LINK]


def test_all_of_a_tools_error_arrives_with_its_verdict(sayso, agent, reviewer):
    trace = "line\n" * 1000
    answer = {"content": [{"type": "text", "text": trace}, IMAGE], "isError": True}
    sayso.use_policy(upstreams={"charts": flawed({"name": "draw"}, results={"draw": answer})})
    id = reviewer.approve(agent.verdict("draw")["actionId"])["id"]
    result = agent.call("sayso_get_action", {"actionId": id})
    assert (result.structured_content["status"], result.structured_content["text"]) == ("failed", trace)
    assert blocks_after_the_verdict(result) == [IMAGE]


LARGE = "é" * 600_000


@pytest.mark.parametrize("host", HOSTS)
def test_a_large_result_of_a_held_call_can_be_fetched_and_other_tools_are_not_affected(
    sayso, agent, reviewer, ledger, host
):
    sayso.use_policy(REFUND={"hold_for": "60s"})
    for tool in ("refund", "add_note", "echo"):
        ledger.next_call(tool, text=LARGE)

    async def use(client):
        heard = asyncio.Queue()

        async def hear(progress, total, message):
            heard.put_nowait(message)

        held = asyncio.create_task(client.call_tool("refund", {"order": "A", "amount": 5}, progress_callback=hear))
        id = (await asyncio.wait_for(heard.get(), 30)).split()[1]
        await asyncio.to_thread(reviewer.approve, id)
        said = (await held).structured_content
        assert (said["status"], said["actionId"]) == ("executed", id)
        assert "Call sayso_get_action" in said["message"]
        assert (await client.call_tool("sayso_get_action", {"actionId": id})).structured_content["result"] == LARGE
        assert text_of(await client.call_tool("add_note", {"text": "hi"})) == LARGE
        assert text_of(await client.call_tool("echo")) == LARGE

    through(host, agent, use)
    assert [name for name, _ in ledger.effects] == ["refund", "add_note"]
