"""Starting the hosts' servers, and writing those that answer into the policy."""

import asyncio
import json
import os
from dataclasses import replace

from cli.connect import files
from cli.connect.plan import Plan
from cli.connect.policy_text import extended
from cli.connect.record import add_origins
from cli.connect.upstreams import Move
from cli.data import CREDENTIALS_FILE, prepare, stored_credentials
from cli.host_files import ToolFilter
from cli.init import isolated, probe_servers, report, signed_in
from cli.probe import stored_accounts
from cli.starter import Server, caller_types, entries, prefixes, starter_policy
from sayso.policy.addresses import Upstream
from sayso.policy.served_names import served_names


def move_servers(plan: Plan, *, may_ask: bool) -> dict[str, str]:
    """Returns why each upstream that does not answer could not be moved. The hosts' files are not touched."""
    for move in plan.moves:
        os.environ.update(move.credentials)
    found = _probe(plan, may_ask) if any(move.copies for move in plan.moves) else {}
    problems = {name: _problem(server) for name, server in found.items() if server.probe.problem}
    moves = [move for move in plan.moves if move.name in found and move.name not in problems]
    new = [isolated(_filtered(found[move.name], move)) for move in moves if move.is_new]

    def served(name: str, prefix: str = "") -> dict[str, str]:
        upstream = plan.policy.upstreams.get(name) or Upstream.model_validate(found[name].address | {"prefix": prefix})
        return served_names(upstream, found[name].probe.tools)

    prefix = prefixes(new, [name for move in moves if not move.is_new for name in served(move.name).values()])
    names = set(plan.policy.actions)
    upstreams, actions = entries(new, prefix, names)
    actions += caller_types(plan.caller_tools, names)
    text = extended(plan.policy_text or starter_policy([]), plan.config, upstreams=upstreams, actions=actions)

    kept = stored_credentials(plan.data)
    credentials = kept | {name: value for move in moves for name, value in move.credentials.items()}
    if credentials != kept:
        prepare(plan.data)
        if not (plan.data / ".gitignore").exists():  # The user made the folder.
            files.write(plan.data / ".gitignore", f"/{CREDENTIALS_FILE}\n")
        files.write(plan.data / CREDENTIALS_FILE, json.dumps(credentials, indent=2) + "\n")
    if credentials:
        add_origins(plan.data, {copy.origin: move.name for move in moves for copy in move.moving})
    if text != plan.policy_text:
        files.replace(plan.config, plan.policy_text, text, new_mode=0o644)
    report(new, prefix)
    for move in moves:
        _hide(plan, move, tools := served(move.name, prefix.get(move.name, "")))
        move.tools = [name for tool, name in tools.items() if move.is_new and _is_used(move, tool)]
    return problems


def _probe(plan: Plan, may_ask: bool) -> dict[str, Server]:
    """The policy's own upstreams are asked too, for the names of their tools."""
    addresses, folder = {move.name: move.address for move in plan.moves}, plan.config.parent
    with stored_accounts(plan.data) as accounts:
        found = asyncio.run(probe_servers(addresses, dict.fromkeys(addresses, ToolFilter()), folder, accounts))
    wanted = {move.name: None if may_ask and move.moving else False for move in plan.moves}
    return {server.name: signed_in(server, folder, plan.data, wanted=wanted[server.name]) for server in found}


def _problem(server: Server) -> str:
    if server.address.get("sign_in"):
        return "it asks you to sign in. Run `sayso connect` in a terminal, without --yes"
    return f"it could not be reached ({server.probe.problem})"


def _is_used(move: Move, tool: str) -> bool:
    return any(copy.filter.allows(tool) for copy in move.moving)


def _filtered(server: Server, move: Move) -> Server:
    """The policy denies the tools that every host has switched off."""
    never = [tool for tool in server.probe.tools if not _is_used(move, tool)]
    return replace(server, filter=ToolFilter(never=tuple(never)))


def _hide(plan: Plan, move: Move, served: dict[str, str]) -> None:
    """A host does not get back, through Sayso, a tool or a server that it had switched off."""
    for one in plan.hosts:
        copies = [copy for copy in move.copies if copy.host == one.host.name]
        if any(not copy.stays for copy in copies) or (copies and move.name not in one.record.hidden):
            filters = [copy.filter for copy in copies if not copy.is_disabled]
            one.record.hidden[move.name] = [
                name for tool, name in served.items() if not any(each.allows(tool) for each in filters)
            ]
