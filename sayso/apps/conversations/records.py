"""Finding conversations and their parts, as far as a caller may see them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, StringConstraints
from sqlalchemy import ColumnElement, and_, func, select
from sqlalchemy.orm import Session

from sayso.apps.conversations.tables import Conversation, HeardCall
from sayso.base.clock import now
from sayso.base.errors import NotFound, shorten
from sayso.base.values import storable
from sayso.base.wire import Strict
from sayso.core.caller import Caller


class Paging(Strict):
    limit: int = Field(100, ge=1, le=500)
    cursor: Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}$")] | None = None


def _visible_to(caller: Caller) -> ColumnElement[bool]:
    own_tenant = Conversation.tenant == caller.tenant
    own = Conversation.agent_id == caller.id, Conversation.works_for.is_not_distinct_from(caller.works_for)
    return and_(own_tenant, *own) if caller.is_agent else own_tenant


def get(tx: Session, caller: Caller, id: str) -> Conversation:
    """Another tenant's conversation, or another agent's, looks like one that does not exist."""
    if (found := tx.scalar(select(Conversation).where(Conversation.id == storable(id), _visible_to(caller)))) is None:
        raise NotFound(f"There is no conversation {shorten(id, 60)!r}.")
    return found


def newest(tx: Session, caller: Caller, paging: Paging) -> Sequence[Conversation]:
    older = [Conversation.seq < int(paging.cursor)] if paging.cursor else []
    query = select(Conversation).where(_visible_to(caller), *older)
    return tx.scalars(query.order_by(Conversation.seq.desc()).limit(paging.limit + 1)).all()


def lock(tx: Session, id: str) -> Conversation:
    query = select(Conversation).filter_by(id=id).with_for_update(key_share=True)
    if (found := tx.scalar(query.execution_options(populate_existing=True))) is None:
        raise NotFound("The conversation has just been discarded.")
    return found


def calls_version(tx: Session, id: str) -> int:
    """Returns the conversation's version when any of its calls last changed."""
    return tx.scalar(select(func.max(HeardCall.version)).where(HeardCall.conversation_id == id)) or 0


def touch(conversation: Conversation) -> int:
    """Notes a change to a locked row, and returns the version that its chunks and proposals are to carry."""
    conversation.version += 1
    conversation.updated_at = now()
    return conversation.version
