"""Tools that their caller runs: proposed, cleared, claimed once and reported."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.base.clock import now
from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import Agent, body, refusal
from tests.support.waiting import eventually

SCHEMA = {"type": "object", "properties": {"amount": {"type": "number"}}, "required": ["amount"]}
PAY = {"tool": "caller.pay", "tier": 1}


def try_pay(agent, amount=40, **more):
    return agent.post("/v1/actions", json={"tool": "caller.pay", "arguments": {"amount": amount}} | more)


def pay(agent, amount=40, **more):
    return body(try_pay(agent, amount, **more))


def claim(agent, action, **given):
    return agent.post(f"/v1/actions/{action['id']}/claim", json=given or None)


def report(agent, claimed, **outcome):
    return agent.post(f"/v1/actions/{claimed['id']}/report", json={"claimId": claimed["claimId"]} | outcome)


def state(action):
    return action["executionStatus"]


def shell(command, folder="/work/app", **local):
    where = {"folder": folder, "home": "/home/me", "shell": "command"} | local
    return {"tool": "caller.Bash", "arguments": {"command": command}, "local": where}


def test_an_untyped_call_waits_and_is_claimed_once_with_the_approved_arguments(sayso, agent, reviewer):
    action = pay(agent, inputSchema=SCHEMA, description="Pays a bill.")
    assert (state(action), action["runByCaller"], action["reason"]["code"]) == ("pending_approval", True, "untyped")
    assert "waits for a person" in refusal(claim(agent, action), 409)
    tool = body(reviewer.get(f"/v1/inbox/{action['id']}/tool"))
    assert (tool["inputSchema"], tool["description"]) == (SCHEMA, "Pays a bill.")
    assert "amount" in refusal(reviewer.decide(action["id"], arguments={"amount": "ten"}), 422)

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(agent.get, f"/v1/actions/{action['id']}", params={"wait": 60})
        assert state(reviewer.approve(action["id"], arguments={"amount": 30})) == "queued"
        assert state(body(waiting.result())) == "queued"
    refusal(claim(sayso.agent("other"), action), 404)
    refusal(claim(reviewer, action), 403)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: claim(agent, action), range(8)))
    assert Counter(answer.status_code for answer in answers) == {200: 1, 409: 7}
    [claimed] = [answer.json() for answer in answers if answer.is_success]
    assert claimed["arguments"] == {"amount": 30}

    refusal(report(agent, claimed | {"claimId": "another"}, result=1), 409)
    refusal(report(sayso.agent("other"), claimed, result=1), 404)
    done = body(report(agent, claimed, result={"receipt": 7}))
    assert (state(done), done["result"]) == ("executed", {"receipt": 7})
    assert body(report(agent, claimed, result={"receipt": 7})) == done
    assert "Another outcome" in refusal(report(agent, claimed, error="No"), 409)
    refusal(claim(agent, action), 409)
    steps = [event["type"] for event in reviewer.events(action["id"])]
    assert steps == ["proposed", "edited", "approved", "claimed", "executed"]
    assert sayso.run(sayso.workflow(action["id"]).result())["state"] == "executed"
    assert pay(agent)["id"] != action["id"]


def test_a_claim_that_is_not_reported_is_unknown_until_a_late_report(sayso, agent, reviewer):
    sayso.use_policy(PAY=PAY | {"timeout": "1s"})
    claimed = body(claim(agent, pay(agent)))
    lapsed = reviewer.until(claimed["id"], "unknown")
    assert lapsed["needsAttention"]
    assert "did not report" in lapsed["error"]
    assert pay(agent)["id"] == claimed["id"]
    refusal(claim(agent, claimed), 409)
    assert state(body(report(agent, claimed, result=None))) == "executed"


@on_one_store
def test_the_deadline_is_long_enough_for_a_build_and_a_caller_can_give_up_sooner(sayso, agent):
    sayso.use_policy(PAY=PAY)
    claimed = body(claim(agent, pay(agent)))
    assert claimed["reportBy"] > (now() + timedelta(minutes=59)).isoformat()
    assert state(body(report(agent, claimed, error="The host ended.", unknown=True))) == "unknown"


@on_one_store
def test_a_workflow_never_sends_what_its_caller_has_not_claimed(sayso, agent):
    sayso.use_policy(PAY=PAY)
    sayso.alter(id := pay(agent)["id"], sweep_at=now())
    eventually(lambda: agent.action(id)["workflowId"])
    snapshot = sayso.run(sayso.services.core.steps.execute(id))
    assert (snapshot.state, snapshot.timer) == ("queued", "expiry")
    failed = body(report(agent, body(claim(agent, {"id": id})), error="No funds\0"))
    assert (state(failed), failed["mayHavePartlyRun"], failed["needsAttention"]) == ("failed", True, False)


@on_one_store
def test_the_stop_switch_budgets_expiry_and_todays_rules_hold_at_the_claim(sayso, agent, reviewer):
    budgets = {"money": {"limit": 100, "window": "1d", "sum": "args.amount", "then": "deny"}}
    sayso.use_policy(PAY=PAY | {"tier": 3}, budgets=budgets)
    first, second, late, ruled = (reviewer.approve(pay(agent, amount)["id"]) for amount in (70, 60, 1, 2))

    stop = body(reviewer.post("/v1/stops", json={"upstream": "caller"}))
    assert "has stopped" in refusal(claim(agent, first), 409)
    reviewer.delete(f"/v1/stops/{stop['id']}")
    body(claim(agent, first))
    assert "denied" in refusal(claim(agent, second), 409)
    sayso.alter(late["id"], expires_at=now())
    assert "expired" in refusal(claim(agent, late), 409)
    sayso.use_policy(PAY=PAY | {"tier": 3, "approvals": 2})
    assert "waits for a person" in refusal(claim(agent, ruled), 409)


@on_one_store
def test_a_call_whose_reading_has_changed_is_stale_and_can_be_approved_on_the_new_one(agent, reviewer):
    action = pay(agent, reading={"balance": 100})
    assert action["baseline"]["values"] == {"balance": 100}
    reviewer.approve(action["id"], arguments={"amount": 41})
    assert "`reading`" in refusal(claim(agent, action), 422)
    assert "revision 2" in refusal(claim(agent, action, revision=1, reading={"balance": 100}), 409)
    assert "stale" in refusal(claim(agent, action, reading={"balance": 5}), 409)

    reopened = body(reviewer.do("reopen", action["id"]))
    assert reopened["baseline"]["values"] == {"balance": 5}
    reviewer.approve(action["id"], revision=reopened["revision"])
    refusal(claim(agent, action, reading={"balance": 5, "limit": 1}), 409)
    returned = reviewer.action(action["id"])
    assert (state(returned), returned["baseline"]["values"]) == ("pending_approval", {"balance": 5, "limit": 1})
    reviewer.approve(action["id"], revision=returned["revision"])
    body(claim(agent, action, reading={"limit": 1, "balance": 5}))


@on_one_store
def test_an_upstreams_pre_check_guards_a_call_that_its_caller_runs(sayso, agent, reviewer):
    sayso.ledger.records["c1"] = {"status": "open"}
    check = {"tool": "ledger.get_record", "arguments": {"id": "'c1'"}}
    sayso.use_policy(PAY=PAY | {"pre_check": check})
    assert "one baseline" in refusal(try_pay(agent, reading={"a": 1}), 422)
    first, second = pay(agent, 1), pay(agent, 2)
    claimed = body(claim(agent, first))
    assert "using the record" in refusal(claim(agent, second), 409)
    body(report(agent, claimed, result="5"))
    assert agent.action(first["id"])["result"] == "5"
    sayso.ledger.records["c1"]["status"] = "closed"
    assert "stale" in refusal(claim(agent, second), 409)


@on_one_store
def test_a_rejection_is_picked_up_however_late_and_the_folder_is_part_of_the_call(sayso, agent, reviewer):
    def run(folder="/work/app"):
        return body(agent.post("/v1/actions", json=shell("rm -r build", folder)))

    id = run()["id"]
    assert run("/work/other")["id"] != id
    reviewer.reject(id, note="Keep it.")
    sayso.alter(id, settled_at=now() - timedelta(hours=5))
    assert (run()["note"], run()["reason"]["code"]) == ("Keep it.", "untyped")
    assert state(run()) == "pending_approval"


@on_one_store
def test_only_a_read_that_no_type_matches_and_that_touches_nothing_protected_passes(sayso, agent, reviewer):
    def passes(command, **local):
        return body(agent.post("/v1/actions/check", json=shell(command, **local)))["passes"]

    sayso.use_policy(SHELL={"tool": "caller.Bash", "tier": 1, "match": "!local.reads || args.command.contains('.env')"})
    policy_file = sayso.services.settings.config
    commands = ["ls", "touch a", "cat .env", f"cat {policy_file}"]
    assert list(map(passes, commands)) == [True, False, False, False]
    assert not passes("cat ~/.host/settings.json", protected=["/home/me/.host"])
    assert body(reviewer.get("/v1/actions"))["items"] == []
    assert body(agent.post("/v1/actions", json=shell(f"rm {policy_file}")))["reason"]["code"] == "protected"


@on_one_store
def test_an_upstream_called_caller_keeps_its_name(sayso, agent, reviewer, ledger):
    own = reviewer.approve(pay(agent)["id"])
    sayso.use_policy(upstreams={"caller": {"url": ledger.url, "prefix": "other_"}})
    refund = {"tool": "caller.refund", "arguments": {"order": "A", "amount": 1}}
    assert "belongs to an upstream" in refusal(agent.post("/v1/actions", json=refund | {"inputSchema": {}}), 422)
    sent = reviewer.approve(body(agent.post("/v1/actions", json=refund))["id"])
    assert (state(sent), sent["runByCaller"], len(ledger.effects)) == ("executed", False, 1)
    assert "Sayso carries out" in refusal(claim(agent, sent), 409)
    assert "now has an upstream" in refusal(claim(agent, own), 409)


@on_one_store
def test_an_agent_with_a_narrow_grant_needs_its_own_tools_granted(sayso, admin):
    def token_of(name, **settings):
        create(admin, name, **settings)
        return sayso.cleanup.enter_context(Agent(sayso.url, sayso.token(name, "agent")))

    assert state(pay(token_of("narrow"))) == "denied"
    assert state(pay(token_of("wide", mcpIds=["caller"], permissions=["caller.pay"]))) == "pending_approval"


@on_one_store
@pytest.mark.parametrize(
    ("outcome", "cause"), [({}, "`result` or `error`"), ({"result": 1, "error": "No"}, "not both")], ids=str
)
def test_a_report_must_say_one_thing(sayso, agent, outcome, cause):
    sayso.use_policy(PAY=PAY)
    assert cause in refusal(report(agent, body(claim(agent, pay(agent))), **outcome), 422)
