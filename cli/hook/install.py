"""What each host needs in its settings to run the hook. `argv` is the absolute command of `sayso hook HOST`."""

import json
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cli.hook import hosts
from cli.hook.hosts.base import Host
from cli.hook.values import Moment

HOSTS = tuple(hosts.HOSTS)

TIMEOUT = 600
"""The seconds that a host gives the hook before a tool. The hook always answers sooner."""
_REPORT_TIMEOUT = 30
_CODEX_EXIT_TIMEOUT = 3
"""Codex allows no more at the end of a session, and warns of a setting that asks for it."""


def changing_tools(host: str) -> dict[str, bool]:
    """The host's own tools that can change something, each with whether it is a shell."""
    return {name: bool(tool.shell) for name, tool in hosts.HOSTS[host].tools.items() if not tool.reads}


def hooks(host: str, argv: Sequence[str]) -> dict[str, list[dict[str, Any]]]:
    """The groups to add to each event's list under `hooks`.

    That key is in Claude Code's settings.json, Codex's hooks.json and Gemini CLI's settings.json.
    """
    events = hosts.HOSTS[host].events
    return {event: [{"hooks": [_hook(host, moment, command_line(host, argv))]}] for event, moment in events.items()}


def command_line(host: str, argv: Sequence[str]) -> str:
    """On Windows, Claude Code gives a hook to Git Bash, and the others give it to PowerShell."""
    if sys.platform != "win32" or host == "claude-code":
        return shlex.join(argv)
    program = argv[0].replace("'", "''")
    return f"& '{program}' {' '.join(argv[1:])}"


def _hook(host: str, moment: Moment, command: str) -> dict[str, Any]:
    """`onFailure` and `exit 2` make the host deny a call whose hook cannot even start, where it would run it."""
    hook, unit = {"type": "command", "command": command}, 1000 if host == "gemini" else 1
    if moment is not Moment.BEFORE:
        is_codex_exit = (host, moment) == ("codex", Moment.SESSION_END)
        return hook | {"timeout": _CODEX_EXIT_TIMEOUT if is_codex_exit else _REPORT_TIMEOUT * unit}
    if host == "gemini":  # With its timeout raised, it can wait as long as the others.
        or_deny = "; if (-not $?) { exit 2 }" if sys.platform == "win32" else " || exit 2"
        return hook | {"command": f"{command} --wait {Host.default_wait}{or_deny}", "timeout": TIMEOUT * unit}
    return hook | {"timeout": TIMEOUT, "onFailure": "block"}


def is_ours(host: str, command: str) -> bool:
    """Whether a command in a host's settings is one that `hooks` wrote, wherever Sayso was installed then."""
    return f" hook {host}" in command and ("sayso" in command or " -m cli " in command)


def opencode_plugin(argv: Sequence[str]) -> str:
    """The text of plugins/sayso.js in opencode's configuration folder."""
    template = Path(__file__).with_name("opencode.js").read_text(encoding="utf-8")
    return template.replace('["sayso", "hook", "opencode"]', json.dumps(list(argv)))
