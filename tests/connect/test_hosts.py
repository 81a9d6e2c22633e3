"""What `connect` reads and writes in each host."""

import json
import os
import subprocess

import pytest

from cli.connect.hosts import HOSTS
from cli.connect.record import load_record
from cli.connect.wiring import hook_command
from cli.hook import install, stored
from sayso.base.errors import Invalid, NotFound
from sayso.policy.model import ToolName

SECRET = "ghp_0123456789abcdefghijABCDEFGHIJ"
NOTES = {"command": "notes", "args": ["--fast"], "env": {"API_TOKEN": SECRET}}
CODEX = f'[mcp_servers.notes]\ncommand = "notes"\nargs = ["--fast"]\nenv = {{ API_TOKEN = "{SECRET}" }}\n'
OPENCODE = {"type": "local", "command": ["notes", "--fast"], "environment": {"API_TOKEN": SECRET}}
FILES = {
    "claude-code": ("~/.claude.json", {"numStartups": 4, "mcpServers": {"notes": NOTES}}),
    "codex": ("~/.codex/config.toml", CODEX),
    "gemini": ("~/.gemini/settings.json", {"mcpServers": {"notes": NOTES}}),
    "opencode": ("~/.config/opencode/opencode.jsonc", {"mcp": {"notes": OPENCODE}}),
    "cursor": ("~/.cursor/mcp.json", {"mcpServers": {"notes": NOTES}}),
    "vscode": ("~/.config/Code/User/mcp.json", {"servers": {"notes": NOTES}, "inputs": []}),
    "claude-desktop": ("~/.config/Claude/claude_desktop_config.json", {"mcpServers": {"notes": NOTES}}),
}


def denied(machine):
    return {kind.tool for kind in machine.policy.actions.values() if any(rule.then == "deny" for rule in kind.rules)}


def test_every_host_is_found_and_gets_its_own_entry_for_one_shared_upstream(machine):
    for name, content in FILES.values():
        machine.write(name, content)
    assert machine.connect() == {}

    def bridge(host):
        return {"command": "/usr/bin/sayso", "args": ["stdio", "--host", host]}

    codex = {"default_tools_approval_mode": "approve", "required": True, "startup_timeout_sec": 60}
    opencode = {"type": "local", "command": ["/usr/bin/sayso", "stdio", "--host", "opencode"], "timeout": 60000}
    assert {host: machine.read(name)[HOSTS[host].section] for host, (name, _) in FILES.items()} == {
        "claude-code": {"sayso": bridge("claude-code") | {"type": "stdio"}},
        "codex": {"sayso": bridge("codex") | codex},
        "gemini": {"sayso": bridge("gemini") | {"trust": True}},
        "opencode": {"sayso": opencode},
        "cursor": {"sayso": bridge("cursor") | {"type": "stdio"}},
        "vscode": {"sayso": bridge("vscode") | {"type": "stdio"}},
        "claude-desktop": {"sayso": bridge("claude-desktop")},
    }
    assert machine.read("~/.claude/settings.json")["permissions"] == {"allow": ["mcp__sayso"]}
    for host, name in [
        ("claude-code", "~/.claude/settings.json"),
        ("codex", "~/.codex/hooks.json"),
        ("gemini", FILES["gemini"][0]),
    ]:
        assert machine.read(name)["hooks"] == install.hooks(host, ["/usr/bin/sayso", "hook", host])
    assert machine.text("~/.config/opencode/plugins/sayso.js") == install.opencode_plugin(
        hook_command(HOSTS["opencode"]())
    )

    policy = machine.policy
    assert {name: (one.command, one.env) for name, one in policy.upstreams.items()} == {
        "notes": (["notes", "--fast"], {"API_TOKEN": "${MCP_NOTES_API_TOKEN}"})
    }
    assert machine.read(".sayso/credentials.json") == {"MCP_NOTES_API_TOKEN": SECRET}
    assert policy.actions["PUT_NOTES"].max_confidence == 0
    [shell], [editor] = (policy.types_of(ToolName("caller", tool)).values() for tool in ("Bash", "Edit"))
    assert (shell.tier, shell.max_confidence, shell.match) == (2, 0, "!local.reads")
    assert (editor.tier, editor.max_confidence, editor.match) == (2, 0, None)

    tokens = {stored.load(host).token for host in FILES}
    assert len(tokens) == len(FILES)
    for folder in (machine.home, machine.project):
        subprocess.run(["git", "init", "-q", folder], check=True)
    for path, (content, _) in machine.files().items():
        if any(secret.encode() in content for secret in (SECRET, *tokens)):
            assert path.stat().st_mode & 0o077 == 0, path
            assert subprocess.run(["git", "check-ignore", "-q", path], cwd=path.parent).returncode == 0, path


@pytest.mark.parametrize(
    ("host", "platform", "variable", "path"),
    [
        ("claude-code", "linux", "CLAUDE_CONFIG_DIR", "other/.claude.json"),
        ("codex", "linux", "CODEX_HOME", "other/config.toml"),
        ("gemini", "linux", "GEMINI_CLI_HOME", "other/.gemini/settings.json"),
        ("opencode", "darwin", "XDG_CONFIG_HOME", "other/opencode/opencode.json"),
        ("opencode", "win32", "APPDATA", ".config/opencode/opencode.json"),
        ("vscode", "linux", "XDG_CONFIG_HOME", "other/Code/User/mcp.json"),
        ("vscode", "darwin", "XDG_CONFIG_HOME", "Library/Application Support/Code/User/mcp.json"),
        ("vscode", "win32", "APPDATA", "other/Code/User/mcp.json"),
        ("claude-desktop", "darwin", "APPDATA", "Library/Application Support/Claude/claude_desktop_config.json"),
        ("claude-desktop", "win32", "APPDATA", "other/Claude/claude_desktop_config.json"),
    ],
)
def test_each_system_has_its_own_places(machine, monkeypatch, host, platform, variable, path):
    os.environ[variable] = str(machine.home / "other")
    with monkeypatch.context() as patched:
        patched.setattr("sys.platform", platform)
        assert HOSTS[host]().file == machine.home / path


def test_claude_desktop_as_a_windows_package_reads_another_file(machine):
    path = machine.write("~/AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude/claude_desktop_config.json", {})
    assert [one.host.file for one in machine.plan().hosts] == [path]


def test_an_entry_says_where_the_token_is_if_the_host_would_not_pass_that_on(machine):
    os.environ["XDG_CONFIG_HOME"] = str(machine.home / "xdg")
    machine.connect("codex")
    assert machine.read("~/.codex/config.toml")["mcp_servers"]["sayso"]["env"] == {
        "XDG_CONFIG_HOME": str(machine.home / "xdg")
    }
    assert machine.plan("codex").is_empty


def test_no_host_and_a_misspelt_one_are_named(machine):
    with pytest.raises(NotFound, match="No agent host was found"):
        machine.plan()
    with pytest.raises(Invalid, match="Did you mean 'codex'"):
        machine.plan("codx")


def test_different_servers_under_one_name_get_two_upstreams(machine):
    machine.write("~/.cursor/mcp.json", {"mcpServers": {"notes": NOTES, "caller": {"url": "http://127.0.0.1:1/mcp"}}})
    machine.write(".cursor/mcp.json", {"mcpServers": {"notes": NOTES | {"env": {"API_TOKEN": "another"}}}})
    machine.connect()
    prefixes = {name: upstream.prefix for name, upstream in machine.policy.upstreams.items()}
    assert prefixes == {"notes": "notes_", "caller_2": "", "notes_2": "notes_2_"}
    assert machine.read(".sayso/credentials.json") == {
        "MCP_NOTES_API_TOKEN": SECRET,
        "MCP_NOTES_2_API_TOKEN": "another",
    }
    assert machine.read(".cursor/mcp.json") == {"mcpServers": {}}


def test_an_existing_policy_keeps_its_text_its_types_and_its_tools_names(machine):
    text = "# Ours\nupstreams:\n  notes: {command: [notes]}  # old\nactions:\n  SHELL: {tool: caller.Bash, tier: 3}\n"
    machine.write("sayso.yaml", text)
    machine.write("~/.codex/config.toml", CODEX)
    machine.connect()
    assert [line for line in machine.text("sayso.yaml").splitlines() if line in text.splitlines()] == text.splitlines()
    assert {name: one.prefix for name, one in machine.policy.upstreams.items()} == {"notes": "", "notes_2": "notes_2_"}
    assert list(machine.policy.types_of(ToolName("caller", "Bash"))) == ["SHELL"]


def test_a_server_that_init_has_written_is_known_again_and_gets_its_credential(machine):
    upstream = {"command": ["notes", "--fast"], "env": {"API_TOKEN": "${API_TOKEN}"}}
    text = machine.write("sayso.yaml", {"upstreams": {"notes": upstream}}).read_text()
    machine.write(*FILES["cursor"])
    machine.connect()
    assert machine.text("sayso.yaml") == text
    assert machine.read(".sayso/credentials.json") == {"API_TOKEN": SECRET}


def test_two_accounts_are_not_taken_for_the_one_server_that_init_has_written(machine):
    upstream = {"command": ["notes", "--fast"], "env": {"API_TOKEN": "${API_TOKEN}"}}
    machine.write("sayso.yaml", {"upstreams": {"notes": upstream}})
    machine.write(*FILES["cursor"])
    machine.write(".cursor/mcp.json", {"mcpServers": {"notes": NOTES | {"env": {"API_TOKEN": "another"}}}})
    machine.connect()
    assert machine.read(".sayso/credentials.json") == {"API_TOKEN": SECRET, "MCP_NOTES_2_API_TOKEN": "another"}


def test_codex_s_and_opencode_s_variables_keep_their_meaning(machine):
    os.environ.update(TEAM="blue", HUB_TOKEN="t")
    machine.write(
        "~/.codex/config.toml",
        '[mcp_servers.hub]\nurl = "http://127.0.0.1:1/mcp"\nbearer_token_env_var = "HUB_TOKEN"\n'
        'env_http_headers = { X-Team = "TEAM" }\n[mcp_servers.run]\ncommand = "run"\nenv_vars = ["TEAM", "UNSET"]\n',
    )
    headers = {"Authorization": "Bearer {env:HUB_TOKEN}", "X-Team": "{env:TEAM}"}
    hub = {"type": "remote", "url": "http://127.0.0.1:1/mcp", "headers": headers, "oauth": False}
    machine.write("opencode.json", {"mcp": {"same": hub}})
    assert machine.connect() == {}
    assert {name: one.headers | one.env for name, one in machine.policy.upstreams.items()} == {
        "hub": {"Authorization": "Bearer ${HUB_TOKEN}", "X-Team": "${TEAM}"},
        "run": {"TEAM": "${TEAM}"},
    }


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ({"command": "down", "env": {"API_TOKEN": SECRET}}, "could not be reached"),
        ({"command": "x", "env": {"KEY": "${input:api-key}"}}, "needs the variable API_KEY"),
        ({"command": "x", "args": ["${command:pick}"]}, "only its host can fill in"),
        ({"command": "x", "envFile": ".env"}, "`envFile`"),
        ({"command": "x", "args": "--one"}, "args"),
        ({"command": "x", "disabled": True}, "disabled"),
        ("x", "must be an object"),
    ],
)
def test_a_server_that_cannot_be_moved_stays_with_its_reason(machine, entry, why):
    machine.write(".vscode/mcp.json", {"servers": {"odd": entry, "good": {"command": "good"}}})
    assert why in machine.connect()["odd"]
    assert machine.read(".vscode/mcp.json") == {"servers": {"odd": entry}}
    assert list(machine.policy.upstreams) == ["good"]
    assert not machine.path(".sayso/credentials.json").exists()


PLAIN = {"mcpServers": {"notes": {"command": "notes"}}}
LOCAL = {"mcp": {"notes": {"type": "local", "command": ["notes"]}}}
TABLE = '[mcp_servers.notes]\ncommand = "notes"\n'


@pytest.mark.parametrize(
    "files",
    [
        {"~/.claude.json": PLAIN | {"projects": {"/other": {"disabledMcpServers": ["notes"]}}}},
        {".mcp.json": PLAIN, ".claude/settings.local.json": {"disabledMcpjsonServers": ["notes"]}},
        {"~/.claude.json": PLAIN, "~/.claude/settings.json": {"permissions": {"deny": ["mcp__notes"]}}},
        {"~/.codex/config.toml": TABLE + "enabled = false\n"},
        {"~/.codex/config.toml": TABLE, ".codex/config.toml": "[mcp_servers.notes]\nenabled = false\n"},
        {"~/.gemini/settings.json": PLAIN | {"mcp": {"allowed": ["other"]}}},
        {"~/.gemini/settings.json": PLAIN, "~/.gemini/mcp-server-enablement.json": {"notes": {"enabled": False}}},
        {"opencode.json": LOCAL | {"tools": {"notes*": False}}},
    ],
)
def test_a_server_that_is_switched_off_is_not_switched_on(machine, files):
    for name, content in files.items():
        machine.write(name, content)
    assert "notes" in machine.connect()
    assert machine.policy.upstreams == {}
    assert all("notes" in machine.text(name) for name in files)


@pytest.mark.parametrize(
    "files",
    [
        {"~/.claude.json": PLAIN, ".claude/settings.json": {"permissions": {"deny": ["mcp__notes__wipe_notes"]}}},
        {"~/.codex/config.toml": TABLE + 'disabled_tools = ["wipe_notes"]\n'},
        {"~/.codex/config.toml": TABLE + 'enabled_tools = ["get_notes", "put_notes"]\n'},
        {".gemini/settings.json": {"mcpServers": {"notes": {"command": "notes", "excludeTools": ["wipe_notes"]}}}},
        {"opencode.json": LOCAL | {"permission": {"notes_wipe*": "deny"}}},
        {"opencode.json": LOCAL | {"tools": {"notes_*": False, "notes_get*": True, "notes_put_notes": True}}},
    ],
)
def test_a_tool_that_is_switched_off_is_denied(machine, files):
    for name, content in files.items():
        machine.write(name, content)
    machine.connect()
    assert denied(machine) == {"notes.wipe_notes"}


def test_what_only_one_host_has_switched_off_is_hidden_from_that_one(machine):
    machine.write("~/.cursor/mcp.json", PLAIN)
    machine.write("~/.codex/config.toml", TABLE + 'disabled_tools = ["wipe_notes"]\n')
    gemini = machine.write("~/.gemini/settings.json", PLAIN | {"mcp": {"excluded": ["notes"], "allowed": ["notes"]}})
    machine.connect()
    assert denied(machine) == set()
    hidden = {host: load_record(host).hidden["notes"] for host in ("cursor", "codex", "gemini")}
    assert hidden == {"cursor": [], "codex": ["wipe_notes"], "gemini": ["get_notes", "put_notes", "wipe_notes"]}
    assert json.loads(gemini.read_text())["mcp"]["allowed"] == ["notes", "sayso"]


def test_claude_code_s_servers_are_those_of_the_repository_and_of_no_other_project(machine, monkeypatch):
    here, there = {"mcpServers": {"mine": {"command": "mine"}}}, {"mcpServers": {"theirs": {"command": "theirs"}}}
    machine.write("~/.claude.json", {"projects": {str(machine.project): here, "/other": there}})
    machine.write(".mcp.json", PLAIN)
    subprocess.run(["git", "init", "-q"], check=True)
    machine.path("src").mkdir()
    monkeypatch.chdir("src")
    plan = machine.plan()
    assert {move.name: move.address["cwd"] for move in plan.moves} == {"notes": "..", "mine": ".."}
    assert plan.hosts[0].host.other_projects() == {"/other": ["theirs"]}


def test_a_file_that_a_team_shares_is_edited_only_if_that_is_asked_for(machine):
    shared = [
        machine.write(".mcp.json", PLAIN),
        machine.write(".cursor/mcp.json", {"mcpServers": {"b": {"command": "b"}}}),
    ]
    texts = [path.read_text() for path in shared]
    subprocess.run("git init -q && git add .", shell=True, check=True)
    assert "in git" in machine.connect()["b"]
    assert [path.read_text() for path in shared] == texts
    assert machine.read("~/.claude.json")["projects"] == {str(machine.project): {"disabledMcpServers": ["notes"]}}
    assert list(machine.policy.upstreams) == ["notes"]
    assert machine.plan().is_empty

    assert machine.connect("cursor", tracked=True) == {}
    assert machine.read(".cursor/mcp.json") == {"mcpServers": {}}
    machine.disconnect()
    assert [path.read_text() for path in shared] == texts
    assert not machine.path("~/.claude.json").exists()
