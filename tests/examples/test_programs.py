"""The examples that have no model: a Node program, a host's file and a shell script."""

import asyncio
import json
import os
import shutil
import subprocess
import sysconfig

import pytest
from mcp import Client, StdioServerParameters

from cli.programs import find_program
from tests.examples.refund import CLAIM, EXAMPLES, REFUND, approve_the_refund
from tests.support.launcher import environment
from tests.support.marks import on_one_store
from tests.support.processes import Process

pytestmark = on_one_store


@pytest.fixture
def with_jq(monkeypatch):
    monkeypatch.setenv("PATH", str(find_program("jq").parent), prepend=os.pathsep)


def outcome(process):
    """The last line that it printed."""
    assert process.popen.wait(60) == 0, process.output
    return json.loads(process.output.splitlines()[-1])


def test_the_typescript_client_waits_for_the_outcome(env, node, reviewer, ledger, tmp_path):
    (tmp_path / "node_modules").symlink_to(node.folder / "node_modules")
    program = shutil.copy(EXAMPLES / "mcp_client.mjs", tmp_path)
    with Process(["node", program], tmp_path / "log", env=env | node.env) as client:
        client.wait_for("awaiting approval")
        item = approve_the_refund(reviewer, ledger)
        assert {"actionId": item["id"], "status": "executed"}.items() <= outcome(client).items()


def test_a_stdio_host_is_told_that_its_call_waits(env, reviewer, ledger, tmp_path):
    entry = json.loads((EXAMPLES / "stdio_host.json").read_text())["mcpServers"]["sayso"]
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.defpath])
    entry["env"] = {name: env[name] for name in entry["env"]} | {"PATH": path}

    async def host():
        async with Client(StdioServerParameters(**entry, cwd=tmp_path), mode="legacy") as client:
            return await client.call_tool("refund", REFUND | CLAIM)

    verdict = asyncio.run(host()).structured_content
    assert "awaiting approval" in verdict["message"]
    assert approve_the_refund(reviewer, ledger)["id"] == verdict["actionId"]


@pytest.mark.usefixtures("with_jq")
def test_the_curl_script_waits_for_the_outcome_and_refunds_once_however_often_it_runs(env, reviewer, ledger, tmp_path):
    with Process([EXAMPLES / "rest.sh"], tmp_path / "first", env=env) as script:
        script.wait_for("pending_approval")
        item = approve_the_refund(reviewer, ledger)
        assert {"id": item["id"], "executionStatus": "executed"}.items() <= outcome(script).items()
    with Process([EXAMPLES / "rest.sh"], tmp_path / "again", env=env) as script:
        assert {"id": item["id"], "repeat": True}.items() <= outcome(script).items()
    assert ledger.calls == [("refund", REFUND)]


@pytest.mark.usefixtures("with_jq")
def test_the_curl_script_shows_a_refusal_and_fails(env):
    wrong = environment(env | {"SAYSO_TOKEN": "wrong"})
    done = subprocess.run([EXAMPLES / "rest.sh"], env=wrong, capture_output=True, timeout=60)
    assert done.returncode != 0
    assert json.loads(done.stdout)["status"] == 401
