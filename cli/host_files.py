"""The files in which MCP hosts list their servers."""

import json
import re
import shlex
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

import json5
from pydantic import AliasChoices, BaseModel, Field, ValidationError

from sayso.base.errors import Invalid, suggest
from sayso.base.values import Json, JsonObject, check_value, map_leaves
from sayso.base.wire import explain
from sayso.policy.parse import MAX_POLICY_BYTES
from sayso.policy.section import Text

_HOST_VARIABLE = re.compile(r"\$\{(?:(env|input):(?!-))?([^}]*)\}")
_BARE_VARIABLE = re.compile(r"^(Bearer )?\$([A-Z_][A-Z0-9_]*)$")
_MANGLED_PATH = re.compile(r"[A-Za-z]:[^\\/]")
"""What is left of a Windows path whose backslashes JSON has read as escapes."""
_SETTINGS_FOLDERS = {".vscode", ".cursor", ".gemini", ".roo", ".claude"}
_SIGN_IN = "Give the upstream its own credentials in the policy"
NOT_CARRIED_OVER = {
    "envFile": "List the variables that the server needs under `env`",
    "oauth": "If its provider needs a client that you registered, give that under the upstream's `sign_in`",
    **dict.fromkeys(("auth", "headersHelper"), _SIGN_IN),
}


class Entry(BaseModel, extra="allow"):
    type: str = Field("", validation_alias=AliasChoices("type", "transport", "transportType"))
    url: str = Field("", validation_alias=AliasChoices("httpUrl", "serverUrl", "url"))
    headers: dict[str, Text] = {}
    command: str = ""
    args: list[Text] = []
    env: dict[str, Text] = {}
    cwd: str = "."
    disabled: bool = False
    enabled: bool = True
    include_tools: list[str] | None = Field(None, alias="includeTools")
    exclude_tools: list[str] = Field([], alias="excludeTools")
    disabled_tools: list[str] = Field([], alias="disabledTools")


_KEYS = [spec.alias or name for name, spec in Entry.model_fields.items()]


@dataclass(frozen=True)
class ToolFilter:
    """Which of a server's tools the host lets its agent use."""

    only: tuple[str, ...] | None = None
    never: tuple[str, ...] = ()

    def allows(self, tool: str) -> bool:
        def among(patterns: tuple[str, ...]) -> bool:
            return any(tool == pattern or fnmatchcase(tool, pattern) for pattern in patterns)

        return not among(self.never) and (self.only is None or among(self.only))


def _tidy(value: Json) -> Json:
    """To a host, null is the same as absent, and a number is its text."""
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_tidy(item) for item in value]
    return str(value) if isinstance(value, float) else value


def _respelt(given: JsonObject, keys: Iterable[str]) -> JsonObject:
    """Spells each key as `keys` does, whatever its letter case in `given`."""
    spelling = {key.lower(): key for key in keys if key not in given}
    return {spelling.get(key.lower(), key): value for key, value in given.items()}


@dataclass
class HostFile:
    servers: dict[str, JsonObject] = field(default_factory=dict)
    """Each is under its upstream's name, in the policy's own keys.

    Credentials are still in them, and `cwd` is absolute.
    """
    filters: dict[str, ToolFilter] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)


def read_host_file(path: Path) -> HostFile:
    folder = path.absolute().parent
    project = folder.parent if folder.name in _SETTINGS_FOLDERS else folder
    found = HostFile()
    document = _load(path)
    for label, (given, root) in _entries(document, path, project).items():
        entry = parse_entry(given, f"{path}: the server {label!r}")
        if why := "it is disabled" if _is_disabled_elsewhere(document, label) else why_left_out(entry):
            found.warnings.append(f"{label} is left out: {why}.")
            continue
        if (name := unique_name(as_name(label), found.servers)) != label:
            found.warnings.append(f"{label!r} is named {name} in the policy, where names are letters, digits, _ and -.")
        found.servers[name] = address = address_of(entry, root)
        found.filters[name] = filter_of(entry)
        for key in entry.model_extra or {}:
            if key in NOT_CARRIED_OVER:
                found.warnings.append(f"{name}: `{key}` is not carried over. {NOT_CARRIED_OVER[key]}.")
            elif hint := suggest(key, ("args", "env", "headers", "disabled", "includeTools", "excludeTools")):
                found.warnings.append(f"{name}: `{key}` is not a known key, and is ignored.{hint}")
        if any(map(_MANGLED_PATH.match, (entry.command, entry.cwd, *entry.args, *entry.env.values()))):
            found.warnings.append(f"{name}: a path seems to have lost its backslashes. In JSON, write each one twice.")
        for unknown in host_only_variables(address):
            found.warnings.append(f"{name}: only its host can fill in {unknown}. Replace it in the policy.")
    return found


def parse_entry(given: Json, what: str) -> Entry:
    if not isinstance(given, dict):
        raise Invalid(f'{what} must be an object, such as {{"command": "npx", "args": []}}.')
    check_value(given, what, MAX_POLICY_BYTES)
    try:
        return Entry.model_validate(_respelt(_tidy(given), _KEYS))
    except ValidationError as error:
        raise Invalid(f"{what}: {explain(error.errors())}") from None


def host_only_variables(address: JsonObject) -> list[str]:
    return re.findall(r"\$\{(?!\w+(?:\}|:-))[^}]*\}", json.dumps(address))


def unique_name(name: str, taken: Container[str]) -> str:
    """`name`, cut to the length that a policy allows, and numbered if it is taken."""
    candidate, number = name[:64], 1
    while candidate in taken:
        number += 1
        candidate = f"{name[:60]}_{number}"
    return candidate


def upper_name(text: str) -> str:
    """Spells a name as environment variables and action types are written."""
    return re.sub(r"[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])", "_", text).strip("_").upper()


def as_name(label: str) -> str:
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    return re.sub(r"[^\w-]+", "_", plain).strip("_-") or "server"


def _load(path: Path) -> Json:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Invalid(f"{path}: {error.strerror}. Give --from the file in which your host lists its servers.") from None
    except UnicodeDecodeError:
        raise Invalid(f"{path} is not UTF-8 text. Save it as UTF-8.") from None

    def distinct(pairs: Iterable[tuple[str, Json]]) -> JsonObject:
        taken: JsonObject = {}
        for key, value in pairs:
            if taken.setdefault(key, value) != value:
                raise Invalid(f"{path} has {key!r} twice in one object. Remove or rename one.")
        return taken

    try:
        try:
            # json5 would take minutes over a host's file of several megabytes.
            return json.loads(text.strip() or "{}", object_pairs_hook=distinct)
        except ValueError:
            return json5.loads(text, object_pairs_hook=distinct)
    except ValueError as error:
        raise Invalid(f"{path} is not valid JSON: {str(error).replace('<string>:', 'line ')}.") from None
    except RecursionError:
        raise Invalid(f"{path} is nested too deeply to be a list of MCP servers.") from None


def _entries(document: Json, path: Path, project: Path) -> dict[str, tuple[Json, Path]]:
    """Each server's entry, with the folder that its relative paths start from."""
    here = Path.cwd()
    places = {
        ("servers",): project,
        ("mcp", "servers"): project,  # VS Code's settings.json
        ("mcpServers",): project,
        ("projects", str(here), "mcpServers"): here,  # Claude Code's ~/.claude.json
    }
    entries: dict[str, tuple[Json, Path]] = {}
    for keys, root in places.items():
        if isinstance(section := _at(document, *keys), dict):
            entries |= {label: (entry, root) for label, entry in section.items()}
    if not entries:
        example = '{"mcpServers": {"name": {"command": "npx", "args": []}}}'
        raise Invalid(f"{path} lists no servers under `mcpServers` or `servers`. It should look like {example}.")
    return entries


def _at(section: Json, *keys: str) -> Json:
    for key in keys:
        section = _respelt(section, keys).get(key) if isinstance(section, dict) else None
    return section


def _is_disabled_elsewhere(document: Json, label: str) -> bool:
    """Gemini and Claude Code list the servers that are switched off apart from their entries."""
    allowed = _at(document, "mcp", "allowed")
    lists = _at(document, "mcp", "excluded"), _at(document, "projects", str(Path.cwd()), "disabledMcpServers")
    excluded = any(label in names for names in lists if isinstance(names, list))
    return excluded or (isinstance(allowed, list) and bool(allowed) and label not in allowed)


def filter_of(entry: Entry) -> ToolFilter:
    def names(written: list[str]) -> tuple[str, ...]:
        """Gemini also takes a name with arguments after it, in brackets."""
        return tuple(dict.fromkeys(name.partition("(")[0].strip() for name in written))

    only = None if entry.include_tools is None else names(entry.include_tools)
    return ToolFilter(only, names([*entry.exclude_tools, *entry.disabled_tools]))


def why_left_out(entry: Entry) -> str | None:
    if entry.disabled or not entry.enabled:
        return "it is disabled"
    if not entry.url.strip() and not entry.command.strip():
        return "it has neither a `command` nor a `url`"
    runs_bridge = re.search(r"(^|[\s/\\])sayso(\.exe)? stdio\b", " ".join([entry.command, *entry.args]))
    if runs_bridge or any(value.startswith("Bearer sayso_") for value in entry.headers.values()):
        return "it is Sayso itself"
    return None


def address_of(entry: Entry, root: Path) -> JsonObject:
    known = {
        "workspaceFolder": str(root),
        "workspaceRoot": str(root),
        "workspaceFolderBasename": root.name,
        "userHome": "${HOME}",
        "pathSeparator": "/",
        "/": "/",
    }

    def variable(found: re.Match[str]) -> str:
        if found[1]:
            return f"${{{found[2] if found[1] == 'env' else upper_name(found[2])}}}"
        return known.get(found[2], found[0])

    def translate(text: str) -> str:
        return _HOST_VARIABLE.sub(variable, _BARE_VARIABLE.sub(r"\1${\2}", text))

    if entry.url.strip() and not (entry.command and entry.type == "stdio"):
        return dict(map_leaves({"url": entry.url.strip(), "headers": entry.headers}, translate))
    program = translate(entry.command.strip())
    cwd = translate(entry.cwd)
    cwd = cwd if cwd.startswith(("~", "$")) else str(root / cwd)
    words = [program, *map(translate, entry.args)] if entry.args or Path(cwd, program).is_file() else _split(program)
    return {"command": words, "env": map_leaves(entry.env, translate), "cwd": cwd}


def _split(line: str) -> list[str]:
    """Cursor takes a whole command line as `command`."""
    try:
        return [line] if "\\" in line else shlex.split(line)
    except ValueError:
        return [line]
