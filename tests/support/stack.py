"""The real API and worker on a thread of the test's process, where a test can also reach inside."""

import asyncio
from contextlib import ExitStack, asynccontextmanager, contextmanager
from uuid import uuid4

from anyio.from_thread import start_blocking_portal
from sqlalchemy import delete, update

from cli.parts import api_running, worker_running
from cli.serving import listen, url_of
from sayso.app import open_services
from sayso.base.clock import now
from sayso.base.settings import Settings
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from sayso.core.tables import Action, Read, Token
from sayso.features.vetting.tables import AcceptedTools, ToolListing
from tests.support.databases import migrated
from tests.support.people import Agent, Reviewer
from tests.support.policy import parsed, policy_text


class Tenant:
    """Makes the users of one tenant, and closes their connections."""

    def __init__(self, db, url, name=None):
        self.db, self.url, self.tenant = db, url, name or f"t{uuid4().hex[:12]}"
        self.cleanup = ExitStack()

    def token(self, name, role, playbook=None, tenant=None, **more):
        given = {"tenant": tenant or self.tenant, "name": name, "role": Role(role), "playbook": playbook}
        return self.db.write_now(create_token, **given, **more)[0]

    def agent(self, name="agent", playbook=None, tenant=None):
        return self.cleanup.enter_context(Agent(self.url, self.token(name, "agent", playbook, tenant)))

    def reviewer(self, name="reviewer", role="reviewer", tenant=None):
        return self.cleanup.enter_context(Reviewer(self.url, self.token(name, role, tenant=tenant)))


class Sayso(Tenant):
    """One test's tenant on a running stack, in front of that test's ledger."""

    def __init__(self, stack, ledger):
        self.portal, self.services, url = stack
        super().__init__(self.services.db, url)
        self.ledger = ledger
        self.use_policy()

    def use_policy(self, **changes):
        """Put the usual policy in force, with the changes that `policy_text` takes."""
        # With an address of its own, the tenant does not wait for turns that an earlier test left held.
        address = changes.get("upstreams", {}).get("ledger", {}).get("url", self.ledger.url)
        changes.setdefault("tenants", {self.tenant: {"upstreams": {"ledger": {"url": address}}}})
        self.portal.call(self.services.policies.enforce, parsed(policy_text(self.ledger.url, **changes)))

    def run(self, coroutine):
        """Await something on the stack's own event loop."""
        return self.portal.call(asyncio.wait_for, coroutine, 60)

    def alter(self, action_id, **columns):
        """Change a row behind Sayso's back, to move time on."""
        self.db.write_now(lambda tx: tx.execute(update(Action).filter_by(id=action_id).values(**columns)))

    def workflow(self, action_id):
        return self.run(self.services.driver.client()).get_workflow_handle(f"action-{action_id}")

    def close(self):
        # With every token revoked, nothing that this test left waiting can reach the next test's ledger.
        self.db.write_now(lambda tx: tx.execute(update(Token).filter_by(revoked_at=None).values(revoked_at=now())))
        # The next test's servers have the same names, and are other servers.
        self.db.write_now(lambda tx: [tx.execute(delete(table)) for table in (ToolListing, AcceptedTools)])
        # What one tenant may read can be the next test's secret, which it then looks for in the whole database.
        self.portal.call(self.services.core.recorder.flush)
        self.db.write_now(lambda tx: tx.execute(delete(Read)))
        self.cleanup.close()


@contextmanager
def running_stack(database_url, temporal, folder, policy="upstreams: {}", **settings):
    migrated(database_url)
    (config := folder / "sayso.yaml").write_text(policy)
    usual = {"task_queue": uuid4().hex, "temporal_ui_url": temporal.ui_url, "grace": "200ms", "secret_key": "7e" * 32}
    usual["planner_model"] = "none"

    @asynccontextmanager
    async def serve(listener):
        given = Settings(config=config, database_url=database_url, **usual | settings)
        async with (
            open_services(given, temporal.address) as services,
            worker_running(services),
            api_running(services, listener),
        ):
            services.links.own_url = url_of(listener)
            yield services

    with (
        listen("127.0.0.1", 0) as listener,
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(serve(listener)) as services,
    ):
        yield portal, services, url_of(listener)
