import logging
from collections.abc import Awaitable
from typing import TypeVar

from temporalio import activity
from temporalio.exceptions import ApplicationError

from sayso.background import every, running
from sayso.errors import Unavailable

T = TypeVar("T")
log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2


async def guarded(what: str, work: Awaitable[T]) -> T:
    """Heartbeat through the work. Errors enter the history, so they carry no text from a tool, agent or database."""
    async with running(every(_HEARTBEAT_SECONDS, _heartbeat, "the heartbeat")):
        try:
            return await work
        except Exception as error:
            expected = isinstance(error, Unavailable)
            log.error("%s: %s", what, error if expected else "a fault", exc_info=not expected)
            failure = type(error).__name__
    raise ApplicationError("The worker's log has the details.", type=failure)


async def _heartbeat() -> None:
    activity.heartbeat()
