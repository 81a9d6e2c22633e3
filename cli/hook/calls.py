"""A host's call, as Sayso is told of it."""

import hashlib
import os
import re
import sys
from pathlib import Path

from cli.hook import stored
from cli.hook.hosts.base import Host
from cli.hook.protected import protected_places
from cli.hook.values import JsonObject

_MAX_FILE_BYTES = 200_000
_MAX_TEXT_BYTES = 400_000
"""Past this much text in one call, further files are given as digests, to keep the request within its limit."""
_MAX_REASONING = 2000
_PATCHED_FILE = r"(?m)^[^\S\n]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.+)"
_PATCH_FOLDER = r"""\s*cd\s+('[^']*'|"[^"]*"|[^\s&]+)\s*&&\s*apply_?patch\b"""
"""In a command of this form, the patch's paths start from the folder that it enters."""


class Call:
    def __init__(self, host: Host, event: JsonObject) -> None:
        self.host, self.event, self.name = host, event, event["tool_name"]
        self.tool, self.arguments = host.tool(event), host.arguments(event)
        self.folder = Path(os.path.realpath(Path(event["cwd"], self._text(self.tool.folder))))
        # On Windows the other hosts' shell is PowerShell, of which a bash parser can vouch for nothing.
        self.shell = self.tool.shell if sys.platform != "win32" or host.name == "claude-code" else None

    def edited(self, arguments: JsonObject) -> "Call":
        kept = {name: value for name, value in self.event["tool_input"].items() if name not in self.arguments}
        return Call(self.host, self.event | {"tool_input": kept | arguments})

    def proposal(self, saved: stored.Stored | None) -> JsonObject:
        local = {
            "folder": str(self.folder),
            "home": str(Path.home()),
            "shell": self.shell,
            "reads": self.tool.reads,
            "paths": self.paths(),
            "protected": protected_places(self.folder, saved),
        }
        why = " ".join(str(self.event["tool_input"].get(name) or "") for name in self.tool.cosmetic)
        return {
            "tool": f"caller.{self.name}",
            "arguments": self.arguments,
            "inputSchema": self._schema(),
            "reasoning": why[:_MAX_REASONING].replace("\0", "").encode(errors="replace").decode() or None,
            "local": local,
        }

    def paths(self) -> list[str]:
        patch = self._text(self.tool.patch)
        within = found[1].strip("'\"") if (found := re.match(_PATCH_FOLDER, patch)) else ""
        named = [str(Path(within, path.strip())) for path in re.findall(_PATCHED_FILE, patch)]
        if self.tool.path:
            named += self.host.spellings(self.event, self._text(self.tool.path))
        return list(dict.fromkeys(os.path.realpath(self.folder / path) for path in named))

    def reading(self) -> JsonObject | None:
        """What is now in the files that the call would change. A file that is only read stays on this machine."""
        if self.tool.reads or self.event.get("tool_target_is_remote"):
            return None
        values, room = {}, _MAX_TEXT_BYTES
        for path in self.paths():
            values[path] = value = _contents(Path(path), min(room, _MAX_FILE_BYTES))
            room -= len(value.encode()) if isinstance(value, str) else 0
        return values or None

    def _schema(self) -> JsonObject:
        """A reviewer's edit must keep what says which command or file is meant."""
        keys = (self.tool.shell, self.tool.patch, self.tool.path)
        needed = sorted({key for key in keys if key and self._text(key)})
        return {"type": "object", "properties": {key: {"type": "string"} for key in needed}, "required": needed}

    def _text(self, argument: str | None) -> str:
        value = self.arguments.get(argument) if argument else None
        return value if isinstance(value, str) else ""


def _contents(path: Path, limit: int) -> str | JsonObject | None:
    if not path.is_file():  # opening a pipe or a device could block, or use up what it holds
        return {"regular_file": False} if path.exists() else None
    with path.open("rb") as file:
        data = file.read(limit + 1)
        if len(data) <= limit and b"\0" not in data and (text := data.decode(errors="replace")).encode() == data:
            return text
        file.seek(0)
        return {"sha256": hashlib.file_digest(file, "sha256").hexdigest(), "bytes": file.tell()}
