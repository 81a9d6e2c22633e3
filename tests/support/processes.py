"""The `sayso` command, as real processes."""

import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.support.launcher import Launched, environment
from tests.support.waiting import eventually

SAYSO = [sys.executable, "-I", "-m", "cli"]


def run_sayso(*arguments, cwd=None, env=None, status=0):
    """Run a command to its end. Whatever its status, it must not show a traceback."""
    with TemporaryDirectory() as folder:
        logs = Path(folder, "output"), Path(folder, "errors")
        command = Launched(arguments, env or {}, logs[0], cwd=cwd, errors=logs[1])
        try:
            ended = command.wait(170)
        finally:
            command.kill()
        done = subprocess.CompletedProcess(arguments, ended, *(log.read_text() for log in logs))
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


class Process:
    """A long-running command whose output goes to a file."""

    def __init__(self, command, log, *, cwd=None, env=None):
        self.log, self._children = log, []
        self.popen = self._start(command, cwd, env or {})

    def _start(self, command, cwd, env):
        with self.log.open("wb") as sink:
            return subprocess.Popen(
                [*map(str, command)], cwd=cwd, env=environment(env), stdin=subprocess.DEVNULL, stdout=sink, stderr=sink
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        for child in self._children:
            with suppress(psutil.Error):
                child.kill()

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    def children(self):
        with suppress(psutil.Error):
            if self.popen.poll() is None:
                self._children = list({*self._children, *psutil.Process(self.popen.pid).children(recursive=True)})
        return self._children

    def wait_for(self, pattern):
        def printed():
            status = self.popen.poll()
            found = re.search(pattern, self.output)
            assert found or status is None, f"it ended with {status}:\n{self.output}"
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


class Forked(Process):
    """The same for `sayso`, given only its arguments, and without the seconds that its imports take."""

    def __init__(self, arguments, log, *, patch=None, **options):
        self._patch = patch
        super().__init__(arguments, log, **options)

    def _start(self, arguments, cwd, env):
        return Launched(arguments, env, self.log, self._patch, cwd=cwd)


def sayso_up(config, data, log, *, forked=False, **options):
    """`sayso up` on a free port. Its address is the process's `url`."""
    up = ["up", "--config", config, "--data", data, "--port", 0]
    process = Forked(up, log, **options) if forked else Process([*SAYSO, *up], log, **options)
    try:
        process.wait_for("Stop with")
    except BaseException:
        process.__exit__()
        raise
    process.url = process.wait_for(r"API +(\S+)")[1]
    return process
