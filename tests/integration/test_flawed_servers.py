"""One flaw in a server costs at most the tool that has it."""

import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from sayso.upstreams import pool, server
from tests.support.flawed_server import OBJECT, flawed, read
from tests.support.launcher import environment
from tests.support.marks import on_one_store
from tests.support.people import body, text_of

pytestmark = on_one_store


def status_of(reviewer, name):
    return next(one for one in body(reviewer.get("/v1/upstreams"))["items"] if one["name"] == name)


@pytest.mark.parametrize("when", ["exits_on", "exits_after"])
def test_a_child_that_exits_on_discovery_is_started_again_with_the_handshake(sayso, agent, when):
    sayso.use_policy(upstreams={"old": flawed(read("look"), **{when: "server/discover"})})
    assert text_of(agent.call("look")) == "done"


def test_a_child_that_exits_on_the_handshake_too_is_down(sayso, reviewer):
    sayso.use_policy(upstreams={"old": flawed(exits_after="server/discover", exits_on="initialize")})
    status = status_of(reviewer, "old")
    assert (status["health"], status["problem"].partition(";")[0]) == ("down", "the connection was lost")


NUMBER = {"properties": {"n": {"type": "integer"}}, "required": ["n"]}
MENDED = [
    read("no_type", inputSchema=NUMBER),
    read("choice", inputSchema={"anyOf": [NUMBER]}),
    read("nullable", inputSchema={"type": ["object", "null"]}),
    read("no_schema", inputSchema=None),
    read("php", inputSchema=OBJECT | {"properties": []}),
    read("go", inputSchema=OBJECT | {"properties": {"any": True, "never": False}, "required": None}),
    read("bad_notes", description=5, icons="none", _meta=[]),
    read("bad_hints", annotations={"readOnlyHint": True, "destructiveHint": "perhaps"}),
    read("bad_output", outputSchema=OBJECT | {"properties": {"a": {"$ref": "#/$defs/gone"}}}),
]
UNUSABLE = [
    read("text", inputSchema={"type": "string"}),
    read("bad_required", inputSchema=OBJECT | {"required": "n"}),
    {"inputSchema": OBJECT},
]


@pytest.mark.parametrize("modern", [False, True])
def test_a_flawed_tool_is_mended_or_left_out_and_the_others_work(sayso, agent, reviewer, node, modern):
    upstream = flawed(*UNUSABLE, *MENDED, modern=modern) | {"prefix": "f_"}
    sayso.use_policy(upstreams={"flawed": upstream}, GO={"tool": "flawed.go", "tier": 1})
    calls = [{"name": name, "arguments": {"n": 1}} for name in ("f_no_type", "f_bad_output", "f_go", "f_bad_hints")]
    command = ["node", node.folder / "call.js", f"{agent.url}/mcp", json.dumps(calls)]
    seen = json.loads(subprocess.check_output(command, env=environment(node.env | {"SAYSO_TOKEN": agent.token})))

    served = {tool["name"] for tool in seen["tools"] if tool["name"].startswith("f_")}
    assert served == {f"f_{tool['name']}" for tool in MENDED}
    *ran, unmarked = seen["results"]
    assert [result["content"][0]["text"] for result in ran] == ["done"] * 3
    assert unmarked["structuredContent"]["status"] == "pending_approval"
    assert '"n" is a required property' in text_of(agent.call("f_no_type"))
    assert status_of(reviewer, "flawed")["leftOut"] == {
        "text": "its inputSchema does not describe an object",
        "bad_required": "its inputSchema.required is not valid",
        "A tool": "it has no name",
    }


def test_a_result_that_breaks_the_servers_own_protocol_still_arrives(sayso, agent):
    results = {"bare": {"structuredContent": {"a": 1}}, "rows": {"content": [], "structuredContent": [1, 2]}}
    tools = [read("bare"), read("rows", outputSchema={"type": "array"})]
    sayso.use_policy(upstreams={"old": flawed(*tools, results=results)}, ROWS={"tool": "old.rows", "tier": 1})
    assert agent.call("bare").structured_content == {"a": 1}
    assert agent.call("rows").structured_content == {"result": [1, 2]}


def page(name, cursor=None):
    return {"tools": [read(name)], "nextCursor": cursor}


PAGES = {
    "leads on": {"first": page("a", ""), "": page("b")},
    "ends the list and is refused": {"first": page("a", "2"), "2": page("b", "")},
    "ends the list and starts it again": {"first": page("a", "2"), "2": page("b", ""), "": page("a", "2")},
}


@pytest.mark.parametrize("empty_cursor", PAGES)
def test_every_page_is_read_whatever_an_empty_cursor_means(sayso, reviewer, empty_cursor):
    sayso.use_policy(upstreams={"paged": flawed(pages=PAGES[empty_cursor])})
    assert [tool["name"] for tool in status_of(reviewer, "paged")["tools"]] == ["a", "b"]


def test_a_list_with_a_page_that_fails_is_not_taken_for_the_whole(sayso, reviewer):
    sayso.use_policy(upstreams={"paged": flawed(pages={"first": page("a", "2")})})
    assert status_of(reviewer, "paged")["health"] == "down"


@pytest.mark.parametrize("step", ["server/discover", "tools/list"])
def test_a_server_that_is_slow_to_start_is_in_the_first_list(sayso, agent, reviewer, tmp_path, monkeypatch, step):
    monkeypatch.setattr(pool, "_FIRST_TIMEOUT", 0.05)
    monkeypatch.setattr(server, "_LIST_SECONDS", 0.05)
    ready = tmp_path / "ready"
    sayso.use_policy(upstreams={"slow": flawed(read("look"), slow_on=step, until=str(ready))})
    with ThreadPoolExecutor() as threads:
        listing = threads.submit(agent.tools)
        try:
            wait([listing], 0.5)  # The start outlasts both of the shortened limits.
            assert status_of(reviewer, "slow")["health"] == "starting"
        finally:
            ready.touch()
        assert "look" in listing.result()


def test_of_several_upstreams_that_are_down_the_error_names_the_tools_own(sayso, agent):
    sayso.use_policy(upstreams={"seen": flawed(read("listed_before"))})
    assert "listed_before" in agent.tools()
    gone = {"command": ["./no-such"]}
    down = {"first": gone, "typed": gone, "reading": gone | {"reads": ["look"]}, "seen": gone}
    sayso.use_policy(upstreams=down, PAY={"tool": "typed.pay"})

    def blamed(tool):
        return re.findall(r"The upstream (\w+) is not available", text_of(agent.call(tool)))

    assert [blamed(tool) for tool in ("pay", "look", "listed_before")] == [["typed"], ["reading"], ["seen"]]
    assert blamed("unheard_of") == list(down)


def test_a_call_that_fits_a_unicode_pattern_runs_by_itself(sayso, agent):
    schema = OBJECT | {"properties": {"name": {"pattern": r"^(?! )[\p{L} ]+$"}}}
    upstream = flawed({"name": "greet", "inputSchema": schema})
    sayso.use_policy(upstreams={"people": upstream}, GREET={"tool": "people.greet", "tier": 1})
    assert text_of(agent.call("greet", {"name": "Zoë Ñ"})) == "done"
    assert "does not match" in text_of(agent.call("greet", {"name": "Zoë\n"}))
