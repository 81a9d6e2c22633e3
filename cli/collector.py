"""When Python looks for garbage. What has been imported is never garbage, and looking through it takes seconds."""

import atexit
import gc

_USUAL = gc.get_threshold()


def starting() -> None:
    """A command starts with imports, and most end soon after."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def started() -> None:
    """A server makes garbage for as long as it runs, and walking through its imports would pause every call."""
    gc.freeze()
    gc.set_threshold(*_USUAL)
