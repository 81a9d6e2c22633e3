"""Keeps a number outside the database, so that a backup which is restored there can be told from a restart."""

from temporalio import workflow

with workflow.unsafe.imports_passed_through():
    from sayso.core.temporal import contract

_SIGNALS_IN_A_RUN = 200
"""Each process reads the whole history when it starts."""


@workflow.defn(name=contract.CHECKPOINT_WORKFLOW)
class CheckpointWorkflow:
    @workflow.init
    def __init__(self, highest: int) -> None:
        self._highest, self._signals = highest, 0

    @workflow.run
    async def run(self, highest: int) -> None:
        await workflow.wait_condition(lambda: self._signals >= _SIGNALS_IN_A_RUN)
        workflow.continue_as_new(self._highest)

    @workflow.signal(name=contract.CHECKPOINT_SIGNAL, description="The database has reached this checkpoint.")
    def checkpoint(self, number: int) -> None:
        self._highest, self._signals = max(self._highest, number), self._signals + 1
