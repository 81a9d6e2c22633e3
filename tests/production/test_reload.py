"""The policy file is followed while Sayso runs."""

from tests.support.people import body
from tests.support.policy import policy_text
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 5}


def in_force(reviewer):
    return body(reviewer.get("/v1/policy"))


def test_a_new_policy_takes_over_and_a_bad_one_leaves_the_old_in_force(deploy, ledger, tmp_path, caplog):
    sayso, file = deploy(), tmp_path / "sayso.yaml"
    agent, reviewer = sayso.agent(), sayso.reviewer()
    waiting, first = agent.propose("REFUND", REFUND), in_force(reviewer)["version"]

    good = policy_text(ledger.url, REFUND={"rules": [{"when": "true", "then": "deny"}]})
    file.write_text(good)
    eventually(lambda: in_force(reviewer)["version"] != first)
    second = in_force(reviewer)["version"]
    assert reviewer.approve(waiting["id"])["executionStatus"] == "denied"

    unset = policy_text(ledger.url, upstreams={"more": {"url": "${SAYSO_NOT_SET}"}})
    for text, said in (("upstreams: {a: {headers: {key: my-credential", "YAML"), (unset, "NOT_SET"), (None, "No such")):
        file.write_text(text) if text else file.unlink()
        eventually(lambda said=said: said in (in_force(reviewer)["problem"] or ""))
        denied = agent.propose("REFUND", REFUND, confidence=1)
        assert (denied["executionStatus"], denied["policyVersion"]) == ("denied", second)
    assert "sayso_policy_rejected 1.0" in reviewer.get("/metrics").text
    assert (caplog.text.count("the old one stays in force"), "my-credential" in caplog.text) == (3, False)

    file.write_text(good)
    eventually(lambda: in_force(reviewer)["problem"] is None)
    assert ledger.effects == []


def test_a_call_in_flight_ends_well_though_its_upstream_is_replaced(deploy, ledger, tmp_path):
    sayso = deploy()
    agent, reviewer, held = sayso.agent(), sayso.reviewer(), ledger.next_call("refund", hold="before")
    waiting = agent.propose("REFUND", REFUND)
    body(reviewer.decide(waiting["id"], wait=0, status="approved"), 202)
    held.wait_until_reached()

    rotated = {"ledger": {"url": ledger.url, "headers": {"X-Api-Key": "rotated"}}}
    (tmp_path / "sayso.yaml").write_text(policy_text(ledger.url, upstreams=rotated))
    eventually(lambda: in_force(reviewer)["version"] != waiting["policyVersion"])
    agent.propose("NOTE", {"text": "after"})
    assert ledger.call_headers[-1]["x-api-key"] == "rotated"
    held.release()
    agent.until(waiting["id"], "executed")
    assert ledger.effects_of("refund") == [REFUND]
