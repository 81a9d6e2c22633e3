"""Large inputs are checked off the event loop, or refused before they are parsed."""

import asyncio

import pytest

from sayso.policy import gate
from tests.support.marks import on_one_store
from tests.support.people import refusal


@on_one_store
@pytest.mark.parametrize("path", ["/v1/actions", "/mcp"])
def test_a_body_of_millions_of_values_is_refused_before_it_is_parsed(agent, path):
    never_closed = "[" + "{}," * 1_100_000
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    assert "1,000,000 keys and values" in refusal(agent.post(path, content=never_closed, headers=headers), 413)
    assert agent.propose("NOTE", {"text": never_closed})["executionStatus"] == "executed"


@on_one_store
def test_large_arguments_are_never_checked_on_the_event_loop(agent, reviewer, monkeypatch):
    on_the_loop, check = [], gate.check_arguments

    def checking(schema, arguments):
        on_the_loop.append(asyncio._get_running_loop() is not None)
        check(schema, arguments)

    monkeypatch.setattr(gate, "check_arguments", checking)
    agent.propose("NOTE", {"text": "small"})
    assert on_the_loop == [True]
    on_the_loop.clear()
    large = {"order": "A", "amount": 1, "tags": ["tag"] * 5000}
    agent.call("echo", {"words": ["word"] * 5000})
    edited = reviewer.approve(agent.propose("REFUND", large)["id"], arguments=large | {"amount": 2})
    assert (edited["executionStatus"], on_the_loop) == ("executed", [False] * 4)
