"""Real Temporal, PostgreSQL and Redis, on loopback."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from cli.programs import find_program
from cli.serving import free_port
from cli.temporal_server import TemporalServer
from tests.support.processes import Process


@contextmanager
def temporal_server(folder):
    server = TemporalServer(find_program("temporal"), folder, ports=(0, 0))
    try:
        asyncio.run(server.start())
        yield server
    finally:
        server.stop()


class Redis:
    """It keeps nothing on disk, so a restart loses everything."""

    def __init__(self, folder):
        self._folder, self._lives = folder, count()
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self):
        command = [find_program("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        log = self._folder / f"redis-{next(self._lives)}.log"
        self.process = Process(command, log, cwd=self._folder).__enter__()
        self.process.wait_for("Ready to accept connections")
        return self

    def __exit__(self, *_):
        self.process.__exit__(None, None, None)


class Postgres:
    """A throwaway cluster on a unix socket."""

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="sayso-pg-"))
        self._bin = find_program("initdb").resolve().parent
        self._numbers = count()
        # PostgreSQL refuses to run as root, and `nobody` must be able to reach its programs.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
            if not all(folder.stat().st_mode & 0o001 for folder in self._bin.parents):
                self._bin = shutil.copytree(self._bin.parent, self._folder / "programs", symlinks=True) / "bin"

    def __enter__(self):
        self._run("initdb", "-A", "trust", "-U", "sayso", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= -c max_connections=200"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")

    def crash(self):
        """No checkpoint and no goodbye: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self):
        name = f"test{next(self._numbers)}"
        with psycopg.connect(host=str(self._folder), user="sayso", dbname="postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql://sayso@/{name}?host={self._folder}"

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
