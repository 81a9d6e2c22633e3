"""The edits that make a host use Sayso: its entry, its permissions and its hooks."""

import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator

from cli.connect.documents import ENTRY, Document, Edit
from cli.connect.hosts import Change, Host
from cli.hook import install, stored
from sayso.base.values import Json


def program() -> list[str]:
    """The absolute command of this Sayso, since a host's PATH need not have it."""
    script = shutil.which("sayso", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-P", "-m", "cli"]


def bridge_command(host: Host) -> list[str]:
    return [*program(), "stdio", "--host", host.name]


def hook_command(host: Host) -> list[str]:
    return [*program(), "hook", host.name]


def wiring(host: Host) -> list[Change]:
    """Only what is still to be done."""
    changes = [*_entry(host), *host.settings(hook_command(host)), *_hooks(host)]
    return [(path, edit) for path, edit in changes if host.read(path).needs(edit)]


def _entry(host: Host) -> Iterator[Change]:
    # Some hosts give their servers only a few variables, and this one says where the token is.
    env = {"XDG_CONFIG_HOME": str(stored.folder().absolute().parent)} if os.environ.get("XDG_CONFIG_HOME") else {}
    keys, wanted = (host.section, ENTRY), host.entry(bridge_command(host), env)
    present = host.read(host.file).get(*keys)
    words = isinstance(present, dict) and present.get("args", present.get("command"))
    if not (isinstance(words, list) and words[-2:] == bridge_command(host)[-2:]):
        yield host.file, Edit("set", keys, wanted)
        return
    for key, value in wanted.items():  # Whatever else the user has changed in the entry stays.
        if isinstance(value, dict):
            yield from ((host.file, Edit("set", (*keys, key, name), text)) for name, text in value.items())
        elif key in ("command", "args") or key not in present:
            yield host.file, Edit("set", (*keys, key), value)


def _hooks(host: Host) -> Iterator[Change]:
    if not (path := host.hooks_file):
        return
    document, wanted = host.read(path), install.command_line(host.name, hook_command(host))
    for event, groups in install.hooks(host.name, hook_command(host)).items():
        present = [hook["command"] for group in document.items("hooks", event) for hook in _ours(host.name, group)]
        # The user may have added an option.
        if not present or not all(command.startswith(wanted) for command in present):
            yield from ((path, edit) for edit in _removals(host.name, document, event) if edit.value not in groups)
            yield from ((path, Edit("add", ("hooks", event), group)) for group in groups)


def hook_removals(host: str, document: Document) -> list[Edit]:
    return [edit for event in document.section("hooks") for edit in _removals(host, document, event)]


def _removals(host: str, document: Document, event: str) -> Iterator[Edit]:
    groups = document.get("hooks", event)
    for index, group in reversed(list(enumerate(groups if isinstance(groups, list) else []))):
        if (ours := _ours(host, group)) and ours == group["hooks"]:
            yield Edit("drop", ("hooks", event), group)
        else:
            yield from (Edit("drop", ("hooks", event, index, "hooks"), hook) for hook in ours)


def _ours(host: str, group: Json) -> list[Json]:
    hooks = group.get("hooks") if isinstance(group, dict) else None
    commands = [hook for hook in hooks if isinstance(hook, dict)] if isinstance(hooks, list) else []
    return [hook for hook in commands if install.is_ours(host, str(hook.get("command")))]
