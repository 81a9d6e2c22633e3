"""Making agents and following their runs, as a person does."""

from tests.support.model import MODEL
from tests.support.people import body
from tests.support.waiting import eventually

USUAL = {"goal": "Keep the ledger.", "mcpIds": ["ledger"], "memoryScopes": ["personal"], "autonomyLevel": "medium"}


def create(person, name="clerk", **settings):
    return body(person.post("/v1/agents", json={"name": name} | USUAL | settings))


def make(person, shelf, name, **given):
    """The id of a new entry in the library."""
    return body(person.post(f"/v1/{shelf}", json={"name": name, **given}))["id"]


def hosted(person, name="clerk", **settings):
    return create(person, name, **{"model": MODEL} | settings)


def start(person, agent, **given):
    return body(person.post(f"/v1/agents/{agent['id']}/run", json=given))


def run_until(person, run, *statuses):
    def reached():
        seen = body(person.get(f"/v1/runs/{run['id']}"))
        assert seen["status"] in statuses or not seen["endedAt"], f"{seen['status']}: {seen['error']}"
        return seen["status"] in statuses and seen

    return eventually(reached, 90)


def waiting_call(person, run):
    """The id of the action that the run waits for."""
    return run_until(person, run, "waiting_for_approval")["steps"][-1]["actionId"]
