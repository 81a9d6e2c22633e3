import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Header, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from api.context import AppServices, Person, identify
from sayso.base.errors import SaysoError
from sayso.core.events import log

router = APIRouter(tags=["events"])

_PULSE_SECONDS = 5
"""How often a stream shows that it is alive, and checks that its caller is still signed in."""


@router.get("/events", response_class=EventSourceResponse)
async def stream_events(
    services: AppServices,
    person: Person,
    request: Request,
    last_event_id: Annotated[int | None, Header(ge=0, lt=2**62)] = None,
) -> AsyncIterator[ServerSentEvent]:
    """The tenant's log as it grows, in commit order. With `Last-Event-ID` it resumes and misses nothing.

    `ready` opens the stream and `pulse` comes every 5 seconds. Each `action` event is
    `{actionId, type, executionStatus, revision, actor}`.
    """
    with services.feed.listen(person.tenant) as changed, suppress(SaysoError):
        last = await services.db.read(log.last_position)
        position = last if last_event_id is None else min(last_event_id, last)
        yield ServerSentEvent(event="ready", id=str(position), data={}, retry=1000)
        pulsed = time.monotonic()
        changed.set()
        while not services.stopping.is_set():
            if time.monotonic() - pulsed >= _PULSE_SECONDS:
                await identify(services, request)
                pulsed = time.monotonic()
                yield ServerSentEvent(event="pulse", id=str(position), data={})
            if not changed.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), 0.5)
                continue
            changed.clear()
            while events := await services.feed.read_after(position):
                position = events[-1].position or position
                for event in events:
                    if event.tenant == person.tenant:
                        data = {
                            "actionId": event.action_id,
                            "type": event.type,
                            "executionStatus": event.execution_status,
                            "revision": event.revision,
                            "actor": event.actor,
                        }
                        yield ServerSentEvent(event="action", id=str(event.position), data=data)
