import json
import re

import psycopg
import pytest

from tests.deploy.topology import SECRETS, Topology, compose_config, instructions
from tests.support.people import Agent, Reviewer, body
from tests.support.policy import policy_text
from tests.support.waiting import eventually

pytestmark = pytest.mark.timeout(600)

PINNED = re.compile(r"[\w/-]+:v?\d+\.\d+[\w.-]*")


@pytest.fixture(scope="module")
def services():
    done = compose_config()
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["services"]


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(secret):
    done = compose_config(SECRETS | {secret: ""})
    assert done.returncode != 0
    assert secret in done.stderr


def test_every_password_is_one_that_the_operator_gave(services):
    settings = [item for service in services.values() for item in service.get("environment", {}).items()]
    assert {value for name, value in settings if re.search("PASSWORD|PWD|SECRET|TOKEN", name)} == set(SECRETS.values())


def test_every_image_is_pinned_and_nothing_runs_as_root(services):
    assert PINNED.fullmatch(instructions("FROM")[0].split()[0])
    for name, service in services.items():
        assert "build" in service or PINNED.fullmatch(service["image"]), name
        user = service.get("user", instructions("USER")[-1] if "build" in service else "root")
        assert user.partition(":")[0] not in ("root", "0"), name


def test_ports_are_published_on_loopback_only(services):
    assert {port.get("host_ip") for service in services.values() for port in service.get("ports", ())} == {"127.0.0.1"}


def test_each_service_has_a_health_check_or_is_a_job_that_another_waits_for(services):
    waits = [item for service in services.values() for item in service.get("depends_on", {}).items()]
    jobs = {name for name, wait in waits if wait["condition"] == "service_completed_successfully"}
    assert {name for name, service in services.items() if "healthcheck" not in service} == jobs


def test_the_topology_runs_an_approved_call_and_stops_in_good_order(services, temporal, ledger, tmp_path):
    with Topology(services, tmp_path, temporal) as compose:
        compose.up("api")
        compose.up("temporal-namespace")
        assert not compose.is_healthy("worker")
        compose.up("worker")
        compose.run("temporal-namespace")  # as each later `up` does

        def token(role):
            return compose.run("api", "token", "create", "--name", role, "--role", role)

        url = f"http://127.0.0.1:{compose.api_port}"
        with Agent(url, token("agent")) as agent, Reviewer(url, token("reviewer")) as reviewer:
            compose.policy.write_text(policy_text(ledger.url))
            for part in ("api", "worker"):
                compose.running[part].wait_for("is in force")
            id = agent.propose("REFUND", {"order": "A", "amount": 50})["id"]
            body(reviewer.decide(id, wait=0, status="approved"), 200, 202)
            assert "/namespaces/sayso/" in agent.until(id, "executed")["workflowUrl"]
        assert ledger.effects == [("refund", {"order": "A", "amount": 50})]

        as_temporal = {"user": "temporal", "password": SECRETS["TEMPORAL_DB_PASSWORD"], "port": compose.postgres.port}
        psycopg.connect(host="127.0.0.1", dbname="temporal_visibility", **as_temporal).close()
        with pytest.raises(psycopg.OperationalError, match="permission denied"):
            psycopg.connect(host="127.0.0.1", dbname="sayso", **as_temporal)

        assert [compose.running[part].terminate() for part in ("api", "worker")] == [0, 0]
        eventually(lambda: not compose.is_healthy("api"))
