"""What is tried, and the stack that it is tried on."""

import resource
import socket
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import httpx2

from tests.support.launcher import environment
from tests.support.ledger import Ledger
from tests.support.model import ScriptedModel
from tests.support.people import Agent, Reviewer
from tests.support.processes import SAYSO
from tests.support.stack import Tenant

MEMORY_CAP, SECONDS_CAP = 2 * 1024**3, 120
MIB = 1024 * 1024


@dataclass(frozen=True)
class Edge:
    name: str
    limit: int
    attempt: Callable[[int], str | None]
    """Given a size, None if Sayso took it, or else what it said."""
    refusal: str
    """Part of what it must say one past the limit."""


@dataclass(frozen=True)
class Wait:
    name: str
    seconds: int
    attempt: Callable[[], str]
    """Waits for something that never comes, and returns what Sayso then said."""
    ending: str


@dataclass(frozen=True)
class Rig:
    folder: Path
    tenant: Tenant
    agent: Agent
    admin: Reviewer
    ledger: Ledger
    model: ScriptedModel
    receiver: socket.socket
    """Where webhooks go. Nothing answers there."""

    def command(self, *arguments: str) -> str | None:
        """Run `sayso` under the caps. None if it succeeded."""
        with subprocess.Popen(
            [*SAYSO, *arguments],
            cwd=self.folder,
            env=environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as process:
            try:
                cap_memory(process.pid)
                said, _ = process.communicate(timeout=SECONDS_CAP)
            finally:
                process.kill()
        return said if process.returncode else None


def cap_memory(pid: int) -> None:
    resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


def refused(response: httpx2.Response) -> str | None:
    if response.is_server_error:
        raise RuntimeError(f"it answered {response.status_code}: {response.text[:200]}")
    return None if response.is_success else str(response.json()["detail"])
