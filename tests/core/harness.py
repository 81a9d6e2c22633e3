"""The core on a real SQLite file, with a clock and a waker that the test controls."""

import asyncio
import json
from datetime import UTC, datetime, timedelta

from sqlalchemy import event, select

from sayso.app import EXECUTORS
from sayso.base.background import Background
from sayso.base.settings import Settings
from sayso.core.caller import Role
from sayso.core.events import log
from sayso.core.events.feed import Feed
from sayso.core.identity.tokens import authenticate, create_token
from sayso.core.policies import LivePolicy
from sayso.core.precheck import Reader
from sayso.core.proposal import Proposal
from sayso.core.repository import load
from sayso.core.review import Change
from sayso.core.services import Core
from sayso.core.tables import Action
from sayso.core.temporal.contract import Timer
from sayso.core.trail.showing import reads_view
from sayso.gateway.tools import ToolRequest
from sayso.gateway.wrap import ToolWrapper
from sayso.upstreams.pool import Upstreams
from tests.support.policy import parsed

SURE, UNSURE = 0.99, 0.5
"""The confidences with which a call runs at once, and waits for a person."""
LEASE, TIMEOUT, GRACE = timedelta(seconds=10), timedelta(seconds=30), timedelta(seconds=5)
LIFETIME = timedelta(days=1)

_PRE_CHECK = {"tool": "get_record", "arguments": {"id": "args.id"}, "watch": "written"}
_USUAL = {"timeout": "30s", "expires_after": "1d", "retry": {"maximum_attempts": 3, "initial_interval": "1m"}}
_ACTIONS = {
    "NOTE": {"tool": "ledger.add_note", "tier": 1},
    "REFUND": {"tool": "ledger.refund", "tier": 2, "rules": [{"when": "args.amount > 5000", "then": "deny"}]},
    "UPDATE": {"tool": "ledger.update_record", "tier": 2, "pre_check": _PRE_CHECK},
    "TAG": {"tool": "ledger.tag_record", "tier": 2},
}


def refund(confidence=UNSURE, order="A-1", amount=40, **more):
    return Proposal(action_type="REFUND", arguments={"order": order, "amount": amount}, confidence=confidence, **more)


def update(status, confidence=UNSURE, id="c1", **more):
    return Proposal(action_type="UPDATE", arguments={"id": id, "status": status}, confidence=confidence, **more)


def tag(name, confidence=UNSURE, id="c1", **more):
    """Its type has no pre-check."""
    return Proposal(action_type="TAG", arguments={"id": id, "tag": name}, confidence=confidence, **more)


class Clock:
    """It stands in for `datetime` in `sayso.base.clock`. Each reading adds a millisecond, so no two are equal."""

    def __init__(self):
        self._at = datetime(2030, 1, 1, tzinfo=UTC)

    def now(self, _zone=UTC):
        self._at += timedelta(milliseconds=1)
        return self._at

    def move(self, by):
        self._at += by


class RecordingWaker:
    def __init__(self):
        self.started, self.woken = [], []

    async def wake(self, action):
        self.wake_soon(action)
        return True

    def wake_soon(self, action):
        if action.deferred:
            self.woken.append(action.id)

    async def start(self, actions):
        self.started += [action.id for action in actions if action.deferred]


class Harness:
    def __init__(self, db, folder, clock, make_guards):
        self.db, self.clock, self.waker, self.background = db, clock, RecordingWaker(), Background()
        self.statements = []
        """Everything that SQLite has run."""
        event.listen(db.engine, "connect", lambda driver, _: driver.set_trace_callback(self.statements.append))

        settings = Settings(lease=LEASE, grace=GRACE, max_waiting=5)
        self.feed, upstreams = Feed(db), Upstreams(folder, settings.max_payload_bytes)
        self._policies, self._upstreams = LivePolicy(_policy(), upstreams), upstreams
        self.use_policy()
        guards = make_guards(db, Reader(self._policies, upstreams), self.waker)
        self._parts = settings, db, self._policies, upstreams, self.feed, self.waker, guards, EXECUTORS, self.background
        self.core = self.another_process()
        self.steps, self.recovery = self.core.steps, self.core.recovery
        self.agent, self.reviewer = self.sign_in("agent", Role.AGENT), self.sign_in("ada", Role.REVIEWER)

    def another_process(self):
        """A core of its own, which meets the first one's locks only in the database."""
        return Core(*self._parts, asyncio.Event())

    def sign_in(self, name, role):
        secret, _ = self.db.write_now(create_token, tenant="default", name=name, role=role)
        return self.db.read_now(authenticate, secret)

    def use_policy(self, **changes):
        self._policies.enforce(_policy(**changes))

    @property
    def policy(self):
        return self._policies.current

    async def read(self, tool, agent=None, core=None, **arguments):
        """Reads as an agent does on /mcp."""
        core, agent = core or self.core, agent or self.agent
        wrapper = ToolWrapper(self.db, self._policies, core.submitter, core.recorder, core.waiter, 10**7)
        found = await self._upstreams.find(agent.tenant, tool, agent.origin, agent.grant)
        return await wrapper.call(agent, found, ToolRequest(arguments, asyncio.Event()))

    def reads_of(self, action):
        return self.db.read_now(reads_view, self.policy, self.reviewer, self.row(action))

    async def propose(self, proposal, gone=None, agent=None):
        [admitted] = await self.core.submitter.propose(agent or self.agent, [proposal], gone or asyncio.Event())
        return admitted.action

    async def decide(self, action, status, person=None, **more):
        change = Change(status=status, **{"revision": self.row(action).revision} | more)
        return await self.core.reviews.decide(person or self.reviewer, action.id, change)

    async def approved(self, proposal):
        return await self.decide(await self.propose(proposal), "approved")

    async def execute(self, action):
        """Take the workflow's step that checks and sends, and return the row."""
        await self.steps.execute(action.id)
        return self.row(action)

    async def fire_timer(self, action):
        """Move on to the workflow's next timer and take its step. Returns which timer it was."""
        snapshot = await self.steps.read(action.id)
        self.clock.move(datetime.fromtimestamp(snapshot.due_at, UTC) - self.clock.now())
        step = {
            Timer.REMINDER: self.steps.remind,
            Timer.ESCALATION: self.steps.escalate,
            Timer.EXPIRY: self.steps.expire,
            Timer.VERIFICATION: self.steps.verify,
            Timer.NEXT_ATTEMPT: self.steps.execute,
        }[snapshot.timer]
        await step(action.id)
        return snapshot.timer

    async def lapse_claims(self):
        self.clock.move(LEASE)
        await self.core.sweep.lapse_claims()

    async def finish_background_work(self):
        await self.background.drain(60)

    def row(self, action):
        return self.db.read_now(load, action.id)

    def newest(self):
        return self.db.read_now(lambda tx: tx.scalar(select(Action).order_by(Action.seq.desc()).limit(1)))

    def state(self, action):
        return self.row(action).execution_status

    def events(self, action):
        return [event.type for event in self.db.read_now(log.of_action, action.id)]


def _policy(url="http://127.0.0.1:1/mcp", budgets=None, trail=True, **types):
    """Each keyword is an action type, whose keys are laid over its usual ones. Nothing connects to the address."""
    actions = {name: _USUAL | spec | types.get(name, {}) for name, spec in _ACTIONS.items()}
    upstreams = {"ledger": {"url": url, "trail": trail}}
    return parsed(json.dumps({"upstreams": upstreams, "actions": actions, "budgets": budgets}))
