"""Checking a connection as its host will use it, through the running Sayso or one that is started for this."""

import asyncio
import json
import os
import subprocess
import time
from contextlib import nullcontext
from pathlib import Path

from mcp import Client, StdioServerParameters

from cli.connect.host_tools import HostTools
from cli.connect.hosts import Host
from cli.connect.plan import Plan
from cli.connect.record import load_stored
from cli.connect.telling import say, short
from cli.connect.wiring import bridge_command, hook_command
from cli.hook import stored
from cli.hook.hosts import HOSTS as HOOKED
from cli.hook.values import Moment
from cli.init import warn
from cli.output import counted
from cli.probe import probe, stored_accounts
from cli.remote import request
from cli.serving import run_until_signalled
from cli.stack import open_api_alone
from sayso.base.errors import SaysoError
from sayso.core.policies import load_policy
from sayso.features.notifications import transports
from sayso.features.vetting.checking import findings_of, probe_all

_SECONDS = 60
_RELOAD_SECONDS = 30
"""A running Sayso has this long to take up the new policy."""


def check(plan: Plan, url: str | None) -> list[str]:
    """Returns what does not work. `url` is that of the Sayso that runs already."""
    say("", f"Checking, through {'the running Sayso' if url else 'a Sayso that is started for this'} ...")
    moved = {tool for move in plan.moves for tool in move.tools}
    faults = ["It was interrupted."]

    async def main() -> None:
        if url:
            await _check_policy(plan)
        async with nullcontext(url) if url else open_api_alone(plan.config, plan.data) as address:
            say(f"  {short(plan.config)} loads, and fits its servers.")
            found = await asyncio.gather(*(_check_host(one.host, address, moved) for one in plan.hosts))
        faults[:] = filter(None, found)

    try:
        run_until_signalled(main())
    except SaysoError as error:
        return [str(error)]
    return faults


async def _check_policy(plan: Plan) -> None:
    """A Sayso that starts does the same itself."""
    policy, folder = load_policy(plan.config), plan.config.parent
    with stored_accounts(plan.data) as accounts:
        probes = await probe_all(policy, lambda at, upstream: probe(at.upstream, upstream, folder, accounts, at.owner))
    findings = [
        (one.level, f"{'.'.join(map(str, one.place))}: {one.message}")
        for one in findings_of(policy, probes, transports.check)
    ]
    for text in (text for level, text in findings if level == "down"):
        warn(text)
    if errors := [text for level, text in findings if level == "error"]:
        raise SaysoError("\n".join(errors))


async def _check_host(host: Host, url: str, moved: set[str]) -> str | None:
    saved = load_stored(host.name)
    assert saved
    try:
        await asyncio.to_thread(request, (url, saved.token), "GET", "/v1/session")
        works = f"its token is accepted, its entry lists {counted(await _count_tools(host, moved), 'tool')}"
        if host.has_hooks:
            await asyncio.to_thread(_ask_hook, host, (url, saved.token))
            works += ", and its hook answers"
    except SaysoError as error:
        return f"{host.title}: {error}"
    say(f"  {host.title}: {works}.")
    return None


async def _count_tools(host: Host, moved: set[str]) -> int:
    program, *words = bridge_command(host)
    server = StdioServerParameters(command=program, args=words, env={"XDG_CONFIG_HOME": str(stored.folder().parent)})
    try:
        async with asyncio.timeout(_SECONDS), Client(server, mode="legacy") as client:
            # The list alone proves nothing, since the bridge gives the last one while Sayso is down.
            reply = await client.call_tool("sayso_list_actions", {"limit": 1})
            deadline = time.monotonic() + _RELOAD_SECONDS
            while True:
                tools = (await client.list_tools(cache_mode="bypass")).tools
                missing = moved - {tool["name"] for tool in HostTools(host.name).last()}
                if not missing or reply.is_error or time.monotonic() > deadline:
                    break
                await asyncio.sleep(0.5)
    except Exception as error:
        raise SaysoError(f"`{program} {' '.join(words)}` did not list the tools: {error!r}") from None
    if reply.is_error:
        raise SaysoError(f"its entry does not reach Sayso: {reply.content}")
    if missing:
        raise SaysoError(f"Sayso does not serve {', '.join(sorted(missing))}. Restart it on this policy.")
    return len(tools)


def _ask_hook(host: Host, sayso: tuple[str, str]) -> None:
    """Under a policy that holds even `pwd`, the hook is told of a call that has ended, so that nothing is proposed."""
    known = HOOKED[host.name]
    shell = next(name for name, tool in known.tools.items() if tool.shell)
    local = {"folder": str(Path.cwd()), "home": str(Path.home()), "shell": "command"}
    call = {
        "tool": f"caller.{shell}",
        "arguments": {"command": "pwd"},
        "inputSchema": {"type": "object"},
        "local": local,
    }
    moment = Moment.BEFORE if request(sayso, "POST", "/v1/actions/check", json=call)["passes"] else Moment.AFTER
    event = next(name for name, when in known.events.items() if when is moment)
    read = {"hook_event_name": event, "tool_name": shell, "tool_input": {"command": "pwd"}}
    read |= {"cwd": str(Path.cwd()), "session_id": "sayso-connect", "tool_use_id": "check"}
    env = {name: value for name, value in os.environ.items() if name not in ("SAYSO_URL", "SAYSO_TOKEN")}
    command = hook_command(host)
    try:
        done = subprocess.run(
            command, input=json.dumps(read), env=env, capture_output=True, text=True, timeout=_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SaysoError(f"its hook did not answer: {error}") from None
    if done.returncode or '"deny"' in done.stdout:
        raise SaysoError(f"its hook did not let `pwd` pass: {(done.stdout or done.stderr).strip()}")
