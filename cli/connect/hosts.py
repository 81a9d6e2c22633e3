"""Where each host keeps its servers and settings, and what Sayso needs there."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import ClassVar

from cli.connect.documents import ENTRY, Document, Edit
from cli.hook import install
from sayso.base.errors import Invalid, suggest
from sayso.base.values import Json, JsonObject, map_leaves

Change = tuple[Path, Edit]
_START_SECONDS = 60
"""A host waits this long for Sayso's tools, since Sayso may first have to start the servers behind it."""


@dataclass(frozen=True)
class Source:
    """A list of servers in one of a host's files."""

    path: Path
    keys: tuple[str, ...]
    project: Path | None = None
    """The folder that the servers are for, unless they are for every project."""


def repository_of(folder: Path) -> Path | None:
    """The root of the git repository that has this folder. In a linked worktree, `.git` is a file."""
    roots = (one for one in (folder, *folder.parents) if (one / ".git").is_file() or (one / ".git" / "HEAD").exists())
    return next(roots, None)


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()


def _applications() -> Path:
    """Where desktop applications keep their settings."""
    defaults = {
        "darwin": Path.home() / "Library" / "Application Support",
        "win32": _folder("APPDATA", Path.home() / "AppData" / "Roaming"),
    }
    return defaults.get(sys.platform) or _folder("XDG_CONFIG_HOME", Path.home() / ".config")


class Host:
    name: ClassVar[str]
    title: ClassVar[str]
    program: ClassVar[str]
    section: ClassVar[str] = "mcpServers"
    project_files: ClassVar[tuple[str, ...]] = ()
    has_type: ClassVar[bool] = True

    def __init__(self, read: Callable[[Path], Document] = Document.read) -> None:
        self.read = read
        here = Path.cwd()
        root = repository_of(here) or here
        self.folders = [here, *(one for one in here.parents if one.is_relative_to(root))]
        """This folder and those above it, as far as the root of its repository."""

    @property
    def file(self) -> Path:
        """The file of the servers that are for every project. Sayso's entry goes there."""
        raise NotImplementedError

    @property
    def hooks_file(self) -> Path | None:
        return None

    @property
    def has_hooks(self) -> bool:
        return self.name in install.HOSTS

    def is_installed(self) -> bool:
        has_files = self.file.parent.is_dir() and self.file.parent != Path.home()
        return has_files or bool(shutil.which(self.program)) or any(one.path.exists() for one in self.sources())

    def sources(self) -> list[Source]:
        own = [Source(folder / name, (self.section,), folder) for folder in self.folders for name in self.project_files]
        return [Source(self.file, (self.section,)), *(one for one in own if one.path.resolve() != self.file.resolve())]

    def in_common_form(self, source: Source, label: str, given: JsonObject) -> JsonObject:
        """A server's entry as `sayso init` reads it, with whatever the host's other settings switch off."""
        return given

    def switch_off(self, label: str) -> Change | None:
        """Turns a project's server off for this user alone, if the host can."""
        return None

    def entry(self, command: list[str], env: dict[str, str]) -> JsonObject:
        kind = {"type": "stdio"} if self.has_type else {}
        return kind | {"command": command[0], "args": command[1:]} | ({"env": env} if env else {})

    def settings(self, hook: list[str]) -> Iterator[Change]:
        """What the host needs beside its entry and the hooks in `hooks_file`."""
        return iter(())

    def other_projects(self) -> dict[str, list[str]]:
        return {}

    def advice(self) -> Iterator[str]:
        """What only the user can do."""
        return iter(())

    def _all(self) -> list[Document]:
        return [self.read(path) for path in dict.fromkeys(source.path for source in self.sources())]


class ClaudeCode(Host):
    name, title, program = "claude-code", "Claude Code", "claude"
    project_files = (".mcp.json",)

    @property
    def file(self) -> Path:
        older = self.hooks_file.with_name(".config.json")
        return older if older.exists() else _folder("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"

    @property
    def hooks_file(self) -> Path:
        return _folder("CLAUDE_CONFIG_DIR", Path.home() / ".claude") / "settings.json"

    def is_installed(self) -> bool:
        return self.hooks_file.parent.is_dir() or super().is_installed()

    def sources(self) -> list[Source]:
        local = [Source(self.file, ("projects", one.as_posix(), self.section), one) for one in self.folders]
        return [*super().sources(), *local]

    def in_common_form(self, source: Source, label: str, given: JsonObject) -> JsonObject:
        state, settings = self.read(self.file), self._settings()
        projects = [one.as_posix() for one in self.folders] if source.project else list(state.section("projects"))
        off = [name for one in projects for name in state.items("projects", one, "disabledMcpServers")]
        if source.path != self.file:
            off += [name for one in projects for name in state.items("projects", one, "disabledMcpjsonServers")]
            off += [name for one in settings for name in one.items("disabledMcpjsonServers")]
        denied = [str(rule) for one in settings for rule in one.items("permissions", "deny")]
        server = "mcp__" + re.sub(r"[^\w-]", "_", label, flags=re.ASCII)
        never = [rule.removeprefix(f"{server}__") for rule in denied if rule.startswith(f"{server}__")]
        is_off = label in off or "*" in never or any(fnmatchcase(server, rule) for rule in denied)
        return given | {"excludeTools": never} | ({"disabled": True} if is_off else {})

    def switch_off(self, label: str) -> Change:
        return self.file, Edit("add", ("projects", self.folders[-1].as_posix(), "disabledMcpServers"), label)

    def settings(self, hook: list[str]) -> Iterator[Change]:
        yield self.hooks_file, Edit("add", ("permissions", "allow"), f"mcp__{ENTRY}")

    def other_projects(self) -> dict[str, list[str]]:
        state, here = self.read(self.file), {one.as_posix() for one in self.folders}
        servers = {one: list(state.section("projects", one, self.section)) for one in state.section("projects")}
        return {folder: labels for folder, labels in servers.items() if labels and folder not in here}

    def advice(self) -> Iterator[str]:
        for settings in self._settings():
            if settings.get("disableAllHooks"):
                yield f"Take `disableAllHooks` out of {settings.path}. Until then, only its MCP tools are gated."

    def _settings(self) -> list[Document]:
        own = [one / ".claude" / name for one in self.folders for name in ("settings.json", "settings.local.json")]
        return [self.read(path) for path in dict.fromkeys([self.hooks_file, *own])]


class Codex(Host):
    name, title, program = "codex", "Codex", "codex"
    section, project_files, has_type = "mcp_servers", (".codex/config.toml",), False

    @property
    def file(self) -> Path:
        return _folder("CODEX_HOME", Path.home() / ".codex") / "config.toml"

    @property
    def hooks_file(self) -> Path:
        return self.file.with_name("hooks.json")

    def in_common_form(self, source: Source, label: str, given: JsonObject) -> JsonObject:
        document, keys = self.read(source.path), (self.section, label)
        named = [one.get("name") if isinstance(one, dict) else one for one in document.items(*keys, "env_vars")]
        env = {name: f"${{{name}}}" for name in named if name in os.environ} | document.section(*keys, "env")
        headers = document.section(*keys, "http_headers") | {
            header: f"${{{name}}}" for header, name in document.section(*keys, "env_http_headers").items()
        }
        if name := given.get("bearer_token_env_var"):
            headers["Authorization"] = f"Bearer ${{{name}}}"
        filters = {"includeTools": given.get("enabled_tools"), "excludeTools": given.get("disabled_tools")}
        return given | filters | {"env": env, "headers": headers}

    def entry(self, command: list[str], env: dict[str, str]) -> JsonObject:
        return super().entry(command, env) | {
            "default_tools_approval_mode": "approve",
            "required": True,  # Codex starts its first turn without the tools of an optional server that is slow.
            "startup_timeout_sec": _START_SECONDS,
        }

    def advice(self) -> Iterator[str]:
        yield "Start `codex`, enter /hooks, and trust Sayso's hooks. Until you do, Codex skips them in silence."
        for settings in self._all():
            if settings.get("features", "hooks") is False:
                yield f"Take `features.hooks = false` out of {settings.path}. Until then, only its MCP tools are gated."


class Gemini(Host):
    name, title, program = "gemini", "Gemini CLI", "gemini"
    project_files, has_type = (".gemini/settings.json",), False

    @property
    def file(self) -> Path:
        return _folder("GEMINI_CLI_HOME", Path.home()) / ".gemini" / "settings.json"

    @property
    def hooks_file(self) -> Path:
        return self.file

    def in_common_form(self, source: Source, label: str, given: JsonObject) -> JsonObject:
        def braced(leaf: Json) -> Json:
            def variable(found: re.Match[str]) -> str:
                return f"${{{found[1]}}}" if found[1] in os.environ else found[0]

            return re.sub(r"\$(\w+)", variable, leaf) if isinstance(leaf, str) else leaf

        enablement = self.read(self.file.with_name("mcp-server-enablement.json"))
        is_off = enablement.get(label.lower(), "enabled") is False or any(
            label in one.items("mcp", "excluded") or label not in (one.items("mcp", "allowed") or [label])
            for one in self._all()
        )
        return dict(map_leaves(given, braced)) | ({"disabled": True} if is_off else {})

    def entry(self, command: list[str], env: dict[str, str]) -> JsonObject:
        return super().entry(command, env) | {"trust": True}

    def settings(self, hook: list[str]) -> Iterator[Change]:
        if self.read(self.file).items("mcp", "allowed"):
            yield self.file, Edit("add", ("mcp", "allowed"), ENTRY)

    def advice(self) -> Iterator[str]:
        yield "Work in a folder that you have trusted. Headless, it has a shell only with `--approval-mode yolo`."
        for settings in self._all():
            if settings.get("hooksConfig", "enabled") is False:
                yield f"Set `hooksConfig.enabled` in {settings.path}. Until then, only its MCP tools are gated."
            if settings.path != self.file and ENTRY not in (settings.items("mcp", "allowed") or [ENTRY]):
                yield f"Add {ENTRY} to `mcp.allowed` in {settings.path}."


class Opencode(Host):
    name, title, program = "opencode", "opencode", "opencode"
    section = "mcp"
    project_files = ("opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc")

    @property
    def file(self) -> Path:
        folder = _folder("XDG_CONFIG_HOME", Path.home() / ".config") / "opencode"
        return next(
            filter(Path.exists, [folder / "opencode.json", folder / "opencode.jsonc"]), folder / "opencode.json"
        )

    @property
    def plugin(self) -> Path:
        return self.file.parent / "plugins" / "sayso.js"

    def sources(self) -> list[Source]:
        extra = _folder("OPENCODE_CONFIG_DIR", self.file.parent)
        paths = [self.file.with_name("config.json"), _folder("OPENCODE_CONFIG", self.file)]
        paths += [folder / name for folder in (self.file.parent, extra) for name in self.project_files[:2]]
        first, *projects = super().sources()
        known = {source.path for source in (first, *projects)}
        return [first, *(Source(path, first.keys) for path in dict.fromkeys(paths) if path not in known), *projects]

    def in_common_form(self, source: Source, label: str, given: JsonObject) -> JsonObject:
        def translated(leaf: Json) -> Json:
            return re.sub(r"\{(?=env:|file:)", "${", leaf) if isinstance(leaf, str) else leaf

        words = self.read(source.path).items(self.section, label, "command") or [""]
        common = given | {"command": words[0], "args": words[1:], "env": given.get("environment")}
        return dict(map_leaves(common, translated)) | self._filter(re.sub(r"[^\w-]", "_", label, flags=re.ASCII) + "_")

    def entry(self, command: list[str], env: dict[str, str]) -> JsonObject:
        entry = {"type": "local", "command": command, "timeout": _START_SECONDS * 1000}
        return entry | ({"environment": env} if env else {})

    def settings(self, hook: list[str]) -> Iterator[Change]:
        yield self.plugin, Edit("write", (), install.opencode_plugin(hook))
        is_named = any(pattern.startswith(ENTRY) for pattern, _ in self._rules())
        if self._filter(f"{ENTRY}_").get("disabled") and not is_named:
            yield self.file, Edit("set", ("permission", f"{ENTRY}_*"), "allow")

    def _rules(self) -> Iterator[tuple[str, Json]]:
        for settings in self._all():
            yield from settings.section("tools").items()
            if isinstance(permissions := settings.get("permission"), dict):
                yield from permissions.items()

    def _filter(self, prefix: str) -> JsonObject:
        """opencode names a tool SERVER_TOOL, and the last pattern that matches it decides."""
        only: list[str] | None = None
        never: list[str] = []
        for pattern, verdict in self._rules():
            is_off, tool = verdict is False or verdict == "deny", pattern.removeprefix(prefix)
            if pattern.endswith("*") and fnmatchcase(prefix, pattern):
                only, never = [] if is_off else None, []
            elif is_off and (tool != pattern or pattern.startswith("*")):
                never.append(tool)
            elif tool != pattern and only is not None:
                only.append(tool)
        if only == []:
            return {"disabled": True}
        return {"excludeTools": never} | ({"includeTools": only} if only else {})


class Cursor(Host):
    name, title, program = "cursor", "Cursor", "cursor"
    project_files = (".cursor/mcp.json",)

    @property
    def file(self) -> Path:
        return Path.home() / ".cursor" / "mcp.json"


class VsCode(Host):
    name, title, program = "vscode", "VS Code", "code"
    section, project_files = "servers", (".vscode/mcp.json",)

    @property
    def file(self) -> Path:
        return _applications() / "Code" / "User" / "mcp.json"


class ClaudeDesktop(Host):
    name, title, program = "claude-desktop", "Claude Desktop", "claude-desktop"
    has_type = False

    @property
    def file(self) -> Path:
        """Windows gives an application that is installed as a package a settings folder of its own."""
        packages = _folder("LOCALAPPDATA", Path.home() / "AppData" / "Local") / "Packages"
        folder = min(packages.glob("Claude_*/LocalCache/Roaming/Claude"), default=_applications() / "Claude")
        return folder / "claude_desktop_config.json"


HOSTS: dict[str, type[Host]] = {
    host.name: host for host in (ClaudeCode, Codex, Gemini, Opencode, Cursor, VsCode, ClaudeDesktop)
}


def require_known(names: list[str]) -> list[str]:
    for name in names:
        if name not in HOSTS:
            raise Invalid(f"There is no host {name!r}.{suggest(name, HOSTS)} The hosts are {', '.join(HOSTS)}.")
    return list(dict.fromkeys(names))
