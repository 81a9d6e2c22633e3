"""How often one token may call. Each API process counts for itself."""

import time
from math import ceil

from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from sayso.base.errors import RateLimited
from sayso.core.identity.caller import Caller


class RateLimit:
    def __init__(self, limit: str) -> None:
        self._limits = parse_many(limit)
        self._windows = FixedWindowRateLimiter(MemoryStorage())

    def count(self, caller: Caller) -> None:
        for limit in self._limits:
            if not self._windows.hit(limit, caller.token_id):
                seconds = max(1, ceil(self._windows.get_window_stats(limit, caller.token_id).reset_time - time.time()))
                raise RateLimited(f"This token's requests are limited to {limit}. Try again in {seconds} s.", seconds)
