import gc
import logging
from contextlib import ExitStack, closing
from unittest.mock import patch
from zlib import crc32

import pytest
from hypothesis import HealthCheck, settings

from cli.temporal_server import _TUNING
from tests.support.ledger import Ledger
from tests.support.model import ScriptedModel
from tests.support.node import Node
from tests.support.services import Postgres, temporal_server
from tests.support.stack import Sayso, running_stack

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


_ON_ONE_WORKER = {
    "browser": "browser",
    "acceptance": "commands",
    "production": "production",
    "agents": "models",
    "examples": "models",
    "contract": "contract",
    "deploy": "deploy",
}
"""Folders whose tests share something that is slow to start or to import, or take minutes. Groups are begun first."""


def pytest_itemcollected(item):
    if group := _ON_ONE_WORKER.get(item.path.parent.name):
        if group == "browser":  # On one worker, these would still be running when the others had finished.
            group += str(crc32(item.path.name.encode()) % 2)
        item.add_marker(pytest.mark.xdist_group(group))


def pytest_configure():
    gc.set_threshold(10_000)


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks through every library that the tests import


@pytest.fixture(autouse=True, scope="module")
def _short_collections():
    """What earlier modules left is not walked again. Temporal takes a pause of two seconds for a deadlock."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _logs_as_they_were():
    """A command that is called in this process sets up its logs, or turns them off, for every later test."""
    yield
    logging.disable(logging.NOTSET)
    logging.root.handlers[:] = [one for one in logging.root.handlers if type(one) is not logging.StreamHandler]


@pytest.fixture(scope="session")
def temporal(tmp_path_factory):
    """No test cuts the power, so it does not wait for the disk."""
    tuning = [word.replace("synchronous=FULL", "synchronous=OFF") for word in _TUNING]
    with ExitStack() as running:
        with patch("cli.temporal_server._TUNING", tuning):
            server = running.enter_context(temporal_server(tmp_path_factory.mktemp("temporal")))
        yield server


@pytest.fixture(scope="session")
def postgres():
    """No test cuts the power, and a sync would wait for whatever other tests write to the disk."""
    with Postgres(fsync=False) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def node():
    return Node()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """Makes an empty database and returns its URL. Every test that needs it runs on both stores."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('store') / 'sayso.db'}"


@pytest.fixture(scope="session")
def stack(new_database, temporal, tmp_path_factory):
    with running_stack(new_database(), temporal, tmp_path_factory.mktemp("stack")) as running:
        yield running


@pytest.fixture
def ledger():
    started = Ledger().start()
    yield started
    started.stop(wait=False)


@pytest.fixture
def other_ledger():
    started = Ledger().start()
    yield started
    started.stop()


@pytest.fixture
def sayso(stack, ledger):
    with closing(Sayso(stack, ledger)) as tenant:
        yield tenant


@pytest.fixture
def agent(sayso):
    return sayso.agent()


@pytest.fixture
def reviewer(sayso):
    return sayso.reviewer()


@pytest.fixture
def admin(sayso):
    return sayso.reviewer("admin", "admin")


@pytest.fixture
def model(monkeypatch):
    with ScriptedModel() as scripted:
        for name, value in scripted.env.items():
            monkeypatch.setenv(name, value)
        yield scripted
