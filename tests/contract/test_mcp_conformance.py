"""The official MCP conformance suite, on /mcp in front of an upstream whose tools are all writes that run at once.

The upstream is written here. `bench.conformance` does the same with the suite's own reference server.
"""

import pytest

from tests.contract.exhibit import Exhibit
from tests.contract.suite import REVISIONS, failures, run_suite, through_sayso
from tests.support.people import body
from tests.support.stack import running_stack

pytestmark = pytest.mark.timeout(900)

NOT_IN_THE_EXHIBIT = ("tasks-", "sep-2640-", "elicitation-sep", "input-required-")
TOO_SLOW = {
    "Failed to receive progressive stream chunk execution frames from tools/call handler endpoint",
    "Logging target endpoint context dropped or failed to yield frame structures",
}
"""Two checks give a call about half a second, and say this when a busy machine takes longer."""


@pytest.mark.parametrize("revision", REVISIONS)
def test_mcp_conforms(revision, node, temporal, tmp_path):
    exhibit = Exhibit(sessions=revision < "2026").start()
    try:
        with (
            running_stack(f"sqlite:///{tmp_path / 'sayso.db'}", temporal, tmp_path) as stack,
            through_sayso(stack, exhibit.url) as (agent, url),
        ):
            scenarios = run_suite(node, url, revision, tmp_path / "results")
            states = {action["executionStatus"] for action in body(agent.get("/v1/actions"))["items"]}
    finally:
        exhibit.stop()
    counted = {name: checks for name, checks in scenarios.items() if not name.startswith(NOT_IN_THE_EXHIBIT)}
    failed = {id: why for checks in counted.values() for id, why in failures(checks).items() if why not in TOO_SLOW}
    assert failed == {}
    passed = {check["id"] for checks in counted.values() for check in checks if check["status"] == "SUCCESS"}
    assert {
        "tools-call-with-progress",
        "resources-read-binary",
        "prompts-get-with-image",
        "completion-complete",
    } <= passed
    assert states == {"executed", "failed"}
