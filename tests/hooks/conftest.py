import pytest

from tests.hooks.hook import Hook
from tests.hosts.story import make_project


@pytest.fixture
def home(tmp_path):
    make_project(tmp_path / "project")
    return tmp_path.resolve()


@pytest.fixture
def hook_for(agent, home):
    return lambda host: Hook(host, home, agent.url, agent.token)


@pytest.fixture
def claude(hook_for):
    return hook_for("claude-code")
