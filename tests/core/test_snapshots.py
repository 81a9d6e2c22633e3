"""What a workflow is told of its action."""

from datetime import timedelta

import pytest

from sayso.base.clock import now
from sayso.core.caller import Role
from sayso.core.claims import Claims
from sayso.core.states import State
from sayso.core.temporal.contract import RetryPlan, Timer
from sayso.core.temporal.snapshots import snapshot_of
from sayso.db.database import DatabaseUnavailable
from sayso.policy.model import Policy
from sayso.upstreams.replies import Refused
from tests.core.harness import SURE, refund, update
from tests.core.upstream import OVERLOADED, SILENCE, answer

VERIFY = {"tool": "find_refund", "arguments": {"order": "args.order"}, "found_when": "result.found"}


@pytest.mark.parametrize(
    ("status", "more", "words"),
    [
        (None, {"note": "Looking."}, "not decided yet"),
        ("approved", {}, "approved by a person"),
        ("approved", {"arguments": {"order": "A-1", "amount": 1}}, "edited and approved by a person"),
        ("rejected", {}, "rejected by a person"),
    ],
)
async def test_it_says_how_the_action_was_decided(sayso, status, more, words):
    action = await sayso.decide(await sayso.propose(refund()), status, **more)
    snapshot = await sayso.steps.read(action.id)
    assert (snapshot.decision, snapshot.is_ready_to_send) == (words, status == "approved")


async def test_it_counts_approvers_and_names_none(sayso):
    sayso.use_policy(REFUND={"approvals": 2})
    action = await sayso.approved(refund())
    assert not (await sayso.steps.read(action.id)).is_ready_to_send
    await sayso.decide(action, "approved", sayso.sign_in("bob", Role.REVIEWER))
    assert (await sayso.steps.read(action.id)).decision == "approved by 2 people"


@pytest.mark.parametrize(("status", "words"), [("new", "passed"), ("lost", "the record had changed")])
async def test_it_says_how_the_pre_check_went(sayso, ledger, status, words):
    action = await sayso.approved(update("won"))
    assert (await sayso.steps.read(action.id)).pre_check == "not run"
    ledger.records["c1"]["status"] = status
    assert (await sayso.steps.execute(action.id)).pre_check == words


async def test_a_pre_check_that_could_not_be_read_is_tried_again(sayso, ledger):
    action = await sayso.approved(update("won"))
    ledger.reply("get_record", SILENCE)
    snapshot = await sayso.steps.execute(action.id)
    assert (snapshot.state, snapshot.pre_check, snapshot.failure) == ("queued", "could not be read", "PreCheckFailed")
    await sayso.fire_timer(action)
    snapshot = await sayso.steps.read(action.id)
    assert (snapshot.state, snapshot.pre_check, snapshot.failure, snapshot.attempts) == ("executed", "passed", None, 2)


async def test_a_pre_check_that_was_never_reached_has_not_passed(sayso, ledger):
    action = await sayso.approved(update("won"))
    ledger.is_down = True
    snapshot = await sayso.steps.execute(action.id)
    assert (snapshot.attempts, snapshot.failure, snapshot.pre_check) == (1, "UpstreamUnavailable", "not run")


@pytest.mark.parametrize(
    ("reply", "state", "failure"),
    [
        (answer("No.", is_error=True), "failed", "ToolError"),
        (Refused("No.", worth_retrying=False), "failed", "CallRefused"),
        (OVERLOADED, "queued", "UpstreamUnavailable"),
        (SILENCE, "unknown", "NoAnswer"),
    ],
)
async def test_each_failure_has_its_code(sayso, ledger, reply, state, failure):
    ledger.reply("refund", reply)
    snapshot = await sayso.steps.execute((await sayso.approved(refund())).id)
    assert (snapshot.state, snapshot.failure, snapshot.attempts, snapshot.pre_check) == (state, failure, 1, "none")


async def test_attempts_follow_the_types_retry_however_often_the_workflow_asks(sayso, ledger, clock):
    sayso.use_policy(REFUND={"retry": {"maximum_attempts": 3, "initial_interval": "10s"}})
    ledger.reply("refund", OVERLOADED, OVERLOADED, OVERLOADED)
    action = await sayso.execute(await sayso.approved(refund()))
    for attempts, seconds in ((1, 10), (2, 20)):
        snapshot = await sayso.steps.execute(action.id)
        assert (snapshot.attempts, snapshot.retry) == (attempts, RetryPlan(3, 10, 2, 60))
        assert snapshot.due_at - clock.now().timestamp() == pytest.approx(seconds, abs=0.5)
        assert await sayso.fire_timer(action) is Timer.NEXT_ATTEMPT
    assert (sayso.state(action), sayso.row(action).attempts, ledger.writes) == ("failed", 3, [])


async def test_the_wait_that_an_upstream_asks_for_is_kept(sayso, ledger, clock):
    ledger.reply("refund", Refused("Slow down.", worth_retrying=True, retry_after=timedelta(minutes=5)))
    snapshot = await sayso.steps.execute((await sayso.approved(refund())).id)
    assert snapshot.due_at - clock.now().timestamp() == pytest.approx(300, abs=0.5)


async def test_an_item_that_nobody_decides_is_reminded_of_then_escalated_and_then_expires(sayso):
    sayso.sign_in("bob", Role.REVIEWER)
    review = {"reviewers": ["ada"], "remind_every": "15h", "escalate": {"after": "20h", "to": ["bob"]}}
    sayso.use_policy(REFUND=review)
    action = await sayso.propose(refund())
    assert [await sayso.fire_timer(action) for _ in range(3)] == [Timer.REMINDER, Timer.ESCALATION, Timer.EXPIRY]
    snapshot = await sayso.steps.read(action.id)
    assert (snapshot.state, snapshot.decision, snapshot.due_at) == ("expired", "not decided in time", None)


async def test_an_unknown_is_settled_by_finding_its_effect(sayso, ledger):
    sayso.use_policy(REFUND={"verify": VERIFY})
    ledger.reply("refund", SILENCE)
    ledger.reply("find_refund", answer({"found": False}))
    action = await sayso.propose(refund(SURE))
    for state in ("unknown", "executed"):
        assert (await sayso.fire_timer(action), sayso.state(action)) == (Timer.VERIFICATION, state)
    assert ((await sayso.steps.read(action.id)).decision, len(ledger.writes)) == ("cleared by the policy", 1)


async def test_it_holds_no_arguments_results_or_notes(sayso, ledger):
    ledger.records["c1"]["status"] = "private before"
    ledger.reply("update_record", answer("private error", is_error=True))
    action = await sayso.propose(update("private after", reasoning="private reasoning", subject_id="private subject"))
    seen = [await sayso.steps.read(action.id)]
    await sayso.decide(action, "approved", note="private note")
    seen += [await sayso.steps.read(action.id), await sayso.steps.execute(action.id)]
    assert "private error" in sayso.row(action).error
    assert "private" not in repr(seen)


async def test_a_workflow_that_finds_its_action_claimed_reads_it_again_when_the_lease_ends(sayso):
    action = await sayso.approved(refund())
    lease_until = now() + timedelta(minutes=1)
    claimed = action.with_changes({"execution_status": State.EXECUTING, "lease_until": lease_until})
    snapshot = snapshot_of(claimed, Policy())
    assert (snapshot.timer, snapshot.due_at) == (Timer.LEASE, lease_until.timestamp())


async def test_a_workflow_is_not_told_of_an_ending_that_the_row_does_not_have_yet(sayso, ledger, monkeypatch):
    def down(*_, **__):
        raise DatabaseUnavailable("The database is not available.")

    action = await sayso.approved(refund())
    with monkeypatch.context() as outage:
        outage.setattr(Claims, "record", down)
        snapshot = await sayso.steps.execute(action.id)
    assert (snapshot.state, snapshot.timer) == ("executing", Timer.LEASE)
    await sayso.finish_background_work()
    assert ((await sayso.steps.read(action.id)).state, len(ledger.writes)) == ("executed", 1)
