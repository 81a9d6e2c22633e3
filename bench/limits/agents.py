"""Limits on agents, their runs and their memory."""

from collections.abc import Iterator
from uuid import uuid4

from bench.limits.sizes import filled
from bench.limits.trial import Edge, Rig, refused
from sayso.base.values import Json
from tests.support.agents import USUAL, hosted, run_until, start
from tests.support.model import calls
from tests.support.people import body


def agents(rig: Rig) -> Iterator[Edge]:
    admin = rig.admin

    def create(**settings: Json) -> str | None:
        return refused(admin.post("/v1/agents", json={"name": uuid4().hex} | USUAL | settings))

    def team(size: int) -> str | None:
        return refused(admin.post("/v1/teams", json={"name": uuid4().hex, "members": list(map(str, range(size)))}))

    def note(size: int) -> str | None:
        return refused(admin.post("/v1/memory", json={"text": "x" * size, "scope": "organization"}))

    def recall(size: int) -> str | None:
        return refused(admin.get("/v1/memory", params={"query": "x" * size}))

    def servers(count: int) -> str | None:
        owner = rig.tenant.reviewer("admin", "admin", tenant=uuid4().hex)
        given = ({"name": f"s{n}", "url": rig.ledger.url, "prefix": f"s{n}_"} for n in range(count))
        added = [owner.post("/v1/upstreams", json=one) for one in given]
        for response in filter(lambda response: response.is_success, added):
            owner.delete(f"/v1/upstreams/{response.json()['name']}")
        return refused(added[-1])

    def webhook(size: int) -> str | None:
        rig.model.script = ["Seen."]
        hook = body(admin.post(f"/v1/agents/{hosted(admin, uuid4().hex, webhook=True)['id']}/webhook-secret"))
        return refused(
            admin.post(hook["path"], headers={"Authorization": f"Bearer {hook['secret']}"}, json=filled(size))
        )

    def turns(count: int) -> str | None:
        rig.model.script = [*[calls("echo")] * (count - 1), "Done."]
        run = run_until(admin, start(admin, hosted(admin, uuid4().hex)), "completed", "failed", "stopped")
        return None if run["status"] == "completed" else str(run["error"])

    def runs(count: int) -> str | None:
        owner = rig.tenant.reviewer("admin", "admin", tenant=uuid4().hex)
        path = f"/v1/agents/{hosted(owner)['id']}/run"
        started = []
        for number in range(count):
            # Each waits for a call of its own. A run whose call repeats another's is answered, and ends.
            rig.model.script = [calls("refund", order=str(number), amount=1), "Done."]
            started.append(response := owner.post(path, json={}))
            if response.is_success:
                run_until(owner, response.json(), "waiting_for_approval")
        for response in filter(lambda response: response.is_success, started):
            owner.post(f"/v1/runs/{response.json()['id']}/stop")
        return refused(started[-1])

    yield Edge("Permissions of an agent", 2000, lambda size: create(permissions=["ledger.echo"] * size), "2000 items")
    yield Edge("Upstreams of an agent", 200, lambda size: create(mcpIds=["ledger"] * size), "200 items")
    yield Edge("Highest limit on turns", 500, lambda size: create(limits={"steps": size}), "500")
    yield Edge("Members", 5000, team, "5000 items")
    yield Edge("Note in memory", 4000, note, "at most 4000")
    yield Edge("Query of memory", 1000, recall, "at most 1000")
    yield Edge("Added servers", 50, servers, "50 servers")
    yield Edge("Webhook's body", 100_000, webhook, "100,000 bytes")
    yield Edge("Turns of a run", 25, turns, "25")
    yield Edge("Runs under way", 100, runs, "100 runs")
