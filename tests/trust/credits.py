"""An agent that gives credits, and a reviewer who approves those up to 80."""

from itertools import count

from sayso.features.trust.suggestions import trials
from tests.support.people import body
from tests.trust.desk import why

ASKS = {"tool": "caller.credit", "tier": 2, "max_confidence": 0, "max_error": 0.3, "delta": 0.5}
"""Its caller runs it, so an approval sends nothing. A few verdicts can meet its bound."""
AMOUNTS = (10, 200, 80, 40, 500)


class Credits:
    def __init__(self, desk, monkeypatch):
        monkeypatch.setitem(trials.FIRST_GUESS, "allow", 15)
        self.desk, self._orders = desk, count()
        self.policy()

    def policy(self, budgets=None, **changes):
        self.desk.sayso.use_policy(CREDIT=ASKS | changes, budgets=budgets)

    def calls(self, *amounts, agent=None, **more):
        arguments = [{"order": f"A-{next(self._orders)}", "amount": amount} for amount in amounts]
        items = [{"actionType": "CREDIT", "arguments": one, **more} for one in arguments]
        return body((agent or self.desk.agent).post("/v1/actions/batch", json=items))["items"]

    def call(self, amount=40, **more):
        return why(self.calls(amount, **more)[0])

    def review(self, *amounts, most=80):
        verdicts = [
            {"id": one["id"], "status": "approved" if one["arguments"]["amount"] <= most else "rejected"}
            for one in self.calls(*amounts)
        ]
        body(self.desk.reviewer.post("/v1/inbox/decisions?wait=0", json={"items": verdicts}))

    def listed(self):
        return body(self.desk.reviewer.get("/v1/suggestions"))

    def earn(self):
        self.review(*AMOUNTS * 7)
        return self.listed()["items"][0]

    def accept(self, suggestion, person=None):
        return (person or self.desk.admin).post(f"/v1/suggestions/{suggestion['id']}/accept")
