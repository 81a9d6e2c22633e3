"""Try each stated limit at its edge and one past it, on `sayso up` under a cap on memory. It needs Linux."""

import argparse
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from bench.limits import stalls
from bench.limits.agents import agents
from bench.limits.sizes import answers, files, requests
from bench.limits.talk import talk
from bench.limits.trial import MEMORY_CAP, MIB, SECONDS_CAP, Edge, Rig, Wait, cap_memory
from bench.limits.waits import NOTIFIED, waits
from cli.serving import listen, url_of
from sayso.db.database import Database
from tests.support.ledger import Ledger
from tests.support.model import ScriptedModel
from tests.support.policy import policy_text
from tests.support.processes import sayso_up
from tests.support.stack import Tenant

_LATE = 20
"""Seconds past a limit on time, for starting a command on a busy machine."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.limits", description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="a regular expression for the names to try")
    wanted = re.compile(parser.parse_args().only).search
    with _rig() as (rig, narrow, pid):
        print(f"{'':<28}{'limit':>12}{'at it':>9}{'past it':>9}{'peak':>10}{'stall':>9}")
        edges = [edge for group in (files, requests, answers, agents, talk) for edge in group(rig) if wanted(edge.name)]
        held = [_try_edge(edge, pid, rig.agent.url) for edge in edges]
        held += [_try_costly(name, attempt, pid, rig.agent.url) for name, attempt in stalls.costly(rig) if wanted(name)]
        with ThreadPoolExecutor(16) as pool:
            held += pool.map(_try_wait, [wait for wait in waits(rig, narrow) if wanted(wait.name)])
    print(f"{sum(held)} of {len(held)} limits held, under caps of {MEMORY_CAP // MIB} MiB and {SECONDS_CAP} s a try.")
    return 0 if held and all(held) else 1


@contextmanager
def _rig() -> Iterator[tuple[Rig, Ledger, int]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sayso-limits-")))
        ledger, narrow = Ledger().start(), Ledger().start()
        stack.callback(narrow.stop)
        stack.callback(ledger.stop)
        model = stack.enter_context(ScriptedModel())
        more = {"narrow": {"url": narrow.url, "prefix": "narrow_", "max_concurrency": 1}}
        receiver = stack.enter_context(listen("127.0.0.1", 0))
        hook = {"webhook": url_of(receiver), "secret": "x" * 32, "events": "delivered", "tenants": NOTIFIED}
        ledger.tools[stalls.TOOL.name] = stalls.TOOL
        types = {"RECEIPT": {"timeout": "5m"}, "COSTLY": stalls.ACTION_TYPE}
        policy = policy_text(ledger.url, upstreams=more, notifications={"hook": hook}, **types)
        (folder / "sayso.yaml").write_text(policy)
        up = stack.enter_context(sayso_up(folder / "sayso.yaml", folder / "data", folder / "log", env=model.env))
        cap_memory(up.popen.pid)
        db = stack.enter_context(closing(Database(f"sqlite:///{folder / 'data' / 'sayso.db'}")))
        tenant = Tenant(db, up.url)
        stack.enter_context(tenant.cleanup)
        people = tenant.agent(), tenant.reviewer(role="admin")
        yield Rig(folder, tenant, *people, ledger, model, receiver), narrow, up.popen.pid


def _timed(attempt: Callable[[], str | None]) -> tuple[str | None, float]:
    began = time.monotonic()
    try:
        said = attempt()
    except Exception as error:
        said = f"no answer: {type(error).__name__}"
        print(f"  {error!r}"[:400])
    return said, time.monotonic() - began


def _try_edge(edge: Edge, pid: int, url: str) -> bool:
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # starts the count of its peak memory again
    with stalls.probing(url, pid) as longest_stall:
        (at, at_seconds), (past, past_seconds) = (_timed(partial(edge.attempt, edge.limit + more)) for more in (0, 1))
        stall = longest_stall()
    if (found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())) is None:
        sys.exit(f"{edge.name}: FAILED, Sayso died.")
    peak = int(found[1]) // 1024
    faults = {
        f"refused at the limit: {at}": at is not None,
        f"past the limit: {past or 'taken'}": edge.refusal not in (past or ""),
        "too slow": max(at_seconds, past_seconds) > SECONDS_CAP,
        "it held up other requests": stall > stalls.STALL_SECONDS,
    }
    times = f"{at_seconds:>7.2f} s{past_seconds:>7.2f} s"
    return _report(f"{edge.name:<28}{edge.limit:>12,}{times}{peak:>6} MiB{stall:>7.2f} s", faults)


def _try_costly(name: str, attempt: Callable[[], str | None], pid: int, url: str) -> bool:
    with stalls.probing(url, pid) as longest_stall:
        (said, seconds), stall = _timed(attempt), longest_stall()
    faults = {
        f"{said}": (said or "").startswith("no answer"),
        "it held up other requests": stall > stalls.STALL_SECONDS,
    }
    return _report(f"{name:<40}{seconds:>7.2f} s{stall:>26.2f} s", faults)


def _try_wait(wait: Wait) -> bool:
    said, seconds = _timed(wait.attempt)
    faults = {
        f"it said: {said}": wait.ending not in (said or ""),
        "not on time": not 0 <= seconds - wait.seconds < _LATE,
    }
    return _report(f"{wait.name:<28}{wait.seconds:>10} s{seconds:>16.2f} s", faults)


def _report(row: str, faults: dict[str, bool]) -> bool:
    print(row + "".join(f"\n  FAILED, {fault[:400]}" for fault, found in faults.items() if found), flush=True)
    return not any(faults.values())


if __name__ == "__main__":
    sys.exit(main())
