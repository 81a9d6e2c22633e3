from contextlib import ExitStack, closing
from uuid import uuid4

import pytest

from tests.support.stack import Sayso, Tenant, running_stack


@pytest.fixture
def deploy(temporal, ledger, tmp_path):
    """Starts a stack of the test's own, with these settings, and returns its one tenant."""
    with ExitStack() as cleanup:

        def start(database_url=None, server=temporal, **settings):
            url = database_url or f"sqlite:///{tmp_path / 'sayso.db'}"
            stack = cleanup.enter_context(running_stack(url, server, tmp_path, **settings))
            return cleanup.enter_context(closing(Sayso(stack, ledger)))

        yield start


@pytest.fixture
def start(temporal, tmp_path):
    """Starts a stack on a policy file, as `sayso up` would. Its tenant can `stop` it, and another can be started."""
    queue = uuid4().hex
    with ExitStack() as cleanup:

        def start(policy, database_url=None, tenant=None, **settings):
            own = cleanup.enter_context(ExitStack())
            url = database_url or f"sqlite:///{tmp_path / 'sayso.db'}"
            settings.setdefault("task_queue", queue)
            portal, services, address = own.enter_context(running_stack(url, temporal, tmp_path, policy, **settings))
            users = Tenant(services.db, address, tenant)
            own.enter_context(users.cleanup)
            users.services, users.stop, users.call = services, own.close, portal.call
            return users

        yield start


@pytest.fixture(scope="module")
def stack(temporal, tmp_path_factory):
    """On SQLite alone. The tests here in which the store matters ask for `new_database`."""
    folder = tmp_path_factory.mktemp("stack")
    with running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as running:
        yield running
