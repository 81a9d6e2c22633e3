"""Keeping this process's upstreams in step with the servers that any process has added."""

import asyncio
from collections.abc import Callable

from sqlalchemy.orm import Session

from sayso.base.cipher import Cipher
from sayso.core.caller import Caller
from sayso.core.policies import LivePolicy
from sayso.db.database import Database
from sayso.features.servers import added


class AddedServers:
    def __init__(
        self,
        db: Database,
        cipher: Cipher,
        policies: LivePolicy,
        disable: Callable[[dict[str, str]], None],
        on_removed: Callable[[Session, str], None],
    ) -> None:
        """`disable` is given the servers whose credentials cannot be read, each with the reason.

        `on_removed` is given a server's name, in the transaction that removes it.
        """
        self._db, self._cipher, self._policies = db, cipher, policies
        self._disable, self._on_removed = disable, on_removed
        self._in_force = added.Servers()
        self._refreshing = asyncio.Lock()
        policies.look_for_added = self.refresh

    async def add(self, admin: Caller, new: added.NewServer, allowed_hosts: frozenset[str]) -> str:
        """Returns the server's name as an upstream."""
        name = await self._db.write(added.add, admin, new, allowed_hosts, self._cipher)
        await self.refresh()
        return name

    async def remove(self, admin: Caller, name: str) -> None:
        def commit(tx: Session) -> None:
            added.remove(tx, admin, name)
            self._on_removed(tx, name)

        await self._db.write(commit)
        await self.refresh()

    async def refresh(self) -> None:
        async with self._refreshing:
            if (servers := await self._db.read(added.opened, self._cipher)) != self._in_force:
                self._in_force = servers
                self._policies.replace_added(servers.upstreams)
                self._disable(servers.disabled)
