"""Which upstream of the policy each of the hosts' servers becomes."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from cli.connect.servers import HostServer
from cli.credentials import Credentials
from cli.host_files import as_name, unique_name
from cli.init import relative_to
from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject, map_leaves
from sayso.policy.model import Policy
from sayso.upstreams.secrets import expand

_RESERVED = ("sayso", "caller")
_PREFIX = "MCP_"


@dataclass
class Move:
    """One upstream, with every copy of it that the hosts have."""

    name: str
    address: JsonObject
    """It has variables in place of its credentials."""
    is_new: bool
    credentials: dict[str, str] = field(default_factory=dict)
    copies: list[HostServer] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    """Once a new one is in the policy, the names that its tools have on /mcp."""

    @property
    def moving(self) -> list[HostServer]:
        return [copy for copy in self.copies if not copy.stays]


def assign(servers: list[HostServer], policy: Policy, folder: Path) -> list[Move]:
    """The policy's own upstreams, and then the new ones. `folder` is the policy's."""
    moves = [Move(name, one.model_dump(exclude_unset=True), False) for name, one in policy.upstreams.items()]
    known = {_identity(move.address, folder): move for move in reversed(moves)}
    credentials = Credentials(prefix=_PREFIX)
    for server in sorted((one for one in servers if one.address), key=lambda one: bool(one.stays)):
        identity = _identity(server.address, folder)
        move = known.get(identity) or _written_by_init(server, known, folder)
        if not move and not server.stays:
            name = unique_name(as_name(server.label), [*_RESERVED, *(one.name for one in moves)])
            address = credentials.take_from(name, relative_to(folder, server.address))
            used = {key: one.value for key, one in credentials.by_variable.items() if f"${{{key}}}" in str(address)}
            moves.append(move := Move(name, address, True, used))
            known[identity] = move
        if move:
            move.copies.append(server)
    return moves


def _written_by_init(server: HostServer, known: dict[str, Move], folder: Path) -> Move | None:
    """`sayso init` left it to the user to set the variables, which need not be set here."""
    credentials = Credentials()
    move = known.get(_identity(credentials.take_from(as_name(server.label), server.address), folder))
    values = {name: credential.value for name, credential in credentials.by_variable.items()}
    if not move or move.credentials not in ({}, values):
        return None
    if not server.stays:
        move.credentials = values
    return move


def _identity(address: JsonObject, folder: Path) -> str:
    """It is equal for two addresses that reach the same server with the same credentials."""

    def filled(leaf: Json) -> Json:
        try:
            return expand(leaf, "") if isinstance(leaf, str) else leaf
        except Invalid:
            return leaf

    address = map_leaves(address, filled)
    if not (command := address.get("command")):
        headers = sorted((name.lower(), value) for name, value in address.get("headers", {}).items())
        return repr((address.get("url"), headers))
    cwd = os.path.realpath(folder / Path(address.get("cwd", ".")).expanduser())
    # Sayso itself adds --isolated to a browser's command.
    return repr(([word for word in command if word != "--isolated"], sorted(address.get("env", {}).items()), cwd))
