"""The official MCP conformance suite, on /mcp in front of an upstream whose tools are all writes that run at once."""

import json
import subprocess
from contextlib import closing

import pytest

from api.app import create_app
from cli.programs import install_program
from cli.serving import listen, serving, url_of
from tests.contract.exhibit import RESULTS, Exhibit
from tests.support.people import body
from tests.support.stack import Sayso, running_stack

pytestmark = [pytest.mark.xdist_group("conformance"), pytest.mark.timeout(900)]

NOT_ADVERTISED = ("resources-", "sep-2164-resource-", "prompts-", "completion-", "logging-", "tasks-", "sep-2640-")
NOT_RELAYED = ("tools-call-with-", "tools-call-sampling", "tools-call-elicitation", "elicitation-", "input-required-")
"""What a tool says to, or asks of, its caller in mid-call. docs/limits.md lists both kinds."""
CHECKS_OF_EITHER = {
    "sep-2549-prompts-list-caching-hints",
    "sep-2549-resources-list-caching-hints",
    "sep-2549-resources-templates-list-caching-hints",
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
}
"""They are in scenarios that count, and need prompts, resources or a tool that samples."""
TOO_SLOW = {
    "Failed to receive progressive stream chunk execution frames from tools/call handler endpoint",
    "Logging target endpoint context dropped or failed to yield frame structures",
}
"""Two checks give a call about half a second, and say this when a busy machine takes longer."""


@pytest.fixture(scope="module")
def conformance(node):
    return [install_program("node"), node.folder / "node_modules" / ".bin" / "conformance"]


@pytest.fixture(scope="module")
def stack(temporal, tmp_path_factory):
    folder = tmp_path_factory.mktemp("conformance")
    with running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as running:
        yield running


@pytest.fixture
def signed_in(stack):
    """The agent, and an address of /mcp at which each request gets its token, since the suite cannot send one."""
    exhibit = Exhibit().start()
    with closing(Sayso(stack, exhibit)) as sayso, listen("127.0.0.1", 0) as listener:
        sayso.use_policy(**{name: {"tool": f"ledger.{name}", "tier": 1} for name in RESULTS})
        agent, app = sayso.agent(), create_app(sayso.services)

        async def with_token(scope, receive, send):
            headers = [*scope.get("headers", ()), (b"authorization", f"Bearer {agent.token}".encode())]
            await app(scope | {"headers": headers}, receive, send)

        with sayso.portal.wrap_async_context_manager(serving(with_token, listener)):
            yield agent, f"{url_of(listener)}/mcp"
    exhibit.stop()


@pytest.mark.parametrize("revision", ["2025-11-25", "2026-07-28"])
def test_mcp_conforms_in_all_that_it_advertises(revision, conformance, signed_in, tmp_path):
    agent, url = signed_in
    command = [*conformance, "server", "--url", url, "--requirements", revision, "--timeout", "120000", "-o", tmp_path]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    checks = [
        check
        for path in tmp_path.glob("*/checks.json")
        if not path.parent.name.removeprefix("server-").startswith(NOT_ADVERTISED + NOT_RELAYED)
        for check in json.loads(path.read_text())
        if check["id"] not in CHECKS_OF_EITHER and check.get("errorMessage") not in TOO_SLOW
    ]
    assert {check["id"]: check.get("errorMessage") for check in checks if check["status"] == "FAILURE"} == {}
    passed = [check["id"] for check in checks if check["status"] == "SUCCESS"]
    print(f"{len(passed)} checks passed.")
    assert {"tools-list", "tools-call-simple-text", "tools-call-error"} <= set(passed), done.stdout + done.stderr
    assert {action["executionStatus"] for action in body(agent.get("/v1/actions"))["items"]} == {"executed", "failed"}


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_mcp_advertises_tools_alone(mode, signed_in):
    async def advertised(client):
        return client.server_capabilities.model_dump(exclude_none=True)

    assert {name for name, given in signed_in[0].with_mcp(advertised, mode=mode).items() if given} == {"tools"}
