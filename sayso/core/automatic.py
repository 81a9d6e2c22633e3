"""Calls that run at once. They skip Temporal, and go through the same claim and send as the others."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from sqlalchemy.orm import Session

from sayso.base.background import Background, running
from sayso.base.clock import now
from sayso.base.errors import SaysoError
from sayso.core.admission import Admission, Admitted, ReadsNeeded
from sayso.core.events import log
from sayso.core.execute import Execution, retry_in
from sayso.core.ports import Candidate, Waker
from sayso.core.repository import load, lock, update_action
from sayso.core.send import Sender, attempt_span
from sayso.core.states import IN_FLIGHT, State
from sayso.core.tables import Action
from sayso.core.trail.guarding import Guarding
from sayso.core.transitions import HAND_OVER_AFTER, asking_for_attention
from sayso.core.waiting import Waiter, is_at_rest
from sayso.db.database import Database, DatabaseUnavailable
from sayso.db.outages import retry_until_db_returns
from sayso.upstreams.context import Listener

REQUEST_SECONDS = 50
"""An agent is answered within this long, as common MCP clients give up at 60 s."""

_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.5
"""A record whose lock another process holds is polled at intervals between these, in seconds."""
_UNDONE = (State.FAILED, State.STALE, State.DENIED, State.EXPIRED)


@dataclass
class _Request:
    """What has become of one request's proposals so far."""

    host: Listener
    stored: asyncio.Event = field(default_factory=asyncio.Event)
    admitted: list[Admitted] = field(default_factory=list)
    running: dict[str, Action] = field(default_factory=dict)
    """The latest state of each new action that was cleared to run."""
    refusal: SaysoError | None = None

    def took(self, admitted: list[Admitted]) -> None:
        self.admitted = admitted
        new = (one.action for one in admitted if not (one.repeat or one.action.run_by_caller))
        self.running = {action.id: action for action in new if action.execution_status in IN_FLIGHT}
        self.stored.set()


class AutomaticCalls:
    def __init__(
        self,
        db: Database,
        admission: Admission,
        execution: Execution,
        sender: Sender,
        guarding: Guarding,
        waker: Waker,
        waiter: Waiter,
        background: Background,
    ) -> None:
        self._db, self._admission, self._execution, self._sender = db, admission, execution, sender
        self._guarding, self._waker, self._waiter, self._background = guarding, waker, waiter, background

    async def admit_and_run(
        self, prepared: Sequence[Admitted | Candidate], gone: asyncio.Event, host: Listener
    ) -> list[Admitted]:
        """Returns the actions as they stand when the agent must be answered. The work outlives a cancelled request."""
        began = time.monotonic()
        work = self._background.spawn(self._work(prepared, request := _Request(host)))
        try:
            async with running(gone.wait()) as leaving:
                while not (work.done() or leaving.done()) and (left := host.time_left(began, REQUEST_SECONDS)) > 0:
                    await asyncio.wait([work, leaving], timeout=left, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if not work.done() or any(action.execution_status in IN_FLIGHT for action in request.running.values()):
                self._background.spawn(self._note_unheard(request, all_of_them=not work.done()))
        await request.stored.wait()
        if request.refusal:
            raise request.refusal
        latest = request.running
        if work.done():
            work.result()
        else:
            with suppress(DatabaseUnavailable):  # An error would tell the agent that nothing was stored.
                latest = {id: await self._db.read(load, id) for id in latest}
        return [Admitted(latest.get(one.action.id, one.action), one.repeat) for one in request.admitted]

    async def _work(self, prepared: Sequence[Admitted | Candidate], request: _Request) -> None:
        try:
            while not request.stored.is_set():
                try:
                    await self._admit(prepared, request)
                except ReadsNeeded as needed:
                    prepared = await asyncio.gather(*(self._with_reads(one, needed) for one in prepared))
        except SaysoError as error:
            request.refusal = error
        finally:
            request.stored.set()
        with suppress(DatabaseUnavailable):  # What is still queued is stored, and the sweep hands it to a workflow.
            for action in request.running.values():
                request.running[action.id] = await self._see_through(action, request.host)

    async def _admit(self, prepared: Sequence[Admitted | Candidate], request: _Request) -> None:
        match prepared:
            case [Candidate(tool=tool) as only] if tool and self._execution.can_claim_on_arrival(only):
                async with tool.connection.slots.hold(only.action.tenant):
                    await self._admit_and_send(only, request)
            case _:
                request.took(await self._db.write(self._admission.admit, prepared))

    async def _with_reads(self, one: Admitted | Candidate, needed: ReadsNeeded) -> Admitted | Candidate:
        if isinstance(one, Admitted) or one.action.id not in needed.action_ids:
            return one
        assert one.tool is not None, "content never waits"
        return replace(one, reads=await self._guarding.on_arrival(one.action, one.verdict.spec, one.tool))

    async def _admit_and_send(self, candidate: Candidate, request: _Request) -> None:
        """The usual automatic write is two transactions: one admits and claims it, and one records its answer."""
        admitted, claim = await self._db.write(self._admission.admit_and_claim, candidate)
        request.took([admitted])
        if claim and admitted.action.execution_status is State.EXECUTING:
            with attempt_span(admitted.action):
                request.running[admitted.action.id] = await self._sender.send(admitted.action, claim, request.host)

    async def _see_through(self, action: Action, host: Listener) -> Action:
        pause = 0.0
        while action.execution_status is State.QUEUED and not action.deferred:
            # The sweep hands a call that waits for longer to a workflow.
            await asyncio.sleep(min(delay, HAND_OVER_AFTER).total_seconds() if (delay := retry_in(action)) else pause)
            action = await self._execution.attempt(action.id, deferred=False, host=host)
            pause = min(max(2 * pause, _FIRST_PAUSE), _LONGEST_PAUSE)
        if action.deferred:
            self._waker.wake_soon(action)
        # If it is still in flight, a workflow has it now or its answer is yet to be recorded.
        return await self._waiter.until(action, is_at_rest, REQUEST_SECONDS)

    async def _note_unheard(self, request: _Request, *, all_of_them: bool) -> None:
        """The agent will not hear how these ended, so its next identical call must find them."""
        await request.stored.wait()
        if ids := [id for id, action in request.running.items() if all_of_them or action.execution_status in IN_FLIGHT]:
            await retry_until_db_returns(lambda: self._db.write(_mark_outlived, ids))


def _mark_outlived(tx: Session, ids: list[str]) -> None:
    for action_id in ids:
        action = update_action(tx, lock(tx, action_id), {"outlived_request": True})
        if action.kind is None and action.execution_status in _UNDONE:  # It ended just as the agent stopped waiting.
            log.append(tx, update_action(tx, action, asking_for_attention(now())), log.UNHEARD)
