"""Times `sayso hook` for a call that only reads, beside `python -c pass`: python -m bench.hook

Each is a whole process, from its start to its exit. The runs take turns, against a real `sayso up`.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hooks.hook import Hook
from tests.support.processes import run_sayso, sayso_up

TIMES = 60
TARGET = 10


def seconds(command: list[str], env: dict[str, str], given: str, expected: str) -> float:
    start = time.perf_counter()
    done = subprocess.run(command, input=given, env=env, capture_output=True, text=True, check=True)
    taken = time.perf_counter() - start
    if done.stdout.strip() != expected:
        sys.exit(f"{command} answered {done.stdout}")
    return taken


def measure(home: Path, url: str, token: str) -> dict[str, float]:
    runs = {"python -c pass": ([sys.executable, "-c", "pass"], "", "")}
    for host in ("claude-code", "codex", "gemini", "opencode"):
        hook = Hook(host, home, url, token)
        command = [str(Path(sys.executable).with_name("sayso")), "hook", host]
        runs[f"sayso hook {host}"] = command, json.dumps(hook.shell("git status && grep -rn TODO src | head")), "{}"
    rounds = [
        {name: seconds(command, hook.env, given, expected) for name, (command, given, expected) in runs.items()}
        for _ in range(1 + TIMES)
    ]
    # The first round compiles the modules.
    return {name: statistics.median(one[name] for one in rounds[1:]) for name in runs}


def main() -> None:
    with TemporaryDirectory() as folder:
        home = Path(folder)
        (config := home / "sayso.yaml").write_text("upstreams: {}")
        with sayso_up(config, home / "data", home / "log") as sayso:
            made = run_sayso("token", "create", "--name", "bench", "--role", "agent", "--data", home / "data")
            medians = measure(home, sayso.url, made.stdout.strip())
            sayso.terminate()
    base = medians["python -c pass"]
    for name, median in medians.items():
        print(f"{name:24}{median * 1000:6.1f} ms{median / base:6.1f} x")
    if max(medians.values()) > TARGET * base:
        sys.exit(f"The target is at most {TARGET} x.")


if __name__ == "__main__":
    main()
