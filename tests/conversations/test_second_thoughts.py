"""Where the talk or the planner went wrong: restoring, late retractions, calls from a line, and unfinished drafts."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import select

from sayso.apps.conversations.moves import known_calls
from sayso.apps.conversations.orchestrator import Orchestrator
from sayso.core.repository import load
from sayso.core.tables import Action
from sayso.features.audit import verify
from sayso.features.audit.redaction import redact
from sayso.features.audit.sealing import seal
from sayso.features.trust.tables import Sample
from tests.conversations.talking import (
    ASK,
    BUDGET,
    FRIDAY,
    MISSED,
    REVISE,
    SMALL_TALK,
    THURSDAY,
    WITHDRAW,
    Talk,
)
from tests.support.marks import on_one_store
from tests.support.people import body, refusal


def last_event(person, action, type):
    return [event for event in person.events(action["id"]) if event["type"] == type][-1]


def agrees_with_its_log(sayso, action):
    return sayso.db.read_now(lambda tx: verify._difference(tx, load(tx, action["id"]))) is None


def at_once(request):
    with ThreadPoolExecutor(4) as pool:
        return [body(answer) for answer in pool.map(lambda _: request(), range(4))]


def test_a_withdrawn_proposal_is_restored_once_and_later_talk_finds_it_standing(sayso, talk, reviewer):
    [asked] = talk.say(ASK)
    [gone] = talk.say(WITHDRAW)
    assert "Never mind" in last_event(reviewer, gone["action"], "cancelled")["data"]["remark"]
    answers = at_once(lambda: talk.restore(gone, by=reviewer))
    [waiting] = reviewer.inbox(conversationId=talk.id, status="pending")
    assert {one["action"]["id"] for one in answers} == {waiting["id"]} != {gone["action"]["id"]}
    assert (answers[0]["withdrawn"], answers[0]["retraction"], answers[0]["restoredBy"]) == (False, None, "reviewer")
    assert (answers[0]["evidence"], waiting["reasoning"]) == (asked["evidence"], asked["action"]["reasoning"])
    assert last_event(reviewer, waiting, "put_back")["actor"] == "reviewer"
    assert last_event(reviewer, gone["action"], "put_back")["data"] == {"replacedBy": waiting["id"]}

    [revised] = talk.say(ASK, REVISE)
    assert (revised["action"]["id"], revised["action"]["arguments"]["dueDate"]) == (waiting["id"], FRIDAY)
    assert agrees_with_its_log(sayso, waiting)
    [gone] = talk.say(WITHDRAW)
    assert gone["action"]["executionStatus"] == "cancelled"
    talk.say(ASK.replace("Thursday", "Friday"))
    assert "could run it twice" in refusal(talk.restore(gone), 409)


@on_one_store
def test_a_restored_proposal_keeps_its_edit_and_is_judged_by_todays_policy(shop, talk, reviewer):
    [task] = talk.say(ASK)
    edit = {"title": "Book the quartet", "dueDate": "2030-06-20"}
    body(reviewer.decide(task["action"]["id"], arguments=edit))
    talk.say(WITHDRAW)
    body(talk.restore(task))
    [after] = talk.say(REVISE)
    assert (after["action"]["arguments"], after["overruled"]) == (edit, True)
    body(reviewer.decide(after["action"]["id"], status="rejected"))
    assert "was withdrawn" in refusal(talk.restore(task), 409)
    refusal(talk.restore({"key": "call-99"}), 404)

    budget = talk.say(BUDGET, WITHDRAW)[-1]
    shop(BUDGET={"rules": [{"when": "args.amount > 500", "then": "deny"}]})
    assert body(talk.restore(budget))["action"]["executionStatus"] == "denied"


def test_a_restore_made_while_a_turn_is_being_planned_is_not_lost(talk, monkeypatch):
    [gone] = talk.say(ASK, WITHDRAW)
    commit = Orchestrator._publish

    async def restored_just_before(*turn):
        monkeypatch.setattr(Orchestrator, "_publish", commit)
        await asyncio.to_thread(talk.restore, gone)
        await commit(*turn)

    monkeypatch.setattr(Orchestrator, "_publish", restored_just_before)
    [after] = talk.say(ASK, REVISE)
    assert (after["restoredBy"], after["action"]["arguments"]["dueDate"]) == ("agent", FRIDAY)


@on_one_store
def test_a_retraction_after_the_call_ran_is_shown_and_changes_nothing(sayso, shop, agent, reviewer, service):
    shop("send")
    talk = Talk(agent)
    [proposal] = talk.say(ASK)
    reviewer.approve(proposal["action"]["id"])
    [after] = talk.say(WITHDRAW)
    assert (after["withdrawn"], after["action"]["executionStatus"]) == (False, "executed")
    assert "Never mind" in after["retraction"]["text"]
    logged = last_event(reviewer, after["action"], "retracted")["data"]
    assert (logged["reason"], "Never mind" in logged["remark"]) == ("It had already run.", True)
    assert (len(talk.say(ASK)), len(service.arrivals), agrees_with_its_log(sayso, after["action"])) == (1, 1, True)

    sayso.run(seal(sayso.db))
    sayso.db.write_now(redact, after["action"]["id"], None)
    talk.say("Never mind the task to book the band.")
    assert [event["type"] for event in reviewer.events(after["action"]["id"])][-2:] == ["redacted", "retracted"]
    assert "band" not in str(reviewer.events(after["action"]["id"]))


def test_a_retraction_of_an_approved_call_that_has_not_run_returns_it_to_review(shop, agent, reviewer, service):
    shop("send")
    talk = Talk(agent, group=True)
    task, budget = (one["action"] for one in talk.say(ASK, BUDGET))
    assert body(reviewer.decide(budget["id"], wait=0, status="approved"), 200, 202)["executionStatus"] == "queued"
    after = talk.say(WITHDRAW)[-1]
    assert (after["withdrawn"], after["action"]["executionStatus"]) == (False, "pending_approval")
    assert "taken back after it was approved" in after["action"]["reason"]["message"]
    assert last_event(reviewer, budget, "retracted")["data"]["reason"] == "It had not run."
    reviewer.approve(task["id"])
    assert [one.target for one in service.arrivals] == ["/v1/tasks"]
    assert reviewer.approve(budget["id"], revision=after["action"]["revision"])["executionStatus"] == "executed"


def test_a_line_becomes_one_proposal_that_waits_and_is_not_proposed_again(sayso, shop, agent, reviewer, service):
    shop("send")
    talk = Talk(agent)
    assert talk.say(MISSED) == []
    answers = at_once(lambda: talk.propose(1, "shop.setBudget", by=reviewer))
    [waiting] = reviewer.inbox(conversationId=talk.id)
    assert {one["action"]["id"] for one in answers} == {waiting["id"]}
    assert (waiting["arguments"], waiting["confidence"]) == ({"category": "flowers", "amount": 900}, 0)
    assert (waiting["executionStatus"], answers[0]["addedBy"], service.arrivals) == ("pending_approval", "reviewer", [])
    assert MISSED in [quote["text"] for quote in answers[0]["evidence"]]
    assert last_event(reviewer, waiting, "added_by_hand")["actor"] == "reviewer"

    [revised] = talk.say(BUDGET, "Actually, make that 1,200 dollars.")
    assert (revised["action"]["id"], revised["action"]["arguments"]["amount"]) == (waiting["id"], 1200)
    assert reviewer.approve(waiting["id"], revision=revised["action"]["revision"])["executionStatus"] == "executed"
    own = agent.propose("BUDGET", {"category": "music", "amount": 1})
    sampled = select(Action.id).join(Sample).where(Action.agent_id == own["agentId"])
    assert sayso.db.read_now(lambda tx: tx.scalars(sampled).all()) == [own["id"]]


@on_one_store
def test_what_a_line_does_not_give_is_left_missing_and_what_it_has_is_not_doubled(shop, talk):
    [task] = talk.say(SMALL_TALK, MISSED, ASK)
    assert body(talk.propose(3, "shop.createTask"))["key"] == task["key"]
    draft = body(talk.propose(1, "shop.setBudget"))
    assert (draft["action"]["arguments"], draft["action"]["missing"]) == ({}, ["category", "amount"])
    assert [one["arguments"].get("dueDate") for one in talk.say(REVISE)] == [FRIDAY, None]

    shop(BUDGET={"pre_check": {"tool": "ledger.get_record", "arguments": {"id": "args.category"}}})
    body(talk.user.post(f"{talk.path}/end"))
    assert body(talk.propose(2, "shop.setBudget"))["action"]["missing"] == ["category", "amount"]


@on_one_store
def test_choosing_a_tool_reaches_nothing_that_the_person_could_not_reach_before(sayso, shop, agent, reviewer, admin):
    def choices(person):
        return {tool["name"].partition(".")[0] for tool in body(person.get(f"{talk.path}/tools"))["items"]}

    talk = Talk(agent, upstreams=["shop", "ledger"])
    talk.say(SMALL_TALK)
    assert (choices(reviewer), choices(admin)) == ({"shop"}, {"shop", "ledger"})
    assert "or an admin" in refusal(talk.propose(1, "ledger.refund", by=reviewer), 403)
    assert "shop.setBudget" in refusal(talk.propose(1, "shop.setBudgt"), 422)
    assert "cannot propose" in refusal(talk.propose(1, "shop.getFile"), 422)
    assert "no line 7" in refusal(talk.propose(7, "shop.setBudget"), 422)
    body(talk.post({"number": 2, "text": "Set the", "final": False}))
    assert "not been planned" in refusal(talk.propose(2, "shop.setBudget"), 409)
    for stranger in (sayso.agent("other"), sayso.reviewer(tenant="elsewhere")):
        refusal(talk.propose(1, "shop.setBudget", by=stranger), 404)
        refusal(talk.restore({"key": "call-1"}, by=stranger), 404)
    assert talk.proposals() == []


@on_one_store
def test_a_draft_is_saved_part_way_and_talk_gives_the_rest(sayso, talk, reviewer):
    talk.say("Hello.")
    id = body(talk.propose(1, "shop.createTask"))["action"]["id"]
    saved = body(reviewer.decide(id, arguments={"title": "Book the quartet"}))
    assert (saved["missing"], saved["executionStatus"]) == (["dueDate"], "pending_approval")
    assert "lacks dueDate" in refusal(reviewer.decide(id, status="approved", revision=2), 422)
    [whole] = talk.say("It is due on Thursday.")
    assert whole["action"]["arguments"] == {"title": "Book the quartet", "dueDate": THURSDAY}
    assert (whole["overruled"], whole["action"]["missing"], agrees_with_its_log(sayso, saved)) == (False, [], True)
    assert "dueDate" in refusal(reviewer.decide(id, arguments={"title": "Only this"}, revision=3), 422)


@on_one_store
def test_the_reasoning_follows_the_talk_after_an_edit_too(sayso, talk, reviewer):
    def reasoning_after(line):
        [proposal] = talk.say(line)
        heard, _ = sayso.db.read_now(known_calls, talk.id, [proposal["key"]])[proposal["key"]]
        return proposal["action"]["reasoning"], heard.call.reasoning, proposal["overruled"]

    [proposal] = talk.say(ASK)
    body(reviewer.decide(proposal["action"]["id"], arguments=proposal["arguments"] | {"dueDate": FRIDAY}))
    shown, planned, overruled = reasoning_after("Actually, make that Saturday.")
    assert (shown.startswith(planned), "2030-06-08" in shown, overruled) == (True, True, True)
    shown, planned, overruled = reasoning_after(REVISE)
    assert (shown, overruled) == (planned, False)
