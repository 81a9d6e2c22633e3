"""What an agent sees on /mcp."""

import pytest
from jsonschema import validate
from mcp import types

from tests.support.ledger import TEXT, Ledger, tool
from tests.support.marks import on_one_store
from tests.support.people import body, text_of
from tests.support.stdio_server import STDIO
from tests.support.waiting import eventually

OWN = {"sayso_get_action", "sayso_list_actions", "sayso_cancel_action", "sayso_deliver"}


@pytest.fixture
def second(sayso):
    other = Ledger().start()
    yield other
    other.stop()


@on_one_store
def test_every_page_of_tools_is_served_and_only_writes_are_changed(agent, ledger):
    tools = agent.tools()
    assert tools.keys() == ledger.tools.keys() | OWN
    assert tools["get_record"] == ledger.tools["get_record"]
    assert tools["refund"].input_schema["properties"].keys() >= {"confidence", "reasoning", "order"}
    assert tools["refund"].description.startswith("The ledger's refund.\n\nCalls may be held")


@on_one_store
def test_a_read_passes_through_unchanged_and_unlogged(agent):
    assert text_of(agent.call("echo", {"a": None, "b": [1.5], "confidence": 1})) == '{"a": null, "b": [1.5]}'
    missing = agent.call("get_record", {"id": "X"})
    assert (missing.is_error, text_of(missing)) == (True, "record 'X' not found")
    assert body(agent.get("/v1/actions"))["items"] == []


@on_one_store
def test_a_write_with_no_type_waits_whatever_its_confidence(agent, reviewer, ledger):
    verdict = agent.verdict("wipe", {"confidence": 1})
    assert (verdict["status"], ledger.calls) == ("pending_approval", [])
    item = reviewer.approve(verdict["actionId"])
    assert (item["actionType"], item["title"], item["executionStatus"]) == (None, "Wipe", "executed")


@on_one_store
def test_reads_in_the_policy_replace_the_upstreams_hints(sayso, agent, ledger):
    sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "reads": ["wipe"]}})
    assert agent.verdict("echo", {})["status"] == "pending_approval"
    assert agent.tools()["echo"].annotations.read_only_hint is False
    assert text_of(agent.call("wipe")) == '{"receipt": 1}'


@on_one_store
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_accepts_a_structured_result_and_a_verdict_of_one_tool(agent, mode):
    async def both(client):
        return [await client.call_tool("issue_receipt", {"order": "A", "confidence": sure}) for sure in (1, 0)]

    ran, deferred = agent.with_mcp(both, mode=mode)
    assert (ran.content, ran.structured_content) == ([], {"receipt": 1})
    assert (deferred.is_error, deferred.structured_content["status"]) == (False, "pending_approval")


@on_one_store
def test_a_tools_own_confidence_is_left_alone(sayso, agent, ledger):
    ledger.tools["add_note"] = tool("add_note", {"text": TEXT, "confidence": TEXT})
    arguments = {"text": "hi", "confidence": "high", "gate_confidence": 0.7}
    validate(arguments, agent.tools()["add_note"].input_schema)
    agent.call("add_note", arguments)
    assert ledger.effects_of("add_note") == [{"text": "hi", "confidence": "high"}]
    assert body(agent.get("/v1/actions"))["items"][0]["confidence"] == 0.7


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("refund", {"order": "A"}, '"amount" is a required property'),
        ("refund", {"order": "A", "amount": "5"}, 'arguments.amount: "5" is not of type "number"'),
        ("refund", {"order": "A", "amount": 5, "confidence": 97}, "must be a number from 0 to 1"),
        ("refund", {"order": "A\0", "amount": 5}, "U+0000"),
        ("get_record", {}, '"id" is a required property'),
        ("refnud", {}, "Did you mean 'refund'?"),
        ("sayso_get_action", {"actionId": "nope"}, "There is no action 'nope'"),
        ("sayso_get_action", {"id": "nope"}, "actionId: Field required"),
        ("sayso_deliver", {"actionType": "REFUND", "content": "x"}, "calls a tool"),
    ],
)
def test_a_wrong_call_gets_an_error_that_names_the_cause_and_stores_nothing(agent, ledger, name, arguments, cause):
    result = agent.call(name, arguments)
    assert result.is_error
    assert cause in text_of(result)
    assert (body(agent.get("/v1/actions"))["items"], ledger.calls) == ([], [])


def test_an_agent_with_a_playbook_sees_and_reaches_only_its_writes(sayso, ledger):
    agent = sayso.agent(playbook="mail")
    assert agent.tools().keys() == {"get_record", "list_refunds", "echo", "send_email"} | OWN
    assert agent.verdict("add_note", {"text": "hi"})["status"] == "denied"
    assert agent.verdict("wipe")["status"] == "denied"
    assert not agent.call("send_email", {"to": "a", "subject": "b", "body": "c", "confidence": 0.85}).structured_content
    assert [name for name, _ in ledger.calls] == ["send_email"]


@on_one_store
def test_an_agent_is_not_told_the_threshold(agent, reviewer):
    verdict = agent.verdict("refund", {"order": "A", "amount": 5, "confidence": 0.5})
    id = verdict["actionId"]
    assert reviewer.action(id)["reason"]["threshold"] == 0.95
    assert agent.action(id)["reason"]["threshold"] is None
    assert "0.95" not in verdict["message"] + str([event["data"] for event in agent.events(id)])


@on_one_store
def test_the_tools_follow_changes_upstream(agent, ledger):
    agent.tools()
    ledger.tools["archive"] = tool("archive", {})
    del ledger.tools["wipe"]
    eventually(lambda: {"archive", "wipe"} & agent.tools().keys() == {"archive"})
    ledger.tools["echo"] = ledger.tools["echo"].model_copy(update={"annotations": types.ToolAnnotations()})
    eventually(lambda: "confidence" in agent.tools()["echo"].input_schema["properties"])
    assert agent.verdict("echo")["status"] == "pending_approval"


@on_one_store
def test_one_upstream_being_down_does_not_take_the_others_with_it(sayso, agent, reviewer, second):
    second.stop()
    broken = {"down": {"url": second.url, "prefix": "down_"}, "missing": {"command": ["./no-such"], "prefix": "m_"}}
    sayso.use_policy(upstreams=broken)
    assert "refund" in agent.tools()
    assert agent.propose("NOTE", {"text": "hi"})["executionStatus"] == "executed"
    assert "The upstream down is not available" in text_of(agent.call("down_echo"))
    health = {one["name"]: (one["health"], one["problem"]) for one in body(reviewer.get("/v1/upstreams"))["items"]}
    assert health["ledger"] == ("up", None)
    assert health["down"] == ("down", "nothing answers at its address")
    assert "could not be started" in health["missing"][1]
    second.start()
    eventually(lambda: "down_echo" in agent.tools())


@on_one_store
def test_a_name_that_two_upstreams_share_is_withheld_until_one_has_a_prefix(sayso, agent, second):
    sayso.use_policy(upstreams={"second": {"url": second.url}})
    assert agent.tools().keys() == OWN
    assert "Give one a `prefix`" in text_of(agent.call("add_note", {"text": "hi"}))
    sayso.use_policy(upstreams={"second": {"url": second.url, "prefix": "b_"}})
    agent.call("b_echo", {"to": "second"})
    assert second.calls == [("echo", {"to": "second"})]


@on_one_store
def test_a_stdio_upstream_is_one_process_and_is_started_again_when_it_dies(sayso, agent):
    sayso.use_policy(upstreams={"child": {"command": STDIO}}, EXIT={"tool": "child.exit_now", "tier": 1})
    first = text_of(agent.call("pid"))
    assert text_of(agent.call("pid")) == first
    assert agent.verdict("exit_now")["status"] == "unknown"
    assert text_of(agent.call("pid")) not in (first, "")


def test_content_is_delivered_and_listed(agent, reviewer):
    verdict = agent.verdict("sayso_deliver", {"actionType": "BRIEF", "content": "# Hi", "targetUserId": "desk"})
    [item] = reviewer.inbox(kind="content", assignee="desk")
    assert (item["id"], item["content"], item["executionStatus"]) == (verdict["actionId"], "# Hi", "not_applicable")
    body(reviewer.decide(item["id"], status="reviewed", note="Thanks."))
    [listed] = agent.verdict("sayso_list_actions")["items"]
    assert (listed["actionId"], listed["note"]) == (item["id"], "Thanks.")
