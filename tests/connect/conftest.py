"""A user's home and project, with `connect` run in this process. Only test_commands.py starts servers."""

import json
import os
from unittest.mock import patch

import pytest
from mcp import types

from cli.connect.connecting import carry_out
from cli.connect.disconnecting import run_disconnect
from cli.connect.documents import Document
from cli.connect.plan import make_plan
from cli.probe import Probe
from sayso.core.policies import load_policy
from tests.support.databases import migrated


class Machine:
    def __init__(self, folder):
        self.root, self.home, self.project = folder, folder / "home", folder / "project"
        self.data = self.project / ".sayso"
        self.home.mkdir()
        self.project.mkdir()
        self.env = {"HOME": str(self.home), "PATH": os.defpath}

    def path(self, name):
        return self.home / name[2:] if name.startswith("~/") else self.project / name

    def write(self, name, content):
        (path := self.path(name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content, indent=2) + "\n").encode())
        return path

    def text(self, name):
        return self.path(name).read_bytes().decode()

    def read(self, name):
        return Document.read(self.path(name)).data

    def files(self):
        """Each file with its bytes and when it was written."""
        paths = [path for path in self.root.rglob("*") if path.is_file() and path.suffix != ".lock"]
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}

    @property
    def policy(self):
        return load_policy(self.project / "sayso.yaml")

    def plan(self, *hosts, config=None, **options):
        with patch.dict(os.environ):
            return make_plan(list(hosts), config, None, **options)

    def connect(self, *hosts, **options):
        """Returns why each server that stays does so."""
        self.data.mkdir(exist_ok=True)
        if not (database := self.data / "sayso.db").exists():
            migrated(f"sqlite:///{database}")
        with patch.dict(os.environ):
            problems = carry_out(plan := make_plan(list(hosts), None, None, **options))
        return problems | {one.label: one.stays for host in plan.hosts for one in host.servers if one.stays}

    def disconnect(self, *hosts):
        run_disconnect(list(hosts), yes=True)


async def _listing(name, upstream, folder, accounts):
    """A server has tools named after its program, and one called `down` does not answer."""
    program = upstream.command[0] if upstream.command else "remote"
    if program == "down":
        return Probe("it ended")
    hints = {"get": types.ToolAnnotations(read_only_hint=True), "put": None, "wipe": None}
    tools = [types.Tool(name=f"{verb}_{program}", input_schema={}, annotations=hint) for verb, hint in hints.items()]
    return Probe(None, program, {tool.name: tool for tool in tools})


@pytest.fixture
def real_machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    monkeypatch.chdir(machine.project)
    with patch.dict(os.environ, machine.env, clear=True):
        yield machine


@pytest.fixture
def machine(real_machine, monkeypatch):
    monkeypatch.setattr("cli.init.probe", _listing)
    monkeypatch.setattr(
        "cli.connect.hosts.shutil.which", lambda name, path=None: f"/usr/bin/{name}" if path or name == "git" else None
    )
    return real_machine
