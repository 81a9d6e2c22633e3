"""The person whom an agent works for."""

from sayso.core.identity.tokens import agent_by_id
from tests.support.agents import create
from tests.support.marks import on_one_store
from tests.support.people import Agent, body, refusal


def test_each_token_of_an_agent_works_for_its_own_person_and_the_action_says_so(sayso):
    admin = sayso.reviewer(role="admin")
    for person in ("ana@example.com", "ben", None):
        made = body(admin.post("/v1/tokens", json={"name": "helper", "role": "agent", "worksFor": person}))
        with Agent(sayso.url, made["token"]) as agent:
            action = agent.propose("NOTE", {"text": f"For {person}."})
        assert made["worksFor"] == admin.action(action["id"])["worksFor"] == person


@on_one_store
def test_only_an_agent_works_for_someone_and_only_for_a_person(sayso):
    admin, _ = sayso.reviewer(role="admin"), sayso.agent("bot")

    def why(role, person):
        return refusal(admin.post("/v1/tokens", json={"name": "new", "role": role, "worksFor": person}), 422)

    assert why("reviewer", "ana") == "Only an agent works for a person."
    assert "'bot' is an agent" in why("agent", "bot")
    assert "not a usable name" in why("agent", "a/b")


@on_one_store
def test_a_hosted_agent_works_for_its_owner_and_an_external_one_for_nobody(sayso):
    owner = sayso.reviewer("ana", role="admin")
    agents = [create(owner, hosting, hosting=hosting, status="draft") for hosting in ("hosted", "external")]
    assert [sayso.db.read_now(agent_by_id, one["id"]).works_for for one in agents] == ["ana", None]
