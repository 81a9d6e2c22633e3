"""Which upstream of the policy each of the hosts' servers becomes."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from cli.connect.record import load_origins
from cli.connect.servers import HostServer
from cli.credentials import Credentials
from cli.data import stored_credentials
from cli.host_files import as_name, unique_name
from cli.init import relative_to
from sayso.base.errors import Invalid
from sayso.base.values import Json, JsonObject, map_leaves
from sayso.policy.model import Policy
from sayso.upstreams.secrets import expand

_RESERVED = ("sayso", "caller")
_PREFIX = "MCP_"
_VARIABLE = re.compile(r"\$\{(\w+)\}")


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
    is_rekeyed: bool = False
    """Whether its credentials take the place of those that are stored."""

    @property
    def moving(self) -> list[HostServer]:
        return [copy for copy in self.copies if not copy.stays]


def assign(servers: list[HostServer], policy: Policy, folder: Path, data: Path) -> list[Move]:
    """The policy's own upstreams, and then the new ones. `folder` is the policy's."""
    moves = [Move(name, one.model_dump(exclude_unset=True), False) for name, one in policy.upstreams.items()]
    known = {_identity(move.address, folder): move for move in reversed(moves)}
    credentials, origins, own = Credentials(prefix=_PREFIX), load_origins(data), set(stored_credentials(data))
    identities = [(one, _identity(one.address, folder)) for one in servers if one.address]
    # While another entry still has an upstream's credentials, one with others is a second account.
    in_use = {known[identity].name for one, identity in identities if identity in known and not one.stays}
    unused = {move.name: move for move in moves if move.name not in in_use}
    for server, identity in sorted(identities, key=lambda pair: bool(pair[0].stays)):
        move = known.get(identity) or _written_by_init(server, known, folder)
        earlier = None if move or server.stays else unused.get(origins.get(server.origin, ""))
        if earlier and (values := _new_credentials(server, earlier, own - _shared(earlier, moves), folder)):
            move = known[identity] = unused.pop(earlier.name)
            move.credentials, move.is_rekeyed = values, True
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


def _new_credentials(server: HostServer, move: Move, own: set[str], folder: Path) -> dict[str, str] | None:
    """The values of its `own` variables with which the upstream would be this server, if there are any."""
    credentials = Credentials(prefix=_PREFIX)
    given = _variables(credentials.take_from(move.name, server.address))
    new = [credentials.by_variable[name].value for name in given if name in credentials.by_variable]
    values = dict(zip((name for name in _variables(move.address) if name in own), new, strict=False))

    def renewed(leaf: Json) -> Json:
        return _VARIABLE.sub(lambda found: values.get(found[1], found[0]), leaf) if isinstance(leaf, str) else leaf

    return values if _identity(map_leaves(move.address, renewed), folder) == _identity(server.address, folder) else None


def _shared(move: Move, moves: list[Move]) -> set[str]:
    return {name for other in moves if other is not move for name in _variables(other.address)}


def _variables(address: JsonObject) -> list[str]:
    return _VARIABLE.findall(json.dumps(address, sort_keys=True))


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
