"""What an agent read guards what it writes, with no `pre_check`."""

import asyncio
import itertools
from dataclasses import replace

import pytest

from sayso.base.errors import Conflict, Forbidden
from sayso.core.caller import Role
from sayso.core.trail import noise
from sayso.gateway.verdicts import verdict
from tests.core.harness import SURE, refund, tag, update
from tests.core.upstream import answer

pytestmark = pytest.mark.anyio


@pytest.fixture
async def waiting(sayso):
    await sayso.read("get_record", id="c1")
    return await sayso.propose(tag("vip"))


async def outcome(sayso, action, **more):
    return (await sayso.execute(await sayso.decide(action, "approved", **more))).execution_status


async def test_a_change_while_the_call_waits_makes_it_stale(sayso, ledger, waiting):
    ledger.records["c1"]["status"] = "closed"
    assert await outcome(sayso, waiting) == "stale"
    assert ledger.writes == []
    assert 'status was "new" and is now "closed"' in verdict(sayso.row(waiting))["message"]
    assert (await sayso.steps.read(waiting.id)).pre_check == "the record had changed"


async def test_a_change_to_another_record_does_not_count(sayso, ledger):
    for id in ledger.records:
        await sayso.read("get_record", id=id)
    await sayso.read("list_records")
    action = await sayso.propose(tag("vip"))
    ledger.records |= {"c2": {"status": "closed"}, "c3": {"status": "new"}}
    assert [read.guards for read in sayso.reads_of(action).items] == [True, False, True]
    assert await outcome(sayso, action) == "executed"


async def test_a_change_before_the_proposal_is_stale_at_once_until_the_agent_reads_again(sayso, ledger):
    await sayso.read("list_records")
    await sayso.read("get_record", id="c1")
    ledger.records["c1"]["tag"] = "late payer"
    for _ in range(2):
        stale = await sayso.propose(tag("vip"))
        assert (stale.execution_status, stale.kind, sayso.waker.started) == ("stale", None, [])
        assert 'get_record({"id": "c1"}), tag was null and is now "late payer"' in verdict(stale)["message"]
    await sayso.read("list_records")
    assert await outcome(sayso, await sayso.propose(tag("vip"))) == "executed"


async def test_a_record_that_appears_or_goes_is_a_change(sayso, ledger, waiting):
    for id in ("c8", "c9"):
        await sayso.read("get_record", id=id)
    absent, appears = [await sayso.propose(tag("vip", id=id)) for id in ("c8", "c9")]
    ledger.records["c9"] = ledger.records.pop("c1")
    assert [await outcome(sayso, one) for one in (waiting, appears, absent)] == ["stale", "stale", "executed"]


async def test_request_ids_and_slow_clocks_do_not_count_and_hide_nothing(sayso, ledger, monkeypatch):
    requests, seconds, sleep = itertools.count(), [0], asyncio.sleep

    async def tick(delay):
        seconds[0] += delay == 0
        await sleep(delay)

    monkeypatch.setattr("sayso.core.trail.rereads.asyncio.sleep", tick)
    ledger.extras = lambda: {
        "request": next(requests),
        "footer": f"Served at 10:00:{seconds[0]:02} for {ledger.records['c1']}",
    }
    for id in ledger.records:
        await sayso.read("get_record", id=id)
    first, second = [await sayso.propose(tag("vip", id=id)) for id in ("c2", "c1")]
    seconds[0] += 1
    assert await outcome(sayso, first) == "executed"
    ledger.records["c1"]["status"] = "closed"
    assert await outcome(sayso, second) == "stale"
    assert [change.field for change in sayso.reads_of(second).changes] == ["status", "footer"]


async def test_a_field_that_the_call_sets_is_never_noise(sayso, ledger, waiting):
    tags = itertools.count()
    ledger.extras = lambda: {"tag": next(tags)}
    assert await outcome(sayso, waiting) == "stale"


@pytest.mark.parametrize("failure", [answer("Try later.", is_error=True), answer({"error": "Try later."})])
async def test_a_read_that_fails_is_never_a_pass(sayso, ledger, waiting, failure):
    ledger.reply("get_record", failure)
    assert await outcome(sayso, waiting) == "queued"
    assert (sayso.row(waiting).failure, ledger.writes) == ("PreCheckFailed", [])


async def test_a_call_is_taken_and_still_guarded_when_its_record_cannot_be_read_again(sayso, ledger):
    await sayso.read("get_record", id="c1")
    ledger.reply("get_record", answer("Try later.", is_error=True))
    action = await sayso.propose(tag("vip"))
    ledger.records["c1"]["status"] = "closed"
    assert await outcome(sayso, action) == "stale"


async def test_a_call_whose_baseline_could_not_be_taken_returns_to_review(sayso, ledger):
    await sayso.read("get_record", id="c1")
    await sayso.propose(tag("first", SURE))
    ledger.reply("get_record", answer("Try later.", is_error=True))
    action = await sayso.propose(tag("vip"))
    assert [await outcome(sayso, action) for _ in range(2)] == ["pending_approval", "executed"]


async def test_an_automatic_write_makes_no_read_and_a_later_call_takes_its_own_baseline(sayso, ledger):
    await sayso.read("get_record", id="c1")
    await sayso.propose(tag("first", SURE))
    assert ledger.reads == 1
    action = await sayso.propose(tag("vip"))
    assert action.execution_status == "pending_approval"
    ledger.records["c1"]["status"] = "closed"
    assert await outcome(sayso, action) == "stale"


async def test_a_change_after_a_reviewed_own_write_is_stale_at_once_and_that_write_is_not(sayso, ledger, waiting):
    assert await outcome(sayso, waiting) == "executed"
    assert await outcome(sayso, await sayso.propose(tag("second"))) == "executed"
    ledger.records["c1"]["status"] = "closed"
    stale = await sayso.propose(tag("third"))
    assert [change.field for change in sayso.reads_of(stale).changes] == ["status"]
    assert stale.execution_status == "stale"


@pytest.mark.parametrize(("refunded", "state"), [("gift_7", "pending_approval"), ("gift_8", "stale")])
async def test_a_side_effect_that_an_own_write_reports_does_not_count(sayso, ledger, refunded, state):
    ledger.records["c1"] |= {"orders": ["A-1"], "cards": {"gift_7": {"tag": "empty"}}}
    await sayso.read("get_record", id="c1")
    ledger.reply("refund", answer({"paid_to": refunded}))
    assert (await sayso.propose(refund(SURE))).execution_status == "executed"
    ledger.records["c1"]["cards"]["gift_7"]["tag"] = "full"
    assert (await sayso.propose(tag("vip"))).execution_status == state


async def test_an_own_write_to_what_an_earlier_one_put_into_the_record_does_not_count(sayso, ledger):
    ledger.extras = lambda: {"orders": ["A-1"] * len(ledger.writes)}
    await sayso.read("get_record", id="c1")
    assert await outcome(sayso, await sayso.propose(tag("first"))) == "executed"
    assert (await sayso.propose(refund(SURE))).execution_status == "executed"
    assert await outcome(sayso, await sayso.propose(tag("second"))) == "executed"


async def test_an_automatic_write_after_a_reviewed_one_does_not_count(sayso, ledger, waiting):
    assert await outcome(sayso, waiting) == "executed"
    await sayso.propose(update("open", SURE))
    assert await outcome(sayso, await sayso.propose(tag("third"))) == "executed"


async def test_reading_another_record_does_not_excuse_a_change_that_the_agent_was_told_of(sayso, ledger):
    await sayso.read("get_record", id="c1")
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.propose(tag("c2"))).execution_status == "stale"
    await sayso.read("get_record", id="c2")
    assert (await sayso.propose(tag("c2"))).execution_status == "stale"


async def test_an_own_write_to_another_record_hides_no_change_and_makes_no_read(sayso, ledger, waiting):
    reads = ledger.reads
    await sayso.propose(tag("other", SURE, id="c2"))
    assert ledger.reads == reads
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.propose(tag("second"))).execution_status == "stale"


@pytest.mark.parametrize("group", [None, "steps"])
async def test_own_writes_while_a_call_waits_do_not_count(sayso, ledger, group):
    await sayso.read("get_record", id="c1")
    first, second = [await sayso.propose(tag(name, group_id=group)) for name in ("one", "two")]
    assert (await sayso.propose(update("open", SURE))).execution_status == "executed"
    assert (await sayso.propose(tag("zero", SURE))).execution_status == "executed"
    assert [await outcome(sayso, one) for one in (first, second)] == ["executed", "executed"]


async def test_an_own_write_does_not_carry_a_call_past_an_outside_change(sayso, ledger, waiting):
    ledger.records["c1"]["status"] = "closed"
    await sayso.propose(tag("zero", SURE))
    assert await outcome(sayso, waiting) == "stale"


async def test_a_call_proposed_while_an_own_write_is_on_its_way_is_based_on_that(sayso, ledger):
    await sayso.read("get_record", id="c1")
    pause = ledger.pause_before("tag_record")
    writing = asyncio.create_task(sayso.propose(tag("zero", SURE)))
    await pause.reached.wait()
    reading = ledger.pause_after("get_record")
    proposing = asyncio.create_task(sayso.propose(tag("vip")))
    await reading.reached.wait()
    pause.release()
    await writing
    reading.release()
    assert await outcome(sayso, await proposing) == "executed"


async def test_sessions_and_agents_keep_their_reads_apart_and_their_writes_are_outside_changes(sayso, ledger):
    one, two = (replace(sayso.agent, session=name) for name in ("one", "two"))
    await sayso.read("get_record", one, id="c1")
    callers = one, sayso.agent, two, sayso.sign_in("other", Role.AGENT)
    actions = [await sayso.propose(tag(f"tag {n}"), agent=agent) for n, agent in enumerate(callers)]
    assert [len(sayso.reads_of(action).items) for action in actions] == [1, 1, 0, 0]
    await sayso.propose(tag("zero", SURE), agent=two)
    assert await outcome(sayso, actions[0]) == "stale"


async def test_two_agents_that_read_one_record_cannot_both_overwrite_it(sayso, ledger, waiting):
    await sayso.read("list_records", other := sayso.sign_in("other", Role.AGENT))
    second = await sayso.decide(await sayso.propose(tag("late payer"), agent=other), "approved")
    pause = ledger.pause_before("tag_record")
    sending = asyncio.create_task(outcome(sayso, waiting))
    await pause.reached.wait()
    await sayso.another_process().steps.execute(second.id)
    assert sayso.state(second) == "queued"
    pause.release()
    assert (await sending, (await sayso.execute(second)).execution_status) == ("executed", "stale")


async def test_a_read_that_another_process_stores_late_still_guards_the_send(sayso, ledger):
    elsewhere = sayso.another_process()
    async with elsewhere.recorder._writing:
        await sayso.read("get_record", core=elsewhere, id="c1")
        action = await sayso.propose(tag("vip"))
    await sayso.finish_background_work()
    ledger.records["c1"]["status"] = "closed"
    assert (action.guarded, await outcome(sayso, action)) == (False, "stale")


@pytest.mark.parametrize(
    ("settings", "guarded_by", "shown"),
    [({"TAG": {"pre_check": "none"}}, "turned_off", 1), ({"trail": False}, "nothing", 0)],
)
async def test_the_policy_can_turn_it_off(sayso, ledger, settings, guarded_by, shown):
    sayso.use_policy(**settings)
    await sayso.read("get_record", id="c1")
    ledger.records["c1"]["status"] = "closed"
    view = sayso.reads_of(action := await sayso.propose(tag("vip")))
    assert (view.guarded_by, len(view.items), await outcome(sayso, action)) == (guarded_by, shown, "executed")


async def test_an_edit_to_another_record_is_shown_before_it_can_be_approved(sayso, ledger, waiting):
    ledger.records["c2"]["tag"] = "old"
    edited = await sayso.decide(waiting, "approved", arguments={"id": "c2", "tag": "vip"})
    view = sayso.reads_of(edited)
    assert (edited.execution_status, [one.value for one in view.present]) == ("pending_approval", ["old"])
    assert [(read.arguments["id"], read.by_agent) for read in view.items if read.guards] == [("c2", False)]
    ledger.records["c2"]["tag"] = "newer"
    assert await outcome(sayso, edited) == "stale"


async def test_an_edit_of_a_value_hides_no_change(sayso, ledger, waiting):
    ledger.records["c1"]["status"] = "closed"
    assert await outcome(sayso, waiting, arguments={"id": "c1", "tag": "gold"}) == "stale"


@pytest.mark.parametrize("proposal", [tag("vip"), update("open")], ids=["reads", "pre_check"])
@pytest.mark.parametrize("stale", [False, True])
async def test_a_reviewer_approves_over_the_change_that_they_saw_and_no_other(sayso, ledger, proposal, stale):
    await sayso.read("get_record", id="c1")
    action = await sayso.propose(proposal)
    assert (await sayso.core.rechecks.check(sayso.reviewer, action.id)).state is None
    ledger.records["c1"]["status"] = "closed"
    assert not stale or await outcome(sayso, action) == "stale"
    first = await sayso.core.rechecks.check(sayso.reviewer, action.id)
    assert [(one.field, one.before, one.now) for one in first.changes] == [("status", "new", "closed")]

    ledger.records["c1"]["status"] = "void"
    second = await sayso.core.rechecks.check(sayso.reviewer, action.id)
    with pytest.raises(Conflict, match="no longer as you saw it"):
        await sayso.decide(action, "approved", against=first.state)
    ledger.records["c1"]["status"] = "moved"
    assert await outcome(sayso, action, against=second.state) == "stale"
    assert await outcome(sayso, action, against=sayso.reads_of(action).state) == "executed"
    assert len(ledger.writes) == 1


async def test_approving_over_a_change_takes_back_the_approvals_given_before_it(sayso, ledger, waiting):
    sayso.use_policy(TAG={"approvals": 2})
    await sayso.decide(action := await sayso.propose(tag("gold")), "approved")
    ledger.records["c1"]["status"] = "closed"
    bob = sayso.sign_in("bob", Role.REVIEWER)
    decided = await sayso.decide(
        action, "approved", bob, against=(await sayso.core.rechecks.check(bob, action.id)).state
    )
    assert (decided.execution_status, list(decided.voters)) == ("pending_approval", ["bob"])


async def test_reopening_takes_a_new_baseline(sayso, ledger, waiting):
    ledger.records["c1"]["status"] = "closed"
    await outcome(sayso, waiting)
    assert await outcome(sayso, await sayso.recovery.reopen(sayso.reviewer, waiting.id)) == "executed"


async def test_an_admin_marks_a_field_as_noise_for_the_type_and_takes_that_back(sayso, ledger, waiting):
    admin, later = sayso.sign_in("root", Role.ADMIN), await sayso.propose(tag("gold"))
    ledger.records["c1"] |= {"views": 1, "tag": "late payer"}
    changes = (await sayso.core.rechecks.check(admin, waiting.id)).changes
    assert [(one.field, one.noise_field) for one in changes] == [("views", "views"), ("tag", None)]
    for person, field, refusal in ((sayso.reviewer, "views", Forbidden), (admin, "tag", Conflict)):
        with pytest.raises(refusal):
            sayso.db.write_now(noise.mark, person, waiting.id, "ledger.get_record", field)
    sayso.db.write_now(noise.mark, admin, waiting.id, "ledger.get_record", "views")
    del ledger.records["c1"]["tag"]
    view = await sayso.core.rechecks.check(admin, later.id)
    assert view.changes == []
    sayso.db.write_now(noise.unmark, admin, later.id, view.noise[0].id)
    assert await outcome(sayso, later) == "stale"


async def test_a_call_that_a_guard_sends_to_review_is_guarded_too(sayso, ledger):
    sayso.use_policy(TAG={"spot_check": 1})
    await sayso.read("get_record", id="c1")
    ledger.records["c1"]["status"] = "closed"
    assert (await sayso.propose(tag("vip", SURE))).execution_status == "stale"


async def test_a_call_proposed_during_a_long_own_write_returns_to_review_and_is_not_stale(sayso, ledger):
    await sayso.read("get_record", id="c1")
    pause = ledger.pause_before("tag_record")
    writing = asyncio.create_task(sayso.propose(tag("zero", SURE)))
    await pause.reached.wait()
    action = await sayso.propose(tag("vip"))
    pause.release()
    await writing
    assert [await outcome(sayso, action) for _ in range(2)] == ["pending_approval", "executed"]


@pytest.mark.parametrize("stored", ["late", "never"])
@pytest.mark.parametrize("changed", [False, True])
async def test_a_change_just_after_an_approved_own_write_is_not_taken_for_its_work(
    sayso, ledger, waiting, stored, changed
):
    sent = ledger.pause_after("tag_record")
    sending = asyncio.create_task(outcome(sayso, waiting))
    await sent.reached.wait()
    read_back = ledger.pause_after("get_record")
    sent.release()
    await read_back.reached.wait()
    if changed:
        ledger.records["c1"]["tag"] = "late payer"

    first_look = ledger.pause_after("get_record")
    proposing = asyncio.create_task(sayso.propose(tag("gold")))
    await first_look.reached.wait()
    if stored == "late":
        read_back.release()
        await sending
    first_look.release()
    assert (await proposing).execution_status == ("stale" if changed or stored == "never" else "pending_approval")
    read_back.release()
    await sending
