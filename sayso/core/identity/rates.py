"""How often one token may call. Each API process counts for itself, in windows that open at a token's first call."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from sayso.base.errors import RateLimited
from sayso.base.rates import Rate, parse_rates
from sayso.core.caller import Caller

_PRUNE_SECONDS = 60


@dataclass(slots=True)
class _Window:
    ends: float
    calls: int = 0


class RateLimit:
    """It takes no lock, so only the event loop may call it."""

    def __init__(self, limit: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._windows: dict[Rate, dict[str, _Window]] = {rate: {} for rate in parse_rates(limit)}
        self._clock, self._prune_at = clock, clock() + _PRUNE_SECONDS

    def count(self, caller: Caller) -> None:
        if (moment := self._clock()) >= self._prune_at:
            self._prune(moment)
        for rate, windows in self._windows.items():
            if (window := windows.get(caller.token_id)) is None or window.ends <= moment:
                window = windows[caller.token_id] = _Window(moment + rate.seconds)
            if window.calls >= rate.amount:
                wait = ceil(window.ends - moment)
                raise RateLimited(f"This token's requests are limited to {rate.text}. Try again in {wait} s.", wait)
            window.calls += 1

    def _prune(self, moment: float) -> None:
        self._prune_at = moment + _PRUNE_SECONDS
        for rate, windows in self._windows.items():
            self._windows[rate] = {token: window for token, window in windows.items() if window.ends > moment}
