import pytest

from sayso.apps.runs.states import RunState
from sayso.core.temporal.contract import RunSnapshot


@pytest.mark.parametrize("state", RunState)
def test_a_runs_workflow_ends_exactly_when_the_run_has(state):
    assert RunSnapshot("run", state.value).has_ended == state.has_ended
