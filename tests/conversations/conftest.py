import pytest

from tests.conversations.service import KEY, running_service
from tests.conversations.talking import Talk


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setenv("SAYSO_PLANNER_MODEL", "none")


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    with running_service(tmp_path) as running:
        yield running


@pytest.fixture
def shop(sayso, service):
    """Puts in force a policy under which an agent's own calls would run at once."""

    def use_policy(mode="generate", **types):
        usual = {"TASK": {"tool": "shop.createTask", "tier": 1}, "BUDGET": {"tool": "shop.setBudget", "tier": 1}}
        changed = {name: usual.get(name, {}) | types.get(name, {}) for name in usual | types}
        sayso.use_policy(upstreams={"shop": service.upstream(mode=mode)}, **changed)

    use_policy()
    return use_policy


@pytest.fixture
def talk(shop, agent):
    return Talk(agent)
