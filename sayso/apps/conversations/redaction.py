"""Removing a conversation's contents. That it took place, and its actions, stay."""

from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, or_, select
from sqlalchemy.orm import Session

from sayso.apps.conversations import records
from sayso.apps.conversations.tables import Chunk, Conversation, HeardCall
from sayso.base.clock import now
from sayso.core.tables import Action, Redaction

_ABANDONED_AFTER = timedelta(hours=1)
_OWN = Action.conversation_id == Conversation.id
_NO_CONTENTS: dict[str, object] = {"arguments": {}, "evidence": (), "memories": (), "reasoning": "", "retraction": None}


def due(tx: Session, retention: timedelta | None) -> list[tuple[str, int]]:
    """Returns ids and versions. A conversation is kept while a reviewer may need it as evidence."""
    over = or_(Conversation.ended_at.is_not(None), Conversation.updated_at < now() - _ABANDONED_AFTER)
    # People say a value in any spelling, so masking its field would leave it in the transcript.
    reasons: list[ColumnElement[bool]] = [over & exists().where(_OWN, Action.redaction != Redaction.NONE)]
    if retention:
        reasons.append(Conversation.updated_at < now() - retention)
    in_use = exists().where(_OWN, Action.settled_at.is_(None))
    found = select(Conversation.id, Conversation.version).where(~Conversation.redacted, or_(*reasons), ~in_use)
    return [(id, version) for id, version in tx.execute(found.limit(50))]


def empty(tx: Session, id: str, version: int) -> None:
    """Removes the conversation's contents, unless someone has spoken since it was found due."""
    conversation = records.lock(tx, id)
    if conversation.version != version:
        return
    conversation.version += 1
    conversation.title = conversation.context = conversation.problem = conversation.sweep_at = None
    conversation.redacted, conversation.planned = True, conversation.turns
    conversation.ended_at = conversation.ended_at or now()
    tx.execute(delete(Chunk).filter_by(conversation_id=id))
    for heard in tx.scalars(select(HeardCall).filter_by(conversation_id=id)):
        heard.call = heard.call.model_copy(update=_NO_CONTENTS)
        heard.problem, heard.version = None, conversation.version
