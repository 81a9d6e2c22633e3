"""Who in this process waits to hear of what."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager


class Listeners:
    def __init__(self) -> None:
        self._flags: defaultdict[Hashable, set[asyncio.Event]] = defaultdict(set)

    def __bool__(self) -> bool:
        return bool(self._flags)

    def __contains__(self, topic: Hashable) -> bool:
        return topic in self._flags

    @contextmanager
    def listen(self, topic: Hashable, flag: asyncio.Event) -> Iterator[asyncio.Event]:
        self._flags[topic].add(flag)
        try:
            yield flag
        finally:
            self._flags[topic].discard(flag)
            if not self._flags[topic]:
                del self._flags[topic]

    def wake(self, topic: Hashable) -> None:
        for flag in self._flags.get(topic, ()):
            flag.set()
