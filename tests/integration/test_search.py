"""The index of words changes how soon a search ends, and never what it finds."""

import random
from contextlib import closing
from datetime import timedelta
from unittest.mock import Mock

import psycopg
import pytest
from alembic import command
from sqlalchemy import make_url, select, text, update

from sayso.actions.queries import Listing, page
from sayso.audit import traces
from sayso.audit.redaction import redact
from sayso.clock import now
from sayso.errors import Invalid
from sayso.identity.caller import Caller, Role
from sayso.identity.tokens import create_token
from sayso.store import schema, search
from sayso.store.database import Database
from sayso.store.tables import Action
from tests.support.rows import queue

REVIEWER = Caller("id", "t", "reviewer", Role.REVIEWER, None, "")
SECRET = "秘密号"
WORDS = (
    "refund",
    "refunded",
    "ab",
    "a",
    "zoë",
    "退款申请书",
    'say"so',
    "100%",
    "a_b",
    "x*y:z",
    "not",
    "near(",
    "😀😀😀",
)


def store(url, format="head"):
    db = Database(url)
    db.write_now(lambda tx: command.upgrade(schema.alembic_config(tx), format))
    db.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
    return closing(db)


def log(db, texts):
    return db.write_now(lambda tx: [queue(tx, words) for words in texts])


def reword(db, id, words):
    db.write_now(lambda tx: tx.execute(update(Action).filter_by(id=id).values(search_text=words)))


def found(db, words):
    return [action.id for action in db.read_now(page, REVIEWER, Listing(q=words, limit=500), inbox=False)[0]]


def test_a_search_finds_what_reading_every_action_finds(new_database):
    chance = random.Random(1)

    def sentence():
        return " ".join([*chance.sample(WORDS, 3), f"order-{chance.randrange(10**6)}"])

    with store(new_database(), "0009") as db:
        texts = dict(zip(log(db, before := [sentence() for _ in range(140)]), before, strict=True))
        db.write_now(schema.migrate)
        texts |= zip(log(db, after := [sentence() for _ in range(160)]), after, strict=True)
        gone = []
        for id in list(texts)[::15]:
            gone.append(texts[id].split()[-1])
            texts[id] = sentence()
            reword(db, id, texts[id])

        orders = [words.split()[-1] for words in texts.values()]
        edges = [orders[seq - 1] for seq in (1, 127, 128, 129, 140, 141, 255, 256, 257, 300)]
        for asked in (*WORDS, *gone, *edges, *orders[::15], "fund", "款申请", "refund zoë ab", "ZOË", "dnufer", '"""'):
            words = asked.casefold().split()
            assert found(db, asked) == [id for id in reversed(texts) if all(word in texts[id] for word in words)], asked


def test_sqlite_reads_few_actions_for_a_rare_word_and_the_latest_for_a_common_one(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_COMMON", 100)
    with store(f"sqlite:///{tmp_path}/db") as db:
        ids = log(db, ["refund rare", *["refund"] * 259])
        read = db.read_now(lambda tx: tx.scalars(select(Action.seq).where(*search.narrow(tx, ["rare"]))).all())
        assert read == [1, 257, 258, 259, 260]
        assert db.read_now(search.narrow, ["refund"]) == []
        assert found(db, "refund") == ids[::-1]


def test_postgresql_can_use_its_index_for_a_search(postgres):
    def plan(tx):
        [_, has_word] = Listing(q="rare").conditions(tx, REVIEWER)
        query = select(Action.seq).where(has_word).compile(tx.get_bind())
        tx.execute(text("SET LOCAL enable_seqscan = off"))
        return str(tx.connection().exec_driver_sql(f"EXPLAIN {query}", query.params).all())

    with store(postgres.new_database()) as db:
        assert "search_index" in db.read_now(plan)


def has_secret(folder):
    return any(SECRET.encode() in path.read_bytes() for path in folder.glob("db*"))


def test_no_piece_of_a_removed_word_stays_in_sqlites_files_though_others_are_edited_meanwhile(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_MERGED_PAGES", 1)
    chance = random.Random(1)
    with store(f"sqlite:///{tmp_path}/db") as db:
        first, *others = log(db, [SECRET, *(chance.randbytes(200).hex() for _ in range(300))])
        traces.clear(db)
        assert has_secret(tmp_path)
        reword(db, first, "redacted")
        write, edits = db.write_now, others[:3]

        def write_and_edit(*given):
            done = write(*given)
            while edits:
                write(lambda tx: tx.execute(update(Action).filter_by(id=edits.pop()).values(search_text="edited")))
            return done

        monkeypatch.setattr(db, "write_now", write_and_edit)
        traces.clear(db)
        assert not has_secret(tmp_path)
        assert found(db, "redacted") == [first]


def test_a_worker_clears_the_index_once_an_hour_after_a_redaction_whoever_made_it(tmp_path, monkeypatch):
    with store(f"sqlite:///{tmp_path}/db") as db:
        first, *_ = log(db, [SECRET, *(f"order-{number}" for number in range(300))])
        ended = update(Action).filter_by(id=first).values(execution_status="executed", arguments={"code": SECRET})
        db.write_now(lambda tx: tx.execute(ended))
        db.write_now(redact, first, None)
        rewrites = Mock(wraps=search.rewrite)
        monkeypatch.setattr(search, "rewrite", rewrites)
        traces.clear_if_due(db)
        assert rewrites.call_count == 0

        monkeypatch.setattr(traces, "now", lambda: now() + timedelta(minutes=61))
        traces.clear_if_due(db)
        traces.clear_if_due(db)
        assert rewrites.call_count == 1
        assert not has_secret(tmp_path)


def test_a_role_that_may_not_add_the_extension_is_told_what_is_needed(postgres):
    with psycopg.connect(url := postgres.new_database()) as connection:
        connection.execute("CREATE ROLE guest LOGIN; GRANT ALL ON SCHEMA public TO guest")
    as_guest = make_url(url).set(username="guest").render_as_string(hide_password=False)
    with closing(Database(as_guest)) as db, pytest.raises(Invalid, match=r"CREATE EXTENSION pg_trgm.*permission"):
        db.write_now(schema.migrate)
