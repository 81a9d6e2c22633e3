"""A made-up history of fee credits, and a scripted reviewer's verdicts on them, from which Sayso draws a suggestion."""

import httpx2

from sayso.base.values import JsonObject

AGENT, REVIEWER = "fee-credits", "scripted-reviewer"
_CALLS, _MOST_APPROVED = 100, 80
_AMOUNTS = (25, 40, 80, 15, 250, 60, 35, 180, 50, 10, 75, 20, 120, 45, 30, 65, 55)


async def review_credits(agent: httpx2.AsyncClient, reviewer: httpx2.AsyncClient) -> None:
    def credit(number: int) -> JsonObject:
        amount = _AMOUNTS[number % len(_AMOUNTS)]
        return {"invoice": f"INV-{2001 + number}", "amount": amount, "reason": "The fee was charged twice."}

    def verdict(item: JsonObject) -> JsonObject:
        refusal = {"status": "rejected", "note": f"Credits over {_MOST_APPROVED} go to the branch manager."}
        return {"id": item["id"]} | (
            {"status": "approved"} if item["arguments"]["amount"] <= _MOST_APPROVED else refusal
        )

    proposals = [{"actionType": "CREDIT_FEE", "arguments": credit(number)} for number in range(_CALLS)]
    items = (await agent.post("/v1/actions/batch", json=proposals)).raise_for_status().json()["items"]
    (await reviewer.post("/v1/inbox/decisions?wait=0", json={"items": list(map(verdict, items))})).raise_for_status()
