"""`sayso up` stops cleanly, and loses nothing however it is stopped."""

import psutil
import pytest

from cli.hook.address import running_at
from tests.support.policy import policy_text
from tests.support.waiting import eventually


def alive(processes):
    return [one for one in processes if one.is_running() and one.status() != psutil.STATUS_ZOMBIE]


def test_decisions_and_waiting_actions_survive_sigterm_and_kill_and_no_child_is_left(project, ledger, node):
    project.env = node.env
    files = {"files": {"command": [str(node.filesystem_server), "."]}}
    project.config.write_text(policy_text(ledger.url, upstreams=files))

    with project.up():
        rejected, waiting = (project.agent.propose("REFUND", {"order": order, "amount": 5})["id"] for order in "AB")
        project.reviewer.reject(rejected, note="It was refunded by hand.")
        assert "read_text_file" in project.agent.tools()
        children = project.process.children()
        assert len(children) >= 2, "Temporal and the filesystem server"
        assert project.process.terminate() == 0
        eventually(lambda: not alive(children))

    with project.up():
        told = project.agent.verdict("sayso_get_action", {"actionId": rejected})
        assert (told["status"], told["note"]) == ("rejected", "It was refunded by hand.")
        assert running_at(project.data)
        project.process.kill()
        eventually(lambda: running_at(project.data) is None)
        orphans = project.process.children()

        with project.up():
            assert project.reviewer.approve(waiting)["executionStatus"] == "executed"
            eventually(lambda: not alive(orphans))
    assert ledger.effects == [("refund", {"order": "B", "amount": 5})]


@pytest.mark.parametrize(
    ("policy", "said"),
    [(None, "`sayso init` writes one"), ("actions:\n  A: {tool: nowhere.x}\n", "sayso.yaml:2: actions.A.tool")],
)
def test_a_missing_or_wrong_policy_is_refused_before_anything_is_created(project, policy, said):
    if policy:
        project.config.write_text(policy)
    assert said in project.run("up", status=1).stderr
    assert not project.data.exists()
