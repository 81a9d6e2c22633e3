"""OpenAPI upstreams, through the gate and the inbox."""

import base64
import json
import os
import re
import subprocess

import pytest

from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from tests.conversations.service import KEY
from tests.support import agents
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.policy import QUICK_RETRY

AWKWARD = {
    "name": "../a b/c?d#e%2F'\"$(id)",
    "why": "x&admin=1\r\n`id` ${SHOP_KEY}",
    "X-Ticket": 'it\'s "$HOME" ${SHOP_KEY}',
    "to": "line one\r\nline 'two' \\ \"three\" é\u202e ${SHOP_KEY}",
}
TASK = {"title": "Book the band", "dueDate": "2030-06-07"}


@pytest.fixture(autouse=True)
def both_modes(sayso, service):
    sayso.use_policy(
        upstreams={"shop": service.upstream(), "live": service.upstream(mode="send", prefix="live_")},
        DRAFT_TASK={"tool": "shop.createTask", "tier": 1},
        TASK={"tool": "live.createTask", "tier": 1, "retry": QUICK_RETRY},
    )


def propose(agent, tool, arguments):
    return agent.post("/v1/actions", json={"tool": tool, "arguments": arguments})


@on_one_store
def test_approval_generates_a_request_whose_curl_line_delivers_what_send_mode_does(agent, reviewer, service):
    waiting = body(propose(agent, "shop.renameFile", AWKWARD))
    assert (waiting["generates"], waiting["request"]) == (True, None)
    item = reviewer.approve(waiting["id"])
    assert (item["executionStatus"], service.arrivals) == ("generated", [])
    assert [event["type"] for event in reviewer.events(item["id"])] == ["proposed", "approved", "generated"]
    assert item["request"]["headers"]["Authorization"] == "Bearer ${SHOP_KEY}"
    assert KEY not in json.dumps(item)

    shell = {"PATH": os.environ["PATH"], "SHOP_KEY": KEY}
    subprocess.run(["sh", "-c", item["request"]["curl"]], env=shell, check=True, capture_output=True, timeout=30)
    sent = reviewer.approve(body(propose(agent, "live.renameFile", AWKWARD))["id"])
    assert (sent["executionStatus"], sent["result"], sent["request"]) == ("executed", {"ok": True}, item["request"])
    by_curl, by_sayso = service.arrivals
    assert by_curl == by_sayso
    assert json.loads(by_sayso.body) == {"to": AWKWARD["to"]}
    assert [name for name, value in by_sayso.headers.items() if KEY in value] == ["authorization"]


@on_one_store
def test_an_agent_gets_its_generated_request_and_reads_only_in_send_mode(agent, service):
    tools = agent.tools()
    assert ("getFile" in tools, "live_getFile" in tools, "renameFile" in tools) == (False, True, True)
    said = agent.verdict("createTask", TASK)
    assert (said["status"], json.loads(said["request"]["body"]), service.arrivals) == ("generated", TASK, [])

    service.answer(200, {"size": 3, "signedWith": KEY})
    service.answer(404, {"detail": "No such file."})
    assert agent.verdict("live_getFile", {"name": "a"}) == {"size": 3, "signedWith": "[redacted]"}
    assert text_of(agent.call("live_getFile", {"name": "b"})).startswith("HTTP 404 Not Found: ")


@on_one_store
def test_what_an_answer_says_decides_the_outcome_and_only_a_refusal_is_sent_again(agent, service):
    outcomes = {}
    for status in (204, 302, 307, 422, 500, 503, None, 429):
        service.arrivals.clear()
        service.answer(status, Location=f"{service.url}/moved")
        action = agent.propose("TASK", TASK | {"title": f"Answered {status}"})
        outcomes[status] = action["executionStatus"], len(service.arrivals)
    assert outcomes == {
        204: ("executed", 1),
        302: ("unknown", 1),
        307: ("failed", 1),
        422: ("failed", 1),
        500: ("unknown", 1),
        503: ("unknown", 1),
        None: ("unknown", 1),
        429: ("executed", 2),
    }
    service.answer(201, "{", **{"Content-Length": 500})
    assert agent.propose("TASK", TASK)["executionStatus"] == "executed"


def test_a_value_that_http_cannot_carry_is_refused_when_proposed_or_edited(agent, reviewer):
    fine = {"name": "a", "to": "b"}
    assert "another resource" in refusal(propose(agent, "shop.renameFile", fine | {"name": ".."}), 422)
    waiting = body(propose(agent, "shop.renameFile", fine))
    edit = fine | {"X-Ticket": "a\r\nX-Admin: 1"}
    assert "one line" in refusal(reviewer.decide(waiting["id"], status="approved", arguments=edit), 422)


def test_a_pre_check_over_http_finds_a_change(sayso, agent, reviewer, service):
    check = {"tool": "getFile", "arguments": {"name": "args.name"}, "watch": ["result.size"]}
    live = {"live": service.upstream(mode="send")}
    sayso.use_policy(upstreams=live, RENAME={"tool": "live.renameFile", "pre_check": check})
    service.answer(200, {"size": 1})
    service.answer(200, {"size": 2})
    item = reviewer.approve(agent.propose("RENAME", {"name": "a", "to": "b"})["id"])
    assert (item["executionStatus"], [one.method for one in service.arrivals]) == ("stale", ["GET", "GET"])


@on_one_store
def test_connectors_and_servers_are_told_apart(admin):
    found = {one["name"]: one for one in body(admin.get("/v1/upstreams"))["items"]}
    kinds = {name: (found[name]["kind"], found[name]["mode"]) for name in ("ledger", "shop", "live")}
    assert kinds == {"ledger": ("mcp", None), "shop": ("openapi", "generate"), "live": ("openapi", "send")}
    assert "outside this document" in found["shop"]["leftOut"]["POST /elsewhere"]

    made = agents.create(admin, mcpIds=[], connectorIds=["shop"])
    tools = body(admin.get(f"/v1/agents/{made['id']}/access"))["tools"]
    assert {tool["tool"].partition(".")[0] for tool in tools if tool["access"] != "forbidden"} == {"shop"}
    misplaced = agents.USUAL | {"name": "other", "mcpIds": ["shop"]}
    assert "`connectorIds`" in refusal(admin.post("/v1/agents", json=misplaced), 422)


def test_redaction_removes_the_request(sayso, agent):
    action = agent.propose("DRAFT_TASK", TASK)
    assert "Book the band" in action["request"]["curl"]
    sayso.run(seal(sayso.db))
    sayso.db.write_now(redact, action["id"], ["title"])
    assert "band" not in json.dumps(agent.action(action["id"]))


@on_one_store
def test_operations_get_names_that_every_host_takes_and_the_policy_keeps_their_ids(sayso, agent, service, tmp_path):
    long = "actions/" + "list-selected-repositories-" * 3
    ids = ["events.insert", "a.b", "a_b", f"{long}one", f"{long}two"]
    paths = {f"/{number}": {"post": {"operationId": id}} for number, id in enumerate(ids)}
    (document := tmp_path / "names.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths}))
    types = {f"T{number}": {"tool": f"big.{id.replace('/', '_')}", "tier": 1} for number, id in enumerate(ids)}
    sayso.use_policy(upstreams={"big": service.upstream(openapi=str(document), mode="send", prefix="big_")}, **types)

    names = [name for name in agent.tools() if name.startswith("big_")]
    assert all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in names)
    assert (names[0], names[2]) == ("big_events_insert", "big_a_b")
    for name in [*names, "big_a.b"]:
        assert agent.call(name).structured_content == {"ok": True}
    assert [arrival.target for arrival in service.arrivals] == [f"/v1/{number}" for number in (0, 1, 2, 3, 4, 1)]


@on_one_store
def test_an_answer_that_is_not_text_arrives_whole_as_a_resource(agent, reviewer, service):
    def file_in(result):
        return [(base64.b64decode(one.resource.blob), one.resource.mime_type) for one in result.content[1:]]

    def read(content, media_type):
        service.answer(200, content, **{"Content-Type": media_type})
        return agent.call("live_getFile", {"name": "a"})

    pdf = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n\0"
    service.answer(200, pdf, **{"Content-Type": "application/pdf"})
    id = reviewer.approve(agent.verdict("live_renameFile", {"name": "a", "to": "b"})["actionId"])["id"]
    assert file_in(agent.call("sayso_get_action", {"actionId": id})) == [(pdf, "application/pdf")]

    for file in [(pdf, "application/pdf"), (b"%PDF-1.0", "application/pdf"), (b"PK\0\0", "application/zip")]:
        assert file_in(read(*file)) == [file]
    assert text_of(read(b"caf\xe9", "text/csv; charset=latin-1")) == "café"
    assert text_of(read(b"plain", "application/octet-stream")) == "plain"
    mislabelled = read(b"caf\xe9", "text/csv")
    assert (mislabelled.content[0].text, file_in(mislabelled)) == ("caf\ufffd", [(b"caf\xe9", "text/csv")])
