"""Schemathesis, on every operation of the live /openapi.json. `make fuzz` tries many more requests."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest

from tests.support.agents import create, hosted, start
from tests.support.launcher import environment
from tests.support.model import MODEL, calls
from tests.support.people import body
from tests.support.stack import Sayso, running_stack

pytestmark = pytest.mark.timeout(3600)

EFFORT = ("coverage,fuzzing", "40") if os.environ.get("THOROUGH") else ("fuzzing", "5")
# Made-up ids only ever get a 404, so most are real.
_REAL_IDS = """
[dictionaries.{kind}]
values = {ids}

[[operations]]
include-path-regex = "^/v1/{kind}/"
parameters = {{ "path.id" = {{ dictionary = "{kind}", probability = 0.8 }}, "query.wait" = 0 }}
"""
# Nothing waits, as nobody is going to decide.
_NO_WAITING = '[parameters]\n"query.wait" = 0\n'


@pytest.fixture
def fenced(postgres, temporal, ledger, model, monkeypatch, tmp_path):
    """A stack that can reach only this test's servers, whatever address a made-up request names.

    It is on PostgreSQL, the store that refuses more.
    """
    allowed = {("127.0.0.1", urlsplit(url).port) for url in (ledger.url, model.env["ANTHROPIC_BASE_URL"])}
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def connect_within(self, address):
        if address not in allowed:
            raise ConnectionRefusedError(f"{address} is not a server of this test")
        return connect(self, address)

    def look_up_within(host, *more, **named):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            raise socket.gaierror(socket.EAI_NONAME, f"{host} is not a host of this test")
        return look_up(host, *more, **named)

    monkeypatch.setattr(socket.socket, "connect", connect_within)
    monkeypatch.setattr(socket, "getaddrinfo", look_up_within)
    confined = {"server_hosts": frozenset(), "models": {MODEL}, "rate_limit": "1000/second"}
    with (
        running_stack(postgres.new_database(), temporal, tmp_path, **confined) as stack,
        closing(Sayso(stack, ledger)) as sayso,
    ):
        allowed.add(("127.0.0.1", urlsplit(sayso.url).port))
        yield sayso


def in_each_state(agent, reviewer, ledger):
    def refund(order, **fault):
        action = agent.propose("REFUND", {"order": order, "amount": 5})
        if fault:
            ledger.next_call("refund", **fault)
            reviewer.approve(action["id"])
        return action

    actions = [refund("A"), refund("B"), refund("C", error="No."), refund("D", drop=True)]
    actions += [agent.propose("NOTE", {"text": "Hello"}), agent.propose("BRIEF", content="Hello")]
    return [action["id"] for action in actions]


def real_ids(agent, admin, ledger, model):
    actions = in_each_state(agent, admin, ledger)
    model.script = [calls("refund", order="E", amount=5), "Done."]
    agents = [hosted(admin), create(admin, "outsider"), create(admin, "unready", status="draft")]
    run = start(admin, agents[0])
    ids = {"actions": actions, "inbox": actions, "agents": [one["id"] for one in agents], "runs": [run["id"]]}
    entries = {"workspaces": {}, "teams": {}, "skills": {"instructions": "Be brief."}}
    return ids | {
        kind: [body(admin.post(f"/v1/{kind}", json={"name": name} | more))["id"] for name in ("One", "Two")]
        for kind, more in entries.items()
    }


def test_no_request_gets_a_server_error(fenced, ledger, model, tmp_path):
    agent, admin = fenced.agent(), fenced.reviewer(role="admin")
    ids = real_ids(agent, admin, ledger, model)
    config = _NO_WAITING + "".join(_REAL_IDS.format(kind=kind, ids=ids[kind]) for kind in ids)
    (tmp_path / "schemathesis.toml").write_text(config)
    fuzz(agent, "/v1/actions", tmp_path)
    fuzz(admin, "/", tmp_path)


def fuzz(user, paths, folder):
    operations = {
        f"{method.upper()} {path}": path.startswith(paths) and "text/event-stream" not in str(operation["responses"])
        for path, methods in body(user.get("/openapi.json"))["paths"].items()
        for method, operation in methods.items()
    }
    wanted = {name for name, is_wanted in operations.items() if is_wanted}
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{user.url}/openapi.json"),
        *("--header", f"Authorization: Bearer {user.token}"),
        *("--checks", "not_a_server_error", "--phases", EFFORT[0], "--max-examples", EFFORT[1]),
        *("--seed", "1", "--generation-database", "none", "--suppress-health-check", "all"),
        *("--max-redirects", "0", "--request-timeout", "90", "--report-junit-path", "report.xml"),
        *(f"--exclude-name={name}" for name in operations.keys() - wanted),
    ]
    done = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)
    print(done.stdout, done.stderr)
    assert not done.returncode, "see what it printed"
    cases = ElementTree.parse(folder / "report.xml").iter("testcase")
    assert {case.get("name") for case in cases if case.find("skipped") is None} == wanted
    assert user.get("/v1/actions").is_success, "the run ended its own access, and so tried little"
