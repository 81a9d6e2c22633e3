from contextlib import ExitStack, closing

import pytest

from tests.support.stack import Sayso, running_stack


@pytest.fixture
def deploy(temporal, ledger, tmp_path):
    """Starts a stack of the test's own, with these settings, and returns its one tenant."""
    with ExitStack() as cleanup:

        def start(database_url=None, server=temporal, **settings):
            url = database_url or f"sqlite:///{tmp_path / 'sayso.db'}"
            stack = cleanup.enter_context(running_stack(url, server, tmp_path, **settings))
            return cleanup.enter_context(closing(Sayso(stack, ledger)))

        yield start


@pytest.fixture(scope="module")
def stack(temporal, tmp_path_factory):
    """On SQLite alone. The tests here in which the store matters ask for `new_database`."""
    folder = tmp_path_factory.mktemp("stack")
    with running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as running:
        yield running
