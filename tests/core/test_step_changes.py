"""What a step changes in a row. The table of steps itself is tested in tests/unit/test_transitions.py."""

from datetime import UTC, datetime

import pytest

from sayso.core.repository import new_action
from sayso.core.states import TRANSITIONS, Failure, Kind, State, Status, Step
from sayso.core.transitions import take_step

AT = datetime(2030, 1, 1, tzinfo=UTC)


def changes(state, step, **values):
    return take_step(new_action(**{"execution_status": state, "deferred": False} | values), step, AT).changes


@pytest.mark.parametrize("step", Step)
def test_a_step_raises_the_version_and_leaves_nothing_of_the_state_before(step):
    for state in TRANSITIONS[step][0]:
        action = new_action(execution_status=state, deferred=False, held="Because.", lease_until=AT, retry_at=AT)
        before = dict(vars(action))
        after = action.with_changes(take_step(action, step, AT).changes)
        assert vars(action) == before
        assert (after.version, after.held, after.updated_at) == (2, None, AT)
        assert bool(after.settled_at) == after.execution_status.is_settled
        assert bool(after.lease_until) == (after.execution_status is State.EXECUTING)
        assert bool(after.retry_at) == (after.execution_status is State.QUEUED)
        # A lease or the sweep finds whatever a dead process leaves unsettled.
        assert after.execution_status.is_settled or after.lease_until or after.sweep_at


def test_a_return_to_review_takes_back_every_approval():
    approved = {"kind": Kind.DECISIONAL, "status": Status.APPROVED, "voters": {"ada": "ada"}, "decided_by": "ada"}
    returned = {"status": Status.PENDING, "revision": 2, "voters": {}, "decided_by": None, "deferred": True}
    assert changes(State.QUEUED, Step.RETURNED, **approved).items() >= returned.items()


def test_a_retry_starts_the_attempts_afresh():
    retried = changes(State.FAILED, Step.RETRIED, attempts=5, error="No.", failure=Failure.TOOL_ERROR)
    assert retried.items() >= {"attempts": 0, "error": None, "failure": None}.items()


@pytest.mark.parametrize(("outlived", "since"), [(False, None), (True, AT)])
def test_an_automatic_failure_asks_for_attention_only_if_its_agent_did_not_hear_of_it(outlived, since):
    assert changes(State.EXECUTING, Step.FAILED, outlived_request=outlived)["attention_since"] == since
