"""A database that any earlier version wrote is migrated, and loses nothing."""

import json
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import create_engine, text
from sqlalchemy.orm import Session

from sayso.core.repository import load
from sayso.db.schema import migrate
from sayso.features.audit.chain import Head
from sayso.features.audit.sealing import seal
from sayso.features.audit.verify import verify
from sayso.features.statistics.tallies import counts
from tests.support.people import Agent, Reviewer, body, refusal
from tests.support.stack import Sayso, running_stack
from tests.upgrades.recordings import DATABASES, FORMATS, RECORDED_FORMATS, STORES, restore, store_of
from tests.upgrades.stories import POLICY, RECORD, WAITING


def as_far_as_recorded(now, then):
    """`now`, without the fields that later versions added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as_recorded(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as_recorded, now, then))
    return now


@pytest.mark.parametrize("format", [FORMATS[0], FORMATS[-1]])
def test_the_oldest_and_newest_formats_are_recorded_so_that_every_migration_meets_data(format):
    assert {path.stem for path in (DATABASES / format).glob("*.sql")} == set(STORES)


@pytest.mark.parametrize("format", RECORDED_FORMATS)
def test_a_stored_database_is_migrated_read_back_whole_and_carried_on(format, new_database, temporal, ledger, tmp_path):
    url = new_database()
    stored = DATABASES / format / store_of(url)
    restore(url, stored.with_suffix(".sql").read_text(encoding="utf-8"))
    then = json.loads(stored.with_suffix(".json").read_text())
    tokens, waiting = then["tokens"], then["actions"]["waiting"]
    ledger.records[RECORD["id"]] = dict(RECORD)

    with (
        running_stack(url, temporal, tmp_path, temporal_ui_url=None) as stack,
        closing(Sayso(stack, ledger)) as sayso,
        Agent(sayso.url, tokens["agent"]) as agent,
        Reviewer(sayso.url, tokens["admin"]) as admin,
        Reviewer(sayso.url, tokens["revoked"]) as former,
    ):
        sayso.use_policy(**POLICY)
        for path in (key for key in then if key.startswith("/")):
            now = as_far_as_recorded(body(admin.get(path))["items"], then[path])
            # As text, since Python finds 50 equal to 50.0, and 1 to True.
            assert json.dumps(now, indent=1) == json.dumps(then[path], indent=1), path
        for action in body(admin.get("/v1/actions"))["items"]:
            if action["status"] == "approved":
                assert action["approvedBy"] == [action["decidedBy"]]
        refusal(former.get("/v1/inbox"), 401)

        assert agent.propose("UPDATE", WAITING, key="waiting")["id"] == waiting
        revision = 1
        if sayso.db.read_now(load, waiting).destination:  # It was proposed for a ledger on another port.
            assert admin.approve(waiting)["reason"]["code"] == "changed"
            revision = 2
        assert admin.approve(waiting, revision=revision)["executionStatus"] == "executed"
        assert agent.propose("NOTE", {"text": "New."})["executionStatus"] == "executed"
        assert ledger.effects == [("update_record", WAITING), ("add_note", {"text": "New."})]

        sayso.run(seal(sayso.db))
        kept = Head.parse(then["head"])
        assert verify(sayso.db, kept).position > kept.position


def test_a_generated_request_that_the_first_release_counted_as_having_run_is_counted_again(tmp_path):
    restore(url := f"sqlite:///{tmp_path}/old.db", (DATABASES / "0010/sqlite.sql").read_text(encoding="utf-8"))
    with Session(engine := create_engine(url)) as tx:
        one = "(SELECT min(id) FROM actions WHERE kind = 'decisional' AND execution_status = 'executed')"
        for table, id in (("events", "action_id"), ("actions", "id")):
            generated = f"UPDATE {table} SET execution_status = 'generated' WHERE execution_status = 'executed'"
            tx.execute(text(f"{generated} AND {id} = {one}"))
        migrate(tx)
        [counted] = counts(tx, "default", [datetime(2020, 1, 1, tzinfo=UTC)])
    engine.dispose()
    assert (counted["generated"], counted["approved"], counted["rejected"]) == (1, 7, 1)
