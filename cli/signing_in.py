"""Signing in to an upstream from a command, with a listener on the loopback for the browser to come back to."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from sqlalchemy.orm import Session
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from cli.data import cipher_of, database, load_credentials
from cli.output import visible
from cli.probe import quiet_logs
from cli.serving import listen, serving, url_of
from sayso.base.cipher import Cipher
from sayso.base.errors import Invalid, SaysoError
from sayso.base.values import storable
from sayso.core import administrative
from sayso.core.caller import Role
from sayso.core.identity import records
from sayso.core.identity.tokens import require_person
from sayso.core.policies import load_policy
from sayso.db.database import Database
from sayso.features.accounts import consents, rows
from sayso.features.accounts.connecting import Connecting, Target, target_of
from sayso.features.accounts.rows import AccountState, Author
from sayso.features.servers import added

_PORT = 8401
"""A client that is registered by hand needs the same redirect address each time."""
_WAIT_MINUTES = 15
_COMMAND_LINE = "command line"
_FINISH_HINT = """
A browser on another machine ends at a page that does not load. Give that page's address to
`sayso login {} --finish ADDRESS`, with the same options."""


@dataclass(frozen=True)
class Operator:
    """Whoever runs the command, with the database that it opened."""

    db: Database
    connecting: Connecting
    author: Author

    @classmethod
    def of(cls, db: Database, cipher: Cipher, tenant: str, policy_version: str) -> "Operator":
        caller = db.write_now(administrative.unnamed, tenant, "Operator (command line)", Role.ADMIN)
        return cls(db, Connecting(db, cipher), Author(caller, _COMMAND_LINE, policy_version))

    async def sign_in(self, target: Target, port: int | None = None, hint: str = "") -> None:
        before = await self._connected_at(target)
        outcome: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        async def come_back(request: Request) -> PlainTextResponse:
            if [request.query_params.get("state")] != parse_qs(urlsplit(url).query).get("state") or outcome.done():
                return PlainTextResponse("This is not the sign-in that the command is waiting for.", 400)
            try:
                await self.connecting.finish(target, self.author, str(request.url))
            except SaysoError as error:
                outcome.set_exception(error)
                return PlainTextResponse(str(error), 400)
            outcome.set_result(None)
            return PlainTextResponse(f"Sayso is signed in to {target.key.upstream}. You can close this tab.")

        with listen("127.0.0.1", _PORT if port is None else port, or_any=port is None) as listener:
            url = await self.connecting.begin(target, self.author, url_of(listener))
            async with serving(Starlette(routes=[Route("/connections/callback/{rest:path}", come_back)]), listener):
                _show(target, url, hint)
                for _ in range(60 * _WAIT_MINUTES):
                    if (await asyncio.wait([outcome], timeout=1))[0]:
                        return outcome.result()
                    if await self._connected_at(target) != before:  # `--finish` has done it.
                        return None
        raise Invalid(f"Nobody signed in to {target.key.upstream} within {_WAIT_MINUTES} minutes.")

    async def _connected_at(self, target: Target) -> object:
        return (stored := await self.db.read(rows.find, target.key, target.address)) and stored.connected_at


def run_login(
    data: Path | None,
    config: Path,
    name: str,
    tenant: str,
    person: str | None,
    agents: Sequence[str],
    port: int | None,
    callback_url: str | None,
) -> None:
    if agents and not person:
        raise Invalid("--agent needs --for, since only a person's own account needs their consent.")
    with _opened(data, config, name, tenant, person, create=True) as (operator, target):
        agent_ids = operator.db.read_now(_ids_of, target, agents)
        if callback_url:
            asyncio.run(operator.connecting.finish(target, operator.author, storable(callback_url.strip())))
        else:
            asyncio.run(operator.sign_in(target, port, _FINISH_HINT.format(name)))
        for agent_id in agent_ids:
            operator.db.write_now(consents.give, target.key, target.address, agent_id, operator.author)
        print(f"Signed in to {name}{f' for {person}' if person else ''}.")
        if person:
            allowed = [one.name for one in operator.db.read_now(consents.listed, target.key) if one.allowed]
            print(f"Agents that may use the account: {', '.join(allowed) or 'none yet. Name them with --agent'}.")


def run_logout(data: Path | None, config: Path, name: str, tenant: str, person: str | None) -> None:
    with _opened(data, config, name, tenant, person, create=False) as (operator, target):
        if rows.state_of(operator.db.read_now(rows.find, target.key, None)) is AccountState.NOT_CONNECTED:
            print(f"{f'{person} is not' if person else 'Nobody is'} signed in to {name}.")
        elif asyncio.run(operator.connecting.disconnect(target, operator.author)):
            print(f"Signed out of {name}. Its tokens are deleted, and the provider has revoked them.")
        else:
            print(f"Signed out of {name}. Its tokens are deleted here, but the provider has not revoked them.")


@contextmanager
def _opened(
    data: Path | None, config: Path, name: str, tenant: str, person: str | None, *, create: bool
) -> Iterator[tuple[Operator, Target]]:
    policy, name, tenant = load_policy(config), storable(name), storable(tenant)
    quiet_logs()
    load_credentials(data)
    with database(data, create=create) as db:
        servers = db.read_now(added.opened, cipher := cipher_of(data))
        if why := servers.disabled.get(name):
            raise Invalid(f"Nobody can sign in to {name}, since {why}.")
        person = person and db.write_now(require_person, tenant, person)
        policy = policy.with_upstreams(servers.upstreams)
        if name in policy.upstreams and tenant not in (tenants := policy.upstreams[name].only_for or [tenant]):
            raise Invalid(f"{name} is only for {', '.join(tenants)}. Give --tenant.")
        target = target_of(policy, name, tenant, person)
        if person and not target.key.person:
            raise Invalid(f"{name} has one account that everyone shares. Leave out --for, or set `per_user: true`.")
        yield Operator.of(db, cipher, tenant, policy.version), target


def _ids_of(tx: Session, target: Target, names: Sequence[str]) -> list[str]:
    ids = [records.named(tx, target.key.tenant, storable(name)).id for name in names]
    theirs = {one.agent_id for one in consents.listed(tx, target.key)} if ids else set()
    for name, id in zip(names, ids, strict=True):
        if id not in theirs:
            raise Invalid(f"{name} does not work for {target.key.person}. `sayso token create --for` makes it so.")
    return ids


def _show(target: Target, url: str, hint: str) -> None:
    print(f"Open this address to sign in to {target.key.upstream}:\n\n  {visible(url)}\n{hint}", flush=True)
    # With no screen, Python would start a text browser in this terminal.
    has_screen = sys.platform == "darwin" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}
    if sys.stdout.isatty() and has_screen:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
