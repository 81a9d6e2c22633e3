"""An MCP answer with too many values is never parsed, and Sayso still knows how the call ended."""

import gzip
import json
import sys
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from mcp import types
from starlette.responses import Response, StreamingResponse

from sayso.base.values import MAX_VALUES
from sayso.policy.addresses import Upstream
from sayso.upstreams.pool import connection_to
from sayso.upstreams.replies import Answer, NoAnswer, Oversized
from tests.support.ledger import Ledger

ROWS = '{"rows": [' + ",".join(["0"] * (2 * MAX_VALUES + 1000)) + "]}"
TOO_MANY = "The result holds more than 500,000 keys and values."

# It answers each call with the file that the call names, and then the id.
CHILD = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if "id" not in message:
        continue
    if message["method"] == "tools/call":
        member = open(message["params"]["arguments"]["file"], encoding="utf-8").read()
    elif message["method"] == "initialize":
        about = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "child", "version": "1"}}
        member = '"result": ' + json.dumps(about)
    else:
        member = '"error": {"code": -32601, "message": "Method not found"}'
    print('{"jsonrpc": "2.0", %s, "id": %s}' % (member, json.dumps(message["id"])), flush=True)
"""


def events(text, newline):
    """A notification and then the message, on two lines. Each CR ends a chunk."""
    notice = '{"jsonrpc": "2.0", "method": "notifications/message", "params": {"level": "info", "data": "Soon"}}'
    lines = [f"data: {notice}", "", ': a comment with one "', "data: {", f"data: {text[1:]}", "", ""]
    chunks = newline.join(lines).replace("\r", "\r\0").split("\0")
    return StreamingResponse(iter(chunks), media_type="text/event-stream")


OVER_HTTP = {
    "json": lambda text: Response(text, media_type="application/json"),
    "gzip": lambda text: Response(gzip.compress(text.encode()), 200, {"content-encoding": "gzip"}, "application/json"),
    "events": lambda text: events(text, "\n"),
    "events-crlf": lambda text: events(text, "\r\n"),
    "events-cr": lambda text: events(text, "\r"),
}


@asynccontextmanager
async def answering(transport, folder):
    """Yields a function that makes a call, which the upstream answers with the given member of a response."""
    file, ledger = folder / "answer", Ledger()

    def intercept(message, scope):
        if message.get("method") == "tools/call":
            return OVER_HTTP[transport](
                f'{{"jsonrpc": "2.0", {file.read_text("utf-8")}, "id": {json.dumps(message["id"])}}}'
            )
        return None

    async def call(member):
        file.write_text(member, "utf-8")
        return await connection.call("echo", {"file": str(file)}, timedelta(seconds=30), lambda: True)

    ledger.intercept = intercept
    if transport == "stdio":
        upstream = Upstream(command=[sys.executable, "-X", "utf8", "-c", CHILD])
    else:
        upstream = Upstream(url=ledger.start().url)
    connection = connection_to("large", upstream, folder, 8 * 2**20)
    try:
        yield call
    finally:
        await connection.close()
        ledger.stop()


def result(structured, more='"resultType": "complete"'):
    return f'"result": {{"structuredContent": {structured}, "content": [], {more}}}'


@pytest.mark.parametrize("transport", ["stdio", *OVER_HTTP])
async def test_an_answer_with_too_many_values_is_not_parsed_and_keeps_its_outcome(transport, tmp_path, monkeypatch):
    parsed, parse = [], types.jsonrpc_message_adapter.validate_json

    def noting_the_size(text, **options):
        parsed.append(len(text))
        return parse(text, **options)

    monkeypatch.setattr(types.jsonrpc_message_adapter, "validate_json", noting_the_size)
    async with answering(transport, tmp_path) as call:
        assert await call(result(ROWS)) == Oversized(TOO_MANY, is_error=False)
        assert await call(result(ROWS, '"isError": true')) == Oversized(TOO_MANY, is_error=True)
        assert isinstance(await call(result(ROWS, '"resultType": "input_required"')), NoAnswer)
        assert isinstance(await call(f'"error": {{"code": 1, "message": "No", "data": {ROWS}}}'), NoAnswer)
        assert 0 < max(parsed) < len(ROWS)

        as_text = {"text": "\N{SNOWMAN}" * 100_000 + ROWS}
        answer = await call(result(json.dumps(as_text, ensure_ascii=False)))
        assert isinstance(answer, Answer)
        assert answer.value == as_text
