"""Every upstream of the policy, and the way to each of their tools."""

import asyncio
import math
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Protocol

from mcp import types

from sayso.base.errors import Invalid, SaysoError, Unavailable, shorten, suggest
from sayso.base.values import JsonObject
from sayso.policy.addresses import Upstream
from sayso.policy.grant import Grant
from sayso.policy.model import Policy, ToolName
from sayso.policy.verdict import Misfit, Reason
from sayso.upstreams.connection import START_SECONDS, Channel, Connection
from sayso.upstreams.connector import Connector
from sayso.upstreams.context import CallContext, Origin
from sayso.upstreams.credentials import Credentials
from sayso.upstreams.masks import Masks
from sayso.upstreams.openapi import Request
from sayso.upstreams.personal import PersonalChannel, PersonalConnections
from sayso.upstreams.replies import Refused, Reply
from sayso.upstreams.secrets import own_credentials, resolve
from sayso.upstreams.server import McpServer
from sayso.upstreams.shapes import ToolChange
from sayso.upstreams.signer import AccountKey, NoAccount, SignIns, Worker, needs_a_person
from sayso.upstreams.throttling import UpstreamUnavailable

CALL_MAX_AGE = 5.0
"""How long a call may rely on a listing, for upstreams that change their tools without saying so."""
_LIST_MAX_AGE = 0.2
_TIMEOUT = 2.0
"""How long a listing is awaited when there is an older one to fall back on."""
_FIRST_TIMEOUT = 10.0
_STARTING_TIMEOUT = 40.0
"""With `_FIRST_TIMEOUT` after it, this stays under the 60 s for which the official clients wait for a list."""

_Key = tuple[str, str | None]
"""An upstream's name, and the tenant if it has an address or credentials of its own."""


class UnknownTool(Invalid):
    code = "unknown_tool"


@dataclass(frozen=True)
class UpstreamTool:
    name: ToolName
    definition: types.Tool
    connection: Connection
    """The one that listed it."""
    channel: Channel
    masks: Masks
    """Those of the tenant that it was looked up for."""
    unaccepted: Reason | None = None
    """It would be used as a read, but it is new or has changed, and no admin has accepted that for this tenant."""
    misfit: Misfit | None = None

    @property
    def served_as(self) -> str:
        return self.connection.served_as(self.name.name)

    @property
    def read_only_hint(self) -> bool:
        return bool(self.definition.annotations and self.definition.annotations.read_only_hint)

    @property
    def change(self) -> ToolChange | None:
        """How an unaccepted tool differs from the version that was accepted."""
        return None

    def request_for(self, arguments: JsonObject) -> Request | None:
        return self.connection.request_for(self.name.name, arguments)

    async def call(
        self, arguments: JsonObject, timeout: timedelta, may_send: Callable[[], bool], context: CallContext
    ) -> Reply:
        """A call that was turned away for its token is made again at once, as the token can be renewed."""
        renewals, send = self.connection.renewals, partial(self.channel.call, self.name.name, arguments, timeout)
        reply = await send(may_send, context)
        if isinstance(reply, Refused) and reply.worth_retrying and self.connection.renewals != renewals:
            reply = await send(may_send, context)
        return self.masks.reply(reply)

    async def read(self, arguments: JsonObject, timeout: timedelta, context: CallContext) -> Reply:
        return self.masks.reply(await self.channel.read(self.name.name, arguments, timeout, context))


class AgentSessions(Protocol):
    """Keeps each agent's own session with the upstreams that need one."""

    def of(self, base: Connection, origin: Origin) -> Channel: ...

    def open_with(self, base: Connection, tenant: str) -> Iterable[Connection]: ...


def connection_to(name: str, upstream: Upstream, folder: Path, max_bytes: int) -> Connection:
    return (Connector if upstream.openapi else McpServer)(name, upstream, folder, max_bytes)


def with_account(connection: Connection, key: AccountKey, sign_ins: SignIns | None) -> Connection:
    """Has a new connection use this account, if its upstream is one that a person can sign in to."""
    if not connection.upstream.why_no_sign_in:
        signer = sign_ins and sign_ins.signer(key, connection.upstream, connection.credentials)
        connection.signer = signer or NoAccount(key.upstream)
    return connection


class Upstreams:
    def __init__(self, folder: Path, max_bytes: int, sign_ins: SignIns | None = None) -> None:
        self.sign_ins = sign_ins
        self._personal = PersonalConnections()
        self._folder = folder
        self._max_bytes = max_bytes
        self.sessions: AgentSessions | None = None
        """A command that serves no agents has none."""
        self.on_notification: Callable[[Connection, str, JsonObject], None] = lambda connection, method, params: None
        self._connections: dict[_Key, Connection] = {}
        self._retired: list[Connection] = []
        self._own: Credentials | None = None
        self._redacts = False
        self._typed: set[ToolName] = set()
        self._given_masks: set[str] = set()
        """The tenants that this process has given a mask. Its credential may have left the policy since."""

    def configure(self, policy: Policy) -> None:
        """Connections stay open where they can. If a variable is missing, nothing changes."""
        wanted: dict[_Key, Upstream] = {(name, None): resolve(spec, name) for name, spec in policy.upstreams.items()}
        for tenant, settings in policy.tenants.items():
            for name in settings.upstreams:
                wanted[name, tenant] = resolve(policy.upstream_for(name, tenant), name)
        kept = {
            key: found for key, found in self._connections.items() if key in wanted and found.take_settings(wanted[key])
        }
        connections = {
            key: kept.get(key) or self._connect(AccountKey(key[0], key[1] or ""), upstream)
            for key, upstream in wanted.items()
        }
        self._retire(self._connections[key] for key in self._connections.keys() - kept.keys())
        self._connections = connections
        self._retire(self._personal.remove(lambda key, model: model is not self.connection(key.tenant, key.upstream)))
        self._own = own_credentials(policy.model_dump_json(include={"notifications", "slack"}))
        self._redacts = any(kind.redact for kind in policy.actions.values())
        self._typed = {ToolName.parse(kind.tool) for kind in policy.actions.values() if kind.tool}

    async def follow_accounts(self, disconnected: Collection[AccountKey]) -> None:
        """Ends the sessions and streams of accounts which have just been disconnected, or connected anew."""
        self._personal.rest_idle()
        self._retire(self._personal.remove(lambda key, _: key in disconnected))
        for key in disconnected:
            if not key.person and (old := self._connections.get(shared := (key.upstream, key.tenant or None))):
                self._connections = self._connections | {shared: self._connect(key, old.upstream)}
                self._retire([old])
        await self._follow_sign_ins(
            one for one in self._connections.values() if one.signer and one.signer.seems_outdated
        )

    async def _follow_sign_ins(self, connections: Iterable[Connection | None]) -> None:
        """Replaces those whose shared account has another sign-in by now. Their signers refuse every request."""
        for old in [one for one in connections if one and one.sign_in and not one.upstream.per_user]:
            with suppress(Unavailable):
                if old.signer and (sign_in := await old.signer.newer_sign_in()):
                    for name, tenant in [key for key, one in self._connections.items() if one is old]:
                        new = self._connect(AccountKey(name, tenant or ""), old.upstream, sign_in, old)
                        self._connections = self._connections | {(name, tenant): new}

    def _connect(
        self, key: AccountKey, upstream: Upstream, sign_in: str | None = None, replacing: Connection | None = None
    ) -> Connection:
        connection = connection_to(key.upstream, upstream, self._folder, self._max_bytes)
        if replacing:  # Its tokens stay masked, and its calls in flight count towards the limit.
            connection.credentials, connection.slots = replacing.credentials, replacing.slots
            self._retire([replacing])
        if (signer := with_account(connection, key, self.sign_ins).signer) and sign_in:
            signer.sign_in = sign_in
        connection.person = key.person
        connection.on_notification = partial(self._notified, connection)
        return connection

    def _of_person(self, model: Connection, key: AccountKey, sign_in: str) -> Connection:
        if (connection := self._personal.find(key)) is None or connection.sign_in != sign_in:
            (connection := self._connect(key, model.upstream, sign_in, connection)).model_on(model)
        self._personal.use(key, connection, model)
        return connection

    def _retire(self, connections: Iterable[Connection]) -> None:
        for connection in connections:
            connection.retire()
            self._retired.append(connection)

    def _notified(self, connection: Connection, method: str, params: JsonObject) -> None:
        self.on_notification(connection, method, params)

    def masks_of(self, tenant: str, worker: Worker | None = None) -> Masks:
        """The credentials of the upstreams that the tenant shares or has to itself, its worker's, and Sayso's own.

        Whether it can have been given a mask follows from the policy, so that every process comes to the same answer.
        """
        connections = [
            found
            for (_, owner), found in self._connections.items()
            if owner in (None, tenant) and (found.upstream.only_for is None or tenant in found.upstream.only_for)
        ]
        if worker:
            keys = [AccountKey(found.name, tenant, worker.person) for found in connections if found.upstream.per_user]
            connections += filter(None, map(self._personal.find, keys))
        sources = [found.credentials for found in connections] + list(filter(None, [self._own]))
        possible = (
            self._redacts
            or self._own is not None
            or tenant in self._given_masks
            or any(found.signer and found.signer.in_use for found in connections)
            or any(one.strong for source in sources for one in source.known())
        )
        return Masks(sources, possible, lambda: self._given_masks.add(tenant))

    def misfits(self, tenant: str, upstream: str) -> list[str]:
        """Where the policy does not fit the upstream's tools, if anything compares the two."""
        return []

    def of_tenant(self, tenant: str | None) -> dict[str, Connection]:
        shared = {
            name: found
            for (name, owner), found in self._connections.items()
            if owner is None
            and (tenant is None or found.upstream.only_for is None or tenant in found.upstream.only_for)
        }
        return {name: self._connections.get((name, tenant), found) for name, found in shared.items()}

    def connection(self, tenant: str, name: str) -> Connection | None:
        """The one that the tenant would use, whether or not it may."""
        return self._connections.get((name, tenant)) or self._connections.get((name, None))

    async def for_session(self, tenant: str, name: str, scope: str) -> Connection | None:
        """The connection that has this `session_scope`. Another process may have opened the session."""
        found, (_, _, account) = self.of_tenant(tenant).get(name), scope.partition(" ")
        if found and found.signer and found.upstream.per_user and account:
            sign_in, _, person = account.partition(" ")
            model, key = found, AccountKey(name, tenant, person)
            if (found := self._personal.find(key)) is None or found.sign_in != sign_in:
                is_current = self.sign_ins and await self.sign_ins.sign_in_of(key, model.upstream) == sign_in
                is_current = is_current and model is self.connection(tenant, name)
                found = self._of_person(model, key, sign_in) if is_current else None
        return found if found and found.session_scope == scope else None

    def is_current(self, base: Connection, tenant: str) -> bool:
        if base.upstream.per_user:
            return base.name in self.of_tenant(tenant) and base in self._personal
        return base is self.of_tenant(tenant).get(base.name)

    def channels(self, tenant: str, origin: Origin | None, viewer: Worker | None = None) -> dict[str, Channel]:
        """Without an `origin`, they are Sayso's own, and use the accounts of any person who is the `viewer`."""
        return {
            name: self._in_account(one, tenant, viewer, None)
            if viewer and one.upstream.per_user
            else self.channel(one, origin)
            for name, one in self.of_tenant(tenant).items()
        }

    def channel(self, base: Connection, origin: Origin | None) -> Channel:
        if origin and base.upstream.per_user and not base.person:
            return self._in_account(base, origin.tenant, origin.worker, origin)
        return self._in_session(base, origin)

    async def own_connections(self, origin: Origin) -> dict[str, Connection]:
        """Those of the agent's person that it may use at this moment. They take the place of the tenant's."""
        found = {}
        for name, model in self.of_tenant(origin.tenant).items() if origin.worker else ():
            if model.upstream.per_user:
                with suppress(SaysoError):
                    found[name] = (await self._in_account(model, origin.tenant, origin.worker, None).admit()).known
        return found

    def _in_account(
        self, model: Connection, tenant: str, worker: Worker | None, origin: Origin | None
    ) -> PersonalChannel:
        key = AccountKey(model.name, tenant, worker.person if worker else "")

        async def admit() -> Channel:
            if worker is None or self.sign_ins is None:
                raise Invalid(needs_a_person(model.name))
            sign_in = await self.sign_ins.admit(key, model.upstream, worker)
            # The policy may have changed meanwhile.
            if (current := self.connection(tenant, model.name)) is not model or current is None:
                raise UpstreamUnavailable(f"The settings of the upstream {model.name} have just changed.")
            return self._in_session(self._of_person(model, key, sign_in), origin)

        return PersonalChannel(model, admit, self._personal.find(key))

    def _in_session(self, base: Connection, origin: Origin | None) -> Channel:
        return self.sessions.of(base, origin) if origin and self.sessions and base.keeps_sessions is not False else base

    async def wait_for_start(self, tenant: str, names: Container[str] | None) -> None:
        """Waits for those of these upstreams, or of all, that have neither listed their tools nor failed to."""
        await self._follow_sign_ins(self.of_tenant(tenant).values())
        wanted = (one for name, one in self.of_tenant(tenant).items() if names is None or name in names)
        await asyncio.gather(*(one.refresh(0, _STARTING_TIMEOUT) for one in wanted if one.is_starting))

    async def tools(
        self, tenant: str, origin: Origin | None = None, viewer: Worker | None = None
    ) -> list[UpstreamTool]:
        """The tools of an agent's sessions, freshly listed. An upstream that is down or slow gives those it last had.

        Without an `origin` they are all of the tenant's, with any that only some agent's session has.
        """
        await self._follow_sign_ins(self.of_tenant(tenant).values())
        channels = self.channels(tenant, origin, viewer).values()
        listings, masks = (
            await asyncio.gather(*map(_listing, channels)),
            self.masks_of(tenant, origin.worker if origin else None),
        )
        tools: dict[ToolName, UpstreamTool] = {}
        for channel, listed in zip(channels, listings, strict=True):
            others = self.sessions.open_with(listed, tenant) if self.sessions and origin is None else ()
            for one in (listed, *(other for other in others if other.tools is not listed.tools)):
                for tool in await self._offered(tenant, one, channel, masks, *(one.tools or ())):
                    tools.setdefault(tool.name, tool)
        return list(tools.values())

    async def _offered(
        self, tenant: str, connection: Connection, channel: Channel, masks: Masks, *names: str
    ) -> Sequence[UpstreamTool]:
        listed = connection.tools or {}
        return [
            UpstreamTool(ToolName(connection.name, name), listed[name], connection, channel, masks) for name in names
        ]

    async def listed(self, tenant: str, names: Iterable[str]) -> list[Connection]:
        """Those that the tenant still has, each with its tools. An old listing is renewed, and not waited for."""
        known = self.of_tenant(tenant)
        connections = [known[name] for name in names if name in known]
        for connection in connections:
            if connection.tools is not None:
                await connection.refresh(CALL_MAX_AGE, 0)
                continue
            await connection.refresh(0, _FIRST_TIMEOUT)
            if connection.tools is None:
                raise connection.unavailable()
        return connections

    async def get(
        self, tenant: str, name: ToolName, origin: Origin | None = None, *, fresh: bool = False
    ) -> UpstreamTool:
        """With `fresh`, the definition is the upstream's as of now, or the upstream is reported unavailable."""
        await self._follow_sign_ins([self.connection(tenant, name.upstream)])
        connections = self.of_tenant(tenant)
        if (base := connections.get(name.upstream)) is None:
            raise UnknownTool(f"The policy has no upstream {name.upstream!r}.{suggest(name.upstream, connections)}")
        if isinstance(channel := self.channel(base, origin), PersonalChannel):
            channel = await channel.admit()
        while True:
            if fresh or name.name not in (channel.known.tools or ()):
                connection = await channel.listing(0, START_SECONDS)
                if connection.problem or connection.tools is None:
                    raise connection.unavailable()
            else:
                connection = await _listing(channel, CALL_MAX_AGE)
            if name.name not in (listed := connection.tools or {}):
                missing = shorten(name.name, 80)
                raise UnknownTool(f"The upstream {name.upstream} has no tool {missing!r}.{suggest(missing, listed)}")
            masks = self.masks_of(tenant, origin.worker if origin else None)
            if offered := await self._offered(tenant, connection, channel, masks, name.name):
                return offered[0]

    async def try_out(self, name: str, upstream: Upstream) -> list[str]:
        """The tools of an upstream that is not in force, or none if it does not list them in time."""
        connection = connection_to(name, resolve(upstream, name), self._folder, self._max_bytes)
        try:
            await with_account(connection, AccountKey(name, ""), None).refresh(0, _FIRST_TIMEOUT)
            return list(connection.tools or ())
        finally:
            await connection.close()

    async def find(self, tenant: str, served_as: str, origin: Origin, grant: Grant) -> UpstreamTool:
        """The tool that /mcp serves under this name. One outside the grant is found only if no other can be meant."""
        channels = self.channels(tenant, origin).values()

        def owners(listed: Iterable[Connection]) -> list[ToolName]:
            return [ToolName(one.name, name) for one in listed if (name := one.tool_called(served_as))]

        def granted(tools: list[ToolName]) -> list[ToolName]:
            return [tool for tool in tools if grant.includes(*tool)]

        if found := granted(owners(channel.known for channel in channels)):
            return await self.get(tenant, _only(served_as, found), origin)
        known = [tool.served_as for tool in await self.tools(tenant, origin)]
        channels = self.channels(tenant, origin).values()  # A new sign-in may have replaced one.
        connections = [
            await one.listing(math.inf) if isinstance(one, PersonalChannel) else one.known for one in channels
        ]
        if found := granted(anyones := owners(connections)):
            return await self.get(tenant, _only(served_as, found), origin)
        unlisted = [one for one in connections if one.tools is None and _has_prefix(served_as, one)]
        if anyones and not granted(
            [ToolName(one.name, served_as.removeprefix(one.upstream.prefix)) for one in unlisted]
        ):
            return await self.get(tenant, anyones[0], origin)  # The gate denies it, and the log shows the attempt.
        if unlisted:
            raise await self._unavailable(tenant, served_as, unlisted)
        raise UnknownTool(f"There is no tool {shorten(served_as, 80)!r}.{suggest(served_as, known)}")

    async def _unavailable(self, tenant: str, served_as: str, unlisted: list[Connection]) -> UpstreamUnavailable:
        """Names the upstream that is known to have the tool, and otherwise each that may have it."""
        for connection in unlisted:
            if any(served_as in connection.names_of(tool) for tool in await self._expected_tools(tenant, connection)):
                return connection.unavailable()
        likeliest_first = sorted(unlisted, key=lambda one: -len(one.upstream.prefix))
        causes = " ".join(str(one.unavailable()) for one in likeliest_first)
        which = "It may be the one that has" if len(unlisted) == 1 else "Any of them may have"
        return UpstreamUnavailable(f"{causes} {which} {shorten(served_as, 80)!r}.")

    async def _expected_tools(self, tenant: str, connection: Connection) -> set[str]:
        """The tools that an upstream is known to have, although this process has not seen its list."""
        typed = {tool.name for tool in self._typed if tool.upstream == connection.name}
        return typed | set(connection.upstream.reads or ())

    async def close(self) -> None:
        await asyncio.gather(*(one.close() for one in (*self._connections.values(), *self._personal, *self._retired)))


def tools_of(connection: Connection, masks: Masks | None = None) -> list[UpstreamTool]:
    """Without a tenant's `masks`, they mask only the connection's own credentials."""
    masks = masks or Masks([connection.credentials])
    listed = (connection.tools or {}).items()
    return [UpstreamTool(ToolName(connection.name, name), one, connection, connection, masks) for name, one in listed]


def _only(served_as: str, owners: list[ToolName]) -> ToolName:
    if len(owners) > 1:
        names = " and ".join(owner.upstream for owner in owners)
        raise UnknownTool(f"The upstreams {names} each have a tool {served_as!r}. Give one a `prefix`.")
    return owners[0]


def _has_prefix(served_as: str, connection: Connection) -> bool:
    prefix = connection.upstream.prefix
    return served_as.startswith((prefix, prefix.replace(".", "_")))


async def _listing(channel: Channel, max_age: float = _LIST_MAX_AGE) -> Connection:
    return await channel.listing(max_age, _FIRST_TIMEOUT if channel.known.is_starting else _TIMEOUT)
