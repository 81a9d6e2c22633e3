import pytest

from tests.browser.dashboard import Dashboard, chromium
from tests.support.stack import running_stack


@pytest.fixture(scope="session")
def stack(temporal, tmp_path_factory):
    """On one store only: the browser cannot tell them apart."""
    folder = tmp_path_factory.mktemp("dashboard")
    with running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as running:
        yield running


# Playwright keeps an event loop running in this thread, so it must stop before any other kind of test starts.
@pytest.fixture(scope="module")
def browser(stack):
    with chromium() as launched:
        yield launched


@pytest.fixture
def window(browser, sayso):
    """Opens windows that share no cookies. A fault in any of them fails the test."""
    opened = []

    def open_window(url=sayso.url, **options):
        opened.append(Dashboard(browser, url, **options))
        return opened[-1]

    yield open_window
    for one in opened:
        one.context.close()
    faults = [fault for one in opened for fault in one.faults]
    assert not faults, "\n".join(faults)


@pytest.fixture
def ui(window, reviewer):
    return window().sign_in(reviewer.token)
