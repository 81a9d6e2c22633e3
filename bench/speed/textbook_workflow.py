"""The textbook approval workflow: four regular activities around a signal. The sandbox loads this file for each run."""

from datetime import timedelta
from typing import Any

from temporalio import workflow

_TIMEOUT = timedelta(seconds=30)


@workflow.defn
class Approval:
    def __init__(self) -> None:
        self._verdict: str | None = None

    @workflow.run
    async def run(self, arguments: dict[str, Any]) -> str:
        await self._record("pending_approval", arguments)
        await workflow.wait_condition(lambda: self._verdict is not None)
        await self._record(str(self._verdict), None)
        if self._verdict != "approved":
            return "rejected"
        result = await workflow.execute_activity("call_tool", arguments, start_to_close_timeout=_TIMEOUT)
        await self._record("executed", result)
        return "executed"

    @workflow.signal
    def decide(self, verdict: str) -> None:
        self._verdict = verdict

    async def _record(self, state: str, data: object) -> None:
        await workflow.execute_activity("record", args=[state, data], start_to_close_timeout=_TIMEOUT)
