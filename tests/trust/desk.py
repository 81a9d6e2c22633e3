"""One agent that sends receipts, and the people who judge it."""

from itertools import count

import pytest

from sayso.features.trust import sampling
from tests.support.people import body
from tests.support.waiting import eventually

LOOSE = {"max_error": 0.5, "delta": 0.9}
"""A bound that a few verdicts can meet."""
ENOUGH = 7

on_one_store = pytest.mark.parametrize("new_database", ["postgresql"], indirect=True, scope="session")


class Desk:
    def __init__(self, sayso, agent, reviewer, monkeypatch):
        self.sayso, self.agent, self.reviewer = sayso, agent, reviewer
        self.admin = sayso.reviewer("admin", role="admin")
        self._monkeypatch, self._orders = monkeypatch, count()
        self.draw(0.999)

    def draw(self, number):
        """Fix the lot that picks spot checks."""
        self._monkeypatch.setattr(sampling, "draw", lambda _: number)

    def policy(self, **receipt):
        self.sayso.use_policy(RECEIPT=LOOSE | receipt)

    def calls(self, number, confidence=0.9, **more):
        proposal = {"actionType": "RECEIPT", "confidence": confidence, **more}
        items = [proposal | {"arguments": {"order": f"A-{next(self._orders)}"}} for _ in range(number)]
        return body(self.agent.post("/v1/actions/batch", json=items))["items"]

    def call(self, confidence=0.9, **more):
        return self.calls(1, confidence, **more)[0]

    def decide(self, actions, status):
        for action in actions:
            body(self.reviewer.decide(action["id"], wait=0, status=status), 200, 202)

    def records(self):
        return body(self.reviewer.get("/v1/trust"))["items"]

    def record(self):
        (current,) = (record for record in self.records() if record["current"])
        return current

    def earn(self, **more):
        """Approve calls until Sayso asks for a promotion, and return its inbox item."""
        self.decide(self.calls(1, **more), "approved")
        self.decide(self.calls(self.record()["verdictsNeeded"], **more), "approved")
        assert self.record()["threshold"] == 0.9
        return eventually(lambda: self.reviewer.inbox(status="pending", q="promote_agent"))[0]

    def promote(self, **more):
        return self.admin.approve(self.earn(**more)["id"])

    def ask(self, person=None, **changes):
        wanted = {"agentId": self.record()["agentId"], "actionType": "RECEIPT", **changes}
        return (person or self.reviewer).post("/v1/trust/promotions", json=wanted)

    def reset(self, person=None):
        return (person or self.admin).delete(f"/v1/trust/levels/{self.record()['agentId']}/RECEIPT")

    def earned(self):
        return body(self.reviewer.get("/v1/policy"))["earned"]

    def notice(self):
        return eventually(lambda: self.reviewer.inbox(kind="informational", status="pending"))[0]


def why(action):
    return action["executionStatus"], action["reason"]["code"]
