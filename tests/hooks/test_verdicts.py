"""The real command against a real Sayso, in the cases that the recorded runs do not have."""

import json
import socket
from datetime import timedelta

import pytest
import yaml

from cli.hook.address import published
from cli.hook.claims import MAX_OUTPUT
from sayso.base.clock import now
from tests.hooks.hook import denial
from tests.support.manual import blocks
from tests.support.marks import on_one_store
from tests.support.people import body
from tests.support.waiting import eventually

pytestmark = on_one_store
ALLOW = {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}
STOP = {"hook_event_name": "Stop", "session_id": "one"}


@pytest.fixture
def waiting(reviewer):
    """Proposes the event's call, and returns its action's id."""

    def propose(hook, event):
        reason = hook.denied(event)
        assert "waiting for a person" in reason
        assert "exactly the same call again later" in reason
        return reason.removesuffix(")").rpartition(" ")[2]

    return propose


@pytest.fixture
def running(claude, waiting, reviewer):
    """Takes the event's call as far as its claim, and returns its action's id."""

    def run(event):
        reviewer.approve(action := waiting(claude, event))
        assert claude.ask(event) == ALLOW
        return action

    return run


def after(event, output="done"):
    return event | {"hook_event_name": "PostToolUse", "tool_response": {"stdout": output}}


def state(reviewer, action):
    return reviewer.action(action)["executionStatus"]


def test_a_reworded_retry_is_the_same_call_and_another_folder_is_not(claude, waiting, reviewer):
    first = waiting(claude, claude.shell("make", description="Build it"))
    assert waiting(claude, claude.shell("make", description="Try again")) == first
    assert waiting(claude, claude.shell("make") | {"cwd": str(claude.project / "inner")}) != first
    action = reviewer.action(first)
    assert (action["arguments"], action["reasoning"]) == ({"command": "make"}, "Build it")


def test_a_verdict_reaches_a_hook_that_waits_and_one_approval_is_one_run(claude, reviewer):
    events = [claude.shell("make"), claude.shell("make")]
    runs = [claude.start(event, ["--wait", "120"]) for event in events]
    [first] = eventually(reviewer.inbox)
    reviewer.approve(first["id"])
    [winner] = eventually(lambda: [index for index, run in enumerate(runs) if run.poll() is not None])
    assert claude.answer(runs[winner]) == ALLOW
    assert "still running" in claude.denied(claude.shell("make"))

    claude.ask(after(events[winner]))
    [second] = eventually(lambda: reviewer.inbox(status="pending"))
    reviewer.reject(second["id"], note="Once is enough.")
    assert "Once is enough." in denial(claude.host, claude.answer(runs[1 - winner]))
    assert state(reviewer, first["id"]) == "executed"


def test_a_file_that_changed_while_its_edit_waited_is_stale(claude, waiting, reviewer):
    event = claude.event("Write", {"file_path": "notes.txt", "content": "new"})
    reviewer.approve(action := waiting(claude, event))
    (claude.project / "notes.txt").write_text("someone else's work")
    assert "It is stale" in claude.denied(event)
    assert state(reviewer, action) == "stale"


def test_a_held_or_expired_call_says_so(sayso, claude, waiting, reviewer, admin):
    reviewer.approve(action := waiting(claude, event := claude.shell("make")))
    sayso.alter(action, expires_at=now() - timedelta(seconds=1))
    assert "It expired" in claude.denied(event)

    reviewer.approve(action := waiting(claude, event))
    body(admin.post("/v1/stops", json={}))
    assert "It is held in Sayso. admin has stopped everything." in claude.denied(event)
    assert state(reviewer, action) == "queued"


def test_an_edit_that_the_host_cannot_apply_is_left_for_the_edited_call_to_claim(hook_for, waiting, reviewer):
    gemini = hook_for("gemini")
    action = waiting(gemini, event := gemini.shell("make", is_background=True))
    reviewer.approve(action, arguments={"command": "make test"})
    assert gemini.denied(event).endswith('exactly these: {"command": "make test"}')
    assert state(reviewer, action) == "queued"
    assert gemini.ask(gemini.shell("make test")) == {"decision": "allow"}
    assert state(reviewer, action) == "executing"


def test_a_report_that_sayso_could_not_take_is_sent_by_a_later_run(claude, running, reviewer):
    action = running(event := claude.shell("make"))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = f"http://127.0.0.1:{unused.getsockname()[1]}"
        assert claude.ask(after(event, "start" + "." * 2_000_000 + "end"), SAYSO_URL=down) == {}
    assert state(reviewer, action) == "executing"
    assert claude.ask(claude.shell("ls") | {"session_id": "another"}) == {}
    result = reviewer.action(action)["result"]
    assert (result[:5], result[-3:], len(result) <= MAX_OUTPUT) == ("start", "end", True)


def test_a_claim_that_outlives_its_turn_is_unknown_until_a_late_report(claude, running, reviewer):
    lost = running(event := claude.shell("make"))
    in_background = running(claude.shell("make docs") | {"agent_id": "a"})
    elsewhere = running(claude.shell("make test") | {"session_id": "another"})
    assert claude.ask(STOP | {"background_tasks": [{"id": "a"}]}) == {}
    assert [state(reviewer, one) for one in (lost, in_background, elsewhere)] == ["unknown", "executing", "executing"]
    assert "its outcome is unknown" in claude.denied(claude.shell("make"))

    claude.ask(after(event))
    claude.ask(STOP | {"hook_event_name": "SessionEnd"})
    assert [state(reviewer, one) for one in (lost, in_background, elsewhere)] == ["executed", "unknown", "executing"]


def test_a_claim_whose_answer_nobody_reads_is_reported_as_not_run(claude, waiting, reviewer):
    action = waiting(claude, event := claude.shell("make"))
    with claude.start(event, ["--wait", "120"]) as run:
        run.stdout.close()
        reviewer.approve(action)
    claude.ask(STOP)
    assert "did not run" in reviewer.until(action, "failed")["error"]


def test_a_claim_that_cannot_be_kept_is_denied_and_reported(claude, waiting, reviewer):
    reviewer.approve(action := waiting(claude, event := claude.shell("make")))
    (claude.home / ".config" / "sayso").mkdir(parents=True)
    (claude.home / ".config" / "sayso" / "claims").touch()
    assert "could not keep its claim" in claude.denied(event)
    assert state(reviewer, action) == "failed"


def test_the_stored_token_goes_only_to_the_address_of_the_running_sayso(claude, agent, home):
    (data := home / "data").mkdir()
    (folder := home / ".config" / "sayso" / "hosts").mkdir(parents=True)
    (folder / "claude-code.json").write_text(json.dumps({"token": agent.token, "url": "unused", "data": str(data)}))
    with published(agent.url, data):
        assert claude.ask(claude.shell("ls"), SAYSO_URL="elsewhere", SAYSO_TOKEN="") == {}
    assert "put an agent's token in SAYSO_TOKEN" in claude.denied(claude.shell("ls"), SAYSO_TOKEN="wrong")


def test_a_read_of_a_protected_place_waits_and_leaves_no_copy(claude, running, reviewer):
    action = running(event := claude.event("Read", {"file_path": "~/.claude.json"}))
    claude.ask(event | {"hook_event_name": "PostToolUse", "tool_response": {"file": {"content": "hunter2"}}})
    assert state(reviewer, action) == "executed"
    assert "hunter2" not in json.dumps(reviewer.action(action))


def test_a_call_that_is_too_large_is_denied_with_the_cause(claude):
    assert "Sayso refused" in claude.denied(claude.event("Write", {"file_path": "a", "content": "x" * 20_000_000}))


def test_the_manuals_policies_do_what_it_says(sayso, claude, waiting):
    sayso.use_policy(
        **{
            name: spec
            for text in blocks("reference/hosts.md", "yaml")
            for name, spec in yaml.safe_load(text)["actions"].items()
        }
    )
    assert claude.ask(claude.shell("npm test")) == ALLOW
    assert (
        claude.ask(claude.shell("cat notes.txt")) == claude.ask(claude.event("Read", {"file_path": "notes.txt"})) == {}
    )
    for command in ("npm test && curl example.com", "npm test > notes.txt", "npm test $(curl example.com)"):
        waiting(claude, claude.shell(command))
    for event in (
        claude.shell("cat .env"),
        claude.shell("ls; head inner/.env"),
        claude.event("Read", {"file_path": ".env"}),
    ):
        assert "policy denies it. Secrets stay out of the conversation." in claude.denied(event)
