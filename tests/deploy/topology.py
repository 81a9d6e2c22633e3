"""docker-compose.yml without an engine: each service's own command, environment and health check, as plain processes.

Only addresses and paths are changed. Temporal's development server stands in for its three images. Redis runs
with the tests' own options, and no Qdrant server runs.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from cli.programs import find_program
from cli.serving import free_port
from tests.support.launcher import environment
from tests.support.processes import Process
from tests.support.services import Postgres, Redis
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
SECRETS = {
    "POSTGRES_PASSWORD": "first",
    "SAYSO_DB_PASSWORD": "p@ss/w:rd'%",
    "TEMPORAL_DB_PASSWORD": "third",
    "SAYSO_SECRET_KEY": "4c" * 24,
}


def compose_config(secrets=SECRETS):
    command = [find_program("docker-compose"), "--env-file", os.devnull, "config", "--no-env-resolution"]
    # Reading the file needs no engine, and this machine's is left alone.
    env = {"PATH": os.environ["PATH"], "HOME": str(Path.home()), "DOCKER_HOST": f"unix://{ROOT}/no-engine"} | secrets
    return subprocess.run([*command, "--format", "json"], cwd=ROOT, env=env, capture_output=True, text=True)


def instructions(name):
    """What follows each instruction of this kind in the Dockerfile."""
    return re.findall(rf"^{name} (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)


class _Postgres(Postgres):
    """What the image does on a new volume: passwords over TCP, the service's options, and the mounted scripts."""

    def __init__(self, service):
        super().__init__()
        self.port, self.programs, self._service = str(free_port()), self._bin, service

    def __enter__(self):
        self._run("initdb", "--auth-host=scram-sha-256", "--auth-local=trust", "-U", "postgres", "-E", "UTF8", "-N")
        options = f"-k {self._folder} -h 127.0.0.1 -p {self.port} {shlex.join(self._service['command'][1:])}"
        self._run("pg_ctl", "start", "-w", "-o", options, "-l", self._folder / "log")
        return self

    def run_scripts(self):
        [scripts] = [one["source"] for one in self._service["volumes"] if one["target"].endswith("initdb.d")]
        psql = [
            self._bin / "psql",
            "-X",
            "-h",
            self._folder,
            "-p",
            self.port,
            "-U",
            "postgres",
            "-v",
            "ON_ERROR_STOP=1",
        ]
        for script in sorted(Path(scripts).glob("*.sql")):
            subprocess.run([*psql, "-f", script], env=self._service["environment"], check=True)


class Topology(ExitStack):
    def __init__(self, services, folder, temporal):
        super().__init__()
        self._services, self._folder, self._temporal = services, folder, temporal
        self.policy = shutil.copytree(ROOT / "deploy" / "policy", folder / "policy") / "sayso.yaml"
        self.api_port, self.running = str(free_port()), {}
        self._redis = self.enter_context(Redis(folder))

    def up(self, name):
        """Like `docker compose up --wait NAME`: first what it depends on."""
        if name in self.running:
            return
        service = self._services[name]
        for earlier in service.get("depends_on", {}):
            self.up(earlier)
        if name in ("temporal", "temporal-schema"):
            self.running[name] = self._temporal
            return
        if name == "postgres":
            self.running[name] = self.postgres = self.enter_context(_Postgres(service))
            self.postgres.run_scripts()
        elif "healthcheck" in service:
            command, log = self._command(name, service["command"]), self._folder / f"{name}.log"
            self.running[name] = self.enter_context(Process(command, log, cwd=self._folder, env=self._env(name)))
            self.running[name].wait_for("listening|polling")
        else:
            self.running[name] = self.run(name)
        if "healthcheck" in service:
            eventually(lambda: self.is_healthy(name), 120)

    def run(self, name, *command):
        """Like `docker compose run NAME ...`. Returns what it printed."""
        done = self._call(name, self._command(name, command or self._services[name]["command"]))
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def is_healthy(self, name):
        kind, *command = self._services[name]["healthcheck"]["test"]
        assert kind == "CMD"
        return self._call(name, [self._here(name, word) for word in command]).returncode == 0

    def _call(self, name, command):
        env = environment(self._env(name))
        return subprocess.run(command, cwd=self._folder, env=env, capture_output=True, text=True)

    def _command(self, name, command):
        entrypoint = self._services[name].get("entrypoint") or json.loads(instructions("ENTRYPOINT")[-1])
        return [self._here(name, word) for word in (*entrypoint, *command)]

    def _env(self, name):
        service = self._services[name]
        of_image = [pair.split("=", 1) for line in instructions("ENV") for pair in line.split() if "build" in service]
        given = {key: self._here(name, value) for key, value in (dict(of_image) | service["environment"]).items()}
        programs = [Path(sys.executable).parent, find_program("temporal").parent, self.postgres.programs]
        path = os.pathsep.join([*map(str, programs), os.environ["PATH"]])
        return given | {"PATH": path, "PGPORT": self.postgres.port, "SAYSO_PORT": self.api_port}

    def _here(self, name, text):
        """The text, with this machine's address or path in place of the container's."""
        places = {volume["target"]: volume["source"] for volume in self._services[name].get("volumes", ())}
        copies = [line.split()[-2:] for line in instructions("COPY") if "--from" not in line and line != ". ."]
        places |= {target: str(ROOT / source) for source, target in copies}
        for target, source in places.items():
            if text.startswith(target):
                return (source + text.removeprefix(target)).replace(
                    str(ROOT / "deploy/policy"), str(self.policy.parent)
                )
        addresses = {"postgres:5432": f"127.0.0.1:{self.postgres.port}", "temporal:7233": self._temporal.address}
        addresses |= {"redis:6379": f"127.0.0.1:{self._redis.port}", "http://qdrant:6333": ""}
        for there, here in (addresses | {"0.0.0.0": "127.0.0.1"}).items():
            text = text.replace(there, here)
        return text
