"""The README's path, with real processes: connect, up, a call, and disconnect."""

import asyncio
import json
import os
import re
import sys

import pytest
from mcp import Client, StdioServerParameters, types

from cli.connect.checking import _ask_hook
from cli.connect.host_tools import HostTools
from cli.connect.hosts import Codex
from cli.connect.record import Record, save_record
from cli.programs import find_program
from sayso.base.errors import SaysoError
from tests.support.flawed_server import OBJECT, flawed, read
from tests.support.people import Reviewer, text_of
from tests.support.processes import run_sayso, sayso_up

SECRET = "sk-0123456789abcdefghij"


def test_after_only_connect_and_up_a_host_s_tools_are_gated(real_machine, temporal_on_path):
    machine, env = real_machine, temporal_on_path
    # It is started a dozen times, and a server on the SDK takes over a second for each.
    program, *words = flawed(read("environment"), {"name": "wipe", "inputSchema": OBJECT})["command"]
    child = {"command": program, "args": words, "env": {"API_KEY": SECRET}}
    state = machine.write("~/.claude.json", {"mcpServers": {"child": child, "broken": {"command": "/no/such/program"}}})
    original = state.read_bytes()

    said = run_sayso("connect", "claude-code", "--yes").stdout
    assert "Claude Code: its token is accepted, its entry lists 6 tools, and its hook answers." in said
    assert re.search(r"not gated by /mcp:\n  Claude Code: broken in ~/.claude.json, as it could not be reached", said)
    assert "Run `sayso up` in this folder" in said
    assert SECRET not in said + machine.text("sayso.yaml") + state.read_text()
    assert "0 errors" in run_sayso("check").stdout
    token = run_sayso("token", "create", "--name", "ann", "--role", "reviewer").stdout.strip()

    async def use_as_a_host_that_starts_first():
        entry, changed = machine.read("~/.claude.json")["mcpServers"]["sayso"], asyncio.Event()

        async def notice(message):
            if isinstance(message, types.ToolListChangedNotification):
                changed.set()

        server = StdioServerParameters(command=entry["command"], args=entry["args"], cwd="/")
        async with Client(server, mode="legacy", cache=None, message_handler=notice) as host:
            assert "environment" in [tool.name for tool in (await host.list_tools()).tools]
            assert "Sayso is not running" in text_of(await host.call_tool("environment"))

            with sayso_up("sayso.yaml", ".sayso", machine.root / "up.log", forked=True, env=env) as up:
                await changed.wait()
                environment = json.loads(text_of(await host.call_tool("environment")))
                assert SECRET not in environment.values()  # It is masked on its way to the agent.
                assert environment["API_KEY"]
                assert SECRET in [one.environ().get("API_KEY") for one in up.children() if program in one.cmdline()]
                verdict = (await host.call_tool("wipe")).structured_content
                with Reviewer(up.url, token) as reviewer:
                    assert [item["id"] for item in reviewer.inbox()] == [verdict["actionId"]]

                later = machine.read("~/.claude.json")
                later["mcpServers"]["second"] = child | {"env": {"API_KEY": f"{SECRET}2"}}
                machine.write("~/.claude.json", later)
                assert "through the running Sayso" in run_sayso("connect", "claude-code", "--yes").stdout
                assert not (await host.call_tool("second_environment")).is_error

                run_sayso("token", "revoke", "claude-code")
                assert "`sayso connect claude-code`" in text_of(await host.call_tool("environment"))
                up.terminate()

    asyncio.run(use_as_a_host_that_starts_first())
    run_sayso("disconnect", "--yes")
    assert machine.read("~/.claude.json")["mcpServers"].keys() == {*json.loads(original)["mcpServers"], "second"}


@pytest.fixture(scope="module")
def temporal_on_path():
    """It is found before the home is replaced, which has the installed programs."""
    return {"PATH": f"{find_program('temporal').parent}:{os.defpath}"}


def test_a_hook_that_cannot_run_fails_the_check(machine, monkeypatch):
    monkeypatch.setattr("cli.connect.checking.request", lambda *_, **__: {"passes": True})
    monkeypatch.setattr("cli.connect.wiring.program", lambda: [sys.executable, "-I", "-m", "cli"])
    with pytest.raises(SaysoError, match=r"its hook did not let `pwd` pass: .*sayso connect"):
        _ask_hook(Codex(), ("", ""))


@pytest.mark.parametrize(("host", "is_renamed"), [("claude-desktop", True), ("cursor", False)])
def test_a_host_gets_the_tools_that_it_may_see_under_names_that_it_takes(machine, host, is_renamed):
    save_record(host, Record(hidden={"notes": ["wipe"]}))
    tools, names = HostTools(host), ["plain", "files.read", "files/read", "x" * 70]
    listing = types.JSONRPCResponse(jsonrpc="2.0", id=1, result={"tools": [{"name": one} for one in [*names, "wipe"]]})
    tools.adapt(listing)
    listed = [tool["name"] for tool in listing.result["tools"]]
    assert all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in listed) if is_renamed else listed == names
    for shown, name in zip(listed, names, strict=True):
        tools.adapt(call := types.JSONRPCRequest(jsonrpc="2.0", id=2, method="tools/call", params={"name": shown}))
        assert call.params["name"] == name
