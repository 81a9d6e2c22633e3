"""Run mixed actions through two APIs and two workers while things break, and check the five promises."""

import argparse
import asyncio
import json
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from bench.chaos.guards import GUARDS
from bench.chaos.report import report
from bench.chaos.run import run


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="decides the actions and the faults (default: 1)")
    parser.add_argument("--actions", type=int, default=2000, help="default: 2000")
    parser.add_argument("--faults", type=int, default=100, help="how many kills and pauses (default: 100)")
    parser.add_argument("--without", choices=GUARDS, help="take a guard out, to see the checker fail")
    given = parser.parse_args(arguments)
    if given.actions < 1 or given.faults < 0:
        parser.error("--actions must be at least 1, and --faults at least 0")

    folder, began = Path(tempfile.mkdtemp(prefix="sayso-chaos-")), time.monotonic()
    print(f"Logs are in {folder}, which is kept unless the run passes.", file=sys.stderr)
    outcome = asyncio.run(run(given.seed, given.actions, given.faults, given.without, folder))
    passed = report(outcome)
    without = f" without the guard '{given.without}'" if given.without else ""
    print(f"Seed {given.seed}{without} {'passed' if passed else 'FAILED'} in {time.monotonic() - began:.0f} s.")
    if passed:
        shutil.rmtree(folder)
    else:
        (folder / "evidence.json").write_text(json.dumps(asdict(outcome.evidence)))
    return 0 if passed else 1


if __name__ == "__main__":
    # Either signal stops the cluster. A shell starts a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    sys.exit(main(sys.argv[1:]))
