"""The events that `make hosts` recorded get the answers that the real hosts obeyed."""

import json

import pytest

from cli.hook.install import HOSTS
from tests.hooks.hook import denial
from tests.hosts import recordings, story
from tests.support.marks import on_one_store
from tests.support.people import body


@on_one_store
@pytest.mark.parametrize("host", HOSTS)
def test_recorded_events_get_the_recorded_answers(host, hook_for, home, reviewer):
    hook, waited = hook_for(host), set()
    (home / ".codex").mkdir()
    (home / ".codex" / "config.toml").write_text(f"[mcp_servers.sayso]\n[mcp_servers.{story.LOOK_ALIKE}]\n")
    for line in recordings.load(host, home):
        with (home / "transcript.jsonl").open("a") as transcript:
            transcript.writelines(json.dumps(entry) + "\n" for entry in line["transcript"])
        answer = hook.ask(line["event"])
        if "waiting for a person" in (denial(host, answer) or ""):
            [action] = reviewer.inbox(status="pending")
            waited.add(story.key_of(action))
            story.decide(reviewer, action)
            answer = hook.ask(line["event"])
        assert json.loads(recordings.without_changing_parts(json.dumps(answer))) == line["answer"], line["event"]

    # Sayso's own tool is gated over MCP, and Claude Code turns down an edit that cannot apply by itself.
    unseen = {"first commit", "no such line"} if host == "claude-code" else {"first commit"}
    expected = [(key, step.ends) for key, step in story.STEPS.items() if key not in unseen]
    actions = body(reviewer.get("/v1/actions"))["items"]
    assert sorted((story.key_of(action), action["executionStatus"]) for action in actions) == sorted(expected)
    assert waited == {key for key, _ in expected}
    assert not [path for path in (home / ".config").rglob("*") if path.is_file()]
