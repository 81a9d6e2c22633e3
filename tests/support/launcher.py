"""The real `sayso` command in a process of its own, with one of its functions replaced if need be.

Importing Sayso takes seconds, so each process is forked from one that has imported it and done nothing else.
"""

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
_FORKS.set_forkserver_preload([__name__, "cli.main", "cli.parts", "api.app", "worker", "psycopg"])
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
    def __init__(self, arguments: Sequence[str], env: Mapping[str, str], log: Path, patch: Patch | None = None) -> None:
        self.log = log
        log.touch()
        self._process = _FORKS.Process(target=_run, args=(arguments, env, log, patch), daemon=True)
        with _POLLING:
            self._process.start()
        assert self._process.pid
        self.pid = self._process.pid

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    @property
    def status(self) -> int | None:
        """None while it runs, and negative if a signal ended it."""
        with _POLLING:
            return self._process.exitcode

    def send(self, number: signal.Signals) -> None:
        if self.status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self) -> None:
        self.send(signal.SIGKILL)
        wait([self._process.sentinel], 30)


def _run(arguments: Sequence[str], env: Mapping[str, str], log: Path, patch: Patch | None) -> None:
    from cli.main import main

    with log.open("ab") as sink:
        os.dup2(sink.fileno(), 1)
        os.dup2(sink.fileno(), 2)
    for name in [name for name in os.environ if name.startswith(("SAYSO_", "TEMPORAL_"))]:
        del os.environ[name]
    os.environ.update(env)
    if patch:
        patch()
    sys.argv = ["sayso", *arguments]
    main()
