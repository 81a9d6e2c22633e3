"""Pre-checks for the official filesystem and git servers. Each says what their reads cannot see."""

from typing import NamedTuple

from cli.probe import Probe
from sayso.base.values import Json, JsonObject


class Guard(NamedTuple):
    explanation: str
    pre_check: JsonObject


class KnownServer(NamedTuple):
    record: str
    """One path has many spellings, so every write to the server locks this one record."""
    subject: tuple[str, ...]
    """The first of these arguments that a tool has."""
    guards: dict[str, Guard]


def _file(tool: str, arguments: dict[str, str], **more: Json) -> JsonObject:
    return {"tool": tool, "arguments": arguments, "watch": ["result.content"], **more}


def _git(tool: str, watch: str = "text", **arguments: str) -> JsonObject:
    return {"tool": tool, "arguments": {"repo_path": "args.repo_path", **arguments}, "watch": [watch]}


def _bytes(path: str) -> JsonObject:
    """Read as text, every byte that is not UTF-8 is the same replacement character."""
    read = {"tool": "read_media_file", "arguments": {"path": path}, "watch": ["attachments"]}
    return read | {"when": 'text.contains("\\ufffd")', "absent_when": f'{_NO_FILE} || error.contains("EISDIR")'}


_NO_FILE = 'error.contains("ENOENT") || error.contains("Parent directory does not exist")'
_BASE = 'args.?base_branch.orValue(null) in [null, ""] ? "HEAD" : args.base_branch'
_ONE_FILE = _file("read_text_file", {"path": "args.path"}, absent_when=_NO_FILE, also={"bytes": _bytes("args.path")})
_FOLDER = _file(
    "directory_tree",
    {"path": "args.source"},
    when='text.contains("EISDIR")',
    absent_when=f'{_NO_FILE} || error.contains("ENOTDIR")',
)
# The server runs git in English, and puts one line of its own before the status.
_ON_BRANCH = {"also": {"branch": _git("git_status", 'text.split("\\n")[1]')}}
_UNTRACKED = 'text.split("\\nUntracked files:")[?1].orValue("").split("\\n\\n")[0].split("\\n", 3)[?2].orValue("")'

_STAGED = Guard(
    "Stale if the staged changes differ, or another branch is checked out.", _git("git_diff_staged") | _ON_BRANCH
)

KNOWN_SERVERS = {
    "secure-filesystem-server": KnownServer(
        record="files",
        subject=("path", "source"),
        guards={
            "write_file": Guard(
                "Stale if the file's text changed, or if the file appeared or went.",
                _ONE_FILE,
            ),
            "edit_file": Guard(
                "Stale if the file's text changed. In a group, the file may be one that an earlier step writes.",
                _ONE_FILE,
            ),
            "move_file": Guard(
                "Stale if the text at either path changed, or the names inside a folder that is moved.",
                _file(
                    "read_multiple_files",
                    {"paths": "[args.source, args.destination]"},
                    also={"folder": _FOLDER, "bytes": _bytes("args.destination")},
                ),
            ),
        },
    ),
    "mcp-git": KnownServer(
        record="repository",
        subject=("repo_path",),
        guards={
            "git_add": Guard(
                "Stale if the unstaged changes or the names of untracked files differ. It cannot see inside those.",
                _git("git_diff_unstaged") | {"also": {"untracked": _git("git_status", _UNTRACKED)}},
            ),
            "git_commit": _STAGED,
            "git_reset": _STAGED,
            "git_checkout": Guard(
                "Stale if the checkout would now change tracked files differently.",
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
    return all(_can_read(server, read) for read in (guard.pre_check, *guard.pre_check.get("also", {}).values()))


def _can_read(server: Probe, read: JsonObject) -> bool:
    name = read["tool"]
    if name not in server.tools or not server.facts[name].read_only_hint:
        return False
    return server.tools[name].output_schema is not None or read["watch"] != ["result.content"]
