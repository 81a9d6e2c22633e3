"""Keeping this process's upstreams in step with the servers that any process has added."""

import asyncio
from collections.abc import Callable

from sayso.base.cipher import Cipher
from sayso.core.policies import LivePolicy
from sayso.db.database import Database
from sayso.features.servers import added


class AddedServers:
    def __init__(
        self, db: Database, cipher: Cipher, policies: LivePolicy, disable: Callable[[dict[str, str]], None]
    ) -> None:
        """`disable` is given the servers whose credentials cannot be read, each with the reason."""
        self._db, self._cipher, self._policies, self._disable = db, cipher, policies, disable
        self._in_force = added.Servers()
        self._taking_up = asyncio.Lock()
        policies.look_for_added = self.take_up

    async def take_up(self) -> None:
        async with self._taking_up:
            if (servers := await self._db.read(added.opened, self._cipher)) != self._in_force:
                self._in_force = servers
                self._policies.replace_added(servers.upstreams)
                self._disable(servers.disabled)
