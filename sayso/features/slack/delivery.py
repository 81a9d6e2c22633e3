"""Writes the messages that are due, at one pace for all workers.

A message is posted as a pointer to its item, and filled in once Slack's name for it is stored. So a post whose answer
was lost leaves behind no contents, no button that decides and nothing that can go out of date.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.base.errors import RateLimited, SaysoError, Unavailable
from sayso.base.links import Links
from sayso.base.values import digest
from sayso.core.outbox import Outbox
from sayso.core.policies import LivePolicy
from sayso.core.repository import load
from sayso.core.states import State
from sayso.db.database import Database, advisory_lock
from sayso.features.slack import card
from sayso.features.slack.audience import sight_of
from sayso.features.slack.card import Card, Sight
from sayso.features.slack.errors import SlackRefusal
from sayso.features.slack.tables import Message, Pace
from sayso.policy.slack import Slack

if TYPE_CHECKING:
    from sayso.features.slack.web_api import WebApi

log = logging.getLogger(__name__)

GAP = timedelta(seconds=1.25)
"""Slack allows 50 updates a minute, and one post a second in a channel."""
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=5), timedelta(minutes=5)
LEASE = timedelta(minutes=1)
"""It outlasts the three calls that one message can take. After it, another worker takes what a dead one held."""
_AS_WRITTEN = {"parse": "none", "link_names": False}
_NO_PREVIEWS = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
_TOO_MUCH = {"invalid_blocks", "msg_blocks_too_long", "msg_too_long"}
_OUT_OF_REACH = {"cant_update_message", "edit_window_closed", "is_archived", "message_not_found"}
_TRIES_FOR_A_LOST_CHANNEL = 20
"""They take over an hour, in which the app can be invited back. A deleted channel would use up turns for ever."""


@dataclass(frozen=True)
class _Taken:
    id: int
    action_id: str
    address: str
    channel: str | None
    ts: str | None
    sent: str | None
    tries: int
    paced_until: datetime


class Courier:
    def __init__(self, db: Database, policies: LivePolicy, links: Links, slack: Slack, api: "WebApi") -> None:
        self._db, self._policies, self._links, self._slack, self._api = db, policies, links, slack, api

    async def send_due(self) -> None:
        if not await self._db.read_inline(_must_wait):
            await _DUE.drain(self._db, self._deliver)

    async def _deliver(self, taken: _Taken) -> bool:
        """Returns whether the next message can follow at once, as this one needed no call."""
        try:
            return await self._write(taken)
        except SaysoError as error:
            if gone := isinstance(error, SlackRefusal) and _is_out_of_reach(taken, error):
                await self._db.write(_forget, taken)
            else:
                await self._db.write(_put_back, taken, error)
            then = "is given up" if gone else "will be tried again"
            log.warning("the message for item %s to %s failed and %s: %s", taken.action_id, taken.address, then, error)
            return False

    async def _write(self, taken: _Taken) -> bool:
        channel, ts = taken.channel, taken.ts
        if ts is None:
            if (first := await self._db.read(self._pointer, taken)) is None:
                await self._db.write(_drop_unposted, taken)
                return True
            posted = await self._api.call(
                "chat.postMessage", channel=taken.address, **first.message, **_AS_WRITTEN, **_NO_PREVIEWS
            )
            if not await self._db.write(_record_post, taken, channel := posted["channel"], ts := posted["ts"]):
                return False
        message = (await self._db.read(self._card, taken)).message
        if not (unchanged := digest(message) == taken.sent):
            try:
                await self._api.call("chat.update", channel=channel, ts=ts, **message, **_AS_WRITTEN)
            except SlackRefusal as refusal:
                if refusal.error not in _TOO_MUCH:
                    raise
                short = (await self._db.read(self._card, taken, short=True)).message
                await self._api.call("chat.update", channel=channel, ts=ts, **short, **_AS_WRITTEN)
        await self._db.write(_record_sent, taken, digest(message), called=not unchanged)
        return unchanged

    def _pointer(self, tx: Session, taken: _Taken) -> Card | None:
        """Nobody is asked to decide what has been decided meanwhile."""
        action = load(tx, taken.action_id)
        wanted = sight_of(tx, self._slack, action.tenant, taken.address) is not Sight.NOTHING
        if not wanted or action.execution_status is not State.PENDING_APPROVAL:
            return None
        return card.pointer(self._policies.current, action, self._links.to_item(action.id))

    def _card(self, tx: Session, taken: _Taken, *, short: bool = False) -> Card:
        action = load(tx, taken.action_id)
        sight = sight_of(tx, self._slack, action.tenant, taken.address)
        return card.compose(tx, self._policies.current, action, sight, self._links.to_item(action.id), short=short)


def _is_out_of_reach(taken: _Taken, refusal: SlackRefusal) -> bool:
    is_lost = refusal.error == "channel_not_found" and taken.tries >= _TRIES_FOR_A_LOST_CHANNEL
    return taken.ts is not None and (is_lost or refusal.error in _OUT_OF_REACH)


def _must_wait(tx: Session) -> bool:
    return tx.scalar(select(Pace.id).where(Pace.until > now())) is not None


def _pause(tx: Session, length: timedelta) -> datetime:
    """It never shortens a pause."""
    advisory_lock(tx, "slack pace")
    until = max(now() + length, tx.scalar(select(Pace.until)) or now())
    tx.merge(Pace(id=1, until=until))
    return until


def _give_turn_back(tx: Session, taken: _Taken) -> None:
    tx.execute(update(Pace).filter_by(until=taken.paced_until).values(until=now()))


def _lease(tx: Session, ids: Sequence[int]) -> list[_Taken]:
    advisory_lock(tx, "slack pace")
    if _must_wait(tx):
        return []
    row = tx.get_one(Message, ids[0])
    taken = _Taken(row.id, row.action_id, row.address, row.channel, row.ts, row.sent, row.tries, _pause(tx, GAP))
    row.outdated, row.sent, row.due_at = False, None, now() + LEASE
    return [taken]


_DUE = Outbox(select(Message.id).order_by(Message.ts.is_(None) | (Message.tries > 1)), Message.due_at, _lease, 1)
"""A message that people can already see comes before a new one, unless it keeps failing."""


def _locked(tx: Session, taken: _Taken) -> Message | None:
    return tx.get(Message, taken.id, with_for_update=True)


def _record_post(tx: Session, taken: _Taken, channel: str, ts: str) -> bool:
    """Returns False if this worker was so slow that another has posted."""
    if (row := _locked(tx, taken)) is None or row.ts is not None:
        return False
    row.channel, row.ts = channel, ts
    return True


def _record_sent(tx: Session, taken: _Taken, sent: str, *, called: bool) -> None:
    if row := _locked(tx, taken):
        row.sent, row.tries, row.due_at = sent, 0, now() if row.outdated else None
    if not called:
        _give_turn_back(tx, taken)


def _drop_unposted(tx: Session, taken: _Taken) -> None:
    if (row := _locked(tx, taken)) and row.ts is None:
        if row.outdated:  # It may be waiting again.
            row.due_at = now()
        else:
            tx.delete(row)
    _give_turn_back(tx, taken)


def _forget(tx: Session, taken: _Taken) -> None:
    tx.execute(delete(Message).filter_by(id=taken.id))


def _put_back(tx: Session, taken: _Taken, error: SaysoError) -> None:
    if (row := _locked(tx, taken)) is None:
        return
    if isinstance(error, RateLimited):
        row.due_at = now()
        _pause(tx, timedelta(seconds=error.retry_after or 0))
        return
    row.due_at, row.tries = now() + min(FIRST_RETRY * 2 ** min(row.tries, 10), LONGEST_RETRY), row.tries + 1
    if isinstance(error, Unavailable):
        _pause(tx, FIRST_RETRY)
