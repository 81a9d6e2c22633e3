"""What `sayso connect` and `sayso disconnect` print and ask."""

import json
import os
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from cli.connect.documents import ENTRY, Edit, dotted
from cli.connect.plan import HostPlan, Plan
from cli.connect.servers import HostServer
from cli.connect.upstreams import Move
from cli.connect.wiring import bridge_command, hook_command
from cli.data import CREDENTIALS_FILE, stored_credentials
from cli.hook import stored
from cli.options import DEFAULT_CONFIG, DEFAULT_DATA
from cli.output import counted, visible
from sayso.base.errors import SaysoError
from sayso.core.policies import load_policy
from sayso.policy.findings import variables_of


def say(*lines: str) -> None:
    for line in lines:
        print(visible(line), flush=True)


def short(path: Path) -> str:
    if path.is_relative_to(Path.cwd()) and not Path.home().is_relative_to(Path.cwd()):
        return str(path.relative_to(Path.cwd()))
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


def confirm() -> None:
    try:
        answer = input("\nGo ahead? [y/N] ")
    except EOFError:
        print()
        raise SaysoError("There was no answer, so nothing was changed. Add --yes to go ahead unasked.") from None
    if not sys.stdin.isatty():
        print()
    if answer.strip().lower() not in ("y", "yes"):
        raise SaysoError("Nothing was changed.")


def show_plan(plan: Plan) -> None:
    for one in plan.hosts:
        say(one.host.title, *(f"  {line}" for line in list(_host_lines(plan, one)) or ["It is connected already."]), "")
    say(f"The policy is {short(plan.config)}{', a new file' if plan.policy_text is None else ''}.")
    for move in plan.moves:
        if move.is_new:
            say(f"  + {move.name}: {_address(move)}")
        elif move.is_rekeyed:
            say(f"  {move.name} gets the credentials that its entry has now, in place of those that are stored.")
    if plan.caller_tools:
        say(f"  + action types that always ask, for the hosts' own {', '.join(plan.caller_tools)}")
    if names := {name for move in plan.moves for name in move.credentials}:
        say(f"  {counted(len(names), 'credential')} will be kept out of it, in {short(plan.data / CREDENTIALS_FILE)}.")
    if plan.moving:
        say("Each server is started to list its tools. Every connected host can then use it, in every project.")


def _host_lines(plan: Plan, one: HostPlan) -> Iterator[str]:
    upstreams = [(copy.removal, copy.label, move.name) for move in plan.moves for copy in move.moving]
    for path, edits in one.changes(plan.moving).items():
        yield short(path) + ("" if path.exists() else ", a new file")
        events = list(dict.fromkeys(str(edit.keys[1]) for edit in edits if edit.keys[:1] == ("hooks",)))
        for edit in edits:
            if moved := next((names for removal, *names in upstreams if removal == (path, edit)), None):
                how = "moves to the policy" + ("" if moved[0] == moved[1] else f", as {moved[1]}")
                kept = "" if edit.kind == "remove" else ". Its file is in git, so it is only switched off for you"
                yield f"  - {moved[0]} {how}{kept}"
            elif edit.keys[:1] != ("hooks",):
                yield f"  + {_edit(one, path, edit)}"
        if events:
            yield f"  + hooks for {', '.join(events)}: {shlex.join(hook_command(one.host))}"
    if one.needs_token:
        yield f"{short(stored.path(one.host.name))}, which only you can read"
        yield f"  + a token for the agent {one.host.name}"
    yield from (f"{server.label} stays, as {server.stays}." for server in one.servers if server.stays)


def _edit(one: HostPlan, path: Path, edit: Edit) -> str:
    if edit.kind == "write":
        return f"a plugin that runs {shlex.join(hook_command(one.host))}"
    if edit.keys != (one.host.section, ENTRY):
        return f"{dotted(edit.keys)}: {edit.value}"
    replaces = "" if one.host.read(path).get(*edit.keys) is None else ", in place of the one there"
    allowed = "".join(
        f", {key}: {json.dumps(edit.value[key])}"
        for key in ("trust", "default_tools_approval_mode", "required")
        if key in edit.value
    )
    return f"the server {ENTRY}{replaces}: {shlex.join(bridge_command(one.host))}{allowed}"


def _address(move: Move) -> str:
    """No value of a variable or a header is shown, whether or not it looks like a credential."""
    where = move.address.get("url") or " ".join(move.address["command"])
    for name in move.credentials:
        where = where.replace(f"${{{name}}}", "***")
    named = [*move.address.get("env", ()), *move.address.get("headers", ())]
    return where + (f" (with {', '.join(named)})" if named else "")


def show_ungated(plan: Plan, problems: dict[str, str]) -> None:
    def why(server: HostServer) -> str | None:
        return server.stays or next((problems.get(move.name) for move in plan.moves if server in move.copies), None)

    lines = []
    for one in plan.hosts:
        left = [server for server in one.servers if why(server) and not server.is_disabled]
        lines += [f"  {one.host.title}: {each.label} in {short(each.source.path)}, as {why(each)}." for each in left]
        lines += [
            f"  {one.host.title}: {', '.join(labels)} of another project. Run `sayso connect` in {folder}."
            for folder, labels in one.host.other_projects().items()
        ]
    if lines:
        say("", "These servers were not moved, and are not gated by /mcp:", *lines)


def show_next(plan: Plan, *, is_running: bool) -> None:
    steps = []
    if not is_running:
        kept = stored_credentials(plan.data).keys() | {"HOME"}
        names = {name for one in load_policy(plan.config).upstreams.values() for _, name in variables_of(one)} - kept
        needs = f" Its servers read {', '.join(sorted(names))} from the environment." if names else ""
        steps.append(f"Run `{_up(plan)}` in this folder, and leave it running.{needs}")
    elif rekeyed := [move.name for move in plan.moves if move.is_rekeyed]:
        steps.append(f"Restart `sayso up`. Until then it uses the old credentials for {_listed(rekeyed)}.")
    steps.append(f"Restart {_listed([one.host.title for one in plan.hosts])}.")
    steps += [f"{one.host.title}: {advice}" for one in plan.hosts for advice in one.host.advice()]
    say("", "Next:", *(f"  {number}. {step}" for number, step in enumerate(steps, 1)))
    if plain := [one.host.title for one in plan.hosts if not one.host.has_hooks]:
        say("", f"In {_listed(plain)}, only MCP tools are gated. A built-in terminal or editor is not.")
    say("", "`sayso disconnect` undoes this.")


def _up(plan: Plan) -> str:
    words = ["sayso", "up"]
    for option, path, default in (("config", plan.config, DEFAULT_CONFIG), ("data", plan.data, DEFAULT_DATA)):
        if path != Path(os.environ.get(f"SAYSO_{option.upper()}") or default).absolute():
            words += [f"--{option}", str(path)]
    return shlex.join(words)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
