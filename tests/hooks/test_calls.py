"""What the hook makes of a host's event, before it asks anything."""

import os

import pytest

from cli.hook.calls import Call
from cli.hook.hosts import HOSTS
from cli.hook.protected import protected_places
from cli.hook.stored import Stored
from cli.hook.values import Claim, Denied, Outcome
from sayso.policy.shell import protected_by


@pytest.fixture(autouse=True)
def project(home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    for name in ("XDG_CONFIG_HOME", "CODEX_HOME"):
        monkeypatch.delenv(name, raising=False)
    return home / "project"


def event(project, tool, arguments=None, **more):
    return {"cwd": str(project), "tool_name": tool, "tool_input": arguments or {}} | more


@pytest.mark.parametrize(
    ("host", "tool", "more", "exempt"),
    [
        ("claude-code", "mcp__sayso__a__b", {"mcp_server": {"name": "sayso"}}, True),
        ("claude-code", "mcp__sayso__a__b", {"mcp_server": {"name": "sayso__a"}}, False),
        ("claude-code", "mcp__sayso__a", {}, True),
        ("claude-code", "mcp__sayso__a__b", {}, False),
        ("claude-code", "mcp__sayso___a", {}, False),
        ("claude-code", "TodoWrite", {}, True),
        ("claude-code", "SomethingNew", {}, False),
        ("codex", "mcp__sayso__c__d", {}, True),
        ("codex", "mcp__sayso__a__b", {}, False),
        ("codex", "mcp__saysoo__a", {}, False),
        ("codex", "collaborationspawn_agent", {}, True),
        ("gemini", "mcp_sayso_a_b", {"mcp_context": {"server_name": "sayso"}}, True),
        ("gemini", "mcp_sayso_a_b", {"mcp_context": {"server_name": "sayso_a"}}, False),
        ("gemini", "write_todos", {"mcp_context": {"server_name": "other"}}, False),
        ("opencode", "sayso_a_b", {"mcp_servers": ["sayso", "other"]}, True),
        ("opencode", "sayso_a_b", {"mcp_servers": ["sayso", "sayso.a"]}, False),
        ("opencode", "sayso_a_b", {"mcp_servers": []}, False),
        ("opencode", "plan_exit", {"mcp_servers": ["plan"]}, False),
    ],
)
def test_only_saysos_own_server_and_bookkeeping_are_left_alone(host, tool, more, exempt, project):
    (project / ".codex").mkdir()
    (project / ".codex" / "config.toml").write_text('[mcp_servers.sayso]\n[mcp_servers."sayso--a"]\n')
    assert HOSTS[host].is_exempt(event(project / "inner", tool, **more)) is exempt


def test_a_patch_names_every_file_that_it_touches(project):
    (project / "link").symlink_to("inner")
    lines = ["*** Add File: link/a", "+*** Add File: no", "  *** Update File: notes.txt ", "*** Move to: ../b c"]
    patch = "\r\n".join(["*** Begin Patch", *lines, "*** Delete File:/gone", "*** End Patch"])
    reading = Call(HOSTS["opencode"], event(project, "apply_patch", {"patchText": patch})).reading()
    expected = {"inner/a": None, "notes.txt": "keep this\n", "../b c": None, "/gone": None}
    assert reading == {os.path.normpath(project / name): text for name, text in expected.items()}


@pytest.mark.parametrize("start", ["cd inner && ", "cd 'inner'&&", 'cd "./inner/" && '])
def test_a_patch_after_a_cd_is_about_the_files_of_that_folder(start, project):
    command = f"{start}apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: notes.txt\n*** End Patch\nEOF"
    (inner := project / "inner" / "notes.txt").write_text("inner")
    assert Call(HOSTS["codex"], event(project, "Bash", {"command": command})).reading() == {str(inner): "inner"}


@pytest.mark.parametrize(
    ("data", "is_text"),
    [(b"\xef\xbb\xbfa\r\n", True), (b"", True), (b"a\0", False), (b"\xe9", False), (b"a" * 200_001, False)],
    ids=["BOM and CRLF", "empty", "NUL", "Latin-1", "large"],
)
def test_a_file_is_given_as_its_exact_text_or_as_a_digest(data, is_text, project):
    (project / "file").write_bytes(data)
    [value] = Call(HOSTS["claude-code"], event(project, "Write", {"file_path": "file"})).reading().values()
    assert value.encode() == data if is_text else value["bytes"] == len(data)


def test_a_pipe_is_not_opened_and_a_file_that_is_only_read_is_not_sent(project):
    os.mkfifo(project / "pipe")
    host = HOSTS["claude-code"]
    assert list(Call(host, event(project, "Write", {"file_path": "pipe"})).reading().values()) == [
        {"regular_file": False}
    ]
    assert Call(host, event(project, "Read", {"file_path": "notes.txt"})).reading() is None


@pytest.mark.parametrize("spelling", ["@.env", "%2eenv", ".e\0nv", "inner/../.env"])
def test_a_path_is_taken_as_gemini_takes_it(spelling, project):
    assert str(project / ".env") in Call(HOSTS["gemini"], event(project, "read_file", {"file_path": spelling})).paths()


def test_an_edit_of_a_file_that_gemini_would_search_for_is_denied(project):
    with pytest.raises(Denied, match="full path"):
        Call(HOSTS["gemini"], event(project, "replace", {"file_path": "settings.json", "old_string": "a"})).paths()


def test_settings_are_protected_wherever_they_are_and_working_files_are_not(project, home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "claude"))
    monkeypatch.setenv("CODEX_HOME", str(home / "codex"))
    (home / ".gemini").mkdir()
    (home / "dotfiles").mkdir()
    (home / ".gemini" / "settings.json").symlink_to(home / "dotfiles" / "gemini.json")
    patterns = protected_places(project, Stored("token", "url", str(home / "state"), str(home / "rules.yaml")))
    protected = [
        *(".claude/settings.json", "project/.claude/settings.local.json", ".claude.json", "project/.mcp.json"),
        *("claude/settings.json", "codex/hooks.json", ".codex/config.toml", "dotfiles/gemini.json"),
        *(".config/opencode/plugins/sayso.js", "project/opencode.json", ".config/sayso/hosts/codex.json"),
        *("state/sayso.db", "rules.yaml", "other/sayso.yaml", "other/.sayso/url", Call.paths.__code__.co_filename),
    ]
    ordinary = [
        *(".claude/plans/a.md", ".claude/projects/a/memory/b.md", "project/.claude/worktrees/a/main.py"),
        *("codex/worktrees/a/config.toml", ".gemini/GEMINI.md", "project/.opencode/plans/a.md", "project/CLAUDE.md"),
    ]
    found = [
        name
        for name in protected + ordinary
        if protected_by(patterns, str(project), str(home), paths=[str(home / name)], reads=False)
    ]
    assert found == protected


@pytest.mark.parametrize(
    ("host", "tool", "response", "failed"),
    [
        ("claude-code", "Bash", {"stdout": "", "returnCodeInterpretation": "No matches found"}, True),
        ("claude-code", "Bash", {"stdout": "", "interrupted": True}, True),
        ("gemini", "run_shell_command", {"llmContent": "Output: a\nExit Code: 1\nb\nProcess Group PGID: 7"}, False),
        ("gemini", "run_shell_command", {"llmContent": "Output: a\nSignal: 9\nProcess Group PGID: 7"}, True),
        (
            "gemini",
            "run_shell_command",
            {"llmContent": "Command was cancelled by user before it could complete."},
            True,
        ),
        ("opencode", "bash", {"output": "", "metadata": {"exit": None}}, True),
    ],
)
def test_a_command_that_did_not_end_well_is_an_error(host, tool, response, failed):
    claim = Claim("id", "action", "session", "call", tool, 0, "", {})
    assert HOSTS[host].outcome({"hook_event_name": "", "tool_response": response}, claim).failed is failed


def test_codexs_transcript_says_when_a_command_that_outlived_its_turn_has_ended(home):
    (transcript := home / "transcript").write_text(
        '{"payload": {"call_id": "call", "output": "Process running with session ID 7\\nOutput:\\nExit code: 0"}}\n'
    )
    codex, claim = (
        HOSTS["codex"],
        Claim("", "", "", "call", "Bash", 0, "", {"transcript": str(transcript), "offset": 0}),
    )
    assert (codex.is_running({}, claim), codex.recorded_outcome(claim)) == (True, None)
    with transcript.open("a") as more:
        more.write('{"payload": {"type": "item_completed", "item": {"id": "call", "exit_code": 137}}}\n{"call')
    assert codex.recorded_outcome(claim) == Outcome("Exit code 137\n", failed=True)
