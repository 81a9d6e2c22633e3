"""What one API or worker process holds open."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path

from sayso.background import Background, every, running
from sayso.errors import Invalid, SaysoError
from sayso.events import log
from sayso.events.feed import Feed
from sayso.identity.caller import DEFAULT_TENANT
from sayso.memory.index import Index
from sayso.policy.addresses import Upstream
from sayso.policy.model import Policy
from sayso.policy.parse import MAX_POLICY_BYTES, parse_policy
from sayso.restores.checkpoints import Checkpoints
from sayso.settings import Settings
from sayso.store.database import Database
from sayso.store.schema import require_latest
from sayso.telemetry import configure_tracing
from sayso.temporal.driver import Driver
from sayso.upstreams import added
from sayso.upstreams.pool import Upstreams

logger = logging.getLogger(__name__)

DRAIN_SECONDS = 40
"""At shutdown, calls in flight get the default tool timeout, and time to be recorded."""
_RELOAD_SECONDS = 1


@dataclass
class Runtime:
    settings: Settings
    policy: Policy
    db: Database
    upstreams: Upstreams
    driver: Driver
    feed: Feed
    memory: Index
    checkpoints: Checkpoints
    background: Background = field(default_factory=Background)
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    policy_problem: str | None = None
    """Why the policy file as it now stands was not taken."""
    own_url: str | None = None
    """The API's address, when it runs in this process. Links use it unless SAYSO_PUBLIC_URL is set."""
    added_servers: dict[str, Upstream] = field(default_factory=dict)
    """The policy's upstreams that come from the store, and not from the file."""
    _adding: asyncio.Lock = field(default_factory=asyncio.Lock)

    def enforce(self, policy: Policy) -> None:
        policy = policy.with_upstreams(self.added_servers)
        self.upstreams.configure(policy)
        self.policy = policy

    async def take_up_servers(self) -> None:
        async with self._adding:
            if (servers := await self.db.read(added.stored)) != self.added_servers:
                before, self.added_servers = self.added_servers, servers
                self.enforce(self.policy.with_upstreams({}, without=before))


def read_policy_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_POLICY_BYTES + 1)
    except OSError as error:
        raise Invalid(f"{path}: {error.strerror}. Name the policy with --config; `sayso init` writes one.") from None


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
    upstreams = Upstreams(settings.config.absolute().parent, settings.max_payload_bytes)
    upstreams.configure(policy)
    with closing(open_database(settings)) as db:
        await db.read(require_latest)
        driver = Driver(settings.task_queue, temporal_address)
        rt = Runtime(settings, policy, db, upstreams, driver, Feed(db), Index(settings), Checkpoints(db, driver))
        await rt.take_up_servers()
        async with (
            running(every(_RELOAD_SECONDS, rt.take_up_servers, "looking for added servers")),
            rt.checkpoints.taking(),
            running(rt.feed.follow(await db.read(log.last_position))),
            running(upstreams.tools(DEFAULT_TENANT)),
            running(_follow_policy(rt, source)),
        ):
            try:
                yield rt
            finally:
                rt.stopping.set()
                await rt.background.drain(DRAIN_SECONDS)
                await upstreams.close()
                await rt.memory.close()


async def _follow_policy(rt: Runtime, source: bytes) -> None:
    """Take up each new version of the file. A bad one leaves the old one in force."""
    path, last_seen = rt.settings.config, source

    async def reload() -> None:
        nonlocal source, last_seen
        try:
            seen, last_seen = last_seen, read_policy_file(path)
            # Half of a file that is still being written can be a valid policy without its last rules.
            if last_seen != seen or (seen == source and not rt.policy_problem):
                return
            policy = await asyncio.to_thread(parse_policy, seen, str(path))
            rt.enforce(policy)
        except SaysoError as error:
            if str(error) != rt.policy_problem:
                logger.error("the policy was not reloaded, and the old one stays in force:\n%s", error)
            rt.policy_problem = str(error)
        else:
            source, rt.policy_problem = seen, None
            logger.info("policy %s is in force", policy.version)

    await every(_RELOAD_SECONDS, reload, "reloading the policy")
