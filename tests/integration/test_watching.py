"""A pre-check sees a change wherever in the answer the record is, and in its further reads."""

import base64
import json

import pytest
from mcp import types
from sqlalchemy import text as sql

from sayso.features.groups.rebaseline import Rebaseline
from tests.support.ledger import Ledger
from tests.support.marks import on_one_store
from tests.support.people import body, refusal
from tests.support.policy import PRE_CHECK

CHANGE = {"id": "L", "status": "closed"}
OK = {"status": "success"}


class Shaped(Ledger):
    """Its `get_record` gives whatever `answer` is."""

    answer = None

    async def _call(self, ctx, params):
        if params.name == "get_record" and self.answer:
            return types.CallToolResult.model_validate({"content": []} | self.answer)
        return await super()._call(ctx, params)


@pytest.fixture
def ledger():
    started = Shaped().start()
    yield started
    started.stop()


def text(value):
    return {"type": "text", "text": value if isinstance(value, str) else json.dumps(value)}


def blocks(*content, structured=None):
    return {"content": list(content), "structuredContent": structured}


def resource(**contents):
    return {"type": "resource", "resource": {"uri": "ledger://L", **contents}}


def link(**more):
    return {"type": "resource_link", "uri": "ledger://L", "name": "L", **more}


def encoded(status):
    return base64.b64encode(status.encode()).decode()


SHAPES = {
    "resource": lambda status: blocks(resource(text=status)),
    "blob beside an envelope": lambda status: blocks(text(OK), resource(blob=encoded(status))),
    "image": lambda status: blocks(text("L"), {"type": "image", "mimeType": "image/png", "data": encoded(status)}),
    "dated link": lambda status: blocks(link(annotations={"lastModified": f"2030-01-0{len(status)}T00:00:00Z"})),
    "several texts": lambda status: blocks(text(OK), text({"status": status})),
    "text beside structure": lambda status: blocks(text(f"It is {status}."), structured=OK),
    "structure alone": lambda status: blocks(structured={"status": status}),
    "list": lambda status: blocks(text(OK | {"data": [{"status": status}]})),
    "lists in lists": lambda status: blocks(text(OK | {"pages": [[{"rows": [{"Status": status}]}]]})),
    "named values": lambda status: blocks(text(OK | {"fields": [{"name": "status", "value": status}]})),
    "JSON in a string": lambda status: blocks(text(OK | {"body": json.dumps({"status": status})})),
}


@on_one_store
@pytest.mark.parametrize(
    ("shape", "watch"),
    [
        *((shape, "written") for shape in SHAPES),
        *((shape, "result") for shape in ("resource", "image", "text beside structure")),
        *((shape, "text") for shape in ("resource", "structure alone")),
        ("resource", "text.trim()"),
    ],
)
def test_a_change_is_seen_wherever_the_answer_holds_it(sayso, agent, reviewer, ledger, shape, watch):
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"watch": watch}})
    ledger.answer = SHAPES[shape]("open")
    unchanged, changed = (agent.propose("UPDATE", CHANGE | {"id": id})["id"] for id in "LM")
    assert reviewer.approve(unchanged)["executionStatus"] == "executed"
    ledger.answer = SHAPES[shape]("on hold")
    item = reviewer.approve(changed)
    assert (item["executionStatus"], ledger.effects_of("update_record")) == ("stale", [CHANGE])
    assert item["baseline"]["values"] != item["current"]["values"]


@on_one_store
def test_another_field_may_still_change_in_a_list_and_in_the_text_that_repeats_it(agent, reviewer, ledger):
    def answer(seen):
        return blocks(text(value := OK | {"data": [{"status": "open", "seen": seen}]}), structured=value)

    ledger.answer = answer(1)
    action = agent.propose("UPDATE", CHANGE)
    assert action["baseline"]["values"] == {"status": "success", "data.0.status": "open"}
    ledger.answer = answer(2)
    assert reviewer.approve(action["id"])["executionStatus"] == "executed"


@on_one_store
def test_a_link_is_not_taken_for_what_is_behind_it(sayso, agent, ledger):
    ledger.answer = blocks(text("Here it is."), link())
    assert "Use a read that returns the contents" in refusal(agent.try_propose("UPDATE", CHANGE), 503)
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"watch": "attachments"}})
    assert agent.propose("UPDATE", CHANGE)["baseline"]["values"] == {"attachments": [link()]}


@pytest.mark.parametrize(
    ("answer", "stored", "state"),
    [
        (blocks(text({"status": "open"})), {"status": "open"}, "executed"),
        (blocks(text({"status": "open"}), structured={"status": "open"}), {"status": "open"}, "executed"),
        (blocks(text([{"status": "open"}])), {"result": [{"status": "open"}]}, "executed"),
        (blocks(text({"status": "on hold"})), {"status": "open"}, "stale"),
        (SHAPES["list"]("open"), OK, "pending_approval"),
        (SHAPES["resource"]("open"), {"result": ""}, "pending_approval"),
        (blocks(), {"result": ""}, "pending_approval"),
    ],
)
def test_a_baseline_of_0_1_0_passes_only_where_it_saw_everything(sayso, agent, reviewer, ledger, answer, stored, state):
    ledger.answer = answer
    id = agent.propose("UPDATE", CHANGE)["id"]
    target = {"tool": "ledger.get_record", "arguments": {"id": "L"}, "watch": ["written:status"]}
    old = json.dumps({"target": target, "values": {"written:status": stored}, "taken_at": "2026-12-01T00:00:00Z"})
    sayso.db.write_now(
        lambda tx: tx.execute(sql("UPDATE actions SET baseline = :old WHERE id = :id"), {"old": old, "id": id})
    )
    assert reviewer.approve(id)["executionStatus"] == state
    if state == "pending_approval":
        assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"


LIMIT = {"tool": "get_record", "arguments": {"id": "args.owner"}, "watch": ["result.limit"]}


@on_one_store
@pytest.mark.parametrize("record", [{"L": {"status": "open"}}, {}], ids=["present", "absent"])
def test_a_further_read_must_not_change_either(sayso, agent, reviewer, ledger, record):
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"also": {"limit": LIMIT}}})
    ledger.records = record | {"ann": {"limit": 5}}
    id = agent.propose("UPDATE", CHANGE | {"owner": "ann"})["id"]
    ledger.records["ann"]["limit"] = 0
    item = reviewer.approve(id)
    assert item["executionStatus"] == "stale"
    assert (item["baseline"]["values"]["limit"], item["current"]["values"]["limit"]) == (5, 0)
    body(reviewer.do("reopen", id))
    assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"


@on_one_store
def test_an_edit_that_moves_a_further_read_needs_another_look(sayso, agent, reviewer, ledger):
    sayso.use_policy(UPDATE={"pre_check": PRE_CHECK | {"also": {"limit": LIMIT}}})
    ledger.records = {"L": {"status": "open"}, "ann": {"limit": 5}, "bob": {"limit": 9}}
    id = agent.propose("UPDATE", CHANGE | {"owner": "ann"})["id"]
    item = reviewer.approve(id, arguments=CHANGE | {"owner": "bob"})
    assert (item["status"], item["baseline"]["values"]["limit"]) == ("pending", 9)
    assert reviewer.approve(id, revision=2)["executionStatus"] == "executed"


@on_one_store
def test_a_further_read_of_any_matching_type_counts_and_one_that_fails_is_no_pass(sayso, agent):
    sayso.use_policy(OTHER={"tool": "ledger.update_record", "tier": 1, "pre_check": PRE_CHECK | {"also": {"a": LIMIT}}})
    assert "not found" in refusal(agent.try_propose("UPDATE", CHANGE | {"owner": "nobody"}), 503)


@on_one_store
def test_a_step_is_carried_forward_though_it_was_listed_before_the_last_carry(agent, reviewer, ledger, monkeypatch):
    ledger.records["L"] = {"status": "open"}
    records, first_seen = Rebaseline.records, {}

    async def listed_early(watcher):
        found = await records(watcher)
        watcher._later = [first_seen.setdefault(one.action.id, one) for one in watcher._later]
        return found

    monkeypatch.setattr(Rebaseline, "records", listed_early)
    steps = [agent.propose("UPDATE", CHANGE | {"status": status}, groupId="g")["id"] for status in "abc"]
    assert [reviewer.approve(id)["executionStatus"] for id in steps] == ["executed"] * 3
