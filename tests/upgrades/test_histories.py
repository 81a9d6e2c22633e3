"""Workflows that an earlier version began must carry on under this one."""

import asyncio

import pytest
from temporalio import workflow
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer, UnsandboxedWorkflowRunner
from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from sayso import __version__
from sayso.temporal import contract
from tests.upgrades.recordings import HISTORIES, RECORDED_VERSIONS
from worker import WORKFLOWS

SANDBOX = SandboxedWorkflowRunner(
    restrictions=SandboxRestrictions.default.with_passthrough_modules("sayso", "activities")
)
"""It refuses clocks, chance and I/O in workflow code."""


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
    assert failures(Replayer(workflows=WORKFLOWS, workflow_runner=SANDBOX), histories(version)) == {}


@workflow.defn(name=contract.WORKFLOW)
class Hasty:
    @workflow.run
    async def run(self, standing: contract.Standing) -> None:
        pass


def test_a_workflow_that_takes_other_steps_fails_every_replay():
    recorded = histories(__version__)
    failed = failures(Replayer(workflows=[Hasty], workflow_runner=UnsandboxedWorkflowRunner()), recorded)
    assert list(failed) == [history.workflow_id for history in recorded]
