"""What an API and a worker, as real processes, send to a collector and write to their logs."""

import asyncio
import json
import logging
from contextlib import ExitStack, closing
from types import SimpleNamespace
from uuid import uuid4

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from cli.logs import _Formatter
from sayso.db.database import Database
from sayso.db.schema import migrate
from tests.production.servers import http_server
from tests.support.ledger import Ledger
from tests.support.people import body, refusal
from tests.support.policy import policy_text
from tests.support.processes import SAYSO, Process
from tests.support.stack import Tenant

OVER_MCP, OVER_REST, AGENTS_SPAN = "a" * 32, "b" * 32, "c" * 16


class TracedLedger(Ledger):
    def __init__(self):
        super().__init__()
        self.parents = {}

    async def _call(self, ctx, params):
        self.parents[params.name] = (params.meta or {}).get("traceparent")
        return await super()._call(ctx, params)


@pytest.fixture(scope="module")
def run(temporal, tmp_path_factory):
    """Every argument, answer and credential in it has the word `private`."""
    folder, batches, ledger = tmp_path_factory.mktemp("traced"), [], TracedLedger().start()
    upstreams = {"ledger": {"url": f"{ledger.url}?key=private-key", "headers": {"Authorization": "${TOKEN}"}}}
    (folder / "sayso.yaml").write_text(policy_text(ledger.url, upstreams=upstreams))

    def collect(request, content):
        assert request.path == "/v1/traces"
        batches.append(ExportTraceServiceRequest.FromString(content))
        return 200, "application/x-protobuf", b""

    with ExitStack() as stack:
        stack.callback(ledger.stop)
        db = stack.enter_context(closing(Database(url := f"sqlite:///{folder / 'sayso.db'}")))
        db.write_now(migrate)
        env = {
            "SAYSO_DATABASE_URL": url,
            "SAYSO_TASK_QUEUE": uuid4().hex,
            "SAYSO_LOG_FORMAT": "json",
            "SAYSO_LOG_LEVEL": "debug",
            "TEMPORAL_ADDRESS": temporal.address,
            "OTEL_EXPORTER_OTLP_ENDPOINT": stack.enter_context(http_server(collect)),
            "TOKEN": "Bearer private-token",
        }

        def start(*command):
            named = env | {"OTEL_SERVICE_NAME": command[0]}
            return stack.enter_context(Process([*SAYSO, *command], folder / f"{command[0]}.log", cwd=folder, env=named))

        api, worker = start("api", "--port", 0), start("worker")
        people = Tenant(db, api.wait_for(r'listening on (http://[\d.:]+)"')[1])
        stack.enter_context(people.cleanup)
        agent, reviewer = people.agent(), people.reviewer()
        worker.wait_for("polling")

        ledger.next_call("refund", error="private failure")
        call = {"name": "refund", "arguments": {"order": "private order", "amount": 5, "reasoning": "private reason"}}
        call["_meta"] = {"traceparent": f"00-{OVER_MCP}-{AGENTS_SPAN}-01"}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        accept = {"Accept": "application/json, text/event-stream"}
        id = body(agent.post("/mcp", json=message, headers=accept))["result"]["structuredContent"]["actionId"]
        assert reviewer.approve(id, note="private note")["error"] == "private failure"

        note = {"actionType": "NOTE", "arguments": {"text": "private text"}}
        body(agent.post("/v1/actions", json=note, headers={"traceparent": f"00-{OVER_REST}-{AGENTS_SPAN}-01"}))
        refusal(agent.try_propose("REFUND", {"order": "A", "amount": "private amount"}), 422)
        agent.post("/mcp", json=message | {"params": {"name": "refund", "arguments": "private junk"}}, headers=accept)
        agent.post("/mcp", content="private {", headers=accept | {"Content-Type": "application/json"})
        reviewer.inbox(q="private search")
        ledger.stop()
        assert agent.call("echo", {"text": "private echo"}).is_error
        body(reviewer.get("/v1/upstreams"))
        assert (api.terminate(), worker.terminate()) == (0, 0)  # which sends the spans that are left

    spans = {
        span.span_id.hex(): SimpleNamespace(service=service.value.string_value, span=span)
        for batch in batches
        for group in batch.resource_spans
        for service in group.resource.attributes
        if service.key == "service.name"
        for scope in group.scope_spans
        for span in scope.spans
    }
    tokens = [agent.token, reviewer.token]
    return SimpleNamespace(id=id, spans=spans, parents=ledger.parents, log=api.output + worker.output, tokens=tokens)


def path_to(run, tool, trace):
    """The spans from the agent's own to the one that the upstream was given as its parent."""
    _, given_trace, id, _ = run.parents[tool].split("-")
    assert given_trace == trace
    path = []
    while id != AGENTS_SPAN:
        path.insert(0, (run.spans[id].service, run.spans[id].span.name))
        id = run.spans[id].span.parent_span_id.hex()
    return path


def test_a_trace_runs_from_the_agent_to_the_upstream_across_the_wait(run):
    assert path_to(run, "refund", OVER_MCP) == [
        ("api", "tools/call refund"),
        ("worker", "execute ledger.refund"),
        ("worker", "MCP send tools/call refund"),
    ]
    [execution] = [one.span for one in run.spans.values() if one.span.name == "execute ledger.refund"]
    assert {one.key: one.value.string_value for one in execution.attributes}["sayso.action.id"] == run.id


def test_a_call_that_runs_at_once_is_traced_too(run):
    names = [name for _, name in path_to(run, "add_note", OVER_REST)]
    assert names == ["POST /v1/actions", "execute ledger.add_note", "MCP send tools/call add_note"]


def test_no_span_or_log_line_holds_an_argument_or_a_secret(run):
    everything = run.log + str(run.spans)
    assert [word for word in ("private", *run.tokens) if word in everything] == []


def test_each_log_line_is_a_json_object(run):
    entries = [json.loads(line) for line in run.log.splitlines()]
    assert all({"time", "level", "logger", "message"} <= entry.keys() for entry in entries)
    assert any("the upstream ledger is not available" in entry["message"] for entry in entries)


def test_a_fault_is_logged_with_its_place_and_without_its_text(caplog):
    async def fail_unwatched():
        asyncio.get_running_loop().call_soon(int, "private")
        await asyncio.sleep(0)

    with caplog.at_level(logging.ERROR):
        asyncio.run(fail_unwatched())
    assert "private" in caplog.text
    line = _Formatter(as_json=True).format(caplog.records[0])
    assert "private" not in line
    assert json.loads(line)["error"].startswith("ValueError at asyncio/events.py:")
