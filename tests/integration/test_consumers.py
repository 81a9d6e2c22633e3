import asyncio
from contextlib import closing

import pytest
from sqlalchemy import select

from sayso.base.background import running
from sayso.core.caller import Role
from sayso.core.events import log
from sayso.core.events.consumers import Consumer, ConsumerRunner, TransactionalConsumer, catch_up
from sayso.core.identity.tokens import create_token
from sayso.core.repository import lock
from sayso.core.tables import Event
from sayso.db.database import Database
from sayso.db.schema import migrate
from tests.support.rows import queue

pytestmark = pytest.mark.anyio


@pytest.fixture
def db(new_database):
    """It has a log of more than one page."""

    def fill(tx, id):
        action = lock(tx, id)
        for _ in range(log.PAGE + 5):
            log.append(tx, action, log.COMMENTED)

    with closing(Database(new_database())) as opened:
        opened.write_now(migrate)
        opened.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
        opened.write_now(fill, opened.write_now(queue))
        yield opened


def all_positions(db):
    return db.read_now(lambda tx: list(tx.scalars(select(Event.position).order_by(Event.position))))


class Collector(Consumer):
    name = "a test"

    def __init__(self, before=None):
        self.pages, self.before, self.finished = [], before, asyncio.Event()

    def offset(self, tx):
        return self.pages[-1][-1].position if self.pages else 0

    async def consume(self, after, events):
        if self.before:
            await self.before()
        self.pages.append(events)
        if len(events) < log.PAGE:
            self.finished.set()


async def test_consumers_share_pages_and_one_that_hangs_or_fails_holds_up_no_other(db):
    mended = asyncio.Event()

    async def fail():
        if not mended.is_set():
            raise KeyError

    consumers = first, second, hanging, failing = Collector(), Collector(), Collector(mended.wait), Collector(fail)
    async with running(ConsumerRunner(db, consumers, 0.01).run()):
        await first.finished.wait()
        await second.finished.wait()
        assert first.pages[0] is second.pages[0]
        assert hanging.pages == failing.pages == []
        mended.set()
        await hanging.finished.wait()
        await failing.finished.wait()
    for consumer in consumers:
        assert [event.position for page in consumer.pages for event in page] == all_positions(db)


async def test_each_event_is_applied_once_though_workers_race_and_one_fails(db):
    applied, faults = [], [KeyError()]

    class Counter(TransactionalConsumer):
        name = "tallies"

        def apply(self, tx, events):
            if faults:
                raise faults.pop()
            applied.extend(event.position for event in events)

    with pytest.raises(KeyError):
        await catch_up(db, Counter(db))
    await asyncio.gather(*(catch_up(db, Counter(db)) for _ in range(3)))
    assert applied == all_positions(db)
