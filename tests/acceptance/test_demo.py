import shlex
from contextlib import contextmanager

from cli.serving import listen
from sayso.apps.demo.agents import AGENTS
from tests.support.agents import run_until, start
from tests.support.people import Reviewer, body
from tests.support.processes import Forked, run_sayso
from tests.support.waiting import keep_clear_of_midnight


@contextmanager
def running_demo(folder):
    command = ["demo", "--port", 0, "--data", folder / "data"]
    with Forked(command, folder / "log", cwd=folder, env={"SAYSO_PLANNER_MODEL": "none"}) as demo:
        url, token = demo.wait_for(r"SAYSO_URL=(\S+) SAYSO_TOKEN=(\S+)\n").groups()
        advised = shlex.split(demo.wait_for(r"sayso (token link.*)\n")[1])
        assert run_sayso(*advised, cwd=folder).stdout.startswith(f"{url}/sign-in#code=")
        with Reviewer(url, token) as reviewer:
            yield reviewer
        assert demo.terminate() == 0


def test_the_demos_eight_agents_leave_all_three_kinds_of_item_which_outlast_a_restart(tmp_path):
    keep_clear_of_midnight(90)  # A day after the sample was made, its agents find more that is overdue.
    with listen("127.0.0.1", 0) as taken:
        command = ["demo", "--port", taken.getsockname()[1], "--data", tmp_path / "data"]
        with Forked(command, tmp_path / "refused", cwd=tmp_path) as refused:
            refused.wait_for("Cannot listen on")

    with running_demo(tmp_path) as reviewer:
        [talk] = body(reviewer.get("/v1/conversations"))["items"]
        assert body(reviewer.get(f"/v1/conversations/{talk['id']}?wait=80"))["planned"] == talk["turns"]
        guest = body(reviewer.get(f"/v1/conversations/{talk['id']}/proposals"))["items"][0]["action"]

        items = [item for item in reviewer.inbox(status="pending", limit=500) if not item["conversationId"]]
        assert {item["kind"] for item in items} == {"informational", "decisional", "content"}
        actions = body(reviewer.get("/v1/actions", params={"limit": 500}))["items"]
        credits = [action for action in actions if action["actionType"] == "CREDIT_FEE"]
        [suggestion] = body(reviewer.get("/v1/suggestions"))["items"]
        assert suggestion["condition"]["main"] == ['"amount" is from 10 to 80']
        assert suggestion["agreed"] == sum(credit["status"] == "approved" for credit in credits)
        actions = [action for action in actions if not action["conversationId"] and action not in credits]
        assert {action["playbook"] for action in actions if not action["administrative"]} == set(AGENTS)
        assert len(AGENTS) == 8
        assert {action["executionStatus"] for action in actions} == {
            "executed",
            "pending_approval",
            "not_applicable",
        }
        opening = reviewer.inbox(status="pending", kind="decisional")[0]
        reads = body(reviewer.get(f"/v1/actions/{opening['id']}/reads"))
        assert (opening["actionType"], reads["guardedBy"]) == ("UPDATE_LOAN_DATA", "reads")
        assert [value["path"] for value in reads["present"]] == [["closingDate"]]

    with running_demo(tmp_path) as reviewer:
        assert "Priya Raman" in reviewer.approve(guest["id"], revision=guest["revision"])["request"]["curl"]
        decided = [reviewer.approve(item["id"]) for item in items if item["kind"] == "decisional"]
        # These were written from loans that the approvals before them have changed.
        stale = [item for item in decided if item["executionStatus"] != "executed"]
        assert [(item["actionType"], item["subjectId"]) for item in stale] == [
            ("SEND_LO_UPDATE", "L-1001"),
            ("SEND_EMAIL", "L-1003"),
            ("SEND_EMAIL", "L-1004"),
        ]
        for item in stale:
            state = body(reviewer.post(f"/v1/inbox/{item['id']}/check"))["state"]
            assert reviewer.approve(item["id"], against=state)["executionStatus"] == "executed"

        templates = body(reviewer.get("/v1/templates"))["items"]
        assert {template["playbook"] for template in templates} == set(AGENTS)
        for template in templates:
            made = body(reviewer.post("/v1/agents", json={"name": template["name"], "templateId": template["id"]}))
            trace = run_until(reviewer, start(reviewer, made), "completed", "waiting_for_approval")
            assert trace["notice"].startswith("No model is configured")
