"""Keeping this process's upstreams in step with the servers that any process has added."""

import asyncio
from collections.abc import Callable

from sqlalchemy.orm import Session

from sayso.base.cipher import Cipher
from sayso.base.errors import Conflict
from sayso.core.caller import Caller
from sayso.core.policies import LivePolicy
from sayso.db.database import Database
from sayso.features.servers import added
from sayso.policy.addresses import Upstream
from sayso.policy.served_names import served_names
from sayso.upstreams.pool import Upstreams

_NAMES_QUOTED = 3


class AddedServers:
    def __init__(
        self,
        db: Database,
        cipher: Cipher,
        policies: LivePolicy,
        upstreams: Upstreams,
        disable: Callable[[dict[str, str]], None],
        on_removed: Callable[[Session, Caller, str], None],
    ) -> None:
        """`disable` is given the servers whose credentials cannot be read, each with the reason.

        `on_removed` is given the admin and the server's name, in the transaction that removes it.
        """
        self._db, self._cipher, self._policies, self._upstreams = db, cipher, policies, upstreams
        self._disable, self._on_removed = disable, on_removed
        self._in_force = added.Servers()
        self._refreshing = asyncio.Lock()
        policies.look_for_added = self.refresh

    async def add(self, admin: Caller, new: added.NewServer, allowed_hosts: frozenset[str]) -> str:
        """Returns the server's name as an upstream."""
        upstream = added.checked(admin, new, allowed_hosts)
        await self._db.read(added.require_room, admin, new.name)
        await self._require_own_names(admin, new.name, upstream)
        name = await self._db.write(added.add, admin, new.name, upstream, self._cipher)
        await self.refresh()
        return name

    async def change(self, admin: Caller, name: str, change: added.ServerChange, allowed_hosts: frozenset[str]) -> None:
        """It keeps its name, and so its agents."""
        entry = await self._db.read(added.entry_of, admin, name)
        upstream = added.checked(admin, added.with_change(entry, change, self._cipher), allowed_hosts)
        await self._require_own_names(admin, entry.name, upstream, replacing=name)
        await self._db.write(added.replace, admin, entry, upstream, self._cipher)
        await self.refresh()

    async def remove(self, admin: Caller, name: str) -> None:
        def commit(tx: Session) -> None:
            entry = added.entry_of(tx, admin, name)
            self._on_removed(tx, admin, name)
            tx.delete(entry)

        await self._db.write(commit)
        await self.refresh()

    async def _require_own_names(self, admin: Caller, title: str, upstream: Upstream, replacing: str = "") -> None:
        """A name that two servers share is withheld from each agent that has both, as most agents do."""
        await self.refresh()
        tools, listed = await asyncio.gather(
            self._upstreams.tools(admin.tenant, viewer=admin.as_viewer), self._upstreams.try_out(title, upstream)
        )
        own = [tool for tool in tools if tool.name.upstream == replacing]
        names = set(served_names(upstream, listed or [tool.name.name for tool in own]).values())
        names -= {tool.served_as for tool in own}  # A clash that it already has does not bar a new credential.
        if taken := [tool for tool in tools if tool.served_as in names]:
            titles = added.titles(self._upstreams.of_tenant(admin.tenant), self._policies.added)
            owners = " and ".join(sorted({titles.get(tool.name.upstream, tool.name.upstream) for tool in taken}))
            quoted = ", ".join(sorted({tool.served_as for tool in taken})[:_NAMES_QUOTED])
            raise Conflict(
                f"Its tools would share names with those of {owners}, such as {quoted}, and agents that have both "
                f"servers would lose them. Give it a prefix of its own, such as {title}_."
            )

    async def refresh(self) -> None:
        async with self._refreshing:
            if (servers := await self._db.read(added.opened, self._cipher)) != self._in_force:
                self._in_force = servers
                self._policies.replace_added(servers.upstreams)
                self._disable(servers.disabled)
