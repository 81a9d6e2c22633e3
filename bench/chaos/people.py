"""An agent and its reviewers seeing one job through, whatever breaks meanwhile."""

import asyncio
from datetime import UTC, datetime

from bench.chaos.cluster import REVIEWERS
from bench.chaos.evidence import Json, Verb
from bench.chaos.line import Line
from bench.chaos.upstream import Upstream
from bench.chaos.workload import Job, Moment, Plan

_MOST_STEPS = 1000
_MOST_SECONDS = 240
_FOLLOW_UP: dict[str, Verb] = {"failed": "retry", "stale": "reopen", "expired": "reopen"}


class Errand:
    def __init__(self, job: Job, agent: str, line: Line, upstream: Upstream, previous: "Errand | None") -> None:
        """`previous` is the errand of the member before it in its group, or of the call whose own write it is."""
        self._previous, self._acknowledged = previous, asyncio.Event()
        self._own_write_due, self._own_write_done = asyncio.Event(), asyncio.Event()
        self._job, self.agent, self._line, self._upstream = job, agent, line, upstream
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
        finally:
            self._own_write_due.set()
            if self._previous:
                self._previous._own_write_done.set()
        return False

    async def _propose(self) -> Json:
        """An MCP call that ran at once gives no id, so the agent asks again for that too."""
        if previous := self._previous:
            await (previous._acknowledged if self._job.intent.group else previous._own_write_due).wait()
        if self._job.intent.session:
            # An own write rests on the read of the call that it belongs to.
            if previous:
                self._line.agent_read[self._ref] = self._line.agent_read[previous._ref]
            else:
                await self._line.read_order(self._job, self.agent)
            await self._meanwhile("before the proposal")
        for number in range(_MOST_STEPS):
            told = await self._line.propose(self._job, self.agent, None if number else self._job.hangs_up_after)
            if told and "id" in told:
                self._acknowledged.set()
                return told
        return {}

    async def _race_an_automatic_write(self) -> None:
        if self._job.intent.gate == "run":
            await asyncio.sleep(self._job.thinks_for / 4)
            await self._meanwhile("while it waits")

    async def _meanwhile(self, moment: Moment) -> None:
        """Makes the writes to the job's record that are planned for this moment."""
        if self._job.own_write == moment:
            self._own_write_due.set()
            await self._own_write_done.wait()
            self._line.injected[f"own write {moment}"] += 1
        if self._job.outside_write == moment and self._job.intent.record:
            self._upstream.write_from_outside(self._job.intent.record)

    async def _look(self, id: str, wait: int = 0) -> Json | None:
        return await self._line.ask(self._ref, "look", self.agent, f"/v1/actions/{id}?wait={wait}")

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
        elif state in _FOLLOW_UP and self._follow_ups and action["kind"]:
            self._follow_ups -= 1
            await self._follow_up(action)
        else:
            return False
        return True

    async def _follow_up(self, item: Json) -> None:
        if item["executionStatus"] != "stale" or not self._job.checks_card:
            verb = _FOLLOW_UP[item["executionStatus"]]
            await self._line.ask(self._ref, verb, REVIEWERS[0], f"/v1/inbox/{item['id']}/{verb}")
        elif card := await self._line.card(item["id"], read_again=True):
            await self._decide(item | _as_shown(card), "approve", REVIEWERS[0])

    async def _review(self, item: Json) -> None:
        job, first = self._job, not self._reviewed
        self._reviewed = True
        if first and job.intent.gate == "review":
            await asyncio.sleep(job.thinks_for)
            await self._meanwhile("while it waits")
        if job.intent.session:
            if not (card := await self._line.card(item["id"], read_again=job.checks_card)):
                return
            item = item | _as_shown(card)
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
            await self._line.ask(self._ref, "cancel", self.agent, f"/v1/actions/{item['id']}/cancel")
            return
        change: Json = {"revision": item["revision"]}
        if plan in ("edit", "amend"):
            change["arguments"] = _edited(item["arguments"], plan)
        if plan != "amend":
            change["status"] = "rejected" if plan == "reject" else "approved"
        if plan == "approve" and item.get("state"):
            change["against"] = item["state"]
        verb: Verb = "reject" if plan == "reject" else "amend" if plan == "amend" else "approve"
        saw = item | {"arguments": change.get("arguments", item["arguments"])}
        if "against" in change:
            saw["approvedOver"] = item["valueNow"]
        await self._line.ask(self._ref, verb, reviewer, f"/v1/inbox/{item['id']}", change, saw)

    async def _settle(self, action: Json) -> bool:
        """A person waits until the call can no longer land, looks in the ledger, and says what is there."""
        may_land = action["mayLandUntil"] and datetime.fromisoformat(action["mayLandUntil"]) > datetime.now(UTC)
        happened = self._upstream.has_effect(self._ref)
        if may_land or (happened and self._job.intent.verifiable):
            await asyncio.sleep(2)
        elif self._job.follows_up:
            path = f"/v1/inbox/{action['id']}/resolve"
            await self._line.ask(self._ref, "resolve", REVIEWERS[0], path, {"happened": happened})
        else:
            return False
        return True


def _as_shown(card: Json) -> Json:
    """What a reviewer takes from the reads of an item."""
    now = next((change["now"] for change in card["changes"] if change["field"] == "value"), None)
    return {"guardedBy": card["guardedBy"], "state": card["state"], "valueNow": now}


def _edited(arguments: Json, how: Plan) -> Json:
    if "value" in arguments:
        return arguments | {"value": f"{arguments['value']}-{how}"}
    return arguments | {"amount": arguments["amount"] + (1 if how == "edit" else 2)}
