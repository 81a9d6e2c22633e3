"""Workflows that an earlier version began must carry on under this one."""

import asyncio
from collections.abc import Sequence

import pytest
from temporalio import workflow
from temporalio.client import WorkflowHistory
from temporalio.common import RawValue
from temporalio.worker import Replayer, UnsandboxedWorkflowRunner

from sayso import __version__
from tests.upgrades.recordings import HISTORIES, RECORDED_VERSIONS
from worker import WORKFLOWS


def histories(version):
    paths = sorted((HISTORIES / version).glob("*.json"))
    return [WorkflowHistory.from_json(path.stem, path.read_text()) for path in paths]


def failures(replayer, recorded):
    async def each():
        for history in recorded:
            yield history

    async def replay():
        async with replayer.workflow_replay_iterator(each()) as results:
            return {result.history.workflow_id: result.replay_failure async for result in results}

    return {name: failure for name, failure in asyncio.run(replay()).items() if failure}


def test_this_version_is_recorded():
    assert histories(__version__), "run `make record`, and commit what it writes"


@pytest.mark.parametrize("version", RECORDED_VERSIONS)
def test_every_recorded_history_replays_on_todays_workflows(version):
    """For a released version, mend it with `workflow.patched`. For one that is not, `make record` is enough."""
    assert failures(Replayer(workflows=WORKFLOWS), histories(version)) == {}


@workflow.defn(dynamic=True)
class Hasty:
    """It stands in for every type of workflow, and ends at once."""

    @workflow.run
    async def run(self, _: Sequence[RawValue]) -> None:
        pass


def test_a_workflow_that_takes_other_steps_fails_every_replay():
    # The workflow of checkpoints only receives signals, so its history has no step to differ from.
    recorded = [history for history in histories(__version__) if history.workflow_id != "checkpoints"]
    failed = failures(Replayer(workflows=[Hasty], workflow_runner=UnsandboxedWorkflowRunner()), recorded)
    assert list(failed) == [history.workflow_id for history in recorded]
    assert {type(failure) for failure in failed.values()} == {workflow.NondeterminismError}


def test_every_type_of_workflow_is_recorded():
    starts = [history.events[0].workflow_execution_started_event_attributes for history in histories(__version__)]
    assert {start.workflow_type.name for start in starts} == {kind.__name__ for kind in WORKFLOWS}
