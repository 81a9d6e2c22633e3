"""Running `connect` again, failing part-way, and undoing it."""

import io
import json
import os
from types import SimpleNamespace

import pytest

from cli.connect import files
from cli.connect.connecting import run_connect
from cli.connect.hosts import HOSTS
from cli.connect.telling import show_next, show_plan
from cli.connect.tokens import is_accepted, withdraw
from cli.hook import stored
from sayso.base.errors import Conflict, Invalid, NotFound, SaysoError

SECRET, NEW_SECRET = "sk-0123456789abcdefghij", "sk-9876543210abcdefghij"
STATE, SETTINGS, CODEX = "~/.claude.json", "~/.claude/settings.json", "~/.codex/config.toml"
OWN_HOOK = {"matcher": "Bash", "hooks": [{"type": "command", "command": "audit.sh"}]}
NOTES = {"command": "notes", "args": ["--api-key", SECRET], "env": {"PHRASE": "open sesame"}}


@pytest.fixture
def originals(machine):
    written = [
        machine.write(STATE, {"numStartups": 1, "mcpServers": {"notes": NOTES}}),
        machine.write(SETTINGS, {"permissions": {"allow": ["Read"]}, "hooks": {"PreToolUse": [OWN_HOOK]}}),
        machine.write(".mcp.json", '\ufeff{\r\n\t"mcpServers": {"files": {"command": "files"},} // ours\r\n}'),
        machine.write(CODEX, '# mine\n[mcp_servers.wiki]\ncommand = "wiki"\n'),
    ]
    return {path: path.read_bytes() for path in written}


def contents(paths):
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize("answer", ["", "n\n", "\n"])
def test_without_a_yes_nothing_is_started_or_written(machine, originals, monkeypatch, capsys, answer):
    before = machine.files()
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    monkeypatch.setattr("cli.init.probe", None)
    with pytest.raises(SaysoError, match=r"(?i)nothing was changed"):
        run_connect([], None, None, yes=False, tracked=False)
    assert machine.files() == before
    shown = capsys.readouterr().out
    assert "+ notes: notes --api-key *** (with PHRASE)" in shown
    assert "- wiki moves to the policy" in shown
    assert SECRET not in shown


def test_a_second_run_touches_no_file_even_from_another_folder(machine, originals, monkeypatch):
    machine.write("~/.cursor/mcp.json", {"mcpServers": {"broken": {"command": "down"}}})
    machine.connect()
    before = machine.files()
    monkeypatch.chdir(machine.home)
    assert machine.plan("claude-code", "codex").is_empty
    machine.connect()
    assert machine.files() == before


@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini"])
def test_a_second_run_keeps_the_hooks_as_they_are_written_for_windows(machine, monkeypatch, host):
    monkeypatch.setattr("cli.hook.install.sys", SimpleNamespace(platform="win32"))
    machine.connect(host)
    assert machine.plan(host).is_empty
    hooks = json.dumps(machine.read(str(HOSTS[host]().hooks_file))["hooks"])
    assert ("/usr/bin/sayso hook" if host == "claude-code" else "& '/usr/bin/sayso' hook") in hooks


def test_the_hook_of_an_earlier_install_goes_and_the_present_one_stays(machine, originals):
    machine.connect()
    settings, wanted = machine.read(SETTINGS), machine.read(SETTINGS)
    settings["hooks"]["PreToolUse"].append({"hooks": [{"type": "command", "command": "/old/sayso hook claude-code"}]})
    machine.write(SETTINGS, settings)
    machine.connect()
    assert machine.read(SETTINGS) == wanted


def test_a_server_that_was_added_later_is_all_that_moves(machine, originals):
    machine.connect()
    machine.write(CODEX, machine.text(CODEX) + '\n[mcp_servers.mail]\ncommand = "mail"\n')
    before, token = machine.files(), stored.load("codex").token
    machine.connect()
    changed = {path.name for path, file in machine.files().items() if before.get(path) != file}
    assert changed == {"sayso.yaml", "config.toml", "codex.changes.json", "origins.json"}
    assert list(machine.policy.upstreams) == ["notes", "files", "wiki", "mail"]
    assert stored.load("codex").token == token

    machine.disconnect()
    assert machine.read(CODEX) == {"mcp_servers": {"wiki": {"command": "wiki"}, "mail": {"command": "mail"}}}


@pytest.mark.parametrize("disconnects", [True, False])
@pytest.mark.parametrize(
    "entry",
    [
        NOTES,
        {"command": "notes", "env": {"B_TOKEN": SECRET, "A_TOKEN": "kept"}},
        {"url": "http://127.0.0.1:1/mcp", "headers": {"Authorization": f"Bearer {SECRET}"}},
    ],
)
def test_an_entry_with_a_new_key_is_still_its_upstream(machine, capsys, entry, disconnects):
    machine.write(STATE, {"mcpServers": {"notes": entry}})
    machine.connect()
    policy, credentials = machine.text("sayso.yaml"), machine.text(".sayso/credentials.json")
    if disconnects:
        machine.disconnect()
    renewed = json.loads(json.dumps(entry).replace(SECRET, NEW_SECRET))
    machine.write(STATE, {"mcpServers": machine.read(STATE)["mcpServers"] | {"notes": renewed}})
    show_plan(plan := machine.plan())
    show_next(plan, is_running=True)
    said = capsys.readouterr().out
    assert "notes gets the credentials that its entry has now" in said
    assert "Restart `sayso up`" in said

    machine.connect()
    assert machine.text("sayso.yaml") == policy
    assert machine.text(".sayso/credentials.json") == credentials.replace(SECRET, NEW_SECRET)
    machine.disconnect()
    assert machine.read(STATE) == {"mcpServers": {"notes": renewed}}


@pytest.mark.parametrize("change", ["another entry", "another server", "one of two copies"])
def test_a_key_that_may_be_another_account_s_replaces_none(machine, change):
    cursor, other = "~/.cursor/mcp.json", NOTES | {"args": ["--api-key", NEW_SECRET]}
    for name in (STATE, cursor) if change == "one of two copies" else (STATE,):
        machine.write(name, {"mcpServers": {"notes": NOTES}})
    machine.connect()
    machine.disconnect()
    machine.write(STATE, {})
    other |= {"env": {"PHRASE": "another"}} if change == "another server" else {}
    machine.write(cursor if change == "another entry" else STATE, {"mcpServers": {"notes": other}})
    machine.connect()
    assert list(machine.policy.upstreams) == ["notes", "notes_2"]
    assert list(machine.read(".sayso/credentials.json").values()) == [SECRET, NEW_SECRET]


def test_a_revoked_token_and_a_moved_program_are_mended(machine, originals, monkeypatch):
    machine.connect()
    withdraw(machine.data, revoked := stored.load("codex").token)
    kept = stored.load("claude-code").token
    monkeypatch.setattr("cli.connect.wiring.program", lambda: ["/new place/sayso"])
    machine.connect()
    assert not is_accepted(machine.data, revoked)
    assert is_accepted(machine.data, stored.load("codex").token)
    assert stored.load("claude-code").token == kept
    for name in (STATE, SETTINGS, CODEX, "~/.codex/hooks.json"):
        assert "/new place/sayso" in machine.text(name)
        assert "/usr/bin/sayso" not in machine.text(name)
    machine.disconnect()
    assert contents(originals) == originals


def test_what_the_user_has_changed_in_sayso_s_entry_and_hook_stays_until_disconnect(machine, originals):
    machine.connect()
    machine.write(CODEX, machine.text(CODEX).replace("startup_timeout_sec = 60", "startup_timeout_sec = 5"))
    machine.write(SETTINGS, machine.text(SETTINGS).replace("hook claude-code", "hook claude-code --wait 5"))
    assert machine.plan().is_empty
    machine.disconnect()
    assert machine.read(SETTINGS) == json.loads(originals[machine.path(SETTINGS)])
    assert machine.read(CODEX) == {"mcp_servers": {"wiki": {"command": "wiki"}}}


def test_disconnect_gives_back_every_byte_and_revokes_the_token(machine, originals, capsys):
    entries = set(machine.home.rglob("*"))
    machine.connect("claude-code", "codex", "opencode")
    token, policy = stored.load("codex").token, machine.text("sayso.yaml")
    machine.disconnect()
    assert contents(originals) == originals
    assert set(machine.home.rglob("*")) - {machine.path("~/.config")} == entries
    assert not is_accepted(machine.data, token)
    assert "sayso.yaml is left, and so are the log" in capsys.readouterr().out

    machine.connect()
    assert machine.text("sayso.yaml") == policy


def test_disconnect_keeps_later_changes_and_other_hosts(machine, originals):
    machine.connect()
    state, settings = machine.read(STATE), machine.read(SETTINGS)
    state["mcpServers"]["later"] = {"command": "later"}
    machine.write(STATE, state | {"numStartups": 2})
    settings["permissions"]["allow"].append("Edit")
    settings["hooks"]["Stop"].append(OWN_HOOK)
    machine.write(SETTINGS, settings)
    machine.write(".mcp.json", newer := {"mcpServers": {"files": {"command": "newer"}}})
    machine.disconnect("claude-code")
    assert machine.read(STATE) == {"numStartups": 2, "mcpServers": {"notes": NOTES, "later": {"command": "later"}}}
    assert machine.read(SETTINGS) == {
        "permissions": {"allow": ["Read", "Edit"]},
        "hooks": {"PreToolUse": [OWN_HOOK], "Stop": [OWN_HOOK]},
    }
    assert machine.read(".mcp.json") == newer
    assert machine.plan("codex").is_empty


def test_the_servers_come_back_though_the_policy_and_the_data_are_gone(machine, originals):
    machine.connect()
    machine.path("sayso.yaml").unlink()
    machine.data.rename(machine.root / "elsewhere")
    with pytest.raises(NotFound, match=r"sayso\.yaml is gone"):
        machine.plan()
    machine.disconnect()
    assert contents(originals) == originals


def test_a_file_keeps_its_mode_and_a_link_stays_a_link(machine):
    target = machine.write("~/dotfiles/cursor.json", text := '{"mcpServers": {"a": {"command": "a"}}}')
    target.chmod(0o664)
    machine.path("~/.cursor").mkdir()
    (link := machine.path("~/.cursor/mcp.json")).symlink_to(target)
    for step, is_connected in ((machine.connect, True), (machine.disconnect, False)):
        step()
        assert (link.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o664)
        assert (target.read_text() != text) == is_connected


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (SETTINGS, "{oops", "settings.json is not valid JSON"),
        (SETTINGS, '{"hooks": {"Stop": 1}}', "`hooks.Stop` must be a list"),
        (SETTINGS, '{"hooks": []}', "`hooks` must be an object"),
        ("~/.codex/hooks.json", "{", "hooks.json is not valid JSON"),
        (CODEX, "[mcp_servers", "config.toml is not valid TOML"),
        ("sayso.yaml", "upstreams: [", "sayso.yaml:1: this is not valid YAML"),
        ("sayso.yaml", "upstreams: {caller: {command: [x]}}", "an upstream named caller"),
    ],
)
def test_one_bad_file_stops_everything(machine, originals, name, text, cause):
    machine.write(name, text)
    before = machine.files()
    with pytest.raises(Invalid, match=cause):
        run_connect([], None, None, yes=True, tracked=False)
    assert machine.files() == before


def test_a_read_only_file_stops_everything(machine, originals):
    machine.path(CODEX).chmod(0o444)
    with pytest.raises(Invalid, match=r"config\.toml is read-only"):
        machine.plan()


def test_a_bad_file_stops_disconnect_before_it_changes_any(machine, originals):
    machine.connect()
    machine.write(CODEX, "[oops")
    before = machine.files()
    with pytest.raises(Invalid, match="not valid TOML"):
        machine.disconnect()
    assert machine.files() == before


class Crash(Exception):
    pass


@pytest.mark.parametrize("writes", range(9))
def test_a_crash_at_any_write_loses_no_server(machine, originals, monkeypatch, writes):
    write, left = files.write, iter(range(writes))

    def crashing(*arguments):
        if next(left, None) is None:
            raise Crash
        write(*arguments)

    with monkeypatch.context() as patched:
        patched.setattr(files, "write", crashing)
        with pytest.raises(Crash):
            machine.connect("claude-code")
    reaches_sayso = "sayso" in machine.read(STATE)["mcpServers"]
    for name, server in ((STATE, "notes"), (".mcp.json", "files")):
        assert server in machine.read(name)["mcpServers"] or (reaches_sayso and server in machine.policy.upstreams)
    if writes % 2:
        machine.connect("claude-code")
        assert list(machine.policy.upstreams) == ["notes", "files"]
        assert list(machine.read(".sayso/credentials.json").values()) == [SECRET]
    machine.disconnect()
    assert contents(originals) == originals


def test_a_connected_host_is_not_pointed_at_a_second_policy(machine, originals):
    machine.connect()
    with pytest.raises(Conflict, match="run `sayso disconnect codex` first"):
        machine.plan("codex", config=machine.path("other.yaml"))


def test_the_last_words_name_what_is_left_to_do(machine, monkeypatch, capsys):
    os.environ["TEAM"] = "blue"
    machine.write("~/.cursor/mcp.json", {"mcpServers": {"a": {"command": "a", "args": ["${env:TEAM}"]}}})
    machine.connect("codex", "cursor")
    monkeypatch.chdir(machine.home)
    show_plan(plan := machine.plan())
    show_next(plan, is_running=False)
    said = capsys.readouterr().out
    assert f"`sayso up --config {machine.project}/sayso.yaml --data {machine.data}`" in said
    for words in ("read TEAM from the environment", "Restart Codex and Cursor", "/hooks", "In Cursor, only MCP tools"):
        assert words in said
