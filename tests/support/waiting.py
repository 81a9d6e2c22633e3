import time


def eventually(look, seconds=90):
    """The first truthy value of `look()`. The limit only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + seconds, 0.02
    while not (seen := look()):
        assert time.monotonic() < deadline, f"still {seen!r} after {seconds} s"
        time.sleep(pause := min(pause * 1.3, 0.3))  # looking takes processor time from what is awaited
    return seen
