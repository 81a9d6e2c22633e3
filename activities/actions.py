from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from activities.guarding import guarded
from sayso.execution.deferred import advance
from sayso.runtime import Runtime
from sayso.temporal.contract import ActionRef, Standing


class ActionActivities:
    def __init__(self, rt: Runtime) -> None:
        self._rt = rt

    @activity.defn
    async def execute_mcp_call(self, ref: ActionRef) -> Standing:
        acting = advance(self._rt, ref.action_id)
        standing, retry_in = await guarded(f"action {ref.action_id}", acting)
        if retry_in:
            raise ApplicationError(
                "The call was not sent, or is safe to send again. The action's `error` says why.",
                type="NotSent",
                next_retry_delay=retry_in,
                category=ApplicationErrorCategory.BENIGN,
            )
        return standing
