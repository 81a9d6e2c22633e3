import pytest

from tests.trust.desk import Desk


@pytest.fixture
def desk(sayso, agent, reviewer, monkeypatch):
    return Desk(sayso, agent, reviewer, monkeypatch)
