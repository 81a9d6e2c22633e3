"""`sayso init`: a starter policy from the servers that an MCP host already has."""

import asyncio
import os
import shlex
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import typer

from cli.credentials import Credentials
from cli.data import cipher_of, database
from cli.host_files import ToolFilter, read_host_file
from cli.known_servers import KNOWN_SERVERS, can_serve, kept_apart
from cli.options import DEFAULT_CONFIG
from cli.output import counted, visible
from cli.probe import probe, quiet_logs, stored_accounts
from cli.signing_in import Operator
from cli.starter import Server, prefixes, starter_policy
from sayso.base.errors import Conflict, Invalid, SaysoError
from sayso.base.tenants import DEFAULT_TENANT
from sayso.base.values import JsonObject
from sayso.features.accounts.client import has_provider
from sayso.features.accounts.connecting import Target
from sayso.features.accounts.service import Accounts
from sayso.policy.addresses import Upstream
from sayso.policy.findings import variables_of
from sayso.upstreams.secrets import resolve
from sayso.upstreams.signer import AccountKey


def run_init(source: Path, config: Path, data: Path | None, *, force: bool, group: bool, sign_in: bool | None) -> None:
    host = read_host_file(source)
    folder = _prepare(config, source, force=force)
    for warning in host.warnings:
        warn(warning)
    nothing_to_write = Invalid(f"{source} has no server that Sayso can stand in front of, so no policy was written.")
    if not host.servers:
        raise nothing_to_write

    credentials, already_set = Credentials(), set(os.environ)
    addresses = {
        name: credentials.take_from(name, relative_to(folder, address)) for name, address in host.servers.items()
    }
    # The servers are reached as the policy will reach them: through the environment.
    os.environ.update({name: credential.value for name, credential in credentials.by_variable.items()})
    quiet_logs()
    print(f"Connecting to {', '.join(addresses)} ...", flush=True)
    with stored_accounts(data) as accounts:
        servers = asyncio.run(probe_servers(addresses, host.filters, folder, accounts))
    servers = list(filter(_can_be_written, [signed_in(one, folder, data, wanted=sign_in) for one in servers]))
    if not servers:
        raise nothing_to_write
    servers = list(map(isolated, servers))
    try:
        with config.open("w" if force else "x", encoding="utf-8") as file:
            file.write(starter_policy(servers, group=group))
    except OSError as error:
        raise _unwritable(config, error) from None

    report(servers, prefixes(servers))
    print(f"\nWrote {config}.")
    if needed := dict(_variables_to_set(servers, credentials, already_set, source)):
        print("\nSet these environment variables wherever Sayso runs:")
        for name, what in needed.items():
            print(visible(f"  {name}: {what}"))
    _say_what_is_next(config)


def _prepare(config: Path, source: Path, *, force: bool) -> Path:
    """The policy's folder. What would stop the writing is refused before any server is started."""
    try:
        if config.is_dir():
            raise Invalid(f"{config} is a folder. Give --config a file, such as {config / DEFAULT_CONFIG}.")
        if config.exists() and config.samefile(source):
            raise Invalid(f"--from and --config both name {config}. Write the policy to another file.")
        if config.exists() and not force:
            raise Conflict(f"{config} exists. Add --force to replace it, or name another file with --config.")
        config.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(config, error) from None
    return config.absolute().parent


def _unwritable(config: Path, error: OSError) -> Invalid:
    return Invalid(f"{config} cannot be written: {error.strerror}. Choose another place with --config.")


def relative_to(folder: Path, address: JsonObject) -> JsonObject:
    """A `cwd` in the same project as the policy is written relative to it, so that the project can move."""
    if not Path(address.get("cwd", "")).is_absolute():
        return address
    cwd, folder = Path(address["cwd"]).resolve(), folder.resolve()
    if cwd == folder:
        return {key: value for key, value in address.items() if key != "cwd"}
    near = cwd.is_relative_to(folder) or folder.is_relative_to(cwd)
    return address | {"cwd": os.path.relpath(cwd, folder) if near else str(cwd)}


async def probe_servers(
    addresses: dict[str, JsonObject], filters: dict[str, ToolFilter], folder: Path, accounts: Accounts | None
) -> list[Server]:
    async def one(name: str, address: JsonObject) -> Server:
        found = await probe(name, upstream := Upstream.model_validate(address), folder, accounts)
        if found.wants_token and (not found.problem or await has_provider(name, resolve(upstream, name))):
            address = address | {"sign_in": True}
        return Server(name, address, found, filters[name])

    return await asyncio.gather(*map(one, addresses, addresses.values()))


def signed_in(server: Server, folder: Path, data: Path | None, *, wanted: bool | None) -> Server:
    """Only a server that is signed in to lists its tools, from which its action types are written."""
    if not (server.probe.problem and server.address.get("sign_in")):
        return server
    if wanted is None:
        wanted = sys.stdin.isatty() and typer.confirm(f"{server.name} asks you to sign in. Do that now?", default=True)
    if not wanted:
        return server
    upstream = Upstream.model_validate(server.address)
    try:
        with database(data) as db:
            operator = Operator.of(db, cipher_of(data), DEFAULT_TENANT, policy_version="")
            asyncio.run(operator.sign_in(Target(AccountKey(server.name), resolve(upstream, server.name))))
    except SaysoError as error:
        warn(str(error))
        return server
    with stored_accounts(data) as accounts:
        return replace(server, probe=asyncio.run(probe(server.name, upstream, folder, accounts)))


def isolated(server: Server) -> Server:
    if (address := kept_apart(server.probe, server.address)) != server.address:
        warn(
            f"{server.name} is given --isolated, so that agents do not share their browsers' cookies. "
            "To use its saved profile for all agents, take that out and set `shared: true`."
        )
    return replace(server, address=address)


def _can_be_written(server: Server) -> bool:
    if unknown := server.probe.problem and server.filter.only is not None:
        warn(
            f"{server.name} is left out: it could not be reached ({server.probe.problem}), so Sayso cannot tell which "
            "tools its `includeTools` switches off. Run this again with --force once it answers."
        )
    return not unknown


def report(servers: list[Server], prefix: dict[str, str]) -> None:
    for server in servers:
        if server.probe.problem and server.address.get("sign_in"):
            warn(
                f"{server.name} asks you to sign in, so its tools are not known yet. It is written, and its writes are "
                f"tier 3. Run `sayso login {server.name}`, or run this again with --force --sign-in to get its types."
            )
            continue
        if problem := server.probe.problem:
            warn(f"{server.name} could not be reached: {problem}. It is written, and its writes are tier 3.")
            continue
        known = KNOWN_SERVERS.get(server.probe.server_name or "")
        guards = {tool: guard for tool, guard in known.guards.items() if tool in server.writes} if known else {}
        unguarded = [tool for tool, guard in guards.items() if not can_serve(server.usable, tool, guard)]
        parts = [counted(len(server.reads), "read"), f"{counted(len(server.writes), 'write')} held for review"]
        if checked := len(guards) - len(unguarded):
            parts.append(f"{checked} with a pre-check")
        if server.switched_off:
            parts.append(f"{len(server.switched_off)} switched off and denied")
        if server.name in prefix:
            parts.append(f"prefixed {prefix[server.name]} because tool names collide")
        print(f"  {server.name}: {', '.join(parts)}", flush=True)
        if unguarded:
            fix = "Update it or switch those reads on" if server.switched_off else "Update it"
            warn(f"{server.name} lacks the reads to pre-check {', '.join(unguarded)}. {fix}, and run this again.")
        if both := ", ".join(server.contradictory):
            warn(f"{server.name} marks these tools both read-only and destructive, so they wait for review: {both}.")


def _variables_to_set(
    servers: list[Server], credentials: Credentials, already_set: set[str], source: Path
) -> Iterator[tuple[str, str]]:
    for server in servers:
        for _, name in variables_of(Upstream.model_validate(server.address)):
            if credential := credentials.by_variable.get(name):
                yield name, f"the credential in {credential.origin} in {source}"
            elif name not in already_set:
                yield name, f"{server.name} needs it, and it is not set"


def _say_what_is_next(config: Path) -> None:
    option = "" if config == DEFAULT_CONFIG else f" --config {shlex.quote(str(config))}"
    print(f"\nNext:\n  sayso check{option}\n  sayso up{option}\n  sayso token create --name my-agent --role agent")
    print("Then replace these servers in your host with Sayso's /mcp and that token, or with `sayso stdio`.")
    print("A server that the host can still reach directly is not gated.")


def warn(text: str) -> None:
    print(f"warning: {visible(text)}", file=sys.stderr)
