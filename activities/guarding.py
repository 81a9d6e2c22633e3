import logging
from collections.abc import Awaitable
from datetime import timedelta
from typing import TypeVar

from temporalio import activity
from temporalio.exceptions import ApplicationError

from sayso.base.background import every, running
from sayso.base.errors import RowMissing, Unavailable
from sayso.core.temporal.contract import ROW_MISSING

T = TypeVar("T")
log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 2


async def guarded(what: str, work: Awaitable[T], retry_after: timedelta | None = None) -> T:
    """Heartbeat through the work. Errors enter the history, so they carry no text from a tool, agent or database."""
    async with running(every(_HEARTBEAT_SECONDS, _heartbeat, "the heartbeat")):
        try:
            return await work
        except RowMissing:
            raise ApplicationError(
                f"The {what} is not in the database. It may have been restored from an earlier backup, or this worker "
                "may share a task queue with another database's.",
                type=ROW_MISSING,
                non_retryable=True,
            ) from None
        except Exception as error:
            expected = isinstance(error, Unavailable)
            log.error("%s: %s", what, error if expected else "a fault", exc_info=not expected)
            failure = type(error).__name__
    raise ApplicationError("The worker's log has the details.", type=failure, next_retry_delay=retry_after)


async def _heartbeat() -> None:
    activity.heartbeat()
