"""Pre-checks for the official filesystem and git servers. Each has one read, so each says what it cannot see."""

from typing import NamedTuple

from cli.probe import Probe
from sayso.values import JsonObject


class Guard(NamedTuple):
    explanation: str
    pre_check: JsonObject


class KnownServer(NamedTuple):
    record: str
    """One path has many spellings, so every write to the server takes turns on this one record."""
    subject: tuple[str, ...]
    """The first of these arguments that a tool has."""
    guards: dict[str, Guard]


def _file(tool: str, arguments: dict[str, str], **more: str) -> JsonObject:
    return {"tool": tool, "arguments": arguments, "watch": ["result.content"], **more}


def _git(tool: str, watch: str = "text", **arguments: str) -> JsonObject:
    return {"tool": tool, "arguments": {"repo_path": "args.repo_path", **arguments}, "watch": [watch]}


_NO_FILE = 'error.contains("ENOENT") || error.contains("Parent directory does not exist")'
_BASE = 'args.?base_branch.orValue(null) in [null, ""] ? "HEAD" : args.base_branch'

KNOWN_SERVERS = {
    "secure-filesystem-server": KnownServer(
        record="files",
        subject=("path", "source"),
        guards={
            "write_file": Guard(
                "Stale if the file's text changed, or if the file appeared or went.",
                _file("read_text_file", {"path": "args.path"}, absent_when=_NO_FILE),
            ),
            "edit_file": Guard(
                "Stale if the file's text changed. In a group, the file may be one that an earlier step writes.",
                _file("read_text_file", {"path": "args.path"}, absent_when=_NO_FILE),
            ),
            "move_file": Guard(
                "Stale if the text at either path changed. It cannot see inside a folder that is moved.",
                _file("read_multiple_files", {"paths": "[args.source, args.destination]"}),
            ),
        },
    ),
    "mcp-git": KnownServer(
        record="repository",
        subject=("repo_path",),
        guards={
            "git_add": Guard(
                "Stale if the unstaged changes to any tracked file differ. It cannot see untracked files.",
                _git("git_diff_unstaged"),
            ),
            "git_commit": Guard(
                "Stale if the staged changes differ. It cannot see which branch is checked out.",
                _git("git_diff_staged"),
            ),
            "git_reset": Guard("Stale if the staged changes differ.", _git("git_diff_staged")),
            "git_checkout": Guard(
                "Stale if the checkout would now change tracked files differently. It cannot see untracked files.",
                # Without ^0, git refuses a branch that has the name of a file or folder.
                _git("git_diff", target='args.branch_name + "^0"'),
            ),
            "git_create_branch": Guard(
                "Stale if the base is now another commit.",
                _git("git_show", watch='text.split("\\n")[0]', revision=_BASE),
            ),
        },
    ),
}


def can_serve(server: Probe, guard: Guard) -> bool:
    """Older releases lack some of the reads, their read-only hints, or their structured results."""
    name = guard.pre_check["tool"]
    if name not in server.tools or not server.facts[name].read_only_hint:
        return False
    return server.tools[name].output_schema is not None or guard.pre_check["watch"] != ["result.content"]
