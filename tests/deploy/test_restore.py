"""A database that went back in time sends nothing a second time."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from uuid import uuid4

import pytest

from sayso.features.audit.sealing import seal
from sayso.features.audit.verify import Tampered, verify
from tests.support.people import Agent, Reviewer, body, refusal
from tests.support.policy import policy_text
from tests.support.processes import run_sayso, sayso_up
from tests.support.stack import Sayso, running_stack
from tests.upgrades.recordings import dump, restore


def refund(agent, order):
    return agent.propose("REFUND", {"order": order, "amount": 50})["id"]


@pytest.fixture
def running(temporal, ledger, tmp_path):
    """Starts Sayso on a database, always with the same Temporal, task queue and upstream."""
    task_queue = uuid4().hex

    @contextmanager
    def start(database):
        with running_stack(database, temporal, tmp_path, policy_text(ledger.url), task_queue=task_queue) as stack:
            yield stack

    return start


def test_a_restored_backup_is_noticed_once_and_nothing_is_sent_again(new_database, running, ledger):
    ledger.records["loan"] = {"id": "loan", "closing": "May"}
    original, restored = new_database(), new_database()
    with running(original) as stack, closing(Sayso(stack, ledger)) as sayso:
        agent, reviewer = sayso.agent(), sayso.reviewer()
        pending, executing, failed = (refund(agent, order) for order in "ABC")
        ledger.next_call("refund", error="No funds")
        reviewer.approve(failed)
        body(reviewer.post("/v1/standing-approvals", json={"agent": "agent", "actionType": "EMAIL"}))
        queued = agent.propose("UPDATE", {"id": "loan", "closing": "June"})["id"]
        held = [ledger.next_call(tool, hold="before") for tool in ("refund", "get_record")]
        for id, call in zip((executing, queued), held, strict=True):
            body(reviewer.decide(id, wait=0, status="approved"), 202)
            call.wait_until_reached()
        backup = dump(original)

        for call in held:
            call.release()
        reviewer.approve(pending)
        body(reviewer.do("retry", failed))
        for id in (executing, queued):
            agent.until(id, "executed")
        sayso.run(seal(sayso.db))
        head = verify(sayso.db)

    restore(restored, backup)
    with running(restored) as (portal, services, url), Reviewer(url, reviewer.token) as again:
        for id in (queued, executing):
            assert "restored from a backup. This call may have run" in again.until(id, "unknown")["error"]
        warned = again.action(pending)
        assert (warned["revision"], warned["decideAlone"]) == (2, True)
        assert "may have been decided" in warned["reason"]["message"]
        refusal(again.decide(pending, status="approved"), 409)
        assert "may have run" in body(again.do("retry", failed))["reason"]["message"]
        again.reject(failed, revision=again.action(failed)["revision"])
        with Agent(url, agent.token) as asking:
            for id in (pending, failed):
                told = asking.verdict("sayso_get_action", {"actionId": id})["message"].lower()
                assert ("may have run" in told, "not done" in told, "not been done" in told) == (True, False, False)
        assert body(again.get("/v1/standing-approvals"))["items"] == []
        [notice] = again.inbox(kind="informational")
        assert notice["tool"] == "sayso.restore_database"
        assert "Accepted suggestions have ended" in str(notice)
        portal.call(seal, services.db)
        assert verify(services.db).position
        with pytest.raises(Tampered):
            verify(services.db, head)
    assert len(ledger.effects) == 4

    with running(restored) as (_, _, url), Reviewer(url, reviewer.token) as again:
        assert again.approve(pending, revision=2)["executionStatus"] == "executed"


def test_a_restore_of_the_last_seconds_is_noticed_by_the_workflow_that_has_ended(new_database, running, ledger):
    original, restored = new_database(), new_database()
    with running(original) as stack, closing(Sayso(stack, ledger)) as sayso:
        reviewer, id = sayso.reviewer(), refund(sayso.agent(), "A")
        backup = dump(original)
        reviewer.approve(id)
        sayso.run(sayso.workflow(id).result())
    # Temporal is given no later checkpoint than the backup's, as when Sayso was killed before it could take one.
    restore(restored, f"{backup}\nUPDATE {'public.' if 'postgres' in restored else ''}restores SET checkpoint = 1000;")
    with running(restored) as (_, _, url), Reviewer(url, reviewer.token) as again:
        again.decide(id, status="approved", wait=0)
        assert again.until(id, "unknown", "executed", "pending_approval")["executionStatus"] != "executed"
    assert len(ledger.effects) == 1


def test_sayso_up_notices_a_restored_file_and_no_restart_and_a_command_declares_the_rest(ledger, tmp_path):
    config, data, backup = tmp_path / "sayso.yaml", tmp_path / "data", tmp_path / "backup.db"
    config.write_text(policy_text(ledger.url))
    agent_token, token = (
        run_sayso("token", "create", "--data", data, "--name", role, "--role", role).stdout.strip()
        for role in ("agent", "reviewer")
    )

    @contextmanager
    def up():
        with sayso_up(config, data, tmp_path / "log", forked=True) as sayso, Reviewer(sayso.url, token) as reviewer:
            yield reviewer
            sayso.terminate()

    def put_back():
        for journal in data.glob("sayso.db-*"):
            journal.unlink()
        shutil.copy(backup, data / "sayso.db")

    with up() as reviewer, Agent(reviewer.url, agent_token) as agent:
        stop, pending, queued = body(reviewer.post("/v1/stops", json={})), refund(agent, "A"), refund(agent, "B")
        body(reviewer.decide(queued, status="approved"), 202)
    with up() as reviewer:
        assert (reviewer.action(pending)["revision"], reviewer.action(queued)["executionStatus"]) == (1, "queued")
        with closing(sqlite3.connect(data / "sayso.db")) as live, closing(sqlite3.connect(backup)) as copy:
            live.backup(copy)
        reviewer.delete(f"/v1/stops/{stop['id']}")
        reviewer.until(queued, "executed")

    put_back()
    with up() as reviewer:
        assert (reviewer.action(pending)["revision"], reviewer.action(queued)["executionStatus"]) == (2, "unknown")

    put_back()
    said = run_sayso("restored", "--data", data).stdout
    assert ("are now unknown: 1." in said, "may have been decided: 1." in said) == (True, True)
    assert len(ledger.effects) == 1
