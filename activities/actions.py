import logging

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from sayso.background import every, running
from sayso.errors import Unavailable
from sayso.execution.deferred import advance
from sayso.runtime import Runtime
from sayso.temporal.contract import ActionRef, Standing

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2


class ActionActivities:
    def __init__(self, rt: Runtime) -> None:
        self._rt = rt

    @activity.defn
    async def execute_mcp_call(self, ref: ActionRef) -> Standing:
        """Act on the row. Errors enter the history, so they carry no text from a tool, an agent or the database."""
        failure = None
        async with running(every(_HEARTBEAT_SECONDS, _heartbeat, "the heartbeat")):
            try:
                standing, retry_in = await advance(self._rt, ref.action_id, activity.info().attempt)
            except Exception as error:
                expected = isinstance(error, Unavailable)
                log.error("action %s: %s", ref.action_id, error if expected else "a fault", exc_info=not expected)
                failure = type(error).__name__
        if failure:
            raise ApplicationError("The worker's log has the details.", type=failure)
        if retry_in:
            raise ApplicationError(
                "The call was not sent, or is safe to send again. The action's `error` says why.",
                type="NotSent",
                next_retry_delay=retry_in,
                category=ApplicationErrorCategory.BENIGN,
            )
        return standing


async def _heartbeat() -> None:
    activity.heartbeat()
