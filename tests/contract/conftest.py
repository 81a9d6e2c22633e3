import pytest

from tests.support.model import MODEL
from tests.support.stack import running_stack


@pytest.fixture(scope="session")
def one_stack(postgres, temporal, tmp_path_factory):
    """For suites that are too slow to run on both stores. PostgreSQL is the one that refuses more."""
    confined = {"server_hosts": frozenset(), "models": {MODEL}, "rate_limit": "1000/second"}
    with running_stack(postgres.new_database(), temporal, tmp_path_factory.mktemp("contract"), **confined) as running:
        yield running
