"""Nine rules, without any one of which some order of events would break a promise."""

import asyncio
from datetime import timedelta

import pytest

from sayso.base.errors import Conflict
from sayso.core.repeats import WINDOW
from tests.core.harness import GRACE, LEASE, LIFETIME, SURE, TIMEOUT, refund, update
from tests.core.upstream import OVERLOADED, SILENCE, answer

TOOL_ERROR = answer("No such order.", is_error=True)


async def paused_at(pause, work):
    """Start the work, and return its task once it has come to the pause."""
    task = asyncio.create_task(work)
    await pause.reached.wait()
    return task


async def in_group(sayso, *proposals):
    return [await sayso.approved(proposal.model_copy(update={"group_id": "g"})) for proposal in proposals]


class TestAnAttemptThatMayHaveLandedEndsOnlyAsExecutedOrUnknown:
    @pytest.fixture
    async def unanswered(self, sayso, ledger):
        sayso.use_policy(REFUND={"idempotent": True})
        ledger.reply("refund", SILENCE)
        action = await sayso.execute(await sayso.approved(refund()))
        assert action.execution_status == "queued"
        return action

    async def test_when_the_resend_fails(self, sayso, ledger, unanswered):
        ledger.reply("refund", TOOL_ERROR)
        await sayso.fire_timer(unanswered)
        assert sayso.state(unanswered) == "unknown"

    async def test_when_the_upstream_stays_down(self, sayso, ledger, unanswered):
        ledger.is_down = True
        await sayso.fire_timer(unanswered)
        await sayso.fire_timer(unanswered)
        assert sayso.state(unanswered) == "unknown"

    async def test_when_it_expires(self, sayso, clock, unanswered):
        clock.move(LIFETIME)
        assert (await sayso.execute(unanswered)).execution_status == "unknown"

    @pytest.mark.parametrize("spec", [{}, {"idempotent": True, "rules": [{"when": "true", "then": "deny"}]}])
    async def test_when_the_policy_no_longer_allows_the_resend(self, sayso, ledger, unanswered, spec):
        sayso.use_policy(REFUND=spec)
        await sayso.fire_timer(unanswered)
        assert (sayso.state(unanswered), len(ledger.writes)) == ("unknown", 1)

    async def test_when_its_agent_would_withdraw_it(self, sayso, unanswered):
        with pytest.raises(Conflict, match="may have landed"):
            await sayso.recovery.cancel(sayso.agent, unanswered.id)
        await sayso.fire_timer(unanswered)
        assert sayso.state(unanswered) == "executed"

    async def test_when_the_resend_finds_its_own_first_write(self, sayso, ledger):
        sayso.use_policy(UPDATE={"idempotent": True})
        ledger.reply("update_record", SILENCE)
        action = await sayso.execute(await sayso.approved(update("won")))
        await sayso.fire_timer(action)
        assert (sayso.state(action), len(ledger.writes)) == ("unknown", 1)


class TestAClaimHoldsOnlyForWhatWasChecked:
    async def test_an_action_that_changed_during_its_pre_check_is_not_claimed(self, sayso, ledger):
        action, reading = await sayso.approved(update("won")), ledger.pause_after("get_record")
        attempt = await paused_at(reading, sayso.execute(action))
        await sayso.recovery.cancel(sayso.agent, action.id)
        reading.release()
        assert ((await attempt).execution_status, ledger.writes) == ("cancelled", [])

    async def test_an_attempt_that_lost_the_lock_checks_again(self, sayso, ledger, clock):
        slow, other = await sayso.approved(update("won")), await sayso.approved(update("lost"))
        attempt = await paused_at(reading := ledger.pause_after("get_record"), sayso.execute(slow))
        clock.move(LEASE + TIMEOUT + GRACE)
        assert (await sayso.another_process().steps.execute(other.id)).state == "executed"
        reading.release()
        assert (await attempt).execution_status == "stale"
        assert ledger.writes == [{"id": "c1", "status": "lost"}]

    async def test_a_sender_whose_lease_ran_out_does_not_send(self, sayso, ledger):
        action = await sayso.approved(refund())
        attempt = await paused_at(leaving := ledger.pause_before("refund"), sayso.execute(action))
        await sayso.lapse_claims()
        assert sayso.state(action) == "unknown"
        leaving.release()
        assert ((await attempt).execution_status, ledger.writes) == ("failed", [])


class TestAnAttemptCanLandUntilItsLeaseTimeoutAndGraceHavePassed:
    @pytest.fixture
    async def unknown(self, sayso, ledger):
        action = await sayso.approved(update("new"))
        attempt = await paused_at(ledger.pause_after("update_record"), sayso.execute(action))
        await sayso.lapse_claims()
        sayso.clock.move(TIMEOUT + GRACE - timedelta(seconds=1))
        yield action
        ledger.release_all()
        await attempt

    async def test_it_keeps_the_record_locked(self, sayso, clock, unknown):
        other, steps = await sayso.approved(update("won")), sayso.another_process().steps
        assert (await steps.execute(other.id)).state == "queued"
        clock.move(timedelta(seconds=1))
        assert (await steps.execute(other.id)).state == "executed"

    async def test_nobody_can_say_that_it_did_not_happen(self, sayso, clock, unknown):
        with pytest.raises(Conflict, match="can still land"):
            await sayso.recovery.resolve(sayso.reviewer, unknown.id, happened=False, note=None)
        clock.move(timedelta(seconds=1))
        await sayso.recovery.resolve(sayso.reviewer, unknown.id, happened=False, note=None)
        assert sayso.state(unknown) == "failed"


class TestAnAnswerCountsOnlyForItsOwnClaim:
    async def test_a_late_failure_does_not_end_a_later_attempt(self, sayso, ledger):
        sayso.use_policy(REFUND={"idempotent": True})
        ledger.reply("refund", TOOL_ERROR)
        action, first, second = await sayso.approved(refund()), *map(ledger.pause_after, ["refund"] * 2)
        slow = await paused_at(first, sayso.execute(action))
        await sayso.lapse_claims()
        resend = await paused_at(second, sayso.execute(action))
        first.release()
        assert (await slow).execution_status == "executing"
        second.release()
        assert (await resend).execution_status == "executed"

    async def test_a_late_success_overrules_a_person(self, sayso, ledger, clock):
        action = await sayso.approved(refund())
        slow = await paused_at(answering := ledger.pause_after("refund"), sayso.execute(action))
        await sayso.lapse_claims()
        clock.move(TIMEOUT + GRACE)
        await sayso.recovery.resolve(sayso.reviewer, action.id, happened=False, note=None)
        await sayso.recovery.retry(sayso.reviewer, action.id)
        answering.release()
        await slow
        assert ((await sayso.execute(action)).execution_status, len(ledger.writes)) == ("executed", 1)


async def test_an_automatic_call_takes_its_baseline_before_it_waits_for_the_lock(sayso, ledger):
    first = await paused_at(leaving := ledger.pause_before("update_record"), sayso.propose(update("won", SURE)))
    second = await paused_at(reading := ledger.pause_after("get_record"), sayso.propose(update("lost", SURE)))
    reading.release()
    leaving.release()
    assert [(await call).execution_status for call in (first, second)] == ["executed", "stale"]
    assert ledger.records["c1"] == {"status": "won"}


class TestARepeatIsFound:
    async def test_among_calls_that_arrive_together(self, sayso):
        assert len({action.id for action in await asyncio.gather(*(sayso.propose(refund()) for _ in range(4)))}) == 1

    async def test_while_an_automatic_call_is_being_sent(self, sayso, ledger):
        first = await paused_at(answering := ledger.pause_after("refund"), sayso.propose(refund(SURE)))
        prepared = await sayso.core.submitter.prepare(sayso.agent, refund(SURE))
        admitted, claim = await sayso.db.write(sayso.core.admission.admit_and_claim, prepared)
        answering.release()
        assert (admitted.action.id, admitted.repeat, claim) == ((await first).id, True, None)

    @pytest.mark.parametrize(("later", "writes"), [(WINDOW - timedelta(seconds=1), 1), (WINDOW, 2)])
    async def test_for_ten_minutes_after_a_call_that_outlived_its_request(self, sayso, ledger, clock, later, writes):
        answering, gone = ledger.pause_after("refund"), asyncio.Event()
        first = await paused_at(answering, sayso.propose(refund(SURE), gone))
        gone.set()
        assert (await first).execution_status == "executing"
        answering.release()
        await sayso.finish_background_work()
        clock.move(later)
        assert ((await sayso.propose(refund(SURE))).execution_status, len(ledger.writes)) == ("executed", writes)

    async def test_but_not_once_the_agent_has_heard_the_answer(self, sayso, ledger):
        assert (await sayso.propose(refund(SURE))).id != (await sayso.propose(refund(SURE))).id
        assert len(ledger.writes) == 2


class TestARetryIsRefused:
    async def test_once_a_later_identical_action_exists(self, sayso, ledger):
        ledger.reply("refund", TOOL_ERROR)
        failed = await sayso.execute(await sayso.approved(refund()))
        again = await sayso.propose(refund())
        with pytest.raises(Conflict, match=again.id):
            await sayso.recovery.retry(sayso.reviewer, failed.id)

    async def test_once_a_later_member_of_its_group_has_been_claimed(self, sayso, ledger):
        ledger.reply("refund", TOOL_ERROR, OVERLOADED)
        first, second = await in_group(sayso, refund(), refund(order="A-2"))
        await sayso.execute(first)
        await sayso.execute(await sayso.decide(second, "approved"))
        with pytest.raises(Conflict, match="out of order"):
            await sayso.recovery.retry(sayso.reviewer, first.id)


class TestAGroupGoesOnOnlyPastWhatIsDone:
    async def test_an_unknown_member_holds_it_up(self, sayso, ledger):
        ledger.reply("refund", SILENCE)
        first, second = await in_group(sayso, refund(), refund(order="A-2"))
        await sayso.execute(first)
        assert (await sayso.execute(second)).held
        sayso.waker.woken.clear()
        await sayso.recovery.resolve(sayso.reviewer, first.id, happened=True, note=None)
        assert second.id in sayso.waker.woken
        assert (await sayso.execute(second)).execution_status == "executed"

    @pytest.mark.parametrize("verdict", ["approved", "rejected"])
    async def test_a_member_that_joins_after_a_failure_or_rejection_goes_to_review(self, sayso, ledger, verdict):
        ledger.reply("refund", TOOL_ERROR)
        await sayso.execute(await sayso.decide(await sayso.propose(refund(group_id="g")), verdict))
        joined = await sayso.propose(refund(SURE, "A-2", group_id="g"))
        assert (joined.execution_status, joined.reason.code) == ("pending_approval", "group")


class TestAGroupIsCarriedForward:
    async def test_past_its_own_write(self, sayso, ledger):
        for member in await in_group(sayso, update("won"), update("paid"), update("closed")):
            assert (await sayso.execute(member)).execution_status == "executed"
        assert ledger.records["c1"] == {"status": "closed"}

    async def test_but_not_past_an_outside_write_before_the_send(self, sayso, ledger):
        first, second = await in_group(sayso, refund(), update("won"))
        ledger.records["c1"]["status"] = "lost"
        assert [(await sayso.execute(one)).execution_status for one in (first, second)] == ["executed", "stale"]

    async def test_but_not_by_a_reading_that_outlasted_its_locks(self, sayso, ledger, clock):
        first, second = await in_group(sayso, update("won"), update("paid"))
        attempt = await paused_at(answering := ledger.pause_after("update_record"), sayso.execute(first))
        reading = ledger.pause_before("get_record")
        answering.release()
        await reading.reached.wait()
        clock.move(LEASE + TIMEOUT + GRACE)
        reading.release()
        await attempt
        assert (await sayso.execute(second)).execution_status == "stale"
