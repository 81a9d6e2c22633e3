"""Inputs that are within the limits and costly to check, and a probe for how long they hold up other requests."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from uuid import uuid4

from bench.limits.trial import MIB, Rig, refused
from sayso.base.values import Json, JsonObject
from tests.support.ledger import tool

STALL_SECONDS = 1
"""A tenth of a lease."""

_SELF = {"$ref": "#/$defs/lists"}
_LISTS = {"type": "array", "items": _SELF}
_FIELDS = {
    "unique": {"uniqueItems": True},
    "plain": {"pattern": "^(a+)+$"},
    "backtracking": {"pattern": r"^(?=a)(a|aa)+\1$"},
    "lookahead": {"pattern": "(?=.*x)a"},
    "nested": _SELF,
    "optional": {"anyOf": [{"items": {"type": "string"}}, {"type": "null"}]},
    "prices": {"items": {"minimum": 0.5, "multipleOf": 0.01}},
}
TOOL = tool("costly", _FIELDS, closed=False)
TOOL.input_schema["$defs"] = {"lists": {"anyOf": [_LISTS | {"maxItems": 5}, _LISTS]}}
_RULES = [
    "has(args.words) && args.words.exists(word, args.text.contains(word))",
    "has(args.rows) && size(args.rows) == 0",
    'has(args.prose) && "drop" in args.prose.lowerAscii().split(" ")',
]
ACTION_TYPE = {"tool": "ledger.costly", "tier": 1, "rules": [{"when": when} for when in _RULES]}

# In a process of its own, as this one is busy building the inputs. A wait counts only as far as the server was
# computing meanwhile, so that other programs on the machine do not show as stalls.
_PROBE = """
import http.client, psutil, select, sys, time
computed = lambda times=psutil.Process(int(sys.argv[2])).cpu_times: sum(times()[:2])
server, longest = http.client.HTTPConnection(sys.argv[1]), 0
print(flush=True)
while not select.select([sys.stdin], [], [], 0.01)[0]:
    began, before = time.monotonic(), computed()
    server.request("GET", "/healthz")
    server.getresponse().read()
    longest = max(longest, min(time.monotonic() - began, computed() - before))
print(longest)
"""


@contextmanager
def probing(url: str, pid: int) -> Iterator[Callable[[], float]]:
    """Gives a function that ends the probe, and returns the most seconds for which one of its requests waited."""
    command = [sys.executable, "-c", _PROBE, url.removeprefix("http://"), str(pid)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as probe:
        assert probe.stdout
        probe.stdout.readline()
        yield lambda: float(probe.communicate()[0] or "inf")


def costly(rig: Rig) -> Iterator[tuple[str, Callable[[], str | None]]]:
    def call(**arguments: Json) -> Callable[[], str | None]:
        return lambda: refused(rig.agent.try_propose("COSTLY", arguments))

    def pre_checked(record: JsonObject) -> Callable[[], str | None]:
        def attempt() -> str | None:
            rig.ledger.records[id := uuid4().hex] = record
            return refused(rig.agent.try_propose("UPDATE", {"id": id, "status": "closed"}, confidence=1))

        return attempt

    def answered(text: str) -> str | None:
        rig.ledger.next_call("refund", text=text)
        return refused(rig.agent.try_propose("REFUND", {"order": uuid4().hex, "amount": 1}, confidence=1))

    yield "uniqueItems, 27 KB", call(unique=[{"a": n} for n in range(2500)])
    yield "uniqueItems, 166,000 objects", call(unique=[{"a": n} for n in range(166_000)])
    yield "uniqueItems, long integers", call(unique=[10**30 + n for n in range(200_000)])
    yield "Pattern, nested repeats", call(plain="a" * (8 * MIB - 100) + "!")
    yield "Pattern, backreference", call(backtracking="a" * 100 + "!")
    yield "Pattern, lookahead", call(lookahead="a" * 4 * MIB)
    yield "Nested anyOf", call(nested=json.loads("[" * 60 + "1" + "]" * 60))
    yield "anyOf, 499,000 faults", call(optional=[1] * 499_000)
    yield "multipleOf, 499,000 numbers", call(prices=[19.99] * 499_000)
    yield "Integers of 300 digits", call(prices=[10**299] * 27_000)
    yield "Rule that scans in a loop", call(words=["ab"] * 9000, text="a" * 7 * MIB)
    yield "Rule over 499,000 values", call(rows=[{}] * 499_000)
    yield "Rule that splits 8 MiB", call(prose="word " * (8 * MIB // 5 - 10))
    yield "Pre-check of 499,000 values", pre_checked({"status": "open", "rows": [{"status": 1}] * 166_000})
    yield "Text of 2.7 million {}", lambda: answered("[" + "{}," * 2_700_000 + "{}]")
