"""The steps of "Restoring" in docs/operations.md."""

from contextlib import closing

import pytest

from sayso.audit.upkeep import seal
from sayso.audit.verify import Tampered, verify
from tests.support.people import Reviewer, body
from tests.support.stack import Sayso, running_stack
from tests.support.waiting import eventually
from tests.upgrades.recordings import dump, restore


def test_a_backup_restored_under_an_empty_policy_sends_nothing_again(new_database, temporal, ledger, tmp_path):
    ledger.records["loan"] = {"id": "loan", "closing": "May"}
    original, restored = new_database(), new_database()
    with running_stack(original, temporal, tmp_path) as stack, closing(Sayso(stack, ledger)) as sayso:
        agent, reviewer = sayso.agent(), sayso.reviewer()
        pending, executing = (agent.propose("REFUND", {"order": order, "amount": 50})["id"] for order in "AB")
        queued = agent.propose("UPDATE", {"id": "loan", "closing": "June"})["id"]
        held = [ledger.next_call(tool, hold="before") for tool in ("refund", "get_record")]
        for id, call in zip((executing, queued), held, strict=True):
            body(reviewer.decide(id, wait=0, status="approved"), 202)
            call.wait_until_reached()
        backup = dump(original)

        for call in held:
            call.release()
        reviewer.approve(pending)
        for id in (pending, executing, queued):
            agent.until(id, "executed")
            sayso.run(sayso.workflow(id).result())
        sayso.run(seal(sayso.rt))
        head = verify(sayso.db)

    restore(restored, backup)
    with running_stack(restored, temporal, tmp_path) as (_, rt, url), Reviewer(url, reviewer.token) as again:
        assert not rt.policy.upstreams
        again.until(queued, "denied")
        again.until(executing, "unknown")
        assert again.reject(pending, note="It ran after the backup was taken.")["executionStatus"] == "rejected"
        eventually(lambda: verify(rt.db).position)
        with pytest.raises(Tampered):
            verify(rt.db, head)
    assert len(ledger.effects) == 3
