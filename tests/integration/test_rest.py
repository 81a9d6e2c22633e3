"""Proposing, editing and listing over REST, with good input and bad."""

import csv
import io
import json

import pytest
from sqlalchemy import func, select

from sayso.features.statistics.tables import Tally
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.waiting import eventually

REFUND = {"order": "A", "amount": 50}
LIMIT = 8 * 1024 * 1024
JSON = {"Content-Type": "application/json"}


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def refunds(count, **more):
    return [{"actionType": "REFUND", "arguments": REFUND | {"order": f"o{n}"}, **more} for n in range(count)]


def test_a_batch_mixes_automatic_deferred_denied_and_content(agent, ledger):
    proposals = [
        {"tool": "add_note", "arguments": {"text": "one"}},
        {"tool": "ledger.refund", "arguments": REFUND, "subjectId": "a lie", "targetUserId": 7, "groupId": "g"},
        {"actionType": "REFUND", "arguments": REFUND | {"amount": 60000}, "confidence": 1},
        {"actionType": "BRIEF", "content": {"summary": "Quiet day."}},
        {"actionType": "NOTE", "arguments": {"text": "two"}},
    ]
    items = body(agent.post("/v1/actions/batch", json={"items": proposals}, headers={"Idempotency-Key": "b"}))["items"]
    states = ["executed", "pending_approval", "denied", "not_applicable", "executed"]
    assert [item["executionStatus"] for item in items] == states
    assert (items[1]["subjectId"], items[1]["targetUserId"], items[1]["groupId"]) == ("A", "7", "g")
    again = body(agent.post("/v1/actions/batch", json=proposals, headers={"Idempotency-Key": "b"}))["items"]
    assert [item["id"] for item in again] == [item["id"] for item in items]
    assert [effect["text"] for effect in ledger.effects_of("add_note")] == ["one", "two"]


@pytest.mark.parametrize(
    ("last", "status"), [({"actionType": "REFUND"}, 422), (refunds(1, idempotencyKey="k")[0], 409)]
)
def test_a_batch_with_one_bad_proposal_stores_and_runs_nothing(agent, ledger, last, status):
    first = {"actionType": "NOTE", "arguments": {"text": "one"}, "idempotencyKey": "k"}
    refusal(agent.post("/v1/actions/batch", json=[first, last]), status)
    assert (body(agent.get("/v1/actions"))["items"], ledger.calls) == ([], [])


@on_one_store
def test_naming_a_milder_type_does_not_change_the_verdict(sayso, agent):
    sayso.use_policy(SMALL={"tool": "ledger.refund", "tier": 1, "match": "args.amount < 10"})
    action = agent.propose("SMALL", REFUND)
    assert (action["actionType"], action["executionStatus"]) == ("REFUND", "pending_approval")


@pytest.mark.parametrize(
    ("proposal", "cause"),
    [
        ({}, "give `actionType` or `tool`"),
        ({"actionType": "refund", "arguments": REFUND}, "Did you mean 'REFUND'?"),
        ({"actionType": "NOTE", "tool": "refund", "arguments": REFUND}, "not a call of ledger.refund"),
        ({"actionType": "NOTE", "argument": {}}, "argument: is not a known field"),
        ({"actionType": "NOTE", "arguments": []}, "arguments: Input should be a valid dictionary"),
        ({"actionType": "BRIEF"}, "give `content`"),
        ({"actionType": "BRIEF", "content": " "}, "must not be empty"),
        ({"actionType": "BRIEF", "content": "a", "confidence": True}, "from 0 to 1"),
        ({"actionType": "BRIEF", "content": "a", "confidence": "nan"}, "from 0 to 1"),
        ({"actionType": "BRIEF", "content": "a", "reasoning": "\0"}, "U+0000"),
        ({"actionType": "NOTE", "arguments": {"text": "\ud800"}}, "U+D800"),
        ({"actionType": "NOTE", "arguments": {"text": "", "n": float("inf")}}, "infinite"),
        ({"actionType": "NOTE", "arguments": {"text": "", "n": nested(65)}}, "more than 64 levels"),
        ("{", "not JSON"),
        ("[" * 100_000, "more than 64 levels"),
    ],
    ids=lambda value: str(value)[:30].encode(errors="replace").decode().replace("\0", ""),
)
def test_a_wrong_proposal_is_a_422_that_names_the_cause(agent, proposal, cause):
    content = proposal if isinstance(proposal, str) else json.dumps(proposal)
    assert cause in refusal(agent.post("/v1/actions", content=content, headers=JSON), 422)
    assert body(agent.get("/v1/actions"))["items"] == []


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/v1/inbox?status=open", 422),
        ("/v1/inbox?stauts=pending", 422),
        ("/v1/inbox?cursor=9-9", 422),
        ("/v1/inbox?q=%00", 422),
        ("/v1/inbox?since=0001-01-01T00:00:00%2B05:00", 422),
        ("/v1/inbox/%00", 404),
        ("/v1/overview?timeZone=../etc", 422),
        ("/v1/nothing", 404),
    ],
)
def test_a_wrong_query_is_a_problem_document(reviewer, path, status):
    assert refusal(reviewer.get(path), status)


def test_arguments_are_taken_up_to_their_limits_and_refused_past_them(agent, reviewer, ledger):
    fits = {"text": "x" * (LIMIT - len('{"text":""}'))}
    assert agent.propose("NOTE", fits)["executionStatus"] == "executed"
    assert agent.propose("NOTE", {"text": "", "n": nested(64)})["executionStatus"] == "executed"
    assert "8,388,608 bytes" in refusal(agent.try_propose("NOTE", {"text": fits["text"] + "x"}), 413)
    chunks = (b" " * 2**20 for _ in range(17))
    assert "must not be larger" in refusal(agent.post("/v1/actions", content=chunks, headers=JSON), 413)
    assert "at most 100" in refusal(agent.post("/v1/actions/batch", json=refunds(101)), 422)
    assert len(ledger.effects) == 2


def test_a_result_past_the_limit_is_refused_and_its_call_is_still_reported_as_run(agent, ledger):
    ledger.next_call("echo", text="x" * (LIMIT + 1))
    assert "larger than 8,388,608 bytes" in text_of(agent.call("echo"))
    ledger.next_call("add_note", text="x" * (LIMIT + 1))
    verdict = agent.verdict("add_note", {"text": "hi"})
    assert (verdict["status"], "It was not kept" in verdict["result"]) == ("executed", True)


@on_one_store
def test_a_result_with_too_many_values_is_not_kept_or_taken_apart(agent, ledger, monkeypatch):
    crowd = {"rows": [0] * 500_000}
    monkeypatch.setattr(ledger, "perform", lambda *_: crowd)
    structured = agent.propose("RECEIPT", {"order": "A"}, confidence=1)
    assert (structured["executionStatus"], "500,000 keys and values" in structured["result"]) == ("executed", True)
    assert agent.propose("NOTE", {"text": "hi"})["result"] == json.dumps(crowd)


@on_one_store
def test_an_edit_is_judged_again_and_a_refused_one_changes_nothing(agent, reviewer, ledger):
    before = reviewer.action(agent.propose("REFUND", REFUND)["id"])
    id = before["id"]
    for edit, cause in [({"amount": 60000}, "args.amount > 50000"), ({"amount": "5"}, 'not of type "number"')]:
        assert cause in refusal(reviewer.decide(id, status="approved", arguments=REFUND | edit, note="x"), 422)
    assert (reviewer.action(id), ledger.calls) == (before, [])

    item = body(reviewer.decide(id, arguments=REFUND | {"amount": 600}))
    assert (item["status"], item["revision"], item["reason"]["rule"]) == ("pending", 2, "args.amount > 500")
    assert "revision 2, not 1" in refusal(reviewer.decide(id, status="approved"), 409)
    item = reviewer.approve(id, revision=2, arguments=REFUND | {"amount": 700})
    assert (item["revision"], item["originalArguments"]) == (3, REFUND)
    edits = [event["data"] for event in reviewer.events(id) if event["type"] == "edited"]
    assert [(edit["before"]["amount"], edit["after"]["amount"]) for edit in edits] == [(50, 600), (600, 700)]
    assert ledger.effects_of("refund") == [REFUND | {"amount": 700}]


def test_the_inbox_pages_most_urgent_first_and_filters(sayso, agent, reviewer):
    brief = agent.propose("BRIEF", content="Plain 100% text")["id"]
    draft = agent.propose("EMAIL", {"to": "Zoë@example.com", "subject": "s", "body": "b"})["id"]
    urgent = [item["id"] for item in body(agent.post("/v1/actions/batch", json=refunds(5, confidence=0.5)))["items"]]
    seen, cursor = [], {}
    while cursor is not None:
        page = body(reviewer.get("/v1/inbox", params={"limit": 2} | cursor))
        seen += [item["id"] for item in page["items"]]
        cursor = page["nextCursor"] and {"cursor": page["nextCursor"]}
    assert seen == [*urgent, draft, brief]

    reviewer.reject(urgent[0])
    for filters, wanted in [
        ({"q": "ZOË email"}, [draft]),
        ({"q": "%"}, [brief]),
        ({"urgency": ["medium", "low"]}, [draft, brief]),
        ({"status": "rejected", "executionStatus": "rejected"}, urgent[:1]),
        ({"subject": "o1", "agent": "agent"}, urgent[1:2]),
        ({"agent": "other"}, []),
    ]:
        assert [item["id"] for item in reviewer.inbox(**filters)] == wanted
    assert body(reviewer.get("/v1/inbox/counts")) == {"decisional": 5, "informational": 0, "content": 1, "attention": 0}


def test_bulk_decisions_each_have_a_result(agent, reviewer):
    ids = [item["id"] for item in body(agent.post("/v1/actions/batch", json=refunds(3)))["items"]]
    reviewer.reject(ids[1])
    changes = {"items": [{"id": id, "status": "approved"} for id in ids[:2]]}
    ran, refused = body(reviewer.post("/v1/inbox/decisions?wait=45", json=changes))["items"]
    assert (ran["item"]["executionStatus"], refused["problem"]["status"]) == ("executed", 409)
    assert reviewer.action(ids[2])["status"] == "pending"


def test_the_export_has_every_action_and_keeps_formulas_as_text(agent, reviewer):
    texts = ["=1+1", " @SUM(A1)", "-2", "\t=x", 'a;=b,"c"\r\nd']
    for text in texts:
        agent.propose("NOTE", {"text": text}, reasoning=text)
    rows = list(csv.DictReader(io.StringIO(reviewer.get("/v1/actions/export").content.decode("utf-8-sig"), newline="")))
    assert [row["reasoning"] for row in reversed(rows)] == [f"'{text}" for text in texts[:4]] + texts[4:]
    assert body(reviewer.get("/v1/actions/export?format=json")) == body(reviewer.get("/v1/actions"))["items"]


@pytest.mark.parametrize(("days", "periods"), [(1, 24), (7, 7)])
def test_the_overview_counts_what_happened(agent, reviewer, days, periods):
    approved, rejected, _ = body(agent.post("/v1/actions/batch", json=refunds(3)))["items"]
    agent.propose("NOTE", {"text": "hi"})
    agent.propose("BRIEF", content="Hi")
    reviewer.approve(approved["id"])
    reviewer.reject(rejected["id"])
    overview = body(reviewer.get("/v1/overview", params={"days": days, "timeZone": "Asia/Kolkata"}))
    ones = dict.fromkeys(("automatic", "approved", "open", "rejected", "delivered"), 1)
    assert overview["total"] == ones | {"generated": 0, "notRun": 0, "trouble": 0}
    assert (overview["automaticShare"], overview["decisions"], len(overview["periods"])) == (0.25, 2, periods)
    assert overview["attention"]["waiting"] == 1


def test_the_overview_agrees_with_the_actions_before_and_after_they_are_tallied(sayso, agent, reviewer, ledger):
    def totals():
        return {name: n for name, n in body(reviewer.get("/v1/overview"))["total"].items() if n}

    def holds_throughout(expected):
        def is_tallied():
            assert totals() == expected
            query = select(Tally.counted_as, func.sum(Tally.actions)).filter_by(tenant=sayso.tenant)
            tallied = sayso.db.read_now(lambda tx: tx.execute(query.group_by(Tally.counted_as)).all())
            return {name: n for name, n in tallied if n} == expected

        eventually(is_tallied)
        assert totals() == expected

    first, second = (one["id"] for one in body(agent.post("/v1/actions/batch", json=refunds(2)))["items"])
    holds_throughout({"open": 2})
    ledger.next_call("refund", error="The till is closed.")
    reviewer.approve(first)
    reviewer.reject(second)
    holds_throughout({"trouble": 1, "rejected": 1})
    body(reviewer.do("retry", first))
    agent.propose("NOTE", {"text": "hi"})
    holds_throughout({"approved": 1, "rejected": 1, "automatic": 1})
