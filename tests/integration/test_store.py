import asyncio
import threading
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import text

import sayso
from sayso.base.errors import Invalid, Unavailable
from sayso.core.caller import Role
from sayso.core.events import log
from sayso.core.events.feed import Feed
from sayso.core.identity.tokens import create_token
from sayso.core.repository import lock
from sayso.db import schema
from sayso.db.database import Database
from tests.support.rows import queue


@pytest.fixture
def db(new_database):
    with closing(Database(new_database())) as opened:
        yield opened


def test_the_migrations_build_exactly_the_declared_tables(db):
    for module in Path(sayso.__file__).parent.rglob("tables.py"):
        import_module(".".join(module.relative_to(Path(sayso.__file__).parents[1]).with_suffix("").parts))
    db.write_now(schema.migrate)
    db.write_now(schema.require_latest)
    db.write_now(lambda tx: command.check(schema.alembic_config(tx)))


def test_a_database_of_another_format_is_refused_with_the_fix(db):
    with pytest.raises(Invalid, match=r"is empty.*sayso migrate"):
        db.write_now(schema.require_latest)
    db.write_now(schema.migrate)
    db.write_now(lambda tx: tx.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(Invalid, match="newer version"):
        db.write_now(schema.migrate)


def test_a_database_that_is_down_is_reported_without_its_password(tmp_path):
    with (
        closing(Database(f"postgresql://user:hunter2@/name?host={tmp_path}")) as db,
        pytest.raises(Unavailable) as caught,
    ):
        db.write_now(schema.migrate)
    assert "hunter2" not in str(caught.value)


def test_the_reader_misses_no_event_that_commits_after_a_later_one(postgres):
    with closing(Database(postgres.new_database())) as db:
        db.write_now(schema.migrate)
        db.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
        slow, quick = db.write_now(queue), db.write_now(queue)
        inserted, may_commit = threading.Event(), threading.Event()

        def append(tx, id):
            log.append(tx, lock(tx, id), "noted")
            if id == slow:
                inserted.set()
                may_commit.wait(30)

        async def read_around_the_slow_commit():
            feed = Feed(db)
            assert len(await feed.read_after(0)) == 2, "each action begins with an event"
            committing = asyncio.create_task(db.write(append, slow))
            await asyncio.to_thread(inserted.wait, 30)
            await db.write(append, quick)
            [first] = await feed.read_after(2)
            may_commit.set()
            await committing
            [second] = await feed.read_after(first.position)
            return first, second

        first, second = asyncio.run(read_around_the_slow_commit())
    assert (first.action_id, second.action_id) == (quick, slow)
    assert second.id < first.id
