"""The `sayso` command, as real processes."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.support.waiting import eventually

SAYSO = [sys.executable, "-I", "-m", "cli"]


def environment(extra=None):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("SAYSO_", "TEMPORAL_"))}
    return inherited | (extra or {})


def run_sayso(*arguments, cwd=None, env=None, status=0):
    """Run a command to its end. Whatever its status, it must not show a traceback."""
    command = [*SAYSO, *map(str, arguments)]
    done = subprocess.run(command, cwd=cwd, env=environment(env), capture_output=True, text=True, timeout=170)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


class Process:
    """A long-running command whose output goes to a file."""

    def __init__(self, command, log, *, cwd=None, env=None):
        self._log = log
        with log.open("wb") as sink:
            self.popen = subprocess.Popen(
                [*map(str, command)], cwd=cwd, env=environment(env), stdin=subprocess.DEVNULL, stdout=sink, stderr=sink
            )
        self._children = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        for child in self._children:
            with suppress(psutil.Error):
                child.kill()

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def children(self):
        with suppress(psutil.Error):
            if self.popen.poll() is None:
                self._children = list({*self._children, *psutil.Process(self.popen.pid).children(recursive=True)})
        return self._children

    def wait_for(self, pattern):
        def printed():
            found = re.search(pattern, self.output)
            assert found or self.popen.poll() is None, f"it ended with {self.popen.returncode}:\n{self.output}"
            return found

        return eventually(printed, 120)

    def kill(self):
        """kill -9, of this process alone."""
        self.children()
        self.popen.kill()
        self.popen.wait()

    def terminate(self):
        self.children()
        self.popen.send_signal(signal.SIGTERM)
        return self.popen.wait(90)


def sayso_up(config, data, log, **options):
    """`sayso up` on a free port. Its address is the process's `url`."""
    process = Process([*SAYSO, "up", "--config", config, "--data", data, "--port", 0], log, **options)
    try:
        process.wait_for("Stop with")
    except BaseException:
        process.__exit__()
        raise
    process.url = process.wait_for(r"API +(\S+)")[1]
    return process
