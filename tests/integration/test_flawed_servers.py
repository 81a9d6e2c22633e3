"""One flaw in a server costs at most the tool that has it."""

import pytest

from tests.support.flawed_server import flawed, read
from tests.support.marks import on_one_store
from tests.support.people import body, text_of

pytestmark = on_one_store


def status_of(reviewer, name):
    return next(one for one in body(reviewer.get("/v1/upstreams"))["items"] if one["name"] == name)


@pytest.mark.parametrize("when", ["exits_on", "exits_after"])
def test_a_child_that_exits_on_discovery_is_started_again_with_the_handshake(sayso, agent, when):
    sayso.use_policy(upstreams={"old": flawed(read("look"), **{when: "server/discover"})})
    assert text_of(agent.call("look")) == "done"


def test_a_child_that_exits_on_the_handshake_too_is_down(sayso, reviewer):
    sayso.use_policy(upstreams={"old": flawed(exits_after="server/discover", exits_on="initialize")})
    status = status_of(reviewer, "old")
    assert (status["health"], status["problem"].partition(";")[0]) == ("down", "the connection was lost")
