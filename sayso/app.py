"""Builds the services of one API or worker process. This is the only list of features."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial

from sqlalchemy.orm import Session

from sayso.apps.conversations import redaction as conversation_contents
from sayso.apps.conversations.by_hand import ByHand
from sayso.apps.conversations.following import Follower
from sayso.apps.conversations.moves import PolicyStep
from sayso.apps.conversations.orchestrator import Orchestrator
from sayso.apps.conversations.publishing import TurnWriter
from sayso.apps.conversations.redis_link import RedisLink
from sayso.apps.demo.agents import SCRIPTS
from sayso.apps.memory.index import Index
from sayso.apps.memory.notes import Notes
from sayso.apps.memory.tools import memory_tools
from sayso.apps.runs import redaction as run_contents
from sayso.apps.runs.advance import Runner
from sayso.apps.runs.control import RunControl, mark_due
from sayso.apps.runs.guard import RunGuard
from sayso.apps.runs.launch import Launcher
from sayso.apps.runs.sweep import run_loops
from sayso.apps.runs.traces import Traces
from sayso.apps.runs.wake import RunWaker
from sayso.base.background import Background, Loop, Supervisor
from sayso.base.cipher import Cipher
from sayso.base.errors import Invalid
from sayso.base.links import Links
from sayso.base.settings import Settings
from sayso.base.telemetry import configure_tracing
from sayso.core.administrative import SettingsExecutor
from sayso.core.caller import Caller
from sayso.core.events import log
from sayso.core.events.consumers import ConsumerRunner
from sayso.core.events.feed import Feed
from sayso.core.executors import CallerExecutor, RequestGenerator, UpstreamExecutor
from sayso.core.policies import LivePolicy, read_policy_file
from sayso.core.ports import Executor, Guard, Guards, Waker
from sayso.core.precheck import Reader
from sayso.core.services import Core
from sayso.core.temporal.driver import Driver
from sayso.core.temporal.waker import TemporalWaker
from sayso.core.views import ActionViews
from sayso.db.database import Database
from sayso.db.schema import require_latest
from sayso.features.accounts.connecting import Connecting
from sayso.features.accounts.dashboard import AccountsDashboard
from sayso.features.accounts.guard import AccountGuard
from sayso.features.accounts.holds import Holds
from sayso.features.accounts.rows import forget_upstream
from sayso.features.accounts.service import Accounts
from sayso.features.agents import elevation
from sayso.features.agents.changes import AgentEditor, drop_upstream
from sayso.features.agents.guard import LifecycleGuard
from sayso.features.agents.references import HostingOptions
from sayso.features.audit.retention import OtherContents, Retention
from sayso.features.audit.sealing import Sealer, count_unsealed
from sayso.features.budgets.guard import BudgetGuard
from sayso.features.corrections.guard import CorrectionGuard
from sayso.features.corrections.proposing import Correcting
from sayso.features.groups.guard import GroupGuard
from sayso.features.notifications import transports
from sayso.features.notifications.delivery import Notifier
from sayso.features.notifications.occasions import NotificationQueuer
from sayso.features.restores.checkpoints import Checkpoints
from sayso.features.servers import added
from sayso.features.servers.following import AddedServers
from sayso.features.slack.following import MessageQueuer
from sayso.features.slack.service import SlackService
from sayso.features.standing.guard import StandingGuard
from sayso.features.statistics.metrics import Measure, Metrics
from sayso.features.statistics.tallies import Tallier
from sayso.features.stops.guard import StopGuard
from sayso.features.trust import promotion, report
from sayso.features.trust.guard import TrustGuard
from sayso.features.trust.watch import TrustWatcher
from sayso.features.undo.guard import UndoGuard
from sayso.features.undo.proposing import Undoing
from sayso.features.vetting import known_tools
from sayso.features.vetting.policy_file import PolicyFile
from sayso.features.vetting.upstreams import VettedUpstreams
from sayso.gateway.catalog import Catalog
from sayso.gateway.host_settings import HostSettingsStore
from sayso.gateway.own_tools import OwnTools
from sayso.gateway.prompts import Prompts
from sayso.gateway.resources import Resources
from sayso.gateway.streams import Streams
from sayso.gateway.tasks import Tasks
from sayso.gateway.wrap import ToolWrapper
from sayso.policy.model import Policy
from sayso.policy.parse import parse_policy

DRAIN_SECONDS = 40
"""At shutdown, calls in flight get the default tool timeout, and time to be recorded."""
_RELOAD_SECONDS = _CONSUME_SECONDS = 1

EXECUTORS: list[Executor] = [
    CallerExecutor(),
    UpstreamExecutor(),
    RequestGenerator(),
    SettingsExecutor(elevation.REQUEST, elevation.carry_out),
    SettingsExecutor(report.REQUEST, promotion.carry_out),
]
OTHER_CONTENTS = [
    OtherContents(run_contents.due, run_contents.empty),
    OtherContents(conversation_contents.due, conversation_contents.empty),
]


@dataclass
class Services:
    """What one process holds open. Only the transports and the commands are given all of it."""

    settings: Settings
    db: Database
    policies: LivePolicy
    upstreams: VettedUpstreams
    driver: Driver
    feed: Feed
    links: Links
    background: Background
    stopping: asyncio.Event
    supervisor: Supervisor
    core: Core
    views: ActionViews
    catalog: Catalog
    resources: Resources
    prompts: Prompts
    tasks: Tasks
    host_settings: HostSettingsStore
    streams: Streams
    memory: Notes
    conversations: Orchestrator
    conversation_follower: Follower
    by_hand: ByHand
    checkpoints: Checkpoints
    policy_file: PolicyFile
    cipher: Cipher
    servers: AddedServers
    accounts: Accounts
    account_dashboard: AccountsDashboard
    account_holds: Holds
    undoing: Undoing
    correcting: Correcting
    agents: AgentEditor
    runs: RunControl
    runner: Runner
    launcher: Launcher
    traces: Traces
    retention: Retention
    metrics: Metrics
    slack: SlackService

    @property
    def policy(self) -> Policy:
        return self.policies.current

    async def follow_accounts(self) -> None:
        await self.upstreams.follow_accounts(await self.accounts.refresh())


def guards(db: Database, reader: Reader, waker: Waker, *more: Guard) -> Guards:
    return Guards(
        StopGuard(),
        LifecycleGuard(),
        UndoGuard(reader),
        CorrectionGuard(),
        GroupGuard(db, reader, waker),
        RunGuard(),  # It comes after the groups, as every transaction locks actions before their run.
        TrustGuard(),
        BudgetGuard(),
        StandingGuard(),
        *more,
    )


def worker_loops(services: Services) -> list[Loop]:
    """Lists what a worker does beside Temporal's tasks, with the consumers of the log."""
    db, seconds = services.db, services.settings.sweep_interval.total_seconds()
    trust = TrustWatcher(db, services.policies)
    consumers = [
        NotificationQueuer(db, services.policies),
        MessageQueuer(db, services.policies),
        Tallier(db),
        Sealer(db),
        trust,
    ]
    return [
        Loop("consuming the log", ConsumerRunner(db, consumers, min(seconds, _CONSUME_SECONDS)).run),
        # These are two loops, so that a Temporal that hangs cannot keep a lapsed claim from showing as `unknown`.
        Loop.every(seconds, services.core.sweep.lapse_claims, "the sweep for lapsed claims"),
        Loop.every(seconds, services.core.sweep.wake_due, "the sweep for waiting actions"),
        Loop.every(seconds, trust.follow_policy, "reviewing promoted agents"),
        Loop("sending notifications", partial(Notifier(db, services.policies, services.links).run, seconds)),
        Loop("writing to Slack", partial(services.slack.run, min(seconds, _RELOAD_SECONDS))),
        *run_loops(db, services.driver, seconds),
        services.retention.loop(),
    ]


def _forget_server(policies: LivePolicy, tx: Session, admin: Caller, name: str) -> None:
    drop_upstream(tx, admin, name, policies.current.version)
    known_tools.forget(tx, name)
    forget_upstream(tx, name)


def open_database(settings: Settings) -> Database:
    if settings.database_url is None:
        raise Invalid("Set SAYSO_DATABASE_URL, such as postgresql://user:password@host/name, or use `sayso up`.")
    return Database(settings.database_url.get_secret_value())


def build(settings: Settings, db: Database, policy: Policy, temporal_address: str | None = None) -> Services:
    """Nothing is started or connected to."""
    max_bytes, background, stopping = settings.max_payload_bytes, Background(), asyncio.Event()
    links, cipher = Links(settings.public_url), Cipher(settings.secret_key)
    accounts = Accounts(db, cipher, links)
    upstreams = VettedUpstreams(settings.config.absolute().parent, max_bytes, db, accounts)
    policies, feed, driver = LivePolicy(policy, upstreams), Feed(db), Driver(settings.task_queue, temporal_address)
    waker = TemporalWaker(db, driver, policies, background, links.to_item)
    in_force = guards(db, Reader(policies, upstreams), waker, AccountGuard(upstreams, links))
    core = Core(settings, db, policies, upstreams, feed, waker, in_force, EXECUTORS, background, stopping)
    checkpoints = Checkpoints(db, driver, in_force)
    waker.before_rerun.append(checkpoints.ended_before)

    workflow_url = partial(driver.page_of, settings.temporal_ui_url)
    views = ActionViews(policies, upstreams, workflow_url)
    own_tools = OwnTools(db, policies, core.submitter, core.recovery, core.waiter, views)
    wrapper = ToolWrapper(db, policies, core.submitter, core.recorder, core.waiter, max_bytes)
    memory = Notes(db, Index(settings.qdrant_url, settings.qdrant_api_key, settings.qdrant_folder), background)
    resources, host_settings = Resources(policies, upstreams), HostSettingsStore(db, core.peers)
    catalog = Catalog(policies, upstreams, resources, wrapper, [own_tools.of, partial(memory_tools, memory)])
    policy_step = PolicyStep(db, core.submitter, core.editor)
    conversations = Orchestrator(
        db,
        policies,
        upstreams,
        memory,
        policy_step,
        TurnWriter(core.admission, core.actions, core.editor),
        waker,
        RedisLink(settings.redis_url),
        settings,
    )
    agents = AgentEditor(db, policies, upstreams, HostingOptions(settings, SCRIPTS), mark_due)
    runs = RunControl(db, core.actions, waker, RunWaker(db, driver), background)
    policy_file = PolicyFile(settings.config, upstreams, max_bytes, transports.check)
    measures = [
        Measure("policy_rejected", "1 while the policy file is bad.", lambda _: policy_file.problem is not None),
        Measure("unsealed_events", "Events not yet in the hash chain.", count_unsealed),
    ]
    return Services(
        settings=settings,
        db=db,
        policies=policies,
        upstreams=upstreams,
        driver=driver,
        feed=feed,
        links=links,
        background=background,
        stopping=stopping,
        supervisor=Supervisor(stopping),
        core=core,
        views=views,
        catalog=catalog,
        resources=resources,
        prompts=Prompts(policies, upstreams),
        tasks=Tasks(db, core.recovery, core.sessions),
        host_settings=host_settings,
        streams=Streams(policies, upstreams, core.peers, host_settings),
        memory=memory,
        conversations=conversations,
        conversation_follower=Follower(db, feed, conversations.events, views, stopping),
        by_hand=ByHand(db, policies, conversations.toolbox, policy_step, core.admission, conversations.events, waker),
        checkpoints=checkpoints,
        policy_file=policy_file,
        cipher=cipher,
        servers=AddedServers(db, cipher, policies, upstreams, upstreams.disable, partial(_forget_server, policies)),
        accounts=accounts,
        account_holds=Holds(db, policies, in_force),
        account_dashboard=AccountsDashboard(db, policies, upstreams, Connecting(db, cipher), settings.server_hosts),
        retention=Retention(db, policies, settings.retention, OTHER_CONTENTS),
        metrics=Metrics(db, feed, upstreams, measures),
        slack=SlackService(db, policies, core.reviews, links, background, settings.slack_api_url),
        correcting=Correcting(db, core.submitter, core.editor, core.recovery, core.sessions),
        undoing=Undoing(db, policies, core.submitter, core.sessions),
        agents=agents,
        runs=runs,
        runner=Runner(db, policies, catalog, core.sessions, runs, settings, SCRIPTS, max_bytes),
        launcher=Launcher(db, catalog, agents, runs),
        traces=Traces(workflow_url),
    )


@asynccontextmanager
async def open_services(settings: Settings, temporal_address: str | None = None) -> AsyncIterator[Services]:
    configure_tracing()
    source = read_policy_file(settings.config)
    policy = parse_policy(source, str(settings.config))
    with closing(open_database(settings)) as db:
        await db.read(require_latest)
        services = build(settings, db, policy, temporal_address)
        await asyncio.to_thread(added.encrypt_stored, db, services.cipher)

        async def reload_policy() -> None:
            if await services.policy_file.reload(services.policies.enforce):
                await services.upstreams.record_new()

        async with AsyncExitStack() as tasks:
            try:
                await services.core.peers.beat()
                await services.follow_accounts()
                await services.policy_file.start(source, policy)
                await services.slack.follow_policy()
                await services.servers.refresh()
                await services.upstreams.record_new()
                await tasks.enter_async_context(services.checkpoints.taking(services.supervisor))
                position = await db.read(log.last_position)
                loops = (
                    Loop.every(_RELOAD_SECONDS, services.servers.refresh, "looking for added servers"),
                    Loop.every(_RELOAD_SECONDS, services.follow_accounts, "following sign-ins to upstreams"),
                    Loop.every(_RELOAD_SECONDS, reload_policy, "reloading the policy"),
                    Loop.every(_RELOAD_SECONDS, services.account_holds.follow_policy, "ending holds for a sign-in"),
                    Loop.every(_RELOAD_SECONDS, services.slack.follow_policy, "following the settings for Slack"),
                    Loop("following the log", partial(services.feed.follow, position)),
                    Loop.every(_RELOAD_SECONDS, services.core.sessions.tend, "looking after agents' sessions"),
                    *services.core.peers.loops(),
                )
                await tasks.enter_async_context(services.supervisor.running(*loops))
                yield services
            finally:
                services.stopping.set()
                await services.background.drain(DRAIN_SECONDS)
                await services.core.sessions.close()
                await services.core.peers.leave()
                await services.upstreams.close()
                await services.memory.index.close()
        services.supervisor.raise_if_failed()
