"""A tool that is new or has changed does not count as a read until an admin accepts it."""

import json
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from mcp import types
from sqlalchemy import event
from typer.testing import CliRunner

from cli.main import app
from sayso.base.errors import SaysoError
from sayso.db.statements import _Compiled
from tests.support.ledger import TEXT, Ledger, tool
from tests.support.marks import on_one_store
from tests.support.people import body, refusal, text_of
from tests.support.policy import policy_text
from tests.support.waiting import eventually

DELETE = {"delete": {"type": "boolean"}}
ORDER = {"order": "A"}


def tools_of(person, upstream="ledger"):
    [found] = [one for one in body(person.get("/v1/upstreams"))["items"] if one["name"] == upstream]
    return {one["name"]: one for one in found["tools"]}


def change_of(person, name, upstream="ledger"):
    return eventually(lambda: tools_of(person, upstream).get(name, {}).get("change"))


def accept(admin, name, upstream="ledger"):
    tools = {name: change_of(admin, name, upstream)["digest"]}
    assert admin.post(f"/v1/upstreams/{upstream}/accept", json={"tools": tools}).status_code == 204


def alter(ledger, name="list_refunds", more=DELETE):
    schema = ledger.tools[name].input_schema
    changed = schema | {"properties": schema["properties"] | more}
    ledger.tools[name] = ledger.tools[name].model_copy(update={"input_schema": changed})


def offered(agent, name="list_refunds", argument="delete"):
    eventually(lambda: (found := agent.tools().get(name)) and argument in found.input_schema["properties"])


def passes(agent, name="list_refunds", arguments=ORDER):
    result = agent.call(name, arguments)
    assert not result.is_error, text_of(result)
    return "actionId" not in (result.structured_content or {})


@on_one_store
def test_a_read_that_gains_an_argument_waits_until_an_admin_accepts_it(start, new_database, ledger):
    sayso = start(policy_text(ledger.url), new_database())
    agent, reviewer, admin = sayso.agent(), sayso.reviewer(), sayso.reviewer("ada", "admin")
    assert passes(agent)
    alter(ledger)
    offered(agent)
    ledger.calls.clear()

    verdict = agent.verdict("list_refunds", ORDER | {"delete": True})
    assert (verdict, ledger.calls) == ({**(verdict or {}), "status": "pending_approval"}, [])
    assert "has changed its arguments" in reviewer.action(verdict["actionId"])["reason"]["message"]
    assert agent.tools()["list_refunds"].annotations.read_only_hint is False
    assert reviewer.approve(verdict["actionId"])["executionStatus"] == "executed"
    assert not passes(agent)

    change = change_of(reviewer, "list_refunds")
    assert change["differences"] == [{"what": "argument delete", "before": None, "after": '{"type": "boolean"}'}]
    refusal(reviewer.post("/v1/upstreams/ledger/accept", json={"tools": {"list_refunds": change["digest"]}}), 403)
    accept(admin, "list_refunds")
    assert passes(agent)
    [logged] = [one for one in body(admin.get("/v1/actions"))["items"] if one["tool"] == "sayso.accept_tool"]
    assert (logged["agent"], logged["arguments"]) == ("ada", {"tool": "ledger.list_refunds", **change})


def test_a_new_read_and_a_write_that_is_now_marked_read_only_wait(agent, ledger):
    agent.tools()
    ledger.tools["wipe"], ledger.tools["purge"] = tool("wipe", {}, reads=True), tool("purge", {}, reads=True)
    eventually(lambda: "purge" in agent.tools())
    assert (passes(agent, "purge", {}), passes(agent, "wipe", {}), ledger.calls) == (False, False, [])


def test_a_tool_marked_both_read_only_and_destructive_passes_only_if_the_policy_lists_it(sayso, agent, ledger):
    both = types.ToolAnnotations(read_only_hint=True, destructive_hint=True)
    ledger.tools["echo"] = ledger.tools["echo"].model_copy(update={"annotations": both})
    assert not passes(agent, "echo", {})
    sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "reads": ["echo", "get_record"]}})
    assert passes(agent, "echo", {})


def test_a_tool_listed_in_reads_is_held_too_and_an_agent_with_a_playbook_is_told_why(sayso, agent, ledger):
    sayso.use_policy(upstreams={"ledger": {"url": ledger.url, "reads": ["wipe", "get_record"]}})
    assert passes(agent, "wipe", {})
    alter(ledger, "wipe")
    offered(agent, "wipe")
    assert not passes(agent, "wipe", {})
    assert "until an admin accepts it" in text_of(sayso.agent("mailer", "mail").call("wipe", {}))


def test_new_wording_holds_nothing_but_an_argument_named_description_does(agent, ledger):
    assert passes(agent)
    reworded = tool(
        "list_refunds", {"order": TEXT | {"description": "Its id.", "title": "Order"}}, ["order"], reads=True
    )
    reworded.description, reworded.annotations.title = "Reworded.", "Refunds"
    ledger.tools["list_refunds"] = reworded
    eventually(lambda: agent.tools()["list_refunds"].description == "Reworded.")
    assert passes(agent)
    alter(ledger, more={"description": TEXT})
    offered(agent, argument="description")
    assert not passes(agent)


def test_only_what_was_shown_is_accepted(agent, admin, ledger):
    agent.tools()
    alter(ledger)
    alter(ledger, "get_record")
    shown = {name: change_of(admin, name)["digest"] for name in ("get_record", "list_refunds")}
    alter(ledger, more={"everything": TEXT})
    offered(agent, argument="everything")
    assert "changed again" in refusal(admin.post("/v1/upstreams/ledger/accept", json={"tools": shown}), 409)
    assert all(tools_of(admin)[name]["change"] for name in shown)
    refusal(admin.post("/v1/upstreams/legder/accept", json={"tools": shown}), 404)


def test_a_change_while_sayso_is_stopped_is_noticed_and_an_acceptance_reaches_every_process(
    start, new_database, ledger
):
    url = new_database()
    start(policy_text(ledger.url), url).stop()
    alter(ledger)
    first, second = (start(policy_text(ledger.url), url, tenant="acme") for _ in range(2))
    agent = second.agent()
    assert not passes(agent)
    accept(first.reviewer("admin", "admin"), "list_refunds")
    assert passes(agent)


def test_an_admin_accepts_for_one_tenant_and_an_own_address_has_its_own_first_sight(start, ledger):
    own = Ledger()
    alter(own, more={"region": TEXT})
    try:
        sayso = start(policy_text(ledger.url, tenants={"east": {"upstreams": {"ledger": {"url": own.start().url}}}}))
        north, south, east = (sayso.agent(tenant=name) for name in ("north", "south", "east"))
        alter(ledger)
        accept(sayso.reviewer("admin", "admin", "north"), "list_refunds")
        assert [passes(agent) for agent in (north, south, east)] == [True, False, True]
        alter(own)
        offered(east)
        assert not passes(east)
    finally:
        own.stop()


def test_a_server_added_through_the_api_is_remembered(agent, admin, ledger):
    name = body(admin.post("/v1/upstreams", json={"name": "more", "url": ledger.url, "prefix": "more_"}))["name"]
    alter(ledger)
    offered(agent, "more_list_refunds")
    assert not passes(agent, "more_list_refunds")
    accept(admin, "list_refunds", name)
    assert passes(agent, "more_list_refunds")
    admin.delete(f"/v1/upstreams/{name}")


def test_an_openapi_read_that_gains_a_parameter_waits(start, ledger, tmp_path):
    def describe(*names):
        parameters = [{"name": name, "in": "query", "schema": TEXT} for name in names]
        paths = {"/notes": {"get": {"operationId": "notes", "parameters": parameters, "responses": {}}}}
        document = {"openapi": "3.1.0", "info": {"title": "Notes", "version": "1"}, "paths": paths}
        (tmp_path / "api.json").write_text(json.dumps(document))

    describe("q")
    service = {"openapi": "api.json", "base_url": ledger.url, "mode": "send"}
    agent = start(json.dumps({"upstreams": {"api": service}})).agent()
    describe("q", "delete")
    offered(agent, "notes")
    assert (agent.verdict("notes", {"delete": "all"}) or {}).get("status") == "pending_approval"


def test_no_pre_check_context_or_verify_reads_through_a_changed_tool(sayso, agent, admin, ledger):
    refunds = {"tool": "list_refunds", "arguments": {"order": "args.order"}}
    verify = refunds | {"found_when": "true"}
    sayso.use_policy(RECEIPT={"tier": 1, "context": refunds}, REFUND={"tier": 1, "verify": verify})
    ledger.records["1"] = {"id": "1"}
    approved = agent.propose("UPDATE", {"id": "1", "state": "new"})
    alter(ledger)
    alter(ledger, "get_record")
    offered(agent, "get_record")
    offered(agent)
    ledger.calls.clear()

    assert "until an admin accepts it" in refusal(agent.try_propose("UPDATE", {"id": "2"}), 503)
    assert agent.propose("RECEIPT", ORDER)["reason"]["code"] == "context"
    ledger.next_call("refund", drop=True)
    unknown = agent.propose("REFUND", ORDER | {"amount": 1})
    assert admin.approve(approved["id"])["executionStatus"] == "failed"
    assert ([name for name, _ in ledger.calls], agent.action(unknown["id"])["executionStatus"]) == (
        ["refund"],
        "unknown",
    )

    accept(admin, "get_record")
    assert body(admin.do("retry", approved["id"]))["executionStatus"] == "executed"


def test_accepting_that_a_pre_checks_tool_now_writes_does_not_let_it_be_called(agent, admin, ledger):
    agent.tools()
    ledger.tools["get_record"] = tool("get_record", {"id": TEXT}, ["id"])
    accept(admin, "get_record")
    assert "is not a read" in refusal(agent.try_propose("UPDATE", {"id": "1"}), 503)
    assert ledger.calls == []


def test_an_unchanged_read_asks_the_database_nothing_about_tools(sayso, agent, ledger):
    agent.tools()
    alter(ledger, "get_record")
    offered(agent, "get_record")
    with statements(sayso.db) as made:
        assert agent.with_mcp(lambda client: client.session.send_request(*raw_call("list_refunds"))).content
    assert made
    assert [one for one in made if "tool_listings" in one or "accepted_tools" in one] == []


def raw_call(name):
    """The client's own `call_tool` lists the tools as well."""
    return types.CallToolRequest(params=types.CallToolRequestParams(name=name, arguments=ORDER)), types.CallToolResult


@contextmanager
def statements(db):
    """Those that go through SQLAlchemy, and the precompiled ones that go straight to the driver."""
    made, run = [], _Compiled.run

    def note_and_run(compiled, *arguments):
        made.append(compiled._sql)
        return run(compiled, *arguments)

    def note(connection, cursor, statement, *_):
        made.append(statement)

    event.listen(db.engine, "before_cursor_execute", note)
    with patch.object(_Compiled, "run", note_and_run):
        yield made
    event.remove(db.engine, "before_cursor_execute", note)


def test_one_command_shows_the_difference_and_accepts_it(start, ledger, tmp_path):
    def sayso_tools(*arguments, answer=None):
        where = ["--data", str(tmp_path), "--config", str(tmp_path / "sayso.yaml")]
        return CliRunner().invoke(app, ["tools", *arguments, *where], input=answer, catch_exceptions=False)

    sayso = start(policy_text(ledger.url), tenant="default")
    agent, other = sayso.agent(), sayso.agent(tenant="other")
    assert "No tool awaits" in sayso_tools("list").stdout
    alter(ledger, more=DELETE | {"\x1b[2J": TEXT})
    alter(ledger, "refund")
    offered(agent, "refund")
    offered(agent)

    declined = sayso_tools("accept", answer="n\n")
    assert '  + argument delete: {"type": "boolean"}' in declined.stdout
    assert ("\x1b" in declined.stdout, "ledger.refund" in declined.stdout, declined.exit_code) == (False, False, 1)
    assert not passes(agent)
    assert "Accepted 1 tool." in sayso_tools("accept", "ledger.list_refunds", answer="y\n").stdout
    assert (passes(agent), passes(other)) == (True, False)

    seen = json.loads(sayso_tools("list", "--all-tenants", "--json").stdout)["digest"]
    alter(ledger, more={"everything": TEXT})
    offered(agent, argument="everything")
    with pytest.raises(SaysoError, match="nothing was accepted"):
        sayso_tools("accept", "--all-tenants", "--digest", seen)
    seen = json.loads(sayso_tools("list", "--all-tenants", "--json").stdout)["digest"]
    sayso_tools("accept", "--all-tenants", "--digest", seen)
    assert [passes(one) for one in (agent, other, sayso.agent(tenant="later"))] == [True] * 3
    logged = body(sayso.reviewer(tenant="other").get("/v1/actions"))["items"]
    assert [one["agent"] for one in logged if one["administrative"]] == ["Operator (command line)"]
    with pytest.raises(SaysoError, match="Did you mean 'list_refunds'"):
        sayso_tools("accept", "ledger.list_refund")
