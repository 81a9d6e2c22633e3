"""Guarding by reads, in front of tools and results that are shaped as those of common servers are."""

import copy
import json

import pytest
from mcp import types

from sayso.core.proposal import Proposal
from sayso.policy.parse import parse_policy
from sayso.upstreams.replies import Answer
from tests.core import upstream
from tests.core.harness import SURE, tag

pytestmark = pytest.mark.anyio


def wire(value):
    if isinstance(value, Answer):
        return value
    text = value if isinstance(value, str) else json.dumps(value)
    return Answer({"content": [{"type": "text", "text": text}], "isError": False})


def blocks(items):
    """What Python's SDK sends for a tool that returns a list and has no `list[...]` annotation."""
    return Answer({"content": [{"type": "text", "text": json.dumps(one, indent=2)} for one in items], "isError": False})


class Server:
    def __init__(self, sayso, ledger, monkeypatch):
        self.sayso, self.ledger, self.patch = sayso, ledger, monkeypatch

    def offer(self, reads, writes):
        tools = {
            name: types.Tool(
                name=name,
                input_schema={"type": "object"},
                annotations=types.ToolAnnotations(read_only_hint=name in reads),
            )
            for name in [*reads, *writes]
        }

        async def listing(connection):
            connection._offer(tools)

        self.patch.setattr(upstream.LedgerConnection, "_list", listing)
        self.ledger._carry_out = lambda tool, args: wire((reads | writes)[tool](**copy.deepcopy(args)) or "ok")
        actions = {name.upper(): {"tool": f"ledger.{name}", "tier": 2} for name in writes}
        policy = {"upstreams": {"ledger": {"url": "http://127.0.0.1:1/mcp"}}, "actions": actions}
        self.sayso._policies.enforce(parse_policy(json.dumps(policy).encode()))

    async def call(self, tool, confidence=0.5, /, **arguments):
        return await self.sayso.propose(Proposal(action_type=tool.upper(), arguments=arguments, confidence=confidence))

    async def end(self, action):
        if action.execution_status != "pending_approval":
            return str(action.execution_status)
        row = await self.sayso.execute(await self.sayso.decide(action, "approved"))
        return str(row.execution_status)


@pytest.fixture
def server(sayso, ledger, monkeypatch):
    return Server(sayso, ledger, monkeypatch)


def nothing(**_):
    return None


O1, O1B, O2 = {"id": "A-1", "address": "Oak"}, {"id": "A-1", "address": "Elm"}, {"id": "A-2", "address": "Ash"}
C, CB = {"id": "cus_1", "email": "a@x.io", "phone": "1"}, {"id": "cus_1", "email": "a@x.io", "phone": "2"}
UPDATE = "update_order", {"id": "A-1", "address": "Pine"}
EVENT = {"id": "e1", "start": "2030-01-02T09:00", "attendees": [{"email": "bob@x.io", "status": "invited"}]}
# Each case has a read, its arguments, its results before and after, and the write.
MUST_BE_STALE = {
    "control": ("get_order", {"id": "A-1"}, O1, O1B, UPDATE),
    "sdk_list": ("list_orders", {}, blocks([O1, O2]), blocks([O1B, O2]), UPDATE),
    "text_paragraphs": (
        "list_orders",
        {},
        *(f"ID: A-1\nAddress: {a}\n\nID: A-2\nAddress: Ash" for a in ("Oak", "Elm")),
        UPDATE,
    ),
    "search_by_its_id": ("search_orders", {"query": "A-1"}, [O1], [O1B], UPDATE),
    "batch_get": ("get_orders", {"ids": ["A-1", "A-2"]}, [O1, O2], [O1B, O2], UPDATE),
    "lookup_by_email": ("get_customer", {"email": "a@x.io"}, C, CB, ("update_customer", {"id": "cus_1", "phone": "3"})),
    "search_by_the_field_set": (
        "list_customers",
        {"email": "a@x.io"},
        {"data": [C]},
        {"data": [CB]},
        ("update_customer", {"id": "cus_1", "email": "b@x.io", "phone": "3"}),
    ),
    "extra_key": ("get_order", {"id": "A-1", "store_id": "s1"}, O1, O1B, UPDATE),
    "event_moved": (
        "get_event",
        {"event_id": "e1"},
        EVENT,
        EVENT | {"start": "2030-03-09T18:00"},
        ("respond", {"event_id": "e1", "email": "bob@x.io", "answer": "yes"}),
    ),
    "credit_limit": (
        "get_account",
        {"id": "a1"},
        *({"credit_limit": n, "cards": [{"id": "k1"}]} for n in (900, 0)),
        ("charge", {"account_id": "a1", "card_id": "k1", "amount": 800}),
    ),
    "file_starts_with_error": (
        "read_file",
        {"path": "/a.txt"},
        "Error handling: todo\n",
        "Done by Ada\n",
        ("write_file", {"path": "/a.txt", "content": "x"}),
    ),
    "failed_job": (
        "get_job",
        {"id": "j1"},
        {"status": "failed", "error": "timeout"},
        {"status": "done", "error": None},
        ("rerun_job", {"id": "j1"}),
    ),
    "text_search": ("find_orders", {"query": "oak"}, "A-1 Oak", "A-1 Elm", UPDATE),
    "rows": (
        "query",
        {"sql": "select * from orders"},
        *({"columns": ["id", "address"], "rows": [["A-1", a]]} for a in ("Oak", "Elm")),
        UPDATE,
    ),
}
MUST_RUN = {
    "control": ("list_orders", {}, [O1], [O2, O1], UPDATE),
    "sdk_list_grows": ("list_orders", {}, blocks([O1]), blocks([O1, O2]), UPDATE),
    "repo_counters": (
        "get_repository",
        {"owner": "o", "repo": "r"},
        {"id": 9, "stars": 1},
        {"id": 9, "stars": 2},
        ("update_issue", {"owner": "o", "repo": "r", "issue_number": 3, "title": "t"}),
    ),
    "a_commit_of_the_repository": (
        "get_commit",
        {"owner": "o", "repo": "r", "sha": "abc"},
        {"n": 1},
        {"n": 2},
        ("update_issue", {"owner": "o", "repo": "r", "issue_number": 3}),
    ),
    "another_person_by_name": (
        "get_contact",
        {"first_name": "Bo", "last_name": "Li"},
        {"contact_id": "k2", "phone": "1"},
        {"contact_id": "k2", "phone": "2"},
        ("update_contact", {"contact_id": "k1", "phone": "3"}),
    ),
}


async def _case(sayso, server, read, asked, before, after, write):
    state = [before]
    server.offer({read: lambda **_: state[0]}, {write[0]: nothing})
    await sayso.read(read, **asked)
    action = await server.call(write[0], **write[1])
    state[0] = after
    return await server.end(action)


@pytest.mark.parametrize("name", MUST_BE_STALE)
async def test_a_change_to_the_record_counts(sayso, server, name):
    assert await _case(sayso, server, *MUST_BE_STALE[name]) == "stale"


@pytest.mark.parametrize("name", MUST_RUN)
async def test_a_change_to_another_record_does_not(sayso, server, name):
    assert await _case(sayso, server, *MUST_RUN[name]) == "executed"


@pytest.mark.parametrize("option", ["method", "fields"])
async def test_a_read_of_another_part_does_not_excuse_a_change(sayso, server, option):
    issue = {"body": "old", "comments": "none"}
    server.offer({"issue_read": lambda **a: {a[option]: issue[a[option]]}}, {"issue_write": nothing})
    await sayso.read("issue_read", issue_number=3, **{option: "body"})
    issue["body"] = "a person's edit"
    await sayso.read("issue_read", issue_number=3, **{option: "comments"})
    assert await server.end(await server.call("issue_write", issue_number=3, body="mine")) == "stale"


async def test_an_unrelated_own_write_does_not_excuse_a_change_to_settings(sayso, server):
    settings = {"theme": "light"}
    server.offer({"get_settings": lambda: settings}, {"set_theme": nothing, "add_note": nothing})
    await sayso.read("get_settings")
    settings["theme"] = "a person's"
    await server.call("add_note", SURE, order_id="A-9", text="hi")
    assert await server.end(await server.call("set_theme", theme="dark")) == "stale"


async def test_an_own_write_to_a_sibling_does_not_excuse_a_change(sayso, server):
    order = {"id": "A-1", "customer_id": "c1", "address": "Oak"}
    server.offer({"get_order": lambda id: order}, {"update_order": nothing, "add_note": nothing})
    await sayso.read("get_order", id="A-1")
    order["address"] = "a person's"
    await server.call("add_note", SURE, order_id="A-9", customer_id="c1", text="hi")
    assert await server.end(await server.call("update_order", id="A-1", address="Pine")) == "stale"


async def test_an_own_write_to_what_the_record_mentions_does_not_count(sayso, server):
    customer = {"id": "cus_1", "payments": [{"id": "pi_1", "refunded": False}]}

    def refund(payment_intent):
        customer["payments"][0]["refunded"] = True

    server.offer({"get_customer": lambda customer_id: customer}, {"create_refund": refund, "update_customer": nothing})
    await sayso.read("get_customer", customer_id="cus_1")
    action = await server.call("update_customer", customer_id="cus_1", phone="3")
    await server.call("create_refund", SURE, payment_intent="pi_1")
    assert await server.end(action) == "executed"


async def test_a_network_error_is_not_absence(sayso, server):
    def error(text):
        return Answer({"content": [{"type": "text", "text": text}], "isError": True})

    case = "get_order", {"id": "A-1"}, error("404 Not Found"), error("dial tcp: lookup shop: no such host"), UPDATE
    assert await _case(sayso, server, *case) != "executed"


async def test_a_latency_field_is_noise(sayso, server):
    took = iter([3, 3, 4, 4, 5, 3, 4])
    server.offer({"get_order": lambda id: O1 | {"took_ms": next(took)}}, {"update_order": nothing})
    await sayso.read("get_order", id="A-1")
    assert await server.end(await server.call("update_order", **UPDATE[1])) == "executed"


@pytest.mark.parametrize("odd", ["a\0b", "a\ud800b", "Köln 東京"], ids=["nul", "surrogate", "unicode"])
async def test_any_text_in_a_result_is_stored_compared_and_shown(sayso, server, odd):
    state = {"id": "A-1", odd: odd, "address": odd}
    server.offer({"get_order": lambda **_: state}, {"update_order": nothing})
    await sayso.read("get_order", id="A-1")
    action = await server.call("update_order", **UPDATE[1])
    state[odd] = state["address"] = odd + "x"
    view = await sayso.core.rechecks.check(sayso.reviewer, action.id)
    view.model_dump_json()
    assert await server.end(action) == "stale"
    sayso.reads_of(action).model_dump_json()


async def test_a_bulk_write_is_guarded_by_each_of_its_reads(sayso, server):
    orders = {f"A-{n}": {"status": "new"} for n in range(11)}
    server.offer({"get_order": lambda id: orders[id]}, {"cancel_orders": nothing})
    for id in orders:
        await sayso.read("get_order", id=id)
    action = await server.call("cancel_orders", ids=list(orders))
    orders["A-0"]["status"] = "shipped"
    assert await server.end(action) == "stale"


async def test_a_present_value_is_not_taken_from_another_object(sayso, server):
    issue = {"id": "P-1", "project": {"id": "9", "description": "The project's"}}
    server.offer({"get_issue": lambda id: issue}, {"update_issue": nothing})
    await sayso.read("get_issue", id="P-1")
    assert sayso.reads_of(await server.call("update_issue", id="P-1", description="x")).present == []


async def test_an_entry_may_leave_a_page_while_its_own_read_guards_it(sayso, server):
    page = [O1]
    server.offer({"list_orders": lambda limit: {"data": page}, "get_order": lambda id: O1}, {"update_order": nothing})
    await sayso.read("list_orders", limit=1)
    await sayso.read("get_order", id="A-1")
    action = await server.call("update_order", **UPDATE[1])
    page[:] = [O2]
    assert await server.end(action) == "executed"


async def test_a_change_that_a_later_read_showed_the_agent_is_no_news(sayso, ledger):
    await sayso.read("list_records")
    ledger.records["c1"]["status"] = "closed"
    await sayso.read("get_record", id="c1")
    assert (await sayso.propose(tag("vip"))).execution_status == "pending_approval"
