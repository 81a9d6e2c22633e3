"""The real `sayso` command in a process of its own, with one of its functions replaced if need be.

Importing Sayso takes seconds, so each process is forked from one that has imported it and done nothing else.
"""

import gc
import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "tests.support.warm"])
_POLLING = threading.Lock()
"""Starting a process polls all the others, and of two threads that poll one at once, one reads a wrong status."""

Patch = Callable[[], None]
"""Run in the new process before the command. It is pickled to get there."""


def replace(target: str, make: Callable[[Any], Any]) -> None:
    """`target` is `module:name` or `module:Class.name`. `make` is given the original and returns its stand-in."""
    module, _, path = target.partition(":")
    holder, _, name = path.rpartition(".")
    owner = pkgutil.resolve_name(f"{module}:{holder}")
    setattr(owner, name, make(getattr(owner, name)))


class Launched:
    def __init__(
        self,
        arguments: Sequence[object],
        env: Mapping[str, str],
        log: Path,
        patch: Patch | None = None,
        *,
        cwd: Path | None = None,
        errors: Path | None = None,
    ) -> None:
        """What it prints goes to `log`. So do its errors, unless they are given a file of their own."""
        self.log = log
        log.write_bytes(b"")
        given = ([*map(str, arguments)], environment(env), cwd or Path.cwd(), (log, errors or log), patch)
        self._process = _FORKS.Process(target=_run, args=given, daemon=True)
        with _POLLING:
            self._process.start()
        assert self._process.pid
        self.pid = self._process.pid

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def poll(self) -> int | None:
        """None while it runs, and negative if a signal ended it."""
        with _POLLING:
            return self._process.exitcode

    def wait(self, seconds: float = 30) -> int | None:
        wait([self._process.sentinel], seconds)
        return self.poll()

    def send_signal(self, number: signal.Signals) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)
        self.wait()


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SAYSO_", "TEMPORAL_"))}
    return {**inherited, **(extra or {})}


def _run(arguments: list[str], env: dict[str, str], cwd: Path, logs: tuple[Path, Path], patch: Patch | None) -> None:
    from cli.main import main

    gc.freeze()  # or the first collection would copy every page that it shares with its parent
    for descriptor, log in enumerate(logs, 1):
        with log.open("ab") as sink:
            os.dup2(sink.fileno(), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    if patch:
        patch()
    sys.argv = ["sayso", *arguments]
    main()
