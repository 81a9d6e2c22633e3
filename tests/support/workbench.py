"""The server of tests/node/workbench.js, over each transport, and a policy for it."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx2
import psutil

from cli.programs import install_program
from tests.support.people import Agent, text_of
from tests.support.processes import Process

TRANSPORTS = ("stdio", "http", "sse")
AT_ONCE = {name.upper(): {"tool": f"db.{name}", "tier": 1} for name in ("select", "unlock", "touch")}
ACTIONS = AT_ONCE | {name.upper(): {"tool": f"db.{name}", "tier": 2} for name in ("insert", "drop", "summarise")}
"""The tier 2 calls wait, unless they are made with `SURE`."""
SURE = {"confidence": 1}


class Workbench:
    def __init__(self, transport, upstream, effects):
        self.transport, self.upstream, self._effects = transport, upstream, effects

    def effects(self, kind="row"):
        return [effect for line in self._effects.read_text().splitlines() if kind in (effect := json.loads(line))]

    def lose_session_of(self, agent):
        if self.transport == "stdio":
            psutil.Process(where(agent)["pid"]).kill()
        else:
            self.sessions("DELETE")

    def sessions(self, method="GET"):
        """How many sessions the HTTP server has."""
        url = httpx2.URL(self.upstream["url"]).join("/sessions")
        return httpx2.request(method, url, trust_env=False, verify=False).json()


@contextmanager
def running_workbench(node, folder, transport):
    (effects := folder / "effects").touch()
    with ThreadPoolExecutor(1) as thread:  # Installing needs an event loop, and Playwright may have one here.
        program = thread.submit(install_program, "node").result()
    command = [str(program), str(node.folder / "workbench.js"), str(effects)]
    with ExitStack() as stack:
        if transport in ("http", "sse"):
            port = stack.enter_context(Process([*command, "http"], folder / "workbench.log")).wait_for(r"port (\d+)\.")[
                1
            ]
            upstream = {"url": f"http://127.0.0.1:{port}/{'mcp' if transport == 'http' else 'sse'}"}
        else:
            upstream = {"command": [*command, transport]}
        yield Workbench(transport, upstream, effects)


def value(result):
    assert not result.is_error, text_of(result)
    return json.loads(result.content[0].text)


def where(agent):
    return value(agent.call("where"))


def in_session(agent, name):
    """The same agent, in a `Sayso-Session`."""
    other = Agent(agent.url, agent.token)
    other.headers["Sayso-Session"] = other.options["headers"]["Sayso-Session"] = name
    return other


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
