from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.base.errors import Conflict
from sayso.core.states import REWORDINGS, State, Step, next_state

# The public contract, written out apart from the table that implements it.
MAY_BECOME = {
    "pending_approval": "queued rejected expired cancelled",
    "queued": "executing stale failed denied expired cancelled generated pending_approval unknown",
    "executing": "executed failed queued unknown",
    "unknown": "executed failed",
    "failed": "queued",
    "stale": "pending_approval",
    "expired": "pending_approval",
}
BY_A_PERSON = {Step.APPROVED, Step.RETRIED}


def steps_from(state, **doubt):
    found = {}
    for step in Step:
        with suppress(Conflict):
            found[step] = next_state(state, step, **doubt)
    return found


@pytest.mark.parametrize("state", State)
def test_the_table_is_the_documented_one(state):
    aside = (Step.LATE_SUCCESS, Step.VOTES_CLEARED, Step.WARNED, Step.REBASED, *REWORDINGS)
    reached = {after for step, after in steps_from(state).items() if step not in aside}
    assert reached == set(MAY_BECOME.get(state, "").split())


def test_a_refused_step_says_what_it_needs():
    with pytest.raises(Conflict, match=r"is executed, so it cannot be reopened.*expired or stale"):
        next_state(State.EXECUTED, Step.REOPENED)


def walk(data, state, *, in_doubt=False):
    for _ in range(20):
        options = steps_from(state, may_have_landed=in_doubt)
        if not options:
            return
        step = data.draw(st.sampled_from(list(options)))
        yield state, step, options[step]
        state = options[step]


@given(st.data())
def test_what_waits_for_a_person_is_never_claimed_before_an_approval(data):
    approved = False
    for _, step, after in walk(data, State.PENDING_APPROVAL):
        approved = step is Step.APPROVED or (approved and after is not State.PENDING_APPROVAL)
        assert approved or step is not Step.CLAIMED


@given(st.data(), st.sampled_from([State.QUEUED, State.EXECUTING, State.UNKNOWN]))
def test_while_an_attempt_may_have_landed_it_ends_only_as_executed_or_unknown(data, start):
    for _, _, after in walk(data, start, in_doubt=True):
        assert after in (State.QUEUED, State.EXECUTING, State.UNKNOWN, State.EXECUTED)


@given(st.data(), st.sampled_from(list(State)))
def test_a_second_claim_needs_a_requeue_or_a_person_and_never_follows_success(data, start):
    may_claim, executed = True, start is State.EXECUTED
    for _, step, after in walk(data, start):
        assert not executed
        assert may_claim or step is not Step.CLAIMED
        may_claim = step in BY_A_PERSON | {Step.REQUEUED} or (may_claim and step is not Step.CLAIMED)
        executed = after is State.EXECUTED
