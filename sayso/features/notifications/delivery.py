"""Each channel's notifications go out at least once, and a slow channel delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Collection, Sequence
from datetime import timedelta

import httpx2
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session, defer

from sayso.base.background import every
from sayso.base.clock import now
from sayso.base.errors import SaysoError
from sayso.base.links import Links
from sayso.core.outbox import Outbox
from sayso.core.policies import LivePolicy
from sayso.core.repository import load
from sayso.core.states import State
from sayso.core.tables import Action, Event
from sayso.db.database import Database, advisory_lock
from sayso.features.notifications import transports
from sayso.features.notifications.messages import Message, as_text, compose
from sayso.features.notifications.tables import DigestCooldown, Notification
from sayso.policy.channels import Channel, Occasion
from sayso.upstreams.connection import tls_context

log = logging.getLogger(__name__)

RETRY_AFTER = [timedelta(seconds=seconds) for seconds in (5, 30, 300, 1800, 7200, 18_000, 36_000, 36_000)]
"""About 28 hours in all, so that a receiver can be down for a day."""
_LEASE = timedelta(seconds=3 * transports.TIMEOUT_SECONDS)
"""After this long, what a dead worker took is sent by another."""
_POSTS_AT_ONCE, _DIGESTED, _COMPOSED = 16, 5000, 16
_ASKS_FOR_A_DECISION = (Occasion.WAITING, Occasion.REMINDED, Occasion.ESCALATED)
_DUE_CHANNELS = select(Notification.channel).where(Notification.due_at <= bindparam("now")).distinct()


class Notifier:
    def __init__(self, db: Database, policies: LivePolicy, links: Links) -> None:
        self._db, self._policies, self._links = db, policies, links

    async def run(self, seconds: float) -> None:
        sending: dict[str, asyncio.Task[None]] = {}

        async def start_due_channels() -> None:
            for name in await self._db.read(_due_channels):
                if name not in sending or sending[name].done():
                    sending[name] = asyncio.create_task(self._drain(name))

        try:
            await every(seconds, start_due_channels, "sending notifications")
        finally:
            for task in sending.values():
                task.cancel()
            await asyncio.gather(*sending.values(), return_exceptions=True)

    async def _drain(self, name: str) -> None:
        try:
            if (channel := self._policies.current.notifications.get(name)) is None:
                await self._db.write(_forget_channel, name)
            elif channel.url:
                await self._send_digest(name, channel)
            else:
                await self._post_all(name, channel)
        except SaysoError as error:
            log.warning("notifications.%s: %s", name, error)
        except Exception:
            log.exception("notifications.%s: sending failed, and will be tried again", name)

    async def _send_digest(self, name: str, channel: Channel) -> None:
        db = self._db
        if await db.read(_in_cooldown, name) or not (taken := await db.write(_take_digest, name, channel.digest)):
            return
        title, body = as_text(await db.read(self._messages, channel, taken[:_COMPOSED]), len(taken), self._links.base)
        await self._attempt(taken, asyncio.to_thread(transports.tell_people, name, channel, title, body))

    async def _post_all(self, name: str, channel: Channel) -> None:
        async def post(message: Message) -> None:
            async with asyncio.timeout(transports.TIMEOUT_SECONDS):
                await transports.post(http, name, channel, message)

        async def deliver(due: Notification) -> bool:
            [message] = await self._db.read(self._messages, channel, [due])
            await self._attempt([due], post(message))
            return True  # Each has its own tries, so a refusal is no reason to leave the next ones.

        async with httpx2.AsyncClient(verify=tls_context(), timeout=None) as http:
            await _TO_POST.drain(self._db, deliver, name=name)

    async def _attempt(self, taken: Sequence[Notification], sending: Awaitable[None]) -> None:
        name, positions = taken[0].channel, [one.position for one in taken]
        try:
            await sending
        except (SaysoError, TimeoutError) as error:
            left = await self._db.write(_put_back, name, positions)
            then = "will be tried again" if left else "is given up"
            log.warning("a notification to %s failed and %s: %s", name, then, str(error) or "no answer came in time")
        else:
            await self._db.write(_remove, name, positions)

    def _messages(self, tx: Session, channel: Channel, taken: Sequence[Notification]) -> list[Message]:
        def event(position: int) -> Event:
            return tx.scalars(select(Event).filter_by(position=position).options(defer(Event.data))).one()

        policy, base = self._policies.current, self._links.base
        return [compose(tx, policy, base, channel, one, load(tx, one.action_id), event(one.position)) for one in taken]


def _due_channels(tx: Session) -> Sequence[str]:
    return tx.scalars(_DUE_CHANNELS, {"now": now()}).all()


def _in_cooldown(tx: Session, name: str) -> bool:
    return (cooldown := tx.get(DigestCooldown, name)) is not None and cooldown.until > now()


def _take_digest(tx: Session, name: str, gathering: timedelta) -> list[Notification]:
    """Nobody is asked to decide what has been decided meanwhile, and each action is named once."""
    advisory_lock(tx, f"channel {name}")
    if _in_cooldown(tx, name):
        return []
    decided = select(Action.id).where(
        Action.id == Notification.action_id, Action.execution_status != State.PENDING_APPROVAL
    )
    moot = (Notification.channel == name, Notification.occasion.in_(_ASKS_FOR_A_DECISION), decided.exists())
    tx.execute(delete(Notification).where(*moot))
    taken = _TO_DIGEST.take(tx, name=name)
    latest = {one.action_id: one for one in taken}
    _remove(tx, name, [one.position for one in taken if latest[one.action_id] is not one])
    if latest:
        tx.merge(DigestCooldown(channel=name, until=now() + gathering))
    return list(latest.values())


def _lease(tx: Session, positions: Sequence[int], name: str) -> list[Notification]:
    taken = update(Notification).filter_by(channel=name).where(Notification.position.in_(positions))
    leased = tx.scalars(taken.values(due_at=now() + _LEASE).returning(Notification))
    return sorted(leased, key=lambda one: one.position)


_OF_CHANNEL = select(Notification.position).filter_by(channel=bindparam("name")).order_by(Notification.position)
_TO_POST = Outbox(_OF_CHANNEL, Notification.due_at, _lease, _POSTS_AT_ONCE)
_TO_DIGEST = Outbox(_OF_CHANNEL, Notification.due_at, _lease, _DIGESTED)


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
    """It waits a while first, as this worker's policy may be the older one."""
    tx.execute(delete(Notification).filter_by(channel=name).where(Notification.due_at < now() - _LEASE))
