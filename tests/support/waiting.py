import time


def eventually(look, seconds=90):
    """The first truthy value of `look()`. The limit only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (seen := look()):
        assert time.monotonic() < deadline, f"still {seen!r} after {seconds} s"
        time.sleep(pause := min(pause * 1.3, 0.3))  # looking takes processor time from what is awaited
    return seen


def keep_clear_of_midnight(seconds):
    """For a test whose next `seconds` must fall on one date in UTC. If they would not, it waits for the new day."""
    if (left := -time.time() % 86_400) < seconds:
        time.sleep(left + 1)
