import asyncio
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select

from sayso.base.clock import now
from sayso.core.caller import Role
from sayso.core.identity.tokens import create_token
from sayso.core.outbox import Outbox
from sayso.core.repository import update_where
from sayso.core.tables import Action
from sayso.db.database import Database
from sayso.db.schema import migrate
from tests.support.rows import queue


def postpone(tx, ids, by=timedelta(hours=1)):
    update_where(tx, {"sweep_at": now() + by}, Action.id.in_(ids))
    return ids


OUTBOX = Outbox(select(Action.id), Action.sweep_at, postpone, batch=2)


@pytest.mark.anyio
async def test_a_due_row_goes_to_one_worker_and_a_batch_that_fails_ends_the_draining(new_database):
    with closing(Database(new_database())) as db:
        db.write_now(migrate)
        db.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
        later, *due = (db.write_now(queue) for _ in range(10))
        db.write_now(postpone, [later])
        db.write_now(postpone, due, -timedelta(hours=1))
        taken, succeeds = [], False

        async def act(id):
            taken.append(id)
            return succeeds

        await OUTBOX.drain(db, act)
        assert len(taken) == 2
        succeeds = True
        await asyncio.gather(*(OUTBOX.drain(db, act) for _ in range(3)))
        assert sorted(taken) == sorted(due)
