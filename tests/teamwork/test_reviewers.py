"""Quorum, routing, delegation, reminders and escalation."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from sayso.base.clock import now
from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.waiting import eventually

SMALL, LARGE = {"order": "A", "amount": 50}, {"order": "A", "amount": 5000}
TWO_FOR_LARGE = {"rules": [{"when": "args.amount > 500", "approvals": 2}]}


def types_of(person, id):
    return [event["type"] for event in person.events(id)]


def seen_in(person, view):
    return [item["id"] for item in person.inbox(view=view)]


def test_one_person_counts_once_by_any_route(sayso, agent, ledger):
    sayso.use_policy(REFUND=TWO_FOR_LARGE)
    item, first = agent.propose("REFUND", LARGE, groupId="g"), sayso.reviewer("first")
    id, shown = item["id"], [{"id": item["id"], "revision": 1}]
    with ThreadPoolExecutor() as pool:
        tokens = [first, sayso.reviewer("first"), sayso.reviewer("first", "admin")]
        answers = list(pool.map(lambda person: person.approve(id), tokens))
    answers.append(
        body(first.post("/v1/inbox/decisions", json={"items": [{"id": id, "status": "approved"}]}))["items"][0]["item"]
    )
    answers.append(sayso.reviewer("FIRST").approve(id))
    answers += body(first.post(f"/v1/groups/{id}/approve", json={"steps": shown}))["items"]
    assert {(one["status"], one["approvalsMissing"], *one["approvedBy"]) for one in answers} == {
        ("pending", 1, "first")
    }
    assert (ledger.effects, types_of(first, id)) == ([], ["proposed", "voted"])

    done = sayso.reviewer("second").approve(id)
    assert (done["executionStatus"], done["approvedBy"], len(ledger.effects)) == ("executed", ["first", "second"], 1)


@on_one_store
def test_an_edit_is_held_to_the_rule_and_clears_the_votes(sayso, agent, ledger):
    sayso.use_policy(REFUND=TWO_FOR_LARGE)
    id, first, second = agent.propose("REFUND", SMALL)["id"], sayso.reviewer("first"), sayso.reviewer("second")
    assert first.approve(id, arguments=LARGE)["approvalsMissing"] == 1
    again = second.approve(id, arguments=LARGE | {"amount": 6000}, revision=2)
    assert (again["approvedBy"], again["status"]) == (["second"], "pending")
    refusal(first.decide(id, status="approved", revision=2), 409)
    assert first.reject(id, revision=3)["executionStatus"] == "rejected"
    assert ledger.effects == []


@on_one_store
@pytest.mark.parametrize("stricter", [{"approvals": 2}, {"reviewers": ["second"]}])
def test_an_approval_under_a_laxer_policy_does_not_run(sayso, agent, reviewer, ledger, stricter):
    id = agent.propose("REFUND", SMALL)["id"]
    sayso.use_policy(REFUND=stricter)
    back = reviewer.approve(id)
    assert (back["executionStatus"], back["revision"], back["approvedBy"]) == ("pending_approval", 2, [])
    assert (back["approvalsNeeded"], back["reviewers"]) == (stricter.get("approvals", 1), stricter.get("reviewers"))
    assert ledger.effects == []


@on_one_store
def test_an_agents_owner_can_be_barred_from_approving(sayso, admin, reviewer):
    sayso.use_policy(REFUND={"owner_may_approve": False})
    create(admin)
    id = sayso.agent("clerk").propose("REFUND", SMALL)["id"]
    assert "admin owns clerk" in refusal(admin.decide(id, status="approved", arguments=SMALL | {"amount": 1}), 403)
    assert reviewer.approve(id)["arguments"] == SMALL


def test_only_those_named_decide_and_an_agent_chooses_only_among_them(sayso, agent, admin):
    named, member, outsider = map(sayso.reviewer, ("named", "member", "outsider"))
    body(admin.post("/v1/teams", json={"name": "Credit", "members": ["member"]}))
    sayso.use_policy(REFUND={"reviewers": ["Named", "credit"]})
    steered = agent.propose("REFUND", SMALL, targetUserId="outsider")
    chosen = agent.propose("REFUND", LARGE, targetUserId="member")
    assert (steered["targetUserId"], chosen["targetUserId"]) == (None, "member")
    both = [chosen["id"], steered["id"]]  # A rule stopped the large one, so it is the more urgent.
    assert (seen_in(named, "mine"), seen_in(named, "teams")) == (both, [])
    assert (seen_in(member, "mine"), seen_in(member, "teams")) == ([chosen["id"]], both)
    assert (seen_in(outsider, "mine"), seen_in(outsider, "all")) == ([], both)

    for change in ({"status": "approved"}, {"status": "rejected"}, {"arguments": LARGE}, {"note": "Do it."}):
        assert "Named or credit" in refusal(outsider.decide(steered["id"], **change), 403)
    refusal(outsider.post(f"/v1/inbox/{steered['id']}/reassign", json={"to": "outsider"}), 403)
    refusal(named.post(f"/v1/inbox/{steered['id']}/reassign", json={"to": "outsider"}), 403)
    assert "Did you mean" in refusal(admin.post(f"/v1/inbox/{steered['id']}/reassign", json={"to": "outsder"}), 422)
    body(admin.post(f"/v1/inbox/{steered['id']}/reassign", json={"to": "outsider"}))
    assert outsider.approve(steered["id"])["executionStatus"] == "executed"
    assert member.approve(chosen["id"])["executionStatus"] == "executed"


@on_one_store
def test_a_rules_reviewers_replace_the_playbooks_which_replace_the_types(sayso):
    rule = {"when": "args.amount > 500", "reviewers": "rule"}
    sayso.use_policy(REFUND={"reviewers": "type", "rules": [rule]}, playbooks={"p": {"REFUND": {"reviewers": "book"}}})
    plain, booked = sayso.agent("plain"), sayso.agent("booked", "p")
    asked = [(plain, SMALL), (booked, SMALL), (booked, LARGE)]
    assert [who.propose("REFUND", given)["reviewers"] for who, given in asked] == [["type"], ["book"], ["rule"]]


@on_one_store
def test_a_delegate_decides_in_the_absent_persons_name_which_counts_once(sayso, agent):
    away, deputy, other = map(sayso.reviewer, ("away", "deputy", "other"))
    sayso.use_policy(REFUND={"reviewers": ["away", "other"], "approvals": 2})
    id = agent.propose("REFUND", SMALL)["id"]
    body(away.put("/v1/away", json={"delegate": "deputy", "until": (now() + timedelta(days=1)).isoformat()}))
    assert seen_in(deputy, "mine") == [id]
    assert deputy.approve(id)["approvalsMissing"] == 1
    assert deputy.events(id)[-1]["data"]["inNameOf"] == "away"
    assert "in the name of away" in refusal(away.decide(id, status="approved"), 409)
    assert other.approve(id)["executionStatus"] == "executed"
    body(away.delete("/v1/away"))
    refusal(deputy.decide(agent.propose("REFUND", LARGE)["id"], status="approved"), 403)


@pytest.mark.parametrize("reviewers", [None, ["away", "deputy", "other"]])
@pytest.mark.parametrize("order", [("away", "deputy"), ("deputy", "away")])
def test_a_delegate_who_could_decide_anyway_still_counts_as_one_with_the_absent_person(sayso, agent, reviewers, order):
    people = {name: sayso.reviewer(name) for name in ("away", "deputy", "other")}
    sayso.use_policy(REFUND={"reviewers": reviewers, "approvals": 2})
    until = (now() + timedelta(days=1)).isoformat()
    body(people["away"].put("/v1/away", json={"delegate": "deputy", "until": until}))
    id = agent.propose("REFUND", SMALL)["id"]
    people[order[0]].approve(id)
    assert "count as one" in refusal(people[order[1]].decide(id, status="approved"), 409)
    assert people["other"].approve(id)["executionStatus"] == "executed"


@on_one_store
def test_a_comment_is_for_reviewers_alone(agent, reviewer):
    id = agent.propose("REFUND", SMALL)["id"]
    assert reviewer.post(f"/v1/inbox/{id}/comments", json={"text": "Is this a duplicate?"}).status_code == 204
    assert reviewer.events(id)[-1]["data"] == {"note": "Is this a duplicate?"}
    assert (types_of(agent, id), agent.action(id)["note"]) == (["proposed"], None)


def test_running_out_of_time_reminds_escalates_expires_and_never_approves(sayso, agent, ledger):
    timers = {"remind_every": "1s", "escalate": {"after": "2s", "to": "chief"}, "reviewers": "clerk"}
    sayso.use_policy(REFUND=timers | {"fallback": "draft"}, RECEIPT=timers | {"expires_after": "3s"})
    id, lapsing = agent.propose("REFUND", SMALL)["id"], agent.propose("RECEIPT", {"order": "A"})["id"]
    eventually(lambda: {"reminded", "escalated"} <= set(types_of(agent, id)))
    agent.until(lapsing, "expired")
    chief, item = sayso.reviewer("chief"), agent.action(id)
    assert (item["status"], item["urgency"], item["reviewers"]) == ("pending", "high", ["clerk", "chief"])
    assert (types_of(agent, id).count("escalated"), ledger.effects) == (1, [])
    assert chief.approve(id)["executionStatus"] == "executed"


@on_one_store
def test_a_vote_for_a_plan_ends_when_an_earlier_step_is_rejected(sayso, agent, ledger):
    sayso.use_policy(REFUND={"approvals": 2})
    first, second = (agent.propose("REFUND", given, groupId="g")["id"] for given in (SMALL, LARGE))
    sayso.reviewer("one").approve(second)
    (other := sayso.reviewer("other")).reject(first)
    assert (other.approve(second, revision=2)["approvedBy"], ledger.effects) == (["other"], [])


@on_one_store
def test_an_edit_that_makes_it_someone_elses_is_logged_as_a_reassignment(sayso, agent, reviewer):
    sayso.use_policy(REFUND={"rules": [{"when": "args.amount > 500", "reviewers": "Finance"}]})
    body(reviewer.decide(id := agent.propose("REFUND", SMALL)["id"], arguments=LARGE))
    assert [event["data"]["to"] for event in reviewer.events(id) if event["type"] == "reassigned"] == ["Finance"]


def test_a_reassigned_item_leaves_the_lists_of_those_who_are_no_longer_needed(sayso, agent, admin):
    ann, bob, cy = map(sayso.reviewer, ("ann", "bob", "cy"))
    sayso.use_policy(REFUND=TWO_FOR_LARGE | {"reviewers": ["Ann", "bob", "cy"]})
    one, two = (agent.propose("REFUND", given)["id"] for given in (SMALL, LARGE))
    for id in (one, two):
        body(ann.post(f"/v1/inbox/{id}/reassign", json={"to": "bob"}))
    assert [set(seen_in(person, "mine")) for person in (ann, bob, cy)] == [set(), {one, two}, {two}]
    body(admin.post(f"/v1/inbox/{one}/reassign", json={"to": "ann"}))
    assert [set(seen_in(person, "mine")) for person in (ann, bob, cy)] == [{one}, {two}, {two}]
    assert [item["id"] for item in bob.inbox(assignee="ANN")] == [one]


def test_a_group_is_rejected_whole_or_not_at_all(agent, reviewer, ledger):
    ids = [agent.propose("REFUND", SMALL | {"order": order}, groupId="g")["id"] for order in "ABC"]
    body(reviewer.decide(ids[0], arguments=SMALL | {"amount": 1}))
    given = {"steps": [{"id": id, "revision": 1} for id in ids], "note": "Not today."}
    plain = body(reviewer.post(f"/v1/groups/{ids[0]}/reject", json=given), 409)["plain"]
    assert "has changed since you saw it" in plain
    assert "revision" not in plain
    assert ids[0] not in plain
    assert len(reviewer.inbox(status="pending")) == 3

    given["steps"][0]["revision"] = 2
    items = body(reviewer.post(f"/v1/groups/{ids[0]}/reject", json=given))["items"]
    assert [(one["id"], one["status"], one["note"]) for one in items] == [(id, "rejected", "Not today.") for id in ids]
    assert ledger.effects == []
