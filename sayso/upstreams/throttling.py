"""An upstream's request to be left alone for a while."""

import math
import re
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime

import httpx2

from sayso.base.clock import now
from sayso.base.errors import Unavailable

LONGEST_READ_WAIT = timedelta(seconds=10)
"""Someone is waiting for a read. If the upstream asks for longer, they are told so instead."""
_LONGEST = timedelta(days=1)


class UpstreamUnavailable(Unavailable):
    """A listing or a read failed. `wait` is how long the upstream asked to be left alone, if it did."""

    def __init__(self, message: str, wait: timedelta | None = None) -> None:
        super().__init__(message)
        self.wait = wait
        if wait:
            self.retry_after = math.ceil(wait.total_seconds())


def retry_after_of(response: httpx2.Response) -> timedelta | None:
    """Its `Retry-After`, which is seconds or a date. None if it has none that can be read."""
    said = response.headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", said):
        return timedelta(seconds=min(float(said), _LONGEST.total_seconds()))
    try:
        moment = parsedate_to_datetime(said)
    except (ValueError, OverflowError):
        return None
    return min(max(moment.replace(tzinfo=moment.tzinfo or UTC) - now(), timedelta(0)), _LONGEST)


def asked_to_wait(wait: timedelta | None) -> str:
    """The end of a sentence that gives the upstream's status."""
    return f" and asked for a wait of {wait.total_seconds():,.0f} s" if wait else ""
