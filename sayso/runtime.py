"""What one API or worker process holds open."""

import asyncio
from dataclasses import dataclass

from sayso.apps.conversations.following import Follower
from sayso.apps.conversations.orchestrator import Orchestrator
from sayso.apps.memory.notes import Notes
from sayso.apps.runs.advance import Runner
from sayso.apps.runs.control import RunControl
from sayso.apps.runs.launch import Launcher
from sayso.apps.runs.traces import Traces
from sayso.base.background import Background, Supervisor
from sayso.base.cipher import Cipher
from sayso.base.links import Links
from sayso.base.settings import Settings
from sayso.core.events.feed import Feed
from sayso.core.policies import LivePolicy
from sayso.core.services import Core
from sayso.core.temporal.driver import Driver
from sayso.core.views import ActionViews
from sayso.db.database import Database
from sayso.features.agents.changes import AgentEditor
from sayso.features.audit.retention import Retention
from sayso.features.restores.checkpoints import Checkpoints
from sayso.features.servers.following import AddedServers
from sayso.features.statistics.metrics import Metrics
from sayso.features.undo.proposing import Undoing
from sayso.features.vetting.policy_file import PolicyFile
from sayso.features.vetting.upstreams import VettedUpstreams
from sayso.gateway.catalog import Catalog
from sayso.policy.model import Policy


@dataclass
class Runtime:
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
    memory: Notes
    conversations: Orchestrator
    conversation_follower: Follower
    checkpoints: Checkpoints
    policy_file: PolicyFile
    cipher: Cipher
    servers: AddedServers
    undoing: Undoing
    agents: AgentEditor
    runs: RunControl
    runner: Runner
    launcher: Launcher
    traces: Traces
    retention: Retention
    metrics: Metrics

    @property
    def policy(self) -> Policy:
        return self.policies.current
