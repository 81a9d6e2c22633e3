"""What one API or worker process holds open."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path

from sayso.background import Background, every, running
from sayso.cipher import Cipher
from sayso.errors import Invalid
from sayso.events import log
from sayso.events.feed import Feed
from sayso.memory.index import Index
from sayso.policy.model import Policy
from sayso.policy.parse import parse_policy
from sayso.policy_file import PolicyFile, read_policy_file
from sayso.restores.checkpoints import Checkpoints
from sayso.settings import Settings
from sayso.store.database import Database
from sayso.store.schema import require_latest
from sayso.telemetry import configure_tracing
from sayso.temporal.driver import Driver
from sayso.upstreams import added
from sayso.upstreams.vetting import VettedUpstreams

DRAIN_SECONDS = 40
"""At shutdown, calls in flight get the default tool timeout, and time to be recorded."""
_RELOAD_SECONDS = 1


@dataclass
class Runtime:
    settings: Settings
    policy: Policy
    db: Database
    upstreams: VettedUpstreams
    driver: Driver
    feed: Feed
    memory: Index
    checkpoints: Checkpoints
    policy_file: PolicyFile
    cipher: Cipher
    background: Background = field(default_factory=Background)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    own_url: str | None = None
    """The API's address, when it runs in this process. Links use it unless SAYSO_PUBLIC_URL is set."""
    added_servers: added.Servers = field(default_factory=added.Servers)
    """The policy's upstreams that come from the store, and not from the file."""
    _adding: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def policy_problem(self) -> str | None:
        return self.policy_file.problem

    def enforce(self, policy: Policy) -> None:
        policy = policy.with_upstreams(self.added_servers.upstreams)
        self.upstreams.configure(policy)
        self.policy = policy

    async def reload_policy(self) -> None:
        if await self.policy_file.reload(self.enforce):
            await self.upstreams.meet_new()

    async def take_up_servers(self) -> None:
        async with self._adding:
            if (servers := await self.db.read(added.opened, self.cipher)) != self.added_servers:
                before, self.added_servers = self.added_servers, servers
                self.enforce(self.policy.with_upstreams({}, without=before.upstreams))
                self.upstreams.disable(servers.disabled)


def load_policy(path: Path) -> Policy:
    return parse_policy(read_policy_file(path), str(path))


def open_database(settings: Settings) -> Database:
    if settings.database_url is None:
        raise Invalid("Set SAYSO_DATABASE_URL, such as postgresql://user:password@host/name, or use `sayso up`.")
    return Database(settings.database_url.get_secret_value())


@asynccontextmanager
async def open_runtime(settings: Settings, temporal_address: str | None = None) -> AsyncIterator[Runtime]:
    configure_tracing()
    source = read_policy_file(settings.config)
    policy = parse_policy(source, str(settings.config))
    with closing(open_database(settings)) as db:
        await db.read(require_latest)
        cipher = Cipher(settings.secret_key)
        await asyncio.to_thread(added.encrypt_stored, db, cipher)
        upstreams = VettedUpstreams(settings.config.absolute().parent, settings.max_payload_bytes, db)
        file = PolicyFile(settings.config, upstreams, settings.max_payload_bytes)
        driver = Driver(settings.task_queue, temporal_address)
        rt = Runtime(
            settings, policy, db, upstreams, driver, Feed(db), Index(settings), Checkpoints(db, driver), file, cipher
        )
        async with AsyncExitStack() as tasks:
            try:
                await file.start(source, policy)
                await rt.take_up_servers()
                await upstreams.meet_new()
                await tasks.enter_async_context(rt.checkpoints.taking())
                position = await db.read(log.last_position)
                for work in (
                    every(_RELOAD_SECONDS, rt.take_up_servers, "looking for added servers"),
                    every(_RELOAD_SECONDS, rt.reload_policy, "reloading the policy"),
                    rt.feed.follow(position),
                ):
                    await tasks.enter_async_context(running(work))
                yield rt
            finally:
                rt.stopping.set()
                await rt.background.drain(DRAIN_SECONDS)
                await upstreams.close()
                await rt.memory.close()
