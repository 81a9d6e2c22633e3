import pytest

from tests.core.conftest import anyio_backend, clock, ledger, make_guards, no_real_waits  # noqa: F401
from tests.core.conftest import sayso as core  # noqa: F401
from tests.slack.desk import Desk
from tests.slack.stand_in import ENVIRONMENT, StandIn


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    """The library takes a proxy from the environment even for loopback."""
    for name in ("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
async def slack(clock):  # noqa: F811
    async with StandIn(lambda: clock.now().timestamp()).running() as stand_in:
        yield stand_in
    assert not stand_in.too_fast


@pytest.fixture
def desk(core, slack):  # noqa: F811
    return Desk(core, slack)
