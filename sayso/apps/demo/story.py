"""What `sayso demo --once` tells. Each step is checked against the desk's own records, not only Sayso's word."""

from collections.abc import Mapping

import httpx2

from sayso.apps.demo.connection import connect
from sayso.apps.demo.records import Records, day
from sayso.base.errors import SaysoError
from sayso.base.values import JsonObject


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise SaysoError(f"The story went differently: {what} should be {wanted!r}, and is {got!r}.")


class Story:
    def __init__(self, url: str, tokens: Mapping[str, str], reviewer: httpx2.AsyncClient, records: Records) -> None:
        self._url = url
        self._tokens = tokens
        self._reviewer = reviewer
        self._records = records

    async def tell(self) -> None:
        await self._task_runs_at_once()
        await self._approval_runs_later(await self._confidence_decides())
        await self._stale_change_is_refused()
        await self._brief_is_delivered()
        print("\nEvery step went as told.")

    async def _task_runs_at_once(self) -> None:
        print("1. A safe call runs at once.")
        task = await self._act(
            "R2", "create_task", loanApplicationId="L-1001", title="Flood certificate", dueDate=day(3)
        )
        expect("the tasks of that title", self._records.all("task", title="Flood certificate"), [task])
        print(f"   The agent created task {task['id']}, and got the desk's own answer.")

    async def _confidence_decides(self) -> str:
        print("2. Confidence decides whether an email goes.")
        email = {"loanApplicationId": "L-1001", "to": "buyer.alder@example.com", "body": "Could you send it today?"}
        await self._act("P4", "send_email", **email, subject="Bank statements", confidence=0.97)
        unsure = await self._act("P4", "send_email", **email, subject="Insurance", confidence=0.82)
        item = await self._item(unsure["actionId"])
        expect("the emails sent", self._sent(), ["Bank statements"])
        expect("the second email", (unsure["status"], item["draft"]), ("pending_approval", True))
        print(f"   At 0.97 it was sent. At 0.82, under the playbook's {item['reason']['threshold']}, it was drafted.")
        return str(item["id"])

    async def _approval_runs_later(self, action_id: str) -> None:
        print("3. An approval runs after its agent has gone.")
        item = await self._approve(action_id)
        expect("the approved email", item["executionStatus"], "executed")
        again = await self._reviewer.patch(f"/v1/inbox/{action_id}", json={"status": "approved"})
        expect("the answer to a second approval", again.status_code, 409)
        expect("the emails sent", self._sent(), ["Bank statements", "Insurance"])
        print(f"   A reviewer approved the draft, and its workflow sent it as {item['result']['id']}, once.")

    async def _stale_change_is_refused(self) -> None:
        print("4. A change to data that has moved on is refused.")
        loan = await self._act("R2", "get_loan", loanApplicationId="L-1003")
        then, proposed, meanwhile = loan["closingDate"], day(19), day(26)
        asked = await self._act("R2", "update_loan", loanApplicationId="L-1003", closingDate=proposed, confidence=0.99)
        self._records.change("loan", "L-1003", closingDate=meanwhile)
        item = await self._approve(asked["actionId"])
        expect("the approved change", item["executionStatus"], "stale")
        reads = (await self._reviewer.get(f"/v1/actions/{item['id']}/reads")).raise_for_status().json()
        expect("the dates shown", [(one["before"], one["now"]) for one in reads["changes"]], [(then, meanwhile)])
        expect("the desk's closing date", self._records.get("loan", "L-1003")["closingDate"], meanwhile)
        print(f"   The agent read the closing date {then}, and proposed {proposed}. Someone then set {meanwhile}.")
        print("   The reviewer approved. Sayso repeated the agent's read, found the change, and wrote nothing.")

    async def _brief_is_delivered(self) -> None:
        print("5. A brief needs no tool.")
        brief = f"## Good morning\n\nThe desk has {len(self._records.all('loan'))} open loans."
        delivered = await self._act("P1", "sayso_deliver", actionType="MORNING_BRIEF", content=brief)
        item = await self._item(delivered["actionId"])
        expect("the brief's item", (item["kind"], item["content"]), ("content", brief))
        print("   It was delivered to the inbox.")

    async def _act(self, playbook: str, tool: str, **arguments: object) -> JsonObject:
        """The agent connects, makes one call, and is gone."""
        async with connect(self._url, self._tokens[playbook]) as tools:
            return await tools.call(tool, **arguments)

    async def _item(self, action_id: str) -> JsonObject:
        return dict((await self._reviewer.get(f"/v1/inbox/{action_id}")).raise_for_status().json())

    async def _approve(self, action_id: str) -> JsonObject:
        response = await self._reviewer.patch(f"/v1/inbox/{action_id}?wait=60", json={"status": "approved"})
        return dict(response.raise_for_status().json())

    def _sent(self) -> list[str]:
        return [email["subject"] for email in self._records.all("email", folder="sent")]
