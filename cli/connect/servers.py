"""The servers that a host has, and whether each can be moved."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from cli.connect.documents import ENTRY, Edit, dotted
from cli.connect.hosts import Change, Host, Source, repository_of
from cli.connect.record import Record
from cli.host_files import (
    NOT_CARRIED_OVER,
    Entry,
    ToolFilter,
    address_of,
    filter_of,
    host_only_variables,
    parse_entry,
    why_left_out,
)
from sayso.base.errors import Invalid
from sayso.base.values import JsonObject
from sayso.policy.addresses import Upstream
from sayso.policy.findings import variables_of

_ONLY_THE_HOST_CAN = {*NOT_CARRIED_OVER, "authProviderType", "sandboxEnabled", "http_headers_helper"}
_DISABLED = "it is disabled"
_SAYSO = "it is Sayso itself"


@dataclass(frozen=True)
class HostServer:
    host: str
    source: Source
    label: str
    removal: Change
    """The change after which the host no longer reaches it directly."""
    address: JsonObject = field(default_factory=dict)
    filter: ToolFilter = field(default_factory=ToolFilter)
    stays: str | None = None
    """Why it cannot be moved."""

    @property
    def origin(self) -> str:
        """Its place in the host's files."""
        return f"{self.source.path}: {dotted((*self.source.keys, self.label))}"

    @property
    def is_disabled(self) -> bool:
        return self.stays == _DISABLED


def servers_of(host: Host, record: Record, policy_folder: Path, *, tracked: bool) -> list[HostServer]:
    """With `tracked`, a project's file is edited even if others get it through git."""
    found = [one for source in host.sources() for one in _servers_in(host, source, record, policy_folder, tracked)]
    # Codex and opencode merge a project's entry into the user's, and one part is not valid without the other.
    changed = {one.label for one in found if one.source.project and not one.address}
    why = "this project's settings change it"
    return [replace(one, stays=one.stays or why) if one.label in changed else one for one in found]


def _servers_in(host: Host, source: Source, record: Record, folder: Path, tracked: bool) -> Iterator[HostServer]:
    listed = host.read(source.path).section(*source.keys)
    is_shared = bool(listed) and not tracked and source.project and source.path != host.file and _in_git(source.path)
    for label, given in listed.items():
        switch_off = host.switch_off(label) if is_shared else None
        if switch_off and record.has(*switch_off) and not host.read(switch_off[0]).needs(switch_off[1]):
            continue
        server = HostServer(
            host.name, source, label, switch_off or (source.path, Edit("remove", (*source.keys, label)))
        )
        try:
            entry = parse_entry(host.in_common_form(source, label, given) if isinstance(given, dict) else given, "it")
        except Invalid as error:
            yield replace(server, stays=str(error).removeprefix("it: ").rstrip("."))
            continue
        is_sayso = why_left_out(entry.model_copy(update={"disabled": False, "enabled": True})) == _SAYSO
        is_entry = label == ENTRY and source == host.sources()[0]
        if is_entry or (is_sayso and label != ENTRY):
            continue
        address = address_of(entry, source.project or folder) if entry.url.strip() or entry.command.strip() else {}
        stays = why_left_out(entry) or _obstacle(entry, address)
        if label == ENTRY:
            stays = "it has the name of Sayso's entry, and hides that in this project"
        elif is_shared and not switch_off and not stays:
            stays = "its file is in git, where others may use it. Add --tracked to edit that file"
        yield replace(server, address=address, filter=filter_of(entry), stays=stays)


def _obstacle(entry: Entry, address: JsonObject) -> str | None:
    for key, value in (entry.model_extra or {}).items():
        if value and key in _ONLY_THE_HOST_CAN:
            return f"Sayso cannot take over its `{key}`"
    if unknown := host_only_variables(address):
        return f"only its host can fill in {unknown[0]}"
    try:
        missing = [name for _, name in variables_of(Upstream.model_validate(address)) if name not in os.environ]
    except ValidationError:
        return "its address is not valid"
    return f"it needs the variable {missing[0]}, which is not set" if missing else None


def _in_git(path: Path) -> bool:
    if not repository_of(path.parent):
        return False
    if not (git := shutil.which("git")):
        return True
    # The first setting keeps a repository from naming a program to run. Only 1 means that the file is not tracked.
    command = [git, "-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", "--", path.name]
    return subprocess.run(command, cwd=path.parent, capture_output=True, stdin=subprocess.DEVNULL).returncode != 1
