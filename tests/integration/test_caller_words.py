"""Nobody is told that Sayso will run a call which only its agent can run."""

from cli.inbox import _describe
from sayso.core.repository import load
from sayso.gateway.verdicts import verdict
from tests.integration.test_caller_tools import claim, shell
from tests.support.marks import on_one_store
from tests.support.people import body


@on_one_store
def test_the_agent_and_the_terminal_are_told_whose_turn_it_is(sayso, agent, reviewer):
    action = body(agent.post("/v1/actions", json=shell("ls && rm a") | {"reading": {"a": "text"}}))
    id = action["id"]

    def expect_told(agents, terminals):
        assert agents in verdict(sayso.run(sayso.services.db.read(load, id)))["message"]
        assert terminals in _describe(reviewer.action(id) | {"reads": body(reviewer.post(f"/v1/inbox/{id}/check"))})

    expect_told("will not run by itself", "MAY CHANGE  rm a")
    reviewer.approve(id)
    expect_told("only if you make the same call again", "Only the agent can read that again")
    claimed = body(claim(agent, action, reading={"a": "text"}))
    expect_told("have not reported", f"must report by {claimed['reportBy']}")
