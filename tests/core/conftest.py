from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from sayso import app
from sayso.base.background import running
from sayso.db.database import Database
from tests.core.harness import Clock, Harness
from tests.core.upstream import Ledger, LedgerConnection
from tests.support.databases import migrated


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def no_real_waits(monkeypatch):
    monkeypatch.setattr("sayso.core.trail.rereads.CLOCK_TICK_SECONDS", 0)
    monkeypatch.setattr("sayso.core.trail.recorder._WRITTEN_WITHIN", timedelta())
    monkeypatch.setattr("sayso.core.trail.guarding._PAUSE_SECONDS", 0.001)


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr("sayso.base.clock.datetime", clock := Clock())
    return clock


@pytest.fixture
def ledger(monkeypatch):
    monkeypatch.setattr("sayso.upstreams.pool.connection_to", partial(LedgerConnection, ledger := Ledger()))
    return ledger


@pytest.fixture
def make_guards():
    return app.guards


@pytest.fixture
async def sayso(tmp_path, clock, ledger, make_guards):
    with closing(Database(migrated(f"sqlite:///{tmp_path}/sayso.db"))) as db:
        harness = Harness(db, tmp_path, clock, make_guards)
        async with running(harness.feed.follow(0)):
            yield harness
            ledger.release_all()
            await harness.background.drain(0)
