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
