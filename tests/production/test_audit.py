"""Whatever is done to the stored log, `sayso audit verify` says where."""

import asyncio
import hashlib
import json
from contextlib import closing

import pytest
from sqlalchemy import delete, insert, select, text, update

from sayso.base.errors import Invalid
from sayso.core.events import log
from sayso.core.events.consumers import catch_up
from sayso.core.tables import Action, Event
from sayso.db.base import Base
from sayso.db.database import Database
from sayso.db.schema import migrate
from sayso.features.audit import chain, digests
from sayso.features.audit.chain import Tampered
from sayso.features.audit.sealing import Sealer
from sayso.features.audit.tables import Seal
from sayso.features.trust.tables import Sample
from tests.production.commands import audit, exported
from tests.support.ledger import Ledger
from tests.support.processes import run_sayso
from tests.support.stack import Sayso, running_stack
from tests.support.waiting import eventually

TABLES = Base.metadata.sorted_tables


@pytest.fixture(scope="module")
def history(new_database, temporal, tmp_path_factory):
    """Events 1 to 5 are a refund's, edited and approved. 6 and 7 are a rejected one's. 8 to 31 are of eight notes."""
    url, ledger = new_database(), Ledger().start()
    with (
        running_stack(url, temporal, tmp_path_factory.mktemp("audit")) as stack,
        closing(Sayso(stack, ledger)) as sayso,
    ):
        agent, reviewer = sayso.agent(), sayso.reviewer()
        refund = agent.propose("REFUND", {"order": "Zoë", "amount": 900.5, "tags": ["late"]}, reasoning="It broke.")
        reviewer.approve(refund["id"], arguments={"order": "Zoë", "amount": 800})
        reviewer.reject(agent.propose("REFUND", {"order": "B", "amount": 5})["id"], note="No.")
        for number in range(8):
            agent.propose("NOTE", {"text": str(number)})
        eventually(lambda: sayso.db.read_now(chain.head).position == 31)  # sealed by the worker alone
    ledger.stop()
    with closing(Database(url)) as db:
        yield db, db.read_now(lambda tx: [[*map(dict, tx.execute(select(table)).mappings())] for table in TABLES])


@pytest.fixture
def db(history):
    """The history, put back after the test."""
    db, rows = history
    yield db
    change(db, *map(delete, reversed(TABLES)), *(insert(t).values(r) for t, r in zip(TABLES, rows, strict=True) if r))


def change(db, *statements):
    db.write_now(lambda tx: [tx.execute(text(one) if isinstance(one, str) else one).close() for one in statements])


def finding(db, *arguments):
    with pytest.raises(Tampered) as found:
        audit(db, "verify", *arguments)
    return str(found.value)


def test_an_untouched_log_is_intact(db):
    head = audit(db, "head")
    assert audit(db, "verify", "--head", f" {head.upper()}\r\n") == f"The log is intact: 31 events. Its head is {head}"


@pytest.mark.parametrize(
    "assignment",
    [
        "actor = 'someone else'",
        "tenant = 'other'",
        "revision = 7",
        "type = 'rejected'",
        "at = '2020-01-01 00:00:00'",
        "execution_status = 'no such state'",
        """data = '{"note": "added"}'""",
        "data = '[]'",
    ],
)
def test_the_first_changed_event_is_named(db, assignment):
    change(db, f"UPDATE events SET {assignment} WHERE position IN (3, 28)")
    assert finding(db).startswith("Event 3 ")


@pytest.mark.parametrize("tables", [["events"], ["seals"], ["events", "seals"]])
def test_the_first_missing_event_is_named(db, tables):
    change(db, *(f"DELETE FROM {table} WHERE position IN (26, 29)" for table in tables))
    assert finding(db) == "Event 26 is missing."
    with pytest.raises(Tampered, match="Event 26 is missing"):
        exported(db)


def test_an_event_slipped_in_before_the_chain_is_found(db):
    columns = "action_id, tenant, type, actor, execution_status, revision, at, data"
    change(db, f"INSERT INTO events (id, position, {columns}) SELECT -1, -1, {columns} FROM events WHERE position = 1")
    assert "added outside the chain" in finding(db)


def test_a_log_that_was_changed_and_sealed_again_differs_from_a_kept_head(db):
    kept = audit(db, "head")
    change(db, "UPDATE events SET revision = 7 WHERE position = 3", "DELETE FROM seals WHERE position >= 3")
    assert "intact" in audit(db, "verify")
    assert "is not the kept head" in finding(db, "--head", kept)


def test_a_log_whose_end_was_cut_off_falls_short_of_a_kept_head(db):
    kept, last = audit(db, "head"), exported(db)[-1]["actionId"]
    cut = [delete(one).where(one.position > 28) for one in (Event, Seal)]
    change(db, *cut, delete(Sample), delete(Action).filter_by(id=last))
    assert "intact" in audit(db, "verify")
    assert finding(db, "--head", kept) == "Event 29 is missing: the kept head is at 31."


def test_the_whole_log_is_sealed_though_a_worker_was_first_with_a_part_of_it(db):
    class Overtaken(Sealer):
        async def consume(self, after, events):
            if after == 5:
                await Sealer(db).consume(after, events[:2])
            await super().consume(after, events)

    change(db, delete(Seal).where(Seal.position > 5))
    asyncio.run(catch_up(db, Overtaken(db)))
    assert db.read_now(chain.head).position == 31


def test_a_forged_redaction_cannot_vouch_for_a_changed_value(db):
    audit(db, "redact", "--type", "REFUND", "--field", "amount")

    def forge(tx):
        event, seal = tx.scalar(select(Event).filter_by(position=1)), tx.get(Seal, 1)
        event.data = event.data | {"arguments": event.data["arguments"] | {"amount": 9}}
        proofs = {str(event.id): digests.sha256(json.loads(seal.salt))}
        log.append(tx, tx.scalar(select(Action).filter_by(id=event.action_id)), chain.REDACTED, proofs=proofs)

    db.write_now(forge)
    assert finding(db).startswith("Event 1 ")


def test_a_removal_that_no_event_records_is_a_change(db):
    audit(db, "redact", "--action", exported(db)[5]["actionId"], "--all-contents")
    change(db, delete(Event).filter_by(type=chain.REDACTED))
    assert finding(db).startswith("Event 6 ")


def test_a_changed_event_is_not_redacted(db):
    change(db, update(Event).filter_by(position=7).values(data={"note": "Yes."}))
    with pytest.raises(Tampered, match="Event 7 was changed"):
        audit(db, "redact", "--subject", "B", "--all-contents")


@pytest.mark.parametrize(
    ("columns", "named"),
    [
        ({"arguments": {"order": "Zoë", "amount": 8}}, "arguments"),
        ({"execution_status": "rejected"}, "it is rejected"),
        ({"decided_by": "someone else"}, "reviewer"),
        ({"agent_name": "someone else"}, "agent"),
        ({"tool": "ledger.add_note"}, "tool"),
        ({"answer": {"content": []}}, "result"),
    ],
)
def test_an_action_must_say_what_its_events_say(db, columns, named):
    id = exported(db)[0]["actionId"]
    change(db, update(Action).filter_by(id=id).values(**columns))
    assert named in finding(db).removeprefix(f"Action {id} does not agree with its events: ")


def test_an_export_can_be_checked_from_the_documented_format_alone(db):
    def h(value):
        return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()

    def digest(value, proof):
        if isinstance(proof, list):
            return proof[0]
        parts = {str(n): part for n, part in enumerate(value)} if isinstance(value, list) else value
        if isinstance(proof, str):
            if not parts or not isinstance(parts, dict):
                return h([proof, value])
            proof = {key: h({"salt": proof, "key": key})[:32] for key in parts}
        kind = "array" if isinstance(value, list) else "object"
        return h({kind: {key: digest(parts.get(key), part) for key, part in proof.items()}})

    audit(db, "redact", "--type", "REFUND", "--field", "amount")
    audit(db, "redact", "--subject", "B", "--all-contents")
    previous, lines = "0" * 64, exported(db)
    for line in lines:
        header = {key: value for key, value in line.items() if key not in ("data", "proof", "dataDigest", "hash")}
        previous = h([previous, header, digest(line["data"], line["proof"])])
    assert audit(db, "head") == f"34:{previous}"
    assert exported(db, "--after", 29) == lines[29:]


def test_a_head_that_is_not_one_is_refused(db):
    with pytest.raises(Invalid, match="POSITION:HASH"):
        audit(db, "verify", "--head", "31")


def test_a_mistyped_folder_is_not_reported_as_an_intact_log(tmp_path):
    assert "holds no Sayso data" in run_sayso("audit", "verify", "--data", tmp_path / "typo", status=1).stderr
    assert not (tmp_path / "typo").exists()


def test_an_empty_log_is_intact(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'sayso.db'}")) as db:
        db.write_now(migrate)
        assert "0 events" in audit(db, "verify", "--head", audit(db, "head"))


def test_two_sealers_of_one_page_leave_one_chain(db):
    change(db, "DELETE FROM seals WHERE position > 20")
    reached, events = db.read_now(chain.unsealed)
    for seals in (chain.seals_for(reached, events[:5]), chain.seals_for(reached, events)):
        db.write_now(chain.extend, reached, seals)
    assert db.read_now(chain.head).position == 25
    assert "31 events" in audit(db, "verify")
