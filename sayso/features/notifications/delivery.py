"""The worker's part: each channel's notifications go out at least once, and a slow channel delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Collection, Sequence
from datetime import timedelta

import httpx2
from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session, defer

from sayso.base.background import every
from sayso.base.clock import now
from sayso.base.errors import SaysoError
from sayso.core.repository import load
from sayso.core.states import State
from sayso.core.tables import Action, Event
from sayso.db.database import advisory_lock
from sayso.features.notifications import occasions, transports
from sayso.features.notifications.messages import Message, as_text, compose
from sayso.features.notifications.tables import DigestCooldown, Notification
from sayso.policy.channels import Channel, Occasion
from sayso.runtime import Runtime
from sayso.upstreams.connection import tls_context

log = logging.getLogger(__name__)

RETRY_AFTER = [timedelta(seconds=seconds) for seconds in (5, 30, 300, 1800, 7200, 18_000, 36_000, 36_000)]
"""About 28 hours in all, so that a receiver can be down for a day."""
_LEASE = timedelta(seconds=3 * transports.TIMEOUT_SECONDS)
"""After this long, what a dead worker took is sent by another."""
_POSTS_AT_ONCE, _DIGESTED, _COMPOSED = 16, 5000, 16
_ASKS_FOR_A_DECISION = (Occasion.WAITING, Occasion.REMINDED, Occasion.ESCALATED)
_DUE_CHANNELS = select(Notification.channel).where(Notification.due_at <= bindparam("now")).distinct()


async def keep_notifying(rt: Runtime) -> None:
    sending: dict[str, asyncio.Task[None]] = {}

    async def look() -> None:
        await occasions.gather(rt)
        for name in await rt.db.read(_due_channels):
            if name not in sending or sending[name].done():
                sending[name] = asyncio.create_task(_drain(rt, name))

    try:
        await every(rt.settings.sweep_interval.total_seconds(), look, "sending notifications")
    finally:
        for task in sending.values():
            task.cancel()
        await asyncio.gather(*sending.values(), return_exceptions=True)


def _due_channels(tx: Session) -> Sequence[str]:
    return tx.scalars(_DUE_CHANNELS, {"now": now()}).all()


async def _drain(rt: Runtime, name: str) -> None:
    try:
        if (channel := rt.policy.notifications.get(name)) is None:
            await rt.db.write(_forget_channel, name)
        elif channel.url:
            await _tell_people(rt, name, channel)
        else:
            await _post_all(rt, name, channel)
    except SaysoError as error:
        log.warning("notifications.%s: %s", name, error)
    except Exception:
        log.exception("notifications.%s: sending failed, and will be tried again", name)


async def _tell_people(rt: Runtime, name: str, channel: Channel) -> None:
    if await rt.db.read(_in_lull, name) or not (taken := await rt.db.write(_take_digest, name, channel.digest)):
        return
    title, body = as_text(await rt.db.read(_messages, rt, channel, taken[:_COMPOSED]), len(taken), _base(rt))
    await _attempt(rt, taken, asyncio.to_thread(transports.tell_people, name, channel, title, body))


async def _post_all(rt: Runtime, name: str, channel: Channel) -> None:
    async def post(message: Message) -> None:
        async with asyncio.timeout(transports.TIMEOUT_SECONDS):
            await transports.post(http, name, channel, message)

    async with httpx2.AsyncClient(verify=tls_context(), timeout=None) as http:
        while taken := await rt.db.write(_take, name, _POSTS_AT_ONCE):
            messages = await rt.db.read(_messages, rt, channel, taken)
            await asyncio.gather(*(_attempt(rt, [due], post(one)) for due, one in zip(taken, messages, strict=True)))


async def _attempt(rt: Runtime, taken: Sequence[Notification], sending: Awaitable[None]) -> None:
    name, positions = taken[0].channel, [one.position for one in taken]
    try:
        await sending
    except (SaysoError, TimeoutError) as error:
        left = await rt.db.write(_put_back, name, positions)
        then = "will be tried again" if left else "is given up"
        log.warning("a notification to %s failed and %s: %s", name, then, str(error) or "no answer came in time")
    else:
        await rt.db.write(_remove, name, positions)


def _base(rt: Runtime) -> str:
    return rt.links.base


def _messages(tx: Session, rt: Runtime, channel: Channel, taken: Sequence[Notification]) -> list[Message]:
    def event(position: int) -> Event:
        return tx.scalars(select(Event).filter_by(position=position).options(defer(Event.data))).one()

    return [
        compose(tx, rt.policy, _base(rt), channel, one, load(tx, one.action_id), event(one.position)) for one in taken
    ]


def _in_lull(tx: Session, name: str) -> bool:
    return (lull := tx.get(DigestCooldown, name)) is not None and lull.until > now()


def _take_digest(tx: Session, name: str, gathering: timedelta) -> list[Notification]:
    """Nobody is asked to decide what has been decided meanwhile, and each action is named once."""
    advisory_lock(tx, f"channel {name}")
    if _in_lull(tx, name):
        return []
    decided = select(Action.id).where(
        Action.id == Notification.action_id, Action.execution_status != State.PENDING_APPROVAL
    )
    moot = (Notification.channel == name, Notification.occasion.in_(_ASKS_FOR_A_DECISION), decided.exists())
    tx.execute(delete(Notification).where(*moot))
    taken = _take(tx, name, _DIGESTED)
    latest = {one.action_id: one for one in taken}
    _remove(tx, name, [one.position for one in taken if latest[one.action_id] is not one])
    if latest:
        tx.merge(DigestCooldown(channel=name, until=now() + gathering))
    return list(latest.values())


def _take(tx: Session, name: str, most: int) -> list[Notification]:
    advisory_lock(tx, f"channel {name}")
    due = select(Notification).filter_by(channel=name).where(Notification.due_at <= now())
    taken = list(tx.scalars(due.order_by(Notification.position).limit(most)))
    for one in taken:
        one.due_at = now() + _LEASE
    return taken


def _put_back(tx: Session, name: str, positions: Collection[int]) -> bool:
    """Returns whether any has a try left."""
    advisory_lock(tx, f"channel {name}")
    failed = tx.scalars(select(Notification).filter_by(channel=name).where(Notification.position.in_(positions))).all()
    retried = [one for one in failed if one.tries < len(RETRY_AFTER)]
    for one in failed:
        if one.tries < len(RETRY_AFTER):
            one.due_at, one.tries = now() + RETRY_AFTER[one.tries], one.tries + 1
        else:
            tx.delete(one)
    return bool(retried)


def _remove(tx: Session, name: str, positions: Collection[int]) -> None:
    advisory_lock(tx, f"channel {name}")
    tx.execute(delete(Notification).filter_by(channel=name).where(Notification.position.in_(positions)))


def _forget_channel(tx: Session, name: str) -> None:
    """Not at once: this worker's policy may be the older one."""
    tx.execute(delete(Notification).filter_by(channel=name).where(Notification.due_at < now() - _LEASE))
