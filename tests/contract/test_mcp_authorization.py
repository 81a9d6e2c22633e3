"""The official conformance suite's client authorization scenarios, with Sayso as the client.

An admin connects through the API whenever Sayso asks for that, and an agent lists the tools and calls one.
"""

import json
import re
import subprocess
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

from cli.programs import install_program
from sayso.policy.parse import parse_policy
from tests.support.people import body
from tests.support.stack import Tenant, running_stack

pytestmark = pytest.mark.timeout(900)

CLIENT_METADATA = "https://conformance-test.local/client-metadata.json"
"""The suite expects this address as the client's id. Nothing fetches it."""
MUST_REFUSE = {
    "scope-retry-limit",
    "resource-mismatch",
    "metadata-issuer-mismatch",
    *(f"iss-{fault}" for fault in ("supported-missing", "wrong-issuer", "unexpected", "normalized")),
}
"""In every other scenario the agent's call has to be answered."""
MOST_SIGN_INS = 4
"""This is more than the suite allows, so it is Sayso that has to stop asking."""


class Player:
    def __init__(self, stack):
        self._portal, self._services, self._url = stack
        self.address, self.unanswered = "", set()

    def play(self, scenario):
        """Returns whether the agent's call was answered."""
        tenant = Tenant(self._services.db, self._url)
        with closing(tenant.cleanup):
            agent, admin = tenant.agent(), tenant.reviewer(role="admin")
            given = {"client_metadata_url": CLIENT_METADATA} if scenario["name"] == "auth/basic-cimd" else {}
            self._use(tenant, scenario["server"], given)
            for _ in range(MOST_SIGN_INS):
                if not (begun := admin.post(f"/v1/accounts/{tenant.tenant}/connect")).is_success:
                    if not (issuer := re.search(r"Register Sayso at (\S+)", begun.text)):
                        return False
                    client = {key: scenario[key] for key in ("client_id", "client_secret")}
                    self._use(tenant, scenario["server"], client | {"issuer": issuer[1]})
                    continue
                back = httpx2.get(begun.json()["url"], verify=False, trust_env=False).headers["location"]
                if not admin.post(f"/v1/accounts/{tenant.tenant}/callback", json={"url": back}).is_success:
                    return False
                for _ in range(MOST_SIGN_INS):
                    answered = not agent.call("test-tool").is_error
                    [account] = body(admin.get("/v1/accounts"))["items"]
                    if answered or account["state"] != "connected" or account["wantedScope"]:
                        break
                if answered or (account["state"] == "connected" and not account["wantedScope"]):
                    return answered
            return False

    def _use(self, tenant, url, sign_in):
        upstream = {"url": url, "sign_in": sign_in, "only_for": [tenant.tenant], "reads": ["test-tool"]}
        policy = parse_policy(json.dumps({"upstreams": {tenant.tenant: upstream}}).encode())
        self._portal.call(self._services.policies.enforce, policy)


@pytest.fixture(scope="module")
def player(temporal, tmp_path_factory):
    """It plays the scenarios that are posted to its address, one at a time."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            scenario = json.loads(self.rfile.read(int(self.headers["content-length"])))
            playing.unanswered.add(name := scenario["name"])
            if name.startswith("auth/") and playing.play(scenario):
                playing.unanswered.remove(name)
            self.send_response(500 if name in playing.unanswered else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    class Server(HTTPServer):
        request_queue_size = 64

    folder = tmp_path_factory.mktemp("authorization")
    with (
        running_stack(f"sqlite:///{folder / 'sayso.db'}", temporal, folder) as stack,
        Server(("127.0.0.1", 0), Handler) as server,
    ):
        playing = Player(stack)
        playing.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield playing
        server.shutdown()


@pytest.mark.parametrize(("suite", "scenarios"), [("auth", 14), ("backcompat", 2), ("draft", 11)])
def test_sayso_signs_in_as_the_specification_says(suite, scenarios, node, player, tmp_path):
    program = install_program("node")
    client = f"{program} {node.folder / 'hand_over.js'} {player.address}"
    conformance = [program, node.folder / "node_modules" / ".bin" / "conformance", "client", "--command", client]
    command = [*conformance, "--suite", suite, "--timeout", "240000", "-o", tmp_path]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    results = {path.parent.name: json.loads(path.read_text()) for path in tmp_path.glob("auth/*/checks.json")}
    assert len(results) == scenarios, done.stdout + done.stderr
    faults = [
        f"{name}: {check['description']} {check.get('errorMessage', '')}"
        for name, checks in results.items()
        for check in checks
        if check["status"] in ("FAILURE", "WARNING")
    ]
    assert faults == []
    assert {name.removeprefix("auth/") for name in player.unanswered if name.startswith("auth/")} <= MUST_REFUSE
