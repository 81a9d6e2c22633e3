import time


def eventually(look, seconds=45):
    """The first truthy value of `look()`. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, f"still {seen!r} after {seconds} s"
        time.sleep(0.03)
    return seen
