"""Holding a conversation as a transcriber does, and the lines that the tests say."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.people import body

TODAY = "2030-06-03"  # a Monday
THURSDAY, FRIDAY = "2030-06-06", "2030-06-07"

ASK = "Create a task to book the band, due on Thursday."
ASK_WITHOUT_A_DAY = "Create a task to book the band."
GIVE_THE_DAY = "It is due on Thursday."
REVISE = "Actually, make that Friday."
WITHDRAW = "Never mind."
BUDGET = "Set the flowers budget to 900 dollars."
MISSED = "Last year the flowers came to 900 dollars."
SMALL_TALK = "The weather was lovely this morning."


class Talk:
    def __init__(self, user, **given):
        self.user, self.said = user, 0
        self.opened = body(user.post("/v1/conversations", json={"today": TODAY, "upstreams": ["shop"]} | given))
        self.id = self.opened["id"]
        self.path = f"/v1/conversations/{self.id}"

    def post(self, *chunks):
        return self.user.post(f"{self.path}/chunks", json={"items": chunks})

    def tell(self, *lines):
        body(self.post(*({"number": n, "speaker": "Ana", "text": line} for n, line in enumerate(lines, self.said + 1))))
        self.said += len(lines)

    def say(self, *lines):
        """The proposals, once these lines have been planned."""
        self.tell(*lines)
        return self.proposals()

    def now(self, wait=0):
        return body(self.user.get(self.path, params={"wait": wait}))

    def proposals(self):
        seen = self.now(wait=80)  # the first on a machine downloads the embedding model
        assert seen["planned"] == seen["turns"], seen["problem"]
        return body(self.user.get(f"{self.path}/proposals"))["items"]

    def propose(self, number, tool, by=None):
        return (by or self.user).post(f"{self.path}/proposals", json={"number": number, "tool": tool})

    def restore(self, proposal, by=None):
        return (by or self.user).post(f"{self.path}/proposals/{proposal['key']}/restore")

    def chunks(self):
        return body(self.user.get(f"{self.path}/chunks"))["items"]

    @contextmanager
    def stream(self, query="", url=None, headers=None):
        address = f"{url or self.user.url}{self.path}/stream{query}".replace("http", "ws", 1)
        signed = self.user.options["headers"] if headers is None else headers
        with connect(address, additional_headers=signed, proxy=None, open_timeout=30, max_queue=None) as socket:
            yield Stream(socket)


class Stream:
    def __init__(self, socket):
        self.socket, self._unread = socket, []

    def send(self, number, text, **more):
        """The answer to one chunk."""
        self.socket.send(json.dumps({"number": number, "speaker": "Ana", "text": text} | more))
        return self.next("ack", "error")

    def next(self, *types, where=lambda message: True):
        def wanted():
            return next((one for one in self._unread if one["type"] in types and where(one)), None)

        while (message := wanted()) is None:
            self._unread.append(json.loads(self.socket.recv(timeout=45)))
        self._unread.remove(message)
        return message

    def proposal(self, state="pending_approval"):
        return self.next("proposal", where=lambda one: one["proposal"]["action"]["executionStatus"] == state)[
            "proposal"
        ]
