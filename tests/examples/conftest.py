import pytest


@pytest.fixture
def env(agent, monkeypatch):
    """The two variables that every example reads. They are set for this process too."""
    given = {"SAYSO_URL": agent.url, "SAYSO_TOKEN": agent.token}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    return given
