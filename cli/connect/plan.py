"""What `sayso connect` would do. Making a plan starts no server and writes no file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cli.connect import files
from cli.connect.documents import Document, Edit
from cli.connect.hosts import HOSTS, Change, Host, require_known
from cli.connect.record import Record, load_record, load_stored
from cli.connect.servers import HostServer, servers_of
from cli.connect.tokens import is_accepted
from cli.connect.upstreams import Move, assign
from cli.connect.wiring import wiring
from cli.data import load_credentials
from cli.hook import install
from cli.options import DEFAULT_CONFIG, DEFAULT_DATA
from sayso.base.errors import Conflict, Invalid, NotFound
from sayso.policy.model import Policy, ToolName
from sayso.policy.parse import parse_policy


@dataclass
class HostPlan:
    host: Host
    record: Record
    servers: list[HostServer]
    wiring: list[Change]
    needs_token: bool

    def changes(self, moving: Iterable[HostServer]) -> dict[Path, list[Edit]]:
        """The file that gets Sayso's entry is written before any other loses a server."""
        by_file: dict[Path, list[Edit]] = defaultdict(list)
        for path, edit in [*self.wiring, *(server.removal for server in moving if server in self.servers)]:
            by_file[path].append(edit)
        return by_file


@dataclass
class Plan:
    config: Path
    data: Path
    policy_text: str | None
    policy: Policy
    hosts: list[HostPlan]
    moves: list[Move]
    caller_tools: dict[str, bool]
    """The hosts' own tools that have no action type yet, each with whether it is a shell."""

    @property
    def moving(self) -> list[HostServer]:
        return [server for move in self.moves for server in move.moving]

    @property
    def is_empty(self) -> bool:
        in_hosts = any(one.wiring or one.needs_token for one in self.hosts)
        return not (in_hosts or self.moving or self.caller_tools or self.policy_text is None)


def make_plan(names: list[str], config: Path | None, data: Path | None, *, tracked: bool = False) -> Plan:
    hosts = _hosts(names)
    config, data = _places(hosts, config, data)
    load_credentials(data)
    text = files.read(config)
    policy = Policy() if text is None else parse_policy(text.encode(), str(config))
    plans = []
    for host in hosts:
        record, saved = load_record(host.name), load_stored(host.name)
        servers = servers_of(host, record, config.parent, tracked=tracked)
        needs_token = not (saved and is_accepted(data, saved.token))
        plans.append(HostPlan(host, record, servers, wiring(host), needs_token))
    moves = assign([server for one in plans for server in one.servers], policy, config.parent, data)
    plan = Plan(config, data, text, policy, plans, moves, _untyped_tools(hosts, policy, config))
    _rehearse(plan)
    return plan


def _hosts(names: list[str]) -> list[Host]:
    read = cache(Document.read)
    if names:
        return [HOSTS[name](read) for name in require_known(names)]
    if found := [host for kind in HOSTS.values() if (host := kind(read)).is_installed()]:
        return found
    raise NotFound(f"No agent host was found. Name one, as in `sayso connect codex`. They are {', '.join(HOSTS)}.")


def _places(hosts: list[Host], config: Path | None, data: Path | None) -> tuple[Path, Path]:
    """A host's settings hold in every folder, so a later run goes on with the policy and the data of the first."""
    order = dict.fromkeys([*(host.name for host in hosts), *HOSTS])
    earlier = {
        name: (Path(saved.config), Path(saved.data))
        for name in order
        if (saved := load_stored(name)) and saved.config and saved.data
    }
    last = next((one for one in earlier.values() if one[0].exists()), (DEFAULT_CONFIG, DEFAULT_DATA))
    config, data = (config or last[0]).absolute(), (data or last[1]).absolute()
    for host in hosts:
        own = earlier.get(host.name, (config, data))
        if host.name in earlier and not own[0].exists():
            raise NotFound(
                f"{own[0]} is gone, and had the servers of {host.title}. Put it back, or run `sayso disconnect` to "
                "return them to the host."
            )
        if (own[0].resolve(), own[1].resolve()) != (config.resolve(), data.resolve()):
            raise Conflict(
                f"{host.title} is connected to the policy {own[0]} and the data in {own[1]}. "
                f"To change that, run `sayso disconnect {host.name}` first."
            )
    return config, data


def _untyped_tools(hosts: list[Host], policy: Policy, config: Path) -> dict[str, bool]:
    tools = {tool: shell for one in hosts if one.has_hooks for tool, shell in install.changing_tools(one.name).items()}
    if tools and "caller" in policy.upstreams:
        raise Invalid(f"{config} has an upstream named caller, and hooks need that name for a host's tools. Rename it.")
    return {tool: is_shell for tool, is_shell in tools.items() if not policy.types_of(ToolName("caller", tool))}


def _rehearse(plan: Plan) -> None:
    """Whatever would stop an edit is found before the first is made."""
    for one in plan.hosts:
        for path, edits in one.changes(plan.moving).items():
            one.host.read(path).edited(edits)
            files.require_writable(path)
        list(one.host.advice())
        one.host.other_projects()
    if plan.caller_tools or any(move.is_new for move in plan.moves):
        files.require_writable(plan.config)
