"""From the log to messages that are due. However many events an item has had, its message is due once."""

import logging
from collections.abc import Sequence

from sqlalchemy import ColumnElement, func, literal, select, update
from sqlalchemy.orm import Session

from sayso.base.clock import now
from sayso.core.events.consumers import EventHeader, TransactionalConsumer
from sayso.core.policies import LivePolicy
from sayso.core.states import State
from sayso.core.tables import Action
from sayso.db.columns import Moment
from sayso.db.database import Database, advisory_lock
from sayso.features.slack.audience import ROUTING, Audience
from sayso.features.slack.settings import settings_of
from sayso.features.slack.tables import Message
from sayso.policy.slack import Slack

log = logging.getLogger(__name__)

_WAITS = Action.execution_status == State.PENDING_APPROVAL


class MessageQueuer(TransactionalConsumer):
    name = "slack"

    def __init__(self, db: Database, policies: LivePolicy) -> None:
        super().__init__(db)
        self._policies = policies

    def apply(self, tx: Session, events: Sequence[EventHeader]) -> None:
        ids = {event.action_id for event in events}
        mark_outdated(tx, Message.action_id.in_(ids))
        if (slack := settings_of(self._policies.current)) is None:
            return
        for action_id in _add_messages(tx, slack, Action.id.in_(ids)):
            log.warning("item %s reaches nobody in Slack: no channel takes it, and no reviewer is linked", action_id)
        # A link, a team or a delegate may have changed.
        if tenants := tx.scalars(select(Action.tenant).where(Action.id.in_(ids), Action.administrative)).all():
            look_over_waiting(tx, slack, Action.tenant.in_(set(tenants)))


def look_over_waiting(tx: Session, slack: Slack, *conditions: ColumnElement[bool]) -> None:
    """Brings the messages of waiting items up to date after a change that is no event of theirs."""
    mark_outdated(tx, Message.action_id.in_(select(Action.id).where(_WAITS, *conditions)))
    _add_messages(tx, slack, *conditions)


def mark_outdated(tx: Session, which: ColumnElement[bool]) -> None:
    """A message that is being sent, or waits for another try, keeps its time."""
    advisory_lock(tx, "slack messages")
    due_at = func.coalesce(Message.due_at, literal(now(), Moment))
    tx.connection().execute(update(Message).where(which).values(outdated=True, due_at=due_at))


def _add_messages(tx: Session, slack: Slack, *conditions: ColumnElement[bool]) -> list[str]:
    """Returns the ids of the items that should have a message and have none."""
    items = tx.execute(ROUTING.where(_WAITS, *conditions).order_by(Action.seq)).all()
    audiences = {tenant: Audience(tx, slack, tenant) for tenant in {item.tenant for item in items}}
    stored = select(Message.action_id, Message.address).join(Action).where(_WAITS, *conditions)
    present = {(action_id, address) for action_id, address in tx.execute(stored)}
    told, unheard = {action_id for action_id, _ in present}, []
    for item in items:
        addresses = audiences[item.tenant].addresses(item)
        if not addresses and item.id not in told and audiences[item.tenant].exists:
            unheard.append(item.id)
        for address in sorted(addresses):
            if (item.id, address) not in present:
                tx.add(Message(action_id=item.id, address=address, outdated=True, tries=0, due_at=now()))
    tx.flush()
    return unheard
