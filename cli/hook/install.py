"""What each host needs in its settings to run the hook. `argv` is the absolute command of `sayso hook HOST`."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

HOSTS = ("claude-code", "codex", "gemini", "opencode")

TIMEOUT = 600
"""The seconds that a host gives the hook before a tool. The hook always answers sooner."""
_REPORT_TIMEOUT = 30

_CHANGING_TOOLS = {
    "claude-code": {"Bash": True, "Edit": False, "Write": False, "NotebookEdit": False},
    "codex": {"Bash": True, "apply_patch": False},
    "gemini": {"run_shell_command": True, "replace": False, "write_file": False},
    "opencode": {"bash": True, "edit": False, "write": False, "apply_patch": False},
}
_EVENTS = {
    "claude-code": ("PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop", "SessionEnd"),
    "codex": ("PreToolUse", "PostToolUse", "Stop"),
    "gemini": ("BeforeTool", "AfterTool", "AfterAgent", "SessionEnd"),
}


def changing_tools(host: str) -> dict[str, bool]:
    """The host's own tools that can change something, each with whether it is a shell."""
    return _CHANGING_TOOLS[host]


def hooks(host: str, argv: Sequence[str]) -> dict[str, list[dict[str, Any]]]:
    """The groups to add to each event's list under `hooks`.

    That key is in Claude Code's settings.json, Codex's hooks.json and Gemini CLI's settings.json.
    """
    before, *later = _EVENTS[host]
    unit = 1000 if host == "gemini" else 1
    command = {"type": "command", "command": shlex.join(argv)}
    # Without this, a host runs the tool when the hook cannot be started.
    closed = {} if host == "gemini" else {"onFailure": "block"}
    return {before: [{"hooks": [command | {"timeout": TIMEOUT * unit} | closed]}]} | {
        event: [{"hooks": [command | {"timeout": _REPORT_TIMEOUT * unit}]}] for event in later
    }


def is_ours(host: str, command: str) -> bool:
    """Whether a command in a host's settings is one that `hooks` wrote, wherever Sayso was installed then."""
    return f" hook {host}" in command and ("sayso" in command or " -m cli " in command)


def opencode_plugin(argv: Sequence[str]) -> str:
    """The text of plugins/sayso.js in opencode's configuration folder."""
    template = Path(__file__).with_name("opencode.js").read_text(encoding="utf-8")
    return template.replace('["sayso", "hook", "opencode"]', json.dumps(list(argv)))
