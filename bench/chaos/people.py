"""An agent and its reviewers seeing one job through, whatever breaks meanwhile."""

import asyncio
from datetime import UTC, datetime

from bench.chaos.cluster import REVIEWERS
from bench.chaos.evidence import Json, Verb
from bench.chaos.line import Line
from bench.chaos.upstream import Upstream
from bench.chaos.workload import Job, Plan

_MOST_STEPS = 1000
_MOST_SECONDS = 240
_FOLLOW_UP: dict[str, Verb] = {"failed": "retry", "stale": "reopen", "expired": "reopen"}


class Errand:
    def __init__(self, job: Job, agent: str, line: Line, upstream: Upstream, previous: "Errand | None") -> None:
        """`previous` is the errand of the member before it in its group."""
        self._previous, self._acknowledged = previous, asyncio.Event()
        self._job, self._agent, self._line, self._upstream = job, agent, line, upstream
        self._ref = job.intent.ref
        self._reviewed = False
        self._follow_ups = 2 if job.follows_up else 0

    async def run(self) -> bool:
        """False if it had not come to rest in time."""
        try:
            async with asyncio.timeout(_MOST_SECONDS):
                action, _ = await asyncio.gather(self._propose(), self._race_an_automatic_write())
                for _ in range(_MOST_STEPS if action else 0):
                    if (seen := await self._look(action["id"])) and not await self._act_on(seen):
                        return True
        except TimeoutError:
            pass
        return False

    async def _propose(self) -> Json:
        """An MCP call that ran at once gives no id, so the agent asks again for that too."""
        if self._previous:
            await self._previous._acknowledged.wait()
        for number in range(_MOST_STEPS):
            told = await self._line.propose(self._job, self._agent, None if number else self._job.hangs_up_after)
            if told and "id" in told:
                self._acknowledged.set()
                return told
        return {}

    async def _race_an_automatic_write(self) -> None:
        if self._job.intent.gate == "run":
            await asyncio.sleep(self._job.thinks_for / 4)
            self._write_from_outside()

    def _write_from_outside(self) -> None:
        if self._job.outside_write and self._job.intent.record:
            self._upstream.write_from_outside(self._job.intent.record)

    async def _look(self, id: str, wait: int = 0) -> Json | None:
        return await self._line.ask(self._ref, "look", self._agent, f"/v1/actions/{id}?wait={wait}")

    async def _act_on(self, action: Json) -> bool:
        """False when there is nothing more to do or to wait for."""
        state = action["executionStatus"]
        ignored = state == "pending_approval" and self._job.plan == "ignore" and action["revision"] == 1
        if ignored or state in ("queued", "executing"):
            await self._look(action["id"], wait=10)
        elif state == "pending_approval":
            await self._review(action)
        elif state == "unknown":
            return await self._settle(action)
        elif state in _FOLLOW_UP and self._follow_ups:
            self._follow_ups -= 1
            verb = _FOLLOW_UP[state]
            await self._line.ask(self._ref, verb, REVIEWERS[0], f"/v1/inbox/{action['id']}/{verb}")
        else:
            return False
        return True

    async def _review(self, item: Json) -> None:
        job, first = self._job, not self._reviewed
        self._reviewed = True
        if first and job.intent.gate == "review":
            await asyncio.sleep(job.thinks_for)
            self._write_from_outside()
        if voters := item["approvedBy"]:
            # Whoever has approved does so again, which must not count, and then the other does.
            for reviewer in sorted(REVIEWERS, key=lambda name: name not in voters):
                await self._decide(item, "approve", reviewer)
            return
        deciding = [self._decide(item, "approve" if job.plan == "ignore" else job.plan, REVIEWERS[0])]
        if first and job.rival:
            self._line.injected["competing reviewers"] += 1
            deciding.insert(0, self._decide(item, job.rival, REVIEWERS[1]))
        await asyncio.gather(*deciding)

    async def _decide(self, item: Json, plan: Plan, reviewer: str) -> None:
        if plan == "cancel":
            await self._line.ask(self._ref, "cancel", self._agent, f"/v1/actions/{item['id']}/cancel")
            return
        change: Json = {"revision": item["revision"]}
        if plan in ("edit", "amend"):
            change["arguments"] = _edited(item["arguments"], plan)
        if plan != "amend":
            change["status"] = "rejected" if plan == "reject" else "approved"
        verb: Verb = "reject" if plan == "reject" else "amend" if plan == "amend" else "approve"
        saw = item | {"arguments": change.get("arguments", item["arguments"])}
        await self._line.ask(self._ref, verb, reviewer, f"/v1/inbox/{item['id']}", change, saw)

    async def _settle(self, action: Json) -> bool:
        """A person waits until the call can no longer land, looks in the ledger, and says what is there."""
        left = (datetime.fromisoformat(action["mayLandUntil"]) - datetime.now(UTC)).total_seconds()
        happened = self._upstream.has_effect(self._ref)
        if left > 0 or (happened and self._job.intent.verifiable):
            await asyncio.sleep(2)
        elif self._job.follows_up:
            path = f"/v1/inbox/{action['id']}/resolve"
            await self._line.ask(self._ref, "resolve", REVIEWERS[0], path, {"happened": happened})
        else:
            return False
        return True


def _edited(arguments: Json, how: Plan) -> Json:
    if "value" in arguments:
        return arguments | {"value": f"{arguments['value']}-{how}"}
    return arguments | {"amount": arguments["amount"] + (1 if how == "edit" else 2)}
