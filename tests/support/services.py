"""Real Temporal, PostgreSQL, PgBouncer and Redis, on loopback."""

import asyncio
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cached_property
from itertools import count
from pathlib import Path

import psycopg
from sqlalchemy import make_url

from cli.programs import find_program
from cli.serving import free_port
from cli.temporal_server import TemporalServer
from tests.support.databases import migrated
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

    def __init__(self, parent=None, *, fsync=True):
        self._fsync = fsync
        self._folder = Path(tempfile.mkdtemp(prefix="sayso-pg-", dir=parent))
        self._bin = find_program("initdb").resolve().parent
        self._numbers = count()
        # PostgreSQL refuses to run as root, and `nobody` must be able to reach its programs.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self._folder, self.user)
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
        options = f"-k {self._folder} -c listen_addresses= -c max_connections=200 -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")

    def crash(self):
        """No checkpoint and no goodbye: the next start recovers from the log."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def new_database(self, template="template1"):
        name = f"test{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return f"postgresql://sayso@/{name}?host={self._folder}"

    def new_migrated_database(self):
        return self.new_database(self._migrated_template)

    @cached_property
    def _migrated_template(self):
        return make_url(migrated(self.new_database())).database

    def execute(self, statement):
        with psycopg.connect(host=str(self._folder), user="sayso", dbname="postgres", autocommit=True) as connection:
            connection.execute(statement)

    def folder_for(self, name):
        """A new folder that belongs to the cluster's user."""
        folder = Path(tempfile.mkdtemp(prefix=name, dir=self._folder))
        if self.user:
            shutil.chown(folder, self.user)
        return folder

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self.user, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def pgbouncer(postgres, url, logs):
    """The URL of the same database through a pool in transaction mode, whose connections take turns."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "These tests need pgbouncer on PATH."
    direct, folder = make_url(url), postgres.folder_for("pgbouncer")
    (folder / "users").write_text('"sayso" ""')
    (config := folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={direct.query['host']}\n"
        f"[pgbouncer]\nunix_socket_dir = {folder}\nlisten_port = 5432\nauth_type = trust\nauth_file = {folder}/users\n"
        "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
    )
    with Process([program, *(["--user", postgres.user] if postgres.user else []), config], logs / "pgbouncer") as pool:
        pool.wait_for("process up")
        yield f"postgresql://sayso@/{direct.database}?host={folder}"
