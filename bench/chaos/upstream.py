"""The upstream of a run: the tests' ledger, with a line for every read and write, and seeded mishaps."""

import asyncio
import threading
import time
from collections import Counter
from random import Random
from typing import Any

from mcp import types

from bench.chaos.evidence import Entry, Json
from bench.chaos.workload import IN_SESSIONS, TIMEOUT, TOOL_OF, Job
from tests.support.ledger import TEXT, Fault, Ledger, tool

DECLINED = "The ledger declined the call."
GAVE_UP = "The ledger gave up after its write."
_READS = ("get_record", "get_order", "was_sent")
_LATE = TIMEOUT + 0.5
"""Past the timeout, and within the grace."""


class Upstream(Ledger):
    def __init__(self, seed: int, jobs: list[Job]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.tools = {
            name: tool(name, {"ref": TEXT}, ["ref"], reads=name in _READS, closed=False)
            for name in (*_READS, *TOOL_OF.values())
        }
        self.tools["get_order"] = tool("get_order", {"id": TEXT}, ["id"], reads=True)
        self.tools["charge"].input_schema["properties"]["key"] = TEXT
        self.entries: list[Entry] = []
        self.injected: Counter[str] = Counter()
        self.writes_begun = 0
        self._random = Random(f"upstream {seed}")
        self._mishaps = {job.intent.ref: job.mishap for job in jobs}
        self._values = {job.intent.record: "first" for job in jobs}
        self._written: set[str] = set()
        self._gives_up: set[str] = set()
        self._receipts: dict[str, int] = {}
        self._lock = threading.Lock()

    def has_effect(self, ref: str) -> bool:
        return ref in self._written

    def write_from_outside(self, record: str) -> None:
        with self._lock:
            self._values[record] = value = f"outside-{len(self.entries)}"
            self.entries.append(Entry(time.monotonic(), "outside", record=record, value=value))
            self.injected["outside write"] += 1

    def has_sessions(self, scope: Json) -> bool:
        return bool(scope["query_string"] == b"sessions")

    def tools_for(self, scope: Json) -> list[types.Tool]:
        return [one for name, one in self.tools.items() if (name in IN_SESSIONS) == self.has_sessions(scope)]

    def fault_for(self, name: str, arguments: Json) -> Fault:
        # Every answer takes a moment, which leaves room for a race or a crash.
        usual = Fault(delay=self._random.uniform(0, 0.1))
        if name in _READS:
            return usual
        self.writes_begun += 1
        if (mishap := self._mishaps.pop(arguments["ref"], None)) is None:
            return usual
        self.injected[mishap] += 1
        match mishap:
            case "request dropped":
                return Fault(effect=False, drop=True)
            case "reply dropped":
                return Fault(drop=True)
            case "request delayed":
                held = Fault(hold="before")
                asyncio.get_running_loop().call_later(_LATE, held.release)
                return held
            case "reply delayed":
                return Fault(delay=_LATE)
            case "call declined":
                return Fault(error=DECLINED)
            case "429 before the effect":
                return Fault(effect=False, status=429, headers={"Retry-After": "1"})
            case "400 after the effect" | "404 on a live session":
                return Fault(status=int(mishap.split()[0]))
            case "-32000 after the effect" | "-32602 after the effect" | "0 after the effect" | "23 after the effect":
                return Fault(code=int(mishap.split()[0]))
            case "error after the effect":
                self._gives_up.add(arguments["ref"])
                return Fault(error=GAVE_UP, partly=True)

    def perform(self, name: str, arguments: Json) -> Any:
        ref, record, key = arguments.get("ref", ""), arguments.get("id"), arguments.get("key")
        with self._lock:
            if name == "get_order":
                value = self._values[arguments["id"]]
                self.entries.append(Entry(time.monotonic(), "read", record=record, value=value))
                return {"id": record, "value": value, "requestId": f"request-{len(self.entries)}"}
            if name == "was_sent":
                return {"sent": self.has_effect(ref)}
            if name == "get_record":
                value = self._values[arguments["id"]]
                self.entries.append(Entry(time.monotonic(), "read", ref, record=record, value=value))
                return {"value": value}
            if key in self._receipts:
                return {"receipt": self._receipts[key]}
            receipt, error = len(self.entries), GAVE_UP if ref in self._gives_up else None
            self._gives_up.discard(ref)
            self.entries.append(
                Entry(time.monotonic(), "write", ref, arguments, record, arguments.get("value"), receipt, error)
            )
            self._written.add(ref)
            if record:
                self._values[record] = arguments["value"]
            if key:
                self._receipts[key] = receipt
            return {"receipt": receipt}
