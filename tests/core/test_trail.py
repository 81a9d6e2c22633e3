"""What is kept of an agent's reads, what a reviewer is shown of them, and how they go."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from sayso.core.tables import Read
from sayso.core.trail import reads
from sayso.features.audit import chain
from sayso.features.audit.redaction import redact
from sayso.features.audit.retention import Retention
from tests.core.harness import SURE, tag

pytestmark = pytest.mark.anyio

IBAN = "DE89370400440532013000"


def count(sayso):
    return sayso.db.read_now(lambda tx: tx.scalar(select(func.count(Read.id))))


def dump(sayso):
    return sayso.db.read_now(lambda tx: "\n".join(tx.info["driver"].iterdump()))


async def remove_due(sayso, period=None):
    await sayso.finish_background_work()
    await Retention(sayso.db, sayso._policies, period, []).remove_due()


async def test_the_card_has_present_values_sources_and_the_steps_around_the_call(sayso, ledger):
    ledger.records["c1"]["tag"] = "old"
    earlier = await sayso.propose(tag("x", SURE, id="c2"))
    await sayso.read("list_records")
    action = await sayso.propose(tag("bob@example.com"))
    await sayso.read("get_record", id="c2")
    later = await sayso.propose(tag("y", SURE, id="c2"))
    await sayso.finish_background_work()

    view = sayso.reads_of(action)
    [read] = view.items
    assert (read.tool, read.result[0], read.guards) == (
        "ledger.list_records",
        {"id": "c1", **ledger.records["c1"]},
        True,
    )
    assert [(one.path, one.value) for one in view.present] == [(["tag"], "old")]
    assert [(one.value, one.read_id) for one in view.sources] == [("c1", read.id), ("bob@example.com", None)]
    assert [one.arguments for one in view.reads_since] == [{"id": "c2"}]
    assert [[one.id for one in steps] for steps in (view.actions_before, view.actions_since)] == [
        [earlier.id],
        [later.id],
    ]
    assert view.actions_since[0].arguments == later.arguments


async def test_the_trail_expires_and_what_belongs_to_an_action_stays(sayso, ledger):
    sayso.use_policy(TAG={"expires_after": "7d"})
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(tag("vip"))
    await sayso.read("get_record", id="c2")
    sayso.clock.move(reads.MAX_AGE)
    await remove_due(sayso)
    assert (count(sayso), len(sayso.reads_of(action).items)) == (1, 1)
    assert not (await sayso.propose(tag("gold"))).guarded
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.execute(await sayso.decide(action, "approved"))).execution_status == "stale"


async def test_the_trail_keeps_only_the_latest_reads(sayso, monkeypatch):
    monkeypatch.setattr(reads, "MAX_READS", 5)
    for number in range(12):
        await sayso.read("get_record", id=f"c{number}")
    kept = sayso.reads_of(await sayso.propose(tag("vip"))).items
    assert [read.arguments["id"] for read in kept] == ["c7", "c8", "c9", "c10", "c11"]


async def test_a_read_too_large_to_keep_guards_from_the_proposal_on(sayso, ledger):
    ledger.records["c1"]["scan"] = "x" * reads.MAX_RESULT_BYTES
    await sayso.read("get_record", id="c1")
    view = sayso.reads_of(action := await sayso.propose(tag("vip")))
    assert ([(read.kept, read.guards) for read in view.items], view.complete) == ([(False, True)], False)
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.execute(await sayso.decide(action, "approved"))).execution_status == "stale"


@pytest.mark.parametrize("how", ["redact", "retention", "field", "all contents"])
async def test_contents_go_from_the_action_and_from_the_trail(sayso, ledger, how):
    ledger.records["c1"]["iban"] = IBAN
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(tag("vip"))
    ledger.records["c1"]["iban"] += "1"
    await sayso.execute(await sayso.decide(action, "approved"))
    await sayso.read("list_records")
    await sayso.finish_background_work()
    assert IBAN in dump(sayso)

    if how in ("redact", "retention"):
        sayso.use_policy(TAG={"redact": ["iban"] if how == "redact" else [], "expires_after": "5m"})
        sayso.clock.move(timedelta(minutes=11))
        await remove_due(sayso, timedelta(minutes=1) if how == "retention" else None)
    else:
        chain.seal_all(sayso.db)
        assert sayso.db.write_now(redact, action.id, ["iban"] if how == "field" else None)
    assert IBAN not in dump(sayso)
    assert len(sayso.reads_of(action).items) == (how in ("redact", "field"))


async def test_a_redacted_read_still_guards_by_its_other_fields(sayso, ledger):
    sayso.use_policy(TAG={"redact": ["iban"]})
    ledger.records["c1"]["iban"] = IBAN
    await sayso.read("get_record", id="c1")
    sayso.clock.move(timedelta(minutes=11))
    await remove_due(sayso)
    assert IBAN not in dump(sayso)
    assert (await sayso.propose(tag("vip"))).execution_status == "pending_approval"
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.propose(tag("gold"))).execution_status == "stale"


async def test_a_change_to_a_redacted_field_is_still_a_change(sayso, ledger):
    sayso.use_policy(TAG={"redact": ["tag"]})
    ledger.records["c1"]["tag"] = IBAN
    await sayso.read("get_record", id="c1")
    sayso.clock.move(timedelta(minutes=11))
    await remove_due(sayso)
    ledger.records["c1"]["tag"] = "a person's"
    assert (await sayso.propose(tag("mine"))).execution_status == "stale"


@pytest.mark.parametrize("hours", [0, 25])
async def test_redact_reaches_the_reads_of_a_type_without_it(sayso, ledger, hours):
    sayso.use_policy(UPDATE={"redact": ["iban"]}, TAG={"expires_after": "7d"})
    ledger.records["c1"]["iban"] = IBAN
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(tag("vip", id="c2" if hours else "c1"))
    sayso.clock.move(timedelta(hours=hours))
    await remove_due(sayso)
    await sayso.execute(await sayso.decide(action, "approved"))
    sayso.clock.move(timedelta(hours=1))
    await remove_due(sayso)
    assert IBAN not in dump(sayso)


@pytest.mark.parametrize("names", [None, ["iban"]])
async def test_audit_redact_reaches_a_read_that_only_another_action_keeps(sayso, ledger, names):
    ledger.records["c1"]["iban"] = IBAN
    await sayso.read("get_record", id="c1")
    mine = await sayso.propose(tag("vip"))
    await sayso.read("get_record", id="c1")
    other = await sayso.propose(tag("vip", id="c2"))
    for action in (other, mine):
        await sayso.execute(await sayso.decide(action, "approved"))
    sayso.clock.move(timedelta(hours=25))
    await remove_due(sayso)
    chain.seal_all(sayso.db)
    sayso.db.write_now(redact, mine.id, names)
    assert IBAN not in sayso.reads_of(other).model_dump_json()


async def test_audit_redact_of_an_automatic_call_reaches_the_trail(sayso, ledger):
    ledger.records["c1"]["iban"] = IBAN
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(tag("vip", SURE))
    await sayso.finish_background_work()
    chain.seal_all(sayso.db)
    sayso.db.write_now(redact, action.id, ["iban"])
    assert IBAN not in dump(sayso)


async def test_the_card_says_when_older_reads_were_not_looked_at(sayso, ledger):
    ledger.records["c1"]["email"] = "bob@x.io"
    await sayso.read("get_record", id="c1")
    for _ in range(reads.CONSIDERED):
        await sayso.read("get_record", id="c2")
    view = sayso.reads_of(await sayso.propose(tag("bob@x.io")))
    assert (view.complete, [one.read_id for one in view.sources]) == (False, [None, None])


async def test_no_statement_of_a_guarded_call_reads_through_all_actions_or_all_reads(sayso):
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(tag("vip"))
    await sayso.propose(tag("other", SURE))
    await sayso.execute(await sayso.decide(action, "approved"))
    sayso.reads_of(action)

    def plans(tx):
        queries = [one for one in sayso.statements if one.startswith("SELECT")]
        return {row[3] for one in queries for row in tx.info["driver"].execute(f"EXPLAIN QUERY PLAN {one}")}

    steps = sayso.db.read_now(plans)
    assert any("ix_actions_guarded" in step for step in steps)
    slow = ("SCAN actions", "SCAN reads", "ix_actions_of_agent (agent_id=?)", "ix_actions_log (tenant=?)")
    assert [step for step in steps if any(part in step for part in slow)] == []
