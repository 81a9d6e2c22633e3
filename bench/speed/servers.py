"""Starting the upstream and the baselines, each as a process on loopback."""

import json
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench.speed.timing import require
from cli.programs import find_program
from cli.serving import free_port
from tests.support.environments import environment_of
from tests.support.processes import Process
from tests.support.waiting import eventually

LISTENING = r"listening on (\S+)\n"
_ROOT = Path(__file__).parents[2]
_CTRLRUN_POLICY = {
    "schema": "ctrlrun.policy/v2",
    # With an effect key it reserves each write before sending it, as Sayso claims one.
    "actions": {"mcp.shop.write": {"effect": "write:{order}", "decision": "allow"}},
}


@dataclass(frozen=True)
class Gate:
    """Something that stands in front of the upstream."""

    url: str
    temporal_address: str = ""
    agent_token: str = "unused"
    reviewer_token: str = "unused"
    more_urls: tuple[str, ...] = ()
    """Its other APIs. Requests go to each in turn, as behind a load balancer."""

    @property
    def urls(self) -> tuple[str, ...]:
        return self.url, *self.more_urls

    def catch_up(self) -> float:
        """Wait for the work that it does after answering. Returns the seconds of processor time that this took."""
        return 0

    def processor_seconds(self) -> float:
        """What its own process has used so far, where that is measured."""
        return 0

    def temporal_seconds(self) -> float:
        return 0


@contextmanager
def upstream_server(folder: Path) -> Iterator[str]:
    with _module("upstream", folder) as url:
        yield url


@contextmanager
def bare_proxy(folder: Path, upstream: str) -> Iterator[Gate]:
    with _module("proxy", folder, upstream) as url:
        yield Gate(url)


@contextmanager
def ctrlrun_gateway(folder: Path, upstream: str) -> Iterator[Gate]:
    (folder / "ctrlrun.yaml").write_text(json.dumps(_CTRLRUN_POLICY))
    program, port = environment_of("ctrlrun", Path(__file__).with_name("ctrlrun.txt")) / "ctrlrun", free_port()
    command = [program, "gateway", "--upstream", f"{upstream}/mcp", "--alias", "shop", "--principal", "agent"]
    with Process([*command, "--listen", f"127.0.0.1:{port}"], folder / "ctrlrun.log", cwd=folder) as process:
        eventually(lambda: _accepts(process, port))
        yield Gate(f"http://127.0.0.1:{port}")


@contextmanager
def textbook_service(folder: Path, upstream: str) -> Iterator[Gate]:
    port = free_port()
    command = [
        *(find_program("temporal"), "server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", port),
        *("--db-filename", folder / "textbook-temporal.db"),
        *("--dynamic-config-value", "frontend.enableServerVersionCheck=false"),
    ]
    with Process(command, folder / "textbook-temporal.log") as temporal:
        temporal.wait_for("Server:")
        address = f"127.0.0.1:{port}"
        with _module("textbook", folder, upstream, address, folder / "textbook.db") as url:
            yield Gate(url, address)


@contextmanager
def _module(name: str, folder: Path, *arguments: object) -> Iterator[str]:
    command = [sys.executable, "-m", f"{__package__}.{name}", *arguments]
    with Process(command, folder / f"{name}.log", cwd=_ROOT) as process:
        yield process.wait_for(LISTENING)[1]


def _accepts(process: Process, port: int) -> bool:
    require(process.popen.poll() is None, f"A baseline did not start:\n{process.output}")
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
