"""Hearing that the process is asked to stop."""

import asyncio
import signal
import sys
from collections.abc import Callable


def on_stop_signal(stop: Callable[[], object]) -> None:
    """The running loop calls `stop` at Ctrl-C, SIGTERM and SIGHUP, or on Windows at Ctrl-C and Ctrl-Break."""
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
    else:
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            loop.add_signal_handler(number, stop)
