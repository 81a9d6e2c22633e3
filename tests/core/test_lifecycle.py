"""The life of an action, from its proposal to each of its ends."""

import asyncio
from datetime import timedelta

import pytest

from sayso.base.errors import Conflict, Forbidden
from sayso.core.caller import Role
from sayso.core.identity.tokens import revoke
from sayso.core.ports import Guards
from sayso.core.review import ShownStep
from sayso.core.transitions import HAND_OVER_AFTER
from sayso.features.stops import stopping
from tests.core.harness import LIFETIME, SURE, refund, update
from tests.core.upstream import OVERLOADED, SILENCE, answer

with_and_without_guards = pytest.mark.parametrize("guarded", [True, False], ids=["guards", "no guards"])


@pytest.fixture
def guarded():
    return True


@pytest.fixture
def make_guards(make_guards, guarded):
    return make_guards if guarded else lambda *_: Guards()


@with_and_without_guards
async def test_an_automatic_write_takes_two_write_transactions_and_no_workflow(sayso, ledger):
    sayso.statements.clear()
    action = await sayso.propose(refund(SURE))
    await sayso.finish_background_work()
    assert sayso.statements.count("BEGIN IMMEDIATE") == 2
    assert action.execution_status == sayso.state(action) == "executed"
    assert sayso.events(action) == ["proposed", "claimed", "executed"]
    assert ledger.writes == [{"order": "A-1", "amount": 40}]
    assert sayso.waker.started == sayso.waker.woken == []


@with_and_without_guards
async def test_a_call_that_waits_is_sent_once_after_its_approval(sayso, ledger):
    action = await sayso.propose(update("won"))
    assert sayso.waker.started == [action.id]
    assert (await sayso.execute(action)).execution_status == "pending_approval"

    await sayso.decide(action, "approved")
    assert (sayso.waker.woken, ledger.writes) == ([action.id], [])
    await asyncio.gather(sayso.execute(action), sayso.execute(action))
    await sayso.execute(action)
    assert sayso.events(action) == ["proposed", "approved", "claimed", "executed"]
    assert ledger.writes == [{"id": "c1", "status": "won"}]


@with_and_without_guards
async def test_a_stale_call_is_not_sent_until_it_is_reopened_and_approved_again(sayso, ledger):
    action = await sayso.approved(update("won"))
    ledger.records["c1"]["status"] = "lost"
    assert (await sayso.execute(action)).execution_status == "stale"
    await sayso.recovery.reopen(sayso.reviewer, action.id)
    assert ((await sayso.execute(action)).execution_status, ledger.writes) == ("pending_approval", [])
    await sayso.decide(action, "approved")
    assert (await sayso.execute(action)).execution_status == "executed"


@with_and_without_guards
async def test_a_rejected_call_is_never_sent_and_needs_a_person_the_next_time(sayso, ledger, clock):
    action = await sayso.decide(await sayso.propose(refund()), "rejected")
    assert (await sayso.execute(action)).execution_status == "rejected"
    clock.move(timedelta(hours=1))
    assert (await sayso.propose(refund(SURE))).execution_status == "pending_approval"
    assert ledger.writes == []


async def test_a_claim_is_committed_before_the_call_leaves(sayso, ledger):
    leaving = ledger.pause_before("refund")
    proposing = asyncio.create_task(sayso.propose(refund(SURE)))
    await leaving.reached.wait()
    assert sayso.newest().execution_status == "executing"
    leaving.release()
    assert (await proposing).execution_status == "executed"


async def test_a_denied_call_is_logged_and_not_sent(sayso, ledger):
    assert sayso.state(await sayso.propose(refund(SURE, amount=9000))) == "denied"
    assert ledger.writes == []


async def test_an_edit_is_what_is_sent(sayso, ledger):
    action = await sayso.propose(refund())
    await sayso.decide(action, "approved", arguments={"order": "A-1", "amount": 25})
    assert (await sayso.execute(action)).original_arguments == {"order": "A-1", "amount": 40}
    assert ledger.writes == [{"order": "A-1", "amount": 25}]


async def test_an_approval_of_an_earlier_revision_is_refused(sayso):
    action = await sayso.propose(refund())
    await sayso.decide(action, None, arguments={"order": "A-1", "amount": 4000})
    with pytest.raises(Conflict, match="revision 2, not 1"):
        await sayso.decide(action, "approved", revision=1)


async def test_an_agent_cannot_approve_its_own_calls(sayso):
    action = await sayso.propose(refund(group_id="g"))
    with pytest.raises(Forbidden):
        await sayso.decide(action, "approved", sayso.agent)
    with pytest.raises(Forbidden):
        await sayso.core.reviews.decide_group(
            sayso.agent, action.id, [ShownStep(id=action.id, revision=1)], "approved", None
        )
    assert sayso.state(action) == "pending_approval"


async def test_an_approval_that_comes_too_late_commits_the_expiry(sayso, clock):
    action = await sayso.propose(refund())
    clock.move(LIFETIME)
    with pytest.raises(Conflict, match="expired before this decision"):
        await sayso.decide(action, "approved")
    assert sayso.state(action) == "expired"


async def test_a_withdrawn_call_is_not_sent_though_it_was_approved(sayso, ledger):
    action = await sayso.approved(refund())
    await sayso.recovery.cancel(sayso.agent, action.id)
    assert ((await sayso.execute(action)).execution_status, ledger.writes) == ("cancelled", [])


@pytest.mark.parametrize(
    ("change", "state"),
    [
        ({"REFUND": {"rules": [{"when": "true", "then": "deny"}]}}, "denied"),
        ({"REFUND": {"approvals": 2}}, "pending_approval"),
        ({"url": "http://127.0.0.1:2/mcp"}, "pending_approval"),
    ],
)
async def test_an_approved_call_is_judged_by_the_policy_of_the_moment(sayso, ledger, change, state):
    action = await sayso.approved(refund())
    sayso.use_policy(**change)
    assert ((await sayso.execute(action)).execution_status, ledger.writes) == (state, [])


async def test_a_token_that_is_revoked_after_the_request_began_sends_nothing(sayso, ledger):
    await sayso.db.write(revoke, "agent", None)
    assert ((await sayso.propose(refund(SURE))).execution_status, ledger.writes) == ("denied", [])


async def test_a_stop_holds_an_automatic_call_and_hands_it_to_a_workflow(sayso, ledger):
    admin = sayso.sign_in("root", Role.ADMIN)
    stop = await sayso.db.write(stopping.stop, admin, stopping.NewStop(), "v")
    action = await sayso.propose(refund(SURE))
    assert (action.held, sayso.waker.woken) == ("root has stopped everything.", [action.id])
    assert ((await sayso.execute(action)).execution_status, ledger.writes) == ("queued", [])
    await sayso.db.write(stopping.resume, admin, stop.id, "v")
    assert (await sayso.execute(action)).execution_status == "executed"


async def test_calls_that_arrive_together_share_a_budget_and_each_pays_once(sayso, ledger):
    sayso.use_policy(budgets={"refunds": {"limit": 3, "window": "1h"}})
    actions = await asyncio.gather(*(sayso.propose(refund(SURE, f"A-{n}")) for n in range(5)))
    assert sorted(action.execution_status for action in actions) == ["executed"] * 3 + ["pending_approval"] * 2
    assert len(ledger.writes) == 3


async def test_an_agent_at_its_limit_of_waiting_calls_can_still_make_automatic_ones(sayso):
    for n in range(5):
        await sayso.propose(refund(order=f"A-{n}"))
    with pytest.raises(Conflict, match="already has 5 calls waiting"):
        await sayso.propose(refund(order="B"))
    assert (await sayso.propose(refund(SURE, "B"))).execution_status == "executed"


async def test_an_automatic_call_that_is_refused_is_tried_again_within_its_request(sayso, ledger):
    sayso.use_policy(REFUND={"retry": {"initial_interval": "1ms"}})
    ledger.reply("refund", OVERLOADED, OVERLOADED)
    action = await sayso.propose(refund(SURE))
    assert (action.execution_status, action.attempts, len(ledger.writes)) == ("executed", 3, 1)


async def test_an_error_from_the_tool_is_sent_again_only_by_a_person(sayso, ledger):
    ledger.reply("refund", answer("No such order.", is_error=True))
    failed = await sayso.execute(await sayso.approved(refund()))
    assert (failed.execution_status, failed.attempts, failed.may_have_partly_run) == ("failed", 1, True)
    await sayso.recovery.retry(sayso.reviewer, failed.id)
    assert (await sayso.execute(failed)).execution_status == "executed"


async def test_an_automatic_call_with_no_answer_asks_for_attention_and_gets_a_workflow(sayso, ledger):
    ledger.reply("refund", SILENCE)
    action = await sayso.propose(refund(SURE))
    assert (action.execution_status, sayso.waker.woken) == ("unknown", [action.id])
    assert action.attention_since
    assert (await sayso.propose(refund(SURE))).id == action.id
    assert len(ledger.writes) == 1


async def test_the_sweep_hands_over_a_call_whose_process_died_before_its_claim(sayso, ledger, clock):
    prepared = await sayso.core.submitter.prepare(sayso.agent, refund(SURE))
    [admitted] = await sayso.db.write(sayso.core.admission.admit, [prepared])
    assert ((await sayso.execute(admitted.action)).execution_status, ledger.writes) == ("queued", [])
    clock.move(HAND_OVER_AFTER)
    await sayso.core.sweep.wake_due()
    assert sayso.waker.woken == [admitted.action.id]
    assert (await sayso.execute(admitted.action)).execution_status == "executed"
