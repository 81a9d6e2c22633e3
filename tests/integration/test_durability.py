"""A commit is on the disk before it returns, and Sayso's limits hold, whatever stands between it and the store."""

from contextlib import closing

import psycopg
import pytest
from sqlalchemy import make_url, text

from sayso.db.database import Database
from tests.support.people import body
from tests.support.services import pgbouncer
from tests.support.stack import Sayso, running_stack

SETTINGS = """SELECT current_setting('synchronous_commit'), current_setting('lock_timeout'),
    current_setting('idle_in_transaction_session_timeout'), current_setting('transaction_isolation')"""


def settings_of_a_write(db):
    return tuple(db.write_now(lambda tx: tx.execute(text(SETTINGS)).one()))


def test_sqlite_flushes_the_drives_own_cache(tmp_path):
    def pragmas(tx):
        return [tx.scalar(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync", "checkpoint_fullfsync")]

    with closing(Database(f"sqlite:///{tmp_path}/db")) as db:
        assert db.write_now(pragmas) == [2, 1, 1]


@pytest.mark.parametrize(("default", "used"), [("off", "on"), ("local", "on"), ("remote_apply", "remote_apply")])
def test_postgresql_commits_synchronously_whatever_its_default(postgres, default, used):
    name = make_url(url := postgres.new_database()).database
    postgres.execute(f"ALTER ROLE sayso IN DATABASE {name} SET synchronous_commit = {default}")
    postgres.execute(f"ALTER DATABASE {name} SET default_transaction_isolation = serializable")
    with closing(Database(url)) as db:
        assert settings_of_a_write(db) == (used, "30s", "15s", "read committed")


def test_statements_are_prepared_on_a_direct_connection(postgres):
    def prepared(tx):
        return [tx.scalar(text("SELECT count(*) FROM pg_prepared_statements")) for _ in range(10)][-1]

    with closing(Database(postgres.new_database())) as db:
        assert db.read_now(prepared) > 0


def test_a_transaction_that_fails_leaves_nothing(new_database):
    def insert_and_fail(tx):
        tx.execute(text("INSERT INTO kept VALUES (1)"))
        raise LookupError

    with closing(Database(new_database())) as db:
        db.write_now(lambda tx: tx.execute(text("CREATE TABLE kept (number int)")))
        with pytest.raises(LookupError):
            db.write_now(insert_and_fail)
        assert db.read_now(lambda tx: tx.scalar(text("SELECT count(*) FROM kept"))) == 0


def test_sayso_works_behind_pgbouncer_in_transaction_mode(postgres, temporal, ledger, tmp_path):
    name = make_url(direct := postgres.new_database()).database
    postgres.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    with pgbouncer(postgres, direct, tmp_path) as url:
        with running_stack(url, temporal, tmp_path) as stack, closing(Sayso(stack, ledger)) as sayso:
            agent, reviewer = sayso.agent(), sayso.reviewer()
            for number in range(15):  # enough for the driver to want to prepare its statements
                assert agent.propose("NOTE", {"text": f"note-{number}"})["executionStatus"] == "executed"
            waiting = agent.propose("REFUND", {"order": "A-1", "amount": 5})
            assert reviewer.approve(waiting["id"])["executionStatus"] == "executed"
            assert len(body(reviewer.get("/v1/actions", params={"q": "note-"}))["items"]) == 15
            assert settings_of_a_write(sayso.db) == ("on", "30s", "15s", "read committed")
        assert len(ledger.effects) == 16

        with psycopg.connect(url, prepare_threshold=None, autocommit=True) as neighbour:
            left = {neighbour.execute(SETTINGS).fetchone() for _ in range(6)}
        assert left == {("off", "0", "0", "read committed")}, "the pool's other clients get none of Sayso's settings"
