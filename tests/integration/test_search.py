"""A search reads all of an action's words. Their index changes how soon a search ends, and never what it finds."""

import json
import random
import sys
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from unittest.mock import Mock

import psycopg
import pytest
from sqlalchemy import make_url, select, text, update

from sayso.base.clock import now
from sayso.base.errors import Invalid
from sayso.core import search
from sayso.core.caller import Caller, Role
from sayso.core.events.log import place
from sayso.core.identity.tokens import create_token
from sayso.core.queries import Listing, page
from sayso.core.repository import ActionRepository, load, lock
from sayso.core.states import Step
from sayso.core.tables import Action
from sayso.db import schema
from sayso.db.database import Database, try_advisory_lock
from sayso.features.audit import traces
from sayso.features.audit.chain import seal_all
from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from tests.support.people import body
from tests.support.rows import queue, stored
from tests.upgrades.recordings import DATABASES, restore, store_of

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


def store(url):
    db = Database(url)
    db.write_now(schema.migrate)
    db.write_now(create_token, tenant="t", name="agent", role=Role.AGENT)
    return closing(db)


def log(db, texts):
    return db.write_now(lambda tx: [queue(tx, words) for words in texts])


def set_words(tx, id, words):
    search.replace(tx, load(tx, id).seq, words)


def reword(db, id, words):
    db.write_now(set_words, id, words)


def found(db, words, tenant="t"):
    reviewer = replace(REVIEWER, tenant=tenant)
    return [action.id for action in db.read_now(page, reviewer, Listing(q=words, limit=500), inbox=False)[0]]


def listed(person, words):
    return [action["id"] for action in body(person.get("/v1/actions", params={"q": words}))["items"]]


def far_in(word):
    """Arguments that have a word with this start in each place that is far from the beginning."""
    deep = f"{word}-deep"
    for _ in range(60):
        deep = [deep]
    text = f"{'a ' * 700}{word}-early {'c ' * 500_000}{word.upper()}-LATE"
    return {"text": text, "list": [*range(5000), {f"{word}-key": f"{word}-listed"}], "deep": deep}


def places(word):
    return [f"{word}-{place}" for place in ("early", "late", "key", "listed", "deep")]


def test_a_word_is_found_wherever_it_is_until_it_is_edited_out_or_redacted(sayso, agent, reviewer):
    sayso.use_policy(NOTE={"tier": 3, "title": "Memorandum"})
    id = agent.propose("NOTE", far_in("zebra"), reasoning=f"{'why ' * 4000}because")["id"]
    brief = agent.propose("BRIEF", content=far_in("koala")["text"])["id"]
    for words in (*places("zebra"), "because 4999 memorandum"):
        assert listed(reviewer, words) == [id], words
    assert listed(reviewer, "koala-late") == [brief]

    reviewer.approve(id, arguments=far_in("otter"))
    assert (listed(reviewer, "zebra"), listed(reviewer, " ".join(places("otter")))) == ([], [id])
    sayso.run(seal(sayso.db))
    sayso.db.write_now(redact, id, ["list"])
    assert (listed(reviewer, "otter-listed"), listed(reviewer, "otter-deep")) == ([], [id])
    sayso.db.write_now(redact, id, None)
    assert (listed(reviewer, "otter"), listed(reviewer, id)) == ([], [id])
    assert "otter" not in stored(sayso.db)


def test_no_word_is_cut_where_a_long_text_is_split():
    for offset in range(8):
        assert search.distinct_words(["a " * 32_765 + " " * offset + "Straße\nb A", "c"]) == "a strasse b c"


def test_what_the_first_release_stored_is_searched_whole(new_database):
    url = new_database()
    restore(url, (DATABASES / "0010" / f"{store_of(url)}.sql").read_text(encoding="utf-8"))
    with closing(Database(url)) as db:
        before = db.read_now(lambda tx: tx.execute(text("SELECT id, tenant FROM actions ORDER BY seq")).all())
        id, tenant = before[0]
        lengthen = text("UPDATE actions SET arguments = :long, size = 9000000 WHERE id = :id")
        db.write_now(lambda tx: tx.execute(lengthen, {"long": json.dumps(far_in("zebra")), "id": id}))
        db.write_now(schema.migrate)
        assert found(db, " ".join(places("zebra")), tenant) == [id]
        for id, tenant in before:
            assert id in found(db, id, tenant)


def test_a_search_finds_what_reading_every_action_finds(new_database):
    chance = random.Random(1)

    def sentence():
        padding = "-" * chance.choice([1, 1, 1, 1, 1, 5000, 5000, 66_000])  # SQLite treats each length differently
        return " ".join([*chance.sample(WORDS, 3), padding, f"order-{chance.randrange(10**6)}"])

    with store(new_database()) as db:
        texts, gone = {}, []
        for count in (100, 40, 160):
            texts |= zip(log(db, more := [sentence() for _ in range(count)]), more, strict=True)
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
        ids = log(db, ["refund rare", "refund" * 1000, "refund" * 20_000, *["refund"] * 257])
        read = db.read_now(lambda tx: tx.scalars(select(Action.seq).where(*search.narrow(tx, ["rare"]))).all())
        assert read == [1, 3, 257, 258, 259, 260]
        assert db.read_now(search.narrow, ["refund"]) == []
        assert found(db, "refund") == ids[::-1]


def test_postgresql_can_use_its_index_for_a_search(postgres):
    def plan(tx):
        [_, has_word] = Listing(q="rare").conditions(tx, REVIEWER)
        query = select(Action.seq).where(has_word).compile(tx.get_bind())
        tx.execute(text("SET LOCAL enable_seqscan = off"))
        return str(tx.connection().exec_driver_sql(f"EXPLAIN {query}", query.params).all())

    with store(postgres.new_database()) as db:
        log(db, [f"order-{number}" for number in range(500)])
        search.rewrite(db)
        db.write_now(lambda tx: tx.execute(text("ANALYZE")))
        assert "search_index" in db.read_now(plan)


def index_pages(db):
    query = """SELECT string_agg(pg_read_binary_file(pg_relation_filepath(oid)), '' ORDER BY oid)
        FROM pg_class WHERE relname LIKE 'search_index%'"""
    db.read_now(lambda tx: tx.execute(text("CHECKPOINT")))
    return db.read_now(lambda tx: tx.scalar(text(query)))


def test_postgresql_does_not_index_the_words_again_when_an_action_moves(postgres):
    with store(postgres.new_database()) as db:
        [id] = log(db, ["some words"])
        before = index_pages(db)
        db.write_now(lambda tx: ActionRepository().transition(tx, lock(tx, id), Step.CANCELLED))
        assert index_pages(db) == before


def test_no_piece_of_a_removed_word_stays_in_postgresqls_index(postgres):
    piece = int.from_bytes(b"qzj").to_bytes(4, sys.byteorder)  # as pg_trgm stores it
    with store(postgres.new_database()) as db:
        first, other = log(db, ["qzj", "other"])
        # An interrupted rebuild leaves such a copy.
        copy = "CREATE INDEX search_index_ccnew ON action_words USING gin (text gin_trgm_ops)"
        db.write_now(lambda tx: tx.execute(text(copy)))
        invalid = "UPDATE pg_index SET indisvalid = false WHERE indexrelid = 'search_index_ccnew'::regclass"
        db.write_now(lambda tx: tx.execute(text(invalid)))
        reword(db, first, "redacted")
        assert piece in index_pages(db)
        assert not db.read_now(lambda tx: try_advisory_lock(tx, "search index") and search.rewrite(db)), "one at a time"
        traces.clear(db)
        assert piece not in index_pages(db)
        assert (found(db, "redacted"), found(db, "other")) == ([first], [other])


def has_secret(folder):
    return any(SECRET.encode() in path.read_bytes() for path in folder.glob("*db*"))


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
                write(set_words, edits.pop(), "edited")
            return done

        monkeypatch.setattr(db, "write_now", write_and_edit)
        traces.clear(db)
        assert not has_secret(tmp_path)
        assert found(db, "redacted") == [first]


def test_a_worker_clears_the_index_once_an_hour_after_a_redaction_whoever_made_it(new_database, monkeypatch):
    with store(url := new_database()) as db:
        first, *_ = log(db, [SECRET, *(f"order-{number}" for number in range(300))])
        ended = update(Action).filter_by(id=first).values(execution_status="executed", arguments={"code": SECRET})
        db.write_now(lambda tx: tx.execute(ended))
        seal_all(db)
        db.write_now(redact, first, None)
        db.write_now(place)
        rewrites = Mock(wraps=search.rewrite)
        monkeypatch.setattr(search, "rewrite", rewrites)
        traces.clear_if_due(db)
        assert rewrites.call_count == 0

        monkeypatch.setattr(traces, "now", lambda: now() + timedelta(minutes=61))
        traces.clear_if_due(db)
        traces.clear_if_due(db)
        assert rewrites.call_count == 1
        if store_of(url) == "sqlite":
            assert not has_secret(Path(make_url(url).database).parent)


def test_a_role_that_may_not_add_the_extension_is_told_what_is_needed(postgres):
    with psycopg.connect(url := postgres.new_database()) as connection:
        connection.execute("CREATE ROLE guest LOGIN; GRANT ALL ON SCHEMA public TO guest")
    as_guest = make_url(url).set(username="guest").render_as_string(hide_password=False)
    with closing(Database(as_guest)) as db, pytest.raises(Invalid, match=r"CREATE EXTENSION pg_trgm.*permission"):
        db.write_now(schema.migrate)
