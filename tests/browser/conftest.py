from contextlib import ExitStack
from functools import cache
from importlib import import_module

import pytest

from tests.browser.dashboard import Dashboard, chromium
from tests.support.stack import running_stack

_running = ExitStack()


@pytest.fixture(scope="session")
def stack(temporal, tmp_path_factory):
    """On one store only: the browser cannot tell them apart."""
    folder = tmp_path_factory.mktemp("dashboard")
    with running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as running:
        yield running


@cache
def _shared_browser():
    _running.callback(_shared_browser.cache_clear)
    return _running.enter_context(chromium())


@pytest.fixture
def browser(stack):
    return _shared_browser()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright keeps an event loop running in this thread, so it must stop before any other kind of test starts."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != item.path.parent:
            _running.close()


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
def model(model):
    # The worker loads the provider's client in its first run, which on a busy machine outlasts a wait on the page.
    import_module("pydantic_ai.models.anthropic")
    return model


@pytest.fixture
def ui(window, reviewer):
    return window().sign_in(reviewer.token)
