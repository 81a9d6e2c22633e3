"""One test's own deployment: a database, a task queue, a ledger, and the processes that it starts."""

import asyncio
import signal
from contextlib import ExitStack, closing, suppress
from uuid import uuid4

import httpx2
import psutil
from temporalio.client import Client
from temporalio.service import RPCError

from sayso.core.temporal.contract import STATE
from sayso.db.database import Database
from tests.faults.tripwires import TRIPPED
from tests.support.databases import migrated
from tests.support.ledger import Ledger
from tests.support.people import body
from tests.support.policy import policy_text
from tests.support.processes import Forked
from tests.support.services import temporal_server
from tests.support.stack import Tenant
from tests.support.waiting import eventually

CHANGE = {"id": "loan", "closing": "June"}
REFUND = {"order": "A", "amount": 50}


class Part(Forked):
    """An API or a worker."""

    def send(self, number):
        self.popen.send_signal(number)

    def wait_until_ended(self):
        return self.popen.wait(90)

    def wait_until_killed(self):
        self.wait_for(TRIPPED)
        assert self.wait_until_ended() == -signal.SIGKILL

    def wait_until_paused(self):
        self.wait_for(TRIPPED)
        eventually(lambda: psutil.Process(self.popen.pid).status() == psutil.STATUS_STOPPED)

    def finish(self):
        """Stop it in good order, so that whatever it was still going to send has been sent."""
        assert self.terminate() == 0, self.output


class Site(ExitStack):
    def __init__(self, folder, postgres_url, temporal):
        super().__init__()
        self.folder, self.temporal, self.parts = folder, temporal, []
        self._database_url, self._queue, self._db = postgres_url, uuid4().hex, None
        self.env = {}
        self.ledger = Ledger().start()
        self.callback(self.ledger.stop)
        self.ledger.records["loan"] = {"id": "loan", "closing": "May"}
        self.use_policy()

    def use_policy(self, **changes):
        """For the processes that start after this."""
        (self.folder / "sayso.yaml").write_text(policy_text(self.ledger.url, **changes))

    def use_sqlite(self):
        self._database_url = migrated(f"sqlite:///{self.folder / 'sayso.db'}")

    def use_own_temporal(self):
        self.temporal = self.enter_context(temporal_server(self.folder))

    def kill_temporal(self):
        self.temporal.process.kill()
        self.temporal.process.wait()

    def restart_temporal(self):
        asyncio.run(self.temporal.start())

    def api(self, tripwire=None):
        """A new API, with the site's one agent and one reviewer connected to it."""
        api = self._launch(["api", "--port", "0"], tripwire)
        api.url = api.wait_for(r"listening on (http://[\d.:]+)\s")[1]
        people = Tenant(self._db, api.url, "default")
        self.enter_context(people.cleanup)
        api.agent, api.reviewer = people.agent(), people.reviewer()
        return api

    def worker(self, tripwire=None):
        return self._launch(["worker"], tripwire)

    def writes(self):
        """The arguments of each write that reached the upstream, whatever came of it there."""
        return [given for name, given in self.ledger.calls if not self.ledger.tools[name].annotations.read_only_hint]

    def wait_until_caught_up(self, api, id, state):
        """The action is in this state, and its workflow, if any, has seen that and has no attempt left to make."""
        action = api.agent.until(id, state)

        async def watch():
            workflow = (await Client.connect(self.temporal.address)).get_workflow_handle(action["workflowId"])
            while True:
                with suppress(RPCError):  # it may be yet to start
                    run = await workflow.describe()
                    if run.typed_search_attributes.get(STATE) == state and not run.raw_description.pending_activities:
                        return
                await asyncio.sleep(0.2)

        if action["workflowId"]:
            asyncio.run(asyncio.wait_for(watch(), 90))
        assert api.agent.action(id)["executionStatus"] == state

    def _launch(self, arguments, tripwire):
        if self._db is None:
            self._db = self.enter_context(closing(Database(self._database_url)))
        env = {
            "SAYSO_CONFIG": str(self.folder / "sayso.yaml"),
            "SAYSO_DATABASE_URL": self._database_url,
            "SAYSO_TASK_QUEUE": self._queue,
            "SAYSO_LEASE": "6s",  # shorter than Temporal takes to notice a dead worker, and too long to lose by chance
            "SAYSO_GRACE": "500ms",
            "TEMPORAL_ADDRESS": self.temporal.address,
        }
        part = Part(
            arguments, self.folder / f"{len(self.parts)}-{arguments[0]}.log", env=env | self.env, patch=tripwire
        )
        self.callback(part.kill)
        self.parts.append(part)
        return part


def approve(api, id):
    """Without waiting for the outcome."""
    return body(api.reviewer.decide(id, wait=0, status="approved"), 200, 202)


def only_action(api):
    [action] = body(api.reviewer.get("/v1/actions"))["items"]
    return action


def unheard(request, *arguments, **named):
    """Make a request of an API that dies before or just after it answers."""
    with suppress(httpx2.TransportError):
        request(*arguments, **named)
