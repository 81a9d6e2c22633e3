import pytest

from tests.conversations.service import KEY, running_service


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_KEY", KEY)
    with running_service(tmp_path) as running:
        yield running
