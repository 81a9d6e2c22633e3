"""A loopback relay between the browser and Sayso, which a test can cut or silence."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Relay:
    def __init__(self, sayso):
        self._portal = sayso.portal
        self._target = int(sayso.url.rpartition(":")[2])
        self._writers = set()
        self._state = "open"

    @asynccontextmanager
    async def serving(self):
        async with await asyncio.start_server(self._accept, "127.0.0.1", 0) as server:
            self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            yield self
            self._drop_all("cut")

    def cut(self):
        self._portal.call(self._drop_all, "cut")

    def silence(self):
        """Connections stay open, and nothing passes."""
        self._state = "silent"

    def mend(self):
        self._portal.call(self._drop_all, "open")

    def _drop_all(self, state):
        self._state = state
        while self._writers:
            self._writers.pop().transport.abort()

    async def _accept(self, reader, writer):
        if self._state == "cut":
            return writer.transport.abort()
        self._writers.add(writer)
        answers, onward = await asyncio.open_connection("127.0.0.1", self._target)
        self._writers.add(onward)
        return await asyncio.gather(self._pass(reader, onward), self._pass(answers, writer))

    async def _pass(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if self._state == "open" and not writer.is_closing():
                    writer.write(data)
        writer.close()
