"""`sayso demo`: the stack of `sayso up`, in front of the sample lending desk."""

import json
import os
import secrets
import socket
from contextlib import ExitStack, closing
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from cli import data
from cli.logs import configure_logs
from cli.serving import free_port, listen, run_until_signalled, serving, url_of
from cli.stack import Stack, open_stack, temporal_program
from sayso.apps.demo import credits
from sayso.apps.demo.agents import AGENTS
from sayso.apps.demo.center import furnish
from sayso.apps.demo.connection import connect, signed_in
from sayso.apps.demo.desk import create_desk
from sayso.apps.demo.records import Records
from sayso.apps.demo.story import Story
from sayso.apps.demo.talk import import_conversation
from sayso.apps.demo.wedding import Book, create_backend
from sayso.base.errors import Invalid
from sayso.base.settings import load_settings
from sayso.base.tenants import DEFAULT_TENANT
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from sayso.core.tables import Action

_FILLING = "filling"
"""This file is there until the whole sample is."""


def run_demo(folder: Path | None, port: int | None, *, once: bool) -> None:
    with ExitStack() as cleanup:
        folder = folder or Path(cleanup.enter_context(TemporaryDirectory(prefix="sayso-demo-")))
        is_new = _is_unused(folder, once=once)
        temporal = temporal_program()
        data.prepare(folder)
        if not (folder / "desk.db").exists():
            (folder / "sayso.yaml").write_bytes(files("sayso.apps.demo").joinpath("policy.yaml").read_bytes())
        records = cleanup.enter_context(closing(Records(folder / "desk.db")))
        desk = create_desk(records).streamable_http_app(stateless_http=True, json_response=True)
        listener = cleanup.enter_context(_listen_as_before(folder / "desk.port"))
        os.environ["DESK_URL"] = f"{url_of(listener)}/mcp"
        token = os.environ["WEDDING_TOKEN"] = secrets.token_urlsafe(16)
        wedding = create_backend(cleanup.enter_context(closing(Book(folder / "wedding.db"))), token)
        (folder / "wedding.json").write_text(json.dumps(wedding.openapi(), indent=2))
        wedding_listener = cleanup.enter_context(_listen_as_before(folder / "wedding.port"))
        os.environ["WEDDING_URL"] = url_of(wedding_listener)
        configure_logs(load_settings())

        async def main(folder: Path) -> None:
            async with (
                serving(desk, listener),
                serving(wedding, wedding_listener),
                open_stack(folder / "sayso.yaml", folder, port, temporal) as stack,
            ):
                if once:
                    await _tell_story(stack, records)
                else:
                    await _keep_running(stack, folder, fill=is_new)

        run_until_signalled(main(folder))


def _is_unused(folder: Path, *, once: bool) -> bool:
    """A start that failed, as on a taken port, leaves the demo's files and none of its sample."""
    if not (folder / "sayso.db").exists():
        return True
    advice = "Give the demo a new folder, or leave out --data."
    if (folder / _FILLING).exists():
        raise Invalid(f"{folder} holds only part of the sample, unless a demo is filling it just now. {advice}")
    if (folder / "desk.db").exists():
        with data.database(folder) as db:
            is_empty = db.read_now(lambda tx: tx.scalar(select(Action.seq).limit(1))) is None
        if is_empty or not once:
            return is_empty
    raise Invalid(f"{folder} already holds other data. {advice}")


def _listen_as_before(noted: Path) -> socket.socket:
    """An upstream keeps its port if it can, since what waits for it would return to review at another address."""
    before = noted.read_text().strip() if noted.exists() else ""
    listener = listen("127.0.0.1", free_port(int(before) if before.isdecimal() else 0), or_any=True)
    noted.write_text(str(listener.getsockname()[1]))
    return listener


async def _tell_story(stack: Stack, records: Records) -> None:
    async with signed_in(stack.url, await _token(stack, "reviewer", Role.REVIEWER)) as reviewer:
        await Story(stack.url, await _agent_tokens(stack), reviewer, records).tell()


async def _keep_running(stack: Stack, folder: Path, *, fill: bool) -> None:
    if fill:
        (folder / _FILLING).touch()
        await _fill(stack)
        (folder / _FILLING).unlink()
    await stack.announce()
    print(f"{len(AGENTS)} rule-based agents have been through the sample desk, and the inbox has what they left.")
    print(f"The desk's own MCP server is {os.environ['DESK_URL']}, and its policy is {folder / 'sayso.yaml'}.")
    print("Under Trust is a suggestion, drawn from a scripted reviewer's verdicts on 100 made-up fee credits.")
    print("Under Conversations, open Wedding planning and choose Play again.")
    print(f"What reaches its backend is at {os.environ['WEDDING_URL']}/log. To run a cURL line that it generates:\n")
    print(f"  export WEDDING_TOKEN={os.environ['WEDDING_TOKEN']}\n")
    print("To review from a terminal:\n")
    print(f"  export SAYSO_URL={stack.url} SAYSO_TOKEN={await _token(stack, 'reviewer', Role.REVIEWER)}")
    print("  sayso inbox list\n\nStop with Ctrl-C.", flush=True)
    await stack.wait()


async def _fill(stack: Stack) -> None:
    async with signed_in(stack.url, await _token(stack, "admin", Role.ADMIN)) as admin:
        await furnish(admin)
        async with (
            signed_in(stack.url, await _token(stack, credits.AGENT, Role.AGENT)) as agent,
            signed_in(stack.url, await _token(stack, credits.REVIEWER, Role.REVIEWER)) as reviewer,
        ):
            await credits.review_credits(agent, reviewer)
        for playbook, token in (await _agent_tokens(stack)).items():
            async with connect(stack.url, token) as tools:
                await AGENTS[playbook].run(tools)
        await import_conversation(admin)  # It is last, as loading the planner is slow.


async def _agent_tokens(stack: Stack) -> dict[str, str]:
    return {playbook: await _token(stack, agent.name, Role.AGENT, playbook) for playbook, agent in AGENTS.items()}


async def _token(stack: Stack, name: str, role: Role, playbook: str | None = None) -> str:
    secret, _ = await stack.services.db.write(
        create_token, tenant=DEFAULT_TENANT, name=name, role=role, playbook=playbook
    )
    return secret
